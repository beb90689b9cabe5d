<document>
  <sentences docid="written_np03">
    <amr id="written_np03.1" order="1" />
    <amr id="written_np03.2" order="2" />
    <amr id="written_np03.3" order="3" />
    <amr id="written_np03.4" order="4" />
    <amr id="written_np03.5" order="5" />
    <amr id="written_np03.6" order="6" />
    <amr id="written_np03.7" order="7" />
    <amr id="written_np03.8" order="8" />
    <amr id="written_np03.9" order="9" />
    <amr id="written_np03.10" order="10" />
    <amr id="written_np03.11" order="11" />
    <amr id="written_np03.12" order="12" />
    <amr id="written_np03.13" order="13" />
    <amr id="written_np03.14" order="14" />
    <amr id="written_np03.15" order="15" />
    <amr id="written_np03.16" order="16" />
    <amr id="written_np03.17" order="17" />
    <amr id="written_np03.18" order="18" />
    <amr id="written_np03.19" order="19" />
    <amr id="written_np03.20" order="20" />
    <amr id="written_np03.21" order="21" />
    <amr id="written_np03.22" order="22" />
    <amr id="written_np03.23" order="23" />
    <amr id="written_np03.24" order="24" />
    <amr id="written_np03.25" order="25" />
    <amr id="written_np03.26" order="26" />
    <amr id="written_np03.27" order="27" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_np03.1" variable="f" concept="ferry" />
        <implicitrole id="written_np03.1" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_np03.10" variable="f3" concept="ferry" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_np03.1" variable="c" concept="city" />
        <mention id="written_np03.2" variable="i" concept="island" />
        <mention id="written_np03.3" variable="i" concept="it" />
        <mention id="written_np03.3" variable="p2" concept="place" />
        <implicitrole id="written_np03.3" parentvariable="d" parentconcept="depart-01" argument="ARG1" />
        <implicitrole id="written_np03.5" parentvariable="r" parentconcept="reside-01" argument="ARG1" />
        <mention id="written_np03.12" variable="i" concept="island" />
        <mention id="written_np03.16" variable="r" concept="road" />
        <mention id="written_np03.17" variable="t" concept="there" />
        <implicitrole id="written_np03.18" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="written_np03.19" parentvariable="a3" parentconcept="arrive-01" argument="ARG4" />
        <implicitrole id="written_np03.21" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <implicitrole id="written_np03.24" parentvariable="l4" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_np03.2" variable="p" concept="person" />
        <mention id="written_np03.23" variable="i" concept="islander" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_np03.2" variable="s" concept="shop" />
        <mention id="written_np03.7" variable="s2" concept="shop" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_np03.2" variable="m" concept="monetary-quantity" />
        <mention id="written_np03.3" variable="m" concept="money" />
        <mention id="written_np03.5" variable="b" concept="bequest" />
        <mention id="written_np03.9" variable="l2" concept="legacy" />
        <mention id="written_np03.12" variable="f2" concept="fortune" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_np03.3" variable="p" concept="person" />
        <mention id="written_np03.4" variable="h" concept="he" />
        <mention id="written_np03.5" variable="h" concept="he" />
        <mention id="written_np03.7" variable="h" concept="he" />
        <mention id="written_np03.22" variable="p" concept="person" />
        <mention id="written_np03.25" variable="p4" concept="person" />
        <mention id="written_np03.26" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_np03.3" variable="t" concept="trouble" />
        <mention id="written_np03.24" variable="t" concept="trouble" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_np03.3" variable="b" concept="boat" />
        <mention id="written_np03.24" variable="b" concept="boat" />
        <implicitrole id="written_np03.25" parentvariable="b" parentconcept="belong-01" argument="ARG0" />
        <implicitrole id="written_np03.25" parentvariable="t" parentconcept="take-01" argument="ARG1" />
        <implicitrole id="written_np03.25" parentvariable="s3" parentconcept="smash-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_np03.5" variable="w" concept="will-02" />
        <mention id="written_np03.16" variable="w" concept="will" />
        <mention id="written_np03.17" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_np03.5" variable="p" concept="person" />
        <mention id="written_np03.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_np03.7" variable="p" concept="person" />
        <mention id="written_np03.7" variable="i2" concept="i" />
        <mention id="written_np03.8" variable="s" concept="she" />
        <mention id="written_np03.20" variable="p" concept="person" />
        <mention id="written_np03.24" variable="p2" concept="person" />
        <mention id="written_np03.27" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_np03.7" variable="p4" concept="person" />
        <mention id="written_np03.24" variable="p" concept="person" />
        <mention id="written_np03.25" variable="s2" concept="she" />
        <implicitrole id="written_np03.26" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_np03.27" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_np03.7" variable="p2" concept="parish" />
        <mention id="written_np03.19" variable="p" concept="parish" />
        <mention id="written_np03.25" variable="p3" concept="parish" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_np03.9" variable="f" concept="faction" />
        <mention id="written_np03.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_np03.9" variable="t" concept="tunnel" />
        <mention id="written_np03.12" variable="l" concept="link-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_np03.10" variable="p3" concept="person" />
        <mention id="written_np03.10" variable="p" concept="person" />
        <implicitrole id="written_np03.10" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_np03.12" variable="h" concept="he" />
        <mention id="written_np03.13" variable="p2" concept="person" />
        <mention id="written_np03.14" variable="h" concept="he" />
        <mention id="written_np03.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_np03.10" variable="p5" concept="person" />
        <mention id="written_np03.11" variable="b" concept="baby" />
        <mention id="written_np03.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_np03.12" variable="d" concept="divide-02" />
        <mention id="written_np03.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_np03.13" variable="c2" concept="country" />
        <mention id="written_np03.14" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_np03.16" variable="n" concept="newcomer" />
        <mention id="written_np03.17" variable="p" concept="person" />
        <mention id="written_np03.19" variable="p2" concept="person" />
        <mention id="written_np03.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_np03.17" variable="d" concept="dentist" />
        <mention id="written_np03.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_np03.18" variable="i" concept="i" />
        <mention id="written_np03.22" variable="i" concept="i" />
        <mention id="written_np03.24" variable="i" concept="i" />
        <mention id="written_np03.26" variable="i" concept="i" />
        <mention id="written_np03.27" variable="g" concept="gentleman" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_np03.19" variable="c" concept="court" />
        <implicitrole id="written_np03.19" parentvariable="r" parentconcept="rule-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_np03.21" variable="p" concept="person" />
        <mention id="written_np03.22" variable="s" concept="she" />
        <mention id="written_np03.23" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_np03.25" variable="t" concept="take-01" />
        <mention id="written_np03.26" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
