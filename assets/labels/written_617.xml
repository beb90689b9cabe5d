<document>
  <sentences docid="written_617">
    <amr id="written_617.1" order="1" />
    <amr id="written_617.2" order="2" />
    <amr id="written_617.3" order="3" />
    <amr id="written_617.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_617.1" variable="p2" concept="person" />
        <mention id="written_617.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_617.1" variable="p3" concept="person" />
        <mention id="written_617.2" variable="c" concept="city" />
        <mention id="written_617.3" variable="s" concept="she" />
        <mention id="written_617.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_617.2" variable="c2" concept="city" />
        <mention id="written_617.3" variable="c" concept="city" />
        <implicitrole id="written_617.4" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
