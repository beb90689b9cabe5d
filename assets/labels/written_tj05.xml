<document>
  <sentences docid="written_tj05">
    <amr id="written_tj05.1" order="1" />
    <amr id="written_tj05.2" order="2" />
    <amr id="written_tj05.3" order="3" />
    <amr id="written_tj05.4" order="4" />
    <amr id="written_tj05.5" order="5" />
    <amr id="written_tj05.6" order="6" />
    <amr id="written_tj05.7" order="7" />
    <amr id="written_tj05.8" order="8" />
    <amr id="written_tj05.9" order="9" />
    <amr id="written_tj05.10" order="10" />
    <amr id="written_tj05.11" order="11" />
    <amr id="written_tj05.12" order="12" />
    <amr id="written_tj05.13" order="13" />
    <amr id="written_tj05.14" order="14" />
    <amr id="written_tj05.15" order="15" />
    <amr id="written_tj05.16" order="16" />
    <amr id="written_tj05.17" order="17" />
    <amr id="written_tj05.18" order="18" />
    <amr id="written_tj05.19" order="19" />
    <amr id="written_tj05.20" order="20" />
    <amr id="written_tj05.21" order="21" />
    <amr id="written_tj05.22" order="22" />
    <amr id="written_tj05.23" order="23" />
    <amr id="written_tj05.24" order="24" />
    <amr id="written_tj05.25" order="25" />
    <amr id="written_tj05.26" order="26" />
    <amr id="written_tj05.27" order="27" />
    <amr id="written_tj05.28" order="28" />
    <amr id="written_tj05.29" order="29" />
    <amr id="written_tj05.30" order="30" />
    <amr id="written_tj05.31" order="31" />
    <amr id="written_tj05.32" order="32" />
    <amr id="written_tj05.33" order="33" />
    <amr id="written_tj05.34" order="34" />
    <amr id="written_tj05.35" order="35" />
    <amr id="written_tj05.36" order="36" />
    <amr id="written_tj05.37" order="37" />
    <amr id="written_tj05.38" order="38" />
    <amr id="written_tj05.39" order="39" />
    <amr id="written_tj05.40" order="40" />
    <amr id="written_tj05.41" order="41" />
    <amr id="written_tj05.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tj05.1" variable="s2" concept="schooner" />
        <mention id="written_tj05.2" variable="s" concept="she" />
        <mention id="written_tj05.4" variable="s" concept="she" />
        <mention id="written_tj05.4" variable="p" concept="person" />
        <mention id="written_tj05.6" variable="s" concept="she" />
        <implicitrole id="written_tj05.7" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_tj05.24" parentvariable="s3" parentconcept="salvage-01" argument="ARG1" />
        <mention id="written_tj05.25" variable="v" concept="vessel" />
        <mention id="written_tj05.31" variable="s2" concept="schooner" />
        <implicitrole id="written_tj05.31" parentvariable="s3" parentconcept="steer-01" argument="ARG1" />
        <mention id="written_tj05.36" variable="p" concept="prize" />
        <mention id="written_tj05.36" variable="s" concept="she" />
        <mention id="written_tj05.38" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_tj05.1" parentvariable="s" parentconcept="sight-01" argument="ARG0" />
        <mention id="written_tj05.2" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tj05.2" variable="p" concept="person" />
        <mention id="written_tj05.27" variable="p" concept="person" />
        <mention id="written_tj05.28" variable="h" concept="he" />
        <implicitrole id="written_tj05.29" parentvariable="a2" parentconcept="advise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tj05.2" variable="i" concept="i" />
        <mention id="written_tj05.3" variable="i" concept="i" />
        <mention id="written_tj05.10" variable="i" concept="i" />
        <mention id="written_tj05.13" variable="i" concept="i" />
        <implicitrole id="written_tj05.13" parentvariable="s2" parentconcept="speak-01" argument="ARG2" />
        <mention id="written_tj05.14" variable="s2" concept="sir" />
        <mention id="written_tj05.19" variable="i" concept="i" />
        <mention id="written_tj05.20" variable="i" concept="i" />
        <mention id="written_tj05.21" variable="i" concept="i" />
        <mention id="written_tj05.22" variable="i" concept="i" />
        <mention id="written_tj05.24" variable="i" concept="i" />
        <mention id="written_tj05.25" variable="i" concept="i" />
        <implicitrole id="written_tj05.26" parentvariable="l" parentconcept="live-01" argument="ARG0" />
        <mention id="written_tj05.36" variable="i" concept="i" />
        <mention id="written_tj05.40" variable="i" concept="i" />
        <mention id="written_tj05.41" variable="i" concept="i" />
        <mention id="written_tj05.42" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tj05.2" variable="h3" concept="hand" />
        <mention id="written_tj05.3" variable="a" concept="and" />
        <mention id="written_tj05.20" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="written_tj05.2" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_tj05.27" variable="s" concept="ship" />
        <implicitrole id="written_tj05.27" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tj05.3" variable="p" concept="person" />
        <mention id="written_tj05.7" variable="p" concept="person" />
        <mention id="written_tj05.10" variable="h" concept="he" />
        <mention id="written_tj05.28" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tj05.3" variable="p2" concept="person" />
        <mention id="written_tj05.13" variable="p" concept="person" />
        <implicitrole id="written_tj05.14" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tj05.18" variable="i" concept="i" />
        <mention id="written_tj05.30" variable="p" concept="person" />
        <mention id="written_tj05.35" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tj05.8" variable="s" concept="seaman" />
        <mention id="written_tj05.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tj05.11" variable="t" concept="table" />
        <mention id="written_tj05.19" variable="t" concept="table" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tj05.12" variable="p" concept="passenger" />
        <mention id="written_tj05.16" variable="h" concept="he" />
        <mention id="written_tj05.18" variable="i2" concept="it" />
        <mention id="written_tj05.18" variable="p" concept="passenger" />
        <mention id="written_tj05.21" variable="t" concept="tiger" />
        <mention id="written_tj05.22" variable="h" concept="he" />
        <mention id="written_tj05.30" variable="a" concept="animal" />
        <mention id="written_tj05.33" variable="b" concept="beast" />
        <mention id="written_tj05.34" variable="h" concept="he" />
        <mention id="written_tj05.35" variable="h" concept="he" />
        <mention id="written_tj05.37" variable="h2" concept="he" />
        <mention id="written_tj05.42" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tj05.12" variable="l2" concept="loose-04" />
        <mention id="written_tj05.13" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tj05.13" variable="s4" concept="skylight" />
        <mention id="written_tj05.24" variable="s2" concept="skylight" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tj05.16" variable="h2" concept="hatch" />
        <mention id="written_tj05.21" variable="h" concept="hatch" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tj05.22" variable="c" concept="circus" />
        <mention id="written_tj05.41" variable="c" concept="circus" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tj05.23" variable="c2" concept="crew" />
        <mention id="written_tj05.38" variable="p2" concept="person" />
        <mention id="written_tj05.39" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tj05.23" variable="a2" concept="and" />
        <implicitrole id="written_tj05.23" parentvariable="d" parentconcept="discuss-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tj05.27" variable="w" concept="we" />
        <mention id="written_tj05.29" variable="w" concept="we" />
        <mention id="written_tj05.35" variable="w" concept="we" />
        <mention id="written_tj05.37" variable="w" concept="we" />
        <mention id="written_tj05.39" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tj05.27" variable="t" concept="thing" />
        <implicitrole id="written_tj05.28" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tj05.33" variable="d" concept="do-02" />
        <mention id="written_tj05.34" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
