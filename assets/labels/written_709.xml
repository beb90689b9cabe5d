<document>
  <sentences docid="written_709">
    <amr id="written_709.1" order="1" />
    <amr id="written_709.2" order="2" />
    <amr id="written_709.3" order="3" />
    <amr id="written_709.4" order="4" />
    <amr id="written_709.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_709.1" variable="p" concept="person" />
        <mention id="written_709.2" variable="h2" concept="he" />
        <mention id="written_709.3" variable="t" concept="thief" />
        <mention id="written_709.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_709.1" parentvariable="r" parentconcept="rob-01" argument="ARG2" />
        <mention id="written_709.4" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_709.2" variable="p" concept="person" />
        <mention id="written_709.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_709.4" variable="p2" concept="piano" />
        <mention id="written_709.5" variable="p" concept="piano" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
