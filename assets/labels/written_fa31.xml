<document>
  <sentences docid="written_fa31">
    <amr id="written_fa31.1" order="1" />
    <amr id="written_fa31.2" order="2" />
    <amr id="written_fa31.3" order="3" />
    <amr id="written_fa31.4" order="4" />
    <amr id="written_fa31.5" order="5" />
    <amr id="written_fa31.6" order="6" />
    <amr id="written_fa31.7" order="7" />
    <amr id="written_fa31.8" order="8" />
    <amr id="written_fa31.9" order="9" />
    <amr id="written_fa31.10" order="10" />
    <amr id="written_fa31.11" order="11" />
    <amr id="written_fa31.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa31.1" variable="p" concept="person" />
        <mention id="written_fa31.3" variable="m" concept="man" />
        <mention id="written_fa31.5" variable="h" concept="he" />
        <mention id="written_fa31.7" variable="h" concept="he" />
        <implicitrole id="written_fa31.7" parentvariable="c2" parentconcept="campaign-01" argument="ARG0" />
        <mention id="written_fa31.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa31.1" variable="r" concept="recall-02" />
        <implicitrole id="written_fa31.2" parentvariable="o" parentconcept="organize-01" argument="ARG1" />
        <mention id="written_fa31.3" variable="t" concept="this" />
        <mention id="written_fa31.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa31.1" variable="r2" concept="rate" />
        <mention id="written_fa31.5" variable="r2" concept="rate" />
        <implicitrole id="written_fa31.7" parentvariable="i" parentconcept="increase-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa31.2" variable="c" concept="clerk" />
        <implicitrole id="written_fa31.2" parentvariable="t" parentconcept="turn-in-06" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa31.5" variable="r" concept="raise-01" />
        <mention id="written_fa31.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
