<document>
  <sentences docid="written_fa27">
    <amr id="written_fa27.1" order="1" />
    <amr id="written_fa27.2" order="2" />
    <amr id="written_fa27.3" order="3" />
    <amr id="written_fa27.4" order="4" />
    <amr id="written_fa27.5" order="5" />
    <amr id="written_fa27.6" order="6" />
    <amr id="written_fa27.7" order="7" />
    <amr id="written_fa27.8" order="8" />
    <amr id="written_fa27.9" order="9" />
    <amr id="written_fa27.10" order="10" />
    <amr id="written_fa27.11" order="11" />
    <amr id="written_fa27.12" order="12" />
    <amr id="written_fa27.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa27.1" variable="p" concept="pollster" />
        <implicitrole id="written_fa27.1" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_fa27.2" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_fa27.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa27.1" variable="c" concept="call-02" />
        <mention id="written_fa27.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fa27.1" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <mention id="written_fa27.2" variable="i" concept="i" />
        <implicitrole id="written_fa27.2" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <mention id="written_fa27.3" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa27.2" variable="p" concept="person" />
        <mention id="written_fa27.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa27.2" variable="i2" concept="investigate-01" />
        <mention id="written_fa27.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa27.6" variable="i" concept="i" />
        <mention id="written_fa27.12" variable="y" concept="you" />
        <mention id="written_fa27.12" variable="y2" concept="you" />
        <implicitrole id="written_fa27.13" parentvariable="d" parentconcept="do-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa27.6" variable="f" concept="firm" />
        <mention id="written_fa27.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa27.8" variable="p" concept="person" />
        <mention id="written_fa27.9" variable="s" concept="she" />
        <mention id="written_fa27.10" variable="s2" concept="she" />
        <mention id="written_fa27.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa27.12" variable="s" concept="send-01" />
        <mention id="written_fa27.13" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fa27.12" variable="p" concept="paper" />
        <implicitrole id="written_fa27.13" parentvariable="r" parentconcept="reply-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
