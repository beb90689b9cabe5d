<document>
  <sentences docid="written_331">
    <amr id="written_331.1" order="1" />
    <amr id="written_331.2" order="2" />
    <amr id="written_331.3" order="3" />
    <amr id="written_331.4" order="4" />
    <amr id="written_331.5" order="5" />
    <amr id="written_331.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_331.1" variable="p" concept="person" />
        <mention id="written_331.4" variable="s" concept="she" />
        <mention id="written_331.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_331.1" variable="p2" concept="person" />
        <mention id="written_331.2" variable="h" concept="he" />
        <mention id="written_331.3" variable="h" concept="he" />
        <mention id="written_331.4" variable="h" concept="he" />
        <mention id="written_331.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_331.4" variable="l" concept="letter" />
        <implicitrole id="written_331.4" parentvariable="t" parentconcept="translate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_331.4" variable="t" concept="translate-01" />
        <implicitrole id="written_331.5" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_331.5" variable="f" concept="finish-01" />
        <mention id="written_331.6" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
