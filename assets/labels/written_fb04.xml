<document>
  <sentences docid="written_fb04">
    <amr id="written_fb04.1" order="1" speaker="Ruger_Ron" />
    <amr id="written_fb04.2" order="2" speaker="Ruger_Ron" />
    <amr id="written_fb04.3" order="3" speaker="Meredith" />
    <amr id="written_fb04.4" order="4" speaker="Meredith" />
    <amr id="written_fb04.5" order="5" speaker="Ruger_Ron" />
    <amr id="written_fb04.6" order="6" speaker="Ruger_Ron" />
    <amr id="written_fb04.7" order="7" speaker="Meredith" />
    <amr id="written_fb04.8" order="8" speaker="ofc_diaz" />
    <amr id="written_fb04.9" order="9" speaker="ofc_diaz" />
    <amr id="written_fb04.10" order="10" speaker="Meredith" />
    <amr id="written_fb04.11" order="11" speaker="ofc_diaz" />
    <amr id="written_fb04.12" order="12" speaker="ofc_diaz" />
    <amr id="written_fb04.13" order="13" speaker="Ruger_Ron" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb04.1" variable="i3" concept="i" />
        <mention id="written_fb04.2" variable="i" concept="i" />
        <mention id="written_fb04.4" variable="y" concept="you" />
        <mention id="written_fb04.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb04.2" variable="b2" concept="bill" />
        <mention id="written_fb04.9" variable="l" concept="legislation" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb04.2" variable="g" concept="grip-01" />
        <mention id="written_fb04.3" variable="g" concept="grip" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb04.3" variable="i" concept="i" />
        <mention id="written_fb04.3" variable="i2" concept="i" />
        <mention id="written_fb04.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb04.3" variable="m" concept="magazine" />
        <mention id="written_fb04.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb04.6" variable="s" concept="swap-01" />
        <mention id="written_fb04.7" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb04.8" variable="i" concept="i" />
        <mention id="written_fb04.10" variable="y" concept="you" />
        <mention id="written_fb04.11" variable="i" concept="i" />
        <mention id="written_fb04.13" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb04.9" variable="h" concept="handgun" />
        <mention id="written_fb04.10" variable="t" concept="they" />
        <mention id="written_fb04.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fb04.12" variable="c" concept="case-03" />
        <implicitrole id="written_fb04.12" parentvariable="p" parentconcept="prosecute-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
