<document>
  <sentences docid="umr_0018">
    <amr id="umr_0018.DF-170-181122-878_0223.1" order="1" />
    <amr id="umr_0018.DF-170-181122-878_0223.2" order="2" />
    <amr id="umr_0018.DF-170-181122-878_0223.3" order="3" />
    <amr id="umr_0018.DF-170-181122-878_0223.4" order="4" />
    <amr id="umr_0018.DF-170-181122-878_0223.5" order="5" />
    <amr id="umr_0018.DF-170-181122-878_0223.6" order="6" />
    <amr id="umr_0018.DF-170-181122-878_0223.7" order="7" />
    <amr id="umr_0018.DF-170-181122-878_0223.8" order="8" />
    <amr id="umr_0018.DF-170-181122-878_0223.9" order="9" />
    <amr id="umr_0018.DF-170-181122-878_0223.10" order="10" />
    <amr id="umr_0018.DF-170-181122-878_0223.11" order="11" />
    <amr id="umr_0018.DF-170-181122-878_0223.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0018.DF-170-181122-878_0223.1" variable="s1p" concept="person" />
        <mention id="umr_0018.DF-170-181122-878_0223.2" variable="s2p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0018.DF-170-181122-878_0223.3" variable="s3i" concept="i" />
        <mention id="umr_0018.DF-170-181122-878_0223.4" variable="s4i" concept="i" />
        <mention id="umr_0018.DF-170-181122-878_0223.5" variable="s5i" concept="i" />
        <mention id="umr_0018.DF-170-181122-878_0223.6" variable="s6i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0018.DF-170-181122-878_0223.4" variable="s4p" concept="person" />
        <mention id="umr_0018.DF-170-181122-878_0223.4" variable="s4h" concept="he" />
        <mention id="umr_0018.DF-170-181122-878_0223.5" variable="s5m" concept="man" />
        <mention id="umr_0018.DF-170-181122-878_0223.6" variable="s6h" concept="he" />
        <mention id="umr_0018.DF-170-181122-878_0223.10" variable="s10p" concept="person" />
        <mention id="umr_0018.DF-170-181122-878_0223.11" variable="s11h2" concept="he" />
        <mention id="umr_0018.DF-170-181122-878_0223.12" variable="s12p6" concept="person" />
      </identchain>
    </identity>
  </relations>
</document>
