<document>
  <sentences docid="written_fj06">
    <amr id="written_fj06.1" order="1" />
    <amr id="written_fj06.2" order="2" />
    <amr id="written_fj06.3" order="3" />
    <amr id="written_fj06.4" order="4" />
    <amr id="written_fj06.5" order="5" />
    <amr id="written_fj06.6" order="6" />
    <amr id="written_fj06.7" order="7" />
    <amr id="written_fj06.8" order="8" />
    <amr id="written_fj06.9" order="9" />
    <amr id="written_fj06.10" order="10" />
    <amr id="written_fj06.11" order="11" />
    <amr id="written_fj06.12" order="12" />
    <amr id="written_fj06.13" order="13" />
    <amr id="written_fj06.14" order="14" />
    <amr id="written_fj06.15" order="15" />
    <amr id="written_fj06.16" order="16" />
    <amr id="written_fj06.17" order="17" />
    <amr id="written_fj06.18" order="18" />
    <amr id="written_fj06.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj06.1" variable="d" concept="debate-01" />
        <mention id="written_fj06.19" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj06.2" variable="p" concept="person" />
        <mention id="written_fj06.4" variable="s" concept="she" />
        <mention id="written_fj06.5" variable="s2" concept="she" />
        <mention id="written_fj06.6" variable="s" concept="she" />
        <mention id="written_fj06.9" variable="p" concept="person" />
        <mention id="written_fj06.10" variable="s3" concept="she" />
        <mention id="written_fj06.10" variable="s5" concept="she" />
        <mention id="written_fj06.12" variable="s" concept="she" />
        <mention id="written_fj06.14" variable="s2" concept="she" />
        <mention id="written_fj06.15" variable="s" concept="she" />
        <mention id="written_fj06.19" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj06.4" variable="p2" concept="person" />
        <implicitrole id="written_fj06.4" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_fj06.7" variable="h" concept="he" />
        <mention id="written_fj06.12" variable="h" concept="he" />
        <mention id="written_fj06.14" variable="h" concept="he" />
        <mention id="written_fj06.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj06.4" variable="q" concept="question-01" />
        <implicitrole id="written_fj06.4" parentvariable="a2" parentconcept="ask-01" argument="ARG1" />
        <mention id="written_fj06.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj06.4" variable="a" concept="answer-01" />
        <implicitrole id="written_fj06.5" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj06.5" variable="b" concept="board" />
        <mention id="written_fj06.6" variable="b" concept="board" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj06.8" variable="t" concept="that" />
        <mention id="written_fj06.9" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj06.8" variable="p" concept="person" />
        <mention id="written_fj06.9" variable="s" concept="she" />
        <mention id="written_fj06.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj06.11" variable="i" concept="i" />
        <mention id="written_fj06.13" variable="y" concept="you" />
        <mention id="written_fj06.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fj06.11" variable="t" concept="they" />
        <mention id="written_fj06.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fj06.11" variable="d" concept="decide-01" />
        <mention id="written_fj06.13" variable="d" concept="decide-01" />
        <implicitrole id="written_fj06.14" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fj06.15" variable="p" concept="poll-01" />
        <mention id="written_fj06.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <implicitrole id="written_fj06.15" parentvariable="p" parentconcept="poll-01" argument="ARG0" />
        <mention id="written_fj06.17" variable="p" concept="pollster" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
