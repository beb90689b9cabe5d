<document>
  <sentences docid="written_fv07">
    <amr id="written_fv07.1" order="1" />
    <amr id="written_fv07.2" order="2" />
    <amr id="written_fv07.3" order="3" />
    <amr id="written_fv07.4" order="4" />
    <amr id="written_fv07.5" order="5" />
    <amr id="written_fv07.6" order="6" />
    <amr id="written_fv07.7" order="7" />
    <amr id="written_fv07.8" order="8" />
    <amr id="written_fv07.9" order="9" />
    <amr id="written_fv07.10" order="10" />
    <amr id="written_fv07.11" order="11" />
    <amr id="written_fv07.12" order="12" />
    <amr id="written_fv07.13" order="13" />
    <amr id="written_fv07.14" order="14" />
    <amr id="written_fv07.15" order="15" />
    <amr id="written_fv07.16" order="16" />
    <amr id="written_fv07.17" order="17" />
    <amr id="written_fv07.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv07.1" variable="i" concept="i" />
        <mention id="written_fv07.2" variable="i" concept="i" />
        <mention id="written_fv07.3" variable="i" concept="i" />
        <mention id="written_fv07.4" variable="i" concept="i" />
        <mention id="written_fv07.5" variable="i" concept="i" />
        <mention id="written_fv07.6" variable="y" concept="you" />
        <mention id="written_fv07.8" variable="y" concept="you" />
        <mention id="written_fv07.10" variable="y" concept="you" />
        <implicitrole id="written_fv07.11" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <mention id="written_fv07.12" variable="y" concept="you" />
        <mention id="written_fv07.14" variable="y" concept="you" />
        <mention id="written_fv07.15" variable="i" concept="i" />
        <mention id="written_fv07.16" variable="i" concept="i" />
        <mention id="written_fv07.17" variable="i" concept="i" />
        <implicitrole id="written_fv07.18" parentvariable="a2" parentconcept="ask-02" argument="ARG0" />
        <implicitrole id="written_fv07.18" parentvariable="l2" parentconcept="let-know-07" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv07.1" variable="p" concept="put-on-08" />
        <mention id="written_fv07.15" variable="g" concept="gain-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv07.2" variable="p" concept="person" />
        <mention id="written_fv07.3" variable="h" concept="he" />
        <implicitrole id="written_fv07.3" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <mention id="written_fv07.8" variable="h" concept="he" />
        <mention id="written_fv07.12" variable="p2" concept="person" />
        <mention id="written_fv07.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv07.2" variable="t" concept="test-01" />
        <implicitrole id="written_fv07.6" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv07.3" variable="a2" concept="and" />
        <mention id="written_fv07.3" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv07.4" variable="p2" concept="person" />
        <mention id="written_fv07.17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv07.4" variable="d" concept="disease" />
        <mention id="written_fv07.11" variable="c" concept="condition" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv07.6" variable="t" concept="thing" />
        <mention id="written_fv07.16" variable="p" concept="printout" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv07.8" variable="i2" concept="i" />
        <mention id="written_fv07.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv07.10" variable="w" concept="website" />
        <mention id="written_fv07.11" variable="s2" concept="site" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv07.10" variable="i2" concept="iodine" />
        <mention id="written_fv07.11" variable="i" concept="iodine" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fv07.12" variable="t" concept="thing" />
        <mention id="written_fv07.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fv07.14" variable="s" concept="snore-01" />
        <mention id="written_fv07.15" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fv07.17" variable="w" concept="woman" />
        <mention id="written_fv07.18" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
