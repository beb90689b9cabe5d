<document>
  <sentences docid="written_fc18">
    <amr id="written_fc18.1" order="1" speaker="Lupe" />
    <amr id="written_fc18.2" order="2" speaker="Lupe" />
    <amr id="written_fc18.3" order="3" speaker="Lupe" />
    <amr id="written_fc18.4" order="4" speaker="hr_drone" />
    <amr id="written_fc18.5" order="5" speaker="Lupe" />
    <amr id="written_fc18.6" order="6" speaker="hr_drone" />
    <amr id="written_fc18.7" order="7" speaker="Siobhan" />
    <amr id="written_fc18.8" order="8" speaker="Siobhan" />
    <amr id="written_fc18.9" order="9" speaker="hr_drone" />
    <amr id="written_fc18.10" order="10" speaker="hr_drone" />
    <amr id="written_fc18.11" order="11" speaker="Lupe" />
    <amr id="written_fc18.12" order="12" speaker="Siobhan" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc18.1" variable="i" concept="i" />
        <mention id="written_fc18.2" variable="i" concept="i" />
        <mention id="written_fc18.4" variable="y" concept="you" />
        <mention id="written_fc18.5" variable="i" concept="i" />
        <mention id="written_fc18.6" variable="y" concept="you" />
        <mention id="written_fc18.8" variable="p" concept="person" />
        <mention id="written_fc18.9" variable="y" concept="you" />
        <mention id="written_fc18.9" variable="y2" concept="you" />
        <mention id="written_fc18.9" variable="y3" concept="you" />
        <mention id="written_fc18.10" variable="y" concept="you" />
        <mention id="written_fc18.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc18.1" variable="m2" concept="man" />
        <mention id="written_fc18.2" variable="h" concept="he" />
        <mention id="written_fc18.3" variable="h" concept="he" />
        <mention id="written_fc18.6" variable="h2" concept="he" />
        <mention id="written_fc18.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc18.3" variable="l2" concept="letter" />
        <mention id="written_fc18.10" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc18.8" variable="p2" concept="person" />
        <mention id="written_fc18.9" variable="s" concept="she" />
        <implicitrole id="written_fc18.10" parentvariable="m" parentconcept="mention-01" argument="ARG2" />
        <mention id="written_fc18.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc18.8" variable="a" concept="and" />
        <mention id="written_fc18.9" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc18.11" variable="f" concept="freeze-02" />
        <mention id="written_fc18.12" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
