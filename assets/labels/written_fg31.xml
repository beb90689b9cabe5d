<document>
  <sentences docid="written_fg31">
    <amr id="written_fg31.1" order="1" />
    <amr id="written_fg31.2" order="2" />
    <amr id="written_fg31.3" order="3" />
    <amr id="written_fg31.4" order="4" />
    <amr id="written_fg31.5" order="5" />
    <amr id="written_fg31.6" order="6" />
    <amr id="written_fg31.7" order="7" />
    <amr id="written_fg31.8" order="8" />
    <amr id="written_fg31.9" order="9" />
    <amr id="written_fg31.10" order="10" />
    <amr id="written_fg31.11" order="11" />
    <amr id="written_fg31.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg31.1" variable="p" concept="person" />
        <mention id="written_fg31.1" variable="h" concept="he" />
        <mention id="written_fg31.2" variable="h" concept="he" />
        <mention id="written_fg31.3" variable="h" concept="he" />
        <mention id="written_fg31.4" variable="h2" concept="he" />
        <mention id="written_fg31.6" variable="h" concept="he" />
        <mention id="written_fg31.8" variable="h" concept="he" />
        <mention id="written_fg31.10" variable="c" concept="child" />
        <implicitrole id="written_fg31.11" parentvariable="e" parentconcept="embarrass-01" argument="ARG0" />
        <mention id="written_fg31.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg31.1" variable="c" concept="carve-01" />
        <implicitrole id="written_fg31.4" parentvariable="a2" parentconcept="apologize-01" argument="ARG1" />
        <mention id="written_fg31.5" variable="c" concept="carve-01" />
        <mention id="written_fg31.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg31.1" variable="c3" concept="country" />
        <mention id="written_fg31.9" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg31.1" variable="i" concept="internet" />
        <mention id="written_fg31.10" variable="i" concept="internet" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg31.7" variable="i" concept="i" />
        <mention id="written_fg31.11" variable="b" concept="blogger" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg31.11" variable="i" concept="i" />
        <mention id="written_fg31.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg31.11" variable="e" concept="embarrass-01" />
        <mention id="written_fg31.12" variable="e" concept="embarrass-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
