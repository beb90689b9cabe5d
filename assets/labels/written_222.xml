<document>
  <sentences docid="written_222">
    <amr id="written_222.1" order="1" />
    <amr id="written_222.2" order="2" />
    <amr id="written_222.3" order="3" />
    <amr id="written_222.4" order="4" />
    <amr id="written_222.5" order="5" />
    <amr id="written_222.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_222.1" variable="c" concept="company" />
        <mention id="written_222.3" variable="b" concept="bank" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_222.1" variable="p" concept="person" />
        <mention id="written_222.2" variable="p" concept="person" />
        <mention id="written_222.5" variable="p" concept="person" />
        <mention id="written_222.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_222.2" variable="p2" concept="person" />
        <mention id="written_222.3" variable="p" concept="person" />
        <mention id="written_222.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_222.3" variable="l" concept="lead-01" />
        <implicitrole id="written_222.4" parentvariable="r" parentconcept="retire-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
