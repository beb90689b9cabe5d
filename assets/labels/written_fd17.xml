<document>
  <sentences docid="written_fd17">
    <amr id="written_fd17.1" order="1" />
    <amr id="written_fd17.2" order="2" />
    <amr id="written_fd17.3" order="3" />
    <amr id="written_fd17.4" order="4" />
    <amr id="written_fd17.5" order="5" />
    <amr id="written_fd17.6" order="6" />
    <amr id="written_fd17.7" order="7" />
    <amr id="written_fd17.8" order="8" />
    <amr id="written_fd17.9" order="9" />
    <amr id="written_fd17.10" order="10" />
    <amr id="written_fd17.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd17.1" variable="w" concept="we" />
        <mention id="written_fd17.4" variable="w" concept="we" />
        <mention id="written_fd17.5" variable="w" concept="we" />
        <mention id="written_fd17.6" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd17.1" variable="a" concept="aid-01" />
        <mention id="written_fd17.2" variable="i2" concept="it" />
        <mention id="written_fd17.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd17.4" variable="c" concept="country" />
        <mention id="written_fd17.4" variable="t2" concept="they" />
        <mention id="written_fd17.5" variable="t" concept="they" />
        <mention id="written_fd17.6" variable="t" concept="they" />
        <mention id="written_fd17.6" variable="t4" concept="there" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd17.4" variable="p" concept="person" />
        <mention id="written_fd17.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd17.7" variable="i" concept="i" />
        <mention id="written_fd17.9" variable="i" concept="i" />
        <mention id="written_fd17.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd17.9" variable="d" concept="drug" />
        <mention id="written_fd17.10" variable="p2" concept="program" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd17.10" variable="p" concept="person" />
        <mention id="written_fd17.11" variable="m" concept="man" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
