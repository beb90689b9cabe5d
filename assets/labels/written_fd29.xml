<document>
  <sentences docid="written_fd29">
    <amr id="written_fd29.1" order="1" />
    <amr id="written_fd29.2" order="2" />
    <amr id="written_fd29.3" order="3" />
    <amr id="written_fd29.4" order="4" />
    <amr id="written_fd29.5" order="5" />
    <amr id="written_fd29.6" order="6" />
    <amr id="written_fd29.7" order="7" />
    <amr id="written_fd29.8" order="8" />
    <amr id="written_fd29.9" order="9" />
    <amr id="written_fd29.10" order="10" />
    <amr id="written_fd29.11" order="11" />
    <amr id="written_fd29.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd29.1" variable="c" concept="country" />
        <mention id="written_fd29.9" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd29.1" variable="b" concept="ban-01" />
        <mention id="written_fd29.8" variable="l2" concept="law" />
        <mention id="written_fd29.10" variable="i" concept="it" />
        <mention id="written_fd29.11" variable="b2" concept="ban-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd29.1" variable="v" concept="veil-01" />
        <mention id="written_fd29.7" variable="t2" concept="thing" />
        <mention id="written_fd29.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd29.1" variable="i" concept="i" />
        <mention id="written_fd29.6" variable="i" concept="i" />
        <mention id="written_fd29.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd29.4" variable="i" concept="i" />
        <mention id="written_fd29.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd29.4" variable="h" concept="hijab" />
        <mention id="written_fd29.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd29.4" variable="p" concept="person" />
        <mention id="written_fd29.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
