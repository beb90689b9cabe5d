<document>
  <sentences docid="written_fa22">
    <amr id="written_fa22.1" order="1" speaker="palmetto_pat" />
    <amr id="written_fa22.2" order="2" speaker="palmetto_pat" />
    <amr id="written_fa22.3" order="3" speaker="Yevgenia" />
    <amr id="written_fa22.4" order="4" speaker="palmetto_pat" />
    <amr id="written_fa22.5" order="5" speaker="Yevgenia" />
    <amr id="written_fa22.6" order="6" speaker="palmetto_pat" />
    <amr id="written_fa22.7" order="7" speaker="palmetto_pat" />
    <amr id="written_fa22.8" order="8" speaker="OldHickory" />
    <amr id="written_fa22.9" order="9" speaker="OldHickory" />
    <amr id="written_fa22.10" order="10" speaker="OldHickory" />
    <amr id="written_fa22.11" order="11" speaker="Yevgenia" />
    <amr id="written_fa22.12" order="12" speaker="OldHickory" />
    <amr id="written_fa22.13" order="13" speaker="Yevgenia" />
    <amr id="written_fa22.14" order="14" speaker="palmetto_pat" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa22.1" variable="t" concept="tax-01" />
        <mention id="written_fa22.2" variable="t3" concept="that" />
        <mention id="written_fa22.9" variable="p2" concept="plan-01" />
        <implicitrole id="written_fa22.10" parentvariable="p" parentconcept="prefer-01" argument="ARG2" />
        <mention id="written_fa22.14" variable="i3" concept="idea" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa22.2" variable="i" concept="i" />
        <mention id="written_fa22.3" variable="y" concept="you" />
        <mention id="written_fa22.5" variable="y" concept="you" />
        <mention id="written_fa22.6" variable="i" concept="i" />
        <mention id="written_fa22.7" variable="i" concept="i" />
        <mention id="written_fa22.9" variable="y" concept="you" />
        <mention id="written_fa22.14" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa22.3" variable="h" concept="house" />
        <mention id="written_fa22.5" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa22.6" variable="p" concept="person" />
        <mention id="written_fa22.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa22.10" variable="t" concept="thing" />
        <mention id="written_fa22.11" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa22.14" variable="y" concept="you" />
        <mention id="written_fa22.14" variable="y2" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
