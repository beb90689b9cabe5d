<document>
  <sentences docid="written_511">
    <amr id="written_511.1" order="1" />
    <amr id="written_511.2" order="2" />
    <amr id="written_511.3" order="3" />
    <amr id="written_511.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_511.1" variable="y" concept="you" />
        <mention id="written_511.2" variable="y" concept="you" />
        <mention id="written_511.3" variable="y" concept="you" />
        <mention id="written_511.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_511.1" variable="l" concept="lease" />
        <mention id="written_511.2" variable="i" concept="it" />
        <mention id="written_511.3" variable="i" concept="it" />
        <implicitrole id="written_511.3" parentvariable="s" parentconcept="sign-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_511.1" variable="p" concept="person" />
        <mention id="written_511.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
