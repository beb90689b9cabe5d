<document>
  <sentences docid="written_131">
    <amr id="written_131.1" order="1" />
    <amr id="written_131.2" order="2" />
    <amr id="written_131.3" order="3" />
    <amr id="written_131.4" order="4" />
    <amr id="written_131.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_131.1" variable="p" concept="person" />
        <mention id="written_131.2" variable="h" concept="he" />
        <mention id="written_131.4" variable="h2" concept="he" />
        <mention id="written_131.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_131.1" variable="t" concept="tree" />
        <implicitrole id="written_131.2" parentvariable="f" parentconcept="fall-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_131.2" variable="f" concept="fall-01" />
        <mention id="written_131.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_131.4" variable="p" concept="person" />
        <mention id="written_131.5" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
