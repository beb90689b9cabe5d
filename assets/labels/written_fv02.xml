<document>
  <sentences docid="written_fv02">
    <amr id="written_fv02.1" order="1" />
    <amr id="written_fv02.2" order="2" />
    <amr id="written_fv02.3" order="3" />
    <amr id="written_fv02.4" order="4" />
    <amr id="written_fv02.5" order="5" />
    <amr id="written_fv02.6" order="6" />
    <amr id="written_fv02.7" order="7" />
    <amr id="written_fv02.8" order="8" />
    <amr id="written_fv02.9" order="9" />
    <amr id="written_fv02.10" order="10" />
    <amr id="written_fv02.11" order="11" />
    <amr id="written_fv02.12" order="12" />
    <amr id="written_fv02.13" order="13" />
    <amr id="written_fv02.14" order="14" />
    <amr id="written_fv02.15" order="15" />
    <amr id="written_fv02.16" order="16" />
    <amr id="written_fv02.17" order="17" />
    <amr id="written_fv02.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv02.1" variable="i" concept="i" />
        <mention id="written_fv02.2" variable="i" concept="i" />
        <mention id="written_fv02.3" variable="i" concept="i" />
        <mention id="written_fv02.4" variable="i2" concept="i" />
        <mention id="written_fv02.5" variable="i" concept="i" />
        <mention id="written_fv02.6" variable="i" concept="i" />
        <implicitrole id="written_fv02.7" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
        <mention id="written_fv02.9" variable="y" concept="you" />
        <implicitrole id="written_fv02.10" parentvariable="s2" parentconcept="send-01" argument="ARG0" />
        <mention id="written_fv02.11" variable="y" concept="you" />
        <mention id="written_fv02.14" variable="y" concept="you" />
        <mention id="written_fv02.16" variable="i" concept="i" />
        <mention id="written_fv02.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv02.1" variable="p" concept="person" />
        <mention id="written_fv02.3" variable="m" concept="man" />
        <mention id="written_fv02.4" variable="h" concept="he" />
        <mention id="written_fv02.5" variable="h" concept="he" />
        <mention id="written_fv02.9" variable="c3" concept="company" />
        <mention id="written_fv02.11" variable="g" concept="guy" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv02.1" variable="m" concept="monetary-quantity" />
        <mention id="written_fv02.8" variable="n" concept="number" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv02.2" variable="h" concept="hospital" />
        <mention id="written_fv02.10" variable="h4" concept="hospital" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv02.2" variable="p2" concept="person" />
        <mention id="written_fv02.11" variable="s" concept="surgeon" />
        <implicitrole id="written_fv02.11" parentvariable="l" parentconcept="lean-01" argument="ARG0" />
        <mention id="written_fv02.17" variable="s" concept="surgeon" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="written_fv02.2" parentvariable="a3" parentconcept="approve-01" argument="ARG0" />
        <mention id="written_fv02.4" variable="c" concept="company" />
        <mention id="written_fv02.9" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv02.5" variable="o" concept="office" />
        <mention id="written_fv02.8" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv02.8" variable="i" concept="i" />
        <mention id="written_fv02.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv02.9" variable="a2" concept="appeal-02" />
        <mention id="written_fv02.18" variable="a" concept="appeal" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv02.12" variable="i" concept="i" />
        <mention id="written_fv02.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv02.12" variable="a" concept="anesthesiologist" />
        <mention id="written_fv02.13" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fv02.15" variable="i" concept="i" />
        <implicitrole id="written_fv02.16" parentvariable="t" parentconcept="thank-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
