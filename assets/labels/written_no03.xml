<document>
  <sentences docid="written_no03">
    <amr id="written_no03.1" order="1" />
    <amr id="written_no03.2" order="2" />
    <amr id="written_no03.3" order="3" />
    <amr id="written_no03.4" order="4" />
    <amr id="written_no03.5" order="5" />
    <amr id="written_no03.6" order="6" />
    <amr id="written_no03.7" order="7" />
    <amr id="written_no03.8" order="8" />
    <amr id="written_no03.9" order="9" />
    <amr id="written_no03.10" order="10" />
    <amr id="written_no03.11" order="11" />
    <amr id="written_no03.12" order="12" />
    <amr id="written_no03.13" order="13" />
    <amr id="written_no03.14" order="14" />
    <amr id="written_no03.15" order="15" />
    <amr id="written_no03.16" order="16" />
    <amr id="written_no03.17" order="17" />
    <amr id="written_no03.18" order="18" />
    <amr id="written_no03.19" order="19" />
    <amr id="written_no03.20" order="20" />
    <amr id="written_no03.21" order="21" />
    <amr id="written_no03.22" order="22" />
    <amr id="written_no03.23" order="23" />
    <amr id="written_no03.24" order="24" />
    <amr id="written_no03.25" order="25" />
    <amr id="written_no03.26" order="26" />
    <amr id="written_no03.27" order="27" />
    <amr id="written_no03.28" order="28" />
    <amr id="written_no03.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_no03.1" variable="g" concept="gunman" />
        <mention id="written_no03.4" variable="p3" concept="person" />
        <mention id="written_no03.7" variable="p" concept="person" />
        <mention id="written_no03.22" variable="b" concept="bandit" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_no03.1" variable="a2" concept="attack-01" />
        <mention id="written_no03.2" variable="a" concept="assault-01" />
        <implicitrole id="written_no03.3" parentvariable="r" parentconcept="responsible-01" argument="ARG1" />
        <implicitrole id="written_no03.10" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
        <implicitrole id="written_no03.12" parentvariable="i" parentconcept="involve-01" argument="ARG2" />
        <implicitrole id="written_no03.23" parentvariable="r2" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_no03.1" variable="p2" concept="post" />
        <mention id="written_no03.2" variable="b" concept="base" />
        <implicitrole id="written_no03.4" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <implicitrole id="written_no03.6" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_no03.8" variable="t2" concept="there" />
        <mention id="written_no03.29" variable="s3" concept="site" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_no03.1" variable="a3" concept="army" />
        <mention id="written_no03.18" variable="a" concept="army" />
        <mention id="written_no03.22" variable="a" concept="army" />
        <mention id="written_no03.27" variable="m" concept="military" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_no03.1" variable="c" concept="city" />
        <mention id="written_no03.27" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_no03.1" variable="k" concept="kill-01" />
        <mention id="written_no03.26" variable="k" concept="kill-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_no03.1" variable="c2" concept="convoy" />
        <mention id="written_no03.7" variable="t" concept="tanker" />
        <mention id="written_no03.8" variable="t" concept="truck" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_no03.2" variable="c" concept="city" />
        <mention id="written_no03.21" variable="c" concept="city" />
        <implicitrole id="written_no03.21" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_no03.2" variable="g" concept="government-organization" />
        <mention id="written_no03.11" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_no03.2" variable="s2" concept="sign-02" />
        <mention id="written_no03.13" variable="s4" concept="sign-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_no03.2" variable="t" concept="truce" />
        <mention id="written_no03.15" variable="a2" concept="agree-01" />
        <mention id="written_no03.19" variable="c" concept="cease-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_no03.2" variable="c2" concept="coalition" />
        <mention id="written_no03.10" variable="c2" concept="coalition" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_no03.4" variable="p" concept="person" />
        <mention id="written_no03.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_no03.8" variable="c" concept="company" />
        <mention id="written_no03.9" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_no03.10" variable="p" concept="person" />
        <mention id="written_no03.11" variable="h" concept="he" />
        <mention id="written_no03.14" variable="p" concept="person" />
        <mention id="written_no03.15" variable="h2" concept="he" />
        <mention id="written_no03.26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_no03.10" variable="c" concept="criminal-organization" />
        <mention id="written_no03.11" variable="t" concept="they" />
        <mention id="written_no03.12" variable="o" concept="organization" />
        <mention id="written_no03.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_no03.13" variable="p" concept="person" />
        <mention id="written_no03.14" variable="h" concept="he" />
        <mention id="written_no03.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_no03.13" variable="c" concept="confine-01" />
        <implicitrole id="written_no03.13" parentvariable="c3" parentconcept="confirm-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_no03.16" variable="p2" concept="person" />
        <mention id="written_no03.17" variable="p" concept="person" />
        <mention id="written_no03.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_no03.16" variable="w2" concept="walk-01" />
        <mention id="written_no03.18" variable="d" concept="depart-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_no03.16" variable="t" concept="talk-01" />
        <implicitrole id="written_no03.18" parentvariable="d" parentconcept="depart-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_no03.19" variable="p2" concept="person" />
        <implicitrole id="written_no03.20" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_no03.21" variable="n" concept="nurse" />
        <mention id="written_no03.22" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_no03.21" variable="f" concept="family" />
        <mention id="written_no03.22" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_no03.23" variable="k" concept="kill-01" />
        <mention id="written_no03.24" variable="m" concept="massacre-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_no03.25" variable="p" concept="person" />
        <mention id="written_no03.26" variable="s2" concept="she" />
        <mention id="written_no03.27" variable="s" concept="she" />
        <mention id="written_no03.28" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_no03.26" variable="n" concept="name-01" />
        <mention id="written_no03.27" variable="o" concept="omit-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
