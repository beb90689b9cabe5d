<document>
  <sentences docid="written_329">
    <amr id="written_329.1" order="1" />
    <amr id="written_329.2" order="2" />
    <amr id="written_329.3" order="3" />
    <amr id="written_329.4" order="4" />
    <amr id="written_329.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_329.1" variable="p" concept="person" />
        <mention id="written_329.3" variable="s" concept="she" />
        <mention id="written_329.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_329.1" variable="b" concept="boot" />
        <mention id="written_329.2" variable="t" concept="they" />
        <mention id="written_329.3" variable="t" concept="they" />
        <mention id="written_329.5" variable="b" concept="boot" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_329.1" variable="c" concept="company" />
        <implicitrole id="written_329.3" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
        <mention id="written_329.4" variable="s" concept="store" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
