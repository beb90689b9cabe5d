<document>
  <sentences docid="written_fp24">
    <amr id="written_fp24.1" order="1" />
    <amr id="written_fp24.2" order="2" />
    <amr id="written_fp24.3" order="3" />
    <amr id="written_fp24.4" order="4" />
    <amr id="written_fp24.5" order="5" />
    <amr id="written_fp24.6" order="6" />
    <amr id="written_fp24.7" order="7" />
    <amr id="written_fp24.8" order="8" />
    <amr id="written_fp24.9" order="9" />
    <amr id="written_fp24.10" order="10" />
    <amr id="written_fp24.11" order="11" />
    <amr id="written_fp24.12" order="12" />
    <amr id="written_fp24.13" order="13" />
    <amr id="written_fp24.14" order="14" />
    <amr id="written_fp24.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp24.1" variable="i2" concept="i" />
        <mention id="written_fp24.2" variable="i" concept="i" />
        <mention id="written_fp24.3" variable="y" concept="you" />
        <mention id="written_fp24.5" variable="y" concept="you" />
        <mention id="written_fp24.7" variable="y" concept="you" />
        <mention id="written_fp24.12" variable="i" concept="i" />
        <mention id="written_fp24.13" variable="y" concept="you" />
        <mention id="written_fp24.14" variable="i" concept="i" />
        <mention id="written_fp24.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp24.1" variable="m" concept="man" />
        <mention id="written_fp24.2" variable="h" concept="he" />
        <mention id="written_fp24.3" variable="h" concept="he" />
        <mention id="written_fp24.4" variable="h" concept="he" />
        <mention id="written_fp24.7" variable="h" concept="he" />
        <mention id="written_fp24.13" variable="h" concept="he" />
        <mention id="written_fp24.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fp24.1" parentvariable="p2" parentconcept="put-01" argument="ARG1" />
        <mention id="written_fp24.14" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp24.1" variable="a4" concept="annuity" />
        <implicitrole id="written_fp24.3" parentvariable="p2" parentconcept="pay-01" argument="ARG3" />
        <implicitrole id="written_fp24.13" parentvariable="c2" parentconcept="cancel-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp24.2" variable="a2" concept="advise-01" />
        <mention id="written_fp24.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp24.4" variable="a2" concept="ask-01" />
        <implicitrole id="written_fp24.4" parentvariable="a4" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp24.6" variable="a" concept="about" />
        <mention id="written_fp24.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp24.7" variable="p" concept="pay-01" />
        <mention id="written_fp24.7" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp24.9" variable="i" concept="i" />
        <mention id="written_fp24.10" variable="i" concept="i" />
        <mention id="written_fp24.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp24.13" variable="c3" concept="call-02" />
        <mention id="written_fp24.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fp24.13" variable="c4" concept="company" />
        <mention id="written_fp24.14" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
