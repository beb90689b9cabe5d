<document>
  <sentences docid="written_fd19">
    <amr id="written_fd19.1" order="1" />
    <amr id="written_fd19.2" order="2" />
    <amr id="written_fd19.3" order="3" />
    <amr id="written_fd19.4" order="4" />
    <amr id="written_fd19.5" order="5" />
    <amr id="written_fd19.6" order="6" />
    <amr id="written_fd19.7" order="7" />
    <amr id="written_fd19.8" order="8" />
    <amr id="written_fd19.9" order="9" />
    <amr id="written_fd19.10" order="10" />
    <amr id="written_fd19.11" order="11" />
    <amr id="written_fd19.12" order="12" />
    <amr id="written_fd19.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd19.1" variable="t" concept="they" />
        <mention id="written_fd19.6" variable="c" concept="congregation" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd19.1" variable="b" concept="build-01" />
        <mention id="written_fd19.4" variable="i2" concept="it" />
        <mention id="written_fd19.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd19.4" variable="c2" concept="country" />
        <mention id="written_fd19.4" variable="t" concept="they" />
        <mention id="written_fd19.5" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd19.7" variable="i" concept="imam" />
        <mention id="written_fd19.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd19.9" variable="i" concept="i" />
        <mention id="written_fd19.11" variable="y" concept="you" />
        <mention id="written_fd19.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd19.10" variable="i" concept="i" />
        <mention id="written_fd19.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd19.11" variable="a" concept="and" />
        <mention id="written_fd19.12" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
