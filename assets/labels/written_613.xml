<document>
  <sentences docid="written_613">
    <amr id="written_613.1" order="1" />
    <amr id="written_613.2" order="2" />
    <amr id="written_613.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_613.1" variable="p" concept="person" />
        <mention id="written_613.2" variable="y" concept="you" />
        <mention id="written_613.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_613.1" variable="p2" concept="person" />
        <mention id="written_613.2" variable="h" concept="he" />
        <implicitrole id="written_613.2" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <mention id="written_613.3" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
