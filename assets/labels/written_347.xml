<document>
  <sentences docid="written_347">
    <amr id="written_347.1" order="1" />
    <amr id="written_347.2" order="2" />
    <amr id="written_347.3" order="3" />
    <amr id="written_347.4" order="4" />
    <amr id="written_347.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_347.1" variable="p" concept="person" />
        <mention id="written_347.2" variable="s2" concept="she" />
        <mention id="written_347.3" variable="s" concept="she" />
        <mention id="written_347.4" variable="s" concept="she" />
        <mention id="written_347.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_347.1" variable="r" concept="resign-01" />
        <mention id="written_347.2" variable="r" concept="resign-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_347.1" variable="c" concept="company" />
        <mention id="written_347.5" variable="b" concept="bank" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_347.2" variable="t" concept="team" />
        <mention id="written_347.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_347.3" variable="p" concept="plant" />
        <mention id="written_347.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
