<document>
  <sentences docid="written_fb30">
    <amr id="written_fb30.1" order="1" />
    <amr id="written_fb30.2" order="2" />
    <amr id="written_fb30.3" order="3" />
    <amr id="written_fb30.4" order="4" />
    <amr id="written_fb30.5" order="5" />
    <amr id="written_fb30.6" order="6" />
    <amr id="written_fb30.7" order="7" />
    <amr id="written_fb30.8" order="8" />
    <amr id="written_fb30.9" order="9" />
    <amr id="written_fb30.10" order="10" />
    <amr id="written_fb30.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb30.1" variable="i" concept="i" />
        <mention id="written_fb30.2" variable="i" concept="i" />
        <mention id="written_fb30.3" variable="i" concept="i" />
        <mention id="written_fb30.4" variable="i" concept="i" />
        <mention id="written_fb30.8" variable="i" concept="i" />
        <mention id="written_fb30.9" variable="y" concept="you" />
        <mention id="written_fb30.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb30.1" variable="p" concept="person" />
        <mention id="written_fb30.2" variable="h" concept="he" />
        <mention id="written_fb30.7" variable="p" concept="person" />
        <mention id="written_fb30.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb30.1" variable="c2" concept="call-02" />
        <mention id="written_fb30.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb30.3" variable="p" concept="person" />
        <mention id="written_fb30.5" variable="g" concept="girl" />
        <mention id="written_fb30.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb30.3" variable="t2" concept="try-01" />
        <mention id="written_fb30.4" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb30.4" variable="h" concept="he" />
        <mention id="written_fb30.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb30.6" variable="t" concept="they" />
        <mention id="written_fb30.10" variable="c" concept="crook" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb30.6" variable="p" concept="person" />
        <mention id="written_fb30.6" variable="p3" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
