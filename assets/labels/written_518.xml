<document>
  <sentences docid="written_518">
    <amr id="written_518.1" order="1" />
    <amr id="written_518.2" order="2" />
    <amr id="written_518.3" order="3" />
    <amr id="written_518.4" order="4" />
    <amr id="written_518.5" order="5" />
    <amr id="written_518.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_518.1" variable="p" concept="person" />
        <mention id="written_518.3" variable="s" concept="she" />
        <mention id="written_518.4" variable="i" concept="i" />
        <mention id="written_518.5" variable="s" concept="she" />
        <mention id="written_518.6" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_518.1" variable="p2" concept="pain-01" />
        <mention id="written_518.2" variable="i" concept="it" />
        <mention id="written_518.6" variable="p" concept="pain-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_518.3" variable="n" concept="nurse" />
        <mention id="written_518.4" variable="y" concept="you" />
        <mention id="written_518.5" variable="n" concept="nurse" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_518.5" variable="a" concept="aspirin" />
        <mention id="written_518.6" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
