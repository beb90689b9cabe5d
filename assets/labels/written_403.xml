<document>
  <sentences docid="written_403">
    <amr id="written_403.1" order="1" />
    <amr id="written_403.2" order="2" />
    <amr id="written_403.3" order="3" />
    <amr id="written_403.4" order="4" />
    <amr id="written_403.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_403.1" variable="i" concept="i" />
        <mention id="written_403.2" variable="i" concept="i" />
        <implicitrole id="written_403.5" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_403.2" variable="p" concept="person" />
        <mention id="written_403.3" variable="h" concept="he" />
        <mention id="written_403.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_403.3" variable="r" concept="replace-01" />
        <mention id="written_403.4" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
