<document>
  <sentences docid="written_ff06">
    <amr id="written_ff06.1" order="1" speaker="Hamish_G" />
    <amr id="written_ff06.2" order="2" speaker="surreyman" />
    <amr id="written_ff06.3" order="3" speaker="surreyman" />
    <amr id="written_ff06.4" order="4" speaker="Hamish_G" />
    <amr id="written_ff06.5" order="5" speaker="Morag" />
    <amr id="written_ff06.6" order="6" speaker="Morag" />
    <amr id="written_ff06.7" order="7" speaker="Morag" />
    <amr id="written_ff06.8" order="8" speaker="Hamish_G" />
    <amr id="written_ff06.9" order="9" speaker="surreyman" />
    <amr id="written_ff06.10" order="10" speaker="Morag" />
    <amr id="written_ff06.11" order="11" speaker="Hamish_G" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff06.1" variable="w" concept="we" />
        <mention id="written_ff06.1" variable="c" concept="country" />
        <mention id="written_ff06.2" variable="y" concept="you" />
        <mention id="written_ff06.4" variable="w" concept="we" />
        <mention id="written_ff06.5" variable="w" concept="we" />
        <mention id="written_ff06.6" variable="c" concept="country" />
        <mention id="written_ff06.9" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff06.1" variable="p" concept="pound" />
        <mention id="written_ff06.1" variable="p2" concept="pound" />
        <implicitrole id="written_ff06.1" parentvariable="k" parentconcept="keep-01" argument="ARG1" />
        <mention id="written_ff06.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff06.1" variable="y" concept="you" />
        <mention id="written_ff06.3" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff06.4" variable="t" concept="take-01" />
        <mention id="written_ff06.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff06.6" variable="i" concept="i" />
        <mention id="written_ff06.7" variable="i" concept="i" />
        <mention id="written_ff06.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff06.6" variable="y" concept="you" />
        <mention id="written_ff06.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff06.7" variable="p2" concept="possible-01" />
        <mention id="written_ff06.8" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff06.9" variable="i" concept="i" />
        <mention id="written_ff06.10" variable="y" concept="you" />
        <mention id="written_ff06.11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ff06.9" variable="w" concept="wish-01" />
        <mention id="written_ff06.10" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
