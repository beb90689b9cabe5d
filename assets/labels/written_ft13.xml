<document>
  <sentences docid="written_ft13">
    <amr id="written_ft13.1" order="1" />
    <amr id="written_ft13.2" order="2" />
    <amr id="written_ft13.3" order="3" />
    <amr id="written_ft13.4" order="4" />
    <amr id="written_ft13.5" order="5" />
    <amr id="written_ft13.6" order="6" />
    <amr id="written_ft13.7" order="7" />
    <amr id="written_ft13.8" order="8" />
    <amr id="written_ft13.9" order="9" />
    <amr id="written_ft13.10" order="10" />
    <amr id="written_ft13.11" order="11" />
    <amr id="written_ft13.12" order="12" />
    <amr id="written_ft13.13" order="13" />
    <amr id="written_ft13.14" order="14" />
    <amr id="written_ft13.15" order="15" />
    <amr id="written_ft13.16" order="16" />
    <amr id="written_ft13.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft13.1" variable="t" concept="temporal-quantity" />
        <implicitrole id="written_ft13.1" parentvariable="p" parentconcept="point-01" argument="ARG0" />
        <implicitrole id="written_ft13.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_ft13.3" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft13.1" variable="a" concept="and" />
        <mention id="written_ft13.2" variable="i" concept="incident" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft13.2" variable="p2" concept="policy-01" />
        <mention id="written_ft13.10" variable="p" concept="policy-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft13.5" variable="r" concept="rule" />
        <mention id="written_ft13.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft13.5" variable="p" concept="person" />
        <mention id="written_ft13.6" variable="w" concept="we" />
        <mention id="written_ft13.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft13.7" variable="i" concept="i" />
        <implicitrole id="written_ft13.7" parentvariable="w" parentconcept="warn-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft13.7" variable="l" concept="lawyer" />
        <implicitrole id="written_ft13.7" parentvariable="a5" parentconcept="ask-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft13.8" variable="b" concept="boy" />
        <mention id="written_ft13.9" variable="t3" concept="that" />
        <mention id="written_ft13.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft13.13" variable="p3" concept="person" />
        <implicitrole id="written_ft13.13" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_ft13.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft13.13" variable="d3" concept="district" />
        <mention id="written_ft13.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft13.16" variable="w" concept="we" />
        <mention id="written_ft13.17" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft13.16" variable="p2" concept="problem" />
        <mention id="written_ft13.16" variable="p3" concept="problem" />
        <mention id="written_ft13.17" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
