<document>
  <sentences docid="written_ff31">
    <amr id="written_ff31.1" order="1" />
    <amr id="written_ff31.2" order="2" />
    <amr id="written_ff31.3" order="3" />
    <amr id="written_ff31.4" order="4" />
    <amr id="written_ff31.5" order="5" />
    <amr id="written_ff31.6" order="6" />
    <amr id="written_ff31.7" order="7" />
    <amr id="written_ff31.8" order="8" />
    <amr id="written_ff31.9" order="9" />
    <amr id="written_ff31.10" order="10" />
    <amr id="written_ff31.11" order="11" />
    <amr id="written_ff31.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff31.1" variable="p" concept="person" />
        <mention id="written_ff31.1" variable="i" concept="i" />
        <mention id="written_ff31.6" variable="y" concept="you" />
        <mention id="written_ff31.7" variable="y" concept="you" />
        <implicitrole id="written_ff31.12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff31.1" variable="p2" concept="person" />
        <mention id="written_ff31.3" variable="s" concept="she" />
        <mention id="written_ff31.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff31.4" variable="w" concept="we" />
        <mention id="written_ff31.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff31.4" variable="i" concept="idiot" />
        <mention id="written_ff31.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff31.9" variable="c" concept="collect-01" />
        <mention id="written_ff31.10" variable="c2" concept="chestnut" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff31.11" variable="s" concept="stay-01" />
        <mention id="written_ff31.12" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff31.11" variable="i" concept="i" />
        <mention id="written_ff31.12" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
