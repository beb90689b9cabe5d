<document>
  <sentences docid="written_fu05">
    <amr id="written_fu05.1" order="1" />
    <amr id="written_fu05.2" order="2" />
    <amr id="written_fu05.3" order="3" />
    <amr id="written_fu05.4" order="4" />
    <amr id="written_fu05.5" order="5" />
    <amr id="written_fu05.6" order="6" />
    <amr id="written_fu05.7" order="7" />
    <amr id="written_fu05.8" order="8" />
    <amr id="written_fu05.9" order="9" />
    <amr id="written_fu05.10" order="10" />
    <amr id="written_fu05.11" order="11" />
    <amr id="written_fu05.12" order="12" />
    <amr id="written_fu05.13" order="13" />
    <amr id="written_fu05.14" order="14" />
    <amr id="written_fu05.15" order="15" />
    <amr id="written_fu05.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu05.1" variable="i" concept="i" />
        <mention id="written_fu05.3" variable="i" concept="i" />
        <mention id="written_fu05.4" variable="i" concept="i" />
        <mention id="written_fu05.7" variable="i" concept="i" />
        <mention id="written_fu05.13" variable="i" concept="i" />
        <mention id="written_fu05.15" variable="i" concept="i" />
        <mention id="written_fu05.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu05.1" variable="t" concept="town" />
        <implicitrole id="written_fu05.2" parentvariable="r" parentconcept="rebuild-01" argument="ARG1" />
        <implicitrole id="written_fu05.15" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu05.2" variable="a" concept="and" />
        <mention id="written_fu05.3" variable="p" concept="point-04" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu05.4" variable="p" concept="person" />
        <mention id="written_fu05.5" variable="s" concept="she" />
        <mention id="written_fu05.7" variable="s" concept="she" />
        <mention id="written_fu05.12" variable="p" concept="person" />
        <implicitrole id="written_fu05.12" parentvariable="e" parentconcept="examine-01" argument="ARG1" />
        <mention id="written_fu05.13" variable="s" concept="she" />
        <mention id="written_fu05.14" variable="s" concept="she" />
        <mention id="written_fu05.15" variable="s" concept="she" />
        <implicitrole id="written_fu05.15" parentvariable="g" parentconcept="give-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu05.5" variable="p" concept="person" />
        <mention id="written_fu05.15" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu05.5" variable="b3" concept="building" />
        <mention id="written_fu05.6" variable="b" concept="building" />
        <implicitrole id="written_fu05.8" parentvariable="a2" parentconcept="appraise-01" argument="ARG1" />
        <mention id="written_fu05.14" variable="r" concept="ruin" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu05.6" variable="c2" concept="collapse-01" />
        <implicitrole id="written_fu05.8" parentvariable="e" parentconcept="explain-01" argument="ARG1" />
        <implicitrole id="written_fu05.9" parentvariable="c3" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu05.8" variable="p3" concept="person" />
        <mention id="written_fu05.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu05.9" variable="c2" concept="conclude-01" />
        <mention id="written_fu05.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu05.10" variable="s" concept="sue-02" />
        <mention id="written_fu05.10" variable="c3" concept="case-03" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu05.13" variable="p" concept="person" />
        <implicitrole id="written_fu05.13" parentvariable="q" parentconcept="quarrel-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
