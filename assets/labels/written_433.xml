<document>
  <sentences docid="written_433">
    <amr id="written_433.1" order="1" />
    <amr id="written_433.2" order="2" />
    <amr id="written_433.3" order="3" />
    <amr id="written_433.4" order="4" />
    <amr id="written_433.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_433.1" variable="p" concept="person" />
        <mention id="written_433.2" variable="s2" concept="she" />
        <mention id="written_433.3" variable="p" concept="person" />
        <mention id="written_433.4" variable="s" concept="she" />
        <implicitrole id="written_433.5" parentvariable="c" parentconcept="collect-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_433.2" variable="l" concept="laptop" />
        <mention id="written_433.3" variable="m" concept="machine" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_433.4" variable="p" concept="person" />
        <mention id="written_433.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_433.4" variable="t" concept="tablet" />
        <mention id="written_433.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
