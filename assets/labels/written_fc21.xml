<document>
  <sentences docid="written_fc21">
    <amr id="written_fc21.1" order="1" />
    <amr id="written_fc21.2" order="2" />
    <amr id="written_fc21.3" order="3" />
    <amr id="written_fc21.4" order="4" />
    <amr id="written_fc21.5" order="5" />
    <amr id="written_fc21.6" order="6" />
    <amr id="written_fc21.7" order="7" />
    <amr id="written_fc21.8" order="8" />
    <amr id="written_fc21.9" order="9" />
    <amr id="written_fc21.10" order="10" />
    <amr id="written_fc21.11" order="11" />
    <amr id="written_fc21.12" order="12" />
    <amr id="written_fc21.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc21.1" variable="i2" concept="i" />
        <implicitrole id="written_fc21.1" parentvariable="d" parentconcept="deny-01" argument="ARG2" />
        <mention id="written_fc21.2" variable="i2" concept="i" />
        <mention id="written_fc21.4" variable="i" concept="i" />
        <mention id="written_fc21.5" variable="y" concept="you" />
        <mention id="written_fc21.7" variable="y" concept="you" />
        <mention id="written_fc21.9" variable="y" concept="you" />
        <mention id="written_fc21.10" variable="y" concept="you" />
        <mention id="written_fc21.12" variable="i" concept="i" />
        <mention id="written_fc21.12" variable="i2" concept="i" />
        <mention id="written_fc21.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc21.1" variable="c" concept="company" />
        <mention id="written_fc21.5" variable="t" concept="they" />
        <implicitrole id="written_fc21.7" parentvariable="h3" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc21.1" variable="d2" concept="drug" />
        <mention id="written_fc21.2" variable="i" concept="it" />
        <mention id="written_fc21.3" variable="i" concept="it" />
        <mention id="written_fc21.9" variable="i" concept="it" />
        <implicitrole id="written_fc21.9" parentvariable="m" parentconcept="manufacture-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc21.1" variable="p2" concept="person" />
        <mention id="written_fc21.7" variable="p" concept="person" />
        <mention id="written_fc21.8" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc21.2" variable="t2" concept="tumor" />
        <mention id="written_fc21.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc21.7" variable="p2" concept="person" />
        <mention id="written_fc21.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc21.7" variable="a" concept="ask-02" />
        <mention id="written_fc21.8" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
