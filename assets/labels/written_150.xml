<document>
  <sentences docid="written_150">
    <amr id="written_150.1" order="1" />
    <amr id="written_150.2" order="2" />
    <amr id="written_150.3" order="3" />
    <amr id="written_150.4" order="4" />
    <amr id="written_150.5" order="5" />
    <amr id="written_150.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_150.1" variable="p" concept="person" />
        <mention id="written_150.2" variable="h" concept="he" />
        <implicitrole id="written_150.3" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_150.6" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_150.1" variable="r" concept="roof" />
        <implicitrole id="written_150.5" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_150.2" variable="c2" concept="company" />
        <mention id="written_150.3" variable="t" concept="they" />
        <implicitrole id="written_150.6" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_150.3" variable="m" concept="man" />
        <mention id="written_150.4" variable="h" concept="he" />
        <implicitrole id="written_150.5" parentvariable="r" parentconcept="repair-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_150.5" variable="r" concept="repair-01" />
        <implicitrole id="written_150.6" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
