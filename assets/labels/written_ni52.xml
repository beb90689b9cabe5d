<document>
  <sentences docid="written_ni52">
    <amr id="written_ni52.1" order="1" />
    <amr id="written_ni52.2" order="2" />
    <amr id="written_ni52.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni52.1" variable="b" concept="bank" />
        <mention id="written_ni52.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni52.1" variable="p" concept="person" />
        <mention id="written_ni52.2" variable="t" concept="they" />
        <mention id="written_ni52.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni52.1" variable="r" concept="refuse-01" />
        <mention id="written_ni52.3" variable="d" concept="decide-01" />
        <implicitrole id="written_ni52.3" parentvariable="a" parentconcept="appeal-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
