<document>
  <sentences docid="written_qb63">
    <amr id="written_qb63.1" order="1" />
    <amr id="written_qb63.2" order="2" />
    <amr id="written_qb63.3" order="3" />
    <amr id="written_qb63.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb63.1" variable="g2" concept="government-organization" />
        <mention id="written_qb63.2" variable="g" concept="government-organization" />
        <mention id="written_qb63.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb63.1" variable="j" concept="jet" />
        <mention id="written_qb63.3" variable="p" concept="plane" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
