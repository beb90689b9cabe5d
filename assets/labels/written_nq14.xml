<document>
  <sentences docid="written_nq14">
    <amr id="written_nq14.1" order="1" />
    <amr id="written_nq14.2" order="2" />
    <amr id="written_nq14.3" order="3" />
    <amr id="written_nq14.4" order="4" />
    <amr id="written_nq14.5" order="5" />
    <amr id="written_nq14.6" order="6" />
    <amr id="written_nq14.7" order="7" />
    <amr id="written_nq14.8" order="8" />
    <amr id="written_nq14.9" order="9" />
    <amr id="written_nq14.10" order="10" />
    <amr id="written_nq14.11" order="11" />
    <amr id="written_nq14.12" order="12" />
    <amr id="written_nq14.13" order="13" />
    <amr id="written_nq14.14" order="14" />
    <amr id="written_nq14.15" order="15" />
    <amr id="written_nq14.16" order="16" />
    <amr id="written_nq14.17" order="17" />
    <amr id="written_nq14.18" order="18" />
    <amr id="written_nq14.19" order="19" />
    <amr id="written_nq14.20" order="20" />
    <amr id="written_nq14.21" order="21" />
    <amr id="written_nq14.22" order="22" />
    <amr id="written_nq14.23" order="23" />
    <amr id="written_nq14.24" order="24" />
    <amr id="written_nq14.25" order="25" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nq14.1" variable="c2" concept="city" />
        <mention id="written_nq14.2" variable="i" concept="it" />
        <mention id="written_nq14.4" variable="c" concept="city" />
        <mention id="written_nq14.8" variable="t" concept="town" />
        <mention id="written_nq14.11" variable="c2" concept="city" />
        <implicitrole id="written_nq14.15" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nq14.1" variable="s" concept="smelter" />
        <mention id="written_nq14.9" variable="s" concept="smelter" />
        <implicitrole id="written_nq14.9" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <mention id="written_nq14.17" variable="s2" concept="smelter" />
        <mention id="written_nq14.19" variable="p" concept="plant" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nq14.1" variable="b" concept="build-01" />
        <mention id="written_nq14.6" variable="c" concept="construct-01" />
        <mention id="written_nq14.6" variable="j2" concept="job" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nq14.2" variable="p" concept="person" />
        <mention id="written_nq14.3" variable="h" concept="he" />
        <implicitrole id="written_nq14.3" parentvariable="o" parentconcept="overrule-01" argument="ARG1" />
        <mention id="written_nq14.4" variable="p" concept="person" />
        <mention id="written_nq14.15" variable="a2" concept="architect" />
        <mention id="written_nq14.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nq14.2" variable="n2" concept="neighbourhood" />
        <mention id="written_nq14.7" variable="p2" concept="person" />
        <mention id="written_nq14.10" variable="d" concept="district" />
        <mention id="written_nq14.15" variable="o2" concept="other" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nq14.3" variable="c2" concept="company" />
        <mention id="written_nq14.9" variable="p" concept="person" />
        <mention id="written_nq14.13" variable="c" concept="company" />
        <mention id="written_nq14.14" variable="c2" concept="corporation" />
        <mention id="written_nq14.20" variable="c3" concept="company" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nq14.3" variable="o" concept="overrule-01" />
        <implicitrole id="written_nq14.4" parentvariable="p3" parentconcept="protest-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nq14.3" variable="l3" concept="lake" />
        <mention id="written_nq14.19" variable="l3" concept="lake" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nq14.5" variable="f" concept="family" />
        <implicitrole id="written_nq14.6" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="written_nq14.12" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nq14.7" variable="t" concept="they" />
        <mention id="written_nq14.16" variable="p" concept="person" />
        <implicitrole id="written_nq14.16" parentvariable="d2" parentconcept="do-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nq14.7" variable="s" concept="settlement" />
        <mention id="written_nq14.8" variable="i" concept="it" />
        <implicitrole id="written_nq14.8" parentvariable="r" parentconcept="reside-01" argument="ARG1" />
        <mention id="written_nq14.11" variable="c" concept="city" />
        <mention id="written_nq14.11" variable="i" concept="it" />
        <mention id="written_nq14.15" variable="n2" concept="neighborhood" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nq14.9" variable="s2" concept="sell-01" />
        <mention id="written_nq14.9" variable="s3" concept="subsidize-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nq14.9" variable="c2" concept="close-01" />
        <mention id="written_nq14.10" variable="s" concept="shut-down-05" />
        <implicitrole id="written_nq14.11" parentvariable="a2" parentconcept="affect-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nq14.11" variable="p2" concept="person" />
        <mention id="written_nq14.12" variable="p" concept="person" />
        <implicitrole id="written_nq14.12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nq14.13" variable="s" concept="she" />
        <mention id="written_nq14.15" variable="p" concept="person" />
        <mention id="written_nq14.15" variable="s3" concept="she" />
        <mention id="written_nq14.23" variable="p3" concept="person" />
        <mention id="written_nq14.24" variable="s2" concept="she" />
        <implicitrole id="written_nq14.24" parentvariable="s4" parentconcept="support-01" argument="ARG1" />
        <mention id="written_nq14.25" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nq14.14" variable="s" concept="seize-01" />
        <implicitrole id="written_nq14.14" parentvariable="u" parentconcept="uphold-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nq14.17" variable="u" concept="university" />
        <mention id="written_nq14.18" variable="i" concept="institution" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nq14.20" variable="c2" concept="cleanup-01" />
        <mention id="written_nq14.20" variable="w" concept="work-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
