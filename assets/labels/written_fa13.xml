<document>
  <sentences docid="written_fa13">
    <amr id="written_fa13.1" order="1" speaker="Annika" />
    <amr id="written_fa13.2" order="2" speaker="Annika" />
    <amr id="written_fa13.3" order="3" speaker="coach_b" />
    <amr id="written_fa13.4" order="4" speaker="coach_b" />
    <amr id="written_fa13.5" order="5" speaker="Annika" />
    <amr id="written_fa13.6" order="6" speaker="Tertullian" />
    <amr id="written_fa13.7" order="7" speaker="Tertullian" />
    <amr id="written_fa13.8" order="8" speaker="coach_b" />
    <amr id="written_fa13.9" order="9" speaker="coach_b" />
    <amr id="written_fa13.10" order="10" speaker="Tertullian" />
    <amr id="written_fa13.11" order="11" speaker="Tertullian" />
    <amr id="written_fa13.12" order="12" speaker="Annika" />
    <amr id="written_fa13.13" order="13" speaker="coach_b" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa13.1" variable="i" concept="i" />
        <implicitrole id="written_fa13.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fa13.3" variable="y" concept="you" />
        <implicitrole id="written_fa13.4" parentvariable="b" parentconcept="blame-01" argument="ARG0" />
        <mention id="written_fa13.5" variable="i" concept="i" />
        <mention id="written_fa13.12" variable="i" concept="i" />
        <mention id="written_fa13.13" variable="y" concept="you" />
        <implicitrole id="written_fa13.13" parentvariable="g" parentconcept="go-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa13.1" variable="p" concept="person" />
        <mention id="written_fa13.4" variable="s" concept="she" />
        <mention id="written_fa13.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa13.1" variable="p2" concept="person" />
        <mention id="written_fa13.2" variable="h" concept="he" />
        <mention id="written_fa13.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa13.1" variable="s2" concept="science" />
        <mention id="written_fa13.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa13.3" variable="o" concept="organization" />
        <mention id="written_fa13.6" variable="t" concept="that" />
        <mention id="written_fa13.7" variable="i2" concept="it" />
        <mention id="written_fa13.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa13.7" variable="i" concept="i" />
        <mention id="written_fa13.9" variable="y" concept="you" />
        <mention id="written_fa13.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa13.7" variable="p" concept="person" />
        <mention id="written_fa13.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa13.8" variable="p" concept="proficient-01" />
        <mention id="written_fa13.9" variable="t" concept="that" />
        <mention id="written_fa13.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa13.11" variable="a" concept="and" />
        <mention id="written_fa13.12" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fa13.13" variable="b" concept="board" />
        <implicitrole id="written_fa13.13" parentvariable="s2" parentconcept="scare-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
