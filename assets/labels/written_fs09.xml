<document>
  <sentences docid="written_fs09">
    <amr id="written_fs09.1" order="1" />
    <amr id="written_fs09.2" order="2" />
    <amr id="written_fs09.3" order="3" />
    <amr id="written_fs09.4" order="4" />
    <amr id="written_fs09.5" order="5" />
    <amr id="written_fs09.6" order="6" />
    <amr id="written_fs09.7" order="7" />
    <amr id="written_fs09.8" order="8" />
    <amr id="written_fs09.9" order="9" />
    <amr id="written_fs09.10" order="10" />
    <amr id="written_fs09.11" order="11" />
    <amr id="written_fs09.12" order="12" />
    <amr id="written_fs09.13" order="13" />
    <amr id="written_fs09.14" order="14" />
    <amr id="written_fs09.15" order="15" />
    <amr id="written_fs09.16" order="16" />
    <amr id="written_fs09.17" order="17" />
    <amr id="written_fs09.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs09.1" variable="b" concept="bill" />
        <mention id="written_fs09.15" variable="i" concept="it" />
        <mention id="written_fs09.18" variable="i" concept="it" />
        <implicitrole id="written_fs09.18" parentvariable="r3" parentconcept="raise-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs09.1" variable="c" concept="carry-01" />
        <implicitrole id="written_fs09.4" parentvariable="b" parentconcept="ban-01" argument="ARG1" />
        <mention id="written_fs09.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs09.1" variable="p2" concept="permit" />
        <mention id="written_fs09.9" variable="p2" concept="permit" />
        <mention id="written_fs09.14" variable="p" concept="permit" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs09.2" variable="i" concept="i" />
        <mention id="written_fs09.3" variable="i" concept="i" />
        <mention id="written_fs09.6" variable="y" concept="you" />
        <mention id="written_fs09.9" variable="y" concept="you" />
        <mention id="written_fs09.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs09.3" variable="u" concept="university" />
        <mention id="written_fs09.6" variable="s" concept="school" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs09.6" variable="i" concept="i" />
        <mention id="written_fs09.7" variable="i" concept="i" />
        <mention id="written_fs09.8" variable="i" concept="i" />
        <mention id="written_fs09.10" variable="i" concept="i" />
        <mention id="written_fs09.11" variable="p2" concept="professor" />
        <mention id="written_fs09.12" variable="y" concept="you" />
        <mention id="written_fs09.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs09.7" variable="p" concept="person" />
        <implicitrole id="written_fs09.7" parentvariable="s3" parentconcept="stand-01" argument="ARG1" />
        <implicitrole id="written_fs09.7" parentvariable="l2" parentconcept="let-01" argument="ARG0" />
        <mention id="written_fs09.8" variable="h" concept="he" />
        <implicitrole id="written_fs09.12" parentvariable="d" parentconcept="defend-01" argument="ARG3" />
        <implicitrole id="written_fs09.13" parentvariable="r" parentconcept="report-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs09.8" variable="b" concept="backpack" />
        <mention id="written_fs09.11" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs09.15" variable="p" concept="person" />
        <implicitrole id="written_fs09.15" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fs09.16" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs09.15" variable="p3" concept="person" />
        <mention id="written_fs09.16" variable="p" concept="person" />
        <mention id="written_fs09.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs09.15" variable="s2" concept="shoot-02" />
        <mention id="written_fs09.17" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
