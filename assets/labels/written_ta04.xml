<document>
  <sentences docid="written_ta04">
    <amr id="written_ta04.1" order="1" />
    <amr id="written_ta04.2" order="2" />
    <amr id="written_ta04.3" order="3" />
    <amr id="written_ta04.4" order="4" />
    <amr id="written_ta04.5" order="5" />
    <amr id="written_ta04.6" order="6" />
    <amr id="written_ta04.7" order="7" />
    <amr id="written_ta04.8" order="8" />
    <amr id="written_ta04.9" order="9" />
    <amr id="written_ta04.10" order="10" />
    <amr id="written_ta04.11" order="11" />
    <amr id="written_ta04.12" order="12" />
    <amr id="written_ta04.13" order="13" />
    <amr id="written_ta04.14" order="14" />
    <amr id="written_ta04.15" order="15" />
    <amr id="written_ta04.16" order="16" />
    <amr id="written_ta04.17" order="17" />
    <amr id="written_ta04.18" order="18" />
    <amr id="written_ta04.19" order="19" />
    <amr id="written_ta04.20" order="20" />
    <amr id="written_ta04.21" order="21" />
    <amr id="written_ta04.22" order="22" />
    <amr id="written_ta04.23" order="23" />
    <amr id="written_ta04.24" order="24" />
    <amr id="written_ta04.25" order="25" />
    <amr id="written_ta04.26" order="26" />
    <amr id="written_ta04.27" order="27" />
    <amr id="written_ta04.28" order="28" />
    <amr id="written_ta04.29" order="29" />
    <amr id="written_ta04.30" order="30" />
    <amr id="written_ta04.31" order="31" />
    <amr id="written_ta04.32" order="32" />
    <amr id="written_ta04.33" order="33" />
    <amr id="written_ta04.34" order="34" />
    <amr id="written_ta04.35" order="35" />
    <amr id="written_ta04.36" order="36" />
    <amr id="written_ta04.37" order="37" />
    <amr id="written_ta04.38" order="38" />
    <amr id="written_ta04.39" order="39" />
    <amr id="written_ta04.40" order="40" />
    <amr id="written_ta04.41" order="41" />
    <amr id="written_ta04.42" order="42" />
    <amr id="written_ta04.43" order="43" />
    <amr id="written_ta04.44" order="44" />
    <amr id="written_ta04.45" order="45" />
    <amr id="written_ta04.46" order="46" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ta04.1" variable="i" concept="i" />
        <mention id="written_ta04.2" variable="i" concept="i" />
        <mention id="written_ta04.3" variable="i" concept="i" />
        <mention id="written_ta04.5" variable="y" concept="you" />
        <mention id="written_ta04.7" variable="i" concept="i" />
        <mention id="written_ta04.8" variable="y" concept="you" />
        <mention id="written_ta04.9" variable="i" concept="i" />
        <mention id="written_ta04.10" variable="i" concept="i" />
        <mention id="written_ta04.11" variable="i" concept="i" />
        <mention id="written_ta04.15" variable="i" concept="i" />
        <mention id="written_ta04.16" variable="i" concept="i" />
        <mention id="written_ta04.24" variable="i" concept="i" />
        <mention id="written_ta04.26" variable="i" concept="i" />
        <mention id="written_ta04.28" variable="i2" concept="i" />
        <mention id="written_ta04.29" variable="y" concept="you" />
        <mention id="written_ta04.30" variable="i" concept="i" />
        <mention id="written_ta04.31" variable="i" concept="i" />
        <mention id="written_ta04.32" variable="i" concept="i" />
        <mention id="written_ta04.34" variable="i" concept="i" />
        <implicitrole id="written_ta04.34" parentvariable="s" parentconcept="steal-01" argument="ARG0" />
        <mention id="written_ta04.35" variable="i" concept="i" />
        <mention id="written_ta04.36" variable="i" concept="i" />
        <mention id="written_ta04.37" variable="i" concept="i" />
        <mention id="written_ta04.38" variable="y" concept="you" />
        <mention id="written_ta04.43" variable="i" concept="i" />
        <mention id="written_ta04.45" variable="i" concept="i" />
        <mention id="written_ta04.46" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ta04.1" variable="p2" concept="person" />
        <mention id="written_ta04.2" variable="s" concept="she" />
        <mention id="written_ta04.24" variable="p" concept="person" />
        <mention id="written_ta04.34" variable="p" concept="person" />
        <mention id="written_ta04.35" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ta04.2" variable="d" concept="dyke" />
        <mention id="written_ta04.4" variable="d" concept="dyke" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ta04.2" variable="p" concept="person" />
        <mention id="written_ta04.3" variable="g" concept="girl" />
        <mention id="written_ta04.4" variable="s2" concept="she" />
        <mention id="written_ta04.5" variable="s2" concept="she" />
        <mention id="written_ta04.9" variable="s" concept="she" />
        <mention id="written_ta04.11" variable="s" concept="she" />
        <mention id="written_ta04.12" variable="s" concept="she" />
        <mention id="written_ta04.13" variable="s" concept="she" />
        <implicitrole id="written_ta04.13" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_ta04.15" variable="s" concept="she" />
        <mention id="written_ta04.16" variable="s" concept="she" />
        <mention id="written_ta04.20" variable="y" concept="you" />
        <mention id="written_ta04.22" variable="i" concept="i" />
        <mention id="written_ta04.26" variable="p" concept="person" />
        <mention id="written_ta04.32" variable="s" concept="she" />
        <mention id="written_ta04.33" variable="s2" concept="she" />
        <mention id="written_ta04.39" variable="s" concept="she" />
        <mention id="written_ta04.40" variable="s" concept="she" />
        <mention id="written_ta04.41" variable="s" concept="she" />
        <mention id="written_ta04.46" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ta04.2" variable="f2" concept="ferryman" />
        <mention id="written_ta04.13" variable="p" concept="person" />
        <mention id="written_ta04.20" variable="p" concept="person" />
        <mention id="written_ta04.21" variable="h" concept="he" />
        <mention id="written_ta04.22" variable="h" concept="he" />
        <mention id="written_ta04.37" variable="f" concept="ferryman" />
        <mention id="written_ta04.38" variable="h" concept="he" />
        <mention id="written_ta04.44" variable="h" concept="he" />
        <mention id="written_ta04.45" variable="h" concept="he" />
        <mention id="written_ta04.46" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ta04.5" variable="d" concept="die-01" />
        <mention id="written_ta04.6" variable="i" concept="it" />
        <implicitrole id="written_ta04.7" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
        <mention id="written_ta04.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ta04.11" variable="w" concept="whistle-01" />
        <implicitrole id="written_ta04.11" parentvariable="t" parentconcept="teach-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ta04.12" variable="b" concept="boat" />
        <mention id="written_ta04.13" variable="i" concept="it" />
        <mention id="written_ta04.14" variable="v" concept="vessel" />
        <implicitrole id="written_ta04.25" parentvariable="p" parentconcept="paddle-01" argument="ARG1" />
        <mention id="written_ta04.32" variable="t2" concept="trough" />
        <mention id="written_ta04.40" variable="b2" concept="boat" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ta04.14" variable="w" concept="we" />
        <mention id="written_ta04.25" variable="w" concept="we" />
        <mention id="written_ta04.42" variable="p" concept="person" />
        <mention id="written_ta04.42" variable="y" concept="you" />
        <mention id="written_ta04.43" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ta04.16" variable="b" concept="bell" />
        <mention id="written_ta04.17" variable="i" concept="it" />
        <mention id="written_ta04.18" variable="i" concept="it" />
        <mention id="written_ta04.19" variable="i" concept="it" />
        <mention id="written_ta04.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ta04.17" variable="s2" concept="sea" />
        <mention id="written_ta04.25" variable="s" concept="sea" />
        <mention id="written_ta04.26" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ta04.21" variable="b" concept="believe-01" />
        <mention id="written_ta04.22" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ta04.24" variable="l" concept="lantern" />
        <implicitrole id="written_ta04.34" parentvariable="s" parentconcept="steal-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ta04.24" variable="s" concept="steal-01" />
        <mention id="written_ta04.34" variable="s" concept="steal-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ta04.27" variable="s" concept="something" />
        <mention id="written_ta04.30" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ta04.27" variable="a" concept="answer-01" />
        <mention id="written_ta04.28" variable="i" concept="it" />
        <implicitrole id="written_ta04.29" parentvariable="h" parentconcept="hear-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ta04.30" variable="p" concept="possible-01" />
        <mention id="written_ta04.31" variable="w" concept="word" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_ta04.32" variable="s3" concept="shore" />
        <implicitrole id="written_ta04.33" parentvariable="r" parentconcept="return-01" argument="ARG4" />
        <mention id="written_ta04.34" variable="b" concept="bank" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_ta04.40" variable="b" concept="burn-01" />
        <mention id="written_ta04.41" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_ta04.42" variable="l" concept="look-01" />
        <implicitrole id="written_ta04.43" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_ta04.43" variable="a" concept="answer-01" />
        <mention id="written_ta04.44" variable="l" concept="lie-08" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
