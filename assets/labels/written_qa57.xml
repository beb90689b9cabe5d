<document>
  <sentences docid="written_qa57">
    <amr id="written_qa57.1" order="1" />
    <amr id="written_qa57.2" order="2" />
    <amr id="written_qa57.3" order="3" />
    <amr id="written_qa57.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa57.1" variable="c" concept="council" />
        <mention id="written_qa57.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa57.2" variable="s" concept="stadium" />
        <mention id="written_qa57.3" variable="p2" concept="project" />
        <mention id="written_qa57.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa57.3" variable="p" concept="person" />
        <mention id="written_qa57.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
