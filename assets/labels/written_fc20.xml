<document>
  <sentences docid="written_fc20">
    <amr id="written_fc20.1" order="1" />
    <amr id="written_fc20.2" order="2" />
    <amr id="written_fc20.3" order="3" />
    <amr id="written_fc20.4" order="4" />
    <amr id="written_fc20.5" order="5" />
    <amr id="written_fc20.6" order="6" />
    <amr id="written_fc20.7" order="7" />
    <amr id="written_fc20.8" order="8" />
    <amr id="written_fc20.9" order="9" />
    <amr id="written_fc20.10" order="10" />
    <amr id="written_fc20.11" order="11" />
    <amr id="written_fc20.12" order="12" />
    <amr id="written_fc20.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc20.1" variable="i" concept="i" />
        <mention id="written_fc20.2" variable="i" concept="i" />
        <mention id="written_fc20.3" variable="i" concept="i" />
        <mention id="written_fc20.4" variable="y" concept="you" />
        <mention id="written_fc20.6" variable="y" concept="you" />
        <mention id="written_fc20.8" variable="y" concept="you" />
        <mention id="written_fc20.9" variable="i" concept="i" />
        <mention id="written_fc20.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc20.8" variable="t3" concept="train-01" />
        <mention id="written_fc20.8" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc20.12" variable="p" concept="person" />
        <implicitrole id="written_fc20.12" parentvariable="c2" parentconcept="counsel-01" argument="ARG1" />
        <implicitrole id="written_fc20.12" parentvariable="c3" parentconcept="catch-01" argument="ARG1" />
        <mention id="written_fc20.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc20.12" variable="p2" concept="person" />
        <mention id="written_fc20.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc20.12" variable="i" concept="i" />
        <implicitrole id="written_fc20.12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
