<document>
  <sentences docid="written_fj10">
    <amr id="written_fj10.1" order="1" />
    <amr id="written_fj10.2" order="2" />
    <amr id="written_fj10.3" order="3" />
    <amr id="written_fj10.4" order="4" />
    <amr id="written_fj10.5" order="5" />
    <amr id="written_fj10.6" order="6" />
    <amr id="written_fj10.7" order="7" />
    <amr id="written_fj10.8" order="8" />
    <amr id="written_fj10.9" order="9" />
    <amr id="written_fj10.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj10.1" variable="c" concept="college" />
        <mention id="written_fj10.3" variable="i" concept="it" />
        <mention id="written_fj10.5" variable="i" concept="it" />
        <mention id="written_fj10.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj10.2" variable="s" concept="state" />
        <mention id="written_fj10.2" variable="h" concept="here" />
        <mention id="written_fj10.3" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj10.7" variable="s" concept="state" />
        <mention id="written_fj10.8" variable="s" concept="state" />
        <mention id="written_fj10.8" variable="h" concept="here" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
