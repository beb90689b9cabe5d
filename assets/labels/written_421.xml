<document>
  <sentences docid="written_421">
    <amr id="written_421.1" order="1" />
    <amr id="written_421.2" order="2" />
    <amr id="written_421.3" order="3" />
    <amr id="written_421.4" order="4" />
    <amr id="written_421.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_421.1" variable="p" concept="person" />
        <mention id="written_421.2" variable="h2" concept="he" />
        <mention id="written_421.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_421.1" variable="g" concept="guitar" />
        <mention id="written_421.2" variable="i" concept="it" />
        <implicitrole id="written_421.5" parentvariable="o" parentconcept="overcharge-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_421.1" variable="i" concept="i" />
        <mention id="written_421.5" variable="i" concept="i" />
        <implicitrole id="written_421.5" parentvariable="o" parentconcept="overcharge-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_421.2" variable="p" concept="person" />
        <mention id="written_421.3" variable="p" concept="person" />
        <mention id="written_421.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_421.2" variable="r" concept="repair-01" />
        <mention id="written_421.3" variable="w" concept="work-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
