<document>
  <sentences docid="written_309">
    <amr id="written_309.1" order="1" />
    <amr id="written_309.2" order="2" />
    <amr id="written_309.3" order="3" />
    <amr id="written_309.4" order="4" />
    <amr id="written_309.5" order="5" />
    <amr id="written_309.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_309.1" variable="a" concept="and" />
        <mention id="written_309.2" variable="t" concept="they" />
        <mention id="written_309.5" variable="t" concept="they" />
        <mention id="written_309.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_309.1" variable="p2" concept="person" />
        <mention id="written_309.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_309.2" variable="c" concept="cabin" />
        <mention id="written_309.3" variable="i" concept="it" />
        <implicitrole id="written_309.4" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="written_309.6" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_309.2" parentvariable="r" parentconcept="rent-01" argument="ARG2" />
        <mention id="written_309.4" variable="p2" concept="person" />
        <mention id="written_309.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_309.3" variable="h" concept="have-03" />
        <implicitrole id="written_309.4" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
