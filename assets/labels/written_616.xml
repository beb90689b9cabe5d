<document>
  <sentences docid="written_616">
    <amr id="written_616.1" order="1" />
    <amr id="written_616.2" order="2" />
    <amr id="written_616.3" order="3" />
    <amr id="written_616.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_616.1" variable="p" concept="person" />
        <mention id="written_616.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_616.1" variable="p2" concept="pie" />
        <mention id="written_616.2" variable="i" concept="it" />
        <implicitrole id="written_616.4" parentvariable="s" parentconcept="slice-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_616.2" variable="p" concept="person" />
        <mention id="written_616.3" variable="s" concept="she" />
        <mention id="written_616.4" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
