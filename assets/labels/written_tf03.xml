<document>
  <sentences docid="written_tf03">
    <amr id="written_tf03.1" order="1" />
    <amr id="written_tf03.2" order="2" />
    <amr id="written_tf03.3" order="3" />
    <amr id="written_tf03.4" order="4" />
    <amr id="written_tf03.5" order="5" />
    <amr id="written_tf03.6" order="6" />
    <amr id="written_tf03.7" order="7" />
    <amr id="written_tf03.8" order="8" />
    <amr id="written_tf03.9" order="9" />
    <amr id="written_tf03.10" order="10" />
    <amr id="written_tf03.11" order="11" />
    <amr id="written_tf03.12" order="12" />
    <amr id="written_tf03.13" order="13" />
    <amr id="written_tf03.14" order="14" />
    <amr id="written_tf03.15" order="15" />
    <amr id="written_tf03.16" order="16" />
    <amr id="written_tf03.17" order="17" />
    <amr id="written_tf03.18" order="18" />
    <amr id="written_tf03.19" order="19" />
    <amr id="written_tf03.20" order="20" />
    <amr id="written_tf03.21" order="21" />
    <amr id="written_tf03.22" order="22" />
    <amr id="written_tf03.23" order="23" />
    <amr id="written_tf03.24" order="24" />
    <amr id="written_tf03.25" order="25" />
    <amr id="written_tf03.26" order="26" />
    <amr id="written_tf03.27" order="27" />
    <amr id="written_tf03.28" order="28" />
    <amr id="written_tf03.29" order="29" />
    <amr id="written_tf03.30" order="30" />
    <amr id="written_tf03.31" order="31" />
    <amr id="written_tf03.32" order="32" />
    <amr id="written_tf03.33" order="33" />
    <amr id="written_tf03.34" order="34" />
    <amr id="written_tf03.35" order="35" />
    <amr id="written_tf03.36" order="36" />
    <amr id="written_tf03.37" order="37" />
    <amr id="written_tf03.38" order="38" />
    <amr id="written_tf03.39" order="39" />
    <amr id="written_tf03.40" order="40" />
    <amr id="written_tf03.41" order="41" />
    <amr id="written_tf03.42" order="42" />
    <amr id="written_tf03.43" order="43" />
    <amr id="written_tf03.44" order="44" />
    <amr id="written_tf03.45" order="45" />
    <amr id="written_tf03.46" order="46" />
    <amr id="written_tf03.47" order="47" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tf03.1" variable="p" concept="person" />
        <mention id="written_tf03.2" variable="s" concept="she" />
        <mention id="written_tf03.7" variable="s" concept="she" />
        <implicitrole id="written_tf03.11" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_tf03.14" variable="p" concept="person" />
        <mention id="written_tf03.19" variable="s2" concept="she" />
        <mention id="written_tf03.22" variable="c" concept="child" />
        <mention id="written_tf03.23" variable="s" concept="she" />
        <mention id="written_tf03.27" variable="i" concept="i" />
        <mention id="written_tf03.28" variable="y" concept="you" />
        <mention id="written_tf03.36" variable="p" concept="person" />
        <mention id="written_tf03.39" variable="s" concept="she" />
        <mention id="written_tf03.46" variable="p" concept="person" />
        <mention id="written_tf03.47" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tf03.1" variable="t" concept="they" />
        <mention id="written_tf03.3" variable="s" concept="swallow" />
        <mention id="written_tf03.4" variable="t" concept="they" />
        <mention id="written_tf03.5" variable="t2" concept="they" />
        <mention id="written_tf03.16" variable="p" concept="person" />
        <mention id="written_tf03.21" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tf03.1" variable="w" concept="wire" />
        <mention id="written_tf03.20" variable="w" concept="wire" />
        <implicitrole id="written_tf03.21" parentvariable="g" parentconcept="go-02" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_tf03.1" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_tf03.2" variable="p" concept="person" />
        <mention id="written_tf03.4" variable="h" concept="he" />
        <mention id="written_tf03.7" variable="m" concept="man" />
        <mention id="written_tf03.11" variable="p4" concept="person" />
        <mention id="written_tf03.19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tf03.4" variable="g" concept="go-02" />
        <mention id="written_tf03.5" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tf03.4" variable="c" concept="continent" />
        <mention id="written_tf03.40" variable="t3" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tf03.5" variable="t" concept="tell-01" />
        <mention id="written_tf03.6" variable="t" concept="that" />
        <implicitrole id="written_tf03.7" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tf03.6" variable="k" concept="know-01" />
        <mention id="written_tf03.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tf03.8" variable="s" concept="swallow" />
        <mention id="written_tf03.9" variable="b" concept="bird" />
        <mention id="written_tf03.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tf03.9" variable="t" concept="travel-01" />
        <mention id="written_tf03.10" variable="j" concept="journey-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tf03.11" variable="p" concept="pair" />
        <mention id="written_tf03.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tf03.11" variable="s" concept="shed" />
        <mention id="written_tf03.22" variable="s" concept="shed" />
        <mention id="written_tf03.35" variable="s2" concept="shed" />
        <mention id="written_tf03.47" variable="s3" concept="shed" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tf03.11" variable="p2" concept="pot" />
        <mention id="written_tf03.34" variable="p" concept="pot" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tf03.11" variable="p3" concept="paint" />
        <mention id="written_tf03.47" variable="p" concept="paint" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tf03.13" variable="o2" concept="one" />
        <mention id="written_tf03.14" variable="h" concept="he" />
        <mention id="written_tf03.15" variable="h" concept="he" />
        <mention id="written_tf03.16" variable="h" concept="he" />
        <mention id="written_tf03.17" variable="h2" concept="he" />
        <implicitrole id="written_tf03.17" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_tf03.23" variable="b2" concept="button" />
        <mention id="written_tf03.25" variable="p" concept="person" />
        <mention id="written_tf03.27" variable="h" concept="he" />
        <mention id="written_tf03.29" variable="h2" concept="he" />
        <mention id="written_tf03.30" variable="h" concept="he" />
        <implicitrole id="written_tf03.31" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_tf03.32" variable="p" concept="person" />
        <mention id="written_tf03.33" variable="h" concept="he" />
        <mention id="written_tf03.35" variable="h" concept="he" />
        <mention id="written_tf03.37" variable="p2" concept="pupil" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tf03.13" variable="n2" concept="nest" />
        <mention id="written_tf03.15" variable="c" concept="cup" />
        <implicitrole id="written_tf03.33" parentvariable="f2" parentconcept="fall-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tf03.17" variable="p2" concept="person" />
        <mention id="written_tf03.23" variable="b3" concept="bird" />
        <mention id="written_tf03.24" variable="s2" concept="she" />
        <mention id="written_tf03.25" variable="s" concept="she" />
        <mention id="written_tf03.27" variable="s" concept="she" />
        <mention id="written_tf03.30" variable="s" concept="she" />
        <mention id="written_tf03.31" variable="p2" concept="person" />
        <mention id="written_tf03.42" variable="s" concept="she" />
        <mention id="written_tf03.43" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tf03.17" variable="w" concept="wait-01" />
        <mention id="written_tf03.18" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tf03.25" variable="a" concept="and" />
        <mention id="written_tf03.26" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tf03.25" variable="b" concept="bluebottle" />
        <mention id="written_tf03.31" variable="m2" concept="morsel" />
        <mention id="written_tf03.32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tf03.27" variable="l" concept="ladder" />
        <mention id="written_tf03.28" variable="l2" concept="ladder" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tf03.33" variable="f2" concept="fall-01" />
        <mention id="written_tf03.34" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_tf03.36" variable="c" concept="clap-01" />
        <mention id="written_tf03.36" variable="n2" concept="noise" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_tf03.37" variable="p" concept="pair" />
        <mention id="written_tf03.39" variable="t" concept="they" />
        <mention id="written_tf03.40" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_tf03.42" variable="w" concept="way" />
        <mention id="written_tf03.44" variable="r" concept="route" />
        <mention id="written_tf03.45" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_tf03.45" variable="p" concept="place" />
        <mention id="written_tf03.46" variable="p2" concept="part" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
