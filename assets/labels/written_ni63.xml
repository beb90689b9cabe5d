<document>
  <sentences docid="written_ni63">
    <amr id="written_ni63.1" order="1" />
    <amr id="written_ni63.2" order="2" />
    <amr id="written_ni63.3" order="3" />
    <amr id="written_ni63.4" order="4" />
    <amr id="written_ni63.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni63.1" variable="c" concept="collide-01" />
        <mention id="written_ni63.4" variable="a" concept="accident" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni63.1" variable="r" concept="road" />
        <mention id="written_ni63.4" variable="r" concept="road" />
        <mention id="written_ni63.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni63.2" variable="p" concept="person" />
        <mention id="written_ni63.3" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
