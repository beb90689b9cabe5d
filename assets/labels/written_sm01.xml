<document>
  <sentences docid="written_sm01">
    <amr id="written_sm01.1" order="1" />
    <amr id="written_sm01.2" order="2" />
    <amr id="written_sm01.3" order="3" />
    <amr id="written_sm01.4" order="4" />
    <amr id="written_sm01.5" order="5" />
    <amr id="written_sm01.6" order="6" />
    <amr id="written_sm01.7" order="7" />
    <amr id="written_sm01.8" order="8" />
    <amr id="written_sm01.9" order="9" />
    <amr id="written_sm01.10" order="10" />
    <amr id="written_sm01.11" order="11" />
    <amr id="written_sm01.12" order="12" />
    <amr id="written_sm01.13" order="13" />
    <amr id="written_sm01.14" order="14" />
    <amr id="written_sm01.15" order="15" />
    <amr id="written_sm01.16" order="16" />
    <amr id="written_sm01.17" order="17" />
    <amr id="written_sm01.18" order="18" />
    <amr id="written_sm01.19" order="19" />
    <amr id="written_sm01.20" order="20" />
    <amr id="written_sm01.21" order="21" />
    <amr id="written_sm01.22" order="22" />
    <amr id="written_sm01.23" order="23" />
    <amr id="written_sm01.24" order="24" />
    <amr id="written_sm01.25" order="25" />
    <amr id="written_sm01.26" order="26" />
    <amr id="written_sm01.27" order="27" />
    <amr id="written_sm01.28" order="28" />
    <amr id="written_sm01.29" order="29" />
    <amr id="written_sm01.30" order="30" />
    <amr id="written_sm01.31" order="31" />
    <amr id="written_sm01.32" order="32" />
    <amr id="written_sm01.33" order="33" />
    <amr id="written_sm01.34" order="34" />
    <amr id="written_sm01.35" order="35" />
    <amr id="written_sm01.36" order="36" />
    <amr id="written_sm01.37" order="37" />
    <amr id="written_sm01.38" order="38" />
    <amr id="written_sm01.39" order="39" />
    <amr id="written_sm01.40" order="40" />
    <amr id="written_sm01.41" order="41" />
    <amr id="written_sm01.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sm01.1" variable="a2" concept="and" />
        <mention id="written_sm01.2" variable="t" concept="they" />
        <mention id="written_sm01.4" variable="w" concept="we" />
        <mention id="written_sm01.9" variable="t" concept="they" />
        <mention id="written_sm01.18" variable="w" concept="we" />
        <mention id="written_sm01.21" variable="w" concept="we" />
        <mention id="written_sm01.22" variable="w" concept="we" />
        <implicitrole id="written_sm01.22" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sm01.24" variable="t" concept="they" />
        <mention id="written_sm01.25" variable="t2" concept="they" />
        <mention id="written_sm01.28" variable="t" concept="they" />
        <mention id="written_sm01.32" variable="t" concept="they" />
        <mention id="written_sm01.35" variable="c" concept="child" />
        <mention id="written_sm01.36" variable="t" concept="they" />
        <mention id="written_sm01.39" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sm01.1" variable="p" concept="person" />
        <implicitrole id="written_sm01.4" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sm01.7" variable="p" concept="person" />
        <mention id="written_sm01.8" variable="s" concept="she" />
        <mention id="written_sm01.16" variable="p2" concept="person" />
        <implicitrole id="written_sm01.17" parentvariable="s2" parentconcept="signal-07" argument="ARG0" />
        <mention id="written_sm01.18" variable="g" concept="girl" />
        <mention id="written_sm01.19" variable="i" concept="i" />
        <implicitrole id="written_sm01.23" parentvariable="a" parentconcept="argue-01" argument="ARG0" />
        <mention id="written_sm01.25" variable="p" concept="person" />
        <mention id="written_sm01.26" variable="s" concept="she" />
        <mention id="written_sm01.27" variable="s2" concept="she" />
        <mention id="written_sm01.28" variable="s" concept="she" />
        <implicitrole id="written_sm01.28" parentvariable="s2" parentconcept="see-01" argument="ARG0" />
        <mention id="written_sm01.32" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sm01.1" variable="p2" concept="person" />
        <mention id="written_sm01.4" variable="p" concept="person" />
        <mention id="written_sm01.7" variable="h" concept="he" />
        <mention id="written_sm01.19" variable="y" concept="you" />
        <implicitrole id="written_sm01.19" parentvariable="h3" parentconcept="hold-01" argument="ARG1" />
        <mention id="written_sm01.20" variable="y" concept="you" />
        <mention id="written_sm01.23" variable="b" concept="boy" />
        <mention id="written_sm01.26" variable="p" concept="person" />
        <mention id="written_sm01.30" variable="y" concept="you" />
        <mention id="written_sm01.30" variable="p2" concept="person" />
        <mention id="written_sm01.31" variable="h" concept="he" />
        <mention id="written_sm01.40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sm01.1" variable="l2" concept="loft" />
        <mention id="written_sm01.21" variable="h2" concept="here" />
        <mention id="written_sm01.39" variable="l" concept="loft" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sm01.1" variable="m" concept="mill" />
        <implicitrole id="written_sm01.2" parentvariable="r" parentconcept="return-01" argument="ARG4" />
        <mention id="written_sm01.31" variable="m2" concept="mill" />
        <mention id="written_sm01.41" variable="m" concept="mill" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sm01.1" variable="f" concept="flood-01" />
        <mention id="written_sm01.35" variable="f2" concept="flood-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sm01.2" variable="p" concept="person" />
        <mention id="written_sm01.21" variable="p" concept="person" />
        <mention id="written_sm01.22" variable="p" concept="person" />
        <mention id="written_sm01.37" variable="m" concept="man" />
        <mention id="written_sm01.38" variable="h" concept="he" />
        <mention id="written_sm01.39" variable="h" concept="he" />
        <mention id="written_sm01.40" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sm01.2" variable="b" concept="boat" />
        <mention id="written_sm01.37" variable="b2" concept="boat" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sm01.3" variable="w" concept="water" />
        <mention id="written_sm01.4" variable="i" concept="it" />
        <mention id="written_sm01.5" variable="i" concept="it" />
        <mention id="written_sm01.6" variable="i" concept="it" />
        <mention id="written_sm01.27" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sm01.4" variable="t" concept="top" />
        <mention id="written_sm01.5" variable="t" concept="top" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sm01.6" variable="h" concept="have-condition-91" />
        <mention id="written_sm01.7" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sm01.8" variable="w" concept="window" />
        <mention id="written_sm01.17" variable="w" concept="window" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sm01.9" variable="s" concept="something" />
        <mention id="written_sm01.10" variable="i" concept="it" />
        <mention id="written_sm01.10" variable="a2" concept="animal" />
        <implicitrole id="written_sm01.16" parentvariable="w" parentconcept="whistle-01" argument="ARG2" />
        <mention id="written_sm01.17" variable="b" concept="beast" />
        <mention id="written_sm01.18" variable="s2" concept="she" />
        <mention id="written_sm01.20" variable="s" concept="she" />
        <mention id="written_sm01.28" variable="p3" concept="person" />
        <mention id="written_sm01.29" variable="s" concept="she" />
        <mention id="written_sm01.30" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sm01.10" variable="p" concept="priest" />
        <mention id="written_sm01.16" variable="p3" concept="priest" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sm01.10" variable="h" concept="hen" />
        <mention id="written_sm01.42" variable="h" concept="hen" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sm01.11" variable="i" concept="i" />
        <mention id="written_sm01.33" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sm01.11" variable="b" concept="buffalo" />
        <mention id="written_sm01.12" variable="t" concept="they" />
        <mention id="written_sm01.13" variable="t" concept="they" />
        <mention id="written_sm01.14" variable="t" concept="they" />
        <mention id="written_sm01.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sm01.16" variable="w" concept="whistle-01" />
        <mention id="written_sm01.17" variable="s2" concept="signal-07" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sm01.18" variable="b" concept="back" />
        <mention id="written_sm01.35" variable="b" concept="back" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sm01.21" variable="s" concept="stay-01" />
        <mention id="written_sm01.22" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sm01.21" variable="t" concept="tell-01" />
        <mention id="written_sm01.39" variable="t" concept="tell-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sm01.22" variable="t" concept="tell-01" />
        <mention id="written_sm01.23" variable="a" concept="argue-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sm01.23" variable="c2" concept="cat" />
        <mention id="written_sm01.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sm01.28" variable="c2" concept="church" />
        <mention id="written_sm01.38" variable="c2" concept="church" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_sm01.30" variable="o" concept="one" />
        <implicitrole id="written_sm01.31" parentvariable="p" parentconcept="pull-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_sm01.33" variable="m" concept="mule" />
        <mention id="written_sm01.33" variable="s3" concept="she" />
        <mention id="written_sm01.34" variable="s" concept="she" />
        <implicitrole id="written_sm01.34" parentvariable="l" parentconcept="look-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_sm01.33" variable="p" concept="person" />
        <mention id="written_sm01.34" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_sm01.36" variable="d" concept="dyke" />
        <mention id="written_sm01.37" variable="i" concept="it" />
        <mention id="written_sm01.38" variable="h2" concept="here" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_sm01.38" variable="r2" concept="river" />
        <implicitrole id="written_sm01.38" parentvariable="t2" parentconcept="throw-01" argument="ARG0" />
        <implicitrole id="written_sm01.38" parentvariable="c" parentconcept="cross-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
