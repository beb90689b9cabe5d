<document>
  <sentences docid="written_tc01">
    <amr id="written_tc01.1" order="1" />
    <amr id="written_tc01.2" order="2" />
    <amr id="written_tc01.3" order="3" />
    <amr id="written_tc01.4" order="4" />
    <amr id="written_tc01.5" order="5" />
    <amr id="written_tc01.6" order="6" />
    <amr id="written_tc01.7" order="7" />
    <amr id="written_tc01.8" order="8" />
    <amr id="written_tc01.9" order="9" />
    <amr id="written_tc01.10" order="10" />
    <amr id="written_tc01.11" order="11" />
    <amr id="written_tc01.12" order="12" />
    <amr id="written_tc01.13" order="13" />
    <amr id="written_tc01.14" order="14" />
    <amr id="written_tc01.15" order="15" />
    <amr id="written_tc01.16" order="16" />
    <amr id="written_tc01.17" order="17" />
    <amr id="written_tc01.18" order="18" />
    <amr id="written_tc01.19" order="19" />
    <amr id="written_tc01.20" order="20" />
    <amr id="written_tc01.21" order="21" />
    <amr id="written_tc01.22" order="22" />
    <amr id="written_tc01.23" order="23" />
    <amr id="written_tc01.24" order="24" />
    <amr id="written_tc01.25" order="25" />
    <amr id="written_tc01.26" order="26" />
    <amr id="written_tc01.27" order="27" />
    <amr id="written_tc01.28" order="28" />
    <amr id="written_tc01.29" order="29" />
    <amr id="written_tc01.30" order="30" />
    <amr id="written_tc01.31" order="31" />
    <amr id="written_tc01.32" order="32" />
    <amr id="written_tc01.33" order="33" />
    <amr id="written_tc01.34" order="34" />
    <amr id="written_tc01.35" order="35" />
    <amr id="written_tc01.36" order="36" />
    <amr id="written_tc01.37" order="37" />
    <amr id="written_tc01.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tc01.1" variable="k" concept="king" />
        <implicitrole id="written_tc01.1" parentvariable="b2" parentconcept="bring-01" argument="ARG2" />
        <mention id="written_tc01.2" variable="h" concept="he" />
        <mention id="written_tc01.3" variable="h" concept="he" />
        <mention id="written_tc01.6" variable="k" concept="king" />
        <mention id="written_tc01.7" variable="h" concept="he" />
        <mention id="written_tc01.18" variable="m" concept="monarch" />
        <mention id="written_tc01.19" variable="h" concept="he" />
        <mention id="written_tc01.20" variable="i2" concept="i" />
        <mention id="written_tc01.21" variable="i" concept="i" />
        <mention id="written_tc01.22" variable="p2" concept="person" />
        <implicitrole id="written_tc01.24" parentvariable="a" parentconcept="announce-01" argument="ARG2" />
        <mention id="written_tc01.26" variable="k" concept="king" />
        <mention id="written_tc01.27" variable="i" concept="i" />
        <mention id="written_tc01.29" variable="p" concept="person" />
        <mention id="written_tc01.32" variable="p" concept="person" />
        <mention id="written_tc01.33" variable="h" concept="he" />
        <mention id="written_tc01.34" variable="h" concept="he" />
        <implicitrole id="written_tc01.35" parentvariable="m" parentconcept="measure-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tc01.1" variable="h" concept="have-04" />
        <mention id="written_tc01.2" variable="c" concept="custom" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tc01.3" variable="a" concept="and" />
        <mention id="written_tc01.4" variable="c" concept="calamity" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tc01.3" variable="b" concept="broke-23" />
        <mention id="written_tc01.20" variable="b" concept="break-01" />
        <mention id="written_tc01.24" variable="b" concept="breach-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tc01.3" variable="d" concept="dyke" />
        <mention id="written_tc01.20" variable="d" concept="dyke" />
        <implicitrole id="written_tc01.24" parentvariable="b" parentconcept="breach-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tc01.3" variable="p" concept="province" />
        <implicitrole id="written_tc01.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_tc01.13" variable="n" concept="north" />
        <implicitrole id="written_tc01.25" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_tc01.27" variable="p" concept="province" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tc01.3" variable="v" concept="village" />
        <mention id="written_tc01.24" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tc01.4" variable="p" concept="person" />
        <mention id="written_tc01.5" variable="h" concept="he" />
        <mention id="written_tc01.6" variable="h" concept="he" />
        <mention id="written_tc01.9" variable="h" concept="he" />
        <mention id="written_tc01.22" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tc01.4" variable="a2" concept="account-01" />
        <mention id="written_tc01.6" variable="l" concept="letter" />
        <mention id="written_tc01.10" variable="t" concept="thing" />
        <mention id="written_tc01.11" variable="i2" concept="it" />
        <mention id="written_tc01.12" variable="p2" concept="paper" />
        <mention id="written_tc01.15" variable="m" concept="message" />
        <implicitrole id="written_tc01.15" parentvariable="b" parentconcept="bear-02" argument="ARG1" />
        <mention id="written_tc01.19" variable="r" concept="report" />
        <mention id="written_tc01.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tc01.5" variable="p" concept="person" />
        <implicitrole id="written_tc01.5" parentvariable="c" parentconcept="choose-01" argument="ARG1" />
        <mention id="written_tc01.6" variable="y" concept="you" />
        <mention id="written_tc01.7" variable="y" concept="you" />
        <mention id="written_tc01.8" variable="y" concept="you" />
        <mention id="written_tc01.9" variable="l" concept="lad" />
        <implicitrole id="written_tc01.9" parentvariable="j" parentconcept="journey-01" argument="ARG0" />
        <implicitrole id="written_tc01.9" parentvariable="t2" parentconcept="take-10" argument="ARG2" />
        <mention id="written_tc01.10" variable="h" concept="he" />
        <mention id="written_tc01.11" variable="i" concept="i" />
        <mention id="written_tc01.12" variable="h" concept="he" />
        <mention id="written_tc01.15" variable="p2" concept="person" />
        <mention id="written_tc01.16" variable="h" concept="he" />
        <mention id="written_tc01.16" variable="h2" concept="he" />
        <implicitrole id="written_tc01.16" parentvariable="k" parentconcept="kind-01" argument="ARG2" />
        <mention id="written_tc01.17" variable="h" concept="he" />
        <mention id="written_tc01.18" variable="h" concept="he" />
        <mention id="written_tc01.21" variable="y" concept="you" />
        <mention id="written_tc01.22" variable="i" concept="i" />
        <mention id="written_tc01.29" variable="p2" concept="person" />
        <mention id="written_tc01.30" variable="h" concept="he" />
        <mention id="written_tc01.32" variable="b3" concept="boy" />
        <mention id="written_tc01.36" variable="g2" concept="goatherd" />
        <mention id="written_tc01.37" variable="h2" concept="he" />
        <mention id="written_tc01.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tc01.10" variable="p" concept="person" />
        <mention id="written_tc01.12" variable="w" concept="woman" />
        <mention id="written_tc01.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tc01.15" variable="p" concept="person" />
        <implicitrole id="written_tc01.16" parentvariable="k" parentconcept="kind-01" argument="ARG0" />
        <mention id="written_tc01.37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tc01.18" variable="e" concept="executioner" />
        <mention id="written_tc01.23" variable="h" concept="headsman" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tc01.21" variable="p" concept="person" />
        <mention id="written_tc01.22" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tc01.23" variable="h2" concept="horseman" />
        <mention id="written_tc01.24" variable="e" concept="envoy" />
        <mention id="written_tc01.25" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tc01.25" variable="k" concept="kingdom" />
        <mention id="written_tc01.33" variable="r" concept="realm" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tc01.27" variable="m" concept="man" />
        <mention id="written_tc01.28" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tc01.30" variable="n" concept="news" />
        <mention id="written_tc01.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tc01.31" variable="r" concept="road" />
        <mention id="written_tc01.36" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tc01.32" variable="c3" concept="coin" />
        <mention id="written_tc01.36" variable="p" concept="penny" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tc01.34" variable="d" concept="decree-01" />
        <mention id="written_tc01.35" variable="m" concept="measure-02" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tc01.37" variable="a2" concept="ask-02" />
        <mention id="written_tc01.38" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
