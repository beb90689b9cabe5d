<document>
  <sentences docid="written_227">
    <amr id="written_227.1" order="1" />
    <amr id="written_227.2" order="2" />
    <amr id="written_227.3" order="3" />
    <amr id="written_227.4" order="4" />
    <amr id="written_227.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_227.1" variable="p" concept="person" />
        <mention id="written_227.3" variable="s2" concept="she" />
        <mention id="written_227.5" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_227.1" variable="o" concept="organization" />
        <mention id="written_227.2" variable="s" concept="startup" />
        <mention id="written_227.3" variable="i" concept="it" />
        <implicitrole id="written_227.4" parentvariable="b" parentconcept="buy-01" argument="ARG1" />
        <implicitrole id="written_227.4" parentvariable="p2" parentconcept="produce-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_227.2" variable="b" concept="battery" />
        <implicitrole id="written_227.4" parentvariable="p2" parentconcept="produce-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_227.3" variable="p" concept="person" />
        <mention id="written_227.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_227.3" variable="s" concept="sell-01" />
        <mention id="written_227.4" variable="b" concept="buy-01" />
        <mention id="written_227.5" variable="s" concept="sell-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
