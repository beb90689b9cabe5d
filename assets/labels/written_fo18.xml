<document>
  <sentences docid="written_fo18">
    <amr id="written_fo18.1" order="1" />
    <amr id="written_fo18.2" order="2" />
    <amr id="written_fo18.3" order="3" />
    <amr id="written_fo18.4" order="4" />
    <amr id="written_fo18.5" order="5" />
    <amr id="written_fo18.6" order="6" />
    <amr id="written_fo18.7" order="7" />
    <amr id="written_fo18.8" order="8" />
    <amr id="written_fo18.9" order="9" />
    <amr id="written_fo18.10" order="10" />
    <amr id="written_fo18.11" order="11" />
    <amr id="written_fo18.12" order="12" />
    <amr id="written_fo18.13" order="13" />
    <amr id="written_fo18.14" order="14" />
    <amr id="written_fo18.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo18.1" variable="r" concept="report-01" />
        <mention id="written_fo18.5" variable="r" concept="report" />
        <mention id="written_fo18.13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo18.1" variable="i" concept="interrogate-01" />
        <mention id="written_fo18.3" variable="p2" concept="program" />
        <implicitrole id="written_fo18.5" parentvariable="i2" parentconcept="involve-01" argument="ARG2" />
        <mention id="written_fo18.14" variable="i" concept="it" />
        <mention id="written_fo18.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo18.1" variable="i2" concept="i" />
        <mention id="written_fo18.4" variable="i" concept="i" />
        <mention id="written_fo18.8" variable="y" concept="you" />
        <mention id="written_fo18.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fo18.2" parentvariable="h" parentconcept="hold-01" argument="ARG0" />
        <mention id="written_fo18.3" variable="g" concept="government-organization" />
        <mention id="written_fo18.6" variable="a2" concept="agency" />
        <mention id="written_fo18.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo18.4" variable="w2" concept="waterboarding" />
        <mention id="written_fo18.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo18.6" variable="p2" concept="person" />
        <mention id="written_fo18.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo18.10" variable="i2" concept="i" />
        <mention id="written_fo18.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo18.12" variable="s2" concept="source" />
        <mention id="written_fo18.12" variable="h4" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
