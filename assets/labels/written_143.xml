<document>
  <sentences docid="written_143">
    <amr id="written_143.1" order="1" />
    <amr id="written_143.2" order="2" />
    <amr id="written_143.3" order="3" />
    <amr id="written_143.4" order="4" />
    <amr id="written_143.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_143.1" variable="p" concept="person" />
        <mention id="written_143.3" variable="s" concept="she" />
        <mention id="written_143.5" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_143.1" variable="c" concept="cup" />
        <mention id="written_143.3" variable="c" concept="cup" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_143.2" variable="p" concept="person" />
        <mention id="written_143.4" variable="h" concept="he" />
        <implicitrole id="written_143.5" parentvariable="s" parentconcept="share-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_143.2" variable="c" concept="cup" />
        <mention id="written_143.4" variable="t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
