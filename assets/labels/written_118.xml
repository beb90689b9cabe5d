<document>
  <sentences docid="written_118">
    <amr id="written_118.1" order="1" />
    <amr id="written_118.2" order="2" />
    <amr id="written_118.3" order="3" />
    <amr id="written_118.4" order="4" />
    <amr id="written_118.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_118.1" variable="p" concept="person" />
        <mention id="written_118.3" variable="s" concept="she" />
        <mention id="written_118.4" variable="s" concept="she" />
        <mention id="written_118.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_118.1" variable="p2" concept="puzzle" />
        <mention id="written_118.2" variable="i" concept="it" />
        <implicitrole id="written_118.3" parentvariable="w" parentconcept="work-01" argument="ARG1" />
        <implicitrole id="written_118.4" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_118.4" variable="f" concept="finish-01" />
        <mention id="written_118.5" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
