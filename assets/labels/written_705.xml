<document>
  <sentences docid="written_705">
    <amr id="written_705.1" order="1" />
    <amr id="written_705.2" order="2" />
    <amr id="written_705.3" order="3" />
    <amr id="written_705.4" order="4" />
    <amr id="written_705.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_705.1" variable="p" concept="person" />
        <mention id="written_705.3" variable="s" concept="she" />
        <mention id="written_705.5" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_705.1" variable="c" concept="company" />
        <mention id="written_705.2" variable="f" concept="firm" />
        <mention id="written_705.4" variable="c" concept="company" />
        <implicitrole id="written_705.5" parentvariable="f" parentconcept="fire-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_705.2" variable="l" concept="leak-01" />
        <mention id="written_705.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_705.3" variable="p" concept="person" />
        <mention id="written_705.4" variable="p" concept="person" />
        <mention id="written_705.5" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
