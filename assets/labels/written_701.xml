<document>
  <sentences docid="written_701">
    <amr id="written_701.1" order="1" />
    <amr id="written_701.2" order="2" />
    <amr id="written_701.3" order="3" />
    <amr id="written_701.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_701.1" variable="f2" concept="fox" />
        <mention id="written_701.2" variable="s2" concept="she" />
        <mention id="written_701.3" variable="y" concept="you" />
        <implicitrole id="written_701.3" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_701.4" variable="f" concept="fox" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_701.1" variable="c" concept="cheese" />
        <mention id="written_701.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_701.2" variable="c" concept="crow" />
        <mention id="written_701.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_701.3" variable="s" concept="share-01" />
        <implicitrole id="written_701.4" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
