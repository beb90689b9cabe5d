<document>
  <sentences docid="written_nd21">
    <amr id="written_nd21.1" order="1" speaker="Thandeka" />
    <amr id="written_nd21.2" order="2" speaker="Beryl" />
    <amr id="written_nd21.3" order="3" speaker="Thandeka" />
    <amr id="written_nd21.4" order="4" speaker="Beryl" />
    <amr id="written_nd21.5" order="5" speaker="Thandeka" />
    <amr id="written_nd21.6" order="6" speaker="Beryl" />
    <amr id="written_nd21.7" order="7" speaker="Beryl" />
    <amr id="written_nd21.8" order="8" speaker="Thandeka" />
    <amr id="written_nd21.9" order="9" speaker="Thandeka" />
    <amr id="written_nd21.10" order="10" speaker="Beryl" />
    <amr id="written_nd21.11" order="11" speaker="Beryl" />
    <amr id="written_nd21.12" order="12" speaker="Thandeka" />
    <amr id="written_nd21.13" order="13" speaker="Beryl" />
    <amr id="written_nd21.14" order="14" speaker="Beryl" />
    <amr id="written_nd21.15" order="15" speaker="Thandeka" />
    <amr id="written_nd21.16" order="16" speaker="Beryl" />
    <amr id="written_nd21.17" order="17" speaker="Beryl" />
    <amr id="written_nd21.18" order="18" speaker="Thandeka" />
    <amr id="written_nd21.19" order="19" speaker="Beryl" />
    <amr id="written_nd21.20" order="20" speaker="Beryl" />
    <amr id="written_nd21.21" order="21" speaker="Thandeka" />
    <amr id="written_nd21.22" order="22" speaker="Beryl" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd21.1" variable="p" concept="person" />
        <mention id="written_nd21.2" variable="i" concept="i" />
        <mention id="written_nd21.4" variable="i" concept="i" />
        <mention id="written_nd21.7" variable="i" concept="i" />
        <mention id="written_nd21.9" variable="y" concept="you" />
        <mention id="written_nd21.11" variable="i" concept="i" />
        <mention id="written_nd21.12" variable="y" concept="you" />
        <mention id="written_nd21.13" variable="i" concept="i" />
        <mention id="written_nd21.14" variable="i" concept="i" />
        <mention id="written_nd21.16" variable="i" concept="i" />
        <mention id="written_nd21.17" variable="i" concept="i" />
        <mention id="written_nd21.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd21.1" variable="i" concept="i" />
        <mention id="written_nd21.2" variable="y" concept="you" />
        <mention id="written_nd21.3" variable="i" concept="i" />
        <implicitrole id="written_nd21.8" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nd21.9" variable="i" concept="i" />
        <mention id="written_nd21.16" variable="p" concept="person" />
        <mention id="written_nd21.17" variable="y" concept="you" />
        <implicitrole id="written_nd21.18" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nd21.19" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd21.1" variable="p2" concept="person" />
        <mention id="written_nd21.2" variable="h" concept="he" />
        <mention id="written_nd21.4" variable="h" concept="he" />
        <mention id="written_nd21.5" variable="h" concept="he" />
        <mention id="written_nd21.6" variable="h2" concept="he" />
        <mention id="written_nd21.11" variable="h" concept="he" />
        <implicitrole id="written_nd21.11" parentvariable="s2" parentconcept="say-01" argument="ARG2" />
        <mention id="written_nd21.14" variable="h" concept="he" />
        <implicitrole id="written_nd21.14" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_nd21.18" variable="p" concept="person" />
        <mention id="written_nd21.19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd21.1" variable="t2" concept="thing" />
        <mention id="written_nd21.2" variable="t" concept="thing" />
        <implicitrole id="written_nd21.3" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd21.1" variable="m" concept="meet-02" />
        <mention id="written_nd21.2" variable="m" concept="meet-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd21.1" variable="t" concept="tell-01" />
        <mention id="written_nd21.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd21.4" variable="o" concept="office" />
        <implicitrole id="written_nd21.4" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd21.4" variable="c" concept="come-01" />
        <mention id="written_nd21.7" variable="c" concept="come-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd21.4" variable="s" concept="stamp" />
        <mention id="written_nd21.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd21.7" variable="p" concept="person" />
        <mention id="written_nd21.7" variable="s" concept="she" />
        <implicitrole id="written_nd21.8" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG0" />
        <mention id="written_nd21.10" variable="s" concept="she" />
        <mention id="written_nd21.11" variable="s" concept="she" />
        <mention id="written_nd21.13" variable="s2" concept="she" />
        <mention id="written_nd21.15" variable="s" concept="she" />
        <mention id="written_nd21.16" variable="s2" concept="she" />
        <mention id="written_nd21.17" variable="s2" concept="she" />
        <mention id="written_nd21.22" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd21.7" variable="t" concept="think-01" />
        <mention id="written_nd21.9" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd21.10" variable="b2" concept="blouse" />
        <mention id="written_nd21.22" variable="b2" concept="blouse" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd21.11" variable="d" concept="dance-01" />
        <mention id="written_nd21.16" variable="d" concept="dance-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nd21.11" variable="s2" concept="say-01" />
        <mention id="written_nd21.12" variable="t" concept="that" />
        <implicitrole id="written_nd21.13" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nd21.14" variable="a" concept="and" />
        <implicitrole id="written_nd21.15" parentvariable="f" parentconcept="find-out-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nd21.20" variable="m" concept="machine" />
        <mention id="written_nd21.21" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
