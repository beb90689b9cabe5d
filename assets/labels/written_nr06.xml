<document>
  <sentences docid="written_nr06">
    <amr id="written_nr06.1" order="1" />
    <amr id="written_nr06.2" order="2" />
    <amr id="written_nr06.3" order="3" />
    <amr id="written_nr06.4" order="4" />
    <amr id="written_nr06.5" order="5" />
    <amr id="written_nr06.6" order="6" />
    <amr id="written_nr06.7" order="7" />
    <amr id="written_nr06.8" order="8" />
    <amr id="written_nr06.9" order="9" />
    <amr id="written_nr06.10" order="10" />
    <amr id="written_nr06.11" order="11" />
    <amr id="written_nr06.12" order="12" />
    <amr id="written_nr06.13" order="13" />
    <amr id="written_nr06.14" order="14" />
    <amr id="written_nr06.15" order="15" />
    <amr id="written_nr06.16" order="16" />
    <amr id="written_nr06.17" order="17" />
    <amr id="written_nr06.18" order="18" />
    <amr id="written_nr06.19" order="19" />
    <amr id="written_nr06.20" order="20" />
    <amr id="written_nr06.21" order="21" />
    <amr id="written_nr06.22" order="22" />
    <amr id="written_nr06.23" order="23" />
    <amr id="written_nr06.24" order="24" />
    <amr id="written_nr06.25" order="25" />
    <amr id="written_nr06.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nr06.1" variable="v" concept="village" />
        <implicitrole id="written_nr06.1" parentvariable="r" parentconcept="reside-01" argument="ARG1" />
        <mention id="written_nr06.11" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nr06.1" variable="p" concept="pasture" />
        <mention id="written_nr06.4" variable="c2" concept="common" />
        <mention id="written_nr06.7" variable="f" concept="field" />
        <mention id="written_nr06.14" variable="l" concept="land" />
        <mention id="written_nr06.25" variable="p" concept="pasture" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nr06.2" variable="p" concept="person" />
        <mention id="written_nr06.2" variable="p2" concept="person" />
        <mention id="written_nr06.3" variable="s" concept="she" />
        <mention id="written_nr06.5" variable="s2" concept="she" />
        <mention id="written_nr06.6" variable="s" concept="she" />
        <implicitrole id="written_nr06.6" parentvariable="n" parentconcept="neighbor-01" argument="ARG2" />
        <mention id="written_nr06.8" variable="p" concept="person" />
        <mention id="written_nr06.9" variable="s2" concept="she" />
        <mention id="written_nr06.10" variable="s" concept="she" />
        <mention id="written_nr06.10" variable="s3" concept="she" />
        <mention id="written_nr06.26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nr06.2" variable="a" concept="add-02" />
        <mention id="written_nr06.3" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nr06.2" variable="c2" concept="cow" />
        <mention id="written_nr06.3" variable="a" concept="animal" />
        <mention id="written_nr06.4" variable="c" concept="cow" />
        <mention id="written_nr06.6" variable="c2" concept="cow" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nr06.2" variable="w" concept="we" />
        <mention id="written_nr06.25" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nr06.3" variable="r" concept="receive-01" />
        <mention id="written_nr06.5" variable="g" concept="gain-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nr06.4" variable="b" concept="become-01" />
        <mention id="written_nr06.5" variable="l" concept="lose-02" />
        <implicitrole id="written_nr06.5" parentvariable="s" parentconcept="spread-02" argument="ARG1" />
        <mention id="written_nr06.8" variable="d" concept="damage-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nr06.5" variable="v" concept="villager" />
        <mention id="written_nr06.12" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nr06.6" variable="p" concept="person" />
        <mention id="written_nr06.10" variable="p" concept="person" />
        <mention id="written_nr06.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nr06.9" variable="p" concept="problem" />
        <implicitrole id="written_nr06.11" parentvariable="s" parentconcept="solve-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nr06.10" variable="r" concept="restrain-01" />
        <mention id="written_nr06.10" variable="s2" concept="sacrifice-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nr06.11" variable="c" concept="charge-01" />
        <mention id="written_nr06.12" variable="c" concept="charge-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nr06.11" variable="c2" concept="council" />
        <mention id="written_nr06.13" variable="c" concept="council" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nr06.11" variable="h" concept="harm-01" />
        <mention id="written_nr06.13" variable="h" concept="harm-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nr06.14" variable="d" concept="divide-02" />
        <mention id="written_nr06.15" variable="d" concept="divide-01" />
        <implicitrole id="written_nr06.15" parentvariable="w" parentconcept="work-09" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nr06.16" variable="p" concept="present-01" />
        <mention id="written_nr06.17" variable="v" concept="view-02" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nr06.16" variable="r" concept="remedy-01" />
        <mention id="written_nr06.17" variable="e" concept="either" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nr06.17" variable="p" concept="person" />
        <mention id="written_nr06.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nr06.18" variable="p" concept="possible-01" />
        <mention id="written_nr06.19" variable="r" concept="rule" />
        <implicitrole id="written_nr06.20" parentvariable="v" parentconcept="violate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nr06.20" variable="p2" concept="person" />
        <implicitrole id="written_nr06.20" parentvariable="g" parentconcept="give-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nr06.21" variable="a" concept="arrange-01" />
        <mention id="written_nr06.22" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nr06.23" variable="v" concept="villager" />
        <mention id="written_nr06.24" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nr06.24" variable="t" concept="takeover" />
        <mention id="written_nr06.24" variable="p" concept="policy-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nr06.25" variable="a" concept="atmosphere" />
        <implicitrole id="written_nr06.25" parentvariable="u" parentconcept="use-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nr06.26" variable="f" concept="fee" />
        <implicitrole id="written_nr06.26" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
