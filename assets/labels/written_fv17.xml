<document>
  <sentences docid="written_fv17">
    <amr id="written_fv17.1" order="1" />
    <amr id="written_fv17.2" order="2" />
    <amr id="written_fv17.3" order="3" />
    <amr id="written_fv17.4" order="4" />
    <amr id="written_fv17.5" order="5" />
    <amr id="written_fv17.6" order="6" />
    <amr id="written_fv17.7" order="7" />
    <amr id="written_fv17.8" order="8" />
    <amr id="written_fv17.9" order="9" />
    <amr id="written_fv17.10" order="10" />
    <amr id="written_fv17.11" order="11" />
    <amr id="written_fv17.12" order="12" />
    <amr id="written_fv17.13" order="13" />
    <amr id="written_fv17.14" order="14" />
    <amr id="written_fv17.15" order="15" />
    <amr id="written_fv17.16" order="16" />
    <amr id="written_fv17.17" order="17" />
    <amr id="written_fv17.18" order="18" />
    <amr id="written_fv17.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv17.1" variable="w" concept="we" />
        <mention id="written_fv17.3" variable="w" concept="we" />
        <mention id="written_fv17.6" variable="w" concept="we" />
        <mention id="written_fv17.14" variable="a2" concept="and" />
        <mention id="written_fv17.16" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv17.1" variable="p" concept="person" />
        <mention id="written_fv17.2" variable="h" concept="he" />
        <mention id="written_fv17.3" variable="h" concept="he" />
        <mention id="written_fv17.3" variable="h2" concept="he" />
        <mention id="written_fv17.5" variable="b" concept="boy" />
        <mention id="written_fv17.7" variable="h" concept="he" />
        <mention id="written_fv17.8" variable="h2" concept="he" />
        <mention id="written_fv17.9" variable="h2" concept="he" />
        <mention id="written_fv17.11" variable="h" concept="he" />
        <implicitrole id="written_fv17.12" parentvariable="c2" parentconcept="charge-01" argument="ARG2" />
        <implicitrole id="written_fv17.14" parentvariable="p3" parentconcept="present-01" argument="ARG2" />
        <mention id="written_fv17.16" variable="h" concept="he" />
        <mention id="written_fv17.17" variable="h" concept="he" />
        <mention id="written_fv17.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv17.1" variable="h2" concept="home" />
        <implicitrole id="written_fv17.7" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv17.3" variable="i2" concept="i" />
        <mention id="written_fv17.4" variable="i" concept="i" />
        <mention id="written_fv17.5" variable="i" concept="i" />
        <mention id="written_fv17.7" variable="y" concept="you" />
        <mention id="written_fv17.8" variable="y" concept="you" />
        <mention id="written_fv17.14" variable="y" concept="you" />
        <mention id="written_fv17.15" variable="y" concept="you" />
        <mention id="written_fv17.16" variable="i2" concept="i" />
        <mention id="written_fv17.18" variable="i" concept="i" />
        <mention id="written_fv17.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv17.4" variable="p2" concept="person" />
        <mention id="written_fv17.14" variable="p" concept="person" />
        <mention id="written_fv17.17" variable="p2" concept="person" />
        <mention id="written_fv17.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv17.4" variable="r" concept="retire-01" />
        <mention id="written_fv17.4" variable="r2" concept="retire-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv17.5" variable="d" concept="depress-01" />
        <mention id="written_fv17.11" variable="d" concept="depress-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv17.6" variable="p" concept="person" />
        <mention id="written_fv17.15" variable="p" concept="person" />
        <mention id="written_fv17.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv17.12" variable="a2" concept="and" />
        <mention id="written_fv17.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv17.13" variable="t2" concept="thing" />
        <mention id="written_fv17.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv17.16" variable="s" concept="sit-down-02" />
        <mention id="written_fv17.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fv17.17" variable="s" concept="say-01" />
        <implicitrole id="written_fv17.18" parentvariable="s" parentconcept="shake-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
