<document>
  <sentences docid="written_qa81">
    <amr id="written_qa81.1" order="1" />
    <amr id="written_qa81.2" order="2" />
    <amr id="written_qa81.3" order="3" />
    <amr id="written_qa81.4" order="4" />
    <amr id="written_qa81.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa81.1" variable="p" concept="person" />
        <mention id="written_qa81.2" variable="h2" concept="he" />
        <mention id="written_qa81.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa81.1" variable="m" concept="mill" />
        <mention id="written_qa81.3" variable="p2" concept="place" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa81.2" variable="p" concept="person" />
        <mention id="written_qa81.3" variable="p" concept="person" />
        <mention id="written_qa81.4" variable="h" concept="he" />
        <mention id="written_qa81.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qa81.4" variable="r" concept="run-02" />
        <implicitrole id="written_qa81.5" parentvariable="f" parentconcept="forgive-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
