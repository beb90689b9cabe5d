<document>
  <sentences docid="written_fc07">
    <amr id="written_fc07.1" order="1" />
    <amr id="written_fc07.2" order="2" />
    <amr id="written_fc07.3" order="3" />
    <amr id="written_fc07.4" order="4" />
    <amr id="written_fc07.5" order="5" />
    <amr id="written_fc07.6" order="6" />
    <amr id="written_fc07.7" order="7" />
    <amr id="written_fc07.8" order="8" />
    <amr id="written_fc07.9" order="9" />
    <amr id="written_fc07.10" order="10" />
    <amr id="written_fc07.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc07.1" variable="c" concept="company" />
        <mention id="written_fc07.2" variable="i" concept="it" />
        <mention id="written_fc07.3" variable="i" concept="it" />
        <implicitrole id="written_fc07.3" parentvariable="s" parentconcept="supply-01" argument="ARG2" />
        <mention id="written_fc07.4" variable="t" concept="they" />
        <mention id="written_fc07.4" variable="c2" concept="company" />
        <mention id="written_fc07.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc07.2" variable="b" concept="bankrupt-01" />
        <mention id="written_fc07.9" variable="g2" concept="go-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc07.4" variable="p" concept="person" />
        <mention id="written_fc07.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc07.4" variable="u" concept="union" />
        <mention id="written_fc07.6" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc07.7" variable="p" concept="person" />
        <mention id="written_fc07.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc07.9" variable="b" concept="build-01" />
        <mention id="written_fc07.9" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc07.10" variable="i" concept="i" />
        <mention id="written_fc07.11" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
