<document>
  <sentences docid="written_fg04">
    <amr id="written_fg04.1" order="1" />
    <amr id="written_fg04.2" order="2" />
    <amr id="written_fg04.3" order="3" />
    <amr id="written_fg04.4" order="4" />
    <amr id="written_fg04.5" order="5" />
    <amr id="written_fg04.6" order="6" />
    <amr id="written_fg04.7" order="7" />
    <amr id="written_fg04.8" order="8" />
    <amr id="written_fg04.9" order="9" />
    <amr id="written_fg04.10" order="10" />
    <amr id="written_fg04.11" order="11" />
    <amr id="written_fg04.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg04.1" variable="i" concept="i" />
        <mention id="written_fg04.4" variable="i" concept="i" />
        <mention id="written_fg04.7" variable="i" concept="i" />
        <mention id="written_fg04.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg04.1" variable="p" concept="person" />
        <mention id="written_fg04.2" variable="h2" concept="he" />
        <mention id="written_fg04.3" variable="h2" concept="he" />
        <mention id="written_fg04.5" variable="h" concept="he" />
        <mention id="written_fg04.6" variable="h" concept="he" />
        <mention id="written_fg04.11" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg04.2" variable="p" concept="person" />
        <mention id="written_fg04.4" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg04.4" variable="a2" concept="ask-01" />
        <implicitrole id="written_fg04.5" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg04.6" variable="v" concept="villager" />
        <implicitrole id="written_fg04.7" parentvariable="v" parentconcept="view-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg04.8" variable="c" concept="contrast-01" />
        <mention id="written_fg04.9" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg04.12" variable="b" concept="bureau" />
        <implicitrole id="written_fg04.12" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
