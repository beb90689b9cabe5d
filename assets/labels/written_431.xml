<document>
  <sentences docid="written_431">
    <amr id="written_431.1" order="1" />
    <amr id="written_431.2" order="2" />
    <amr id="written_431.3" order="3" />
    <amr id="written_431.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_431.1" variable="t" concept="tomato" />
        <mention id="written_431.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_431.3" variable="i" concept="i" />
        <implicitrole id="written_431.4" parentvariable="l" parentconcept="learn-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
