<document>
  <sentences docid="written_sb03">
    <amr id="written_sb03.1" order="1" />
    <amr id="written_sb03.2" order="2" />
    <amr id="written_sb03.3" order="3" />
    <amr id="written_sb03.4" order="4" />
    <amr id="written_sb03.5" order="5" />
    <amr id="written_sb03.6" order="6" />
    <amr id="written_sb03.7" order="7" />
    <amr id="written_sb03.8" order="8" />
    <amr id="written_sb03.9" order="9" />
    <amr id="written_sb03.10" order="10" />
    <amr id="written_sb03.11" order="11" />
    <amr id="written_sb03.12" order="12" />
    <amr id="written_sb03.13" order="13" />
    <amr id="written_sb03.14" order="14" />
    <amr id="written_sb03.15" order="15" />
    <amr id="written_sb03.16" order="16" />
    <amr id="written_sb03.17" order="17" />
    <amr id="written_sb03.18" order="18" />
    <amr id="written_sb03.19" order="19" />
    <amr id="written_sb03.20" order="20" />
    <amr id="written_sb03.21" order="21" />
    <amr id="written_sb03.22" order="22" />
    <amr id="written_sb03.23" order="23" />
    <amr id="written_sb03.24" order="24" />
    <amr id="written_sb03.25" order="25" />
    <amr id="written_sb03.26" order="26" />
    <amr id="written_sb03.27" order="27" />
    <amr id="written_sb03.28" order="28" />
    <amr id="written_sb03.29" order="29" />
    <amr id="written_sb03.30" order="30" />
    <amr id="written_sb03.31" order="31" />
    <amr id="written_sb03.32" order="32" />
    <amr id="written_sb03.33" order="33" />
    <amr id="written_sb03.34" order="34" />
    <amr id="written_sb03.35" order="35" />
    <amr id="written_sb03.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sb03.1" variable="i" concept="i" />
        <mention id="written_sb03.3" variable="i" concept="i" />
        <mention id="written_sb03.4" variable="i" concept="i" />
        <mention id="written_sb03.5" variable="i" concept="i" />
        <mention id="written_sb03.11" variable="i" concept="i" />
        <mention id="written_sb03.18" variable="i" concept="i" />
        <mention id="written_sb03.20" variable="i" concept="i" />
        <mention id="written_sb03.25" variable="i" concept="i" />
        <mention id="written_sb03.26" variable="i" concept="i" />
        <mention id="written_sb03.27" variable="i" concept="i" />
        <mention id="written_sb03.28" variable="i" concept="i" />
        <mention id="written_sb03.31" variable="i" concept="i" />
        <mention id="written_sb03.33" variable="i" concept="i" />
        <mention id="written_sb03.34" variable="i" concept="i" />
        <mention id="written_sb03.35" variable="i" concept="i" />
        <mention id="written_sb03.36" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sb03.1" variable="c" concept="cross-02" />
        <mention id="written_sb03.7" variable="t" concept="this" />
        <mention id="written_sb03.9" variable="h" concept="here" />
        <implicitrole id="written_sb03.29" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sb03.5" variable="s2" concept="someone" />
        <mention id="written_sb03.6" variable="g" concept="girl" />
        <mention id="written_sb03.6" variable="i" concept="it" />
        <mention id="written_sb03.7" variable="s" concept="she" />
        <mention id="written_sb03.12" variable="s" concept="she" />
        <mention id="written_sb03.17" variable="i" concept="i" />
        <mention id="written_sb03.20" variable="s" concept="she" />
        <mention id="written_sb03.21" variable="s" concept="she" />
        <mention id="written_sb03.22" variable="s2" concept="she" />
        <mention id="written_sb03.27" variable="s3" concept="she" />
        <implicitrole id="written_sb03.29" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sb03.31" variable="c2" concept="child" />
        <mention id="written_sb03.36" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sb03.6" variable="h" concept="hen" />
        <mention id="written_sb03.12" variable="b" concept="bird" />
        <mention id="written_sb03.14" variable="s2" concept="she" />
        <mention id="written_sb03.15" variable="s" concept="she" />
        <mention id="written_sb03.32" variable="h" concept="hen" />
        <mention id="written_sb03.34" variable="s" concept="she" />
        <mention id="written_sb03.35" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sb03.7" variable="s2" concept="sea" />
        <mention id="written_sb03.9" variable="s" concept="sea" />
        <mention id="written_sb03.13" variable="s" concept="sea" />
        <mention id="written_sb03.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sb03.10" variable="w" concept="we" />
        <mention id="written_sb03.11" variable="t" concept="they" />
        <mention id="written_sb03.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sb03.10" variable="w2" concept="water" />
        <mention id="written_sb03.11" variable="s" concept="some" />
        <implicitrole id="written_sb03.12" parentvariable="d" parentconcept="drink-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sb03.13" variable="g" concept="go-02" />
        <mention id="written_sb03.20" variable="j" concept="journey-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sb03.15" variable="t" concept="they" />
        <mention id="written_sb03.17" variable="p" concept="person" />
        <mention id="written_sb03.29" variable="p" concept="person" />
        <mention id="written_sb03.30" variable="t" concept="they" />
        <mention id="written_sb03.31" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sb03.15" variable="d" concept="date-entity" />
        <mention id="written_sb03.22" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sb03.19" variable="m" concept="man" />
        <implicitrole id="written_sb03.19" parentvariable="t2" parentconcept="tire-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sb03.19" variable="t" concept="think-01" />
        <implicitrole id="written_sb03.19" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sb03.27" variable="r" concept="ring-01" />
        <mention id="written_sb03.28" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sb03.35" variable="a" concept="and" />
        <mention id="written_sb03.36" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
