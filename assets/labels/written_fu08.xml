<document>
  <sentences docid="written_fu08">
    <amr id="written_fu08.1" order="1" />
    <amr id="written_fu08.2" order="2" />
    <amr id="written_fu08.3" order="3" />
    <amr id="written_fu08.4" order="4" />
    <amr id="written_fu08.5" order="5" />
    <amr id="written_fu08.6" order="6" />
    <amr id="written_fu08.7" order="7" />
    <amr id="written_fu08.8" order="8" />
    <amr id="written_fu08.9" order="9" />
    <amr id="written_fu08.10" order="10" />
    <amr id="written_fu08.11" order="11" />
    <amr id="written_fu08.12" order="12" />
    <amr id="written_fu08.13" order="13" />
    <amr id="written_fu08.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu08.1" variable="d" concept="disclose-01" />
        <mention id="written_fu08.2" variable="d" concept="disclose-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu08.1" variable="m" concept="monetary-quantity" />
        <mention id="written_fu08.2" variable="f3" concept="figure" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu08.1" variable="s" concept="spend-01" />
        <implicitrole id="written_fu08.2" parentvariable="e2" parentconcept="estimate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu08.3" variable="i" concept="i" />
        <mention id="written_fu08.4" variable="i2" concept="i" />
        <mention id="written_fu08.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu08.3" variable="p" concept="person" />
        <implicitrole id="written_fu08.3" parentvariable="a2" parentconcept="accompany-01" argument="ARG0" />
        <mention id="written_fu08.4" variable="h" concept="he" />
        <mention id="written_fu08.7" variable="h" concept="he" />
        <mention id="written_fu08.8" variable="h" concept="he" />
        <mention id="written_fu08.9" variable="h2" concept="he" />
        <mention id="written_fu08.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu08.3" variable="g" concept="government-organization" />
        <mention id="written_fu08.4" variable="t2" concept="they" />
        <mention id="written_fu08.5" variable="t" concept="township" />
        <implicitrole id="written_fu08.6" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fu08.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu08.3" variable="w" concept="work-01" />
        <mention id="written_fu08.9" variable="l" concept="life" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu08.4" variable="g" concept="group" />
        <implicitrole id="written_fu08.7" parentvariable="e" parentconcept="entertain-01" argument="ARG1" />
        <mention id="written_fu08.8" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu08.5" variable="m" concept="monetary-quantity" />
        <implicitrole id="written_fu08.5" parentvariable="p2" parentconcept="pay-01" argument="ARG1" />
        <mention id="written_fu08.6" variable="d" concept="debt" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu08.11" variable="d" concept="document" />
        <mention id="written_fu08.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu08.11" variable="a" concept="and" />
        <mention id="written_fu08.14" variable="d" concept="disease" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
