<document>
  <sentences docid="written_tc09">
    <amr id="written_tc09.1" order="1" />
    <amr id="written_tc09.2" order="2" />
    <amr id="written_tc09.3" order="3" />
    <amr id="written_tc09.4" order="4" />
    <amr id="written_tc09.5" order="5" />
    <amr id="written_tc09.6" order="6" />
    <amr id="written_tc09.7" order="7" />
    <amr id="written_tc09.8" order="8" />
    <amr id="written_tc09.9" order="9" />
    <amr id="written_tc09.10" order="10" />
    <amr id="written_tc09.11" order="11" />
    <amr id="written_tc09.12" order="12" />
    <amr id="written_tc09.13" order="13" />
    <amr id="written_tc09.14" order="14" />
    <amr id="written_tc09.15" order="15" />
    <amr id="written_tc09.16" order="16" />
    <amr id="written_tc09.17" order="17" />
    <amr id="written_tc09.18" order="18" />
    <amr id="written_tc09.19" order="19" />
    <amr id="written_tc09.20" order="20" />
    <amr id="written_tc09.21" order="21" />
    <amr id="written_tc09.22" order="22" />
    <amr id="written_tc09.23" order="23" />
    <amr id="written_tc09.24" order="24" />
    <amr id="written_tc09.25" order="25" />
    <amr id="written_tc09.26" order="26" />
    <amr id="written_tc09.27" order="27" />
    <amr id="written_tc09.28" order="28" />
    <amr id="written_tc09.29" order="29" />
    <amr id="written_tc09.30" order="30" />
    <amr id="written_tc09.31" order="31" />
    <amr id="written_tc09.32" order="32" />
    <amr id="written_tc09.33" order="33" />
    <amr id="written_tc09.34" order="34" />
    <amr id="written_tc09.35" order="35" />
    <amr id="written_tc09.36" order="36" />
    <amr id="written_tc09.37" order="37" />
    <amr id="written_tc09.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tc09.1" variable="p" concept="person" />
        <mention id="written_tc09.2" variable="h" concept="he" />
        <implicitrole id="written_tc09.2" parentvariable="o" parentconcept="open-01" argument="ARG0" />
        <implicitrole id="written_tc09.2" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <implicitrole id="written_tc09.2" parentvariable="w" parentconcept="warn-01" argument="ARG2" />
        <mention id="written_tc09.4" variable="y" concept="you" />
        <mention id="written_tc09.5" variable="y" concept="you" />
        <implicitrole id="written_tc09.6" parentvariable="h" parentconcept="hurry-01" argument="ARG1" />
        <mention id="written_tc09.7" variable="p" concept="peasant" />
        <mention id="written_tc09.8" variable="h" concept="he" />
        <mention id="written_tc09.9" variable="h" concept="he" />
        <mention id="written_tc09.11" variable="p2" concept="person" />
        <mention id="written_tc09.12" variable="p" concept="person" />
        <mention id="written_tc09.13" variable="h" concept="he" />
        <implicitrole id="written_tc09.13" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <implicitrole id="written_tc09.14" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_tc09.14" parentvariable="r" parentconcept="reconcile-01" argument="ARG2" />
        <mention id="written_tc09.15" variable="h" concept="he" />
        <mention id="written_tc09.16" variable="h" concept="he" />
        <mention id="written_tc09.16" variable="h2" concept="he" />
        <mention id="written_tc09.17" variable="h" concept="he" />
        <implicitrole id="written_tc09.17" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
        <mention id="written_tc09.18" variable="i" concept="i" />
        <mention id="written_tc09.20" variable="y" concept="you" />
        <mention id="written_tc09.22" variable="m" concept="man" />
        <implicitrole id="written_tc09.26" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_tc09.29" variable="h" concept="he" />
        <mention id="written_tc09.30" variable="p" concept="peasant" />
        <mention id="written_tc09.31" variable="h" concept="he" />
        <mention id="written_tc09.32" variable="h" concept="he" />
        <mention id="written_tc09.33" variable="h" concept="he" />
        <mention id="written_tc09.34" variable="h" concept="he" />
        <mention id="written_tc09.34" variable="h2" concept="he" />
        <mention id="written_tc09.35" variable="h" concept="he" />
        <mention id="written_tc09.36" variable="h" concept="he" />
        <mention id="written_tc09.37" variable="h" concept="he" />
        <mention id="written_tc09.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tc09.1" variable="p3" concept="person" />
        <mention id="written_tc09.2" variable="y" concept="you" />
        <mention id="written_tc09.3" variable="p" concept="person" />
        <mention id="written_tc09.4" variable="i" concept="i" />
        <mention id="written_tc09.7" variable="h" concept="he" />
        <mention id="written_tc09.16" variable="m" concept="man" />
        <implicitrole id="written_tc09.17" parentvariable="l" parentconcept="limp-01" argument="ARG0" />
        <mention id="written_tc09.18" variable="y" concept="you" />
        <mention id="written_tc09.19" variable="p" concept="person" />
        <mention id="written_tc09.20" variable="i" concept="i" />
        <mention id="written_tc09.21" variable="h" concept="he" />
        <mention id="written_tc09.23" variable="i" concept="i" />
        <mention id="written_tc09.25" variable="y" concept="you" />
        <mention id="written_tc09.26" variable="i2" concept="i" />
        <mention id="written_tc09.28" variable="i" concept="i" />
        <mention id="written_tc09.29" variable="p" concept="person" />
        <mention id="written_tc09.32" variable="e" concept="enemy" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tc09.1" variable="t" concept="trap" />
        <implicitrole id="written_tc09.7" parentvariable="r" parentconcept="release-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tc09.2" variable="p" concept="promise-01" />
        <mention id="written_tc09.3" variable="c" concept="condition-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tc09.3" variable="a" concept="agree-01" />
        <mention id="written_tc09.7" variable="b" concept="bargain-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tc09.4" variable="l" concept="letter" />
        <mention id="written_tc09.26" variable="i" concept="it" />
        <mention id="written_tc09.27" variable="i" concept="it" />
        <implicitrole id="written_tc09.28" parentvariable="r" parentconcept="resemble-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tc09.5" variable="c" concept="cow" />
        <mention id="written_tc09.38" variable="c2" concept="cow" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tc09.5" variable="p" concept="person" />
        <mention id="written_tc09.14" variable="p" concept="person" />
        <mention id="written_tc09.32" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tc09.9" variable="d3" concept="dog" />
        <implicitrole id="written_tc09.10" parentvariable="b" parentconcept="bite-01" argument="ARG0" />
        <mention id="written_tc09.15" variable="d" concept="dog" />
        <mention id="written_tc09.15" variable="a" concept="animal" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tc09.10" variable="f" concept="farm" />
        <implicitrole id="written_tc09.11" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <mention id="written_tc09.18" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tc09.11" variable="s" concept="sack" />
        <mention id="written_tc09.20" variable="t" concept="this" />
        <mention id="written_tc09.21" variable="s2" concept="sack" />
        <mention id="written_tc09.30" variable="b" concept="bag" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tc09.11" variable="o2" concept="office" />
        <mention id="written_tc09.20" variable="o" concept="office" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tc09.13" variable="p" concept="person" />
        <mention id="written_tc09.32" variable="p" concept="person" />
        <implicitrole id="written_tc09.37" parentvariable="b" parentconcept="bear-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tc09.18" variable="r2" concept="receive-01" />
        <mention id="written_tc09.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tc09.23" variable="l2" concept="letter" />
        <mention id="written_tc09.25" variable="t" concept="they" />
        <mention id="written_tc09.31" variable="t" concept="thing" />
        <mention id="written_tc09.33" variable="p" concept="pile" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tc09.35" variable="o" concept="open-01" />
        <mention id="written_tc09.36" variable="s" concept="succeed-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
