<document>
  <sentences docid="written_ni44">
    <amr id="written_ni44.1" order="1" />
    <amr id="written_ni44.2" order="2" />
    <amr id="written_ni44.3" order="3" />
    <amr id="written_ni44.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni44.1" variable="p" concept="person" />
        <mention id="written_ni44.2" variable="h2" concept="he" />
        <mention id="written_ni44.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni44.1" variable="t" concept="ticket" />
        <mention id="written_ni44.3" variable="t" concept="ticket" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni44.1" variable="c" concept="concert" />
        <implicitrole id="written_ni44.4" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni44.3" variable="p" concept="person" />
        <mention id="written_ni44.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
