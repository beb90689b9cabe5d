<document>
  <sentences docid="written_fr04">
    <amr id="written_fr04.1" order="1" />
    <amr id="written_fr04.2" order="2" />
    <amr id="written_fr04.3" order="3" />
    <amr id="written_fr04.4" order="4" />
    <amr id="written_fr04.5" order="5" />
    <amr id="written_fr04.6" order="6" />
    <amr id="written_fr04.7" order="7" />
    <amr id="written_fr04.8" order="8" />
    <amr id="written_fr04.9" order="9" />
    <amr id="written_fr04.10" order="10" />
    <amr id="written_fr04.11" order="11" />
    <amr id="written_fr04.12" order="12" />
    <amr id="written_fr04.13" order="13" />
    <amr id="written_fr04.14" order="14" />
    <amr id="written_fr04.15" order="15" />
    <amr id="written_fr04.16" order="16" />
    <amr id="written_fr04.17" order="17" />
    <amr id="written_fr04.18" order="18" />
    <amr id="written_fr04.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr04.1" variable="i2" concept="i" />
        <mention id="written_fr04.3" variable="i" concept="i" />
        <mention id="written_fr04.4" variable="y" concept="you" />
        <mention id="written_fr04.7" variable="i" concept="i" />
        <mention id="written_fr04.8" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr04.1" variable="c2" concept="country" />
        <mention id="written_fr04.14" variable="c" concept="country" />
        <implicitrole id="written_fr04.19" parentvariable="s" parentconcept="separate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr04.2" variable="p" concept="party" />
        <implicitrole id="written_fr04.2" parentvariable="m" parentconcept="mean-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr04.2" variable="r" concept="rule-out-02" />
        <implicitrole id="written_fr04.2" parentvariable="m" parentconcept="mean-01" argument="ARG1" />
        <mention id="written_fr04.5" variable="r" concept="refuse-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr04.2" variable="u" concept="union-02" />
        <mention id="written_fr04.18" variable="u" concept="union-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr04.2" variable="r2" concept="respond-01" />
        <mention id="written_fr04.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr04.4" variable="w" concept="we" />
        <mention id="written_fr04.9" variable="w2" concept="we" />
        <implicitrole id="written_fr04.9" parentvariable="w" parentconcept="walk-01" argument="ARG0" />
        <implicitrole id="written_fr04.9" parentvariable="d2" parentconcept="default-01" argument="ARG1" />
        <mention id="written_fr04.13" variable="w" concept="we" />
        <implicitrole id="written_fr04.13" parentvariable="g" parentconcept="get-01" argument="ARG0" />
        <mention id="written_fr04.14" variable="w" concept="we" />
        <mention id="written_fr04.17" variable="y" concept="you" />
        <mention id="written_fr04.18" variable="y" concept="you" />
        <mention id="written_fr04.19" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr04.4" variable="p" concept="pound" />
        <mention id="written_fr04.4" variable="p2" concept="pound" />
        <mention id="written_fr04.4" variable="p3" concept="pound" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr04.6" variable="d" concept="debt" />
        <mention id="written_fr04.9" variable="d" concept="debt" />
        <mention id="written_fr04.11" variable="a2" concept="all" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr04.7" variable="y" concept="you" />
        <mention id="written_fr04.10" variable="i" concept="i" />
        <mention id="written_fr04.12" variable="i" concept="i" />
        <mention id="written_fr04.13" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr04.12" variable="i2" concept="it" />
        <mention id="written_fr04.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr04.14" variable="p2" concept="political-organization" />
        <mention id="written_fr04.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr04.15" variable="c" concept="city" />
        <mention id="written_fr04.16" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fr04.17" variable="i" concept="i" />
        <mention id="written_fr04.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fr04.18" variable="b2" concept="bank" />
        <mention id="written_fr04.19" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
