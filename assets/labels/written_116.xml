<document>
  <sentences docid="written_116">
    <amr id="written_116.1" order="1" />
    <amr id="written_116.2" order="2" />
    <amr id="written_116.3" order="3" />
    <amr id="written_116.4" order="4" />
    <amr id="written_116.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_116.1" variable="p" concept="person" />
        <mention id="written_116.2" variable="s2" concept="she" />
        <mention id="written_116.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_116.1" variable="l" concept="letter" />
        <implicitrole id="written_116.2" parentvariable="s" parentconcept="sign-01" argument="ARG1" />
        <mention id="written_116.3" variable="i" concept="it" />
        <mention id="written_116.4" variable="i" concept="it" />
        <implicitrole id="written_116.5" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_116.3" variable="p" concept="person" />
        <mention id="written_116.4" variable="h" concept="he" />
        <mention id="written_116.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
