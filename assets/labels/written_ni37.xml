<document>
  <sentences docid="written_ni37">
    <amr id="written_ni37.1" order="1" />
    <amr id="written_ni37.2" order="2" />
    <amr id="written_ni37.3" order="3" />
    <amr id="written_ni37.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni37.1" variable="p" concept="person" />
        <mention id="written_ni37.3" variable="p2" concept="person" />
        <mention id="written_ni37.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni37.1" variable="p2" concept="person" />
        <mention id="written_ni37.2" variable="h" concept="he" />
        <mention id="written_ni37.4" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni37.1" variable="c" concept="chess" />
        <implicitrole id="written_ni37.4" parentvariable="p" parentconcept="play-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
