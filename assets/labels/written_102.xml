<document>
  <sentences docid="written_102">
    <amr id="written_102.1" order="1" />
    <amr id="written_102.2" order="2" />
    <amr id="written_102.3" order="3" />
    <amr id="written_102.4" order="4" />
    <amr id="written_102.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_102.1" variable="p" concept="person" />
        <mention id="written_102.3" variable="h" concept="he" />
        <mention id="written_102.4" variable="h" concept="he" />
        <implicitrole id="written_102.4" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <mention id="written_102.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_102.1" variable="s" concept="school" />
        <implicitrole id="written_102.3" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_102.4" variable="p" concept="person" />
        <mention id="written_102.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_102.4" variable="b" concept="bring-01" />
        <implicitrole id="written_102.5" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
