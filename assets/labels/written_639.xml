<document>
  <sentences docid="written_639">
    <amr id="written_639.1" order="1" />
    <amr id="written_639.2" order="2" />
    <amr id="written_639.3" order="3" />
    <amr id="written_639.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_639.1" variable="p2" concept="person" />
        <mention id="written_639.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_639.1" variable="p3" concept="pear" />
        <mention id="written_639.2" variable="t" concept="they" />
        <mention id="written_639.3" variable="t" concept="they" />
        <implicitrole id="written_639.4" parentvariable="e" parentconcept="eat-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_639.2" variable="p" concept="person" />
        <mention id="written_639.3" variable="p" concept="person" />
        <mention id="written_639.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
