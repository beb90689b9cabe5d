<document>
  <sentences docid="written_516">
    <amr id="written_516.1" order="1" />
    <amr id="written_516.2" order="2" />
    <amr id="written_516.3" order="3" />
    <amr id="written_516.4" order="4" />
    <amr id="written_516.5" order="5" />
    <amr id="written_516.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_516.1" variable="p" concept="person" />
        <mention id="written_516.2" variable="s" concept="she" />
        <mention id="written_516.4" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_516.1" variable="c" concept="country" />
        <implicitrole id="written_516.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_516.6" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_516.2" variable="p2" concept="person" />
        <mention id="written_516.3" variable="s" concept="she" />
        <mention id="written_516.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_516.2" variable="p" concept="plot-01" />
        <implicitrole id="written_516.3" parentvariable="a2" parentconcept="arrest-01" argument="ARG2" />
        <implicitrole id="written_516.4" parentvariable="p" parentconcept="pardon-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_516.4" variable="p" concept="pardon-01" />
        <mention id="written_516.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_516.5" variable="n" concept="noble" />
        <mention id="written_516.6" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
