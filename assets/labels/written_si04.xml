<document>
  <sentences docid="written_si04">
    <amr id="written_si04.1" order="1" />
    <amr id="written_si04.2" order="2" />
    <amr id="written_si04.3" order="3" />
    <amr id="written_si04.4" order="4" />
    <amr id="written_si04.5" order="5" />
    <amr id="written_si04.6" order="6" />
    <amr id="written_si04.7" order="7" />
    <amr id="written_si04.8" order="8" />
    <amr id="written_si04.9" order="9" />
    <amr id="written_si04.10" order="10" />
    <amr id="written_si04.11" order="11" />
    <amr id="written_si04.12" order="12" />
    <amr id="written_si04.13" order="13" />
    <amr id="written_si04.14" order="14" />
    <amr id="written_si04.15" order="15" />
    <amr id="written_si04.16" order="16" />
    <amr id="written_si04.17" order="17" />
    <amr id="written_si04.18" order="18" />
    <amr id="written_si04.19" order="19" />
    <amr id="written_si04.20" order="20" />
    <amr id="written_si04.21" order="21" />
    <amr id="written_si04.22" order="22" />
    <amr id="written_si04.23" order="23" />
    <amr id="written_si04.24" order="24" />
    <amr id="written_si04.25" order="25" />
    <amr id="written_si04.26" order="26" />
    <amr id="written_si04.27" order="27" />
    <amr id="written_si04.28" order="28" />
    <amr id="written_si04.29" order="29" />
    <amr id="written_si04.30" order="30" />
    <amr id="written_si04.31" order="31" />
    <amr id="written_si04.32" order="32" />
    <amr id="written_si04.33" order="33" />
    <amr id="written_si04.34" order="34" />
    <amr id="written_si04.35" order="35" />
    <amr id="written_si04.36" order="36" />
    <amr id="written_si04.37" order="37" />
    <amr id="written_si04.38" order="38" />
    <amr id="written_si04.39" order="39" />
    <amr id="written_si04.40" order="40" />
    <amr id="written_si04.41" order="41" />
    <amr id="written_si04.42" order="42" />
    <amr id="written_si04.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_si04.1" variable="p" concept="person" />
        <implicitrole id="written_si04.1" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_si04.43" variable="w" concept="widow" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_si04.2" variable="p" concept="person" />
        <mention id="written_si04.3" variable="y" concept="you" />
        <implicitrole id="written_si04.3" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si04.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_si04.2" variable="b" concept="bridge" />
        <mention id="written_si04.23" variable="b" concept="bridge" />
        <mention id="written_si04.40" variable="b2" concept="bridge" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_si04.2" variable="t" concept="troll" />
        <mention id="written_si04.3" variable="t" concept="troll" />
        <mention id="written_si04.4" variable="i" concept="i" />
        <mention id="written_si04.6" variable="i" concept="i" />
        <implicitrole id="written_si04.7" parentvariable="p2" parentconcept="put-01" argument="ARG0" />
        <mention id="written_si04.10" variable="m" concept="monster" />
        <mention id="written_si04.11" variable="h" concept="he" />
        <implicitrole id="written_si04.17" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si04.20" variable="t" concept="troll" />
        <mention id="written_si04.26" variable="y" concept="you" />
        <mention id="written_si04.28" variable="t" concept="troll" />
        <mention id="written_si04.29" variable="i" concept="i" />
        <implicitrole id="written_si04.30" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <implicitrole id="written_si04.33" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_si04.33" parentvariable="t2" parentconcept="tell-01" argument="ARG0" />
        <implicitrole id="written_si04.34" parentvariable="c" parentconcept="cry-01" argument="ARG2" />
        <mention id="written_si04.40" variable="b" concept="brute" />
        <mention id="written_si04.41" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_si04.3" variable="r" concept="riddle" />
        <mention id="written_si04.4" variable="t" concept="think-01" />
        <mention id="written_si04.5" variable="t" concept="that" />
        <mention id="written_si04.6" variable="i2" concept="it" />
        <mention id="written_si04.10" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_si04.7" variable="l" concept="larder" />
        <mention id="written_si04.41" variable="l" concept="larder" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_si04.9" variable="p" concept="person" />
        <mention id="written_si04.10" variable="h" concept="he" />
        <mention id="written_si04.11" variable="p" concept="peer" />
        <mention id="written_si04.17" variable="b" concept="boy" />
        <mention id="written_si04.22" variable="y" concept="you" />
        <mention id="written_si04.25" variable="y" concept="you" />
        <implicitrole id="written_si04.28" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si04.33" variable="p" concept="person" />
        <mention id="written_si04.34" variable="h" concept="he" />
        <mention id="written_si04.41" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_si04.13" variable="t" concept="they" />
        <mention id="written_si04.14" variable="t" concept="they" />
        <mention id="written_si04.15" variable="t" concept="they" />
        <mention id="written_si04.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_si04.14" variable="t4" concept="think-01" />
        <mention id="written_si04.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_si04.16" variable="e" concept="everyone" />
        <mention id="written_si04.16" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_si04.17" variable="i" concept="it" />
        <mention id="written_si04.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_si04.21" variable="h" concept="have-degree-91" />
        <mention id="written_si04.22" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_si04.26" variable="p" concept="person" />
        <mention id="written_si04.29" variable="s" concept="she" />
        <implicitrole id="written_si04.29" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_si04.30" variable="s2" concept="she" />
        <mention id="written_si04.34" variable="s" concept="she" />
        <mention id="written_si04.35" variable="s" concept="she" />
        <mention id="written_si04.36" variable="s" concept="she" />
        <mention id="written_si04.37" variable="s2" concept="she" />
        <mention id="written_si04.38" variable="s" concept="she" />
        <mention id="written_si04.39" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_si04.30" variable="s" concept="say-01" />
        <mention id="written_si04.31" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_si04.35" variable="h" concept="house" />
        <mention id="written_si04.43" variable="c" concept="cottage" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_si04.35" variable="w" concept="we" />
        <mention id="written_si04.36" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_si04.39" variable="f" concept="face-01" />
        <mention id="written_si04.40" variable="w" concept="word" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
