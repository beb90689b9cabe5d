<document>
  <sentences docid="written_th05">
    <amr id="written_th05.1" order="1" />
    <amr id="written_th05.2" order="2" />
    <amr id="written_th05.3" order="3" />
    <amr id="written_th05.4" order="4" />
    <amr id="written_th05.5" order="5" />
    <amr id="written_th05.6" order="6" />
    <amr id="written_th05.7" order="7" />
    <amr id="written_th05.8" order="8" />
    <amr id="written_th05.9" order="9" />
    <amr id="written_th05.10" order="10" />
    <amr id="written_th05.11" order="11" />
    <amr id="written_th05.12" order="12" />
    <amr id="written_th05.13" order="13" />
    <amr id="written_th05.14" order="14" />
    <amr id="written_th05.15" order="15" />
    <amr id="written_th05.16" order="16" />
    <amr id="written_th05.17" order="17" />
    <amr id="written_th05.18" order="18" />
    <amr id="written_th05.19" order="19" />
    <amr id="written_th05.20" order="20" />
    <amr id="written_th05.21" order="21" />
    <amr id="written_th05.22" order="22" />
    <amr id="written_th05.23" order="23" />
    <amr id="written_th05.24" order="24" />
    <amr id="written_th05.25" order="25" />
    <amr id="written_th05.26" order="26" />
    <amr id="written_th05.27" order="27" />
    <amr id="written_th05.28" order="28" />
    <amr id="written_th05.29" order="29" />
    <amr id="written_th05.30" order="30" />
    <amr id="written_th05.31" order="31" />
    <amr id="written_th05.32" order="32" />
    <amr id="written_th05.33" order="33" />
    <amr id="written_th05.34" order="34" />
    <amr id="written_th05.35" order="35" />
    <amr id="written_th05.36" order="36" />
    <amr id="written_th05.37" order="37" />
    <amr id="written_th05.38" order="38" />
    <amr id="written_th05.39" order="39" />
    <amr id="written_th05.40" order="40" />
    <amr id="written_th05.41" order="41" />
    <amr id="written_th05.42" order="42" />
    <amr id="written_th05.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_th05.1" variable="i2" concept="i" />
        <mention id="written_th05.2" variable="i" concept="i" />
        <mention id="written_th05.3" variable="i" concept="i" />
        <mention id="written_th05.7" variable="i" concept="i" />
        <mention id="written_th05.8" variable="i" concept="i" />
        <mention id="written_th05.11" variable="i" concept="i" />
        <mention id="written_th05.11" variable="p" concept="person" />
        <mention id="written_th05.12" variable="i" concept="i" />
        <implicitrole id="written_th05.20" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="written_th05.21" variable="p" concept="person" />
        <mention id="written_th05.23" variable="i" concept="i" />
        <mention id="written_th05.24" variable="i" concept="i" />
        <mention id="written_th05.25" variable="i" concept="i" />
        <mention id="written_th05.28" variable="i" concept="i" />
        <mention id="written_th05.30" variable="i" concept="i" />
        <mention id="written_th05.33" variable="i" concept="i" />
        <mention id="written_th05.38" variable="i" concept="i" />
        <mention id="written_th05.42" variable="i" concept="i" />
        <mention id="written_th05.43" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_th05.1" variable="s2" concept="sea" />
        <mention id="written_th05.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_th05.1" variable="p2" concept="person" />
        <mention id="written_th05.3" variable="p" concept="person" />
        <implicitrole id="written_th05.3" parentvariable="s" parentconcept="shut-01" argument="ARG0" />
        <implicitrole id="written_th05.5" parentvariable="a2" parentconcept="assist-01" argument="ARG0" />
        <mention id="written_th05.11" variable="p2" concept="principal" />
        <mention id="written_th05.20" variable="y" concept="you" />
        <implicitrole id="written_th05.21" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_th05.22" variable="y" concept="you" />
        <mention id="written_th05.27" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_th05.1" variable="l2" concept="lighthouse" />
        <mention id="written_th05.10" variable="t" concept="tower" />
        <mention id="written_th05.41" variable="l" concept="light" />
        <mention id="written_th05.42" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_th05.3" variable="d2" concept="door" />
        <mention id="written_th05.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_th05.4" variable="c" concept="city" />
        <mention id="written_th05.5" variable="t" concept="there" />
        <mention id="written_th05.7" variable="i2" concept="island" />
        <mention id="written_th05.41" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_th05.5" variable="c" concept="cottage" />
        <mention id="written_th05.43" variable="c2" concept="cottage" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_th05.5" variable="p" concept="person" />
        <mention id="written_th05.6" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_th05.6" variable="p" concept="person" />
        <mention id="written_th05.7" variable="s" concept="she" />
        <mention id="written_th05.12" variable="s2" concept="she" />
        <mention id="written_th05.19" variable="p" concept="person" />
        <implicitrole id="written_th05.19" parentvariable="l" parentconcept="loan-01" argument="ARG2" />
        <mention id="written_th05.20" variable="s" concept="she" />
        <mention id="written_th05.22" variable="s" concept="she" />
        <mention id="written_th05.23" variable="s" concept="she" />
        <mention id="written_th05.24" variable="s" concept="she" />
        <implicitrole id="written_th05.28" parentvariable="o" parentconcept="open-01" argument="ARG0" />
        <mention id="written_th05.29" variable="s" concept="she" />
        <mention id="written_th05.30" variable="s2" concept="she" />
        <mention id="written_th05.32" variable="s" concept="she" />
        <mention id="written_th05.33" variable="s" concept="she" />
        <mention id="written_th05.34" variable="s2" concept="she" />
        <mention id="written_th05.35" variable="s2" concept="she" />
        <mention id="written_th05.36" variable="y" concept="you" />
        <mention id="written_th05.40" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_th05.7" variable="a2" concept="and" />
        <mention id="written_th05.10" variable="w2" concept="we" />
        <implicitrole id="written_th05.13" parentvariable="q" parentconcept="quarrel-01" argument="ARG0" />
        <mention id="written_th05.18" variable="w" concept="we" />
        <mention id="written_th05.38" variable="w" concept="we" />
        <mention id="written_th05.40" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_th05.7" variable="s2" concept="speak-01" />
        <implicitrole id="written_th05.8" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_th05.8" variable="y" concept="you" />
        <implicitrole id="written_th05.8" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_th05.30" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_th05.8" variable="c" concept="cause-01" />
        <mention id="written_th05.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_th05.9" variable="l" concept="line" />
        <mention id="written_th05.36" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_th05.10" variable="p" concept="place" />
        <mention id="written_th05.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_th05.14" variable="p" concept="person" />
        <mention id="written_th05.15" variable="t" concept="they" />
        <mention id="written_th05.16" variable="m" concept="man" />
        <implicitrole id="written_th05.17" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_th05.19" variable="p2" concept="person" />
        <mention id="written_th05.20" variable="i" concept="it" />
        <mention id="written_th05.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_th05.20" variable="u" concept="use-01" />
        <implicitrole id="written_th05.22" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_th05.25" variable="p" concept="person" />
        <mention id="written_th05.26" variable="h" concept="he" />
        <mention id="written_th05.32" variable="c" concept="child" />
        <mention id="written_th05.33" variable="h" concept="he" />
        <mention id="written_th05.42" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_th05.26" variable="c" concept="come-01" />
        <mention id="written_th05.31" variable="b" concept="business" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_th05.28" variable="d2" concept="door" />
        <mention id="written_th05.34" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_th05.33" variable="b" concept="bedding" />
        <mention id="written_th05.37" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_th05.38" variable="h" concept="have-rel-role-91" />
        <mention id="written_th05.38" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
