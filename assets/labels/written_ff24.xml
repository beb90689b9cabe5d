<document>
  <sentences docid="written_ff24">
    <amr id="written_ff24.1" order="1" />
    <amr id="written_ff24.2" order="2" />
    <amr id="written_ff24.3" order="3" />
    <amr id="written_ff24.4" order="4" />
    <amr id="written_ff24.5" order="5" />
    <amr id="written_ff24.6" order="6" />
    <amr id="written_ff24.7" order="7" />
    <amr id="written_ff24.8" order="8" />
    <amr id="written_ff24.9" order="9" />
    <amr id="written_ff24.10" order="10" />
    <amr id="written_ff24.11" order="11" />
    <amr id="written_ff24.12" order="12" />
    <amr id="written_ff24.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff24.1" variable="c" concept="country" />
        <mention id="written_ff24.6" variable="c2" concept="country" />
        <mention id="written_ff24.7" variable="c" concept="country" />
        <implicitrole id="written_ff24.8" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff24.2" variable="r" concept="reporter" />
        <implicitrole id="written_ff24.3" parentvariable="t" parentconcept="terrify-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff24.2" variable="b" concept="bloke" />
        <mention id="written_ff24.3" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff24.5" variable="c2" concept="city" />
        <mention id="written_ff24.12" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff24.5" variable="a2" concept="appoint-01" />
        <mention id="written_ff24.6" variable="a" concept="appointment-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff24.6" variable="i" concept="i" />
        <mention id="written_ff24.7" variable="i" concept="i" />
        <mention id="written_ff24.8" variable="i" concept="i" />
        <mention id="written_ff24.9" variable="y" concept="you" />
        <mention id="written_ff24.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff24.9" variable="o" concept="object-01" />
        <mention id="written_ff24.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff24.10" variable="y" concept="you" />
        <mention id="written_ff24.11" variable="i" concept="i" />
        <mention id="written_ff24.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ff24.12" variable="w" concept="we" />
        <mention id="written_ff24.13" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ff24.13" variable="t2" concept="tax-01" />
        <mention id="written_ff24.13" variable="m" concept="money" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
