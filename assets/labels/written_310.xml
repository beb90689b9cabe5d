<document>
  <sentences docid="written_310">
    <amr id="written_310.1" order="1" />
    <amr id="written_310.2" order="2" />
    <amr id="written_310.3" order="3" />
    <amr id="written_310.4" order="4" />
    <amr id="written_310.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_310.1" variable="p" concept="person" />
        <mention id="written_310.2" variable="h" concept="he" />
        <mention id="written_310.4" variable="y" concept="you" />
        <mention id="written_310.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_310.1" variable="g2" concept="glasses" />
        <implicitrole id="written_310.2" parentvariable="s" parentconcept="search-01" argument="ARG2" />
        <mention id="written_310.3" variable="t" concept="they" />
        <mention id="written_310.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_310.3" variable="p" concept="person" />
        <mention id="written_310.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_310.4" variable="s" concept="say-01" />
        <implicitrole id="written_310.5" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
