<document>
  <sentences docid="written_no07">
    <amr id="written_no07.1" order="1" />
    <amr id="written_no07.2" order="2" />
    <amr id="written_no07.3" order="3" />
    <amr id="written_no07.4" order="4" />
    <amr id="written_no07.5" order="5" />
    <amr id="written_no07.6" order="6" />
    <amr id="written_no07.7" order="7" />
    <amr id="written_no07.8" order="8" />
    <amr id="written_no07.9" order="9" />
    <amr id="written_no07.10" order="10" />
    <amr id="written_no07.11" order="11" />
    <amr id="written_no07.12" order="12" />
    <amr id="written_no07.13" order="13" />
    <amr id="written_no07.14" order="14" />
    <amr id="written_no07.15" order="15" />
    <amr id="written_no07.16" order="16" />
    <amr id="written_no07.17" order="17" />
    <amr id="written_no07.18" order="18" />
    <amr id="written_no07.19" order="19" />
    <amr id="written_no07.20" order="20" />
    <amr id="written_no07.21" order="21" />
    <amr id="written_no07.22" order="22" />
    <amr id="written_no07.23" order="23" />
    <amr id="written_no07.24" order="24" />
    <amr id="written_no07.25" order="25" />
    <amr id="written_no07.26" order="26" />
    <amr id="written_no07.27" order="27" />
    <amr id="written_no07.28" order="28" />
    <amr id="written_no07.29" order="29" />
    <amr id="written_no07.30" order="30" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_no07.1" variable="t" concept="talk-01" />
        <mention id="written_no07.4" variable="n" concept="negotiate-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_no07.1" variable="b" concept="broke-23" />
        <mention id="written_no07.2" variable="c" concept="collapse-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_no07.1" variable="r" concept="river" />
        <mention id="written_no07.3" variable="r3" concept="river" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_no07.1" variable="c" concept="city" />
        <mention id="written_no07.8" variable="p" concept="person" />
        <mention id="written_no07.9" variable="i" concept="it" />
        <mention id="written_no07.9" variable="w2" concept="we" />
        <mention id="written_no07.11" variable="p2" concept="person" />
        <mention id="written_no07.17" variable="c" concept="city" />
        <mention id="written_no07.19" variable="c" concept="country" />
        <implicitrole id="written_no07.20" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_no07.1" variable="d" concept="dam" />
        <mention id="written_no07.17" variable="p" concept="project" />
        <mention id="written_no07.19" variable="i" concept="it" />
        <implicitrole id="written_no07.19" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
        <implicitrole id="written_no07.20" parentvariable="c" parentconcept="construct-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_no07.2" variable="s" concept="side" />
        <mention id="written_no07.15" variable="p" concept="party" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_no07.3" variable="r2" concept="river" />
        <mention id="written_no07.7" variable="p" concept="person" />
        <mention id="written_no07.9" variable="t" concept="they" />
        <implicitrole id="written_no07.9" parentvariable="a" parentconcept="ask-02" argument="ARG0" />
        <mention id="written_no07.22" variable="c" concept="country" />
        <mention id="written_no07.26" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_no07.3" variable="t" concept="take-01" />
        <mention id="written_no07.25" variable="a2" concept="appeal-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_no07.3" variable="o" concept="organization" />
        <mention id="written_no07.25" variable="c" concept="council" />
        <implicitrole id="written_no07.25" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_no07.5" variable="d" concept="delegation" />
        <mention id="written_no07.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_no07.5" variable="r" concept="reservoir" />
        <implicitrole id="written_no07.26" parentvariable="f" parentconcept="fill-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_no07.7" variable="g" concept="guarantee-01" />
        <mention id="written_no07.11" variable="g" concept="guarantee-01" />
        <implicitrole id="written_no07.11" parentvariable="c2" parentconcept="consent-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_no07.9" variable="o" concept="owe-01" />
        <mention id="written_no07.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_no07.9" variable="p" concept="person" />
        <mention id="written_no07.10" variable="i" concept="i" />
        <mention id="written_no07.11" variable="h2" concept="he" />
        <mention id="written_no07.12" variable="m" concept="man" />
        <mention id="written_no07.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_no07.10" variable="p3" concept="person" />
        <mention id="written_no07.10" variable="p2" concept="person" />
        <mention id="written_no07.11" variable="p" concept="person" />
        <mention id="written_no07.12" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_no07.11" variable="w2" concept="withdraw-01" />
        <mention id="written_no07.13" variable="r" concept="reverse-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_no07.14" variable="p" concept="person" />
        <mention id="written_no07.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_no07.15" variable="t" concept="thing" />
        <implicitrole id="written_no07.15" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
        <mention id="written_no07.16" variable="d2" concept="document" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_no07.16" variable="p" concept="panel" />
        <implicitrole id="written_no07.16" parentvariable="f" parentconcept="find-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_no07.17" variable="b" concept="bond" />
        <mention id="written_no07.18" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_no07.20" variable="p2" concept="person" />
        <mention id="written_no07.21" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_no07.22" variable="p" concept="person" />
        <mention id="written_no07.24" variable="h" concept="he" />
        <implicitrole id="written_no07.24" parentvariable="c2" parentconcept="cost-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_no07.22" variable="s" concept="say-01" />
        <mention id="written_no07.23" variable="t" concept="threaten-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_no07.23" variable="p" concept="person" />
        <mention id="written_no07.24" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_no07.26" variable="n" concept="notice-01" />
        <mention id="written_no07.27" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_no07.27" variable="p" concept="person" />
        <mention id="written_no07.28" variable="h" concept="he" />
        <mention id="written_no07.29" variable="h" concept="he" />
        <mention id="written_no07.30" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
