<document>
  <sentences docid="written_fc11">
    <amr id="written_fc11.1" order="1" speaker="nurse_kat" />
    <amr id="written_fc11.2" order="2" speaker="nurse_kat" />
    <amr id="written_fc11.3" order="3" speaker="nurse_kat" />
    <amr id="written_fc11.4" order="4" speaker="Wendell" />
    <amr id="written_fc11.5" order="5" speaker="Wendell" />
    <amr id="written_fc11.6" order="6" speaker="nurse_kat" />
    <amr id="written_fc11.7" order="7" speaker="nurse_kat" />
    <amr id="written_fc11.8" order="8" speaker="Amara" />
    <amr id="written_fc11.9" order="9" speaker="Amara" />
    <amr id="written_fc11.10" order="10" speaker="Amara" />
    <amr id="written_fc11.11" order="11" speaker="nurse_kat" />
    <amr id="written_fc11.12" order="12" speaker="Wendell" />
    <amr id="written_fc11.13" order="13" speaker="Wendell" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_fc11.1" parentvariable="h" parentconcept="have-03" argument="ARG1" />
        <mention id="written_fc11.2" variable="h" concept="he" />
        <mention id="written_fc11.3" variable="h" concept="he" />
        <mention id="written_fc11.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc11.1" variable="p" concept="person" />
        <mention id="written_fc11.10" variable="w" concept="woman" />
        <mention id="written_fc11.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc11.2" variable="i" concept="i" />
        <mention id="written_fc11.4" variable="y" concept="you" />
        <mention id="written_fc11.10" variable="y" concept="you" />
        <mention id="written_fc11.11" variable="i" concept="i" />
        <mention id="written_fc11.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc11.4" variable="d" concept="decide-01" />
        <mention id="written_fc11.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc11.5" variable="i" concept="i" />
        <mention id="written_fc11.12" variable="i" concept="i" />
        <mention id="written_fc11.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc11.7" variable="p" concept="provision" />
        <implicitrole id="written_fc11.7" parentvariable="y" parentconcept="yank-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc11.12" variable="t2" concept="they" />
        <mention id="written_fc11.13" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
