<document>
  <sentences docid="written_fu06">
    <amr id="written_fu06.1" order="1" />
    <amr id="written_fu06.2" order="2" />
    <amr id="written_fu06.3" order="3" />
    <amr id="written_fu06.4" order="4" />
    <amr id="written_fu06.5" order="5" />
    <amr id="written_fu06.6" order="6" />
    <amr id="written_fu06.7" order="7" />
    <amr id="written_fu06.8" order="8" />
    <amr id="written_fu06.9" order="9" />
    <amr id="written_fu06.10" order="10" />
    <amr id="written_fu06.11" order="11" />
    <amr id="written_fu06.12" order="12" />
    <amr id="written_fu06.13" order="13" />
    <amr id="written_fu06.14" order="14" />
    <amr id="written_fu06.15" order="15" />
    <amr id="written_fu06.16" order="16" />
    <amr id="written_fu06.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu06.1" variable="g" concept="government-organization" />
        <mention id="written_fu06.3" variable="g" concept="government-organization" />
        <mention id="written_fu06.11" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu06.1" variable="m" concept="measure-02" />
        <mention id="written_fu06.14" variable="p" concept="policy-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu06.1" variable="m2" concept="market" />
        <implicitrole id="written_fu06.2" parentvariable="r2" parentconcept="regulate-01" argument="ARG1" />
        <implicitrole id="written_fu06.16" parentvariable="r2" parentconcept="regulate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu06.2" variable="t" concept="thing" />
        <mention id="written_fu06.10" variable="t3" concept="thing" />
        <mention id="written_fu06.13" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu06.2" variable="r2" concept="regulate-01" />
        <implicitrole id="written_fu06.2" parentvariable="c2" parentconcept="call-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu06.3" variable="p" concept="person" />
        <mention id="written_fu06.4" variable="h" concept="he" />
        <mention id="written_fu06.5" variable="h2" concept="he" />
        <mention id="written_fu06.17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu06.3" variable="i" concept="i" />
        <implicitrole id="written_fu06.6" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fu06.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu06.6" variable="p" concept="person" />
        <mention id="written_fu06.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu06.6" variable="b3" concept="buy-01" />
        <mention id="written_fu06.7" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu06.7" variable="e" concept="exceed-01" />
        <mention id="written_fu06.8" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu06.10" variable="g" concept="government-organization" />
        <mention id="written_fu06.11" variable="l2" concept="local-02" />
        <mention id="written_fu06.12" variable="t" concept="they" />
        <mention id="written_fu06.12" variable="t3" concept="they" />
        <mention id="written_fu06.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fu06.14" variable="t" concept="thing" />
        <mention id="written_fu06.14" variable="b" concept="burden" />
        <mention id="written_fu06.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fu06.15" variable="c" concept="couple" />
        <implicitrole id="written_fu06.15" parentvariable="e" parentconcept="evade-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fu06.15" variable="b" concept="bureau" />
        <implicitrole id="written_fu06.15" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
