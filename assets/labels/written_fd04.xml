<document>
  <sentences docid="written_fd04">
    <amr id="written_fd04.1" order="1" speaker="Levant_watcher" />
    <amr id="written_fd04.2" order="2" speaker="Levant_watcher" />
    <amr id="written_fd04.3" order="3" speaker="hawkeye6" />
    <amr id="written_fd04.4" order="4" speaker="Levant_watcher" />
    <amr id="written_fd04.5" order="5" speaker="Levant_watcher" />
    <amr id="written_fd04.6" order="6" speaker="Rima" />
    <amr id="written_fd04.7" order="7" speaker="Rima" />
    <amr id="written_fd04.8" order="8" speaker="Rima" />
    <amr id="written_fd04.9" order="9" speaker="hawkeye6" />
    <amr id="written_fd04.10" order="10" speaker="Rima" />
    <amr id="written_fd04.11" order="11" speaker="Levant_watcher" />
    <amr id="written_fd04.12" order="12" speaker="hawkeye6" />
    <amr id="written_fd04.13" order="13" speaker="hawkeye6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd04.1" variable="b" concept="bomb-01" />
        <mention id="written_fd04.9" variable="s" concept="strike-02" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd04.1" variable="p" concept="person" />
        <mention id="written_fd04.7" variable="h" concept="he" />
        <mention id="written_fd04.12" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd04.1" variable="c2" concept="country" />
        <implicitrole id="written_fd04.5" parentvariable="t" parentconcept="take-over-12" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd04.1" variable="g" concept="gas" />
        <mention id="written_fd04.12" variable="w" concept="weapon" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd04.3" variable="p" concept="person" />
        <mention id="written_fd04.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd04.3" variable="l" concept="line" />
        <mention id="written_fd04.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd04.3" variable="d" concept="draw-01" />
        <mention id="written_fd04.4" variable="d" concept="draw-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd04.6" variable="i" concept="i" />
        <mention id="written_fd04.9" variable="y" concept="you" />
        <mention id="written_fd04.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fd04.6" variable="f" concept="family" />
        <mention id="written_fd04.9" variable="p" concept="person" />
        <mention id="written_fd04.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fd04.9" variable="w" concept="want-01" />
        <implicitrole id="written_fd04.10" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fd04.12" variable="o" concept="offer-01" />
        <mention id="written_fd04.13" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
