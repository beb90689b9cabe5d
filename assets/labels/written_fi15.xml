<document>
  <sentences docid="written_fi15">
    <amr id="written_fi15.1" order="1" />
    <amr id="written_fi15.2" order="2" />
    <amr id="written_fi15.3" order="3" />
    <amr id="written_fi15.4" order="4" />
    <amr id="written_fi15.5" order="5" />
    <amr id="written_fi15.6" order="6" />
    <amr id="written_fi15.7" order="7" />
    <amr id="written_fi15.8" order="8" />
    <amr id="written_fi15.9" order="9" />
    <amr id="written_fi15.10" order="10" />
    <amr id="written_fi15.11" order="11" />
    <amr id="written_fi15.12" order="12" />
    <amr id="written_fi15.13" order="13" />
    <amr id="written_fi15.14" order="14" />
    <amr id="written_fi15.15" order="15" />
    <amr id="written_fi15.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi15.1" variable="p" concept="person" />
        <mention id="written_fi15.2" variable="p" concept="person" />
        <mention id="written_fi15.3" variable="h" concept="he" />
        <mention id="written_fi15.4" variable="p" concept="person" />
        <mention id="written_fi15.6" variable="h" concept="he" />
        <mention id="written_fi15.9" variable="h2" concept="he" />
        <mention id="written_fi15.15" variable="h" concept="he" />
        <mention id="written_fi15.16" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi15.1" variable="s" concept="state" />
        <implicitrole id="written_fi15.2" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fi15.11" variable="s" concept="state" />
        <implicitrole id="written_fi15.11" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi15.2" variable="t" concept="trooper" />
        <implicitrole id="written_fi15.2" parentvariable="s" parentconcept="stop-01" argument="ARG0" />
        <mention id="written_fi15.3" variable="o" concept="officer" />
        <mention id="written_fi15.13" variable="t" concept="trooper" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi15.3" variable="p" concept="possible-01" />
        <mention id="written_fi15.10" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi15.4" variable="b" concept="bill" />
        <mention id="written_fi15.16" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi15.5" variable="p" concept="passenger" />
        <mention id="written_fi15.8" variable="p" concept="passenger" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi15.10" variable="i" concept="immunity" />
        <mention id="written_fi15.11" variable="i" concept="it" />
        <mention id="written_fi15.11" variable="i2" concept="it" />
        <mention id="written_fi15.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi15.15" variable="i" concept="i" />
        <mention id="written_fi15.16" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
