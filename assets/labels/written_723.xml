<document>
  <sentences docid="written_723">
    <amr id="written_723.1" order="1" />
    <amr id="written_723.2" order="2" />
    <amr id="written_723.3" order="3" />
    <amr id="written_723.4" order="4" />
    <amr id="written_723.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_723.1" variable="p" concept="person" />
        <mention id="written_723.2" variable="h" concept="he" />
        <mention id="written_723.4" variable="h" concept="he" />
        <mention id="written_723.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_723.1" variable="d" concept="donkey" />
        <mention id="written_723.2" variable="d" concept="donkey" />
        <mention id="written_723.4" variable="d" concept="donkey" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_723.1" variable="d2" concept="dog" />
        <mention id="written_723.3" variable="d" concept="dog" />
        <mention id="written_723.4" variable="y" concept="you" />
        <implicitrole id="written_723.4" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_723.5" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_723.4" variable="a" concept="ask-01" />
        <implicitrole id="written_723.5" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
