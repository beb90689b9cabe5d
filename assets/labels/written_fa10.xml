<document>
  <sentences docid="written_fa10">
    <amr id="written_fa10.1" order="1" />
    <amr id="written_fa10.2" order="2" />
    <amr id="written_fa10.3" order="3" />
    <amr id="written_fa10.4" order="4" />
    <amr id="written_fa10.5" order="5" />
    <amr id="written_fa10.6" order="6" />
    <amr id="written_fa10.7" order="7" />
    <amr id="written_fa10.8" order="8" />
    <amr id="written_fa10.9" order="9" />
    <amr id="written_fa10.10" order="10" />
    <amr id="written_fa10.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa10.1" variable="i" concept="i" />
        <mention id="written_fa10.2" variable="y" concept="you" />
        <mention id="written_fa10.3" variable="i2" concept="i" />
        <mention id="written_fa10.9" variable="y" concept="you" />
        <mention id="written_fa10.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa10.1" variable="v" concept="vote-01" />
        <mention id="written_fa10.2" variable="v" concept="vote-01" />
        <mention id="written_fa10.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa10.4" variable="p2" concept="person" />
        <mention id="written_fa10.5" variable="t" concept="they" />
        <mention id="written_fa10.7" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa10.4" variable="p" concept="protest-01" />
        <mention id="written_fa10.5" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa10.6" variable="p" concept="person" />
        <mention id="written_fa10.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa10.6" variable="s" concept="state" />
        <mention id="written_fa10.7" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa10.9" variable="s" concept="state" />
        <mention id="written_fa10.10" variable="s" concept="state" />
        <mention id="written_fa10.11" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
