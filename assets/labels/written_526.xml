<document>
  <sentences docid="written_526">
    <amr id="written_526.1" order="1" />
    <amr id="written_526.2" order="2" />
    <amr id="written_526.3" order="3" />
    <amr id="written_526.4" order="4" />
    <amr id="written_526.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_526.1" variable="a" concept="and" />
        <mention id="written_526.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_526.1" variable="p" concept="person" />
        <mention id="written_526.3" variable="p" concept="person" />
        <mention id="written_526.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_526.1" variable="p2" concept="person" />
        <mention id="written_526.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_526.1" variable="c" concept="company" />
        <mention id="written_526.5" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_526.3" variable="r" concept="run-01" />
        <implicitrole id="written_526.4" parentvariable="r" parentconcept="resign-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
