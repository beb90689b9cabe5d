<document>
  <sentences docid="written_750">
    <amr id="written_750.1" order="1" />
    <amr id="written_750.2" order="2" />
    <amr id="written_750.3" order="3" />
    <amr id="written_750.4" order="4" />
    <amr id="written_750.5" order="5" />
    <amr id="written_750.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_750.1" variable="s" concept="shepherd" />
        <mention id="written_750.4" variable="m" concept="man" />
        <mention id="written_750.5" variable="y" concept="you" />
        <mention id="written_750.6" variable="s2" concept="shepherd" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_750.1" variable="w" concept="wolf" />
        <mention id="written_750.2" variable="w" concept="wolf" />
        <mention id="written_750.3" variable="h2" concept="he" />
        <mention id="written_750.5" variable="b" concept="beast" />
        <mention id="written_750.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_750.3" variable="t" concept="thorn" />
        <mention id="written_750.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
