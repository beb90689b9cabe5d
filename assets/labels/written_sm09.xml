<document>
  <sentences docid="written_sm09">
    <amr id="written_sm09.1" order="1" />
    <amr id="written_sm09.2" order="2" />
    <amr id="written_sm09.3" order="3" />
    <amr id="written_sm09.4" order="4" />
    <amr id="written_sm09.5" order="5" />
    <amr id="written_sm09.6" order="6" />
    <amr id="written_sm09.7" order="7" />
    <amr id="written_sm09.8" order="8" />
    <amr id="written_sm09.9" order="9" />
    <amr id="written_sm09.10" order="10" />
    <amr id="written_sm09.11" order="11" />
    <amr id="written_sm09.12" order="12" />
    <amr id="written_sm09.13" order="13" />
    <amr id="written_sm09.14" order="14" />
    <amr id="written_sm09.15" order="15" />
    <amr id="written_sm09.16" order="16" />
    <amr id="written_sm09.17" order="17" />
    <amr id="written_sm09.18" order="18" />
    <amr id="written_sm09.19" order="19" />
    <amr id="written_sm09.20" order="20" />
    <amr id="written_sm09.21" order="21" />
    <amr id="written_sm09.22" order="22" />
    <amr id="written_sm09.23" order="23" />
    <amr id="written_sm09.24" order="24" />
    <amr id="written_sm09.25" order="25" />
    <amr id="written_sm09.26" order="26" />
    <amr id="written_sm09.27" order="27" />
    <amr id="written_sm09.28" order="28" />
    <amr id="written_sm09.29" order="29" />
    <amr id="written_sm09.30" order="30" />
    <amr id="written_sm09.31" order="31" />
    <amr id="written_sm09.32" order="32" />
    <amr id="written_sm09.33" order="33" />
    <amr id="written_sm09.34" order="34" />
    <amr id="written_sm09.35" order="35" />
    <amr id="written_sm09.36" order="36" />
    <amr id="written_sm09.37" order="37" />
    <amr id="written_sm09.38" order="38" />
    <amr id="written_sm09.39" order="39" />
    <amr id="written_sm09.40" order="40" />
    <amr id="written_sm09.41" order="41" />
    <amr id="written_sm09.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sm09.1" variable="p" concept="person" />
        <mention id="written_sm09.9" variable="p" concept="person" />
        <mention id="written_sm09.13" variable="m" concept="man" />
        <mention id="written_sm09.20" variable="h2" concept="he" />
        <implicitrole id="written_sm09.21" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sm09.32" parentvariable="a2" parentconcept="advise-01" argument="ARG0" />
        <mention id="written_sm09.37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sm09.1" variable="p2" concept="person" />
        <mention id="written_sm09.2" variable="s" concept="she" />
        <mention id="written_sm09.13" variable="c" concept="child" />
        <mention id="written_sm09.15" variable="y" concept="you" />
        <mention id="written_sm09.17" variable="i" concept="i" />
        <mention id="written_sm09.19" variable="i" concept="i" />
        <mention id="written_sm09.20" variable="s" concept="she" />
        <mention id="written_sm09.23" variable="p" concept="person" />
        <mention id="written_sm09.24" variable="s" concept="she" />
        <mention id="written_sm09.25" variable="s" concept="she" />
        <mention id="written_sm09.32" variable="s2" concept="she" />
        <implicitrole id="written_sm09.32" parentvariable="a2" parentconcept="advise-01" argument="ARG1" />
        <mention id="written_sm09.33" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sm09.1" variable="b" concept="bucket" />
        <mention id="written_sm09.38" variable="b" concept="bucket" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sm09.3" variable="t" concept="tunnel" />
        <mention id="written_sm09.4" variable="t" concept="tunnel" />
        <mention id="written_sm09.5" variable="t" concept="they" />
        <mention id="written_sm09.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sm09.7" variable="p" concept="pool" />
        <mention id="written_sm09.21" variable="p2" concept="pool" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sm09.8" variable="h" concept="headman" />
        <mention id="written_sm09.12" variable="h" concept="headman" />
        <mention id="written_sm09.42" variable="h" concept="headman" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sm09.8" variable="c" concept="city" />
        <mention id="written_sm09.26" variable="c" concept="city" />
        <mention id="written_sm09.40" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sm09.8" variable="p" concept="person" />
        <mention id="written_sm09.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sm09.8" variable="w" concept="water" />
        <mention id="written_sm09.10" variable="i" concept="it" />
        <mention id="written_sm09.11" variable="i" concept="it" />
        <mention id="written_sm09.26" variable="w" concept="water" />
        <mention id="written_sm09.27" variable="i" concept="it" />
        <mention id="written_sm09.35" variable="s" concept="stream" />
        <mention id="written_sm09.38" variable="w" concept="water" />
        <mention id="written_sm09.39" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sm09.8" variable="m" concept="man" />
        <mention id="written_sm09.10" variable="y" concept="you" />
        <mention id="written_sm09.11" variable="y" concept="you" />
        <mention id="written_sm09.39" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sm09.8" variable="s2" concept="stick" />
        <mention id="written_sm09.39" variable="s" concept="stick" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sm09.9" variable="g" concept="give-01" />
        <mention id="written_sm09.12" variable="d" concept="delay-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sm09.12" variable="s" concept="speech" />
        <mention id="written_sm09.42" variable="s" concept="speak-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sm09.13" variable="a" concept="and" />
        <mention id="written_sm09.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sm09.13" variable="d" concept="donkey" />
        <mention id="written_sm09.37" variable="d" concept="donkey" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sm09.17" variable="l" concept="lamp" />
        <mention id="written_sm09.23" variable="l" concept="lamp" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sm09.18" variable="r" concept="rule" />
        <mention id="written_sm09.19" variable="p" concept="pull-01" />
        <mention id="written_sm09.20" variable="r" concept="rule" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sm09.20" variable="p" concept="person" />
        <mention id="written_sm09.21" variable="p" concept="person" />
        <mention id="written_sm09.22" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sm09.23" variable="w" concept="wall" />
        <mention id="written_sm09.24" variable="i" concept="it" />
        <implicitrole id="written_sm09.24" parentvariable="b" parentconcept="begin-01" argument="ARG1" />
        <mention id="written_sm09.32" variable="h" concept="heap" />
        <implicitrole id="written_sm09.32" parentvariable="d" parentconcept="dig-01" argument="ARG2" />
        <mention id="written_sm09.36" variable="b2" concept="bank" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sm09.24" variable="s2" concept="somebody" />
        <mention id="written_sm09.25" variable="y" concept="you" />
        <mention id="written_sm09.26" variable="i" concept="i" />
        <mention id="written_sm09.26" variable="p" concept="person" />
        <mention id="written_sm09.27" variable="y" concept="you" />
        <mention id="written_sm09.28" variable="i" concept="i" />
        <mention id="written_sm09.29" variable="i" concept="i" />
        <implicitrole id="written_sm09.33" parentvariable="p" parentconcept="push-01" argument="ARG0" />
        <mention id="written_sm09.34" variable="b" concept="boy" />
        <mention id="written_sm09.40" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sm09.28" variable="k" concept="kid" />
        <mention id="written_sm09.29" variable="i2" concept="it" />
        <mention id="written_sm09.31" variable="k" concept="kid" />
        <mention id="written_sm09.33" variable="g" concept="goat" />
        <mention id="written_sm09.38" variable="g" concept="goat" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sm09.28" variable="r" concept="roof" />
        <mention id="written_sm09.30" variable="r" concept="roof" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sm09.33" variable="h" concept="hole" />
        <mention id="written_sm09.35" variable="o" concept="open" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sm09.36" variable="t" concept="they" />
        <implicitrole id="written_sm09.37" parentvariable="t" parentconcept="tug-01" argument="ARG0" />
        <mention id="written_sm09.38" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_sm09.40" variable="m" concept="man" />
        <mention id="written_sm09.41" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
