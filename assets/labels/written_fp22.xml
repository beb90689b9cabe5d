<document>
  <sentences docid="written_fp22">
    <amr id="written_fp22.1" order="1" />
    <amr id="written_fp22.2" order="2" />
    <amr id="written_fp22.3" order="3" />
    <amr id="written_fp22.4" order="4" />
    <amr id="written_fp22.5" order="5" />
    <amr id="written_fp22.6" order="6" />
    <amr id="written_fp22.7" order="7" />
    <amr id="written_fp22.8" order="8" />
    <amr id="written_fp22.9" order="9" />
    <amr id="written_fp22.10" order="10" />
    <amr id="written_fp22.11" order="11" />
    <amr id="written_fp22.12" order="12" />
    <amr id="written_fp22.13" order="13" />
    <amr id="written_fp22.14" order="14" />
    <amr id="written_fp22.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp22.1" variable="f" concept="factory" />
        <implicitrole id="written_fp22.2" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="written_fp22.2" parentvariable="w" parentconcept="work-01" argument="ARG2" />
        <mention id="written_fp22.11" variable="b" concept="building" />
        <implicitrole id="written_fp22.11" parentvariable="a2" parentconcept="add-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp22.1" variable="c3" concept="country" />
        <mention id="written_fp22.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp22.1" variable="i" concept="i" />
        <mention id="written_fp22.3" variable="i" concept="i" />
        <mention id="written_fp22.4" variable="y" concept="you" />
        <mention id="written_fp22.13" variable="i" concept="i" />
        <implicitrole id="written_fp22.14" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <implicitrole id="written_fp22.14" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp22.3" variable="b" concept="buy-01" />
        <mention id="written_fp22.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp22.4" variable="i" concept="i" />
        <mention id="written_fp22.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp22.5" variable="p" concept="person" />
        <mention id="written_fp22.5" variable="s2" concept="she" />
        <mention id="written_fp22.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp22.5" variable="s" concept="sew-01" />
        <implicitrole id="written_fp22.5" parentvariable="h2" parentconcept="hard-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp22.7" variable="w" concept="we" />
        <mention id="written_fp22.8" variable="w" concept="we" />
        <mention id="written_fp22.10" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp22.7" variable="s" concept="stage" />
        <mention id="written_fp22.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp22.9" variable="b" concept="building" />
        <implicitrole id="written_fp22.10" parentvariable="i3" parentconcept="inspect-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fp22.10" variable="a2" concept="agree-01" />
        <mention id="written_fp22.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fp22.10" variable="s" concept="sign-02" />
        <implicitrole id="written_fp22.10" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fp22.15" variable="i" concept="i" />
        <mention id="written_fp22.15" variable="i2" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
