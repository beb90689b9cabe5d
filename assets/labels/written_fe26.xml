<document>
  <sentences docid="written_fe26">
    <amr id="written_fe26.1" order="1" />
    <amr id="written_fe26.2" order="2" />
    <amr id="written_fe26.3" order="3" />
    <amr id="written_fe26.4" order="4" />
    <amr id="written_fe26.5" order="5" />
    <amr id="written_fe26.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe26.1" variable="p" concept="person" />
        <mention id="written_fe26.2" variable="h" concept="he" />
        <mention id="written_fe26.3" variable="h" concept="he" />
        <mention id="written_fe26.5" variable="h" concept="he" />
        <mention id="written_fe26.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_fe26.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fe26.2" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe26.1" variable="s" concept="snore-01" />
        <mention id="written_fe26.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe26.1" variable="s2" concept="stop-01" />
        <mention id="written_fe26.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe26.3" variable="a" concept="apnea" />
        <implicitrole id="written_fe26.3" parentvariable="e" parentconcept="endanger-01" argument="ARG0" />
        <mention id="written_fe26.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe26.4" variable="i" concept="i" />
        <mention id="written_fe26.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe26.5" variable="d" concept="die-01" />
        <mention id="written_fe26.6" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
