<document>
  <sentences docid="written_sj05">
    <amr id="written_sj05.1" order="1" />
    <amr id="written_sj05.2" order="2" />
    <amr id="written_sj05.3" order="3" />
    <amr id="written_sj05.4" order="4" />
    <amr id="written_sj05.5" order="5" />
    <amr id="written_sj05.6" order="6" />
    <amr id="written_sj05.7" order="7" />
    <amr id="written_sj05.8" order="8" />
    <amr id="written_sj05.9" order="9" />
    <amr id="written_sj05.10" order="10" />
    <amr id="written_sj05.11" order="11" />
    <amr id="written_sj05.12" order="12" />
    <amr id="written_sj05.13" order="13" />
    <amr id="written_sj05.14" order="14" />
    <amr id="written_sj05.15" order="15" />
    <amr id="written_sj05.16" order="16" />
    <amr id="written_sj05.17" order="17" />
    <amr id="written_sj05.18" order="18" />
    <amr id="written_sj05.19" order="19" />
    <amr id="written_sj05.20" order="20" />
    <amr id="written_sj05.21" order="21" />
    <amr id="written_sj05.22" order="22" />
    <amr id="written_sj05.23" order="23" />
    <amr id="written_sj05.24" order="24" />
    <amr id="written_sj05.25" order="25" />
    <amr id="written_sj05.26" order="26" />
    <amr id="written_sj05.27" order="27" />
    <amr id="written_sj05.28" order="28" />
    <amr id="written_sj05.29" order="29" />
    <amr id="written_sj05.30" order="30" />
    <amr id="written_sj05.31" order="31" />
    <amr id="written_sj05.32" order="32" />
    <amr id="written_sj05.33" order="33" />
    <amr id="written_sj05.34" order="34" />
    <amr id="written_sj05.35" order="35" />
    <amr id="written_sj05.36" order="36" />
    <amr id="written_sj05.37" order="37" />
    <amr id="written_sj05.38" order="38" />
    <amr id="written_sj05.39" order="39" />
    <amr id="written_sj05.40" order="40" />
    <amr id="written_sj05.41" order="41" />
    <amr id="written_sj05.42" order="42" />
    <amr id="written_sj05.43" order="43" />
    <amr id="written_sj05.44" order="44" />
    <amr id="written_sj05.45" order="45" />
    <amr id="written_sj05.46" order="46" />
    <amr id="written_sj05.47" order="47" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sj05.1" variable="p2" concept="person" />
        <mention id="written_sj05.2" variable="h" concept="he" />
        <mention id="written_sj05.3" variable="h" concept="he" />
        <mention id="written_sj05.4" variable="h" concept="he" />
        <mention id="written_sj05.5" variable="h" concept="he" />
        <mention id="written_sj05.11" variable="t" concept="tailor" />
        <mention id="written_sj05.12" variable="y" concept="you" />
        <mention id="written_sj05.13" variable="i2" concept="i" />
        <implicitrole id="written_sj05.16" parentvariable="l2" parentconcept="look-01" argument="ARG1" />
        <implicitrole id="written_sj05.16" parentvariable="a2" parentconcept="answer-01" argument="ARG0" />
        <mention id="written_sj05.17" variable="y" concept="you" />
        <mention id="written_sj05.21" variable="p" concept="person" />
        <mention id="written_sj05.22" variable="h" concept="he" />
        <implicitrole id="written_sj05.22" parentvariable="t2" parentconcept="trouble-01" argument="ARG1" />
        <mention id="written_sj05.23" variable="h" concept="he" />
        <mention id="written_sj05.24" variable="h2" concept="he" />
        <implicitrole id="written_sj05.24" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sj05.24" parentvariable="m" parentconcept="mention-01" argument="ARG2" />
        <mention id="written_sj05.27" variable="y" concept="you" />
        <mention id="written_sj05.28" variable="h2" concept="he" />
        <mention id="written_sj05.29" variable="h" concept="he" />
        <mention id="written_sj05.32" variable="t" concept="tailor" />
        <mention id="written_sj05.32" variable="h" concept="he" />
        <mention id="written_sj05.33" variable="h" concept="he" />
        <mention id="written_sj05.34" variable="h" concept="he" />
        <mention id="written_sj05.35" variable="h" concept="he" />
        <mention id="written_sj05.36" variable="h" concept="he" />
        <mention id="written_sj05.37" variable="i" concept="i" />
        <mention id="written_sj05.41" variable="p2" concept="person" />
        <mention id="written_sj05.42" variable="h" concept="he" />
        <implicitrole id="written_sj05.43" parentvariable="t2" parentconcept="threaten-01" argument="ARG2" />
        <mention id="written_sj05.46" variable="p2" concept="person" />
        <mention id="written_sj05.47" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sj05.1" variable="s2" concept="shadow" />
        <mention id="written_sj05.3" variable="s" concept="shadow" />
        <implicitrole id="written_sj05.4" parentvariable="c" parentconcept="call-out-15" argument="ARG2" />
        <mention id="written_sj05.12" variable="p2" concept="party" />
        <mention id="written_sj05.13" variable="i" concept="it" />
        <mention id="written_sj05.17" variable="i" concept="it" />
        <mention id="written_sj05.21" variable="i" concept="it" />
        <mention id="written_sj05.24" variable="s2" concept="something" />
        <mention id="written_sj05.25" variable="i" concept="it" />
        <mention id="written_sj05.26" variable="i" concept="it" />
        <mention id="written_sj05.30" variable="s" concept="shadow" />
        <mention id="written_sj05.31" variable="i" concept="it" />
        <mention id="written_sj05.35" variable="a2" concept="artist" />
        <implicitrole id="written_sj05.35" parentvariable="p" parentconcept="perform-01" argument="ARG0" />
        <mention id="written_sj05.37" variable="y" concept="you" />
        <mention id="written_sj05.38" variable="i" concept="i" />
        <mention id="written_sj05.39" variable="y" concept="you" />
        <mention id="written_sj05.40" variable="i" concept="i" />
        <implicitrole id="written_sj05.41" parentvariable="p" parentconcept="propose-01" argument="ARG3" />
        <mention id="written_sj05.46" variable="s" concept="shadow" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sj05.1" variable="s" concept="street" />
        <mention id="written_sj05.23" variable="s3" concept="street" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sj05.2" variable="t" concept="tram" />
        <mention id="written_sj05.3" variable="t" concept="tram" />
        <implicitrole id="written_sj05.3" parentvariable="g" parentconcept="get-05" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sj05.3" variable="p" concept="pavement" />
        <mention id="written_sj05.5" variable="s" concept="spot" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sj05.6" variable="i" concept="i" />
        <mention id="written_sj05.42" variable="i" concept="i" />
        <mention id="written_sj05.44" variable="i" concept="i" />
        <mention id="written_sj05.46" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sj05.6" variable="s2" concept="shadow" />
        <mention id="written_sj05.7" variable="t" concept="they" />
        <mention id="written_sj05.8" variable="t" concept="they" />
        <mention id="written_sj05.9" variable="t" concept="they" />
        <mention id="written_sj05.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sj05.8" variable="a2" concept="and" />
        <mention id="written_sj05.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sj05.11" variable="p" concept="police" />
        <implicitrole id="written_sj05.11" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_sj05.19" variable="w" concept="we" />
        <mention id="written_sj05.20" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sj05.11" variable="p2" concept="person" />
        <mention id="written_sj05.16" variable="p" concept="person" />
        <mention id="written_sj05.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sj05.14" variable="h" concept="height" />
        <mention id="written_sj05.15" variable="t" concept="that" />
        <implicitrole id="written_sj05.16" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sj05.15" variable="d" concept="depend-01" />
        <mention id="written_sj05.16" variable="a2" concept="answer-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sj05.19" variable="d" concept="dentist" />
        <mention id="written_sj05.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sj05.19" variable="r" concept="reflect-02" />
        <mention id="written_sj05.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sj05.21" variable="t" concept="treat-01" />
        <mention id="written_sj05.22" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sj05.24" variable="p" concept="person" />
        <mention id="written_sj05.27" variable="i2" concept="i" />
        <mention id="written_sj05.28" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sj05.24" variable="s" concept="see-01" />
        <mention id="written_sj05.28" variable="n" concept="news" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sj05.32" variable="w" concept="wish-01" />
        <mention id="written_sj05.33" variable="n" concept="notion" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sj05.33" variable="g" concept="give-up-07" />
        <implicitrole id="written_sj05.34" parentvariable="d" parentconcept="disappoint-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sj05.38" variable="p" concept="person" />
        <mention id="written_sj05.39" variable="h" concept="he" />
        <mention id="written_sj05.40" variable="h" concept="he" />
        <mention id="written_sj05.43" variable="p" concept="person" />
        <implicitrole id="written_sj05.43" parentvariable="s" parentconcept="sue-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sj05.39" variable="s" concept="stay-01" />
        <implicitrole id="written_sj05.40" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sj05.41" variable="p" concept="propose-01" />
        <mention id="written_sj05.42" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sj05.42" variable="t" concept="term" />
        <implicitrole id="written_sj05.42" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sj05.44" variable="r" concept="room" />
        <mention id="written_sj05.45" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_sj05.45" variable="s" concept="somebody" />
        <mention id="written_sj05.46" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_sj05.46" variable="p" concept="person" />
        <mention id="written_sj05.47" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_sj05.46" variable="a" concept="and" />
        <implicitrole id="written_sj05.47" parentvariable="r" parentconcept="right-06" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
