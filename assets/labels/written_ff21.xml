<document>
  <sentences docid="written_ff21">
    <amr id="written_ff21.1" order="1" />
    <amr id="written_ff21.2" order="2" />
    <amr id="written_ff21.3" order="3" />
    <amr id="written_ff21.4" order="4" />
    <amr id="written_ff21.5" order="5" />
    <amr id="written_ff21.6" order="6" />
    <amr id="written_ff21.7" order="7" />
    <amr id="written_ff21.8" order="8" />
    <amr id="written_ff21.9" order="9" />
    <amr id="written_ff21.10" order="10" />
    <amr id="written_ff21.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff21.1" variable="l" concept="line" />
        <mention id="written_ff21.5" variable="i" concept="it" />
        <mention id="written_ff21.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff21.1" variable="h2" concept="house" />
        <mention id="written_ff21.2" variable="i" concept="it" />
        <implicitrole id="written_ff21.2" parentvariable="v" parentconcept="view-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff21.1" variable="i" concept="i" />
        <mention id="written_ff21.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff21.2" variable="w" concept="we" />
        <mention id="written_ff21.3" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff21.6" variable="s" concept="stand-01" />
        <mention id="written_ff21.6" variable="p2" concept="privilege" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
