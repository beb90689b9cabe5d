<document>
  <sentences docid="written_fv01">
    <amr id="written_fv01.1" order="1" />
    <amr id="written_fv01.2" order="2" />
    <amr id="written_fv01.3" order="3" />
    <amr id="written_fv01.4" order="4" />
    <amr id="written_fv01.5" order="5" />
    <amr id="written_fv01.6" order="6" />
    <amr id="written_fv01.7" order="7" />
    <amr id="written_fv01.8" order="8" />
    <amr id="written_fv01.9" order="9" />
    <amr id="written_fv01.10" order="10" />
    <amr id="written_fv01.11" order="11" />
    <amr id="written_fv01.12" order="12" />
    <amr id="written_fv01.13" order="13" />
    <amr id="written_fv01.14" order="14" />
    <amr id="written_fv01.15" order="15" />
    <amr id="written_fv01.16" order="16" />
    <amr id="written_fv01.17" order="17" />
    <amr id="written_fv01.18" order="18" />
    <amr id="written_fv01.19" order="19" />
    <amr id="written_fv01.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv01.1" variable="i" concept="i" />
        <implicitrole id="written_fv01.2" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fv01.2" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <mention id="written_fv01.3" variable="i" concept="i" />
        <mention id="written_fv01.4" variable="i2" concept="i" />
        <mention id="written_fv01.5" variable="i" concept="i" />
        <mention id="written_fv01.6" variable="i" concept="i" />
        <mention id="written_fv01.7" variable="i" concept="i" />
        <mention id="written_fv01.8" variable="y" concept="you" />
        <mention id="written_fv01.10" variable="y" concept="you" />
        <implicitrole id="written_fv01.10" parentvariable="s" parentconcept="search-01" argument="ARG0" />
        <mention id="written_fv01.11" variable="y" concept="you" />
        <mention id="written_fv01.16" variable="y" concept="you" />
        <mention id="written_fv01.18" variable="i" concept="i" />
        <mention id="written_fv01.19" variable="i" concept="i" />
        <implicitrole id="written_fv01.19" parentvariable="s" parentconcept="speak-01" argument="ARG2" />
        <mention id="written_fv01.20" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv01.2" variable="p" concept="person" />
        <mention id="written_fv01.3" variable="h" concept="he" />
        <mention id="written_fv01.4" variable="h" concept="he" />
        <mention id="written_fv01.6" variable="h" concept="he" />
        <mention id="written_fv01.10" variable="h2" concept="he" />
        <mention id="written_fv01.14" variable="h" concept="he" />
        <mention id="written_fv01.17" variable="h" concept="he" />
        <mention id="written_fv01.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv01.2" variable="d" concept="drink-01" />
        <mention id="written_fv01.2" variable="i" concept="it" />
        <mention id="written_fv01.6" variable="t2" concept="this" />
        <mention id="written_fv01.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv01.3" variable="p2" concept="person" />
        <mention id="written_fv01.11" variable="c2" concept="child" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv01.3" variable="p" concept="pick-up-04" />
        <mention id="written_fv01.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv01.4" variable="s" concept="sweare" />
        <mention id="written_fv01.14" variable="p" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv01.4" variable="p" concept="pour-01" />
        <mention id="written_fv01.10" variable="p2" concept="pour-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv01.7" variable="k" concept="kid-01" />
        <implicitrole id="written_fv01.8" parentvariable="t" parentconcept="think-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv01.8" variable="i" concept="i" />
        <mention id="written_fv01.9" variable="i" concept="i" />
        <mention id="written_fv01.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv01.9" variable="o" concept="one" />
        <mention id="written_fv01.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv01.12" variable="g" concept="go-02" />
        <implicitrole id="written_fv01.12" parentvariable="s" parentconcept="save-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fv01.13" variable="i" concept="i" />
        <mention id="written_fv01.14" variable="i" concept="i" />
        <mention id="written_fv01.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fv01.15" variable="p" concept="person" />
        <implicitrole id="written_fv01.15" parentvariable="t2" parentconcept="take-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fv01.17" variable="q" concept="quit-01" />
        <implicitrole id="written_fv01.17" parentvariable="c2" parentconcept="cause-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
