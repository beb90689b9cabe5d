<document>
  <sentences docid="written_qa07">
    <amr id="written_qa07.1" order="1" />
    <amr id="written_qa07.2" order="2" />
    <amr id="written_qa07.3" order="3" />
    <amr id="written_qa07.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa07.1" variable="a" concept="and" />
        <mention id="written_qa07.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa07.1" variable="b2" concept="boat" />
        <mention id="written_qa07.2" variable="i" concept="it" />
        <implicitrole id="written_qa07.4" parentvariable="r2" parentconcept="repaint-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa07.1" variable="p" concept="person" />
        <mention id="written_qa07.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qa07.1" variable="p2" concept="person" />
        <mention id="written_qa07.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_qa07.2" variable="g" concept="green-02" />
        <mention id="written_qa07.3" variable="c" concept="color" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
