<document>
  <sentences docid="written_fl12">
    <amr id="written_fl12.1" order="1" />
    <amr id="written_fl12.2" order="2" />
    <amr id="written_fl12.3" order="3" />
    <amr id="written_fl12.4" order="4" />
    <amr id="written_fl12.5" order="5" />
    <amr id="written_fl12.6" order="6" />
    <amr id="written_fl12.7" order="7" />
    <amr id="written_fl12.8" order="8" />
    <amr id="written_fl12.9" order="9" />
    <amr id="written_fl12.10" order="10" />
    <amr id="written_fl12.11" order="11" />
    <amr id="written_fl12.12" order="12" />
    <amr id="written_fl12.13" order="13" />
    <amr id="written_fl12.14" order="14" />
    <amr id="written_fl12.15" order="15" />
    <amr id="written_fl12.16" order="16" />
    <amr id="written_fl12.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl12.1" variable="b" concept="basement" />
        <mention id="written_fl12.13" variable="i" concept="it" />
        <mention id="written_fl12.15" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl12.1" variable="w" concept="water" />
        <mention id="written_fl12.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl12.1" variable="f2" concept="flood-01" />
        <mention id="written_fl12.8" variable="f" concept="flood-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl12.3" variable="i" concept="i" />
        <mention id="written_fl12.4" variable="y" concept="you" />
        <mention id="written_fl12.5" variable="y" concept="you" />
        <mention id="written_fl12.11" variable="y" concept="you" />
        <mention id="written_fl12.14" variable="i" concept="i" />
        <mention id="written_fl12.16" variable="y" concept="you" />
        <mention id="written_fl12.16" variable="y2" concept="you" />
        <mention id="written_fl12.17" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl12.8" variable="p" concept="person" />
        <mention id="written_fl12.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl12.13" variable="p" concept="person" />
        <mention id="written_fl12.14" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl12.13" variable="g" concept="gut-01" />
        <implicitrole id="written_fl12.14" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl12.15" variable="a" concept="album" />
        <mention id="written_fl12.16" variable="t" concept="they" />
        <mention id="written_fl12.17" variable="t" concept="they" />
        <implicitrole id="written_fl12.17" parentvariable="d" parentconcept="damage-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl12.16" variable="f" concept="freeze-02" />
        <mention id="written_fl12.17" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
