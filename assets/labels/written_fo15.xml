<document>
  <sentences docid="written_fo15">
    <amr id="written_fo15.1" order="1" />
    <amr id="written_fo15.2" order="2" />
    <amr id="written_fo15.3" order="3" />
    <amr id="written_fo15.4" order="4" />
    <amr id="written_fo15.5" order="5" />
    <amr id="written_fo15.6" order="6" />
    <amr id="written_fo15.7" order="7" />
    <amr id="written_fo15.8" order="8" />
    <amr id="written_fo15.9" order="9" />
    <amr id="written_fo15.10" order="10" />
    <amr id="written_fo15.11" order="11" />
    <amr id="written_fo15.12" order="12" />
    <amr id="written_fo15.13" order="13" />
    <amr id="written_fo15.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo15.1" variable="m" concept="military" />
        <mention id="written_fo15.2" variable="p" concept="plane" />
        <implicitrole id="written_fo15.3" parentvariable="p2" parentconcept="pilot-01" argument="ARG1" />
        <mention id="written_fo15.6" variable="i2" concept="it" />
        <mention id="written_fo15.7" variable="i" concept="it" />
        <mention id="written_fo15.9" variable="t" concept="thing" />
        <mention id="written_fo15.14" variable="p" concept="plane" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo15.1" variable="m2" concept="military" />
        <mention id="written_fo15.4" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo15.1" variable="w" concept="want-01" />
        <implicitrole id="written_fo15.1" parentvariable="f" parentconcept="furious-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo15.1" variable="i" concept="i" />
        <mention id="written_fo15.2" variable="i" concept="i" />
        <mention id="written_fo15.3" variable="i" concept="i" />
        <mention id="written_fo15.6" variable="y" concept="you" />
        <mention id="written_fo15.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo15.4" variable="t2" concept="they" />
        <mention id="written_fo15.5" variable="m" concept="military" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo15.7" variable="w" concept="we" />
        <mention id="written_fo15.9" variable="w" concept="we" />
        <mention id="written_fo15.12" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo15.7" variable="o" concept="or" />
        <implicitrole id="written_fo15.7" parentvariable="w2" parentconcept="war-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo15.10" variable="g" concept="government-organization" />
        <mention id="written_fo15.11" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo15.11" variable="a2" concept="army" />
        <mention id="written_fo15.14" variable="a" concept="army" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo15.12" variable="w" concept="warn-01" />
        <mention id="written_fo15.13" variable="s" concept="speak-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
