<document>
  <sentences docid="written_fq15">
    <amr id="written_fq15.1" order="1" />
    <amr id="written_fq15.2" order="2" />
    <amr id="written_fq15.3" order="3" />
    <amr id="written_fq15.4" order="4" />
    <amr id="written_fq15.5" order="5" />
    <amr id="written_fq15.6" order="6" />
    <amr id="written_fq15.7" order="7" />
    <amr id="written_fq15.8" order="8" />
    <amr id="written_fq15.9" order="9" />
    <amr id="written_fq15.10" order="10" />
    <amr id="written_fq15.11" order="11" />
    <amr id="written_fq15.12" order="12" />
    <amr id="written_fq15.13" order="13" />
    <amr id="written_fq15.14" order="14" />
    <amr id="written_fq15.15" order="15" />
    <amr id="written_fq15.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq15.1" variable="p" concept="person" />
        <mention id="written_fq15.2" variable="p" concept="person" />
        <implicitrole id="written_fq15.2" parentvariable="p2" parentconcept="promise-01" argument="ARG0" />
        <implicitrole id="written_fq15.7" parentvariable="c3" parentconcept="care-03" argument="ARG1" />
        <mention id="written_fq15.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq15.1" variable="i" concept="i" />
        <mention id="written_fq15.4" variable="i" concept="i" />
        <mention id="written_fq15.6" variable="y" concept="you" />
        <mention id="written_fq15.7" variable="y2" concept="you" />
        <mention id="written_fq15.10" variable="i" concept="i" />
        <mention id="written_fq15.13" variable="y" concept="you" />
        <mention id="written_fq15.14" variable="i" concept="i" />
        <implicitrole id="written_fq15.16" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq15.1" variable="h2" concept="house" />
        <implicitrole id="written_fq15.1" parentvariable="l3" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_fq15.2" parentvariable="m" parentconcept="move-01" argument="ARG2" />
        <implicitrole id="written_fq15.6" parentvariable="s2" parentconcept="sell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq15.1" variable="w" concept="we" />
        <mention id="written_fq15.1" variable="p2" concept="person" />
        <mention id="written_fq15.6" variable="h" concept="heir" />
        <mention id="written_fq15.16" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq15.1" variable="p3" concept="person" />
        <mention id="written_fq15.2" variable="h" concept="he" />
        <mention id="written_fq15.5" variable="h" concept="he" />
        <mention id="written_fq15.10" variable="h" concept="he" />
        <mention id="written_fq15.11" variable="h" concept="he" />
        <mention id="written_fq15.12" variable="h" concept="he" />
        <mention id="written_fq15.13" variable="h" concept="he" />
        <mention id="written_fq15.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq15.2" variable="p2" concept="promise-01" />
        <mention id="written_fq15.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq15.2" variable="l" concept="look-after-07" />
        <mention id="written_fq15.10" variable="d" concept="do-02" />
        <mention id="written_fq15.13" variable="k" concept="kill-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq15.4" variable="p" concept="person" />
        <mention id="written_fq15.14" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq15.7" variable="c2" concept="cost-01" />
        <mention id="written_fq15.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq15.8" variable="i" concept="i" />
        <mention id="written_fq15.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fq15.8" variable="p2" concept="person" />
        <mention id="written_fq15.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fq15.13" variable="a" concept="and" />
        <mention id="written_fq15.14" variable="t" concept="that" />
        <implicitrole id="written_fq15.14" parentvariable="t2" parentconcept="think-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
