<document>
  <sentences docid="written_715">
    <amr id="written_715.1" order="1" />
    <amr id="written_715.2" order="2" />
    <amr id="written_715.3" order="3" />
    <amr id="written_715.4" order="4" />
    <amr id="written_715.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_715.1" variable="p" concept="person" />
        <mention id="written_715.2" variable="t" concept="they" />
        <mention id="written_715.3" variable="t" concept="they" />
        <mention id="written_715.4" variable="t" concept="they" />
        <mention id="written_715.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_715.3" variable="p" concept="person" />
        <mention id="written_715.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_715.3" variable="c" concept="contract" />
        <implicitrole id="written_715.4" parentvariable="s" parentconcept="sign-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_715.4" variable="r" concept="refuse-01" />
        <implicitrole id="written_715.5" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
