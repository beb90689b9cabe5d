<document>
  <sentences docid="written_734">
    <amr id="written_734.1" order="1" />
    <amr id="written_734.2" order="2" />
    <amr id="written_734.3" order="3" />
    <amr id="written_734.4" order="4" />
    <amr id="written_734.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_734.1" variable="o" concept="oak" />
        <mention id="written_734.2" variable="h" concept="he" />
        <mention id="written_734.4" variable="t2" concept="tree" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_734.1" variable="r" concept="reed" />
        <mention id="written_734.2" variable="y" concept="you" />
        <mention id="written_734.5" variable="r" concept="reed" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_734.3" variable="s" concept="storm" />
        <mention id="written_734.4" variable="i" concept="it" />
        <implicitrole id="written_734.5" parentvariable="s" parentconcept="survive-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
