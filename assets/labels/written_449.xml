<document>
  <sentences docid="written_449">
    <amr id="written_449.1" order="1" />
    <amr id="written_449.2" order="2" />
    <amr id="written_449.3" order="3" />
    <amr id="written_449.4" order="4" />
    <amr id="written_449.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_449.1" variable="i" concept="i" />
        <mention id="written_449.2" variable="i" concept="i" />
        <mention id="written_449.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_449.1" variable="p" concept="person" />
        <mention id="written_449.4" variable="p" concept="person" />
        <mention id="written_449.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_449.1" variable="p2" concept="puppy" />
        <mention id="written_449.2" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_449.2" variable="s" concept="shoe" />
        <mention id="written_449.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_449.4" variable="b" concept="buy-01" />
        <implicitrole id="written_449.5" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
