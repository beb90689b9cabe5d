<document>
  <sentences docid="written_sj03">
    <amr id="written_sj03.1" order="1" />
    <amr id="written_sj03.2" order="2" />
    <amr id="written_sj03.3" order="3" />
    <amr id="written_sj03.4" order="4" />
    <amr id="written_sj03.5" order="5" />
    <amr id="written_sj03.6" order="6" />
    <amr id="written_sj03.7" order="7" />
    <amr id="written_sj03.8" order="8" />
    <amr id="written_sj03.9" order="9" />
    <amr id="written_sj03.10" order="10" />
    <amr id="written_sj03.11" order="11" />
    <amr id="written_sj03.12" order="12" />
    <amr id="written_sj03.13" order="13" />
    <amr id="written_sj03.14" order="14" />
    <amr id="written_sj03.15" order="15" />
    <amr id="written_sj03.16" order="16" />
    <amr id="written_sj03.17" order="17" />
    <amr id="written_sj03.18" order="18" />
    <amr id="written_sj03.19" order="19" />
    <amr id="written_sj03.20" order="20" />
    <amr id="written_sj03.21" order="21" />
    <amr id="written_sj03.22" order="22" />
    <amr id="written_sj03.23" order="23" />
    <amr id="written_sj03.24" order="24" />
    <amr id="written_sj03.25" order="25" />
    <amr id="written_sj03.26" order="26" />
    <amr id="written_sj03.27" order="27" />
    <amr id="written_sj03.28" order="28" />
    <amr id="written_sj03.29" order="29" />
    <amr id="written_sj03.30" order="30" />
    <amr id="written_sj03.31" order="31" />
    <amr id="written_sj03.32" order="32" />
    <amr id="written_sj03.33" order="33" />
    <amr id="written_sj03.34" order="34" />
    <amr id="written_sj03.35" order="35" />
    <amr id="written_sj03.36" order="36" />
    <amr id="written_sj03.37" order="37" />
    <amr id="written_sj03.38" order="38" />
    <amr id="written_sj03.39" order="39" />
    <amr id="written_sj03.40" order="40" />
    <amr id="written_sj03.41" order="41" />
    <amr id="written_sj03.42" order="42" />
    <amr id="written_sj03.43" order="43" />
    <amr id="written_sj03.44" order="44" />
    <amr id="written_sj03.45" order="45" />
    <amr id="written_sj03.46" order="46" />
    <amr id="written_sj03.47" order="47" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sj03.1" variable="p" concept="person" />
        <mention id="written_sj03.3" variable="s" concept="she" />
        <mention id="written_sj03.4" variable="s" concept="she" />
        <mention id="written_sj03.6" variable="i2" concept="i" />
        <mention id="written_sj03.7" variable="y" concept="you" />
        <mention id="written_sj03.17" variable="y" concept="you" />
        <mention id="written_sj03.19" variable="y" concept="you" />
        <mention id="written_sj03.20" variable="s" concept="she" />
        <mention id="written_sj03.22" variable="s" concept="she" />
        <implicitrole id="written_sj03.22" parentvariable="w2" parentconcept="write-01" argument="ARG2" />
        <mention id="written_sj03.23" variable="s2" concept="she" />
        <mention id="written_sj03.24" variable="y" concept="you" />
        <implicitrole id="written_sj03.27" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_sj03.31" variable="p" concept="person" />
        <mention id="written_sj03.31" variable="p2" concept="person" />
        <mention id="written_sj03.31" variable="s3" concept="she" />
        <mention id="written_sj03.32" variable="s" concept="she" />
        <mention id="written_sj03.33" variable="s" concept="she" />
        <mention id="written_sj03.36" variable="p" concept="person" />
        <implicitrole id="written_sj03.37" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sj03.38" variable="y" concept="you" />
        <mention id="written_sj03.39" variable="s2" concept="she" />
        <mention id="written_sj03.40" variable="p" concept="person" />
        <mention id="written_sj03.41" variable="s" concept="she" />
        <implicitrole id="written_sj03.41" parentvariable="r" parentconcept="request-01" argument="ARG2" />
        <mention id="written_sj03.47" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sj03.1" variable="i" concept="i" />
        <mention id="written_sj03.4" variable="i" concept="i" />
        <mention id="written_sj03.5" variable="y" concept="you" />
        <mention id="written_sj03.9" variable="i" concept="i" />
        <mention id="written_sj03.15" variable="i" concept="i" />
        <mention id="written_sj03.16" variable="i" concept="i" />
        <mention id="written_sj03.20" variable="i" concept="i" />
        <implicitrole id="written_sj03.20" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_sj03.21" variable="i" concept="i" />
        <mention id="written_sj03.24" variable="i" concept="i" />
        <mention id="written_sj03.26" variable="y" concept="you" />
        <mention id="written_sj03.27" variable="i" concept="i" />
        <implicitrole id="written_sj03.27" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <mention id="written_sj03.28" variable="i" concept="i" />
        <mention id="written_sj03.31" variable="i" concept="i" />
        <mention id="written_sj03.46" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sj03.1" variable="c" concept="cloud" />
        <mention id="written_sj03.2" variable="i" concept="it" />
        <mention id="written_sj03.3" variable="i" concept="it" />
        <mention id="written_sj03.5" variable="i" concept="it" />
        <mention id="written_sj03.6" variable="i" concept="it" />
        <mention id="written_sj03.15" variable="p" concept="person" />
        <mention id="written_sj03.16" variable="i2" concept="it" />
        <mention id="written_sj03.17" variable="i" concept="it" />
        <mention id="written_sj03.18" variable="i" concept="it" />
        <mention id="written_sj03.23" variable="c" concept="creature" />
        <mention id="written_sj03.25" variable="i" concept="it" />
        <mention id="written_sj03.26" variable="i" concept="it" />
        <mention id="written_sj03.36" variable="c" concept="cloud" />
        <mention id="written_sj03.38" variable="i" concept="it" />
        <mention id="written_sj03.39" variable="h" concept="he" />
        <mention id="written_sj03.42" variable="t2" concept="thing" />
        <implicitrole id="written_sj03.43" parentvariable="r" parentconcept="rain-01" argument="ARG0" />
        <implicitrole id="written_sj03.43" parentvariable="s" parentconcept="save-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sj03.1" variable="k" concept="kitchen" />
        <implicitrole id="written_sj03.5" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="written_sj03.15" parentvariable="i2" parentconcept="intrude-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sj03.3" variable="b" concept="broom" />
        <mention id="written_sj03.3" variable="b2" concept="broom" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sj03.8" variable="s" concept="skylight" />
        <mention id="written_sj03.47" variable="s2" concept="skylight" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sj03.8" variable="d" concept="distance-quantity" />
        <mention id="written_sj03.9" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sj03.10" variable="c3" concept="cloud" />
        <mention id="written_sj03.11" variable="t" concept="they" />
        <mention id="written_sj03.12" variable="t" concept="they" />
        <mention id="written_sj03.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sj03.10" variable="s" concept="suppose-01" />
        <mention id="written_sj03.10" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sj03.19" variable="o" concept="obligate-01" />
        <implicitrole id="written_sj03.20" parentvariable="p" parentconcept="promise-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sj03.20" variable="p" concept="promise-01" />
        <mention id="written_sj03.21" variable="p" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sj03.26" variable="p" concept="possible-01" />
        <mention id="written_sj03.27" variable="t" concept="thing" />
        <implicitrole id="written_sj03.27" parentvariable="s" parentconcept="sure-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sj03.28" variable="c" concept="cousin" />
        <mention id="written_sj03.29" variable="h" concept="he" />
        <mention id="written_sj03.30" variable="h" concept="he" />
        <implicitrole id="written_sj03.30" parentvariable="d" parentconcept="depart-01" argument="ARG1" />
        <mention id="written_sj03.31" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sj03.28" variable="f" concept="fog" />
        <mention id="written_sj03.29" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sj03.29" variable="s2" concept="shed" />
        <mention id="written_sj03.29" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sj03.33" variable="p2" concept="piano" />
        <mention id="written_sj03.47" variable="p2" concept="piano" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sj03.34" variable="d" concept="drought" />
        <implicitrole id="written_sj03.43" parentvariable="s" parentconcept="save-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sj03.34" variable="p" concept="person" />
        <mention id="written_sj03.35" variable="t" concept="they" />
        <mention id="written_sj03.36" variable="w" concept="we" />
        <mention id="written_sj03.37" variable="w" concept="we" />
        <mention id="written_sj03.38" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sj03.35" variable="m" concept="man" />
        <implicitrole id="written_sj03.36" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sj03.40" variable="i" concept="i" />
        <implicitrole id="written_sj03.41" parentvariable="r" parentconcept="request-01" argument="ARG0" />
        <mention id="written_sj03.45" variable="p" concept="person" />
        <mention id="written_sj03.46" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sj03.37" variable="b" concept="barley" />
        <mention id="written_sj03.43" variable="b" concept="barley" />
        <mention id="written_sj03.43" variable="c" concept="crop" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sj03.38" variable="l" concept="lend-01" />
        <mention id="written_sj03.41" variable="t2" concept="thing" />
        <implicitrole id="written_sj03.41" parentvariable="c" parentconcept="consent-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sj03.40" variable="s2" concept="string" />
        <mention id="written_sj03.45" variable="s2" concept="string" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sj03.45" variable="b" concept="broke-23" />
        <implicitrole id="written_sj03.46" parentvariable="o" parentconcept="opine-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
