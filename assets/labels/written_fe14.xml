<document>
  <sentences docid="written_fe14">
    <amr id="written_fe14.1" order="1" />
    <amr id="written_fe14.2" order="2" />
    <amr id="written_fe14.3" order="3" />
    <amr id="written_fe14.4" order="4" />
    <amr id="written_fe14.5" order="5" />
    <amr id="written_fe14.6" order="6" />
    <amr id="written_fe14.7" order="7" />
    <amr id="written_fe14.8" order="8" />
    <amr id="written_fe14.9" order="9" />
    <amr id="written_fe14.10" order="10" />
    <amr id="written_fe14.11" order="11" />
    <amr id="written_fe14.12" order="12" />
    <amr id="written_fe14.13" order="13" />
    <amr id="written_fe14.14" order="14" />
    <amr id="written_fe14.15" order="15" />
    <amr id="written_fe14.16" order="16" />
    <amr id="written_fe14.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe14.1" variable="i" concept="i" />
        <mention id="written_fe14.2" variable="i" concept="i" />
        <mention id="written_fe14.4" variable="i" concept="i" />
        <mention id="written_fe14.5" variable="i" concept="i" />
        <implicitrole id="written_fe14.6" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fe14.10" variable="y" concept="you" />
        <mention id="written_fe14.15" variable="i" concept="i" />
        <mention id="written_fe14.16" variable="y" concept="you" />
        <mention id="written_fe14.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe14.1" variable="p" concept="person" />
        <mention id="written_fe14.2" variable="s" concept="she" />
        <mention id="written_fe14.3" variable="s" concept="she" />
        <mention id="written_fe14.4" variable="s2" concept="she" />
        <mention id="written_fe14.5" variable="s" concept="she" />
        <mention id="written_fe14.7" variable="s" concept="she" />
        <mention id="written_fe14.8" variable="s" concept="she" />
        <mention id="written_fe14.14" variable="s" concept="she" />
        <mention id="written_fe14.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe14.1" variable="m" concept="marry-01" />
        <implicitrole id="written_fe14.1" parentvariable="i2" parentconcept="invite-01" argument="ARG2" />
        <mention id="written_fe14.5" variable="w" concept="wed-01" />
        <mention id="written_fe14.7" variable="w" concept="wedding" />
        <implicitrole id="written_fe14.7" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="written_fe14.14" parentvariable="d" parentconcept="drop-out-04" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe14.1" variable="i2" concept="invite-01" />
        <implicitrole id="written_fe14.3" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe14.2" variable="b2" concept="baby" />
        <mention id="written_fe14.4" variable="h" concept="he" />
        <mention id="written_fe14.10" variable="b" concept="baby" />
        <implicitrole id="written_fe14.10" parentvariable="n" parentconcept="need-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe14.3" variable="w" concept="we" />
        <implicitrole id="written_fe14.3" parentvariable="f" parentconcept="fly-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe14.4" variable="l" concept="leave-12" />
        <implicitrole id="written_fe14.5" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe14.10" variable="p2" concept="person" />
        <mention id="written_fe14.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe14.10" variable="a" concept="and" />
        <implicitrole id="written_fe14.11" parentvariable="d" parentconcept="delight-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fe14.12" variable="c2" concept="ceremony" />
        <mention id="written_fe14.16" variable="c" concept="ceremony" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fe14.12" variable="b2" concept="boat" />
        <implicitrole id="written_fe14.16" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fe14.12" variable="b" concept="be-located-at-91" />
        <mention id="written_fe14.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fe14.14" variable="d2" concept="dress" />
        <mention id="written_fe14.15" variable="d" concept="dress" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fe14.16" variable="a" concept="and" />
        <mention id="written_fe14.17" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
