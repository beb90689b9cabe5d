<document>
  <sentences docid="written_fi24">
    <amr id="written_fi24.1" order="1" />
    <amr id="written_fi24.2" order="2" />
    <amr id="written_fi24.3" order="3" />
    <amr id="written_fi24.4" order="4" />
    <amr id="written_fi24.5" order="5" />
    <amr id="written_fi24.6" order="6" />
    <amr id="written_fi24.7" order="7" />
    <amr id="written_fi24.8" order="8" />
    <amr id="written_fi24.9" order="9" />
    <amr id="written_fi24.10" order="10" />
    <amr id="written_fi24.11" order="11" />
    <amr id="written_fi24.12" order="12" />
    <amr id="written_fi24.13" order="13" />
    <amr id="written_fi24.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi24.1" variable="g" concept="government-organization" />
        <mention id="written_fi24.2" variable="a" concept="agency" />
        <mention id="written_fi24.11" variable="t2" concept="they" />
        <mention id="written_fi24.12" variable="t3" concept="they" />
        <implicitrole id="written_fi24.14" parentvariable="c" parentconcept="close-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi24.1" variable="o" concept="office" />
        <mention id="written_fi24.2" variable="b" concept="branch" />
        <mention id="written_fi24.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi24.1" variable="c" concept="close-01" />
        <mention id="written_fi24.14" variable="c" concept="close-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi24.2" variable="l" concept="lose-02" />
        <mention id="written_fi24.11" variable="l2" concept="lose-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi24.2" variable="t" concept="thing" />
        <mention id="written_fi24.7" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi24.3" variable="p" concept="person" />
        <mention id="written_fi24.4" variable="s2" concept="she" />
        <mention id="written_fi24.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi24.3" variable="c" concept="city" />
        <implicitrole id="written_fi24.3" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi24.3" variable="h2" concept="household" />
        <mention id="written_fi24.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fi24.5" variable="i" concept="i" />
        <mention id="written_fi24.6" variable="y" concept="you" />
        <mention id="written_fi24.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fi24.8" variable="c2" concept="company" />
        <mention id="written_fi24.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fi24.8" variable="h" concept="here" />
        <mention id="written_fi24.9" variable="t" concept="there" />
        <mention id="written_fi24.10" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fi24.9" variable="y" concept="you" />
        <mention id="written_fi24.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fi24.11" variable="p" concept="prefund-01" />
        <mention id="written_fi24.11" variable="t3" concept="that" />
        <mention id="written_fi24.12" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fi24.12" variable="b" concept="break-even-09" />
        <implicitrole id="written_fi24.13" parentvariable="t" parentconcept="true-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
