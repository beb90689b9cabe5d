<document>
  <sentences docid="written_fr20">
    <amr id="written_fr20.1" order="1" />
    <amr id="written_fr20.2" order="2" />
    <amr id="written_fr20.3" order="3" />
    <amr id="written_fr20.4" order="4" />
    <amr id="written_fr20.5" order="5" />
    <amr id="written_fr20.6" order="6" />
    <amr id="written_fr20.7" order="7" />
    <amr id="written_fr20.8" order="8" />
    <amr id="written_fr20.9" order="9" />
    <amr id="written_fr20.10" order="10" />
    <amr id="written_fr20.11" order="11" />
    <amr id="written_fr20.12" order="12" />
    <amr id="written_fr20.13" order="13" />
    <amr id="written_fr20.14" order="14" />
    <amr id="written_fr20.15" order="15" />
    <amr id="written_fr20.16" order="16" />
    <amr id="written_fr20.17" order="17" />
    <amr id="written_fr20.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr20.1" variable="w" concept="we" />
        <mention id="written_fr20.2" variable="w" concept="we" />
        <mention id="written_fr20.8" variable="w" concept="we" />
        <implicitrole id="written_fr20.8" parentvariable="d" parentconcept="defend-01" argument="ARG1" />
        <implicitrole id="written_fr20.9" parentvariable="g3" parentconcept="give-up-07" argument="ARG0" />
        <implicitrole id="written_fr20.9" parentvariable="c3" parentconcept="capable-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr20.1" variable="m" concept="monetary-quantity" />
        <mention id="written_fr20.12" variable="m2" concept="money" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr20.1" variable="g" concept="government-organization" />
        <mention id="written_fr20.2" variable="s" concept="system" />
        <mention id="written_fr20.3" variable="i" concept="it" />
        <mention id="written_fr20.4" variable="i" concept="it" />
        <mention id="written_fr20.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr20.5" variable="a2" concept="and" />
        <mention id="written_fr20.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr20.7" variable="y" concept="you" />
        <mention id="written_fr20.13" variable="i" concept="i" />
        <mention id="written_fr20.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr20.7" variable="i2" concept="i" />
        <mention id="written_fr20.10" variable="i" concept="i" />
        <mention id="written_fr20.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr20.7" variable="d" concept="date-entity" />
        <mention id="written_fr20.7" variable="t2" concept="then" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr20.8" variable="d2" concept="date-entity" />
        <implicitrole id="written_fr20.8" parentvariable="f" parentconcept="follow-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr20.9" variable="c3" concept="capable-01" />
        <implicitrole id="written_fr20.9" parentvariable="g" parentconcept="get-back-10" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr20.10" variable="r" concept="regard-01" />
        <mention id="written_fr20.11" variable="l" concept="logic" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr20.13" variable="p" concept="person" />
        <mention id="written_fr20.13" variable="p2" concept="person" />
        <mention id="written_fr20.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr20.13" variable="t" concept="tour-01" />
        <mention id="written_fr20.15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr20.13" variable="v" concept="vehicle" />
        <implicitrole id="written_fr20.13" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fr20.16" variable="w" concept="way" />
        <mention id="written_fr20.17" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
