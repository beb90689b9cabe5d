<document>
  <sentences docid="written_ft04">
    <amr id="written_ft04.1" order="1" speaker="hmschl_mom" />
    <amr id="written_ft04.2" order="2" speaker="hmschl_mom" />
    <amr id="written_ft04.3" order="3" speaker="hmschl_mom" />
    <amr id="written_ft04.4" order="4" speaker="hmschl_mom" />
    <amr id="written_ft04.5" order="5" speaker="Dale_W" />
    <amr id="written_ft04.6" order="6" speaker="hmschl_mom" />
    <amr id="written_ft04.7" order="7" speaker="hmschl_mom" />
    <amr id="written_ft04.8" order="8" speaker="grad2006" />
    <amr id="written_ft04.9" order="9" speaker="grad2006" />
    <amr id="written_ft04.10" order="10" speaker="grad2006" />
    <amr id="written_ft04.11" order="11" speaker="grad2006" />
    <amr id="written_ft04.12" order="12" speaker="hmschl_mom" />
    <amr id="written_ft04.13" order="13" speaker="Dale_W" />
    <amr id="written_ft04.14" order="14" speaker="Dale_W" />
    <amr id="written_ft04.15" order="15" speaker="hmschl_mom" />
    <amr id="written_ft04.16" order="16" speaker="grad2006" />
    <amr id="written_ft04.17" order="17" speaker="grad2006" />
    <amr id="written_ft04.18" order="18" speaker="hmschl_mom" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft04.1" variable="w" concept="we" />
        <implicitrole id="written_ft04.1" parentvariable="t" parentconcept="teach-01" argument="ARG0" />
        <mention id="written_ft04.4" variable="w" concept="we" />
        <mention id="written_ft04.7" variable="w" concept="we" />
        <mention id="written_ft04.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft04.1" variable="i" concept="i" />
        <mention id="written_ft04.5" variable="y" concept="you" />
        <mention id="written_ft04.11" variable="y" concept="you" />
        <mention id="written_ft04.15" variable="i" concept="i" />
        <mention id="written_ft04.16" variable="y" concept="you" />
        <implicitrole id="written_ft04.18" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_ft04.18" parentvariable="s3" parentconcept="suppose-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft04.1" variable="d" concept="decide-01" />
        <mention id="written_ft04.2" variable="i" concept="it" />
        <mention id="written_ft04.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft04.1" variable="b" concept="boy" />
        <mention id="written_ft04.6" variable="t" concept="they" />
        <mention id="written_ft04.11" variable="t" concept="they" />
        <mention id="written_ft04.16" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft04.1" variable="s" concept="school" />
        <implicitrole id="written_ft04.11" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft04.1" variable="t" concept="teach-01" />
        <mention id="written_ft04.12" variable="i" concept="it" />
        <mention id="written_ft04.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft04.1" variable="p3" concept="person" />
        <mention id="written_ft04.2" variable="s" concept="she" />
        <mention id="written_ft04.16" variable="p" concept="person" />
        <implicitrole id="written_ft04.16" parentvariable="t2" parentconcept="take-01" argument="ARG0" />
        <mention id="written_ft04.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft04.3" variable="b2" concept="bully-01" />
        <implicitrole id="written_ft04.3" parentvariable="d2" parentconcept="do-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <implicitrole id="written_ft04.3" parentvariable="b2" parentconcept="bully-01" argument="ARG0" />
        <mention id="written_ft04.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft04.8" variable="i" concept="i" />
        <mention id="written_ft04.9" variable="i" concept="i" />
        <mention id="written_ft04.9" variable="i2" concept="i" />
        <mention id="written_ft04.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft04.8" variable="h" concept="homeschool-01" />
        <implicitrole id="written_ft04.8" parentvariable="f" parentconcept="feel-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft04.9" variable="w" concept="we" />
        <mention id="written_ft04.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ft04.11" variable="a2" concept="and" />
        <mention id="written_ft04.12" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ft04.14" variable="m" concept="move-01" />
        <mention id="written_ft04.15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ft04.16" variable="a" concept="ask-02" />
        <mention id="written_ft04.18" variable="t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
