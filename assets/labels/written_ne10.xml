<document>
  <sentences docid="written_ne10">
    <amr id="written_ne10.1" order="1" />
    <amr id="written_ne10.2" order="2" />
    <amr id="written_ne10.3" order="3" />
    <amr id="written_ne10.4" order="4" />
    <amr id="written_ne10.5" order="5" />
    <amr id="written_ne10.6" order="6" />
    <amr id="written_ne10.7" order="7" />
    <amr id="written_ne10.8" order="8" />
    <amr id="written_ne10.9" order="9" />
    <amr id="written_ne10.10" order="10" />
    <amr id="written_ne10.11" order="11" />
    <amr id="written_ne10.12" order="12" />
    <amr id="written_ne10.13" order="13" />
    <amr id="written_ne10.14" order="14" />
    <amr id="written_ne10.15" order="15" />
    <amr id="written_ne10.16" order="16" />
    <amr id="written_ne10.17" order="17" />
    <amr id="written_ne10.18" order="18" />
    <amr id="written_ne10.19" order="19" />
    <amr id="written_ne10.20" order="20" />
    <amr id="written_ne10.21" order="21" />
    <amr id="written_ne10.22" order="22" />
    <amr id="written_ne10.23" order="23" />
    <amr id="written_ne10.24" order="24" />
    <amr id="written_ne10.25" order="25" />
    <amr id="written_ne10.26" order="26" />
    <amr id="written_ne10.27" order="27" />
    <amr id="written_ne10.28" order="28" />
    <amr id="written_ne10.29" order="29" />
    <amr id="written_ne10.30" order="30" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ne10.1" variable="y" concept="you" />
        <mention id="written_ne10.2" variable="y" concept="you" />
        <mention id="written_ne10.3" variable="y" concept="you" />
        <mention id="written_ne10.5" variable="y" concept="you" />
        <mention id="written_ne10.6" variable="y" concept="you" />
        <mention id="written_ne10.7" variable="y" concept="you" />
        <mention id="written_ne10.8" variable="y" concept="you" />
        <mention id="written_ne10.10" variable="y" concept="you" />
        <mention id="written_ne10.10" variable="i" concept="i" />
        <mention id="written_ne10.12" variable="y" concept="you" />
        <mention id="written_ne10.14" variable="y" concept="you" />
        <mention id="written_ne10.16" variable="y" concept="you" />
        <mention id="written_ne10.16" variable="y2" concept="you" />
        <implicitrole id="written_ne10.16" parentvariable="p4" parentconcept="pick-up-04" argument="ARG0" />
        <mention id="written_ne10.17" variable="y" concept="you" />
        <implicitrole id="written_ne10.17" parentvariable="c" parentconcept="come-01" argument="ARG1" />
        <mention id="written_ne10.18" variable="y" concept="you" />
        <implicitrole id="written_ne10.18" parentvariable="b" parentconcept="blame-01" argument="ARG1" />
        <implicitrole id="written_ne10.20" parentvariable="k" parentconcept="keep-02" argument="ARG0" />
        <implicitrole id="written_ne10.20" parentvariable="l" parentconcept="leave-11" argument="ARG0" />
        <mention id="written_ne10.21" variable="y" concept="you" />
        <implicitrole id="written_ne10.22" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <mention id="written_ne10.23" variable="y" concept="you" />
        <implicitrole id="written_ne10.23" parentvariable="f" parentconcept="fetch-01" argument="ARG0" />
        <mention id="written_ne10.25" variable="y" concept="you" />
        <mention id="written_ne10.26" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ne10.1" variable="p" concept="person" />
        <mention id="written_ne10.2" variable="p" concept="person" />
        <mention id="written_ne10.7" variable="p" concept="person" />
        <implicitrole id="written_ne10.11" parentvariable="p" parentconcept="pack-01" argument="ARG0" />
        <mention id="written_ne10.12" variable="h" concept="he" />
        <mention id="written_ne10.13" variable="h" concept="he" />
        <mention id="written_ne10.14" variable="h2" concept="he" />
        <mention id="written_ne10.16" variable="p2" concept="person" />
        <implicitrole id="written_ne10.16" parentvariable="a" parentconcept="agree-01" argument="ARG2" />
        <mention id="written_ne10.17" variable="i" concept="i" />
        <mention id="written_ne10.22" variable="h" concept="he" />
        <mention id="written_ne10.22" variable="h2" concept="he" />
        <mention id="written_ne10.23" variable="h" concept="he" />
        <implicitrole id="written_ne10.23" parentvariable="l" parentconcept="lecture-01" argument="ARG1" />
        <implicitrole id="written_ne10.27" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_ne10.29" variable="h" concept="he" />
        <mention id="written_ne10.30" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ne10.2" variable="s2" concept="spend-02" />
        <implicitrole id="written_ne10.3" parentvariable="c3" parentconcept="cancel-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ne10.2" variable="n" concept="night" />
        <mention id="written_ne10.19" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ne10.2" variable="h2" concept="house" />
        <mention id="written_ne10.6" variable="t" concept="there" />
        <mention id="written_ne10.8" variable="h" concept="home" />
        <implicitrole id="written_ne10.20" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_ne10.25" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ne10.2" variable="p2" concept="person" />
        <mention id="written_ne10.5" variable="b" concept="boy" />
        <mention id="written_ne10.6" variable="p2" concept="person" />
        <mention id="written_ne10.14" variable="p2" concept="person" />
        <mention id="written_ne10.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ne10.5" variable="p2" concept="person" />
        <implicitrole id="written_ne10.5" parentvariable="k" parentconcept="know-02" argument="ARG1" />
        <mention id="written_ne10.6" variable="s" concept="she" />
        <implicitrole id="written_ne10.6" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ne10.7" variable="s2" concept="she" />
        <implicitrole id="written_ne10.7" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <implicitrole id="written_ne10.7" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="written_ne10.8" variable="s" concept="she" />
        <implicitrole id="written_ne10.8" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ne10.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ne10.8" variable="a" concept="ask-01" />
        <mention id="written_ne10.9" variable="q" concept="question-01" />
        <mention id="written_ne10.10" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ne10.16" variable="p" concept="phrase" />
        <mention id="written_ne10.17" variable="f" concept="feed-01" />
        <mention id="written_ne10.18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ne10.22" variable="s" concept="suggest-01" />
        <mention id="written_ne10.23" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ne10.23" variable="h2" concept="home" />
        <mention id="written_ne10.29" variable="h4" concept="home" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ne10.25" variable="p" concept="person" />
        <mention id="written_ne10.26" variable="t2" concept="they" />
        <implicitrole id="written_ne10.26" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ne10.27" variable="p3" concept="person" />
        <implicitrole id="written_ne10.27" parentvariable="p4" parentconcept="promise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ne10.29" variable="p" concept="person" />
        <mention id="written_ne10.30" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ne10.29" variable="t" concept="tease-02" />
        <mention id="written_ne10.30" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
