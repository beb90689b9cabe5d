<document>
  <sentences docid="written_ni46">
    <amr id="written_ni46.1" order="1" />
    <amr id="written_ni46.2" order="2" />
    <amr id="written_ni46.3" order="3" />
    <amr id="written_ni46.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni46.1" variable="p" concept="person" />
        <mention id="written_ni46.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni46.1" variable="f" concept="food" />
        <implicitrole id="written_ni46.2" parentvariable="c" parentconcept="cold-01" argument="ARG1" />
        <implicitrole id="written_ni46.3" parentvariable="t" parentconcept="talk-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni46.1" variable="p2" concept="person" />
        <mention id="written_ni46.3" variable="h" concept="he" />
        <mention id="written_ni46.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni46.3" variable="p2" concept="person" />
        <mention id="written_ni46.4" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
