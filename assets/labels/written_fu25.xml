<document>
  <sentences docid="written_fu25">
    <amr id="written_fu25.1" order="1" />
    <amr id="written_fu25.2" order="2" />
    <amr id="written_fu25.3" order="3" />
    <amr id="written_fu25.4" order="4" />
    <amr id="written_fu25.5" order="5" />
    <amr id="written_fu25.6" order="6" />
    <amr id="written_fu25.7" order="7" />
    <amr id="written_fu25.8" order="8" />
    <amr id="written_fu25.9" order="9" />
    <amr id="written_fu25.10" order="10" />
    <amr id="written_fu25.11" order="11" />
    <amr id="written_fu25.12" order="12" />
    <amr id="written_fu25.13" order="13" />
    <amr id="written_fu25.14" order="14" />
    <amr id="written_fu25.15" order="15" />
    <amr id="written_fu25.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu25.1" variable="c" concept="city" />
        <mention id="written_fu25.2" variable="h2" concept="here" />
        <implicitrole id="written_fu25.8" parentvariable="n" parentconcept="neighbor-01" argument="ARG2" />
        <mention id="written_fu25.13" variable="c2" concept="city" />
        <implicitrole id="written_fu25.15" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu25.1" variable="h2" concept="haze" />
        <mention id="written_fu25.5" variable="p" concept="pollute-01" />
        <implicitrole id="written_fu25.6" parentvariable="c2" parentconcept="contribute-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu25.2" variable="p" concept="person" />
        <mention id="written_fu25.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu25.2" variable="i" concept="i" />
        <mention id="written_fu25.9" variable="i" concept="i" />
        <mention id="written_fu25.10" variable="i2" concept="i" />
        <mention id="written_fu25.14" variable="i" concept="i" />
        <mention id="written_fu25.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu25.3" variable="d" concept="department" />
        <mention id="written_fu25.4" variable="i" concept="it" />
        <implicitrole id="written_fu25.4" parentvariable="a2" parentconcept="appeal-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu25.3" variable="p3" concept="publish-01" />
        <mention id="written_fu25.3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu25.4" variable="b" concept="begin-01" />
        <mention id="written_fu25.4" variable="p2" concept="progress-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu25.8" variable="p2" concept="province" />
        <mention id="written_fu25.9" variable="t" concept="there" />
        <mention id="written_fu25.11" variable="p" concept="province" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu25.9" variable="h" concept="hometown" />
        <mention id="written_fu25.12" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu25.9" variable="p" concept="person" />
        <mention id="written_fu25.10" variable="h" concept="he" />
        <mention id="written_fu25.11" variable="h" concept="he" />
        <mention id="written_fu25.12" variable="h" concept="he" />
        <mention id="written_fu25.13" variable="h" concept="he" />
        <mention id="written_fu25.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu25.9" variable="m" concept="mill" />
        <mention id="written_fu25.10" variable="f" concept="factory" />
        <implicitrole id="written_fu25.10" parentvariable="i" parentconcept="inspect-01" argument="ARG1" />
        <mention id="written_fu25.12" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
