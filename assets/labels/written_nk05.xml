<document>
  <sentences docid="written_nk05">
    <amr id="written_nk05.1" order="1" />
    <amr id="written_nk05.2" order="2" />
    <amr id="written_nk05.3" order="3" />
    <amr id="written_nk05.4" order="4" />
    <amr id="written_nk05.5" order="5" />
    <amr id="written_nk05.6" order="6" />
    <amr id="written_nk05.7" order="7" />
    <amr id="written_nk05.8" order="8" />
    <amr id="written_nk05.9" order="9" />
    <amr id="written_nk05.10" order="10" />
    <amr id="written_nk05.11" order="11" />
    <amr id="written_nk05.12" order="12" />
    <amr id="written_nk05.13" order="13" />
    <amr id="written_nk05.14" order="14" />
    <amr id="written_nk05.15" order="15" />
    <amr id="written_nk05.16" order="16" />
    <amr id="written_nk05.17" order="17" />
    <amr id="written_nk05.18" order="18" />
    <amr id="written_nk05.19" order="19" />
    <amr id="written_nk05.20" order="20" />
    <amr id="written_nk05.21" order="21" />
    <amr id="written_nk05.22" order="22" />
    <amr id="written_nk05.23" order="23" />
    <amr id="written_nk05.24" order="24" />
    <amr id="written_nk05.25" order="25" />
    <amr id="written_nk05.26" order="26" />
    <amr id="written_nk05.27" order="27" />
    <amr id="written_nk05.28" order="28" />
    <amr id="written_nk05.29" order="29" />
    <amr id="written_nk05.30" order="30" />
    <amr id="written_nk05.31" order="31" />
    <amr id="written_nk05.32" order="32" />
    <amr id="written_nk05.33" order="33" />
    <amr id="written_nk05.34" order="34" />
    <amr id="written_nk05.35" order="35" />
    <amr id="written_nk05.36" order="36" />
    <amr id="written_nk05.37" order="37" />
    <amr id="written_nk05.38" order="38" />
    <amr id="written_nk05.39" order="39" />
    <amr id="written_nk05.40" order="40" />
    <amr id="written_nk05.41" order="41" />
    <amr id="written_nk05.42" order="42" />
    <amr id="written_nk05.43" order="43" />
    <amr id="written_nk05.44" order="44" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_nk05.1" parentvariable="r" parentconcept="run-01" argument="ARG0" />
        <mention id="written_nk05.2" variable="y" concept="you" />
        <mention id="written_nk05.3" variable="y" concept="you" />
        <mention id="written_nk05.5" variable="y" concept="you" />
        <mention id="written_nk05.6" variable="y" concept="you" />
        <mention id="written_nk05.8" variable="y" concept="you" />
        <mention id="written_nk05.9" variable="y" concept="you" />
        <mention id="written_nk05.10" variable="y" concept="you" />
        <mention id="written_nk05.12" variable="y" concept="you" />
        <mention id="written_nk05.13" variable="y" concept="you" />
        <mention id="written_nk05.15" variable="y" concept="you" />
        <implicitrole id="written_nk05.19" parentvariable="g2" parentconcept="greet-01" argument="ARG0" />
        <implicitrole id="written_nk05.20" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <mention id="written_nk05.21" variable="y" concept="you" />
        <implicitrole id="written_nk05.22" parentvariable="t" parentconcept="thank-01" argument="ARG0" />
        <implicitrole id="written_nk05.22" parentvariable="j" parentconcept="jot-01" argument="ARG0" />
        <mention id="written_nk05.24" variable="y" concept="you" />
        <mention id="written_nk05.25" variable="y" concept="you" />
        <mention id="written_nk05.27" variable="y" concept="you" />
        <mention id="written_nk05.29" variable="y" concept="you" />
        <mention id="written_nk05.30" variable="y" concept="you" />
        <mention id="written_nk05.31" variable="y" concept="you" />
        <mention id="written_nk05.32" variable="y" concept="you" />
        <implicitrole id="written_nk05.33" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
        <mention id="written_nk05.34" variable="y" concept="you" />
        <mention id="written_nk05.35" variable="y" concept="you" />
        <mention id="written_nk05.35" variable="y2" concept="you" />
        <mention id="written_nk05.36" variable="y" concept="you" />
        <implicitrole id="written_nk05.37" parentvariable="e3" parentconcept="email-01" argument="ARG0" />
        <mention id="written_nk05.39" variable="y" concept="you" />
        <mention id="written_nk05.40" variable="y" concept="you" />
        <mention id="written_nk05.40" variable="y2" concept="you" />
        <implicitrole id="written_nk05.42" parentvariable="p" parentconcept="promise-01" argument="ARG0" />
        <implicitrole id="written_nk05.42" parentvariable="h" parentconcept="hold-04" argument="ARG0" />
        <mention id="written_nk05.44" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nk05.5" variable="p" concept="play" />
        <implicitrole id="written_nk05.7" parentvariable="p" parentconcept="perform-01" argument="ARG1" />
        <implicitrole id="written_nk05.40" parentvariable="c2" parentconcept="close-01" argument="ARG1" />
        <implicitrole id="written_nk05.40" parentvariable="d" parentconcept="drop-out-04" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nk05.5" variable="d" concept="describe-01" />
        <mention id="written_nk05.6" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nk05.6" variable="p" concept="person" />
        <mention id="written_nk05.6" variable="s2" concept="she" />
        <mention id="written_nk05.15" variable="p" concept="person" />
        <mention id="written_nk05.39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nk05.6" variable="n" concept="notice" />
        <mention id="written_nk05.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nk05.8" variable="s" concept="scene" />
        <mention id="written_nk05.16" variable="e2" concept="excerpt" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nk05.9" variable="p" concept="person" />
        <mention id="written_nk05.10" variable="s" concept="she" />
        <mention id="written_nk05.11" variable="s" concept="she" />
        <mention id="written_nk05.16" variable="p" concept="person" />
        <mention id="written_nk05.17" variable="s" concept="she" />
        <mention id="written_nk05.28" variable="p2" concept="person" />
        <mention id="written_nk05.32" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nk05.10" variable="l" concept="lobby" />
        <mention id="written_nk05.32" variable="l" concept="lobby" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nk05.10" variable="h" concept="hall" />
        <mention id="written_nk05.15" variable="r" concept="room" />
        <implicitrole id="written_nk05.17" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <mention id="written_nk05.44" variable="h" concept="hall" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nk05.11" variable="f" concept="form" />
        <mention id="written_nk05.16" variable="f" concept="form" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nk05.12" variable="p" concept="person" />
        <mention id="written_nk05.13" variable="h" concept="he" />
        <mention id="written_nk05.20" variable="p" concept="person" />
        <mention id="written_nk05.29" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nk05.15" variable="t" concept="table" />
        <mention id="written_nk05.27" variable="t" concept="table" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nk05.16" variable="p2" concept="person" />
        <mention id="written_nk05.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nk05.16" variable="p3" concept="picture-01" />
        <mention id="written_nk05.27" variable="p" concept="photo" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nk05.18" variable="w" concept="woman" />
        <mention id="written_nk05.19" variable="s" concept="she" />
        <mention id="written_nk05.20" variable="s" concept="she" />
        <mention id="written_nk05.21" variable="s" concept="she" />
        <implicitrole id="written_nk05.21" parentvariable="r" parentconcept="read-01" argument="ARG0" />
        <mention id="written_nk05.22" variable="s" concept="she" />
        <mention id="written_nk05.24" variable="p" concept="person" />
        <mention id="written_nk05.30" variable="n" concept="newcomer" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nk05.19" variable="s2" concept="scene" />
        <mention id="written_nk05.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nk05.19" variable="g" concept="get-through-13" />
        <mention id="written_nk05.21" variable="r" concept="read-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nk05.23" variable="l" concept="lady" />
        <implicitrole id="written_nk05.23" parentvariable="a" parentconcept="assume-02" argument="ARG0" />
        <mention id="written_nk05.24" variable="s2" concept="she" />
        <mention id="written_nk05.25" variable="s" concept="she" />
        <mention id="written_nk05.30" variable="v" concept="veteran" />
        <mention id="written_nk05.35" variable="a" concept="actress" />
        <mention id="written_nk05.36" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nk05.24" variable="g" concept="give-01" />
        <mention id="written_nk05.25" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nk05.27" variable="p2" concept="person" />
        <mention id="written_nk05.28" variable="t" concept="they" />
        <mention id="written_nk05.29" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nk05.28" variable="p" concept="phone-01" />
        <mention id="written_nk05.28" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nk05.30" variable="a" concept="and" />
        <mention id="written_nk05.30" variable="t" concept="they" />
        <mention id="written_nk05.31" variable="t" concept="they" />
        <mention id="written_nk05.32" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nk05.30" variable="m" concept="man" />
        <mention id="written_nk05.31" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nk05.32" variable="d" concept="decide-01" />
        <mention id="written_nk05.36" variable="d" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nk05.34" variable="c2" concept="choose-01" />
        <mention id="written_nk05.34" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nk05.39" variable="v" concept="vote-01" />
        <implicitrole id="written_nk05.39" parentvariable="g2" parentconcept="give-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nk05.42" variable="p" concept="promise-01" />
        <mention id="written_nk05.43" variable="s" concept="secret" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
