<document>
  <sentences docid="written_244">
    <amr id="written_244.1" order="1" />
    <amr id="written_244.2" order="2" />
    <amr id="written_244.3" order="3" />
    <amr id="written_244.4" order="4" />
    <amr id="written_244.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_244.1" variable="p" concept="plane" />
        <mention id="written_244.2" variable="i" concept="it" />
        <implicitrole id="written_244.3" parentvariable="p2" parentconcept="pilot-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_244.1" variable="l" concept="land-01" />
        <mention id="written_244.5" variable="l" concept="land-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_244.3" variable="p" concept="person" />
        <mention id="written_244.4" variable="s" concept="she" />
        <mention id="written_244.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_244.4" variable="p" concept="person" />
        <mention id="written_244.5" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
