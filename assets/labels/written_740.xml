<document>
  <sentences docid="written_740">
    <amr id="written_740.1" order="1" />
    <amr id="written_740.2" order="2" />
    <amr id="written_740.3" order="3" />
    <amr id="written_740.4" order="4" />
    <amr id="written_740.5" order="5" />
    <amr id="written_740.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_740.1" variable="c" concept="clock" />
        <mention id="written_740.2" variable="h" concept="he" />
        <mention id="written_740.6" variable="c" concept="clock" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_740.2" variable="l" concept="lamp" />
        <mention id="written_740.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_740.3" variable="m" concept="mouse" />
        <mention id="written_740.4" variable="m" concept="mouse" />
        <mention id="written_740.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_740.4" variable="s" concept="screw" />
        <mention id="written_740.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
