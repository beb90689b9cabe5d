<document>
  <sentences docid="written_120">
    <amr id="written_120.1" order="1" />
    <amr id="written_120.2" order="2" />
    <amr id="written_120.3" order="3" />
    <amr id="written_120.4" order="4" />
    <amr id="written_120.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_120.1" variable="p" concept="person" />
        <mention id="written_120.2" variable="s" concept="she" />
        <mention id="written_120.4" variable="s" concept="she" />
        <mention id="written_120.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_120.1" variable="l" concept="library" />
        <implicitrole id="written_120.4" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <implicitrole id="written_120.5" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_120.2" variable="b" concept="book" />
        <mention id="written_120.3" variable="i" concept="it" />
        <mention id="written_120.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
