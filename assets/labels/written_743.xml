<document>
  <sentences docid="written_743">
    <amr id="written_743.1" order="1" />
    <amr id="written_743.2" order="2" />
    <amr id="written_743.3" order="3" />
    <amr id="written_743.4" order="4" />
    <amr id="written_743.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_743.1" variable="p" concept="person" />
        <mention id="written_743.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_743.1" variable="p2" concept="person" />
        <mention id="written_743.2" variable="p" concept="person" />
        <mention id="written_743.3" variable="h" concept="he" />
        <mention id="written_743.4" variable="h" concept="he" />
        <mention id="written_743.5" variable="p" concept="person" />
        <implicitrole id="written_743.5" parentvariable="t" parentconcept="testify-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_743.1" variable="p3" concept="prison" />
        <implicitrole id="written_743.5" parentvariable="r" parentconcept="release-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_743.2" variable="m" concept="murder-01" />
        <mention id="written_743.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_743.4" variable="p2" concept="person" />
        <mention id="written_743.5" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
