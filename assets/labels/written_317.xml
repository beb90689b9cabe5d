<document>
  <sentences docid="written_317">
    <amr id="written_317.1" order="1" />
    <amr id="written_317.2" order="2" />
    <amr id="written_317.3" order="3" />
    <amr id="written_317.4" order="4" />
    <amr id="written_317.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_317.1" variable="t" concept="twin" />
        <mention id="written_317.2" variable="t" concept="they" />
        <mention id="written_317.4" variable="t" concept="they" />
        <mention id="written_317.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_317.1" variable="p" concept="puppy" />
        <implicitrole id="written_317.2" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_317.2" variable="p" concept="person" />
        <mention id="written_317.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_317.3" variable="s" concept="say-01" />
        <implicitrole id="written_317.4" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_317.4" variable="p" concept="person" />
        <mention id="written_317.5" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
