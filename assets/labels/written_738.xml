<document>
  <sentences docid="written_738">
    <amr id="written_738.1" order="1" />
    <amr id="written_738.2" order="2" />
    <amr id="written_738.3" order="3" />
    <amr id="written_738.4" order="4" />
    <amr id="written_738.5" order="5" />
    <amr id="written_738.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_738.1" variable="d" concept="duck" />
        <mention id="written_738.2" variable="t" concept="they" />
        <mention id="written_738.3" variable="t" concept="they" />
        <mention id="written_738.5" variable="d" concept="duck" />
        <mention id="written_738.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_738.1" variable="p" concept="pond" />
        <mention id="written_738.2" variable="h" concept="here" />
        <mention id="written_738.4" variable="i" concept="it" />
        <implicitrole id="written_738.5" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_738.6" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_738.3" variable="s" concept="swan" />
        <mention id="written_738.4" variable="s2" concept="she" />
        <mention id="written_738.4" variable="i2" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
