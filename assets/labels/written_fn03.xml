<document>
  <sentences docid="written_fn03">
    <amr id="written_fn03.1" order="1" speaker="Wendell_P" />
    <amr id="written_fn03.2" order="2" speaker="Wendell_P" />
    <amr id="written_fn03.3" order="3" speaker="Wendell_P" />
    <amr id="written_fn03.4" order="4" speaker="shoshana" />
    <amr id="written_fn03.5" order="5" speaker="shoshana" />
    <amr id="written_fn03.6" order="6" speaker="BigSkyDad" />
    <amr id="written_fn03.7" order="7" speaker="BigSkyDad" />
    <amr id="written_fn03.8" order="8" speaker="BigSkyDad" />
    <amr id="written_fn03.9" order="9" speaker="shoshana" />
    <amr id="written_fn03.10" order="10" speaker="shoshana" />
    <amr id="written_fn03.11" order="11" speaker="BigSkyDad" />
    <amr id="written_fn03.12" order="12" speaker="Wendell_P" />
    <amr id="written_fn03.13" order="13" speaker="Wendell_P" />
    <amr id="written_fn03.14" order="14" speaker="shoshana" />
    <amr id="written_fn03.15" order="15" speaker="shoshana" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn03.1" variable="i" concept="i" />
        <mention id="written_fn03.3" variable="i" concept="i" />
        <mention id="written_fn03.6" variable="y" concept="you" />
        <mention id="written_fn03.15" variable="y" concept="you" />
        <mention id="written_fn03.15" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn03.1" variable="d" concept="debate-01" />
        <mention id="written_fn03.1" variable="t2" concept="there" />
        <implicitrole id="written_fn03.13" parentvariable="m" parentconcept="moderate-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn03.1" variable="p" concept="person" />
        <mention id="written_fn03.2" variable="h" concept="he" />
        <mention id="written_fn03.3" variable="h" concept="he" />
        <implicitrole id="written_fn03.3" parentvariable="c" parentconcept="campaign-01" argument="ARG0" />
        <mention id="written_fn03.5" variable="h2" concept="he" />
        <mention id="written_fn03.6" variable="h" concept="he" />
        <mention id="written_fn03.12" variable="g" concept="guy" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn03.2" variable="d2" concept="date-entity" />
        <mention id="written_fn03.4" variable="n" concept="night" />
        <mention id="written_fn03.8" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn03.2" variable="p" concept="person" />
        <mention id="written_fn03.7" variable="p" concept="person" />
        <mention id="written_fn03.9" variable="h" concept="he" />
        <mention id="written_fn03.10" variable="h2" concept="he" />
        <mention id="written_fn03.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn03.5" variable="p" concept="person" />
        <implicitrole id="written_fn03.5" parentvariable="p2" parentconcept="prepare-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn03.7" variable="i" concept="i" />
        <mention id="written_fn03.8" variable="i" concept="i" />
        <implicitrole id="written_fn03.8" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn03.8" variable="p" concept="person" />
        <mention id="written_fn03.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn03.10" variable="t3" concept="thing" />
        <mention id="written_fn03.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn03.12" variable="p" concept="person" />
        <mention id="written_fn03.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn03.12" variable="p2" concept="point-04" />
        <implicitrole id="written_fn03.12" parentvariable="m2" parentconcept="make-it-14" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fn03.13" variable="p2" concept="person" />
        <mention id="written_fn03.14" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
