<document>
  <sentences docid="written_sl04">
    <amr id="written_sl04.1" order="1" />
    <amr id="written_sl04.2" order="2" />
    <amr id="written_sl04.3" order="3" />
    <amr id="written_sl04.4" order="4" />
    <amr id="written_sl04.5" order="5" />
    <amr id="written_sl04.6" order="6" />
    <amr id="written_sl04.7" order="7" />
    <amr id="written_sl04.8" order="8" />
    <amr id="written_sl04.9" order="9" />
    <amr id="written_sl04.10" order="10" />
    <amr id="written_sl04.11" order="11" />
    <amr id="written_sl04.12" order="12" />
    <amr id="written_sl04.13" order="13" />
    <amr id="written_sl04.14" order="14" />
    <amr id="written_sl04.15" order="15" />
    <amr id="written_sl04.16" order="16" />
    <amr id="written_sl04.17" order="17" />
    <amr id="written_sl04.18" order="18" />
    <amr id="written_sl04.19" order="19" />
    <amr id="written_sl04.20" order="20" />
    <amr id="written_sl04.21" order="21" />
    <amr id="written_sl04.22" order="22" />
    <amr id="written_sl04.23" order="23" />
    <amr id="written_sl04.24" order="24" />
    <amr id="written_sl04.25" order="25" />
    <amr id="written_sl04.26" order="26" />
    <amr id="written_sl04.27" order="27" />
    <amr id="written_sl04.28" order="28" />
    <amr id="written_sl04.29" order="29" />
    <amr id="written_sl04.30" order="30" />
    <amr id="written_sl04.31" order="31" />
    <amr id="written_sl04.32" order="32" />
    <amr id="written_sl04.33" order="33" />
    <amr id="written_sl04.34" order="34" />
    <amr id="written_sl04.35" order="35" />
    <amr id="written_sl04.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sl04.1" variable="c" concept="custom" />
        <mention id="written_sl04.2" variable="i" concept="it" />
        <mention id="written_sl04.4" variable="c2" concept="custom" />
        <mention id="written_sl04.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sl04.1" variable="g" concept="guest" />
        <mention id="written_sl04.2" variable="h" concept="he" />
        <mention id="written_sl04.5" variable="g" concept="guest" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sl04.1" variable="i" concept="i" />
        <mention id="written_sl04.4" variable="i" concept="i" />
        <mention id="written_sl04.6" variable="i" concept="i" />
        <mention id="written_sl04.8" variable="i" concept="i" />
        <mention id="written_sl04.9" variable="i" concept="i" />
        <mention id="written_sl04.13" variable="p" concept="person" />
        <mention id="written_sl04.14" variable="i" concept="i" />
        <mention id="written_sl04.15" variable="y" concept="you" />
        <mention id="written_sl04.16" variable="i" concept="i" />
        <implicitrole id="written_sl04.16" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="written_sl04.17" variable="i" concept="i" />
        <implicitrole id="written_sl04.18" parentvariable="s2" parentconcept="smile-01" argument="ARG2" />
        <mention id="written_sl04.19" variable="i" concept="i" />
        <mention id="written_sl04.20" variable="i" concept="i" />
        <mention id="written_sl04.22" variable="i" concept="i" />
        <mention id="written_sl04.23" variable="s2" concept="sir" />
        <mention id="written_sl04.29" variable="s2" concept="sir" />
        <mention id="written_sl04.30" variable="i" concept="i" />
        <mention id="written_sl04.32" variable="i" concept="i" />
        <mention id="written_sl04.33" variable="i" concept="i" />
        <mention id="written_sl04.34" variable="i" concept="i" />
        <mention id="written_sl04.34" variable="i2" concept="i" />
        <implicitrole id="written_sl04.34" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <implicitrole id="written_sl04.34" parentvariable="w2" parentconcept="wave-01" argument="ARG2" />
        <mention id="written_sl04.35" variable="i" concept="i" />
        <mention id="written_sl04.36" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sl04.2" variable="r" concept="road" />
        <mention id="written_sl04.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sl04.4" variable="w" concept="wolf" />
        <implicitrole id="written_sl04.4" parentvariable="o" parentconcept="outlive-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sl04.6" variable="a" concept="and" />
        <mention id="written_sl04.7" variable="t" concept="they" />
        <mention id="written_sl04.8" variable="t" concept="they" />
        <implicitrole id="written_sl04.8" parentvariable="a" parentconcept="affair-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sl04.6" variable="p" concept="person" />
        <implicitrole id="written_sl04.6" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sl04.6" variable="s" concept="see-01" />
        <mention id="written_sl04.8" variable="a" concept="affair-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sl04.7" variable="d" concept="distance-quantity" />
        <mention id="written_sl04.7" variable="d2" concept="distance" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sl04.9" variable="s" concept="station" />
        <mention id="written_sl04.12" variable="t2" concept="there" />
        <implicitrole id="written_sl04.32" parentvariable="g2" parentconcept="go-out-17" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sl04.9" variable="p" concept="person" />
        <mention id="written_sl04.9" variable="p2" concept="person" />
        <implicitrole id="written_sl04.13" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_sl04.13" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sl04.14" variable="d" concept="dear" />
        <mention id="written_sl04.15" variable="i" concept="i" />
        <mention id="written_sl04.16" variable="y" concept="you" />
        <mention id="written_sl04.17" variable="s" concept="she" />
        <mention id="written_sl04.18" variable="s" concept="she" />
        <mention id="written_sl04.19" variable="g" concept="girl" />
        <mention id="written_sl04.34" variable="p" concept="person" />
        <mention id="written_sl04.34" variable="p2" concept="person" />
        <mention id="written_sl04.35" variable="s2" concept="she" />
        <implicitrole id="written_sl04.36" parentvariable="i2" parentconcept="impression-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sl04.11" variable="w" concept="we" />
        <mention id="written_sl04.12" variable="w" concept="we" />
        <mention id="written_sl04.18" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sl04.11" variable="e" concept="everything" />
        <implicitrole id="written_sl04.11" parentvariable="s3" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sl04.12" variable="t" concept="train" />
        <mention id="written_sl04.32" variable="t2" concept="train" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sl04.15" variable="r" concept="remember-01" />
        <mention id="written_sl04.17" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sl04.21" variable="s" concept="suppose-01" />
        <mention id="written_sl04.22" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sl04.22" variable="p2" concept="porter" />
        <mention id="written_sl04.23" variable="h" concept="he" />
        <mention id="written_sl04.27" variable="i" concept="i" />
        <mention id="written_sl04.28" variable="y" concept="you" />
        <mention id="written_sl04.29" variable="i" concept="i" />
        <mention id="written_sl04.32" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sl04.23" variable="l" concept="leave-11" />
        <mention id="written_sl04.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sl04.25" variable="w" concept="we" />
        <mention id="written_sl04.26" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sl04.25" variable="g" concept="gentleman" />
        <mention id="written_sl04.25" variable="p" concept="person" />
        <implicitrole id="written_sl04.25" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sl04.26" variable="h" concept="he" />
        <mention id="written_sl04.27" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sl04.25" variable="p2" concept="person" />
        <mention id="written_sl04.26" variable="s" concept="she" />
        <mention id="written_sl04.27" variable="s" concept="she" />
        <mention id="written_sl04.28" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sl04.27" variable="b" concept="behind" />
        <mention id="written_sl04.27" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sl04.27" variable="w" concept="watch-01" />
        <implicitrole id="written_sl04.28" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sl04.28" variable="t" concept="tell-01" />
        <mention id="written_sl04.29" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_sl04.30" variable="p2" concept="person" />
        <mention id="written_sl04.31" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_sl04.32" variable="g2" concept="go-out-17" />
        <mention id="written_sl04.33" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_sl04.35" variable="t" concept="think-01" />
        <mention id="written_sl04.36" variable="i2" concept="impression-03" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
