<document>
  <sentences docid="written_fg28">
    <amr id="written_fg28.1" order="1" />
    <amr id="written_fg28.2" order="2" />
    <amr id="written_fg28.3" order="3" />
    <amr id="written_fg28.4" order="4" />
    <amr id="written_fg28.5" order="5" />
    <amr id="written_fg28.6" order="6" />
    <amr id="written_fg28.7" order="7" />
    <amr id="written_fg28.8" order="8" />
    <amr id="written_fg28.9" order="9" />
    <amr id="written_fg28.10" order="10" />
    <amr id="written_fg28.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg28.1" variable="p" concept="person" />
        <mention id="written_fg28.2" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg28.2" variable="f" concept="fund" />
        <implicitrole id="written_fg28.4" parentvariable="c" parentconcept="contribute-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg28.3" variable="p" concept="person" />
        <mention id="written_fg28.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg28.5" variable="t2" concept="topic" />
        <mention id="written_fg28.6" variable="f" concept="fair-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg28.9" variable="i" concept="i" />
        <mention id="written_fg28.10" variable="i" concept="i" />
        <mention id="written_fg28.11" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
