<document>
  <sentences docid="written_fu14">
    <amr id="written_fu14.1" order="1" />
    <amr id="written_fu14.2" order="2" />
    <amr id="written_fu14.3" order="3" />
    <amr id="written_fu14.4" order="4" />
    <amr id="written_fu14.5" order="5" />
    <amr id="written_fu14.6" order="6" />
    <amr id="written_fu14.7" order="7" />
    <amr id="written_fu14.8" order="8" />
    <amr id="written_fu14.9" order="9" />
    <amr id="written_fu14.10" order="10" />
    <amr id="written_fu14.11" order="11" />
    <amr id="written_fu14.12" order="12" />
    <amr id="written_fu14.13" order="13" />
    <amr id="written_fu14.14" order="14" />
    <amr id="written_fu14.15" order="15" />
    <amr id="written_fu14.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu14.1" variable="p" concept="person" />
        <mention id="written_fu14.2" variable="l" concept="lady" />
        <implicitrole id="written_fu14.2" parentvariable="r" parentconcept="reimburse-01" argument="ARG2" />
        <implicitrole id="written_fu14.5" parentvariable="o" parentconcept="operate-01" argument="ARG2" />
        <mention id="written_fu14.16" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu14.1" variable="p2" concept="person" />
        <mention id="written_fu14.3" variable="p" concept="person" />
        <mention id="written_fu14.4" variable="h" concept="he" />
        <implicitrole id="written_fu14.4" parentvariable="r" parentconcept="refund-01" argument="ARG2" />
        <mention id="written_fu14.5" variable="h2" concept="he" />
        <mention id="written_fu14.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu14.1" variable="i" concept="i" />
        <mention id="written_fu14.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu14.3" variable="c2" concept="charge-01" />
        <implicitrole id="written_fu14.4" parentvariable="a2" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu14.4" variable="n" concept="nurse" />
        <mention id="written_fu14.4" variable="p" concept="party" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu14.5" variable="p2" concept="person" />
        <mention id="written_fu14.5" variable="d" concept="doctor" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu14.5" variable="e" concept="envelope" />
        <implicitrole id="written_fu14.5" parentvariable="g" parentconcept="give-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu14.5" variable="o" concept="operate-01" />
        <mention id="written_fu14.7" variable="o" concept="operation" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu14.8" variable="p" concept="person" />
        <mention id="written_fu14.9" variable="s2" concept="she" />
        <mention id="written_fu14.10" variable="s" concept="she" />
        <mention id="written_fu14.11" variable="s2" concept="she" />
        <mention id="written_fu14.11" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu14.9" variable="h" concept="hospital" />
        <implicitrole id="written_fu14.9" parentvariable="i" parentconcept="invest-01" argument="ARG2" />
        <implicitrole id="written_fu14.9" parentvariable="e" parentconcept="earn-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu14.12" variable="r" concept="reform-01" />
        <implicitrole id="written_fu14.13" parentvariable="b" parentconcept="benefit-01" argument="ARG0" />
        <mention id="written_fu14.15" variable="p2" concept="plan-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
