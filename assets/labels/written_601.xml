<document>
  <sentences docid="written_601">
    <amr id="written_601.1" order="1" />
    <amr id="written_601.2" order="2" />
    <amr id="written_601.3" order="3" />
    <amr id="written_601.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_601.1" variable="p" concept="person" />
        <mention id="written_601.2" variable="s" concept="she" />
        <mention id="written_601.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_601.1" variable="p2" concept="person" />
        <implicitrole id="written_601.2" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <mention id="written_601.3" variable="p" concept="person" />
        <mention id="written_601.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_601.2" variable="m" concept="melon" />
        <mention id="written_601.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
