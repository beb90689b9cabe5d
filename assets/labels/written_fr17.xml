<document>
  <sentences docid="written_fr17">
    <amr id="written_fr17.1" order="1" />
    <amr id="written_fr17.2" order="2" />
    <amr id="written_fr17.3" order="3" />
    <amr id="written_fr17.4" order="4" />
    <amr id="written_fr17.5" order="5" />
    <amr id="written_fr17.6" order="6" />
    <amr id="written_fr17.7" order="7" />
    <amr id="written_fr17.8" order="8" />
    <amr id="written_fr17.9" order="9" />
    <amr id="written_fr17.10" order="10" />
    <amr id="written_fr17.11" order="11" />
    <amr id="written_fr17.12" order="12" />
    <amr id="written_fr17.13" order="13" />
    <amr id="written_fr17.14" order="14" />
    <amr id="written_fr17.15" order="15" />
    <amr id="written_fr17.16" order="16" />
    <amr id="written_fr17.17" order="17" />
    <amr id="written_fr17.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr17.1" variable="i" concept="i" />
        <implicitrole id="written_fr17.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fr17.11" variable="i" concept="i" />
        <mention id="written_fr17.13" variable="y2" concept="you" />
        <mention id="written_fr17.17" variable="y" concept="you" />
        <mention id="written_fr17.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr17.1" variable="p" concept="person" />
        <mention id="written_fr17.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr17.2" variable="p2" concept="person" />
        <implicitrole id="written_fr17.3" parentvariable="h" parentconcept="have-degree-91" argument="ARG5" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr17.3" variable="p" concept="person" />
        <mention id="written_fr17.3" variable="p2" concept="person" />
        <mention id="written_fr17.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr17.4" variable="p" concept="person" />
        <mention id="written_fr17.5" variable="h" concept="he" />
        <mention id="written_fr17.6" variable="h2" concept="he" />
        <implicitrole id="written_fr17.6" parentvariable="l" parentconcept="loan-01" argument="ARG2" />
        <mention id="written_fr17.17" variable="p" concept="person" />
        <mention id="written_fr17.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr17.4" variable="f" concept="flat" />
        <mention id="written_fr17.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr17.5" variable="b" concept="bank" />
        <mention id="written_fr17.5" variable="t2" concept="they" />
        <implicitrole id="written_fr17.6" parentvariable="l" parentconcept="loan-01" argument="ARG0" />
        <mention id="written_fr17.7" variable="b" concept="bank" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr17.5" variable="c2" concept="country" />
        <mention id="written_fr17.8" variable="c2" concept="country" />
        <implicitrole id="written_fr17.9" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr17.8" variable="o" concept="overspend" />
        <mention id="written_fr17.13" variable="o2" concept="overspending" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr17.9" variable="g" concept="government-organization" />
        <mention id="written_fr17.14" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr17.9" variable="s" concept="surplus" />
        <mention id="written_fr17.14" variable="s" concept="surplus" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr17.13" variable="i" concept="i" />
        <implicitrole id="written_fr17.18" parentvariable="t" parentconcept="thank-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr17.17" variable="p2" concept="platform" />
        <implicitrole id="written_fr17.17" parentvariable="s" parentconcept="stop-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
