<document>
  <sentences docid="written_fo06">
    <amr id="written_fo06.1" order="1" />
    <amr id="written_fo06.2" order="2" />
    <amr id="written_fo06.3" order="3" />
    <amr id="written_fo06.4" order="4" />
    <amr id="written_fo06.5" order="5" />
    <amr id="written_fo06.6" order="6" />
    <amr id="written_fo06.7" order="7" />
    <amr id="written_fo06.8" order="8" />
    <amr id="written_fo06.9" order="9" />
    <amr id="written_fo06.10" order="10" />
    <amr id="written_fo06.11" order="11" />
    <amr id="written_fo06.12" order="12" />
    <amr id="written_fo06.13" order="13" />
    <amr id="written_fo06.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo06.1" variable="c2" concept="country" />
        <implicitrole id="written_fo06.1" parentvariable="a3" parentconcept="attack-01" argument="ARG1" />
        <mention id="written_fo06.2" variable="c2" concept="country" />
        <implicitrole id="written_fo06.10" parentvariable="s" parentconcept="sanction-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo06.1" variable="b" concept="bomb" />
        <mention id="written_fo06.3" variable="t4" concept="thing" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo06.1" variable="c3" concept="country" />
        <mention id="written_fo06.2" variable="t3" concept="they" />
        <mention id="written_fo06.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo06.1" variable="a3" concept="attack-01" />
        <mention id="written_fo06.2" variable="i" concept="it" />
        <mention id="written_fo06.3" variable="s2" concept="strike" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo06.1" variable="i" concept="i" />
        <mention id="written_fo06.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo06.2" variable="w" concept="we" />
        <implicitrole id="written_fo06.2" parentvariable="b" parentconcept="blame-01" argument="ARG1" />
        <mention id="written_fo06.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo06.2" variable="p" concept="person" />
        <mention id="written_fo06.3" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo06.5" variable="s" concept="somebody" />
        <mention id="written_fo06.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo06.7" variable="m2" concept="mullah" />
        <mention id="written_fo06.9" variable="t3" concept="they" />
        <mention id="written_fo06.13" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo06.9" variable="c" concept="country" />
        <implicitrole id="written_fo06.9" parentvariable="t2" parentconcept="touch-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo06.9" variable="p2" concept="program" />
        <mention id="written_fo06.9" variable="p3" concept="program" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo06.10" variable="s" concept="sanction-02" />
        <mention id="written_fo06.11" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fo06.12" variable="p4" concept="person" />
        <mention id="written_fo06.13" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fo06.12" variable="m" concept="medicate-01" />
        <implicitrole id="written_fo06.12" parentvariable="p5" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
