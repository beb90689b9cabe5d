<document>
  <sentences docid="written_nr14">
    <amr id="written_nr14.1" order="1" />
    <amr id="written_nr14.2" order="2" />
    <amr id="written_nr14.3" order="3" />
    <amr id="written_nr14.4" order="4" />
    <amr id="written_nr14.5" order="5" />
    <amr id="written_nr14.6" order="6" />
    <amr id="written_nr14.7" order="7" />
    <amr id="written_nr14.8" order="8" />
    <amr id="written_nr14.9" order="9" />
    <amr id="written_nr14.10" order="10" />
    <amr id="written_nr14.11" order="11" />
    <amr id="written_nr14.12" order="12" />
    <amr id="written_nr14.13" order="13" />
    <amr id="written_nr14.14" order="14" />
    <amr id="written_nr14.15" order="15" />
    <amr id="written_nr14.16" order="16" />
    <amr id="written_nr14.17" order="17" />
    <amr id="written_nr14.18" order="18" />
    <amr id="written_nr14.19" order="19" />
    <amr id="written_nr14.20" order="20" />
    <amr id="written_nr14.21" order="21" />
    <amr id="written_nr14.22" order="22" />
    <amr id="written_nr14.23" order="23" />
    <amr id="written_nr14.24" order="24" />
    <amr id="written_nr14.25" order="25" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nr14.1" variable="t" concept="try-02" />
        <implicitrole id="written_nr14.4" parentvariable="e" parentconcept="enroll-01" argument="ARG2" />
        <implicitrole id="written_nr14.5" parentvariable="p2" parentconcept="participate-01" argument="ARG1" />
        <implicitrole id="written_nr14.9" parentvariable="s" parentconcept="sponsor-01" argument="ARG1" />
        <implicitrole id="written_nr14.15" parentvariable="e2" parentconcept="execute-01" argument="ARG1" />
        <mention id="written_nr14.25" variable="s" concept="study-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nr14.1" variable="a" concept="antibiotic" />
        <mention id="written_nr14.5" variable="d" concept="drug" />
        <mention id="written_nr14.8" variable="m2" concept="medicine" />
        <mention id="written_nr14.16" variable="d" concept="drug" />
        <implicitrole id="written_nr14.16" parentvariable="u" parentconcept="use-01" argument="ARG1" />
        <mention id="written_nr14.23" variable="d" concept="drug" />
        <implicitrole id="written_nr14.25" parentvariable="m" parentconcept="manufacture-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nr14.4" variable="p" concept="person" />
        <mention id="written_nr14.12" variable="p" concept="person" />
        <mention id="written_nr14.19" variable="t" concept="team" />
        <mention id="written_nr14.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nr14.4" variable="p2" concept="person" />
        <mention id="written_nr14.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nr14.4" variable="w" concept="woman" />
        <mention id="written_nr14.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nr14.4" variable="c" concept="country" />
        <mention id="written_nr14.23" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nr14.6" variable="b" concept="baby" />
        <mention id="written_nr14.11" variable="n2" concept="newborn" />
        <mention id="written_nr14.12" variable="i" concept="infant" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nr14.7" variable="c" concept="committee" />
        <implicitrole id="written_nr14.8" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nr14.7" variable="r3" concept="recommend-01" />
        <mention id="written_nr14.9" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nr14.13" variable="v" concept="vary-01" />
        <mention id="written_nr14.14" variable="v" concept="variation" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nr14.15" variable="e" concept="editorial" />
        <implicitrole id="written_nr14.16" parentvariable="w" parentconcept="write-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nr14.16" variable="p2" concept="person" />
        <mention id="written_nr14.17" variable="h" concept="he" />
        <mention id="written_nr14.18" variable="h" concept="he" />
        <mention id="written_nr14.20" variable="h" concept="he" />
        <mention id="written_nr14.22" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nr14.16" variable="e" concept="expose-01" />
        <mention id="written_nr14.17" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nr14.17" variable="a" concept="and" />
        <mention id="written_nr14.20" variable="d" concept="danger" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nr14.20" variable="s" concept="swab" />
        <implicitrole id="written_nr14.21" parentvariable="a" parentconcept="analyze-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nr14.21" variable="c" concept="contrast-01" />
        <mention id="written_nr14.22" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
