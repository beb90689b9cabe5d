<document>
  <sentences docid="written_436">
    <amr id="written_436.1" order="1" />
    <amr id="written_436.2" order="2" />
    <amr id="written_436.3" order="3" />
    <amr id="written_436.4" order="4" />
    <amr id="written_436.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_436.1" variable="p" concept="person" />
        <implicitrole id="written_436.1" parentvariable="s" parentconcept="ship-01" argument="ARG2" />
        <mention id="written_436.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_436.1" variable="o" concept="order-01" />
        <mention id="written_436.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_436.1" parentvariable="s" parentconcept="ship-01" argument="ARG0" />
        <mention id="written_436.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_436.2" variable="c2" concept="chair" />
        <mention id="written_436.3" variable="c" concept="chair" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_436.2" variable="t" concept="table" />
        <mention id="written_436.4" variable="t" concept="table" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
