<document>
  <sentences docid="written_te10">
    <amr id="written_te10.1" order="1" />
    <amr id="written_te10.2" order="2" />
    <amr id="written_te10.3" order="3" />
    <amr id="written_te10.4" order="4" />
    <amr id="written_te10.5" order="5" />
    <amr id="written_te10.6" order="6" />
    <amr id="written_te10.7" order="7" />
    <amr id="written_te10.8" order="8" />
    <amr id="written_te10.9" order="9" />
    <amr id="written_te10.10" order="10" />
    <amr id="written_te10.11" order="11" />
    <amr id="written_te10.12" order="12" />
    <amr id="written_te10.13" order="13" />
    <amr id="written_te10.14" order="14" />
    <amr id="written_te10.15" order="15" />
    <amr id="written_te10.16" order="16" />
    <amr id="written_te10.17" order="17" />
    <amr id="written_te10.18" order="18" />
    <amr id="written_te10.19" order="19" />
    <amr id="written_te10.20" order="20" />
    <amr id="written_te10.21" order="21" />
    <amr id="written_te10.22" order="22" />
    <amr id="written_te10.23" order="23" />
    <amr id="written_te10.24" order="24" />
    <amr id="written_te10.25" order="25" />
    <amr id="written_te10.26" order="26" />
    <amr id="written_te10.27" order="27" />
    <amr id="written_te10.28" order="28" />
    <amr id="written_te10.29" order="29" />
    <amr id="written_te10.30" order="30" />
    <amr id="written_te10.31" order="31" />
    <amr id="written_te10.32" order="32" />
    <amr id="written_te10.33" order="33" />
    <amr id="written_te10.34" order="34" />
    <amr id="written_te10.35" order="35" />
    <amr id="written_te10.36" order="36" />
    <amr id="written_te10.37" order="37" />
    <amr id="written_te10.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_te10.1" variable="i" concept="i" />
        <mention id="written_te10.2" variable="i" concept="i" />
        <implicitrole id="written_te10.2" parentvariable="a3" parentconcept="attend-02" argument="ARG0" />
        <mention id="written_te10.7" variable="i2" concept="i" />
        <mention id="written_te10.8" variable="s2" concept="sir" />
        <mention id="written_te10.9" variable="y" concept="you" />
        <mention id="written_te10.10" variable="y" concept="you" />
        <mention id="written_te10.11" variable="i" concept="i" />
        <mention id="written_te10.17" variable="i" concept="i" />
        <mention id="written_te10.20" variable="y" concept="you" />
        <mention id="written_te10.21" variable="i" concept="i" />
        <mention id="written_te10.22" variable="i2" concept="i" />
        <mention id="written_te10.23" variable="i" concept="i" />
        <mention id="written_te10.33" variable="i" concept="i" />
        <mention id="written_te10.34" variable="i" concept="i" />
        <mention id="written_te10.34" variable="i2" concept="i" />
        <mention id="written_te10.35" variable="i" concept="i" />
        <mention id="written_te10.36" variable="s5" concept="sir" />
        <mention id="written_te10.37" variable="i" concept="i" />
        <implicitrole id="written_te10.37" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_te10.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_te10.1" variable="f" concept="frontier" />
        <mention id="written_te10.5" variable="b" concept="boundary" />
        <mention id="written_te10.35" variable="b" concept="border" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_te10.1" variable="i2" concept="island" />
        <mention id="written_te10.3" variable="s" concept="state" />
        <implicitrole id="written_te10.5" parentvariable="i2" parentconcept="inhabit-01" argument="ARG1" />
        <implicitrole id="written_te10.6" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_te10.12" variable="n2" concept="nation" />
        <implicitrole id="written_te10.16" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <mention id="written_te10.19" variable="w" concept="we" />
        <implicitrole id="written_te10.22" parentvariable="n2" parentconcept="neighbor-01" argument="ARG2" />
        <mention id="written_te10.24" variable="w2" concept="we" />
        <mention id="written_te10.26" variable="w" concept="we" />
        <mention id="written_te10.26" variable="w2" concept="we" />
        <mention id="written_te10.28" variable="w" concept="we" />
        <mention id="written_te10.36" variable="w" concept="we" />
        <implicitrole id="written_te10.37" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_te10.1" variable="p" concept="person" />
        <mention id="written_te10.2" variable="h" concept="he" />
        <mention id="written_te10.2" variable="h2" concept="he" />
        <mention id="written_te10.37" variable="p" concept="person" />
        <mention id="written_te10.38" variable="h" concept="he" />
        <implicitrole id="written_te10.38" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_te10.1" variable="a2" concept="and" />
        <mention id="written_te10.2" variable="a3" concept="attend-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_te10.4" variable="g" concept="glass" />
        <mention id="written_te10.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_te10.5" variable="p3" concept="person" />
        <mention id="written_te10.29" variable="s2" concept="subject" />
        <implicitrole id="written_te10.29" parentvariable="c" parentconcept="cough-01" argument="ARG0" />
        <mention id="written_te10.30" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_te10.7" variable="m" concept="man" />
        <implicitrole id="written_te10.8" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_te10.11" variable="p2" concept="person" />
        <mention id="written_te10.35" variable="p" concept="person" />
        <implicitrole id="written_te10.36" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_te10.9" variable="a" concept="army" />
        <mention id="written_te10.33" variable="a" concept="army" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_te10.9" variable="d" concept="dinner" />
        <mention id="written_te10.33" variable="d2" concept="dinner" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_te10.10" variable="p2" concept="prince" />
        <mention id="written_te10.15" variable="s" concept="sovereign" />
        <mention id="written_te10.17" variable="m" concept="man" />
        <mention id="written_te10.18" variable="p" concept="person" />
        <mention id="written_te10.18" variable="i" concept="i" />
        <mention id="written_te10.20" variable="i" concept="i" />
        <mention id="written_te10.22" variable="h" concept="he" />
        <mention id="written_te10.23" variable="h" concept="he" />
        <mention id="written_te10.29" variable="h" concept="he" />
        <mention id="written_te10.31" variable="p" concept="prince" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_te10.12" variable="s" concept="stamp" />
        <mention id="written_te10.13" variable="p2" concept="picture" />
        <implicitrole id="written_te10.13" parentvariable="m" parentconcept="make-02" argument="ARG0" />
        <mention id="written_te10.36" variable="s4" concept="stamp" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_te10.15" variable="p2" concept="print-01" />
        <mention id="written_te10.16" variable="e" concept="error" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_te10.17" variable="s3" concept="something" />
        <mention id="written_te10.21" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_te10.18" variable="g" concept="gum" />
        <mention id="written_te10.19" variable="i" concept="it" />
        <implicitrole id="written_te10.21" parentvariable="s" parentconcept="sample-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_te10.19" variable="c2" concept="country" />
        <mention id="written_te10.21" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_te10.23" variable="a2" concept="army" />
        <implicitrole id="written_te10.24" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_te10.24" variable="t" concept="they" />
        <mention id="written_te10.25" variable="t4" concept="they" />
        <mention id="written_te10.26" variable="t" concept="they" />
        <mention id="written_te10.26" variable="t2" concept="they" />
        <mention id="written_te10.28" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_te10.24" variable="w" concept="war-01" />
        <mention id="written_te10.27" variable="w" concept="war" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_te10.30" variable="s" concept="shoemaker" />
        <mention id="written_te10.31" variable="m" concept="man" />
        <implicitrole id="written_te10.31" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_te10.31" variable="p3" concept="person" />
        <mention id="written_te10.32" variable="f" concept="fellow" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_te10.31" variable="c" concept="carry-on-02" />
        <mention id="written_te10.32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_te10.34" variable="p" concept="postcard" />
        <mention id="written_te10.35" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_te10.36" variable="s2" concept="serve-01" />
        <mention id="written_te10.36" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
