<document>
  <sentences docid="written_fk18">
    <amr id="written_fk18.1" order="1" />
    <amr id="written_fk18.2" order="2" />
    <amr id="written_fk18.3" order="3" />
    <amr id="written_fk18.4" order="4" />
    <amr id="written_fk18.5" order="5" />
    <amr id="written_fk18.6" order="6" />
    <amr id="written_fk18.7" order="7" />
    <amr id="written_fk18.8" order="8" />
    <amr id="written_fk18.9" order="9" />
    <amr id="written_fk18.10" order="10" />
    <amr id="written_fk18.11" order="11" />
    <amr id="written_fk18.12" order="12" />
    <amr id="written_fk18.13" order="13" />
    <amr id="written_fk18.14" order="14" />
    <amr id="written_fk18.15" order="15" />
    <amr id="written_fk18.16" order="16" />
    <amr id="written_fk18.17" order="17" />
    <amr id="written_fk18.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk18.1" variable="i" concept="i" />
        <mention id="written_fk18.2" variable="i" concept="i" />
        <implicitrole id="written_fk18.2" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fk18.2" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fk18.3" variable="i" concept="i" />
        <mention id="written_fk18.4" variable="k" concept="kid" />
        <implicitrole id="written_fk18.6" parentvariable="t" parentconcept="threaten-01" argument="ARG2" />
        <mention id="written_fk18.7" variable="i" concept="i" />
        <mention id="written_fk18.9" variable="y" concept="you" />
        <mention id="written_fk18.10" variable="y" concept="you" />
        <mention id="written_fk18.11" variable="h2" concept="he" />
        <mention id="written_fk18.13" variable="i" concept="i" />
        <mention id="written_fk18.14" variable="i" concept="i" />
        <mention id="written_fk18.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk18.1" variable="p" concept="person" />
        <mention id="written_fk18.3" variable="t2" concept="they" />
        <mention id="written_fk18.6" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk18.1" variable="b" concept="believe-01" />
        <mention id="written_fk18.7" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk18.2" variable="p" concept="person" />
        <mention id="written_fk18.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk18.2" variable="p2" concept="person" />
        <mention id="written_fk18.8" variable="s2" concept="she" />
        <mention id="written_fk18.9" variable="s" concept="she" />
        <mention id="written_fk18.10" variable="s" concept="she" />
        <mention id="written_fk18.11" variable="s" concept="she" />
        <mention id="written_fk18.14" variable="s2" concept="she" />
        <mention id="written_fk18.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk18.2" variable="b" concept="book" />
        <mention id="written_fk18.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk18.3" variable="t3" concept="tuition" />
        <mention id="written_fk18.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk18.10" variable="r" concept="read-01" />
        <implicitrole id="written_fk18.10" parentvariable="c" parentconcept="cost-01" argument="ARG1" />
        <implicitrole id="written_fk18.11" parentvariable="h" parentconcept="have-condition-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fk18.14" variable="k" concept="keep-02" />
        <implicitrole id="written_fk18.14" parentvariable="l2" parentconcept="lie-08" argument="ARG1" />
        <mention id="written_fk18.15" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fk18.16" variable="i" concept="i" />
        <mention id="written_fk18.17" variable="i2" concept="i" />
        <mention id="written_fk18.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fk18.17" variable="c" concept="check-01" />
        <mention id="written_fk18.18" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fk18.17" variable="t" concept="tract" />
        <mention id="written_fk18.18" variable="o2" concept="other" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
