<document>
  <sentences docid="written_fs15">
    <amr id="written_fs15.1" order="1" />
    <amr id="written_fs15.2" order="2" />
    <amr id="written_fs15.3" order="3" />
    <amr id="written_fs15.4" order="4" />
    <amr id="written_fs15.5" order="5" />
    <amr id="written_fs15.6" order="6" />
    <amr id="written_fs15.7" order="7" />
    <amr id="written_fs15.8" order="8" />
    <amr id="written_fs15.9" order="9" />
    <amr id="written_fs15.10" order="10" />
    <amr id="written_fs15.11" order="11" />
    <amr id="written_fs15.12" order="12" />
    <amr id="written_fs15.13" order="13" />
    <amr id="written_fs15.14" order="14" />
    <amr id="written_fs15.15" order="15" />
    <amr id="written_fs15.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs15.1" variable="a" concept="arrest-01" />
        <mention id="written_fs15.2" variable="t" concept="take-01" />
        <mention id="written_fs15.9" variable="a" concept="arrest-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs15.1" variable="p2" concept="person" />
        <mention id="written_fs15.2" variable="s" concept="she" />
        <mention id="written_fs15.8" variable="v" concept="victim" />
        <mention id="written_fs15.10" variable="p" concept="person" />
        <mention id="written_fs15.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs15.1" variable="d2" concept="disappear-01" />
        <mention id="written_fs15.11" variable="i2" concept="it" />
        <implicitrole id="written_fs15.13" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs15.2" variable="p" concept="person" />
        <mention id="written_fs15.3" variable="h" concept="he" />
        <mention id="written_fs15.4" variable="h" concept="he" />
        <mention id="written_fs15.5" variable="h" concept="he" />
        <mention id="written_fs15.6" variable="h2" concept="he" />
        <mention id="written_fs15.7" variable="h2" concept="he" />
        <mention id="written_fs15.10" variable="h" concept="he" />
        <implicitrole id="written_fs15.10" parentvariable="d" parentconcept="deal-01" argument="ARG1" />
        <mention id="written_fs15.11" variable="h2" concept="he" />
        <implicitrole id="written_fs15.12" parentvariable="r" parentconcept="restrain-01" argument="ARG1" />
        <mention id="written_fs15.15" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs15.3" variable="p" concept="person" />
        <mention id="written_fs15.4" variable="w" concept="woman" />
        <mention id="written_fs15.5" variable="s2" concept="she" />
        <mention id="written_fs15.7" variable="p2" concept="person" />
        <mention id="written_fs15.15" variable="p" concept="person" />
        <mention id="written_fs15.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs15.5" variable="s" concept="say-01" />
        <mention id="written_fs15.7" variable="a2" concept="account" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs15.6" variable="b" concept="body" />
        <implicitrole id="written_fs15.6" parentvariable="s" parentconcept="search-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs15.6" variable="f2" concept="farm" />
        <mention id="written_fs15.16" variable="f2" concept="farm" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs15.6" variable="p" concept="person" />
        <mention id="written_fs15.13" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs15.8" variable="p" concept="person" />
        <mention id="written_fs15.9" variable="s2" concept="she" />
        <mention id="written_fs15.10" variable="s" concept="she" />
        <implicitrole id="written_fs15.10" parentvariable="s2" parentconcept="support-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs15.11" variable="k" concept="know-01" />
        <mention id="written_fs15.14" variable="k" concept="know-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fs15.11" variable="e" concept="everybody" />
        <mention id="written_fs15.14" variable="e2" concept="everybody" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fs15.15" variable="t" concept="they" />
        <mention id="written_fs15.16" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
