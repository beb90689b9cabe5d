<document>
  <sentences docid="written_ni10">
    <amr id="written_ni10.1" order="1" />
    <amr id="written_ni10.2" order="2" />
    <amr id="written_ni10.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni10.1" variable="d" concept="dog" />
        <mention id="written_ni10.3" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni10.1" variable="c2" concept="cat" />
        <mention id="written_ni10.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni10.2" variable="t" concept="tree" />
        <implicitrole id="written_ni10.2" parentvariable="c2" parentconcept="come-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
