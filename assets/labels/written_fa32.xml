<document>
  <sentences docid="written_fa32">
    <amr id="written_fa32.1" order="1" />
    <amr id="written_fa32.2" order="2" />
    <amr id="written_fa32.3" order="3" />
    <amr id="written_fa32.4" order="4" />
    <amr id="written_fa32.5" order="5" />
    <amr id="written_fa32.6" order="6" />
    <amr id="written_fa32.7" order="7" />
    <amr id="written_fa32.8" order="8" />
    <amr id="written_fa32.9" order="9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa32.2" variable="f" concept="fine-04" />
        <mention id="written_fa32.2" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa32.4" variable="y" concept="you" />
        <mention id="written_fa32.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa32.4" variable="p" concept="person" />
        <mention id="written_fa32.4" variable="h3" concept="he" />
        <mention id="written_fa32.5" variable="h" concept="he" />
        <mention id="written_fa32.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa32.4" variable="b" concept="booth" />
        <implicitrole id="written_fa32.5" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa32.8" variable="i" concept="i" />
        <mention id="written_fa32.9" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
