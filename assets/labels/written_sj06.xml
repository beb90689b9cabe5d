<document>
  <sentences docid="written_sj06">
    <amr id="written_sj06.1" order="1" />
    <amr id="written_sj06.2" order="2" />
    <amr id="written_sj06.3" order="3" />
    <amr id="written_sj06.4" order="4" />
    <amr id="written_sj06.5" order="5" />
    <amr id="written_sj06.6" order="6" />
    <amr id="written_sj06.7" order="7" />
    <amr id="written_sj06.8" order="8" />
    <amr id="written_sj06.9" order="9" />
    <amr id="written_sj06.10" order="10" />
    <amr id="written_sj06.11" order="11" />
    <amr id="written_sj06.12" order="12" />
    <amr id="written_sj06.13" order="13" />
    <amr id="written_sj06.14" order="14" />
    <amr id="written_sj06.15" order="15" />
    <amr id="written_sj06.16" order="16" />
    <amr id="written_sj06.17" order="17" />
    <amr id="written_sj06.18" order="18" />
    <amr id="written_sj06.19" order="19" />
    <amr id="written_sj06.20" order="20" />
    <amr id="written_sj06.21" order="21" />
    <amr id="written_sj06.22" order="22" />
    <amr id="written_sj06.23" order="23" />
    <amr id="written_sj06.24" order="24" />
    <amr id="written_sj06.25" order="25" />
    <amr id="written_sj06.26" order="26" />
    <amr id="written_sj06.27" order="27" />
    <amr id="written_sj06.28" order="28" />
    <amr id="written_sj06.29" order="29" />
    <amr id="written_sj06.30" order="30" />
    <amr id="written_sj06.31" order="31" />
    <amr id="written_sj06.32" order="32" />
    <amr id="written_sj06.33" order="33" />
    <amr id="written_sj06.34" order="34" />
    <amr id="written_sj06.35" order="35" />
    <amr id="written_sj06.36" order="36" />
    <amr id="written_sj06.37" order="37" />
    <amr id="written_sj06.38" order="38" />
    <amr id="written_sj06.39" order="39" />
    <amr id="written_sj06.40" order="40" />
    <amr id="written_sj06.41" order="41" />
    <amr id="written_sj06.42" order="42" />
    <amr id="written_sj06.43" order="43" />
    <amr id="written_sj06.44" order="44" />
    <amr id="written_sj06.45" order="45" />
    <amr id="written_sj06.46" order="46" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sj06.1" variable="c" concept="custom" />
        <mention id="written_sj06.4" variable="c" concept="custom" />
        <mention id="written_sj06.13" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sj06.1" variable="i" concept="island" />
        <mention id="written_sj06.6" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sj06.1" variable="e" concept="elect-01" />
        <mention id="written_sj06.2" variable="e" concept="elect-01" />
        <implicitrole id="written_sj06.2" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sj06.1" variable="p" concept="person" />
        <mention id="written_sj06.2" variable="p" concept="person" />
        <mention id="written_sj06.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_sj06.1" parentvariable="e" parentconcept="elect-01" argument="ARG0" />
        <mention id="written_sj06.4" variable="i" concept="islander" />
        <mention id="written_sj06.5" variable="t" concept="they" />
        <mention id="written_sj06.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sj06.2" variable="c" concept="cottage" />
        <mention id="written_sj06.21" variable="c" concept="cottage" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sj06.6" variable="i" concept="i" />
        <mention id="written_sj06.7" variable="i" concept="i" />
        <mention id="written_sj06.9" variable="s3" concept="sir" />
        <mention id="written_sj06.10" variable="i" concept="i" />
        <mention id="written_sj06.11" variable="s2" concept="sir" />
        <mention id="written_sj06.12" variable="i" concept="i" />
        <mention id="written_sj06.13" variable="i" concept="i" />
        <mention id="written_sj06.14" variable="i" concept="i" />
        <mention id="written_sj06.16" variable="i" concept="i" />
        <mention id="written_sj06.22" variable="i" concept="i" />
        <mention id="written_sj06.39" variable="f" concept="foreigner" />
        <mention id="written_sj06.40" variable="i" concept="i" />
        <mention id="written_sj06.41" variable="y" concept="you" />
        <mention id="written_sj06.42" variable="i" concept="i" />
        <implicitrole id="written_sj06.42" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_sj06.43" variable="i" concept="i" />
        <mention id="written_sj06.44" variable="i" concept="i" />
        <mention id="written_sj06.45" variable="i" concept="i" />
        <implicitrole id="written_sj06.45" parentvariable="v" parentconcept="voyage-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sj06.6" variable="p" concept="person" />
        <mention id="written_sj06.8" variable="s" concept="she" />
        <mention id="written_sj06.9" variable="i" concept="i" />
        <mention id="written_sj06.10" variable="y" concept="you" />
        <mention id="written_sj06.11" variable="i" concept="i" />
        <implicitrole id="written_sj06.11" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_sj06.12" parentvariable="a2" parentconcept="argue-01" argument="ARG2" />
        <mention id="written_sj06.14" variable="s" concept="she" />
        <mention id="written_sj06.15" variable="s" concept="she" />
        <mention id="written_sj06.16" variable="y" concept="you" />
        <mention id="written_sj06.17" variable="i" concept="i" />
        <mention id="written_sj06.19" variable="i" concept="i" />
        <mention id="written_sj06.25" variable="p2" concept="person" />
        <mention id="written_sj06.26" variable="s" concept="she" />
        <mention id="written_sj06.27" variable="s2" concept="she" />
        <mention id="written_sj06.28" variable="y" concept="you" />
        <mention id="written_sj06.28" variable="w" concept="woman" />
        <implicitrole id="written_sj06.28" parentvariable="e" parentconcept="expect-01" argument="ARG1" />
        <mention id="written_sj06.29" variable="y" concept="you" />
        <mention id="written_sj06.30" variable="i" concept="i" />
        <mention id="written_sj06.32" variable="i" concept="i" />
        <mention id="written_sj06.33" variable="i" concept="i" />
        <mention id="written_sj06.35" variable="s" concept="she" />
        <mention id="written_sj06.35" variable="s2" concept="she" />
        <mention id="written_sj06.44" variable="p" concept="person" />
        <mention id="written_sj06.45" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sj06.7" variable="d" concept="drop-01" />
        <mention id="written_sj06.9" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sj06.7" variable="t2" concept="trunk" />
        <mention id="written_sj06.14" variable="t" concept="trunk" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sj06.16" variable="w" concept="weigh-01" />
        <implicitrole id="written_sj06.17" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sj06.18" variable="h" concept="heavy" />
        <mention id="written_sj06.19" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sj06.19" variable="p" concept="person" />
        <mention id="written_sj06.20" variable="h2" concept="he" />
        <implicitrole id="written_sj06.20" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
        <mention id="written_sj06.21" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sj06.22" variable="b" concept="bell" />
        <mention id="written_sj06.23" variable="b" concept="bell" />
        <mention id="written_sj06.24" variable="i" concept="it" />
        <mention id="written_sj06.25" variable="i" concept="it" />
        <mention id="written_sj06.43" variable="b2" concept="bell" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sj06.24" variable="n" concept="nettle" />
        <mention id="written_sj06.43" variable="n" concept="nettle" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sj06.24" variable="c" concept="crack-02" />
        <mention id="written_sj06.32" variable="i2" concept="it" />
        <implicitrole id="written_sj06.35" parentvariable="c" parentconcept="confess-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sj06.25" variable="p" concept="person" />
        <mention id="written_sj06.28" variable="t" concept="they" />
        <implicitrole id="written_sj06.43" parentvariable="d" parentconcept="declare-02" argument="ARG2" />
        <mention id="written_sj06.44" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sj06.26" variable="p" concept="parson" />
        <mention id="written_sj06.27" variable="h" concept="he" />
        <mention id="written_sj06.28" variable="i" concept="i" />
        <mention id="written_sj06.30" variable="y" concept="you" />
        <mention id="written_sj06.34" variable="p2" concept="parson" />
        <mention id="written_sj06.36" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sj06.29" variable="w" concept="word" />
        <mention id="written_sj06.30" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sj06.30" variable="p" concept="possible-01" />
        <implicitrole id="written_sj06.32" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sj06.36" variable="d" concept="difficulty" />
        <implicitrole id="written_sj06.36" parentvariable="d2" parentconcept="debate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sj06.39" variable="i" concept="innkeeper" />
        <mention id="written_sj06.40" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sj06.41" variable="b" concept="bill-01" />
        <mention id="written_sj06.42" variable="b" concept="bill-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sj06.41" variable="a" concept="and" />
        <mention id="written_sj06.42" variable="o" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_sj06.43" variable="b" concept="break-01" />
        <implicitrole id="written_sj06.44" parentvariable="f" parentconcept="forgive-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_sj06.45" variable="c2" concept="cheese" />
        <mention id="written_sj06.46" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
