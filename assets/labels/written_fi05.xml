<document>
  <sentences docid="written_fi05">
    <amr id="written_fi05.1" order="1" speaker="tern44" />
    <amr id="written_fi05.2" order="2" speaker="tern44" />
    <amr id="written_fi05.3" order="3" speaker="tern44" />
    <amr id="written_fi05.4" order="4" speaker="Iker" />
    <amr id="written_fi05.5" order="5" speaker="Iker" />
    <amr id="written_fi05.6" order="6" speaker="tern44" />
    <amr id="written_fi05.7" order="7" speaker="Iker" />
    <amr id="written_fi05.8" order="8" speaker="Iker" />
    <amr id="written_fi05.9" order="9" speaker="Brigitte_K" />
    <amr id="written_fi05.10" order="10" speaker="Brigitte_K" />
    <amr id="written_fi05.11" order="11" speaker="tern44" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi05.1" variable="a2" concept="airport" />
        <mention id="written_fi05.2" variable="p" concept="project" />
        <mention id="written_fi05.4" variable="i2" concept="it" />
        <mention id="written_fi05.5" variable="t" concept="thing" />
        <implicitrole id="written_fi05.5" parentvariable="w" parentconcept="want-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi05.1" variable="m" concept="monetary-quantity" />
        <mention id="written_fi05.2" variable="s" concept="sum" />
        <implicitrole id="written_fi05.2" parentvariable="f" parentconcept="finance-01" argument="ARG2" />
        <mention id="written_fi05.8" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi05.1" variable="c2" concept="country" />
        <mention id="written_fi05.8" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi05.2" variable="g" concept="government-organization" />
        <mention id="written_fi05.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi05.3" variable="c" concept="country" />
        <mention id="written_fi05.10" variable="w" concept="we" />
        <implicitrole id="written_fi05.10" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi05.4" variable="i" concept="i" />
        <mention id="written_fi05.7" variable="i" concept="i" />
        <mention id="written_fi05.9" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi05.5" variable="p" concept="person" />
        <mention id="written_fi05.6" variable="h" concept="he" />
        <mention id="written_fi05.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi05.8" variable="y" concept="you" />
        <mention id="written_fi05.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fi05.8" variable="b" concept="bank" />
        <mention id="written_fi05.10" variable="b" concept="bank" />
        <mention id="written_fi05.11" variable="t" concept="they" />
        <implicitrole id="written_fi05.11" parentvariable="l2" parentconcept="lose-02" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
