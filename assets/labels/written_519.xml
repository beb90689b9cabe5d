<document>
  <sentences docid="written_519">
    <amr id="written_519.1" order="1" />
    <amr id="written_519.2" order="2" />
    <amr id="written_519.3" order="3" />
    <amr id="written_519.4" order="4" />
    <amr id="written_519.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_519.1" variable="p" concept="person" />
        <mention id="written_519.2" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_519.1" variable="f" concept="farm" />
        <mention id="written_519.2" variable="i" concept="it" />
        <mention id="written_519.3" variable="i" concept="it" />
        <implicitrole id="written_519.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_519.2" variable="p" concept="person" />
        <mention id="written_519.3" variable="p" concept="person" />
        <implicitrole id="written_519.4" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_519.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_519.3" variable="c" concept="company" />
        <mention id="written_519.4" variable="f" concept="firm" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_519.3" variable="s" concept="sell-01" />
        <mention id="written_519.5" variable="s2" concept="sell-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
