<document>
  <sentences docid="written_550">
    <amr id="written_550.1" order="1" />
    <amr id="written_550.2" order="2" />
    <amr id="written_550.3" order="3" />
    <amr id="written_550.4" order="4" />
    <amr id="written_550.5" order="5" />
    <amr id="written_550.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_550.1" variable="y" concept="you" />
        <mention id="written_550.3" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_550.1" variable="f" concept="ferry" />
        <mention id="written_550.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_550.1" variable="c" concept="city" />
        <implicitrole id="written_550.3" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_550.4" variable="c" concept="cabin" />
        <mention id="written_550.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
