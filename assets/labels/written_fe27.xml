<document>
  <sentences docid="written_fe27">
    <amr id="written_fe27.1" order="1" />
    <amr id="written_fe27.2" order="2" />
    <amr id="written_fe27.3" order="3" />
    <amr id="written_fe27.4" order="4" />
    <amr id="written_fe27.5" order="5" />
    <amr id="written_fe27.6" order="6" />
    <amr id="written_fe27.7" order="7" />
    <amr id="written_fe27.8" order="8" />
    <amr id="written_fe27.9" order="9" />
    <amr id="written_fe27.10" order="10" />
    <amr id="written_fe27.11" order="11" />
    <amr id="written_fe27.12" order="12" />
    <amr id="written_fe27.13" order="13" />
    <amr id="written_fe27.14" order="14" />
    <amr id="written_fe27.15" order="15" />
    <amr id="written_fe27.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe27.1" variable="i" concept="i" />
        <mention id="written_fe27.2" variable="i" concept="i" />
        <mention id="written_fe27.3" variable="i" concept="i" />
        <mention id="written_fe27.4" variable="i" concept="i" />
        <mention id="written_fe27.5" variable="i" concept="i" />
        <mention id="written_fe27.6" variable="i" concept="i" />
        <mention id="written_fe27.7" variable="y" concept="you" />
        <mention id="written_fe27.8" variable="y" concept="you" />
        <mention id="written_fe27.15" variable="y" concept="you" />
        <mention id="written_fe27.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe27.1" variable="p" concept="person" />
        <mention id="written_fe27.2" variable="h" concept="he" />
        <mention id="written_fe27.3" variable="h" concept="he" />
        <implicitrole id="written_fe27.5" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fe27.6" variable="h" concept="he" />
        <mention id="written_fe27.7" variable="h" concept="he" />
        <mention id="written_fe27.8" variable="h" concept="he" />
        <mention id="written_fe27.9" variable="h2" concept="he" />
        <mention id="written_fe27.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe27.3" variable="p" concept="person" />
        <mention id="written_fe27.4" variable="s" concept="she" />
        <mention id="written_fe27.6" variable="p" concept="person" />
        <mention id="written_fe27.8" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe27.4" variable="p2" concept="person" />
        <mention id="written_fe27.9" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe27.5" variable="p" concept="person" />
        <implicitrole id="written_fe27.5" parentvariable="a2" parentconcept="apologize-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe27.6" variable="a3" concept="announce-01" />
        <mention id="written_fe27.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe27.6" variable="m" concept="move-01" />
        <implicitrole id="written_fe27.8" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe27.11" variable="i" concept="i" />
        <mention id="written_fe27.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe27.11" variable="p" concept="person" />
        <mention id="written_fe27.12" variable="s2" concept="she" />
        <mention id="written_fe27.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fe27.14" variable="h2" concept="house" />
        <implicitrole id="written_fe27.14" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fe27.15" variable="a" concept="and" />
        <mention id="written_fe27.16" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fe27.16" variable="p" concept="person" />
        <mention id="written_fe27.16" variable="p2" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
