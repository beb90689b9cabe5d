<document>
  <sentences docid="written_nb14">
    <amr id="written_nb14.1" order="1" />
    <amr id="written_nb14.2" order="2" />
    <amr id="written_nb14.3" order="3" />
    <amr id="written_nb14.4" order="4" />
    <amr id="written_nb14.5" order="5" />
    <amr id="written_nb14.6" order="6" />
    <amr id="written_nb14.7" order="7" />
    <amr id="written_nb14.8" order="8" />
    <amr id="written_nb14.9" order="9" />
    <amr id="written_nb14.10" order="10" />
    <amr id="written_nb14.11" order="11" />
    <amr id="written_nb14.12" order="12" />
    <amr id="written_nb14.13" order="13" />
    <amr id="written_nb14.14" order="14" />
    <amr id="written_nb14.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb14.1" variable="t" concept="tribunal" />
        <implicitrole id="written_nb14.1" parentvariable="b" parentconcept="ban-01" argument="ARG0" />
        <mention id="written_nb14.6" variable="t" concept="tribunal" />
        <mention id="written_nb14.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb14.1" variable="a" concept="announce-01" />
        <mention id="written_nb14.10" variable="a2" concept="announce-01" />
        <mention id="written_nb14.11" variable="n2" concept="news" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb14.1" variable="b" concept="ban-01" />
        <implicitrole id="written_nb14.9" parentvariable="a" parentconcept="appeal-01" argument="ARG1" />
        <mention id="written_nb14.15" variable="s" concept="suspension-03" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb14.1" variable="p" concept="person" />
        <mention id="written_nb14.2" variable="p" concept="person" />
        <mention id="written_nb14.3" variable="h" concept="he" />
        <mention id="written_nb14.5" variable="p" concept="person" />
        <implicitrole id="written_nb14.6" parentvariable="e" parentconcept="explain-01" argument="ARG0" />
        <mention id="written_nb14.7" variable="h" concept="he" />
        <mention id="written_nb14.8" variable="a" concept="athlete" />
        <mention id="written_nb14.9" variable="h" concept="he" />
        <mention id="written_nb14.10" variable="h" concept="he" />
        <mention id="written_nb14.12" variable="h2" concept="he" />
        <mention id="written_nb14.14" variable="c" concept="company" />
        <implicitrole id="written_nb14.15" parentvariable="s" parentconcept="suspension-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb14.2" variable="f" concept="festival" />
        <implicitrole id="written_nb14.11" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
        <mention id="written_nb14.14" variable="r" concept="race-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb14.2" variable="b" concept="boost-01" />
        <mention id="written_nb14.5" variable="t" concept="thing" />
        <mention id="written_nb14.7" variable="d" concept="drug" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb14.3" variable="a" concept="and" />
        <mention id="written_nb14.4" variable="b" concept="both" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb14.3" variable="p" concept="prize" />
        <mention id="written_nb14.13" variable="m" concept="money" />
        <mention id="written_nb14.14" variable="s2" concept="sum" />
        <implicitrole id="written_nb14.14" parentvariable="p" parentconcept="pay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb14.4" variable="p" concept="person" />
        <mention id="written_nb14.4" variable="p2" concept="person" />
        <mention id="written_nb14.11" variable="p" concept="person" />
        <mention id="written_nb14.12" variable="h" concept="he" />
        <mention id="written_nb14.12" variable="i" concept="i" />
        <mention id="written_nb14.13" variable="i" concept="i" />
        <mention id="written_nb14.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb14.5" variable="d" concept="doctor" />
        <mention id="written_nb14.7" variable="p2" concept="physician" />
        <mention id="written_nb14.8" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb14.5" variable="s" concept="say-01" />
        <mention id="written_nb14.6" variable="e" concept="explain-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb14.8" variable="a3" concept="agent" />
        <mention id="written_nb14.9" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb14.13" variable="t" concept="they" />
        <mention id="written_nb14.14" variable="o" concept="organiser" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
