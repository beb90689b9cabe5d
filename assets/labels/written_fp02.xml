<document>
  <sentences docid="written_fp02">
    <amr id="written_fp02.1" order="1" />
    <amr id="written_fp02.2" order="2" />
    <amr id="written_fp02.3" order="3" />
    <amr id="written_fp02.4" order="4" />
    <amr id="written_fp02.5" order="5" />
    <amr id="written_fp02.6" order="6" />
    <amr id="written_fp02.7" order="7" />
    <amr id="written_fp02.8" order="8" />
    <amr id="written_fp02.9" order="9" />
    <amr id="written_fp02.10" order="10" />
    <amr id="written_fp02.11" order="11" />
    <amr id="written_fp02.12" order="12" />
    <amr id="written_fp02.13" order="13" />
    <amr id="written_fp02.14" order="14" />
    <amr id="written_fp02.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp02.1" variable="i" concept="i" />
        <mention id="written_fp02.2" variable="i" concept="i" />
        <mention id="written_fp02.3" variable="i" concept="i" />
        <mention id="written_fp02.4" variable="y" concept="you" />
        <mention id="written_fp02.6" variable="y" concept="you" />
        <mention id="written_fp02.13" variable="i" concept="i" />
        <mention id="written_fp02.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp02.1" variable="w" concept="woman" />
        <mention id="written_fp02.4" variable="s" concept="she" />
        <mention id="written_fp02.5" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp02.1" variable="c" concept="cart" />
        <implicitrole id="written_fp02.1" parentvariable="l" parentconcept="load-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp02.3" variable="p2" concept="program" />
        <implicitrole id="written_fp02.8" parentvariable="e" parentconcept="enroll-01" argument="ARG2" />
        <implicitrole id="written_fp02.8" parentvariable="d2" parentconcept="design-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp02.5" variable="i" concept="i" />
        <mention id="written_fp02.7" variable="i" concept="i" />
        <mention id="written_fp02.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp02.5" variable="w2" concept="we" />
        <mention id="written_fp02.6" variable="w" concept="we" />
        <mention id="written_fp02.7" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp02.5" variable="c" concept="car" />
        <mention id="written_fp02.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp02.5" variable="p2" concept="person" />
        <mention id="written_fp02.6" variable="h" concept="he" />
        <mention id="written_fp02.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp02.9" variable="i" concept="i" />
        <mention id="written_fp02.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp02.10" variable="o" concept="or" />
        <implicitrole id="written_fp02.10" parentvariable="c" parentconcept="count-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fp02.10" variable="g" concept="guy" />
        <mention id="written_fp02.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fp02.12" variable="s" concept="subsidize-01" />
        <mention id="written_fp02.13" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
