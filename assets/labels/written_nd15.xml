<document>
  <sentences docid="written_nd15">
    <amr id="written_nd15.1" order="1" />
    <amr id="written_nd15.2" order="2" />
    <amr id="written_nd15.3" order="3" />
    <amr id="written_nd15.4" order="4" />
    <amr id="written_nd15.5" order="5" />
    <amr id="written_nd15.6" order="6" />
    <amr id="written_nd15.7" order="7" />
    <amr id="written_nd15.8" order="8" />
    <amr id="written_nd15.9" order="9" />
    <amr id="written_nd15.10" order="10" />
    <amr id="written_nd15.11" order="11" />
    <amr id="written_nd15.12" order="12" />
    <amr id="written_nd15.13" order="13" />
    <amr id="written_nd15.14" order="14" />
    <amr id="written_nd15.15" order="15" />
    <amr id="written_nd15.16" order="16" />
    <amr id="written_nd15.17" order="17" />
    <amr id="written_nd15.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd15.1" variable="i" concept="i" />
        <mention id="written_nd15.1" variable="i2" concept="i" />
        <implicitrole id="written_nd15.7" parentvariable="e" parentconcept="examine-01" argument="ARG0" />
        <mention id="written_nd15.8" variable="i" concept="i" />
        <mention id="written_nd15.9" variable="i" concept="i" />
        <mention id="written_nd15.11" variable="i" concept="i" />
        <mention id="written_nd15.13" variable="i" concept="i" />
        <mention id="written_nd15.14" variable="i" concept="i" />
        <mention id="written_nd15.16" variable="i" concept="i" />
        <mention id="written_nd15.17" variable="i" concept="i" />
        <mention id="written_nd15.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd15.1" variable="y" concept="you" />
        <mention id="written_nd15.5" variable="y" concept="you" />
        <mention id="written_nd15.16" variable="y" concept="you" />
        <mention id="written_nd15.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd15.1" variable="g" concept="girl" />
        <mention id="written_nd15.2" variable="p" concept="person" />
        <mention id="written_nd15.3" variable="s" concept="she" />
        <mention id="written_nd15.4" variable="s" concept="she" />
        <mention id="written_nd15.5" variable="s" concept="she" />
        <implicitrole id="written_nd15.6" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nd15.7" variable="s" concept="she" />
        <mention id="written_nd15.9" variable="s" concept="she" />
        <implicitrole id="written_nd15.9" parentvariable="t2" parentconcept="take-01" argument="ARG2" />
        <mention id="written_nd15.11" variable="s2" concept="she" />
        <implicitrole id="written_nd15.12" parentvariable="b" parentconcept="bully-01" argument="ARG1" />
        <implicitrole id="written_nd15.13" parentvariable="p" parentconcept="pain-01" argument="ARG1" />
        <mention id="written_nd15.17" variable="s2" concept="she" />
        <mention id="written_nd15.18" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd15.1" variable="p" concept="person" />
        <mention id="written_nd15.6" variable="p" concept="person" />
        <mention id="written_nd15.8" variable="h" concept="he" />
        <mention id="written_nd15.11" variable="p" concept="person" />
        <mention id="written_nd15.12" variable="h" concept="he" />
        <mention id="written_nd15.14" variable="h" concept="he" />
        <mention id="written_nd15.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd15.2" variable="a" concept="ache-01" />
        <mention id="written_nd15.3" variable="t" concept="they" />
        <mention id="written_nd15.4" variable="t2" concept="they" />
        <mention id="written_nd15.13" variable="p" concept="pain-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd15.5" variable="t" concept="test-01" />
        <implicitrole id="written_nd15.5" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd15.5" variable="d" concept="disease" />
        <mention id="written_nd15.6" variable="i" concept="it" />
        <mention id="written_nd15.6" variable="c2" concept="condition" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd15.9" variable="g" concept="girl" />
        <mention id="written_nd15.10" variable="g" concept="girl" />
        <implicitrole id="written_nd15.12" parentvariable="b" parentconcept="bully-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd15.9" variable="t2" concept="take-01" />
        <implicitrole id="written_nd15.10" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_nd15.11" variable="t" concept="this" />
        <mention id="written_nd15.12" variable="b" concept="bully-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
