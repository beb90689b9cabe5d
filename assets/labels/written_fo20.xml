<document>
  <sentences docid="written_fo20">
    <amr id="written_fo20.1" order="1" />
    <amr id="written_fo20.2" order="2" />
    <amr id="written_fo20.3" order="3" />
    <amr id="written_fo20.4" order="4" />
    <amr id="written_fo20.5" order="5" />
    <amr id="written_fo20.6" order="6" />
    <amr id="written_fo20.7" order="7" />
    <amr id="written_fo20.8" order="8" />
    <amr id="written_fo20.9" order="9" />
    <amr id="written_fo20.10" order="10" />
    <amr id="written_fo20.11" order="11" />
    <amr id="written_fo20.12" order="12" />
    <amr id="written_fo20.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo20.1" variable="c" concept="criminal-organization" />
        <mention id="written_fo20.7" variable="t" concept="they" />
        <implicitrole id="written_fo20.12" parentvariable="l" parentconcept="lead-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo20.1" variable="g" concept="girl" />
        <mention id="written_fo20.1" variable="g2" concept="girl" />
        <implicitrole id="written_fo20.2" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fo20.11" variable="g" concept="girl" />
        <mention id="written_fo20.12" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo20.1" variable="t2" concept="take-01" />
        <mention id="written_fo20.4" variable="i" concept="it" />
        <mention id="written_fo20.4" variable="s" concept="story" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo20.1" variable="c2" concept="country" />
        <mention id="written_fo20.4" variable="t" concept="they" />
        <mention id="written_fo20.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo20.2" variable="f" concept="forest" />
        <implicitrole id="written_fo20.2" parentvariable="g2" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo20.3" variable="h" concept="hold-01" />
        <mention id="written_fo20.4" variable="i2" concept="it" />
        <implicitrole id="written_fo20.5" parentvariable="e" parentconcept="embarrass-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo20.4" variable="p" concept="person" />
        <mention id="written_fo20.5" variable="h" concept="he" />
        <implicitrole id="written_fo20.5" parentvariable="h2" parentconcept="help-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo20.5" variable="w" concept="we" />
        <mention id="written_fo20.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo20.8" variable="a2" concept="army" />
        <implicitrole id="written_fo20.8" parentvariable="h3" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo20.8" variable="m" concept="man" />
        <implicitrole id="written_fo20.9" parentvariable="c" parentconcept="come-01" argument="ARG1" />
        <implicitrole id="written_fo20.9" parentvariable="r" parentconcept="round-up-02" argument="ARG0" />
        <implicitrole id="written_fo20.9" parentvariable="g" parentconcept="give-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo20.12" variable="p" concept="person" />
        <mention id="written_fo20.13" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
