<document>
  <sentences docid="written_fl16">
    <amr id="written_fl16.1" order="1" />
    <amr id="written_fl16.2" order="2" />
    <amr id="written_fl16.3" order="3" />
    <amr id="written_fl16.4" order="4" />
    <amr id="written_fl16.5" order="5" />
    <amr id="written_fl16.6" order="6" />
    <amr id="written_fl16.7" order="7" />
    <amr id="written_fl16.8" order="8" />
    <amr id="written_fl16.9" order="9" />
    <amr id="written_fl16.10" order="10" />
    <amr id="written_fl16.11" order="11" />
    <amr id="written_fl16.12" order="12" />
    <amr id="written_fl16.13" order="13" />
    <amr id="written_fl16.14" order="14" />
    <amr id="written_fl16.15" order="15" />
    <amr id="written_fl16.16" order="16" />
    <amr id="written_fl16.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl16.1" variable="i" concept="i" />
        <mention id="written_fl16.3" variable="i" concept="i" />
        <mention id="written_fl16.4" variable="i" concept="i" />
        <mention id="written_fl16.5" variable="i" concept="i" />
        <mention id="written_fl16.6" variable="i" concept="i" />
        <mention id="written_fl16.7" variable="y" concept="you" />
        <mention id="written_fl16.10" variable="y" concept="you" />
        <mention id="written_fl16.12" variable="y" concept="you" />
        <mention id="written_fl16.12" variable="y2" concept="you" />
        <implicitrole id="written_fl16.12" parentvariable="a" parentconcept="arrest-01" argument="ARG1" />
        <mention id="written_fl16.13" variable="i" concept="i" />
        <mention id="written_fl16.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl16.1" variable="d" concept="deputy" />
        <mention id="written_fl16.3" variable="t" concept="they" />
        <mention id="written_fl16.7" variable="t2" concept="they" />
        <mention id="written_fl16.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl16.1" variable="s" concept="somebody" />
        <mention id="written_fl16.2" variable="h2" concept="he" />
        <mention id="written_fl16.10" variable="h" concept="he" />
        <mention id="written_fl16.16" variable="o" concept="one" />
        <mention id="written_fl16.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl16.5" variable="t" concept="they" />
        <mention id="written_fl16.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl16.7" variable="h" concept="have-03" />
        <mention id="written_fl16.8" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl16.9" variable="p" concept="person" />
        <mention id="written_fl16.15" variable="l" concept="lawyer" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl16.12" variable="s" concept="show-01" />
        <mention id="written_fl16.13" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl16.14" variable="h" concept="hide-01" />
        <mention id="written_fl16.15" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
