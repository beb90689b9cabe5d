<document>
  <sentences docid="written_fs03">
    <amr id="written_fs03.1" order="1" />
    <amr id="written_fs03.2" order="2" />
    <amr id="written_fs03.3" order="3" />
    <amr id="written_fs03.4" order="4" />
    <amr id="written_fs03.5" order="5" />
    <amr id="written_fs03.6" order="6" />
    <amr id="written_fs03.7" order="7" />
    <amr id="written_fs03.8" order="8" />
    <amr id="written_fs03.9" order="9" />
    <amr id="written_fs03.10" order="10" />
    <amr id="written_fs03.11" order="11" />
    <amr id="written_fs03.12" order="12" />
    <amr id="written_fs03.13" order="13" />
    <amr id="written_fs03.14" order="14" />
    <amr id="written_fs03.15" order="15" />
    <amr id="written_fs03.16" order="16" />
    <amr id="written_fs03.17" order="17" />
    <amr id="written_fs03.18" order="18" />
    <amr id="written_fs03.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs03.1" variable="p" concept="police" />
        <mention id="written_fs03.1" variable="d" concept="department" />
        <implicitrole id="written_fs03.5" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fs03.9" variable="t3" concept="they" />
        <mention id="written_fs03.11" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs03.1" variable="r" concept="raid-01" />
        <mention id="written_fs03.5" variable="i" concept="incident" />
        <implicitrole id="written_fs03.5" parentvariable="r2" parentconcept="review-01" argument="ARG1" />
        <mention id="written_fs03.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs03.1" variable="h" concept="house" />
        <mention id="written_fs03.2" variable="a" concept="address" />
        <mention id="written_fs03.9" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs03.1" variable="c" concept="city" />
        <mention id="written_fs03.7" variable="c" concept="city" />
        <implicitrole id="written_fs03.19" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs03.1" variable="c2" concept="couple" />
        <implicitrole id="written_fs03.7" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_fs03.19" variable="c" concept="couple" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs03.1" variable="d3" concept="dog" />
        <mention id="written_fs03.16" variable="b" concept="beagle" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs03.2" variable="o" concept="officer" />
        <implicitrole id="written_fs03.4" parentvariable="c" parentconcept="command-02" argument="ARG0" />
        <mention id="written_fs03.5" variable="m" concept="man" />
        <mention id="written_fs03.15" variable="t" concept="team" />
        <mention id="written_fs03.15" variable="i" concept="it" />
        <mention id="written_fs03.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs03.3" variable="p" concept="person" />
        <mention id="written_fs03.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs03.3" variable="d" concept="door" />
        <mention id="written_fs03.7" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs03.4" variable="p" concept="person" />
        <mention id="written_fs03.11" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs03.5" variable="p3" concept="procedure" />
        <mention id="written_fs03.8" variable="p2" concept="procedure" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fs03.12" variable="i" concept="i" />
        <mention id="written_fs03.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fs03.17" variable="a" concept="and" />
        <mention id="written_fs03.18" variable="t" concept="that" />
        <implicitrole id="written_fs03.18" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
