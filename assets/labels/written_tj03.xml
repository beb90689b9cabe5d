<document>
  <sentences docid="written_tj03">
    <amr id="written_tj03.1" order="1" />
    <amr id="written_tj03.2" order="2" />
    <amr id="written_tj03.3" order="3" />
    <amr id="written_tj03.4" order="4" />
    <amr id="written_tj03.5" order="5" />
    <amr id="written_tj03.6" order="6" />
    <amr id="written_tj03.7" order="7" />
    <amr id="written_tj03.8" order="8" />
    <amr id="written_tj03.9" order="9" />
    <amr id="written_tj03.10" order="10" />
    <amr id="written_tj03.11" order="11" />
    <amr id="written_tj03.12" order="12" />
    <amr id="written_tj03.13" order="13" />
    <amr id="written_tj03.14" order="14" />
    <amr id="written_tj03.15" order="15" />
    <amr id="written_tj03.16" order="16" />
    <amr id="written_tj03.17" order="17" />
    <amr id="written_tj03.18" order="18" />
    <amr id="written_tj03.19" order="19" />
    <amr id="written_tj03.20" order="20" />
    <amr id="written_tj03.21" order="21" />
    <amr id="written_tj03.22" order="22" />
    <amr id="written_tj03.23" order="23" />
    <amr id="written_tj03.24" order="24" />
    <amr id="written_tj03.25" order="25" />
    <amr id="written_tj03.26" order="26" />
    <amr id="written_tj03.27" order="27" />
    <amr id="written_tj03.28" order="28" />
    <amr id="written_tj03.29" order="29" />
    <amr id="written_tj03.30" order="30" />
    <amr id="written_tj03.31" order="31" />
    <amr id="written_tj03.32" order="32" />
    <amr id="written_tj03.33" order="33" />
    <amr id="written_tj03.34" order="34" />
    <amr id="written_tj03.35" order="35" />
    <amr id="written_tj03.36" order="36" />
    <amr id="written_tj03.37" order="37" />
    <amr id="written_tj03.38" order="38" />
    <amr id="written_tj03.39" order="39" />
    <amr id="written_tj03.40" order="40" />
    <amr id="written_tj03.41" order="41" />
    <amr id="written_tj03.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tj03.1" variable="p" concept="person" />
        <mention id="written_tj03.5" variable="s" concept="she" />
        <mention id="written_tj03.6" variable="y" concept="you" />
        <mention id="written_tj03.8" variable="y" concept="you" />
        <mention id="written_tj03.10" variable="s" concept="she" />
        <implicitrole id="written_tj03.10" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="written_tj03.12" variable="s" concept="she" />
        <mention id="written_tj03.17" variable="s2" concept="she" />
        <implicitrole id="written_tj03.20" parentvariable="c" parentconcept="cry-out-03" argument="ARG2" />
        <mention id="written_tj03.21" variable="s2" concept="she" />
        <mention id="written_tj03.22" variable="y" concept="you" />
        <mention id="written_tj03.24" variable="y" concept="you" />
        <mention id="written_tj03.25" variable="s2" concept="she" />
        <mention id="written_tj03.26" variable="s" concept="she" />
        <mention id="written_tj03.27" variable="s3" concept="she" />
        <mention id="written_tj03.30" variable="w" concept="woman" />
        <mention id="written_tj03.33" variable="s" concept="she" />
        <mention id="written_tj03.35" variable="s" concept="she" />
        <mention id="written_tj03.37" variable="s" concept="she" />
        <mention id="written_tj03.38" variable="s" concept="she" />
        <mention id="written_tj03.39" variable="s2" concept="she" />
        <mention id="written_tj03.40" variable="s" concept="she" />
        <mention id="written_tj03.42" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tj03.1" variable="t" concept="take-01" />
        <mention id="written_tj03.1" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tj03.1" variable="c2" concept="canoe" />
        <implicitrole id="written_tj03.17" parentvariable="s" parentconcept="steer-01" argument="ARG1" />
        <implicitrole id="written_tj03.25" parentvariable="s3" parentconcept="steer-01" argument="ARG1" />
        <mention id="written_tj03.35" variable="c" concept="craft" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tj03.1" variable="c3" concept="city" />
        <mention id="written_tj03.3" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tj03.2" variable="p2" concept="person" />
        <mention id="written_tj03.4" variable="p" concept="person" />
        <mention id="written_tj03.5" variable="h" concept="he" />
        <mention id="written_tj03.10" variable="h" concept="he" />
        <mention id="written_tj03.12" variable="p" concept="person" />
        <mention id="written_tj03.19" variable="p2" concept="person" />
        <mention id="written_tj03.20" variable="h" concept="he" />
        <mention id="written_tj03.26" variable="h" concept="he" />
        <mention id="written_tj03.27" variable="h" concept="he" />
        <mention id="written_tj03.28" variable="h" concept="he" />
        <mention id="written_tj03.37" variable="p" concept="person" />
        <mention id="written_tj03.38" variable="h" concept="he" />
        <mention id="written_tj03.40" variable="h" concept="he" />
        <implicitrole id="written_tj03.40" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tj03.2" variable="p" concept="person" />
        <mention id="written_tj03.5" variable="b" concept="boy" />
        <mention id="written_tj03.24" variable="h" concept="he" />
        <mention id="written_tj03.29" variable="c" concept="child" />
        <mention id="written_tj03.37" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tj03.3" variable="d" concept="doctor" />
        <mention id="written_tj03.36" variable="d" concept="doctor" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tj03.6" variable="p2" concept="person" />
        <mention id="written_tj03.7" variable="h" concept="he" />
        <mention id="written_tj03.8" variable="h" concept="he" />
        <implicitrole id="written_tj03.10" parentvariable="t2" parentconcept="teach-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <implicitrole id="written_tj03.8" parentvariable="t" parentconcept="teach-01" argument="ARG1" />
        <mention id="written_tj03.9" variable="i" concept="it" />
        <mention id="written_tj03.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tj03.11" variable="t" concept="they" />
        <mention id="written_tj03.20" variable="t" concept="they" />
        <mention id="written_tj03.34" variable="t" concept="they" />
        <mention id="written_tj03.35" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tj03.12" variable="c" concept="compass" />
        <mention id="written_tj03.20" variable="n" concept="needle" />
        <mention id="written_tj03.40" variable="c2" concept="compass" />
        <implicitrole id="written_tj03.40" parentvariable="a2" parentconcept="ask-02" argument="ARG1" />
        <mention id="written_tj03.41" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tj03.13" variable="p" concept="person" />
        <mention id="written_tj03.14" variable="t" concept="they" />
        <mention id="written_tj03.15" variable="t2" concept="they" />
        <mention id="written_tj03.16" variable="m2" concept="man" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tj03.21" variable="c" concept="current" />
        <mention id="written_tj03.22" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tj03.26" variable="t3" concept="take-01" />
        <implicitrole id="written_tj03.27" parentvariable="s" parentconcept="stop-03" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tj03.27" variable="s2" concept="shut-01" />
        <mention id="written_tj03.28" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tj03.29" variable="l" concept="leave-11" />
        <mention id="written_tj03.29" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tj03.31" variable="t" concept="tern" />
        <mention id="written_tj03.33" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tj03.35" variable="s2" concept="sand" />
        <mention id="written_tj03.38" variable="b" concept="beach" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
