<document>
  <sentences docid="written_fe30">
    <amr id="written_fe30.1" order="1" />
    <amr id="written_fe30.2" order="2" />
    <amr id="written_fe30.3" order="3" />
    <amr id="written_fe30.4" order="4" />
    <amr id="written_fe30.5" order="5" />
    <amr id="written_fe30.6" order="6" />
    <amr id="written_fe30.7" order="7" />
    <amr id="written_fe30.8" order="8" />
    <amr id="written_fe30.9" order="9" />
    <amr id="written_fe30.10" order="10" />
    <amr id="written_fe30.11" order="11" />
    <amr id="written_fe30.12" order="12" />
    <amr id="written_fe30.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe30.1" variable="i" concept="i" />
        <mention id="written_fe30.3" variable="i" concept="i" />
        <mention id="written_fe30.5" variable="i" concept="i" />
        <mention id="written_fe30.6" variable="i" concept="i" />
        <mention id="written_fe30.8" variable="i" concept="i" />
        <mention id="written_fe30.10" variable="y" concept="you" />
        <mention id="written_fe30.11" variable="y" concept="you" />
        <mention id="written_fe30.12" variable="i" concept="i" />
        <mention id="written_fe30.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe30.1" variable="b" concept="boy" />
        <mention id="written_fe30.2" variable="h2" concept="he" />
        <mention id="written_fe30.3" variable="h" concept="he" />
        <implicitrole id="written_fe30.3" parentvariable="h2" parentconcept="have-03" argument="ARG1" />
        <mention id="written_fe30.4" variable="h2" concept="he" />
        <mention id="written_fe30.5" variable="h" concept="he" />
        <mention id="written_fe30.6" variable="h" concept="he" />
        <implicitrole id="written_fe30.7" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe30.4" variable="p" concept="person" />
        <mention id="written_fe30.6" variable="s" concept="she" />
        <mention id="written_fe30.10" variable="s" concept="she" />
        <mention id="written_fe30.12" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe30.5" variable="h2" concept="home" />
        <mention id="written_fe30.5" variable="h3" concept="house" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe30.6" variable="p" concept="person" />
        <mention id="written_fe30.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe30.12" variable="d" concept="door" />
        <implicitrole id="written_fe30.12" parentvariable="k" parentconcept="knock-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
