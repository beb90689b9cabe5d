<document>
  <sentences docid="written_714">
    <amr id="written_714.1" order="1" />
    <amr id="written_714.2" order="2" />
    <amr id="written_714.3" order="3" />
    <amr id="written_714.4" order="4" />
    <amr id="written_714.5" order="5" />
    <amr id="written_714.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_714.1" variable="p" concept="person" />
        <mention id="written_714.2" variable="h" concept="he" />
        <implicitrole id="written_714.3" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <implicitrole id="written_714.5" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_714.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_714.1" variable="p2" concept="pie" />
        <mention id="written_714.2" variable="i" concept="it" />
        <implicitrole id="written_714.5" parentvariable="t" parentconcept="try-01" argument="ARG1" />
        <implicitrole id="written_714.6" parentvariable="s" parentconcept="slice-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_714.3" variable="p" concept="person" />
        <mention id="written_714.4" variable="h" concept="he" />
        <mention id="written_714.5" variable="h" concept="he" />
        <mention id="written_714.6" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
