<document>
  <sentences docid="written_fg11">
    <amr id="written_fg11.1" order="1" />
    <amr id="written_fg11.2" order="2" />
    <amr id="written_fg11.3" order="3" />
    <amr id="written_fg11.4" order="4" />
    <amr id="written_fg11.5" order="5" />
    <amr id="written_fg11.6" order="6" />
    <amr id="written_fg11.7" order="7" />
    <amr id="written_fg11.8" order="8" />
    <amr id="written_fg11.9" order="9" />
    <amr id="written_fg11.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg11.1" variable="h" concept="highway" />
        <mention id="written_fg11.4" variable="r" concept="road" />
        <mention id="written_fg11.5" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg11.1" variable="i" concept="i" />
        <mention id="written_fg11.5" variable="i" concept="i" />
        <mention id="written_fg11.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg11.1" variable="l" concept="loan-01" />
        <mention id="written_fg11.2" variable="l" concept="loan-01" />
        <mention id="written_fg11.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg11.1" variable="d" concept="date-entity" />
        <mention id="written_fg11.2" variable="t2" concept="time" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg11.1" variable="c" concept="city" />
        <mention id="written_fg11.6" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg11.2" variable="g" concept="government-organization" />
        <implicitrole id="written_fg11.2" parentvariable="c" parentconcept="cancel-01" argument="ARG0" />
        <implicitrole id="written_fg11.4" parentvariable="s" parentconcept="sell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg11.2" variable="t" concept="toll" />
        <implicitrole id="written_fg11.4" parentvariable="c3" parentconcept="collect-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg11.5" variable="p" concept="person" />
        <mention id="written_fg11.6" variable="h" concept="he" />
        <mention id="written_fg11.7" variable="m" concept="middleman" />
        <mention id="written_fg11.8" variable="h" concept="he" />
        <mention id="written_fg11.9" variable="h" concept="he" />
        <mention id="written_fg11.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg11.5" variable="c2" concept="cabbage" />
        <mention id="written_fg11.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fg11.5" variable="t" concept="truck" />
        <implicitrole id="written_fg11.9" parentvariable="o" parentconcept="overload-01" argument="ARG1" />
        <implicitrole id="written_fg11.9" parentvariable="o2" parentconcept="overload-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fg11.8" variable="f" concept="fine-04" />
        <mention id="written_fg11.10" variable="f" concept="fine" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
