<document>
  <sentences docid="written_fl13">
    <amr id="written_fl13.1" order="1" speaker="Priyanka" />
    <amr id="written_fl13.2" order="2" speaker="Priyanka" />
    <amr id="written_fl13.3" order="3" speaker="Priyanka" />
    <amr id="written_fl13.4" order="4" speaker="bklyn_sal" />
    <amr id="written_fl13.5" order="5" speaker="bklyn_sal" />
    <amr id="written_fl13.6" order="6" speaker="Wendell" />
    <amr id="written_fl13.7" order="7" speaker="Wendell" />
    <amr id="written_fl13.8" order="8" speaker="Priyanka" />
    <amr id="written_fl13.9" order="9" speaker="Priyanka" />
    <amr id="written_fl13.10" order="10" speaker="bklyn_sal" />
    <amr id="written_fl13.11" order="11" speaker="bklyn_sal" />
    <amr id="written_fl13.12" order="12" speaker="Priyanka" />
    <amr id="written_fl13.13" order="13" speaker="bklyn_sal" />
    <amr id="written_fl13.14" order="14" speaker="Priyanka" />
    <amr id="written_fl13.15" order="15" speaker="Priyanka" />
    <amr id="written_fl13.16" order="16" speaker="Priyanka" />
    <amr id="written_fl13.17" order="17" speaker="bklyn_sal" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl13.1" variable="w" concept="we" />
        <mention id="written_fl13.9" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl13.2" variable="s2" concept="super" />
        <mention id="written_fl13.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl13.2" variable="p" concept="part" />
        <mention id="written_fl13.15" variable="p2" concept="part" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl13.2" variable="p2" concept="person" />
        <implicitrole id="written_fl13.3" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_fl13.15" variable="p5" concept="person" />
        <mention id="written_fl13.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl13.3" variable="i" concept="i" />
        <mention id="written_fl13.4" variable="y" concept="you" />
        <mention id="written_fl13.5" variable="y" concept="you" />
        <mention id="written_fl13.10" variable="y" concept="you" />
        <mention id="written_fl13.11" variable="y" concept="you" />
        <mention id="written_fl13.13" variable="y" concept="you" />
        <mention id="written_fl13.15" variable="i" concept="i" />
        <mention id="written_fl13.16" variable="i" concept="i" />
        <mention id="written_fl13.17" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl13.3" variable="m" concept="monetary-quantity" />
        <mention id="written_fl13.5" variable="m" concept="money" />
        <implicitrole id="written_fl13.5" parentvariable="p" parentconcept="pay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl13.4" variable="c" concept="call-02" />
        <mention id="written_fl13.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl13.6" variable="i" concept="i" />
        <mention id="written_fl13.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl13.6" variable="t" concept="turn-down-05" />
        <mention id="written_fl13.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fl13.9" variable="r" concept="run-01" />
        <mention id="written_fl13.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fl13.11" variable="i" concept="i" />
        <mention id="written_fl13.12" variable="y" concept="you" />
        <mention id="written_fl13.13" variable="i" concept="i" />
        <mention id="written_fl13.16" variable="y" concept="you" />
        <mention id="written_fl13.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fl13.11" variable="r" concept="radiator" />
        <mention id="written_fl13.13" variable="t" concept="they" />
        <mention id="written_fl13.16" variable="h2" concept="heater" />
        <mention id="written_fl13.17" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
