<document>
  <sentences docid="written_fb14">
    <amr id="written_fb14.1" order="1" />
    <amr id="written_fb14.2" order="2" />
    <amr id="written_fb14.3" order="3" />
    <amr id="written_fb14.4" order="4" />
    <amr id="written_fb14.5" order="5" />
    <amr id="written_fb14.6" order="6" />
    <amr id="written_fb14.7" order="7" />
    <amr id="written_fb14.8" order="8" />
    <amr id="written_fb14.9" order="9" />
    <amr id="written_fb14.10" order="10" />
    <amr id="written_fb14.11" order="11" />
    <amr id="written_fb14.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb14.1" variable="i" concept="i" />
        <mention id="written_fb14.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb14.1" variable="p2" concept="person" />
        <mention id="written_fb14.2" variable="h2" concept="he" />
        <mention id="written_fb14.3" variable="h" concept="he" />
        <implicitrole id="written_fb14.3" parentvariable="d" parentconcept="defend-01" argument="ARG1" />
        <mention id="written_fb14.4" variable="h" concept="he" />
        <mention id="written_fb14.5" variable="h" concept="he" />
        <mention id="written_fb14.7" variable="h" concept="he" />
        <mention id="written_fb14.10" variable="h" concept="he" />
        <mention id="written_fb14.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb14.1" variable="r" concept="registry" />
        <mention id="written_fb14.7" variable="t" concept="thing" />
        <mention id="written_fb14.8" variable="l2" concept="list" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb14.2" variable="p" concept="person" />
        <mention id="written_fb14.12" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb14.2" variable="c" concept="call-02" />
        <implicitrole id="written_fb14.6" parentvariable="s" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb14.5" variable="i" concept="i" />
        <mention id="written_fb14.6" variable="i" concept="i" />
        <mention id="written_fb14.7" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb14.10" variable="l" concept="lawyer" />
        <mention id="written_fb14.11" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb14.12" variable="w" concept="write-01" />
        <implicitrole id="written_fb14.12" parentvariable="a3" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
