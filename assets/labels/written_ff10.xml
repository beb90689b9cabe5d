<document>
  <sentences docid="written_ff10">
    <amr id="written_ff10.1" order="1" />
    <amr id="written_ff10.2" order="2" />
    <amr id="written_ff10.3" order="3" />
    <amr id="written_ff10.4" order="4" />
    <amr id="written_ff10.5" order="5" />
    <amr id="written_ff10.6" order="6" />
    <amr id="written_ff10.7" order="7" />
    <amr id="written_ff10.8" order="8" />
    <amr id="written_ff10.9" order="9" />
    <amr id="written_ff10.10" order="10" />
    <amr id="written_ff10.11" order="11" />
    <amr id="written_ff10.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff10.1" variable="p" concept="person" />
        <implicitrole id="written_ff10.1" parentvariable="c2" parentconcept="claim-01" argument="ARG0" />
        <mention id="written_ff10.2" variable="h" concept="he" />
        <mention id="written_ff10.3" variable="h" concept="he" />
        <mention id="written_ff10.7" variable="h3" concept="he" />
        <mention id="written_ff10.8" variable="h" concept="he" />
        <mention id="written_ff10.10" variable="h2" concept="he" />
        <mention id="written_ff10.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff10.1" variable="c2" concept="claim-01" />
        <mention id="written_ff10.2" variable="c" concept="claim-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff10.1" variable="w" concept="we" />
        <mention id="written_ff10.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff10.1" variable="l2" concept="lawnmower" />
        <implicitrole id="written_ff10.3" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff10.2" variable="r" concept="rule" />
        <mention id="written_ff10.5" variable="r" concept="rule" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff10.4" variable="c2" concept="company" />
        <implicitrole id="written_ff10.4" parentvariable="t" parentconcept="take-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff10.6" variable="w" concept="woman" />
        <mention id="written_ff10.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff10.10" variable="m" concept="meet-03" />
        <implicitrole id="written_ff10.11" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="written_ff10.12" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="written_ff10.12" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
