<document>
  <sentences docid="written_441">
    <amr id="written_441.1" order="1" />
    <amr id="written_441.2" order="2" />
    <amr id="written_441.3" order="3" />
    <amr id="written_441.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_441.1" variable="c" concept="city" />
        <mention id="written_441.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_441.1" variable="m2" concept="meet-03" />
        <implicitrole id="written_441.4" parentvariable="a" parentconcept="attend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_441.1" variable="m" concept="move-01" />
        <mention id="written_441.2" variable="c" concept="change-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_441.2" variable="p" concept="person" />
        <mention id="written_441.3" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
