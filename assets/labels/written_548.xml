<document>
  <sentences docid="written_548">
    <amr id="written_548.1" order="1" />
    <amr id="written_548.2" order="2" />
    <amr id="written_548.3" order="3" />
    <amr id="written_548.4" order="4" />
    <amr id="written_548.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_548.1" variable="p3" concept="product" />
        <mention id="written_548.2" variable="i" concept="it" />
        <mention id="written_548.3" variable="i" concept="it" />
        <mention id="written_548.5" variable="t2" concept="tool" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_548.2" variable="w" concept="we" />
        <mention id="written_548.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_548.2" variable="d" concept="database" />
        <implicitrole id="written_548.4" parentvariable="d" parentconcept="develop-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_548.3" variable="e" concept="error" />
        <mention id="written_548.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_548.4" variable="p" concept="person" />
        <mention id="written_548.5" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
