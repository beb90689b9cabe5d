<document>
  <sentences docid="written_230">
    <amr id="written_230.1" order="1" />
    <amr id="written_230.2" order="2" />
    <amr id="written_230.3" order="3" />
    <amr id="written_230.4" order="4" />
    <amr id="written_230.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_230.1" variable="p" concept="person" />
        <mention id="written_230.2" variable="h" concept="he" />
        <mention id="written_230.3" variable="h" concept="he" />
        <mention id="written_230.4" variable="h" concept="he" />
        <mention id="written_230.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_230.1" variable="c" concept="country" />
        <mention id="written_230.2" variable="c" concept="country" />
        <mention id="written_230.3" variable="i" concept="it" />
        <implicitrole id="written_230.5" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_230.3" variable="s2" concept="spy-01" />
        <mention id="written_230.4" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
