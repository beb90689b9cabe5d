<document>
  <sentences docid="written_fu18">
    <amr id="written_fu18.1" order="1" />
    <amr id="written_fu18.2" order="2" />
    <amr id="written_fu18.3" order="3" />
    <amr id="written_fu18.4" order="4" />
    <amr id="written_fu18.5" order="5" />
    <amr id="written_fu18.6" order="6" />
    <amr id="written_fu18.7" order="7" />
    <amr id="written_fu18.8" order="8" />
    <amr id="written_fu18.9" order="9" />
    <amr id="written_fu18.10" order="10" />
    <amr id="written_fu18.11" order="11" />
    <amr id="written_fu18.12" order="12" />
    <amr id="written_fu18.13" order="13" />
    <amr id="written_fu18.14" order="14" />
    <amr id="written_fu18.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu18.1" variable="p" concept="person" />
        <mention id="written_fu18.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu18.1" variable="e" concept="examine-01" />
        <implicitrole id="written_fu18.2" parentvariable="a2" parentconcept="attempt-01" argument="ARG1" />
        <mention id="written_fu18.11" variable="e" concept="exam" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu18.2" variable="p" concept="person" />
        <mention id="written_fu18.3" variable="s" concept="she" />
        <mention id="written_fu18.6" variable="s" concept="she" />
        <mention id="written_fu18.9" variable="p" concept="person" />
        <mention id="written_fu18.10" variable="s" concept="she" />
        <mention id="written_fu18.11" variable="s" concept="she" />
        <mention id="written_fu18.11" variable="s4" concept="she" />
        <implicitrole id="written_fu18.12" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <mention id="written_fu18.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu18.2" variable="i2" concept="i" />
        <mention id="written_fu18.5" variable="i" concept="i" />
        <mention id="written_fu18.10" variable="i" concept="i" />
        <mention id="written_fu18.11" variable="i" concept="i" />
        <mention id="written_fu18.12" variable="i" concept="i" />
        <mention id="written_fu18.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu18.3" variable="p" concept="person" />
        <mention id="written_fu18.4" variable="t" concept="they" />
        <mention id="written_fu18.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu18.6" variable="b" concept="bureau" />
        <implicitrole id="written_fu18.7" parentvariable="r" parentconcept="recruit-01" argument="ARG0" />
        <mention id="written_fu18.8" variable="b" concept="bureau" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu18.7" variable="p" concept="person" />
        <implicitrole id="written_fu18.7" parentvariable="t" parentconcept="tailor-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu18.7" variable="t" concept="tailor-01" />
        <mention id="written_fu18.8" variable="m2" concept="matter" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu18.10" variable="p" concept="privilege" />
        <mention id="written_fu18.11" variable="t3" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu18.11" variable="s3" concept="say-01" />
        <mention id="written_fu18.12" variable="a" concept="answer-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu18.13" variable="d" concept="date-entity" />
        <mention id="written_fu18.13" variable="p2" concept="period" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
