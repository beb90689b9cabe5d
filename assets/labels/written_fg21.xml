<document>
  <sentences docid="written_fg21">
    <amr id="written_fg21.1" order="1" />
    <amr id="written_fg21.2" order="2" />
    <amr id="written_fg21.3" order="3" />
    <amr id="written_fg21.4" order="4" />
    <amr id="written_fg21.5" order="5" />
    <amr id="written_fg21.6" order="6" />
    <amr id="written_fg21.7" order="7" />
    <amr id="written_fg21.8" order="8" />
    <amr id="written_fg21.9" order="9" />
    <amr id="written_fg21.10" order="10" />
    <amr id="written_fg21.11" order="11" />
    <amr id="written_fg21.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg21.1" variable="i" concept="i" />
        <mention id="written_fg21.4" variable="i" concept="i" />
        <mention id="written_fg21.5" variable="i" concept="i" />
        <mention id="written_fg21.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg21.1" variable="m" concept="ministry" />
        <mention id="written_fg21.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg21.2" variable="w" concept="website" />
        <mention id="written_fg21.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg21.2" variable="y" concept="year" />
        <mention id="written_fg21.8" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg21.5" variable="p" concept="person" />
        <mention id="written_fg21.6" variable="h" concept="he" />
        <mention id="written_fg21.7" variable="h" concept="he" />
        <mention id="written_fg21.8" variable="h" concept="he" />
        <mention id="written_fg21.9" variable="h" concept="he" />
        <mention id="written_fg21.10" variable="h2" concept="he" />
        <mention id="written_fg21.11" variable="h" concept="he" />
        <mention id="written_fg21.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg21.8" variable="p" concept="person" />
        <mention id="written_fg21.9" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
