<document>
  <sentences docid="written_141">
    <amr id="written_141.1" order="1" />
    <amr id="written_141.2" order="2" />
    <amr id="written_141.3" order="3" />
    <amr id="written_141.4" order="4" />
    <amr id="written_141.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_141.1" variable="b" concept="baby" />
        <mention id="written_141.2" variable="h" concept="he" />
        <mention id="written_141.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_141.2" variable="p" concept="person" />
        <mention id="written_141.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_141.2" variable="s" concept="sing-01" />
        <implicitrole id="written_141.4" parentvariable="s" parentconcept="stop-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
