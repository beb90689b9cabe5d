<document>
  <sentences docid="written_fu19">
    <amr id="written_fu19.1" order="1" />
    <amr id="written_fu19.2" order="2" />
    <amr id="written_fu19.3" order="3" />
    <amr id="written_fu19.4" order="4" />
    <amr id="written_fu19.5" order="5" />
    <amr id="written_fu19.6" order="6" />
    <amr id="written_fu19.7" order="7" />
    <amr id="written_fu19.8" order="8" />
    <amr id="written_fu19.9" order="9" />
    <amr id="written_fu19.10" order="10" />
    <amr id="written_fu19.11" order="11" />
    <amr id="written_fu19.12" order="12" />
    <amr id="written_fu19.13" order="13" />
    <amr id="written_fu19.14" order="14" />
    <amr id="written_fu19.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu19.2" variable="d" concept="deliver-01" />
        <mention id="written_fu19.14" variable="a2" concept="activity-06" />
        <mention id="written_fu19.14" variable="t" concept="transport-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu19.3" variable="c2" concept="city" />
        <mention id="written_fu19.5" variable="v" concept="village" />
        <mention id="written_fu19.10" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu19.4" variable="w" concept="we" />
        <mention id="written_fu19.5" variable="w" concept="we" />
        <mention id="written_fu19.14" variable="w2" concept="we" />
        <mention id="written_fu19.14" variable="e2" concept="everyone" />
        <mention id="written_fu19.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu19.5" variable="p" concept="person" />
        <implicitrole id="written_fu19.5" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fu19.7" variable="h" concept="he" />
        <implicitrole id="written_fu19.7" parentvariable="a2" parentconcept="apply-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu19.5" variable="r" concept="reservoir" />
        <mention id="written_fu19.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu19.7" variable="r2" concept="report" />
        <implicitrole id="written_fu19.7" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu19.9" variable="i" concept="invest-01" />
        <mention id="written_fu19.9" variable="i2" concept="invest-01" />
        <implicitrole id="written_fu19.9" parentvariable="g" parentconcept="go-10" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu19.10" variable="r2" concept="reservoir" />
        <implicitrole id="written_fu19.10" parentvariable="r3" parentconcept="release-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu19.11" variable="a2" concept="and" />
        <mention id="written_fu19.11" variable="t" concept="that" />
        <implicitrole id="written_fu19.12" parentvariable="c" parentconcept="connect-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu19.11" variable="d" concept="dry-02" />
        <implicitrole id="written_fu19.12" parentvariable="c" parentconcept="connect-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
