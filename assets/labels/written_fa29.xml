<document>
  <sentences docid="written_fa29">
    <amr id="written_fa29.1" order="1" />
    <amr id="written_fa29.2" order="2" />
    <amr id="written_fa29.3" order="3" />
    <amr id="written_fa29.4" order="4" />
    <amr id="written_fa29.5" order="5" />
    <amr id="written_fa29.6" order="6" />
    <amr id="written_fa29.7" order="7" />
    <amr id="written_fa29.8" order="8" />
    <amr id="written_fa29.9" order="9" />
    <amr id="written_fa29.10" order="10" />
    <amr id="written_fa29.11" order="11" />
    <amr id="written_fa29.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa29.1" variable="i" concept="it" />
        <mention id="written_fa29.2" variable="p" concept="pot" />
        <mention id="written_fa29.4" variable="i2" concept="it" />
        <mention id="written_fa29.8" variable="w" concept="weed" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa29.4" variable="i" concept="i" />
        <mention id="written_fa29.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa29.5" variable="f" concept="freshman" />
        <implicitrole id="written_fa29.5" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <mention id="written_fa29.6" variable="h" concept="he" />
        <mention id="written_fa29.8" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa29.5" variable="p2" concept="person" />
        <mention id="written_fa29.7" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa29.6" variable="e" concept="eat-01" />
        <mention id="written_fa29.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa29.9" variable="s" concept="store" />
        <mention id="written_fa29.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa29.9" variable="p" concept="possible-01" />
        <mention id="written_fa29.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa29.10" variable="p" concept="pay-01" />
        <mention id="written_fa29.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa29.11" variable="g" concept="government-organization" />
        <mention id="written_fa29.12" variable="g" concept="government-organization" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
