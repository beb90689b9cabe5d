<document>
  <sentences docid="written_qa54">
    <amr id="written_qa54.1" order="1" />
    <amr id="written_qa54.2" order="2" />
    <amr id="written_qa54.3" order="3" />
    <amr id="written_qa54.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa54.1" variable="s" concept="storm" />
        <mention id="written_qa54.2" variable="i" concept="it" />
        <implicitrole id="written_qa54.4" parentvariable="d" parentconcept="damage-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa54.2" variable="h" concept="house" />
        <mention id="written_qa54.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
