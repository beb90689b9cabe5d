<document>
  <sentences docid="written_sk02">
    <amr id="written_sk02.1" order="1" />
    <amr id="written_sk02.2" order="2" />
    <amr id="written_sk02.3" order="3" />
    <amr id="written_sk02.4" order="4" />
    <amr id="written_sk02.5" order="5" />
    <amr id="written_sk02.6" order="6" />
    <amr id="written_sk02.7" order="7" />
    <amr id="written_sk02.8" order="8" />
    <amr id="written_sk02.9" order="9" />
    <amr id="written_sk02.10" order="10" />
    <amr id="written_sk02.11" order="11" />
    <amr id="written_sk02.12" order="12" />
    <amr id="written_sk02.13" order="13" />
    <amr id="written_sk02.14" order="14" />
    <amr id="written_sk02.15" order="15" />
    <amr id="written_sk02.16" order="16" />
    <amr id="written_sk02.17" order="17" />
    <amr id="written_sk02.18" order="18" />
    <amr id="written_sk02.19" order="19" />
    <amr id="written_sk02.20" order="20" />
    <amr id="written_sk02.21" order="21" />
    <amr id="written_sk02.22" order="22" />
    <amr id="written_sk02.23" order="23" />
    <amr id="written_sk02.24" order="24" />
    <amr id="written_sk02.25" order="25" />
    <amr id="written_sk02.26" order="26" />
    <amr id="written_sk02.27" order="27" />
    <amr id="written_sk02.28" order="28" />
    <amr id="written_sk02.29" order="29" />
    <amr id="written_sk02.30" order="30" />
    <amr id="written_sk02.31" order="31" />
    <amr id="written_sk02.32" order="32" />
    <amr id="written_sk02.33" order="33" />
    <amr id="written_sk02.34" order="34" />
    <amr id="written_sk02.35" order="35" />
    <amr id="written_sk02.36" order="36" />
    <amr id="written_sk02.37" order="37" />
    <amr id="written_sk02.38" order="38" />
    <amr id="written_sk02.39" order="39" />
    <amr id="written_sk02.40" order="40" />
    <amr id="written_sk02.41" order="41" />
    <amr id="written_sk02.42" order="42" />
    <amr id="written_sk02.43" order="43" />
    <amr id="written_sk02.44" order="44" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sk02.1" variable="i" concept="i" />
        <mention id="written_sk02.2" variable="i" concept="i" />
        <mention id="written_sk02.4" variable="i" concept="i" />
        <mention id="written_sk02.9" variable="i" concept="i" />
        <mention id="written_sk02.10" variable="i" concept="i" />
        <mention id="written_sk02.11" variable="i" concept="i" />
        <mention id="written_sk02.12" variable="i" concept="i" />
        <mention id="written_sk02.13" variable="i" concept="i" />
        <mention id="written_sk02.14" variable="d" concept="doctor" />
        <mention id="written_sk02.16" variable="y" concept="you" />
        <mention id="written_sk02.19" variable="i" concept="i" />
        <mention id="written_sk02.20" variable="i2" concept="i" />
        <mention id="written_sk02.22" variable="i" concept="i" />
        <mention id="written_sk02.23" variable="h" concept="he" />
        <mention id="written_sk02.24" variable="i" concept="i" />
        <mention id="written_sk02.25" variable="i" concept="i" />
        <mention id="written_sk02.26" variable="i" concept="i" />
        <mention id="written_sk02.27" variable="y" concept="you" />
        <mention id="written_sk02.31" variable="i" concept="i" />
        <implicitrole id="written_sk02.31" parentvariable="t2" parentconcept="tie-01" argument="ARG0" />
        <mention id="written_sk02.32" variable="i2" concept="i" />
        <mention id="written_sk02.35" variable="i" concept="i" />
        <mention id="written_sk02.36" variable="y" concept="you" />
        <mention id="written_sk02.37" variable="i" concept="i" />
        <mention id="written_sk02.38" variable="b" concept="boy" />
        <mention id="written_sk02.40" variable="i" concept="i" />
        <mention id="written_sk02.41" variable="y" concept="you" />
        <mention id="written_sk02.43" variable="y" concept="you" />
        <mention id="written_sk02.44" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sk02.1" variable="d" concept="district" />
        <mention id="written_sk02.3" variable="v" concept="valley" />
        <mention id="written_sk02.35" variable="d2" concept="district" />
        <mention id="written_sk02.36" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sk02.2" variable="c" concept="consult-01" />
        <implicitrole id="written_sk02.3" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sk02.3" variable="b" concept="bonesetter" />
        <mention id="written_sk02.9" variable="w" concept="widow" />
        <mention id="written_sk02.9" variable="p" concept="person" />
        <implicitrole id="written_sk02.9" parentvariable="d" parentconcept="deal-01" argument="ARG1" />
        <mention id="written_sk02.10" variable="s" concept="she" />
        <implicitrole id="written_sk02.11" parentvariable="f" parentconcept="fetch-01" argument="ARG0" />
        <mention id="written_sk02.12" variable="w" concept="woman" />
        <mention id="written_sk02.13" variable="p" concept="person" />
        <mention id="written_sk02.14" variable="i" concept="i" />
        <mention id="written_sk02.15" variable="i" concept="i" />
        <mention id="written_sk02.16" variable="i2" concept="i" />
        <mention id="written_sk02.17" variable="y" concept="you" />
        <mention id="written_sk02.19" variable="s2" concept="she" />
        <mention id="written_sk02.22" variable="s" concept="she" />
        <mention id="written_sk02.23" variable="s2" concept="she" />
        <mention id="written_sk02.25" variable="s" concept="she" />
        <implicitrole id="written_sk02.25" parentvariable="k" parentconcept="keep-01" argument="ARG0" />
        <mention id="written_sk02.27" variable="s" concept="she" />
        <implicitrole id="written_sk02.31" parentvariable="c" parentconcept="chatter-01" argument="ARG0" />
        <mention id="written_sk02.32" variable="s" concept="she" />
        <implicitrole id="written_sk02.33" parentvariable="c" parentconcept="credit-01" argument="ARG1" />
        <mention id="written_sk02.34" variable="s2" concept="she" />
        <mention id="written_sk02.35" variable="s" concept="she" />
        <implicitrole id="written_sk02.35" parentvariable="p2" parentconcept="propose-01" argument="ARG3" />
        <mention id="written_sk02.37" variable="y" concept="you" />
        <mention id="written_sk02.38" variable="i" concept="i" />
        <mention id="written_sk02.40" variable="s" concept="she" />
        <implicitrole id="written_sk02.40" parentvariable="a2" parentconcept="attend-01" argument="ARG1" />
        <mention id="written_sk02.41" variable="s2" concept="she" />
        <mention id="written_sk02.42" variable="i2" concept="i" />
        <mention id="written_sk02.43" variable="i" concept="i" />
        <mention id="written_sk02.44" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sk02.4" variable="b" concept="bonesetters" />
        <mention id="written_sk02.5" variable="t" concept="they" />
        <mention id="written_sk02.6" variable="t" concept="they" />
        <mention id="written_sk02.7" variable="t" concept="they" />
        <mention id="written_sk02.8" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sk02.10" variable="p" concept="person" />
        <implicitrole id="written_sk02.10" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
        <mention id="written_sk02.42" variable="p" concept="person" />
        <mention id="written_sk02.43" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sk02.10" variable="l2" concept="letter" />
        <implicitrole id="written_sk02.10" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <mention id="written_sk02.41" variable="t" concept="that" />
        <mention id="written_sk02.42" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sk02.11" variable="p" concept="person" />
        <mention id="written_sk02.16" variable="h" concept="he" />
        <mention id="written_sk02.17" variable="h" concept="he" />
        <mention id="written_sk02.18" variable="h" concept="he" />
        <mention id="written_sk02.19" variable="l" concept="lad" />
        <mention id="written_sk02.21" variable="h3" concept="he" />
        <implicitrole id="written_sk02.23" parentvariable="c" parentconcept="cut-01" argument="ARG1" />
        <mention id="written_sk02.25" variable="b" concept="boy" />
        <implicitrole id="written_sk02.25" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <mention id="written_sk02.33" variable="p" concept="patient" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sk02.11" variable="m" concept="miller" />
        <mention id="written_sk02.22" variable="p" concept="person" />
        <mention id="written_sk02.23" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sk02.16" variable="b" concept="bleed-01" />
        <mention id="written_sk02.17" variable="b" concept="bleed-01" />
        <implicitrole id="written_sk02.19" parentvariable="r" parentconcept="right-06" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sk02.21" variable="a" concept="and" />
        <mention id="written_sk02.22" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sk02.26" variable="t2" concept="thread" />
        <implicitrole id="written_sk02.31" parentvariable="t2" parentconcept="tie-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sk02.27" variable="p" concept="person" />
        <mention id="written_sk02.28" variable="h" concept="he" />
        <mention id="written_sk02.29" variable="h" concept="he" />
        <mention id="written_sk02.30" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sk02.27" variable="r" concept="remark-01" />
        <mention id="written_sk02.31" variable="c" concept="chatter-01" />
        <mention id="written_sk02.32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sk02.28" variable="b" concept="bishop" />
        <mention id="written_sk02.30" variable="g" concept="grace" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sk02.35" variable="w" concept="we" />
        <mention id="written_sk02.39" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sk02.35" variable="d" concept="divide-02" />
        <mention id="written_sk02.36" variable="d" concept="divide-02" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sk02.37" variable="a" concept="and" />
        <mention id="written_sk02.38" variable="t" concept="that" />
        <mention id="written_sk02.39" variable="a2" concept="arrange-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sk02.42" variable="s" concept="show-01" />
        <mention id="written_sk02.44" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
