<document>
  <sentences docid="written_fv20">
    <amr id="written_fv20.1" order="1" />
    <amr id="written_fv20.2" order="2" />
    <amr id="written_fv20.3" order="3" />
    <amr id="written_fv20.4" order="4" />
    <amr id="written_fv20.5" order="5" />
    <amr id="written_fv20.6" order="6" />
    <amr id="written_fv20.7" order="7" />
    <amr id="written_fv20.8" order="8" />
    <amr id="written_fv20.9" order="9" />
    <amr id="written_fv20.10" order="10" />
    <amr id="written_fv20.11" order="11" />
    <amr id="written_fv20.12" order="12" />
    <amr id="written_fv20.13" order="13" />
    <amr id="written_fv20.14" order="14" />
    <amr id="written_fv20.15" order="15" />
    <amr id="written_fv20.16" order="16" />
    <amr id="written_fv20.17" order="17" />
    <amr id="written_fv20.18" order="18" />
    <amr id="written_fv20.19" order="19" />
    <amr id="written_fv20.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv20.1" variable="i" concept="i" />
        <mention id="written_fv20.2" variable="i" concept="i" />
        <mention id="written_fv20.5" variable="i" concept="i" />
        <mention id="written_fv20.6" variable="i" concept="i" />
        <mention id="written_fv20.9" variable="y" concept="you" />
        <mention id="written_fv20.10" variable="y" concept="you" />
        <mention id="written_fv20.14" variable="i" concept="i" />
        <mention id="written_fv20.15" variable="y" concept="you" />
        <mention id="written_fv20.17" variable="y" concept="you" />
        <implicitrole id="written_fv20.17" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
        <mention id="written_fv20.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv20.1" variable="p" concept="person" />
        <mention id="written_fv20.2" variable="s" concept="she" />
        <mention id="written_fv20.3" variable="s2" concept="she" />
        <mention id="written_fv20.13" variable="p" concept="person" />
        <mention id="written_fv20.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv20.1" variable="h2" concept="house" />
        <implicitrole id="written_fv20.1" parentvariable="l3" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_fv20.2" parentvariable="m" parentconcept="move-01" argument="ARG2" />
        <implicitrole id="written_fv20.7" parentvariable="s2" parentconcept="sell-01" argument="ARG1" />
        <mention id="written_fv20.13" variable="h3" concept="home" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv20.1" variable="a2" concept="and" />
        <mention id="written_fv20.8" variable="h" concept="heir" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv20.1" variable="p3" concept="person" />
        <mention id="written_fv20.2" variable="p" concept="person" />
        <mention id="written_fv20.3" variable="h" concept="he" />
        <implicitrole id="written_fv20.3" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_fv20.13" variable="h" concept="he" />
        <mention id="written_fv20.14" variable="h" concept="he" />
        <mention id="written_fv20.15" variable="h" concept="he" />
        <mention id="written_fv20.16" variable="h" concept="he" />
        <mention id="written_fv20.17" variable="h" concept="he" />
        <implicitrole id="written_fv20.17" parentvariable="f" parentconcept="find-01" argument="ARG0" />
        <mention id="written_fv20.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv20.2" variable="l" concept="look-after-07" />
        <mention id="written_fv20.10" variable="c" concept="care-03" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv20.3" variable="t2" concept="tell-01" />
        <mention id="written_fv20.4" variable="i" concept="it" />
        <mention id="written_fv20.7" variable="p" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv20.5" variable="p" concept="person" />
        <mention id="written_fv20.8" variable="e" concept="executor" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv20.6" variable="p" concept="person" />
        <implicitrole id="written_fv20.6" parentvariable="c" parentconcept="care-03" argument="ARG1" />
        <mention id="written_fv20.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv20.6" variable="w" concept="we" />
        <mention id="written_fv20.19" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv20.6" variable="h" concept="have-03" />
        <implicitrole id="written_fv20.19" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fv20.10" variable="i" concept="i" />
        <mention id="written_fv20.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fv20.13" variable="l" concept="lose-02" />
        <mention id="written_fv20.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fv20.17" variable="o" concept="offer-01" />
        <mention id="written_fv20.17" variable="i" concept="it" />
        <implicitrole id="written_fv20.17" parentvariable="p2" parentconcept="propose-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
