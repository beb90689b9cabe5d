<document>
  <sentences docid="written_nh14">
    <amr id="written_nh14.1" order="1" />
    <amr id="written_nh14.2" order="2" />
    <amr id="written_nh14.3" order="3" />
    <amr id="written_nh14.4" order="4" />
    <amr id="written_nh14.5" order="5" />
    <amr id="written_nh14.6" order="6" />
    <amr id="written_nh14.7" order="7" />
    <amr id="written_nh14.8" order="8" />
    <amr id="written_nh14.9" order="9" />
    <amr id="written_nh14.10" order="10" />
    <amr id="written_nh14.11" order="11" />
    <amr id="written_nh14.12" order="12" />
    <amr id="written_nh14.13" order="13" />
    <amr id="written_nh14.14" order="14" />
    <amr id="written_nh14.15" order="15" />
    <amr id="written_nh14.16" order="16" />
    <amr id="written_nh14.17" order="17" />
    <amr id="written_nh14.18" order="18" />
    <amr id="written_nh14.19" order="19" />
    <amr id="written_nh14.20" order="20" />
    <amr id="written_nh14.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nh14.1" variable="p" concept="person" />
        <mention id="written_nh14.3" variable="c3" concept="crew" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nh14.1" variable="w" concept="wildfire" />
        <mention id="written_nh14.2" variable="t" concept="tanner" />
        <implicitrole id="written_nh14.2" parentvariable="c" parentconcept="contain-01" argument="ARG1" />
        <mention id="written_nh14.4" variable="f" concept="flame" />
        <implicitrole id="written_nh14.8" parentvariable="d" parentconcept="destroy-01" argument="ARG0" />
        <mention id="written_nh14.12" variable="f2" concept="fire" />
        <implicitrole id="written_nh14.12" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
        <implicitrole id="written_nh14.21" parentvariable="s2" parentconcept="survive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nh14.1" variable="h" concept="home" />
        <implicitrole id="written_nh14.8" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nh14.1" variable="c" concept="city" />
        <implicitrole id="written_nh14.5" parentvariable="e" parentconcept="evacuate-01" argument="ARG1" />
        <mention id="written_nh14.18" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nh14.3" variable="p" concept="person" />
        <mention id="written_nh14.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nh14.3" variable="r" concept="road" />
        <mention id="written_nh14.4" variable="r2" concept="ridge" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nh14.5" variable="r2" concept="resident" />
        <mention id="written_nh14.5" variable="r3" concept="resident" />
        <mention id="written_nh14.7" variable="e" concept="evacuee" />
        <implicitrole id="written_nh14.7" parentvariable="w" parentconcept="want-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nh14.5" variable="o" concept="order-01" />
        <mention id="written_nh14.6" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nh14.6" variable="p" concept="person" />
        <mention id="written_nh14.7" variable="h" concept="he" />
        <mention id="written_nh14.8" variable="l" concept="lawman" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nh14.9" variable="w" concept="widower" />
        <implicitrole id="written_nh14.10" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nh14.11" variable="m2" concept="man" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nh14.9" variable="n" concept="neighbor" />
        <mention id="written_nh14.10" variable="p" concept="person" />
        <mention id="written_nh14.11" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nh14.12" variable="c3" concept="company" />
        <mention id="written_nh14.13" variable="u" concept="utility" />
        <implicitrole id="written_nh14.14" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
        <mention id="written_nh14.15" variable="c2" concept="company" />
        <implicitrole id="written_nh14.16" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nh14.17" variable="c" concept="company" />
        <mention id="written_nh14.18" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nh14.12" variable="l" concept="line" />
        <mention id="written_nh14.15" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nh14.13" variable="d2" concept="decide-01" />
        <mention id="written_nh14.14" variable="d2" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nh14.14" variable="s" concept="sue-02" />
        <mention id="written_nh14.15" variable="c" concept="complain-01" />
        <mention id="written_nh14.16" variable="s3" concept="suit-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nh14.18" variable="p" concept="person" />
        <mention id="written_nh14.19" variable="p2" concept="person" />
        <mention id="written_nh14.20" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nh14.18" variable="b" concept="bill" />
        <implicitrole id="written_nh14.19" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
