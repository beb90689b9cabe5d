<document>
  <sentences docid="written_ne07">
    <amr id="written_ne07.1" order="1" />
    <amr id="written_ne07.2" order="2" />
    <amr id="written_ne07.3" order="3" />
    <amr id="written_ne07.4" order="4" />
    <amr id="written_ne07.5" order="5" />
    <amr id="written_ne07.6" order="6" />
    <amr id="written_ne07.7" order="7" />
    <amr id="written_ne07.8" order="8" />
    <amr id="written_ne07.9" order="9" />
    <amr id="written_ne07.10" order="10" />
    <amr id="written_ne07.11" order="11" />
    <amr id="written_ne07.12" order="12" />
    <amr id="written_ne07.13" order="13" />
    <amr id="written_ne07.14" order="14" />
    <amr id="written_ne07.15" order="15" />
    <amr id="written_ne07.16" order="16" />
    <amr id="written_ne07.17" order="17" />
    <amr id="written_ne07.18" order="18" />
    <amr id="written_ne07.19" order="19" />
    <amr id="written_ne07.20" order="20" />
    <amr id="written_ne07.21" order="21" />
    <amr id="written_ne07.22" order="22" />
    <amr id="written_ne07.23" order="23" />
    <amr id="written_ne07.24" order="24" />
    <amr id="written_ne07.25" order="25" />
    <amr id="written_ne07.26" order="26" />
    <amr id="written_ne07.27" order="27" />
    <amr id="written_ne07.28" order="28" />
    <amr id="written_ne07.29" order="29" />
    <amr id="written_ne07.30" order="30" />
    <amr id="written_ne07.31" order="31" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ne07.1" variable="y" concept="you" />
        <mention id="written_ne07.2" variable="y" concept="you" />
        <mention id="written_ne07.3" variable="y" concept="you" />
        <mention id="written_ne07.5" variable="y" concept="you" />
        <mention id="written_ne07.5" variable="y2" concept="you" />
        <implicitrole id="written_ne07.5" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_ne07.6" variable="y" concept="you" />
        <mention id="written_ne07.7" variable="y" concept="you" />
        <mention id="written_ne07.8" variable="y" concept="you" />
        <mention id="written_ne07.8" variable="y2" concept="you" />
        <mention id="written_ne07.10" variable="y" concept="you" />
        <mention id="written_ne07.11" variable="y" concept="you" />
        <mention id="written_ne07.13" variable="y" concept="you" />
        <mention id="written_ne07.13" variable="i" concept="i" />
        <mention id="written_ne07.14" variable="y" concept="you" />
        <mention id="written_ne07.15" variable="y" concept="you" />
        <mention id="written_ne07.16" variable="y" concept="you" />
        <implicitrole id="written_ne07.16" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ne07.17" variable="y" concept="you" />
        <mention id="written_ne07.18" variable="y" concept="you" />
        <mention id="written_ne07.19" variable="y" concept="you" />
        <mention id="written_ne07.20" variable="y" concept="you" />
        <mention id="written_ne07.21" variable="y" concept="you" />
        <mention id="written_ne07.22" variable="y" concept="you" />
        <mention id="written_ne07.23" variable="y" concept="you" />
        <implicitrole id="written_ne07.23" parentvariable="o3" parentconcept="obligate-01" argument="ARG1" />
        <mention id="written_ne07.24" variable="y" concept="you" />
        <implicitrole id="written_ne07.24" parentvariable="i2" parentconcept="interview-01" argument="ARG1" />
        <mention id="written_ne07.25" variable="y" concept="you" />
        <mention id="written_ne07.25" variable="y2" concept="you" />
        <mention id="written_ne07.26" variable="y" concept="you" />
        <mention id="written_ne07.28" variable="y" concept="you" />
        <implicitrole id="written_ne07.28" parentvariable="r" parentconcept="reference-04" argument="ARG1" />
        <mention id="written_ne07.30" variable="y" concept="you" />
        <mention id="written_ne07.31" variable="y" concept="you" />
        <mention id="written_ne07.31" variable="y2" concept="you" />
        <implicitrole id="written_ne07.31" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ne07.1" variable="j" concept="job" />
        <implicitrole id="written_ne07.8" parentvariable="r" parentconcept="resign-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ne07.1" variable="q" concept="quit-01" />
        <mention id="written_ne07.8" variable="r" concept="resign-01" />
        <mention id="written_ne07.15" variable="d" concept="depart-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ne07.3" variable="i2" concept="insult-01" />
        <implicitrole id="written_ne07.3" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ne07.5" variable="c" concept="company" />
        <implicitrole id="written_ne07.6" parentvariable="c2" parentconcept="check-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ne07.5" variable="o" concept="offer-01" />
        <implicitrole id="written_ne07.5" parentvariable="s" parentconcept="sign-02" argument="ARG1" />
        <mention id="written_ne07.31" variable="o2" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ne07.6" variable="c2" concept="check-01" />
        <mention id="written_ne07.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ne07.8" variable="l" concept="letter" />
        <mention id="written_ne07.9" variable="i" concept="it" />
        <mention id="written_ne07.14" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ne07.10" variable="p" concept="person" />
        <mention id="written_ne07.11" variable="p" concept="person" />
        <implicitrole id="written_ne07.11" parentvariable="m2" parentconcept="meet-03" argument="ARG1" />
        <mention id="written_ne07.12" variable="h2" concept="he" />
        <mention id="written_ne07.13" variable="y2" concept="you" />
        <implicitrole id="written_ne07.14" parentvariable="h" parentconcept="hand-01" argument="ARG2" />
        <mention id="written_ne07.15" variable="h" concept="he" />
        <mention id="written_ne07.16" variable="h" concept="he" />
        <mention id="written_ne07.17" variable="h" concept="he" />
        <mention id="written_ne07.28" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ne07.11" variable="p3" concept="person" />
        <mention id="written_ne07.12" variable="t" concept="they" />
        <implicitrole id="written_ne07.12" parentvariable="k" parentconcept="keep-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <implicitrole id="written_ne07.11" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_ne07.12" variable="s" concept="secret" />
        <implicitrole id="written_ne07.12" parentvariable="h" parentconcept="hear-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ne07.17" variable="w" concept="we" />
        <implicitrole id="written_ne07.26" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <mention id="written_ne07.31" variable="c2" concept="company" />
        <mention id="written_ne07.31" variable="f2" concept="firm" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ne07.18" variable="r" concept="raise-01" />
        <implicitrole id="written_ne07.18" parentvariable="f" parentconcept="fix-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ne07.21" variable="p" concept="person" />
        <mention id="written_ne07.21" variable="s2" concept="she" />
        <mention id="written_ne07.22" variable="s" concept="she" />
        <mention id="written_ne07.23" variable="s" concept="she" />
        <mention id="written_ne07.23" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ne07.22" variable="p" concept="person" />
        <implicitrole id="written_ne07.22" parentvariable="i" parentconcept="introduce-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ne07.23" variable="o" concept="office" />
        <mention id="written_ne07.23" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ne07.24" variable="c" concept="company" />
        <implicitrole id="written_ne07.24" parentvariable="i2" parentconcept="interview-01" argument="ARG0" />
        <mention id="written_ne07.25" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_ne07.31" variable="c" concept="copy-01" />
        <mention id="written_ne07.31" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
