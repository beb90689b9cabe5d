<document>
  <sentences docid="written_fk21">
    <amr id="written_fk21.1" order="1" />
    <amr id="written_fk21.2" order="2" />
    <amr id="written_fk21.3" order="3" />
    <amr id="written_fk21.4" order="4" />
    <amr id="written_fk21.5" order="5" />
    <amr id="written_fk21.6" order="6" />
    <amr id="written_fk21.7" order="7" />
    <amr id="written_fk21.8" order="8" />
    <amr id="written_fk21.9" order="9" />
    <amr id="written_fk21.10" order="10" />
    <amr id="written_fk21.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk21.1" variable="c2" concept="church" />
        <mention id="written_fk21.9" variable="t3" concept="they" />
        <mention id="written_fk21.10" variable="t" concept="they" />
        <mention id="written_fk21.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk21.2" variable="p" concept="pastor" />
        <mention id="written_fk21.3" variable="h" concept="he" />
        <mention id="written_fk21.8" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk21.4" variable="w" concept="we" />
        <mention id="written_fk21.5" variable="w" concept="we" />
        <mention id="written_fk21.6" variable="y" concept="you" />
        <mention id="written_fk21.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk21.4" variable="f" concept="feed-01" />
        <mention id="written_fk21.5" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk21.6" variable="b" concept="book" />
        <mention id="written_fk21.7" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk21.9" variable="e" concept="endorse-01" />
        <mention id="written_fk21.10" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
