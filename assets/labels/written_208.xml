<document>
  <sentences docid="written_208">
    <amr id="written_208.1" order="1" />
    <amr id="written_208.2" order="2" />
    <amr id="written_208.3" order="3" />
    <amr id="written_208.4" order="4" />
    <amr id="written_208.5" order="5" />
    <amr id="written_208.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_208.1" variable="f" concept="fire" />
        <mention id="written_208.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_208.1" variable="w" concept="warehouse" />
        <implicitrole id="written_208.3" parentvariable="e" parentconcept="escape-01" argument="ARG1" />
        <mention id="written_208.5" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_208.3" variable="p" concept="person" />
        <mention id="written_208.4" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_208.5" variable="p2" concept="person" />
        <mention id="written_208.6" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
