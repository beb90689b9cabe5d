<document>
  <sentences docid="written_sf10">
    <amr id="written_sf10.1" order="1" />
    <amr id="written_sf10.2" order="2" />
    <amr id="written_sf10.3" order="3" />
    <amr id="written_sf10.4" order="4" />
    <amr id="written_sf10.5" order="5" />
    <amr id="written_sf10.6" order="6" />
    <amr id="written_sf10.7" order="7" />
    <amr id="written_sf10.8" order="8" />
    <amr id="written_sf10.9" order="9" />
    <amr id="written_sf10.10" order="10" />
    <amr id="written_sf10.11" order="11" />
    <amr id="written_sf10.12" order="12" />
    <amr id="written_sf10.13" order="13" />
    <amr id="written_sf10.14" order="14" />
    <amr id="written_sf10.15" order="15" />
    <amr id="written_sf10.16" order="16" />
    <amr id="written_sf10.17" order="17" />
    <amr id="written_sf10.18" order="18" />
    <amr id="written_sf10.19" order="19" />
    <amr id="written_sf10.20" order="20" />
    <amr id="written_sf10.21" order="21" />
    <amr id="written_sf10.22" order="22" />
    <amr id="written_sf10.23" order="23" />
    <amr id="written_sf10.24" order="24" />
    <amr id="written_sf10.25" order="25" />
    <amr id="written_sf10.26" order="26" />
    <amr id="written_sf10.27" order="27" />
    <amr id="written_sf10.28" order="28" />
    <amr id="written_sf10.29" order="29" />
    <amr id="written_sf10.30" order="30" />
    <amr id="written_sf10.31" order="31" />
    <amr id="written_sf10.32" order="32" />
    <amr id="written_sf10.33" order="33" />
    <amr id="written_sf10.34" order="34" />
    <amr id="written_sf10.35" order="35" />
    <amr id="written_sf10.36" order="36" />
    <amr id="written_sf10.37" order="37" />
    <amr id="written_sf10.38" order="38" />
    <amr id="written_sf10.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sf10.1" variable="p" concept="person" />
        <implicitrole id="written_sf10.1" parentvariable="t2" parentconcept="talk-01" argument="ARG2" />
        <mention id="written_sf10.2" variable="h" concept="he" />
        <mention id="written_sf10.3" variable="h" concept="he" />
        <mention id="written_sf10.4" variable="h" concept="he" />
        <mention id="written_sf10.8" variable="i" concept="i" />
        <mention id="written_sf10.13" variable="h" concept="he" />
        <implicitrole id="written_sf10.13" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sf10.14" variable="i" concept="i" />
        <mention id="written_sf10.17" variable="i" concept="i" />
        <mention id="written_sf10.18" variable="h" concept="he" />
        <mention id="written_sf10.19" variable="h" concept="he" />
        <mention id="written_sf10.22" variable="h" concept="he" />
        <mention id="written_sf10.23" variable="h" concept="he" />
        <mention id="written_sf10.26" variable="i" concept="i" />
        <mention id="written_sf10.27" variable="i" concept="i" />
        <mention id="written_sf10.31" variable="y" concept="you" />
        <mention id="written_sf10.32" variable="i" concept="i" />
        <mention id="written_sf10.34" variable="i" concept="i" />
        <mention id="written_sf10.37" variable="h" concept="he" />
        <mention id="written_sf10.38" variable="h2" concept="he" />
        <mention id="written_sf10.39" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sf10.1" variable="i" concept="i" />
        <mention id="written_sf10.1" variable="i2" concept="i" />
        <mention id="written_sf10.3" variable="i" concept="i" />
        <implicitrole id="written_sf10.4" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sf10.12" variable="i" concept="i" />
        <mention id="written_sf10.13" variable="i" concept="i" />
        <mention id="written_sf10.19" variable="i" concept="i" />
        <mention id="written_sf10.22" variable="i" concept="i" />
        <mention id="written_sf10.36" variable="i" concept="i" />
        <implicitrole id="written_sf10.37" parentvariable="a" parentconcept="agree-01" argument="ARG2" />
        <mention id="written_sf10.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sf10.1" variable="p2" concept="person" />
        <mention id="written_sf10.38" variable="p2" concept="person" />
        <mention id="written_sf10.39" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sf10.1" variable="h3" concept="hedge" />
        <mention id="written_sf10.38" variable="h3" concept="hedge" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sf10.3" variable="d" concept="determinist" />
        <mention id="written_sf10.4" variable="t" concept="that" />
        <mention id="written_sf10.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sf10.3" variable="a2" concept="and" />
        <mention id="written_sf10.3" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sf10.5" variable="p" concept="possible-01" />
        <mention id="written_sf10.10" variable="s" concept="so" />
        <mention id="written_sf10.11" variable="i" concept="it" />
        <mention id="written_sf10.12" variable="d" concept="doctrine" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sf10.8" variable="t" concept="that" />
        <mention id="written_sf10.10" variable="p" concept="person" />
        <implicitrole id="written_sf10.14" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sf10.15" variable="t2" concept="they" />
        <mention id="written_sf10.17" variable="t" concept="they" />
        <implicitrole id="written_sf10.23" parentvariable="d" parentconcept="differ-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sf10.14" variable="s" concept="say-01" />
        <mention id="written_sf10.15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sf10.14" variable="h" concept="help-02" />
        <mention id="written_sf10.17" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sf10.16" variable="i" concept="it" />
        <mention id="written_sf10.17" variable="b" concept="believe-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sf10.18" variable="l" concept="leek" />
        <mention id="written_sf10.38" variable="l" concept="leek" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sf10.19" variable="l" concept="leek" />
        <mention id="written_sf10.20" variable="t" concept="they" />
        <mention id="written_sf10.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sf10.21" variable="e" concept="earth" />
        <mention id="written_sf10.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sf10.21" variable="a" concept="and" />
        <mention id="written_sf10.22" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sf10.23" variable="p" concept="person" />
        <mention id="written_sf10.24" variable="w" concept="woman" />
        <implicitrole id="written_sf10.24" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sf10.25" variable="s" concept="she" />
        <mention id="written_sf10.26" variable="s" concept="she" />
        <mention id="written_sf10.27" variable="s" concept="she" />
        <mention id="written_sf10.29" variable="s" concept="she" />
        <mention id="written_sf10.30" variable="s2" concept="she" />
        <mention id="written_sf10.32" variable="s" concept="she" />
        <mention id="written_sf10.34" variable="s" concept="she" />
        <mention id="written_sf10.35" variable="s" concept="she" />
        <mention id="written_sf10.36" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sf10.24" variable="p" concept="poison-01" />
        <mention id="written_sf10.25" variable="i" concept="it" />
        <implicitrole id="written_sf10.25" parentvariable="p2" parentconcept="put-01" argument="ARG1" />
        <mention id="written_sf10.30" variable="i" concept="it" />
        <implicitrole id="written_sf10.32" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sf10.27" variable="a" concept="ask-01" />
        <mention id="written_sf10.28" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sf10.28" variable="s" concept="strange" />
        <mention id="written_sf10.29" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sf10.36" variable="h" concept="have-03" />
        <mention id="written_sf10.37" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
