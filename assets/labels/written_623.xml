<document>
  <sentences docid="written_623">
    <amr id="written_623.1" order="1" />
    <amr id="written_623.2" order="2" />
    <amr id="written_623.3" order="3" />
    <amr id="written_623.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_623.1" variable="p" concept="person" />
        <mention id="written_623.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_623.1" variable="p2" concept="person" />
        <mention id="written_623.2" variable="p" concept="person" />
        <mention id="written_623.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_623.1" variable="w" concept="write-01" />
        <implicitrole id="written_623.2" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_623.3" variable="p" concept="photo" />
        <mention id="written_623.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
