<document>
  <sentences docid="written_fc29">
    <amr id="written_fc29.1" order="1" />
    <amr id="written_fc29.2" order="2" />
    <amr id="written_fc29.3" order="3" />
    <amr id="written_fc29.4" order="4" />
    <amr id="written_fc29.5" order="5" />
    <amr id="written_fc29.6" order="6" />
    <amr id="written_fc29.7" order="7" />
    <amr id="written_fc29.8" order="8" />
    <amr id="written_fc29.9" order="9" />
    <amr id="written_fc29.10" order="10" />
    <amr id="written_fc29.11" order="11" />
    <amr id="written_fc29.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc29.1" variable="i" concept="i" />
        <mention id="written_fc29.1" variable="i2" concept="i" />
        <mention id="written_fc29.2" variable="i" concept="i" />
        <mention id="written_fc29.4" variable="y" concept="you" />
        <mention id="written_fc29.5" variable="y" concept="you" />
        <implicitrole id="written_fc29.7" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <implicitrole id="written_fc29.7" parentvariable="b" parentconcept="borrow-01" argument="ARG0" />
        <mention id="written_fc29.8" variable="y" concept="you" />
        <mention id="written_fc29.11" variable="y" concept="you" />
        <mention id="written_fc29.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc29.1" variable="l" concept="loan-01" />
        <mention id="written_fc29.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc29.1" variable="m" concept="monetary-quantity" />
        <mention id="written_fc29.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc29.1" variable="f" concept="fix-02" />
        <mention id="written_fc29.4" variable="f" concept="fix-02" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fc29.1" parentvariable="l" parentconcept="loan-01" argument="ARG0" />
        <implicitrole id="written_fc29.2" parentvariable="o" parentconcept="owe-01" argument="ARG2" />
        <mention id="written_fc29.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc29.3" variable="p" concept="place" />
        <mention id="written_fc29.6" variable="t" concept="they" />
        <mention id="written_fc29.9" variable="s2" concept="store" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc29.7" variable="u" concept="union" />
        <implicitrole id="written_fc29.7" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fc29.8" variable="a" concept="account" />
        <mention id="written_fc29.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fc29.9" variable="i" concept="i" />
        <mention id="written_fc29.10" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
