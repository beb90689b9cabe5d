<document>
  <sentences docid="written_fa12">
    <amr id="written_fa12.1" order="1" />
    <amr id="written_fa12.2" order="2" />
    <amr id="written_fa12.3" order="3" />
    <amr id="written_fa12.4" order="4" />
    <amr id="written_fa12.5" order="5" />
    <amr id="written_fa12.6" order="6" />
    <amr id="written_fa12.7" order="7" />
    <amr id="written_fa12.8" order="8" />
    <amr id="written_fa12.9" order="9" />
    <amr id="written_fa12.10" order="10" />
    <amr id="written_fa12.11" order="11" />
    <amr id="written_fa12.12" order="12" />
    <amr id="written_fa12.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa12.2" variable="o" concept="oil" />
        <mention id="written_fa12.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa12.2" variable="w" concept="we" />
        <mention id="written_fa12.3" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa12.4" variable="i" concept="i" />
        <mention id="written_fa12.8" variable="i" concept="i" />
        <mention id="written_fa12.9" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa12.4" variable="p" concept="person" />
        <mention id="written_fa12.7" variable="h" concept="he" />
        <mention id="written_fa12.9" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa12.5" variable="c" concept="company" />
        <mention id="written_fa12.6" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa12.5" variable="m" concept="man" />
        <mention id="written_fa12.7" variable="g" concept="guy" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa12.5" variable="s" concept="send-01" />
        <mention id="written_fa12.9" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa12.8" variable="c" concept="care-01" />
        <mention id="written_fa12.9" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
