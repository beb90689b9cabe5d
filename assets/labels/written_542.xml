<document>
  <sentences docid="written_542">
    <amr id="written_542.1" order="1" />
    <amr id="written_542.2" order="2" />
    <amr id="written_542.3" order="3" />
    <amr id="written_542.4" order="4" />
    <amr id="written_542.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_542.1" variable="a" concept="and" />
        <mention id="written_542.2" variable="t" concept="they" />
        <mention id="written_542.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_542.1" variable="m" concept="measure-01" />
        <mention id="written_542.4" variable="m" concept="measure-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_542.1" variable="s" concept="sea" />
        <mention id="written_542.5" variable="r2" concept="river" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_542.2" variable="f2" concept="factory" />
        <mention id="written_542.3" variable="p" concept="plant" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_542.3" variable="c" concept="close-01" />
        <mention id="written_542.4" variable="c" concept="closure" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
