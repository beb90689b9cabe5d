<document>
  <sentences docid="written_fb23">
    <amr id="written_fb23.1" order="1" />
    <amr id="written_fb23.2" order="2" />
    <amr id="written_fb23.3" order="3" />
    <amr id="written_fb23.4" order="4" />
    <amr id="written_fb23.5" order="5" />
    <amr id="written_fb23.6" order="6" />
    <amr id="written_fb23.7" order="7" />
    <amr id="written_fb23.8" order="8" />
    <amr id="written_fb23.9" order="9" />
    <amr id="written_fb23.10" order="10" />
    <amr id="written_fb23.11" order="11" />
    <amr id="written_fb23.12" order="12" />
    <amr id="written_fb23.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb23.1" variable="c2" concept="check-01" />
        <mention id="written_fb23.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb23.4" variable="t" concept="that" />
        <mention id="written_fb23.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb23.6" variable="p2" concept="person" />
        <mention id="written_fb23.6" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb23.7" variable="b" concept="bill" />
        <mention id="written_fb23.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb23.9" variable="i" concept="i" />
        <mention id="written_fb23.11" variable="i" concept="i" />
        <mention id="written_fb23.12" variable="y" concept="you" />
        <mention id="written_fb23.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb23.9" variable="s" concept="sell-01" />
        <mention id="written_fb23.12" variable="s" concept="sell-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb23.9" variable="p" concept="pistol" />
        <mention id="written_fb23.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb23.9" variable="s2" concept="stranger" />
        <mention id="written_fb23.10" variable="h2" concept="he" />
        <mention id="written_fb23.11" variable="h" concept="he" />
        <mention id="written_fb23.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fb23.12" variable="m" concept="make-02" />
        <mention id="written_fb23.13" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
