<document>
  <sentences docid="written_fi23">
    <amr id="written_fi23.1" order="1" />
    <amr id="written_fi23.2" order="2" />
    <amr id="written_fi23.3" order="3" />
    <amr id="written_fi23.4" order="4" />
    <amr id="written_fi23.5" order="5" />
    <amr id="written_fi23.6" order="6" />
    <amr id="written_fi23.7" order="7" />
    <amr id="written_fi23.8" order="8" />
    <amr id="written_fi23.9" order="9" />
    <amr id="written_fi23.10" order="10" />
    <amr id="written_fi23.11" order="11" />
    <amr id="written_fi23.12" order="12" />
    <amr id="written_fi23.13" order="13" />
    <amr id="written_fi23.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi23.1" variable="p" concept="person" />
        <mention id="written_fi23.2" variable="p" concept="person" />
        <mention id="written_fi23.3" variable="p" concept="person" />
        <implicitrole id="written_fi23.9" parentvariable="p" parentconcept="punish-01" argument="ARG0" />
        <mention id="written_fi23.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi23.1" variable="t" concept="team" />
        <implicitrole id="written_fi23.1" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fi23.2" variable="p2" concept="person" />
        <mention id="written_fi23.3" variable="b" concept="boy" />
        <mention id="written_fi23.7" variable="k2" concept="kid" />
        <mention id="written_fi23.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi23.1" variable="b2" concept="bully-01" />
        <mention id="written_fi23.2" variable="h2" concept="harass-02" />
        <mention id="written_fi23.8" variable="i2" concept="it" />
        <mention id="written_fi23.9" variable="t" concept="thing" />
        <implicitrole id="written_fi23.10" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi23.1" variable="b" concept="bench-01" />
        <implicitrole id="written_fi23.5" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
        <mention id="written_fi23.9" variable="p" concept="punish-01" />
        <implicitrole id="written_fi23.10" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
        <implicitrole id="written_fi23.12" parentvariable="s" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi23.2" variable="p5" concept="person" />
        <mention id="written_fi23.4" variable="v" concept="victim" />
        <mention id="written_fi23.14" variable="k" concept="kid" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi23.2" variable="u" concept="university" />
        <implicitrole id="written_fi23.4" parentvariable="t" parentconcept="transfer-01" argument="ARG3" />
        <implicitrole id="written_fi23.14" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi23.2" variable="j" concept="jersey" />
        <mention id="written_fi23.3" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi23.5" variable="p" concept="parent" />
        <mention id="written_fi23.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <implicitrole id="written_fi23.9" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="written_fi23.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fi23.10" variable="o" concept="other" />
        <implicitrole id="written_fi23.10" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fi23.12" variable="i" concept="i" />
        <mention id="written_fi23.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fi23.12" variable="p" concept="person" />
        <implicitrole id="written_fi23.12" parentvariable="h2" parentconcept="hate-01" argument="ARG1" />
        <mention id="written_fi23.13" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
