<document>
  <sentences docid="written_fc19">
    <amr id="written_fc19.1" order="1" />
    <amr id="written_fc19.2" order="2" />
    <amr id="written_fc19.3" order="3" />
    <amr id="written_fc19.4" order="4" />
    <amr id="written_fc19.5" order="5" />
    <amr id="written_fc19.6" order="6" />
    <amr id="written_fc19.7" order="7" />
    <amr id="written_fc19.8" order="8" />
    <amr id="written_fc19.9" order="9" />
    <amr id="written_fc19.10" order="10" />
    <amr id="written_fc19.11" order="11" />
    <amr id="written_fc19.12" order="12" />
    <amr id="written_fc19.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc19.1" variable="p2" concept="person" />
        <implicitrole id="written_fc19.1" parentvariable="v" parentconcept="vote-01" argument="ARG0" />
        <mention id="written_fc19.2" variable="t" concept="they" />
        <implicitrole id="written_fc19.3" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc19.4" variable="p" concept="person" />
        <mention id="written_fc19.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc19.7" variable="i" concept="i" />
        <mention id="written_fc19.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc19.7" variable="p" concept="person" />
        <mention id="written_fc19.7" variable="p3" concept="person" />
        <mention id="written_fc19.8" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc19.7" variable="t3" concept="take-01" />
        <mention id="written_fc19.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc19.10" variable="i" concept="i" />
        <mention id="written_fc19.11" variable="i" concept="i" />
        <mention id="written_fc19.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc19.10" variable="r" concept="rate-entity-91" />
        <mention id="written_fc19.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fc19.11" variable="p" concept="person" />
        <implicitrole id="written_fc19.11" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <mention id="written_fc19.12" variable="h" concept="he" />
        <mention id="written_fc19.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fc19.11" variable="t" concept="take-01" />
        <mention id="written_fc19.12" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
