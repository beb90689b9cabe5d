<document>
  <sentences docid="written_702">
    <amr id="written_702.1" order="1" />
    <amr id="written_702.2" order="2" />
    <amr id="written_702.3" order="3" />
    <amr id="written_702.4" order="4" />
    <amr id="written_702.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_702.1" variable="c" concept="city" />
        <implicitrole id="written_702.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_702.2" variable="p" concept="person" />
        <mention id="written_702.3" variable="h" concept="he" />
        <implicitrole id="written_702.4" parentvariable="h" parentconcept="help-01" argument="ARG2" />
        <implicitrole id="written_702.4" parentvariable="w" parentconcept="want-01" argument="ARG4" />
        <mention id="written_702.5" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_702.3" variable="l" concept="look-01" />
        <implicitrole id="written_702.4" parentvariable="h" parentconcept="help-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_702.4" variable="b" concept="barman" />
        <implicitrole id="written_702.5" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_702.4" variable="m" concept="money" />
        <implicitrole id="written_702.5" parentvariable="p" parentconcept="pay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_702.4" variable="h" concept="help-01" />
        <implicitrole id="written_702.5" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
