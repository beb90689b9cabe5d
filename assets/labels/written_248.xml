<document>
  <sentences docid="written_248">
    <amr id="written_248.1" order="1" />
    <amr id="written_248.2" order="2" />
    <amr id="written_248.3" order="3" />
    <amr id="written_248.4" order="4" />
    <amr id="written_248.5" order="5" />
    <amr id="written_248.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_248.1" variable="p" concept="person" />
        <mention id="written_248.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_248.1" variable="r" concept="restaurant" />
        <mention id="written_248.5" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_248.3" variable="b" concept="bank" />
        <mention id="written_248.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_248.3" variable="l" concept="loan-01" />
        <implicitrole id="written_248.4" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_248.5" variable="c2" concept="customer" />
        <mention id="written_248.6" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
