<document>
  <sentences docid="written_nq01">
    <amr id="written_nq01.1" order="1" />
    <amr id="written_nq01.2" order="2" />
    <amr id="written_nq01.3" order="3" />
    <amr id="written_nq01.4" order="4" />
    <amr id="written_nq01.5" order="5" />
    <amr id="written_nq01.6" order="6" />
    <amr id="written_nq01.7" order="7" />
    <amr id="written_nq01.8" order="8" />
    <amr id="written_nq01.9" order="9" />
    <amr id="written_nq01.10" order="10" />
    <amr id="written_nq01.11" order="11" />
    <amr id="written_nq01.12" order="12" />
    <amr id="written_nq01.13" order="13" />
    <amr id="written_nq01.14" order="14" />
    <amr id="written_nq01.15" order="15" />
    <amr id="written_nq01.16" order="16" />
    <amr id="written_nq01.17" order="17" />
    <amr id="written_nq01.18" order="18" />
    <amr id="written_nq01.19" order="19" />
    <amr id="written_nq01.20" order="20" />
    <amr id="written_nq01.21" order="21" />
    <amr id="written_nq01.22" order="22" />
    <amr id="written_nq01.23" order="23" />
    <amr id="written_nq01.24" order="24" />
    <amr id="written_nq01.25" order="25" />
    <amr id="written_nq01.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nq01.1" variable="c2" concept="city" />
        <mention id="written_nq01.2" variable="s" concept="settlement" />
        <mention id="written_nq01.7" variable="t" concept="town" />
        <implicitrole id="written_nq01.9" parentvariable="r" parentconcept="recover-01" argument="ARG1" />
        <mention id="written_nq01.13" variable="t" concept="town" />
        <mention id="written_nq01.13" variable="t2" concept="town" />
        <implicitrole id="written_nq01.14" parentvariable="r" parentconcept="reside-01" argument="ARG1" />
        <mention id="written_nq01.15" variable="b" concept="borough" />
        <implicitrole id="written_nq01.20" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_nq01.21" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nq01.1" variable="e" concept="estuary" />
        <mention id="written_nq01.26" variable="e" concept="estuary" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nq01.1" variable="r2" concept="river" />
        <mention id="written_nq01.3" variable="r3" concept="river" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nq01.2" variable="p" concept="priory" />
        <mention id="written_nq01.4" variable="p2" concept="priory" />
        <mention id="written_nq01.6" variable="h" concept="house" />
        <mention id="written_nq01.6" variable="h2" concept="house" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nq01.3" variable="r2" concept="right-05" />
        <mention id="written_nq01.3" variable="p" concept="privilege" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nq01.3" variable="m2" concept="merchant" />
        <mention id="written_nq01.4" variable="l" concept="latter" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nq01.3" variable="c" concept="city" />
        <mention id="written_nq01.5" variable="b" concept="borough" />
        <mention id="written_nq01.21" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nq01.4" variable="a" concept="and" />
        <mention id="written_nq01.5" variable="o" concept="outrage-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nq01.4" variable="p3" concept="prior" />
        <mention id="written_nq01.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nq01.4" variable="t" concept="throw-01" />
        <implicitrole id="written_nq01.5" parentvariable="s" parentconcept="survive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nq01.6" variable="q" concept="quay" />
        <mention id="written_nq01.23" variable="q" concept="quay" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nq01.7" variable="e" concept="export-01" />
        <mention id="written_nq01.8" variable="i" concept="industry" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nq01.7" variable="p2" concept="pan" />
        <mention id="written_nq01.10" variable="p2" concept="pan" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nq01.9" variable="p" concept="person" />
        <mention id="written_nq01.10" variable="p" concept="person" />
        <mention id="written_nq01.11" variable="h2" concept="he" />
        <mention id="written_nq01.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nq01.10" variable="r" concept="resort" />
        <mention id="written_nq01.11" variable="s" concept="scheme" />
        <mention id="written_nq01.12" variable="w" concept="work" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nq01.11" variable="p" concept="pier" />
        <mention id="written_nq01.17" variable="p" concept="pier" />
        <mention id="written_nq01.18" variable="s" concept="structure" />
        <implicitrole id="written_nq01.18" parentvariable="r2" parentconcept="restore-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nq01.12" variable="c" concept="corporation" />
        <mention id="written_nq01.15" variable="c" concept="council" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nq01.13" variable="w" concept="wall" />
        <mention id="written_nq01.15" variable="d" concept="defence" />
        <implicitrole id="written_nq01.15" parentvariable="r2" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nq01.13" variable="f" concept="flood-01" />
        <mention id="written_nq01.14" variable="d2" concept="disaster" />
        <implicitrole id="written_nq01.15" parentvariable="i" parentconcept="inquire-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nq01.14" variable="p" concept="person" />
        <mention id="written_nq01.16" variable="v" concept="victim" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nq01.19" variable="c" concept="company" />
        <mention id="written_nq01.20" variable="c2" concept="company" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nq01.21" variable="b" concept="both" />
        <implicitrole id="written_nq01.22" parentvariable="s" parentconcept="separate-01" argument="ARG1" />
        <mention id="written_nq01.23" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nq01.22" variable="s" concept="separate-01" />
        <implicitrole id="written_nq01.22" parentvariable="f" parentconcept="favor-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nq01.22" variable="r" concept="referendum" />
        <implicitrole id="written_nq01.22" parentvariable="r2" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nq01.24" variable="a" concept="and" />
        <mention id="written_nq01.25" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
