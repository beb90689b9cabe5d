<document>
  <sentences docid="written_fm07">
    <amr id="written_fm07.1" order="1" />
    <amr id="written_fm07.2" order="2" />
    <amr id="written_fm07.3" order="3" />
    <amr id="written_fm07.4" order="4" />
    <amr id="written_fm07.5" order="5" />
    <amr id="written_fm07.6" order="6" />
    <amr id="written_fm07.7" order="7" />
    <amr id="written_fm07.8" order="8" />
    <amr id="written_fm07.9" order="9" />
    <amr id="written_fm07.10" order="10" />
    <amr id="written_fm07.11" order="11" />
    <amr id="written_fm07.12" order="12" />
    <amr id="written_fm07.13" order="13" />
    <amr id="written_fm07.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm07.1" variable="l" concept="limit-01" />
        <mention id="written_fm07.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm07.2" variable="w" concept="we" />
        <mention id="written_fm07.3" variable="w" concept="we" />
        <mention id="written_fm07.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm07.2" variable="i" concept="i" />
        <mention id="written_fm07.7" variable="i" concept="i" />
        <mention id="written_fm07.9" variable="y" concept="you" />
        <mention id="written_fm07.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm07.2" variable="t" concept="thing" />
        <implicitrole id="written_fm07.7" parentvariable="r" parentconcept="repeal-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm07.4" variable="l" concept="legislature" />
        <mention id="written_fm07.4" variable="t" concept="there" />
        <mention id="written_fm07.5" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm07.4" variable="b2" concept="budget" />
        <mention id="written_fm07.4" variable="b3" concept="budget" />
        <implicitrole id="written_fm07.4" parentvariable="e" parentconcept="explain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm07.4" variable="p" concept="person" />
        <implicitrole id="written_fm07.4" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm07.4" variable="p2" concept="person" />
        <mention id="written_fm07.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm07.4" variable="e" concept="explain-01" />
        <mention id="written_fm07.5" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm07.6" variable="c" concept="contrast-01" />
        <mention id="written_fm07.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm07.8" variable="g" concept="government-organization" />
        <mention id="written_fm07.9" variable="i" concept="it" />
        <implicitrole id="written_fm07.9" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fm07.9" variable="i2" concept="i" />
        <mention id="written_fm07.11" variable="y" concept="you" />
        <mention id="written_fm07.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fm07.9" variable="p4" concept="person" />
        <mention id="written_fm07.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fm07.10" variable="d2" concept="district" />
        <mention id="written_fm07.11" variable="d" concept="district" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fm07.12" variable="t" concept="take-away-05" />
        <mention id="written_fm07.13" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
