<document>
  <sentences docid="written_nh07">
    <amr id="written_nh07.1" order="1" />
    <amr id="written_nh07.2" order="2" />
    <amr id="written_nh07.3" order="3" />
    <amr id="written_nh07.4" order="4" />
    <amr id="written_nh07.5" order="5" />
    <amr id="written_nh07.6" order="6" />
    <amr id="written_nh07.7" order="7" />
    <amr id="written_nh07.8" order="8" />
    <amr id="written_nh07.9" order="9" />
    <amr id="written_nh07.10" order="10" />
    <amr id="written_nh07.11" order="11" />
    <amr id="written_nh07.12" order="12" />
    <amr id="written_nh07.13" order="13" />
    <amr id="written_nh07.14" order="14" />
    <amr id="written_nh07.15" order="15" />
    <amr id="written_nh07.16" order="16" />
    <amr id="written_nh07.17" order="17" />
    <amr id="written_nh07.18" order="18" />
    <amr id="written_nh07.19" order="19" />
    <amr id="written_nh07.20" order="20" />
    <amr id="written_nh07.21" order="21" />
    <amr id="written_nh07.22" order="22" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nh07.1" variable="t" concept="team" />
        <implicitrole id="written_nh07.1" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
        <implicitrole id="written_nh07.1" parentvariable="d2" parentconcept="defeat-01" argument="ARG1" />
        <implicitrole id="written_nh07.2" parentvariable="c" parentconcept="charge-05" argument="ARG2" />
        <mention id="written_nh07.4" variable="w2" concept="we" />
        <implicitrole id="written_nh07.4" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="written_nh07.4" parentvariable="a2" parentconcept="act-02" argument="ARG0" />
        <mention id="written_nh07.6" variable="t" concept="team" />
        <mention id="written_nh07.7" variable="s3" concept="side" />
        <mention id="written_nh07.9" variable="p2" concept="person" />
        <implicitrole id="written_nh07.9" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_nh07.15" parentvariable="c" parentconcept="compensate-01" argument="ARG0" />
        <mention id="written_nh07.16" variable="c2" concept="club" />
        <mention id="written_nh07.17" variable="t" concept="team" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nh07.1" variable="p" concept="person" />
        <mention id="written_nh07.2" variable="p" concept="person" />
        <mention id="written_nh07.3" variable="h" concept="he" />
        <implicitrole id="written_nh07.3" parentvariable="t" parentconcept="take-over-12" argument="ARG2" />
        <implicitrole id="written_nh07.3" parentvariable="s" parentconcept="succeed-02" argument="ARG1" />
        <mention id="written_nh07.4" variable="p2" concept="person" />
        <mention id="written_nh07.12" variable="p" concept="person" />
        <mention id="written_nh07.14" variable="c" concept="coach" />
        <mention id="written_nh07.15" variable="h" concept="he" />
        <mention id="written_nh07.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nh07.1" variable="d2" concept="defeat-01" />
        <mention id="written_nh07.6" variable="r" concept="rout-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nh07.1" variable="t2" concept="team" />
        <implicitrole id="written_nh07.1" parentvariable="d2" parentconcept="defeat-01" argument="ARG0" />
        <mention id="written_nh07.7" variable="c" concept="city" />
        <mention id="written_nh07.21" variable="t2" concept="team" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nh07.1" variable="l" concept="league" />
        <mention id="written_nh07.19" variable="d" concept="division" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nh07.3" variable="p" concept="person" />
        <mention id="written_nh07.21" variable="p" concept="person" />
        <mention id="written_nh07.22" variable="c" concept="caretaker" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nh07.4" variable="p" concept="person" />
        <mention id="written_nh07.5" variable="h" concept="heiress" />
        <mention id="written_nh07.13" variable="p3" concept="person" />
        <mention id="written_nh07.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nh07.7" variable="p" concept="person" />
        <mention id="written_nh07.8" variable="t" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nh07.9" variable="p4" concept="person" />
        <mention id="written_nh07.10" variable="p" concept="person" />
        <implicitrole id="written_nh07.10" parentvariable="b" parentconcept="ban-01" argument="ARG2" />
        <mention id="written_nh07.11" variable="h2" concept="he" />
        <mention id="written_nh07.12" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nh07.9" variable="r" concept="referee" />
        <mention id="written_nh07.11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nh07.12" variable="a" concept="and" />
        <mention id="written_nh07.13" variable="r" concept="remark-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nh07.14" variable="m" concept="meet-02" />
        <mention id="written_nh07.14" variable="c2" concept="converse-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nh07.16" variable="p3" concept="person" />
        <mention id="written_nh07.17" variable="c" concept="croatian" />
      </identchain>
      <identchain relationid="rel-13">
        <implicitrole id="written_nh07.16" parentvariable="s2" parentconcept="sell-01" argument="ARG2" />
        <mention id="written_nh07.17" variable="t2" concept="team" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nh07.18" variable="p" concept="person" />
        <mention id="written_nh07.19" variable="s" concept="she" />
        <implicitrole id="written_nh07.20" parentvariable="a2" parentconcept="approach-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nh07.18" variable="t2" concept="team" />
        <mention id="written_nh07.20" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
