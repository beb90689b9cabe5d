<document>
  <sentences docid="written_538">
    <amr id="written_538.1" order="1" />
    <amr id="written_538.2" order="2" />
    <amr id="written_538.3" order="3" />
    <amr id="written_538.4" order="4" />
    <amr id="written_538.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_538.1" variable="w" concept="wound" />
        <mention id="written_538.2" variable="i" concept="it" />
        <implicitrole id="written_538.3" parentvariable="r" parentconcept="remove-01" argument="ARG2" />
        <implicitrole id="written_538.3" parentvariable="a2" parentconcept="apply-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_538.3" variable="a" concept="and" />
        <mention id="written_538.4" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_538.3" variable="b2" concept="bandage" />
        <mention id="written_538.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_538.4" variable="p" concept="patient" />
        <mention id="written_538.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
