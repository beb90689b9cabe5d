<document>
  <sentences docid="written_224">
    <amr id="written_224.1" order="1" />
    <amr id="written_224.2" order="2" />
    <amr id="written_224.3" order="3" />
    <amr id="written_224.4" order="4" />
    <amr id="written_224.5" order="5" />
    <amr id="written_224.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_224.1" variable="b" concept="bill" />
        <mention id="written_224.2" variable="i" concept="it" />
        <mention id="written_224.3" variable="b" concept="bill" />
        <implicitrole id="written_224.4" parentvariable="s" parentconcept="sign-02" argument="ARG1" />
        <implicitrole id="written_224.6" parentvariable="p2" parentconcept="protest-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_224.3" variable="p" concept="person" />
        <mention id="written_224.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_224.5" variable="l" concept="landlord" />
        <mention id="written_224.6" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
