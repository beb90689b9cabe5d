<document>
  <sentences docid="written_404">
    <amr id="written_404.1" order="1" />
    <amr id="written_404.2" order="2" />
    <amr id="written_404.3" order="3" />
    <amr id="written_404.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_404.1" variable="b" concept="boot" />
        <mention id="written_404.2" variable="t" concept="they" />
        <mention id="written_404.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_404.3" variable="p" concept="person" />
        <mention id="written_404.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_404.3" variable="c" concept="city" />
        <mention id="written_404.4" variable="v" concept="valley" />
        <implicitrole id="written_404.4" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_404.3" variable="i" concept="i" />
        <implicitrole id="written_404.3" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
