<document>
  <sentences docid="written_504">
    <amr id="written_504.1" order="1" />
    <amr id="written_504.2" order="2" />
    <amr id="written_504.3" order="3" />
    <amr id="written_504.4" order="4" />
    <amr id="written_504.5" order="5" />
    <amr id="written_504.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_504.1" variable="p" concept="person" />
        <mention id="written_504.2" variable="h2" concept="he" />
        <mention id="written_504.4" variable="p" concept="person" />
        <mention id="written_504.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_504.1" variable="c2" concept="clinic" />
        <implicitrole id="written_504.5" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_504.1" variable="c3" concept="cough-01" />
        <mention id="written_504.6" variable="c" concept="cough-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_504.2" variable="p" concept="person" />
        <mention id="written_504.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_504.3" variable="a" concept="antibiotic" />
        <mention id="written_504.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
