<document>
  <sentences docid="written_fv14">
    <amr id="written_fv14.1" order="1" />
    <amr id="written_fv14.2" order="2" />
    <amr id="written_fv14.3" order="3" />
    <amr id="written_fv14.4" order="4" />
    <amr id="written_fv14.5" order="5" />
    <amr id="written_fv14.6" order="6" />
    <amr id="written_fv14.7" order="7" />
    <amr id="written_fv14.8" order="8" />
    <amr id="written_fv14.9" order="9" />
    <amr id="written_fv14.10" order="10" />
    <amr id="written_fv14.11" order="11" />
    <amr id="written_fv14.12" order="12" />
    <amr id="written_fv14.13" order="13" />
    <amr id="written_fv14.14" order="14" />
    <amr id="written_fv14.15" order="15" />
    <amr id="written_fv14.16" order="16" />
    <amr id="written_fv14.17" order="17" />
    <amr id="written_fv14.18" order="18" />
    <amr id="written_fv14.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv14.1" variable="w" concept="we" />
        <mention id="written_fv14.2" variable="w" concept="we" />
        <mention id="written_fv14.3" variable="w" concept="we" />
        <mention id="written_fv14.4" variable="w" concept="we" />
        <mention id="written_fv14.5" variable="w2" concept="we" />
        <mention id="written_fv14.17" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv14.1" variable="h" concept="house" />
        <implicitrole id="written_fv14.2" parentvariable="i" parentconcept="identical-01" argument="ARG2" />
        <mention id="written_fv14.7" variable="h" concept="house" />
        <mention id="written_fv14.10" variable="i" concept="it" />
        <implicitrole id="written_fv14.15" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv14.1" variable="i" concept="i" />
        <mention id="written_fv14.4" variable="i" concept="i" />
        <mention id="written_fv14.5" variable="i" concept="i" />
        <mention id="written_fv14.7" variable="y" concept="you" />
        <mention id="written_fv14.8" variable="y" concept="you" />
        <mention id="written_fv14.8" variable="y2" concept="you" />
        <mention id="written_fv14.9" variable="y" concept="you" />
        <mention id="written_fv14.10" variable="y" concept="you" />
        <mention id="written_fv14.13" variable="y" concept="you" />
        <mention id="written_fv14.15" variable="y" concept="you" />
        <mention id="written_fv14.16" variable="y" concept="you" />
        <mention id="written_fv14.19" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv14.1" variable="w2" concept="walk-01" />
        <implicitrole id="written_fv14.5" parentvariable="h2" parentconcept="honest-01" argument="ARG1" />
        <mention id="written_fv14.11" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv14.3" variable="b" concept="bank" />
        <implicitrole id="written_fv14.3" parentvariable="a2" parentconcept="apply-01" argument="ARG2" />
        <implicitrole id="written_fv14.4" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="written_fv14.7" variable="t" concept="they" />
        <mention id="written_fv14.8" variable="t2" concept="they" />
        <mention id="written_fv14.10" variable="b" concept="bank" />
        <mention id="written_fv14.16" variable="c3" concept="company" />
        <implicitrole id="written_fv14.17" parentvariable="p2" parentconcept="pursue-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv14.4" variable="p" concept="person" />
        <mention id="written_fv14.13" variable="c" concept="clerk" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv14.4" variable="d" concept="do-02" />
        <mention id="written_fv14.14" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv14.5" variable="p" concept="person" />
        <mention id="written_fv14.5" variable="s" concept="she" />
        <mention id="written_fv14.9" variable="p" concept="person" />
        <mention id="written_fv14.16" variable="s" concept="she" />
        <mention id="written_fv14.19" variable="s2" concept="she" />
        <mention id="written_fv14.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv14.6" variable="i" concept="it" />
        <mention id="written_fv14.7" variable="a" concept="agree-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv14.8" variable="t" concept="truth-value" />
        <mention id="written_fv14.8" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv14.9" variable="i" concept="i" />
        <mention id="written_fv14.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fv14.15" variable="s" concept="sell-01" />
        <mention id="written_fv14.16" variable="i" concept="it" />
        <implicitrole id="written_fv14.16" parentvariable="a2" parentconcept="agree-01" argument="ARG1" />
        <mention id="written_fv14.18" variable="s" concept="sell-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fv14.17" variable="l" concept="lawyer" />
        <mention id="written_fv14.18" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
