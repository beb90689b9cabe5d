<document>
  <sentences docid="written_fj07">
    <amr id="written_fj07.1" order="1" />
    <amr id="written_fj07.2" order="2" />
    <amr id="written_fj07.3" order="3" />
    <amr id="written_fj07.4" order="4" />
    <amr id="written_fj07.5" order="5" />
    <amr id="written_fj07.6" order="6" />
    <amr id="written_fj07.7" order="7" />
    <amr id="written_fj07.8" order="8" />
    <amr id="written_fj07.9" order="9" />
    <amr id="written_fj07.10" order="10" />
    <amr id="written_fj07.11" order="11" />
    <amr id="written_fj07.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj07.1" variable="u" concept="union" />
        <mention id="written_fj07.2" variable="g" concept="guy" />
        <mention id="written_fj07.3" variable="t" concept="they" />
        <implicitrole id="written_fj07.12" parentvariable="s" parentconcept="strike-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj07.1" variable="s" concept="strike-out-06" />
        <mention id="written_fj07.2" variable="i2" concept="it" />
        <mention id="written_fj07.12" variable="s" concept="strike-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj07.3" variable="c2" concept="company" />
        <implicitrole id="written_fj07.3" parentvariable="c" parentconcept="cut-02" argument="ARG0" />
        <implicitrole id="written_fj07.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fj07.7" variable="t" concept="they" />
        <mention id="written_fj07.8" variable="t" concept="they" />
        <implicitrole id="written_fj07.10" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj07.8" variable="p" concept="person" />
        <mention id="written_fj07.9" variable="h" concept="he" />
        <mention id="written_fj07.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj07.9" variable="a2" concept="allow-01" />
        <mention id="written_fj07.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj07.10" variable="p" concept="person" />
        <mention id="written_fj07.12" variable="t2" concept="they" />
        <implicitrole id="written_fj07.12" parentvariable="p" parentconcept="plan-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj07.11" variable="a" concept="and" />
        <mention id="written_fj07.12" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
