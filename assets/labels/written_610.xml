<document>
  <sentences docid="written_610">
    <amr id="written_610.1" order="1" />
    <amr id="written_610.2" order="2" />
    <amr id="written_610.3" order="3" />
    <amr id="written_610.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_610.1" variable="p" concept="person" />
        <mention id="written_610.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_610.1" variable="p2" concept="person" />
        <mention id="written_610.2" variable="h" concept="he" />
        <mention id="written_610.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_610.1" variable="c" concept="contract" />
        <mention id="written_610.2" variable="i" concept="it" />
        <implicitrole id="written_610.3" parentvariable="s" parentconcept="sign-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
