<document>
  <sentences docid="written_615">
    <amr id="written_615.1" order="1" />
    <amr id="written_615.2" order="2" />
    <amr id="written_615.3" order="3" />
    <amr id="written_615.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_615.1" variable="p" concept="person" />
        <mention id="written_615.2" variable="h" concept="he" />
        <mention id="written_615.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_615.1" variable="p2" concept="person" />
        <mention id="written_615.2" variable="h2" concept="he" />
        <mention id="written_615.3" variable="h2" concept="he" />
        <mention id="written_615.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_615.3" variable="c" concept="copy-01" />
        <implicitrole id="written_615.4" parentvariable="m" parentconcept="mind-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
