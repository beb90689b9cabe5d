<document>
  <sentences docid="written_fj25">
    <amr id="written_fj25.1" order="1" />
    <amr id="written_fj25.2" order="2" />
    <amr id="written_fj25.3" order="3" />
    <amr id="written_fj25.4" order="4" />
    <amr id="written_fj25.5" order="5" />
    <amr id="written_fj25.6" order="6" />
    <amr id="written_fj25.7" order="7" />
    <amr id="written_fj25.8" order="8" />
    <amr id="written_fj25.9" order="9" />
    <amr id="written_fj25.10" order="10" />
    <amr id="written_fj25.11" order="11" />
    <amr id="written_fj25.12" order="12" />
    <amr id="written_fj25.13" order="13" />
    <amr id="written_fj25.14" order="14" />
    <amr id="written_fj25.15" order="15" />
    <amr id="written_fj25.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj25.1" variable="p2" concept="publication" />
        <implicitrole id="written_fj25.1" parentvariable="v" parentconcept="view-01" argument="ARG1" />
        <mention id="written_fj25.5" variable="c" concept="channel" />
        <mention id="written_fj25.12" variable="c2" concept="channel" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj25.3" variable="t" concept="thing" />
        <mention id="written_fj25.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj25.5" variable="p" concept="person" />
        <mention id="written_fj25.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj25.7" variable="p" concept="person" />
        <mention id="written_fj25.8" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj25.8" variable="w" concept="we" />
        <mention id="written_fj25.9" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj25.12" variable="y" concept="you" />
        <mention id="written_fj25.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj25.12" variable="w" concept="we" />
        <mention id="written_fj25.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj25.13" variable="r" concept="radio" />
        <mention id="written_fj25.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj25.15" variable="i" concept="i" />
        <mention id="written_fj25.16" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
