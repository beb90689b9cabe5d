<document>
  <sentences docid="written_fe17">
    <amr id="written_fe17.1" order="1" />
    <amr id="written_fe17.2" order="2" />
    <amr id="written_fe17.3" order="3" />
    <amr id="written_fe17.4" order="4" />
    <amr id="written_fe17.5" order="5" />
    <amr id="written_fe17.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe17.1" variable="i" concept="i" />
        <mention id="written_fe17.2" variable="i" concept="i" />
        <mention id="written_fe17.3" variable="i" concept="i" />
        <mention id="written_fe17.3" variable="i2" concept="i" />
        <implicitrole id="written_fe17.4" parentvariable="g" parentconcept="get-01" argument="ARG0" />
        <implicitrole id="written_fe17.4" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <mention id="written_fe17.5" variable="y" concept="you" />
        <mention id="written_fe17.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe17.1" variable="p" concept="person" />
        <mention id="written_fe17.2" variable="h" concept="he" />
        <mention id="written_fe17.3" variable="h" concept="he" />
        <mention id="written_fe17.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe17.1" variable="f" concept="food" />
        <mention id="written_fe17.2" variable="i2" concept="it" />
        <mention id="written_fe17.2" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe17.4" variable="f" concept="fridge" />
        <mention id="written_fe17.6" variable="f" concept="fridge" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
