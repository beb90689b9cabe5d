<document>
  <sentences docid="written_649">
    <amr id="written_649.1" order="1" />
    <amr id="written_649.2" order="2" />
    <amr id="written_649.3" order="3" />
    <amr id="written_649.4" order="4" />
    <amr id="written_649.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_649.1" variable="p" concept="person" />
        <mention id="written_649.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_649.1" variable="p2" concept="poem" />
        <mention id="written_649.2" variable="i" concept="it" />
        <implicitrole id="written_649.3" parentvariable="e" parentconcept="end-01" argument="ARG1" />
        <mention id="written_649.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_649.2" variable="p" concept="person" />
        <mention id="written_649.3" variable="h2" concept="he" />
        <implicitrole id="written_649.4" parentvariable="r" parentconcept="reject-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_649.4" variable="r" concept="reject-01" />
        <mention id="written_649.5" variable="r" concept="reject-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
