<document>
  <sentences docid="written_631">
    <amr id="written_631.1" order="1" />
    <amr id="written_631.2" order="2" />
    <amr id="written_631.3" order="3" />
    <amr id="written_631.4" order="4" />
    <amr id="written_631.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_631.1" variable="p2" concept="person" />
        <mention id="written_631.3" variable="h" concept="he" />
        <mention id="written_631.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_631.1" variable="p3" concept="person" />
        <mention id="written_631.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_631.1" variable="p" concept="propose-01" />
        <implicitrole id="written_631.2" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_631.2" variable="r" concept="refuse-01" />
        <mention id="written_631.3" variable="t" concept="that" />
        <implicitrole id="written_631.4" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_631.4" variable="p" concept="person" />
        <mention id="written_631.5" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
