<document>
  <sentences docid="written_fe23">
    <amr id="written_fe23.1" order="1" speaker="runnergal" />
    <amr id="written_fe23.2" order="2" speaker="runnergal" />
    <amr id="written_fe23.3" order="3" speaker="DocMartens" />
    <amr id="written_fe23.4" order="4" speaker="DocMartens" />
    <amr id="written_fe23.5" order="5" speaker="runnergal" />
    <amr id="written_fe23.6" order="6" speaker="DocMartens" />
    <amr id="written_fe23.7" order="7" speaker="Yusuf" />
    <amr id="written_fe23.8" order="8" speaker="Yusuf" />
    <amr id="written_fe23.9" order="9" speaker="runnergal" />
    <amr id="written_fe23.10" order="10" speaker="Yusuf" />
    <amr id="written_fe23.11" order="11" speaker="Yusuf" />
    <amr id="written_fe23.12" order="12" speaker="runnergal" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe23.1" variable="i" concept="i" />
        <mention id="written_fe23.2" variable="i" concept="i" />
        <mention id="written_fe23.3" variable="y" concept="you" />
        <mention id="written_fe23.4" variable="y" concept="you" />
        <mention id="written_fe23.5" variable="i" concept="i" />
        <mention id="written_fe23.6" variable="y" concept="you" />
        <mention id="written_fe23.6" variable="y2" concept="you" />
        <mention id="written_fe23.9" variable="i" concept="i" />
        <mention id="written_fe23.10" variable="y" concept="you" />
        <mention id="written_fe23.11" variable="y" concept="you" />
        <mention id="written_fe23.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe23.1" variable="m" concept="marathon" />
        <mention id="written_fe23.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe23.1" variable="h2" concept="hurt-01" />
        <mention id="written_fe23.2" variable="p" concept="pain-01" />
        <implicitrole id="written_fe23.3" parentvariable="s" parentconcept="sound-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe23.4" variable="s" concept="shoe" />
        <mention id="written_fe23.5" variable="t" concept="they" />
        <mention id="written_fe23.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe23.7" variable="i" concept="i" />
        <mention id="written_fe23.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe23.9" variable="m2" concept="mass-quantity" />
        <mention id="written_fe23.10" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe23.9" variable="h" concept="hospice" />
        <mention id="written_fe23.10" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
