<document>
  <sentences docid="written_nk01">
    <amr id="written_nk01.1" order="1" />
    <amr id="written_nk01.2" order="2" />
    <amr id="written_nk01.3" order="3" />
    <amr id="written_nk01.4" order="4" />
    <amr id="written_nk01.5" order="5" />
    <amr id="written_nk01.6" order="6" />
    <amr id="written_nk01.7" order="7" />
    <amr id="written_nk01.8" order="8" />
    <amr id="written_nk01.9" order="9" />
    <amr id="written_nk01.10" order="10" />
    <amr id="written_nk01.11" order="11" />
    <amr id="written_nk01.12" order="12" />
    <amr id="written_nk01.13" order="13" />
    <amr id="written_nk01.14" order="14" />
    <amr id="written_nk01.15" order="15" />
    <amr id="written_nk01.16" order="16" />
    <amr id="written_nk01.17" order="17" />
    <amr id="written_nk01.18" order="18" />
    <amr id="written_nk01.19" order="19" />
    <amr id="written_nk01.20" order="20" />
    <amr id="written_nk01.21" order="21" />
    <amr id="written_nk01.22" order="22" />
    <amr id="written_nk01.23" order="23" />
    <amr id="written_nk01.24" order="24" />
    <amr id="written_nk01.25" order="25" />
    <amr id="written_nk01.26" order="26" />
    <amr id="written_nk01.27" order="27" />
    <amr id="written_nk01.28" order="28" />
    <amr id="written_nk01.29" order="29" />
    <amr id="written_nk01.30" order="30" />
    <amr id="written_nk01.31" order="31" />
    <amr id="written_nk01.32" order="32" />
    <amr id="written_nk01.33" order="33" />
    <amr id="written_nk01.34" order="34" />
    <amr id="written_nk01.35" order="35" />
    <amr id="written_nk01.36" order="36" />
    <amr id="written_nk01.37" order="37" />
    <amr id="written_nk01.38" order="38" />
    <amr id="written_nk01.39" order="39" />
    <amr id="written_nk01.40" order="40" />
    <amr id="written_nk01.41" order="41" />
    <amr id="written_nk01.42" order="42" />
    <amr id="written_nk01.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nk01.2" variable="y" concept="you" />
        <mention id="written_nk01.2" variable="y3" concept="you" />
        <mention id="written_nk01.3" variable="y" concept="you" />
        <mention id="written_nk01.4" variable="y" concept="you" />
        <mention id="written_nk01.5" variable="y" concept="you" />
        <implicitrole id="written_nk01.6" parentvariable="a" parentconcept="ask-01" argument="ARG0" />
        <mention id="written_nk01.8" variable="y" concept="you" />
        <mention id="written_nk01.9" variable="y" concept="you" />
        <mention id="written_nk01.10" variable="y" concept="you" />
        <mention id="written_nk01.12" variable="y" concept="you" />
        <mention id="written_nk01.13" variable="y" concept="you" />
        <implicitrole id="written_nk01.14" parentvariable="s3" parentconcept="set-01" argument="ARG0" />
        <mention id="written_nk01.15" variable="y" concept="you" />
        <mention id="written_nk01.16" variable="y" concept="you" />
        <mention id="written_nk01.17" variable="y" concept="you" />
        <mention id="written_nk01.18" variable="y" concept="you" />
        <mention id="written_nk01.19" variable="y" concept="you" />
        <implicitrole id="written_nk01.20" parentvariable="s" parentconcept="sweep-01" argument="ARG0" />
        <implicitrole id="written_nk01.20" parentvariable="c" parentconcept="climb-01" argument="ARG0" />
        <implicitrole id="written_nk01.20" parentvariable="p2" parentconcept="put-01" argument="ARG0" />
        <mention id="written_nk01.21" variable="y" concept="you" />
        <mention id="written_nk01.22" variable="y" concept="you" />
        <implicitrole id="written_nk01.22" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_nk01.24" variable="y" concept="you" />
        <mention id="written_nk01.25" variable="y" concept="you" />
        <mention id="written_nk01.26" variable="y" concept="you" />
        <implicitrole id="written_nk01.26" parentvariable="a2" parentconcept="answer-01" argument="ARG0" />
        <mention id="written_nk01.27" variable="y" concept="you" />
        <implicitrole id="written_nk01.27" parentvariable="d" parentconcept="drive-01" argument="ARG0" />
        <mention id="written_nk01.28" variable="y" concept="you" />
        <implicitrole id="written_nk01.29" parentvariable="s" parentconcept="set-up-03" argument="ARG0" />
        <implicitrole id="written_nk01.29" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <implicitrole id="written_nk01.31" parentvariable="u" parentconcept="untie-01" argument="ARG0" />
        <implicitrole id="written_nk01.31" parentvariable="t" parentconcept="tip-01" argument="ARG0" />
        <implicitrole id="written_nk01.31" parentvariable="r" parentconcept="replace-01" argument="ARG0" />
        <mention id="written_nk01.32" variable="y" concept="you" />
        <mention id="written_nk01.33" variable="y" concept="you" />
        <mention id="written_nk01.33" variable="y2" concept="you" />
        <implicitrole id="written_nk01.33" parentvariable="i" parentconcept="inspect-01" argument="ARG0" />
        <mention id="written_nk01.34" variable="y" concept="you" />
        <mention id="written_nk01.35" variable="y" concept="you" />
        <mention id="written_nk01.35" variable="y2" concept="you" />
        <mention id="written_nk01.38" variable="y" concept="you" />
        <mention id="written_nk01.39" variable="y" concept="you" />
        <mention id="written_nk01.42" variable="y" concept="you" />
        <mention id="written_nk01.43" variable="y" concept="you" />
        <implicitrole id="written_nk01.43" parentvariable="s2" parentconcept="sting-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nk01.2" variable="s2" concept="swarm" />
        <mention id="written_nk01.3" variable="i" concept="it" />
        <mention id="written_nk01.3" variable="i2" concept="it" />
        <mention id="written_nk01.6" variable="c" concept="clump" />
        <mention id="written_nk01.7" variable="i" concept="it" />
        <mention id="written_nk01.11" variable="b" concept="bee" />
        <mention id="written_nk01.14" variable="c" concept="cluster" />
        <mention id="written_nk01.18" variable="b" concept="bee" />
        <mention id="written_nk01.19" variable="t" concept="they" />
        <mention id="written_nk01.28" variable="t" concept="they" />
        <mention id="written_nk01.30" variable="n" concept="newcomer" />
        <mention id="written_nk01.32" variable="t" concept="they" />
        <mention id="written_nk01.33" variable="t" concept="they" />
        <mention id="written_nk01.41" variable="b2" concept="bee" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nk01.2" variable="s" concept="stranger" />
        <mention id="written_nk01.5" variable="c" concept="caller" />
        <mention id="written_nk01.6" variable="s" concept="she" />
        <mention id="written_nk01.7" variable="s" concept="she" />
        <mention id="written_nk01.12" variable="h" concept="homeowner" />
        <mention id="written_nk01.13" variable="s" concept="she" />
        <mention id="written_nk01.26" variable="l" concept="lady" />
        <implicitrole id="written_nk01.26" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_nk01.38" variable="w" concept="woman" />
        <mention id="written_nk01.39" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nk01.2" variable="p" concept="phone-01" />
        <mention id="written_nk01.4" variable="c" concept="call-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nk01.2" variable="y2" concept="yard" />
        <mention id="written_nk01.3" variable="t" concept="there" />
        <implicitrole id="written_nk01.12" parentvariable="a3" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nk01.5" variable="p" concept="picture" />
        <mention id="written_nk01.6" variable="p" concept="photo" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nk01.7" variable="s2" concept="spray-01" />
        <mention id="written_nk01.7" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nk01.7" variable="p2" concept="person" />
        <mention id="written_nk01.39" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nk01.8" variable="p" concept="person" />
        <mention id="written_nk01.9" variable="h" concept="he" />
        <mention id="written_nk01.15" variable="p2" concept="person" />
        <mention id="written_nk01.16" variable="m" concept="man" />
        <mention id="written_nk01.17" variable="h" concept="he" />
        <mention id="written_nk01.35" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nk01.8" variable="c" concept="club" />
        <mention id="written_nk01.39" variable="c" concept="club" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nk01.9" variable="l2" concept="ladder" />
        <mention id="written_nk01.16" variable="l" concept="ladder" />
        <implicitrole id="written_nk01.20" parentvariable="c" parentconcept="climb-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nk01.10" variable="b" concept="box" />
        <mention id="written_nk01.14" variable="b2" concept="box" />
        <mention id="written_nk01.17" variable="b" concept="box" />
        <mention id="written_nk01.18" variable="i" concept="it" />
        <mention id="written_nk01.20" variable="c2" concept="carton" />
        <implicitrole id="written_nk01.25" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nk01.10" variable="b2" concept="bedsheet" />
        <mention id="written_nk01.14" variable="s2" concept="sheet" />
        <mention id="written_nk01.20" variable="c3" concept="cloth" />
        <mention id="written_nk01.27" variable="s" concept="sheet" />
        <mention id="written_nk01.31" variable="s" concept="sheet" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nk01.10" variable="l2" concept="lopper" />
        <mention id="written_nk01.16" variable="l2" concept="lop-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nk01.10" variable="b3" concept="brush" />
        <mention id="written_nk01.20" variable="b" concept="brush" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nk01.10" variable="v" concept="veil" />
        <mention id="written_nk01.15" variable="v" concept="veil" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nk01.13" variable="c" concept="cut-01" />
        <implicitrole id="written_nk01.13" parentvariable="p" parentconcept="permit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nk01.18" variable="b2" concept="branch" />
        <mention id="written_nk01.24" variable="b" concept="branch" />
        <mention id="written_nk01.24" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nk01.18" variable="s" concept="shake-01" />
        <mention id="written_nk01.24" variable="s4" concept="shake-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nk01.19" variable="w" concept="weight" />
        <implicitrole id="written_nk01.19" parentvariable="b" parentconcept="brace-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nk01.20" variable="f" concept="flap" />
        <mention id="written_nk01.27" variable="f" concept="flap" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nk01.21" variable="q" concept="queen" />
        <mention id="written_nk01.22" variable="s2" concept="she" />
        <mention id="written_nk01.23" variable="s" concept="she" />
        <mention id="written_nk01.24" variable="s2" concept="she" />
        <mention id="written_nk01.34" variable="q" concept="queen" />
        <implicitrole id="written_nk01.35" parentvariable="r" parentconcept="replace-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nk01.22" variable="p" concept="person" />
        <mention id="written_nk01.23" variable="t" concept="they" />
        <mention id="written_nk01.24" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nk01.29" variable="h2" concept="hive" />
        <mention id="written_nk01.30" variable="p" concept="place" />
        <implicitrole id="written_nk01.33" parentvariable="i" parentconcept="inspect-01" argument="ARG1" />
        <mention id="written_nk01.37" variable="h" concept="hive" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nk01.29" variable="c2" concept="comb" />
        <mention id="written_nk01.30" variable="w" concept="wax" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
