<document>
  <sentences docid="written_nj07">
    <amr id="written_nj07.1" order="1" />
    <amr id="written_nj07.2" order="2" />
    <amr id="written_nj07.3" order="3" />
    <amr id="written_nj07.4" order="4" />
    <amr id="written_nj07.5" order="5" />
    <amr id="written_nj07.6" order="6" />
    <amr id="written_nj07.7" order="7" />
    <amr id="written_nj07.8" order="8" />
    <amr id="written_nj07.9" order="9" />
    <amr id="written_nj07.10" order="10" />
    <amr id="written_nj07.11" order="11" />
    <amr id="written_nj07.12" order="12" />
    <amr id="written_nj07.13" order="13" />
    <amr id="written_nj07.14" order="14" />
    <amr id="written_nj07.15" order="15" />
    <amr id="written_nj07.16" order="16" />
    <amr id="written_nj07.17" order="17" />
    <amr id="written_nj07.18" order="18" />
    <amr id="written_nj07.19" order="19" />
    <amr id="written_nj07.20" order="20" />
    <amr id="written_nj07.21" order="21" />
    <amr id="written_nj07.22" order="22" />
    <amr id="written_nj07.23" order="23" />
    <amr id="written_nj07.24" order="24" />
    <amr id="written_nj07.25" order="25" />
    <amr id="written_nj07.26" order="26" />
    <amr id="written_nj07.27" order="27" />
    <amr id="written_nj07.28" order="28" />
    <amr id="written_nj07.29" order="29" />
    <amr id="written_nj07.30" order="30" />
    <amr id="written_nj07.31" order="31" />
    <amr id="written_nj07.32" order="32" />
    <amr id="written_nj07.33" order="33" />
    <amr id="written_nj07.34" order="34" />
    <amr id="written_nj07.35" order="35" />
    <amr id="written_nj07.36" order="36" />
    <amr id="written_nj07.37" order="37" />
    <amr id="written_nj07.38" order="38" />
    <amr id="written_nj07.39" order="39" />
    <amr id="written_nj07.40" order="40" />
    <amr id="written_nj07.41" order="41" />
    <amr id="written_nj07.42" order="42" />
    <amr id="written_nj07.43" order="43" />
    <amr id="written_nj07.44" order="44" />
    <amr id="written_nj07.45" order="45" />
    <amr id="written_nj07.46" order="46" />
    <amr id="written_nj07.47" order="47" />
    <amr id="written_nj07.48" order="48" />
    <amr id="written_nj07.49" order="49" />
    <amr id="written_nj07.50" order="50" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nj07.1" variable="y" concept="you" />
        <mention id="written_nj07.3" variable="y" concept="you" />
        <implicitrole id="written_nj07.5" parentvariable="a2" parentconcept="ask-01" argument="ARG0" />
        <implicitrole id="written_nj07.5" parentvariable="e" parentconcept="explain-01" argument="ARG0" />
        <implicitrole id="written_nj07.6" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_nj07.7" variable="y" concept="you" />
        <mention id="written_nj07.7" variable="y2" concept="you" />
        <mention id="written_nj07.8" variable="y" concept="you" />
        <mention id="written_nj07.9" variable="y" concept="you" />
        <mention id="written_nj07.10" variable="y" concept="you" />
        <mention id="written_nj07.11" variable="y" concept="you" />
        <implicitrole id="written_nj07.11" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_nj07.12" variable="y" concept="you" />
        <mention id="written_nj07.13" variable="y" concept="you" />
        <mention id="written_nj07.14" variable="y" concept="you" />
        <mention id="written_nj07.15" variable="y" concept="you" />
        <mention id="written_nj07.17" variable="y" concept="you" />
        <implicitrole id="written_nj07.18" parentvariable="m" parentconcept="move-01" argument="ARG0" />
        <mention id="written_nj07.19" variable="y" concept="you" />
        <implicitrole id="written_nj07.21" parentvariable="r" parentconcept="record-01" argument="ARG0" />
        <implicitrole id="written_nj07.21" parentvariable="p" parentconcept="play-01" argument="ARG0" />
        <implicitrole id="written_nj07.22" parentvariable="s" parentconcept="slide-01" argument="ARG0" />
        <mention id="written_nj07.24" variable="y" concept="you" />
        <mention id="written_nj07.25" variable="y" concept="you" />
        <mention id="written_nj07.26" variable="y" concept="you" />
        <implicitrole id="written_nj07.28" parentvariable="n" parentconcept="nod-01" argument="ARG0" />
        <mention id="written_nj07.29" variable="y" concept="you" />
        <mention id="written_nj07.32" variable="y" concept="you" />
        <mention id="written_nj07.33" variable="y" concept="you" />
        <implicitrole id="written_nj07.35" parentvariable="w" parentconcept="wrap-up-02" argument="ARG0" />
        <mention id="written_nj07.36" variable="y" concept="you" />
        <mention id="written_nj07.36" variable="y2" concept="you" />
        <mention id="written_nj07.38" variable="y" concept="you" />
        <mention id="written_nj07.39" variable="y" concept="you" />
        <mention id="written_nj07.39" variable="y2" concept="you" />
        <mention id="written_nj07.41" variable="y" concept="you" />
        <mention id="written_nj07.42" variable="y" concept="you" />
        <implicitrole id="written_nj07.42" parentvariable="c" parentconcept="cut-01" argument="ARG0" />
        <mention id="written_nj07.43" variable="y" concept="you" />
        <mention id="written_nj07.45" variable="y" concept="you" />
        <mention id="written_nj07.46" variable="y" concept="you" />
        <mention id="written_nj07.47" variable="y" concept="you" />
        <mention id="written_nj07.49" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nj07.1" variable="p" concept="person" />
        <mention id="written_nj07.5" variable="s" concept="she" />
        <implicitrole id="written_nj07.5" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_nj07.6" variable="s2" concept="she" />
        <mention id="written_nj07.7" variable="s" concept="she" />
        <mention id="written_nj07.8" variable="s" concept="she" />
        <mention id="written_nj07.10" variable="p2" concept="person" />
        <implicitrole id="written_nj07.14" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <mention id="written_nj07.17" variable="s2" concept="she" />
        <implicitrole id="written_nj07.17" parentvariable="i" parentconcept="interview-01" argument="ARG1" />
        <implicitrole id="written_nj07.18" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <implicitrole id="written_nj07.18" parentvariable="p" parentconcept="permit-01" argument="ARG0" />
        <mention id="written_nj07.19" variable="s" concept="she" />
        <mention id="written_nj07.20" variable="s2" concept="she" />
        <mention id="written_nj07.22" variable="s3" concept="she" />
        <mention id="written_nj07.22" variable="s5" concept="she" />
        <implicitrole id="written_nj07.22" parentvariable="c" parentconcept="close-10" argument="ARG2" />
        <mention id="written_nj07.25" variable="s" concept="she" />
        <mention id="written_nj07.26" variable="s2" concept="she" />
        <mention id="written_nj07.30" variable="s" concept="she" />
        <mention id="written_nj07.32" variable="s" concept="she" />
        <mention id="written_nj07.34" variable="s" concept="she" />
        <mention id="written_nj07.34" variable="s3" concept="she" />
        <mention id="written_nj07.40" variable="s3" concept="she" />
        <mention id="written_nj07.41" variable="s" concept="she" />
        <mention id="written_nj07.42" variable="s3" concept="she" />
        <mention id="written_nj07.43" variable="s" concept="she" />
        <mention id="written_nj07.45" variable="s" concept="she" />
        <mention id="written_nj07.47" variable="s4" concept="she" />
        <implicitrole id="written_nj07.49" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nj07.50" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nj07.1" variable="r" concept="record-01" />
        <mention id="written_nj07.2" variable="t" concept="this" />
        <mention id="written_nj07.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nj07.3" variable="p" concept="phone" />
        <mention id="written_nj07.19" variable="p2" concept="phone" />
        <mention id="written_nj07.22" variable="d" concept="device" />
        <mention id="written_nj07.45" variable="p" concept="phone" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nj07.5" variable="r" concept="record-01" />
        <mention id="written_nj07.38" variable="f" concept="file" />
        <mention id="written_nj07.38" variable="o" concept="original" />
        <mention id="written_nj07.39" variable="i" concept="it" />
        <implicitrole id="written_nj07.39" parentvariable="t" parentconcept="transcribe-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nj07.6" variable="h" concept="happen-01" />
        <mention id="written_nj07.7" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nj07.8" variable="p" concept="person" />
        <mention id="written_nj07.9" variable="s" concept="she" />
        <mention id="written_nj07.10" variable="s2" concept="she" />
        <mention id="written_nj07.11" variable="s" concept="she" />
        <mention id="written_nj07.13" variable="s" concept="she" />
        <mention id="written_nj07.33" variable="p3" concept="person" />
        <mention id="written_nj07.33" variable="w" concept="woman" />
        <implicitrole id="written_nj07.46" parentvariable="r" parentconcept="return-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nj07.8" variable="f" concept="family" />
        <mention id="written_nj07.43" variable="f" concept="family" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nj07.9" variable="t" concept="timeline" />
        <mention id="written_nj07.32" variable="t" concept="timeline" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nj07.11" variable="o" concept="offer-01" />
        <implicitrole id="written_nj07.11" parentvariable="d" parentconcept="decline-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nj07.11" variable="c2" concept="come-01" />
        <implicitrole id="written_nj07.13" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nj07.13" variable="a2" concept="album" />
        <mention id="written_nj07.29" variable="a2" concept="album" />
        <mention id="written_nj07.46" variable="a2" concept="album" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nj07.13" variable="p2" concept="picture" />
        <mention id="written_nj07.29" variable="p" concept="picture" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nj07.14" variable="t" concept="thing" />
        <mention id="written_nj07.15" variable="t" concept="they" />
        <mention id="written_nj07.25" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nj07.14" variable="c" concept="card" />
        <mention id="written_nj07.35" variable="c" concept="card" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nj07.17" variable="i" concept="interview-01" />
        <implicitrole id="written_nj07.34" parentvariable="s2" parentconcept="stop-01" argument="ARG1" />
        <implicitrole id="written_nj07.35" parentvariable="w" parentconcept="wrap-up-02" argument="ARG1" />
        <mention id="written_nj07.46" variable="i" concept="interview-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nj07.17" variable="r" concept="room" />
        <implicitrole id="written_nj07.36" parentvariable="p" parentconcept="put-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nj07.18" variable="c" concept="clock" />
        <mention id="written_nj07.36" variable="c" concept="clock" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nj07.19" variable="t" concept="towel" />
        <mention id="written_nj07.20" variable="c" concept="cloth" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nj07.26" variable="p" concept="pause-01" />
        <mention id="written_nj07.27" variable="s" concept="silent" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nj07.30" variable="h" concept="he" />
        <implicitrole id="written_nj07.30" parentvariable="p" parentconcept="point-01" argument="ARG2" />
        <mention id="written_nj07.31" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nj07.32" variable="c" concept="contradict-01" />
        <mention id="written_nj07.32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nj07.39" variable="p" concept="program" />
        <mention id="written_nj07.40" variable="s" concept="software" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nj07.39" variable="t2" concept="text" />
        <mention id="written_nj07.41" variable="t" concept="transcript" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nj07.43" variable="p" concept="promise-01" />
        <implicitrole id="written_nj07.43" parentvariable="k" parentconcept="keep-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nj07.50" variable="a2" concept="and" />
        <implicitrole id="written_nj07.50" parentvariable="h" parentconcept="have-03" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
