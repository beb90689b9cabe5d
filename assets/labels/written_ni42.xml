<document>
  <sentences docid="written_ni42">
    <amr id="written_ni42.1" order="1" />
    <amr id="written_ni42.2" order="2" />
    <amr id="written_ni42.3" order="3" />
    <amr id="written_ni42.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni42.1" variable="p" concept="person" />
        <mention id="written_ni42.3" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni42.1" variable="l" concept="letter" />
        <implicitrole id="written_ni42.2" parentvariable="a" parentconcept="arrive-01" argument="ARG1" />
        <mention id="written_ni42.3" variable="i" concept="it" />
        <implicitrole id="written_ni42.4" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni42.1" variable="p2" concept="person" />
        <implicitrole id="written_ni42.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_ni42.3" variable="p" concept="person" />
        <mention id="written_ni42.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
