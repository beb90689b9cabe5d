<document>
  <sentences docid="written_fb31">
    <amr id="written_fb31.1" order="1" />
    <amr id="written_fb31.2" order="2" />
    <amr id="written_fb31.3" order="3" />
    <amr id="written_fb31.4" order="4" />
    <amr id="written_fb31.5" order="5" />
    <amr id="written_fb31.6" order="6" />
    <amr id="written_fb31.7" order="7" />
    <amr id="written_fb31.8" order="8" />
    <amr id="written_fb31.9" order="9" />
    <amr id="written_fb31.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb31.1" variable="p" concept="possible-01" />
        <mention id="written_fb31.8" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb31.1" variable="p2" concept="police" />
        <mention id="written_fb31.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb31.2" variable="i" concept="i" />
        <implicitrole id="written_fb31.8" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_fb31.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb31.2" variable="p" concept="person" />
        <mention id="written_fb31.3" variable="h" concept="he" />
        <mention id="written_fb31.4" variable="h" concept="he" />
        <mention id="written_fb31.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb31.2" variable="c" concept="call-02" />
        <implicitrole id="written_fb31.3" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb31.4" variable="t3" concept="thing" />
        <mention id="written_fb31.10" variable="c" concept="case-03" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
