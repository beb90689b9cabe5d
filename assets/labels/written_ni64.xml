<document>
  <sentences docid="written_ni64">
    <amr id="written_ni64.1" order="1" />
    <amr id="written_ni64.2" order="2" />
    <amr id="written_ni64.3" order="3" />
    <amr id="written_ni64.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni64.1" variable="p2" concept="person" />
        <mention id="written_ni64.2" variable="s" concept="she" />
        <mention id="written_ni64.3" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni64.1" variable="p3" concept="person" />
        <mention id="written_ni64.3" variable="p" concept="person" />
        <mention id="written_ni64.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni64.1" variable="n2" concept="news" />
        <mention id="written_ni64.2" variable="p" concept="pregnant" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
