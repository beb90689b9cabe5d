<document>
  <sentences docid="written_fm11">
    <amr id="written_fm11.1" order="1" speaker="LibertyBelle" />
    <amr id="written_fm11.2" order="2" speaker="LibertyBelle" />
    <amr id="written_fm11.3" order="3" speaker="dmitri_k" />
    <amr id="written_fm11.4" order="4" speaker="dmitri_k" />
    <amr id="written_fm11.5" order="5" speaker="LibertyBelle" />
    <amr id="written_fm11.6" order="6" speaker="OldSarge" />
    <amr id="written_fm11.7" order="7" speaker="OldSarge" />
    <amr id="written_fm11.8" order="8" speaker="LibertyBelle" />
    <amr id="written_fm11.9" order="9" speaker="LibertyBelle" />
    <amr id="written_fm11.10" order="10" speaker="OldSarge" />
    <amr id="written_fm11.11" order="11" speaker="OldSarge" />
    <amr id="written_fm11.12" order="12" speaker="dmitri_k" />
    <amr id="written_fm11.13" order="13" speaker="OldSarge" />
    <amr id="written_fm11.14" order="14" speaker="dmitri_k" />
    <amr id="written_fm11.15" order="15" speaker="dmitri_k" />
    <amr id="written_fm11.16" order="16" speaker="OldSarge" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm11.1" variable="c" concept="collect-01" />
        <mention id="written_fm11.6" variable="i" concept="it" />
        <implicitrole id="written_fm11.9" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_fm11.14" variable="s2" concept="something" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm11.1" variable="y2" concept="you" />
        <mention id="written_fm11.2" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm11.3" variable="i2" concept="i" />
        <implicitrole id="written_fm11.3" parentvariable="l" parentconcept="lump-01" argument="ARG1" />
        <mention id="written_fm11.4" variable="i" concept="i" />
        <mention id="written_fm11.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm11.4" variable="c2" concept="court" />
        <mention id="written_fm11.5" variable="c2" concept="court" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm11.6" variable="y" concept="you" />
        <mention id="written_fm11.7" variable="y" concept="you" />
        <mention id="written_fm11.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm11.6" variable="a" concept="and" />
        <mention id="written_fm11.6" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm11.6" variable="c2" concept="company" />
        <mention id="written_fm11.8" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm11.9" variable="p" concept="person" />
        <mention id="written_fm11.10" variable="h" concept="he" />
        <mention id="written_fm11.14" variable="h2" concept="he" />
        <implicitrole id="written_fm11.15" parentvariable="l2" parentconcept="leak-01" argument="ARG0" />
        <mention id="written_fm11.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm11.9" variable="t2" concept="tell-01" />
        <mention id="written_fm11.15" variable="l2" concept="leak-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm11.11" variable="t3" concept="take-01" />
        <mention id="written_fm11.12" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm11.14" variable="g" concept="government-organization" />
        <implicitrole id="written_fm11.14" parentvariable="h3" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fm11.15" variable="a" concept="and" />
        <mention id="written_fm11.16" variable="a2" concept="argue-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
