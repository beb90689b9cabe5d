<document>
  <sentences docid="written_np06">
    <amr id="written_np06.1" order="1" />
    <amr id="written_np06.2" order="2" />
    <amr id="written_np06.3" order="3" />
    <amr id="written_np06.4" order="4" />
    <amr id="written_np06.5" order="5" />
    <amr id="written_np06.6" order="6" />
    <amr id="written_np06.7" order="7" />
    <amr id="written_np06.8" order="8" />
    <amr id="written_np06.9" order="9" />
    <amr id="written_np06.10" order="10" />
    <amr id="written_np06.11" order="11" />
    <amr id="written_np06.12" order="12" />
    <amr id="written_np06.13" order="13" />
    <amr id="written_np06.14" order="14" />
    <amr id="written_np06.15" order="15" />
    <amr id="written_np06.16" order="16" />
    <amr id="written_np06.17" order="17" />
    <amr id="written_np06.18" order="18" />
    <amr id="written_np06.19" order="19" />
    <amr id="written_np06.20" order="20" />
    <amr id="written_np06.21" order="21" />
    <amr id="written_np06.22" order="22" />
    <amr id="written_np06.23" order="23" />
    <amr id="written_np06.24" order="24" />
    <amr id="written_np06.25" order="25" />
    <amr id="written_np06.26" order="26" />
    <amr id="written_np06.27" order="27" />
    <amr id="written_np06.28" order="28" />
    <amr id="written_np06.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_np06.1" variable="o2" concept="organization" />
        <mention id="written_np06.2" variable="i2" concept="it" />
        <mention id="written_np06.2" variable="i3" concept="it" />
        <mention id="written_np06.3" variable="i" concept="it" />
        <mention id="written_np06.25" variable="i" concept="institute" />
        <mention id="written_np06.26" variable="i" concept="it" />
        <implicitrole id="written_np06.27" parentvariable="l2" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_np06.1" variable="f" concept="factory" />
        <mention id="written_np06.28" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_np06.2" variable="e" concept="experiment" />
        <implicitrole id="written_np06.11" parentvariable="p3" parentconcept="participate-01" argument="ARG1" />
        <implicitrole id="written_np06.14" parentvariable="e2" parentconcept="exclude-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_np06.3" variable="p" concept="person" />
        <mention id="written_np06.5" variable="p2" concept="professor" />
        <mention id="written_np06.9" variable="p" concept="person" />
        <mention id="written_np06.14" variable="p" concept="person" />
        <mention id="written_np06.17" variable="p2" concept="person" />
        <mention id="written_np06.19" variable="h" concept="he" />
        <mention id="written_np06.20" variable="h" concept="he" />
        <mention id="written_np06.21" variable="h" concept="he" />
        <mention id="written_np06.23" variable="h" concept="he" />
        <mention id="written_np06.23" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_np06.3" variable="r2" concept="remember-01" />
        <mention id="written_np06.4" variable="f" concept="find-01" />
        <mention id="written_np06.5" variable="i" concept="it" />
        <mention id="written_np06.7" variable="e2" concept="effect-03" />
        <mention id="written_np06.20" variable="e" concept="effect-03" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_np06.3" variable="t" concept="tone" />
        <mention id="written_np06.12" variable="t2" concept="tone" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_np06.4" variable="h" concept="headband" />
        <mention id="written_np06.29" variable="h" concept="headband" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_np06.5" variable="t" concept="true-01" />
        <mention id="written_np06.5" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_np06.5" variable="p3" concept="person" />
        <mention id="written_np06.6" variable="p" concept="person" />
        <mention id="written_np06.7" variable="s" concept="she" />
        <mention id="written_np06.8" variable="s" concept="she" />
        <mention id="written_np06.9" variable="s3" concept="she" />
        <mention id="written_np06.10" variable="s3" concept="she" />
        <mention id="written_np06.13" variable="s2" concept="she" />
        <mention id="written_np06.14" variable="s" concept="she" />
        <implicitrole id="written_np06.14" parentvariable="s2" parentconcept="supervise-01" argument="ARG1" />
        <implicitrole id="written_np06.14" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_np06.15" variable="s2" concept="she" />
        <mention id="written_np06.16" variable="s" concept="she" />
        <mention id="written_np06.22" variable="p" concept="person" />
        <mention id="written_np06.23" variable="s" concept="she" />
        <mention id="written_np06.23" variable="s4" concept="she" />
        <mention id="written_np06.24" variable="s" concept="she" />
        <mention id="written_np06.27" variable="p" concept="person" />
        <mention id="written_np06.28" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_np06.6" variable="s" concept="set-out-06" />
        <mention id="written_np06.6" variable="p2" concept="point" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_np06.6" variable="i" concept="i" />
        <mention id="written_np06.19" variable="i" concept="i" />
        <mention id="written_np06.23" variable="i" concept="i" />
        <mention id="written_np06.24" variable="i2" concept="i" />
        <mention id="written_np06.29" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_np06.8" variable="a2" concept="assume-02" />
        <mention id="written_np06.9" variable="b" concept="believe-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_np06.10" variable="t" concept="technician" />
        <implicitrole id="written_np06.10" parentvariable="r" parentconcept="retire-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_np06.10" variable="b2" concept="box" />
        <mention id="written_np06.13" variable="b" concept="box" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_np06.10" variable="s" concept="sheet" />
        <mention id="written_np06.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_np06.11" variable="a" concept="article" />
        <mention id="written_np06.18" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_np06.12" variable="a" concept="age-01" />
        <mention id="written_np06.14" variable="p2" concept="person" />
        <mention id="written_np06.21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_np06.14" variable="e" concept="explain-01" />
        <mention id="written_np06.15" variable="e" concept="explain-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_np06.14" variable="e2" concept="exclude-01" />
        <mention id="written_np06.15" variable="e2" concept="exclude-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_np06.14" variable="s3" concept="sleep-01" />
        <mention id="written_np06.14" variable="r" concept="reason" />
      </identchain>
      <identchain relationid="rel-20">
        <implicitrole id="written_np06.16" parentvariable="i" parentconcept="investigate-01" argument="ARG0" />
        <mention id="written_np06.17" variable="p" concept="panel" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_np06.17" variable="c" concept="conclude-01" />
        <mention id="written_np06.20" variable="v" concept="verdict" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_np06.19" variable="s" concept="see-01" />
        <mention id="written_np06.19" variable="o" concept="occasion" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_np06.23" variable="a2" concept="ask-01" />
        <mention id="written_np06.23" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_np06.23" variable="w" concept="write-01" />
        <mention id="written_np06.24" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_np06.23" variable="r2" concept="reference-04" />
        <implicitrole id="written_np06.24" parentvariable="s3" parentconcept="show-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_np06.25" variable="r" concept="reinvent-01" />
        <mention id="written_np06.26" variable="i2" concept="idea" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_np06.26" variable="p" concept="person" />
        <mention id="written_np06.27" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_np06.26" variable="t" concept="tale" />
        <implicitrole id="written_np06.26" parentvariable="s3" parentconcept="show-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="written_np06.27" variable="l" concept="like-02" />
        <mention id="written_np06.27" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="written_np06.27" variable="p3" concept="person" />
        <mention id="written_np06.28" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
