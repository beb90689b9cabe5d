<document>
  <sentences docid="written_qb49">
    <amr id="written_qb49.1" order="1" speaker="Doctor" />
    <amr id="written_qb49.2" order="2" speaker="Patient" />
    <amr id="written_qb49.3" order="3" speaker="Doctor" />
    <amr id="written_qb49.4" order="4" speaker="Patient" />
    <amr id="written_qb49.5" order="5" speaker="Doctor" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb49.2" variable="i" concept="i" />
        <mention id="written_qb49.3" variable="y" concept="you" />
        <mention id="written_qb49.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb49.2" variable="k" concept="knee" />
        <mention id="written_qb49.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb49.4" variable="f" concept="fall-01" />
        <mention id="written_qb49.5" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
