<document>
  <sentences docid="written_636">
    <amr id="written_636.1" order="1" />
    <amr id="written_636.2" order="2" />
    <amr id="written_636.3" order="3" />
    <amr id="written_636.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_636.1" variable="p" concept="person" />
        <mention id="written_636.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_636.2" variable="p" concept="person" />
        <mention id="written_636.3" variable="s" concept="she" />
        <mention id="written_636.4" variable="s" concept="she" />
        <implicitrole id="written_636.4" parentvariable="a" parentconcept="apologize-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
