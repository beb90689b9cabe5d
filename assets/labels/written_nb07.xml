<document>
  <sentences docid="written_nb07">
    <amr id="written_nb07.1" order="1" />
    <amr id="written_nb07.2" order="2" />
    <amr id="written_nb07.3" order="3" />
    <amr id="written_nb07.4" order="4" />
    <amr id="written_nb07.5" order="5" />
    <amr id="written_nb07.6" order="6" />
    <amr id="written_nb07.7" order="7" />
    <amr id="written_nb07.8" order="8" />
    <amr id="written_nb07.9" order="9" />
    <amr id="written_nb07.10" order="10" />
    <amr id="written_nb07.11" order="11" />
    <amr id="written_nb07.12" order="12" />
    <amr id="written_nb07.13" order="13" />
    <amr id="written_nb07.14" order="14" />
    <amr id="written_nb07.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb07.1" variable="c" concept="court" />
        <mention id="written_nb07.2" variable="p" concept="panel" />
        <implicitrole id="written_nb07.6" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_nb07.7" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb07.1" variable="s" concept="strike-down-08" />
        <mention id="written_nb07.2" variable="r" concept="rule-01" />
        <implicitrole id="written_nb07.7" parentvariable="d" parentconcept="dissent-01" argument="ARG1" />
        <mention id="written_nb07.9" variable="d" concept="decide-01" />
        <mention id="written_nb07.10" variable="n3" concept="news" />
        <mention id="written_nb07.12" variable="r2" concept="rule-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb07.1" variable="o" concept="ordinance" />
        <mention id="written_nb07.2" variable="l" concept="law" />
        <mention id="written_nb07.3" variable="m" concept="measure-02" />
        <mention id="written_nb07.4" variable="i" concept="it" />
        <mention id="written_nb07.14" variable="t" concept="thing" />
        <implicitrole id="written_nb07.15" parentvariable="r2" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb07.1" variable="c3" concept="city" />
        <mention id="written_nb07.3" variable="c" concept="city" />
        <implicitrole id="written_nb07.9" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
        <mention id="written_nb07.12" variable="c" concept="city" />
        <mention id="written_nb07.13" variable="i" concept="it" />
        <implicitrole id="written_nb07.14" parentvariable="u" parentconcept="urge-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb07.4" variable="p" concept="person" />
        <mention id="written_nb07.5" variable="s" concept="she" />
        <implicitrole id="written_nb07.9" parentvariable="s" parentconcept="sue-02" argument="ARG0" />
        <mention id="written_nb07.10" variable="p" concept="person" />
        <mention id="written_nb07.11" variable="s2" concept="she" />
        <mention id="written_nb07.11" variable="i" concept="i" />
        <implicitrole id="written_nb07.11" parentvariable="c" parentconcept="call-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb07.4" variable="c" concept="challenge-01" />
        <mention id="written_nb07.9" variable="s" concept="sue-02" />
        <implicitrole id="written_nb07.11" parentvariable="l2" parentconcept="lose-03" argument="ARG1" />
        <mention id="written_nb07.13" variable="c" concept="case-03" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb07.4" variable="v" concept="van" />
        <mention id="written_nb07.5" variable="v" concept="vehicle" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb07.6" variable="p" concept="person" />
        <mention id="written_nb07.7" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb07.7" variable="p" concept="person" />
        <mention id="written_nb07.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb07.13" variable="a" concept="ask-02" />
        <mention id="written_nb07.14" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
