<document>
  <sentences docid="written_tf07">
    <amr id="written_tf07.1" order="1" />
    <amr id="written_tf07.2" order="2" />
    <amr id="written_tf07.3" order="3" />
    <amr id="written_tf07.4" order="4" />
    <amr id="written_tf07.5" order="5" />
    <amr id="written_tf07.6" order="6" />
    <amr id="written_tf07.7" order="7" />
    <amr id="written_tf07.8" order="8" />
    <amr id="written_tf07.9" order="9" />
    <amr id="written_tf07.10" order="10" />
    <amr id="written_tf07.11" order="11" />
    <amr id="written_tf07.12" order="12" />
    <amr id="written_tf07.13" order="13" />
    <amr id="written_tf07.14" order="14" />
    <amr id="written_tf07.15" order="15" />
    <amr id="written_tf07.16" order="16" />
    <amr id="written_tf07.17" order="17" />
    <amr id="written_tf07.18" order="18" />
    <amr id="written_tf07.19" order="19" />
    <amr id="written_tf07.20" order="20" />
    <amr id="written_tf07.21" order="21" />
    <amr id="written_tf07.22" order="22" />
    <amr id="written_tf07.23" order="23" />
    <amr id="written_tf07.24" order="24" />
    <amr id="written_tf07.25" order="25" />
    <amr id="written_tf07.26" order="26" />
    <amr id="written_tf07.27" order="27" />
    <amr id="written_tf07.28" order="28" />
    <amr id="written_tf07.29" order="29" />
    <amr id="written_tf07.30" order="30" />
    <amr id="written_tf07.31" order="31" />
    <amr id="written_tf07.32" order="32" />
    <amr id="written_tf07.33" order="33" />
    <amr id="written_tf07.34" order="34" />
    <amr id="written_tf07.35" order="35" />
    <amr id="written_tf07.36" order="36" />
    <amr id="written_tf07.37" order="37" />
    <amr id="written_tf07.38" order="38" />
    <amr id="written_tf07.39" order="39" />
    <amr id="written_tf07.40" order="40" />
    <amr id="written_tf07.41" order="41" />
    <amr id="written_tf07.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tf07.1" variable="h2" concept="hive" />
        <mention id="written_tf07.39" variable="h2" concept="hive" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tf07.1" variable="b" concept="bee" />
        <implicitrole id="written_tf07.1" parentvariable="f" parentconcept="full-09" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tf07.2" variable="b" concept="bee" />
        <mention id="written_tf07.3" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tf07.4" variable="q" concept="queen" />
        <mention id="written_tf07.37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tf07.4" variable="p2" concept="person" />
        <mention id="written_tf07.5" variable="t" concept="they" />
        <mention id="written_tf07.7" variable="t" concept="they" />
        <mention id="written_tf07.8" variable="t" concept="they" />
        <mention id="written_tf07.9" variable="t" concept="they" />
        <implicitrole id="written_tf07.9" parentvariable="j" parentconcept="journey-01" argument="ARG0" />
        <mention id="written_tf07.23" variable="t" concept="they" />
        <mention id="written_tf07.33" variable="t" concept="they" />
        <mention id="written_tf07.34" variable="t" concept="they" />
        <implicitrole id="written_tf07.36" parentvariable="l" parentconcept="lose-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tf07.5" variable="l" concept="lump" />
        <mention id="written_tf07.6" variable="i" concept="it" />
        <implicitrole id="written_tf07.11" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
        <mention id="written_tf07.12" variable="c" concept="cluster" />
        <implicitrole id="written_tf07.12" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
        <mention id="written_tf07.29" variable="l" concept="lump" />
        <mention id="written_tf07.30" variable="i" concept="it" />
        <implicitrole id="written_tf07.31" parentvariable="f" parentconcept="follow-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tf07.6" variable="p" concept="person" />
        <implicitrole id="written_tf07.9" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_tf07.11" variable="b" concept="boy" />
        <mention id="written_tf07.12" variable="h" concept="he" />
        <implicitrole id="written_tf07.22" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_tf07.22" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_tf07.23" parentvariable="c" parentconcept="call-07" argument="ARG2" />
        <mention id="written_tf07.24" variable="y" concept="you" />
        <mention id="written_tf07.25" variable="h" concept="he" />
        <mention id="written_tf07.31" variable="p" concept="person" />
        <mention id="written_tf07.32" variable="h" concept="he" />
        <mention id="written_tf07.33" variable="h" concept="he" />
        <mention id="written_tf07.36" variable="h" concept="he" />
        <mention id="written_tf07.39" variable="h" concept="he" />
        <mention id="written_tf07.41" variable="h2" concept="he" />
        <mention id="written_tf07.42" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tf07.6" variable="p2" concept="person" />
        <mention id="written_tf07.9" variable="s" concept="she" />
        <mention id="written_tf07.10" variable="s" concept="she" />
        <mention id="written_tf07.22" variable="p" concept="person" />
        <mention id="written_tf07.23" variable="s" concept="she" />
        <mention id="written_tf07.28" variable="w" concept="woman" />
        <mention id="written_tf07.29" variable="s" concept="she" />
        <mention id="written_tf07.32" variable="s2" concept="she" />
        <mention id="written_tf07.35" variable="i2" concept="i" />
        <mention id="written_tf07.36" variable="s2" concept="she" />
        <mention id="written_tf07.37" variable="s2" concept="she" />
        <mention id="written_tf07.39" variable="s" concept="she" />
        <mention id="written_tf07.41" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tf07.7" variable="w" concept="we" />
        <mention id="written_tf07.34" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tf07.10" variable="v" concept="veil" />
        <mention id="written_tf07.25" variable="v" concept="veil" />
        <implicitrole id="written_tf07.26" parentvariable="g" parentconcept="give-up-07" argument="ARG1" />
        <implicitrole id="written_tf07.27" parentvariable="d2" parentconcept="dispute-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tf07.12" variable="b" concept="bee" />
        <mention id="written_tf07.13" variable="t" concept="this" />
        <mention id="written_tf07.14" variable="t" concept="they" />
        <mention id="written_tf07.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tf07.15" variable="p" concept="person" />
        <mention id="written_tf07.19" variable="p" concept="person" />
        <mention id="written_tf07.19" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tf07.15" variable="h" concept="hole" />
        <mention id="written_tf07.19" variable="h" concept="hole" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tf07.16" variable="p" concept="person" />
        <implicitrole id="written_tf07.20" parentvariable="d" parentconcept="dance-01" argument="ARG0" />
        <mention id="written_tf07.21" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tf07.16" variable="w" concept="willow" />
        <mention id="written_tf07.21" variable="t" concept="tree" />
        <mention id="written_tf07.33" variable="w" concept="willow" />
        <mention id="written_tf07.35" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tf07.16" variable="r" concept="river" />
        <mention id="written_tf07.31" variable="r" concept="river" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tf07.24" variable="d" concept="dog" />
        <mention id="written_tf07.25" variable="d" concept="dog" />
        <mention id="written_tf07.26" variable="a" concept="animal" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tf07.24" variable="b" concept="basket" />
        <implicitrole id="written_tf07.25" parentvariable="l" parentconcept="look-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tf07.28" variable="s" concept="skep" />
        <mention id="written_tf07.32" variable="s3" concept="skep" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tf07.31" variable="s" concept="shoe" />
        <mention id="written_tf07.42" variable="s" concept="shoe" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tf07.38" variable="p2" concept="princess" />
        <mention id="written_tf07.40" variable="s" concept="something" />
        <mention id="written_tf07.41" variable="t" concept="that" />
        <mention id="written_tf07.41" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
