<document>
  <sentences docid="written_nf09">
    <amr id="written_nf09.1" order="1" />
    <amr id="written_nf09.2" order="2" />
    <amr id="written_nf09.3" order="3" />
    <amr id="written_nf09.4" order="4" />
    <amr id="written_nf09.5" order="5" />
    <amr id="written_nf09.6" order="6" />
    <amr id="written_nf09.7" order="7" />
    <amr id="written_nf09.8" order="8" />
    <amr id="written_nf09.9" order="9" />
    <amr id="written_nf09.10" order="10" />
    <amr id="written_nf09.11" order="11" />
    <amr id="written_nf09.12" order="12" />
    <amr id="written_nf09.13" order="13" />
    <amr id="written_nf09.14" order="14" />
    <amr id="written_nf09.15" order="15" />
    <amr id="written_nf09.16" order="16" />
    <amr id="written_nf09.17" order="17" />
    <amr id="written_nf09.18" order="18" />
    <amr id="written_nf09.19" order="19" />
    <amr id="written_nf09.20" order="20" />
    <amr id="written_nf09.21" order="21" />
    <amr id="written_nf09.22" order="22" />
    <amr id="written_nf09.23" order="23" />
    <amr id="written_nf09.24" order="24" />
    <amr id="written_nf09.25" order="25" />
    <amr id="written_nf09.26" order="26" />
    <amr id="written_nf09.27" order="27" />
    <amr id="written_nf09.28" order="28" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nf09.1" variable="i" concept="i" />
        <mention id="written_nf09.2" variable="i" concept="i" />
        <mention id="written_nf09.3" variable="i" concept="i" />
        <mention id="written_nf09.4" variable="i2" concept="i" />
        <mention id="written_nf09.5" variable="i" concept="i" />
        <mention id="written_nf09.6" variable="i" concept="i" />
        <implicitrole id="written_nf09.6" parentvariable="f" parentconcept="fear-01" argument="ARG0" />
        <mention id="written_nf09.7" variable="i" concept="i" />
        <mention id="written_nf09.9" variable="i" concept="i" />
        <mention id="written_nf09.10" variable="i" concept="i" />
        <implicitrole id="written_nf09.10" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nf09.11" variable="i" concept="i" />
        <mention id="written_nf09.12" variable="i" concept="i" />
        <mention id="written_nf09.13" variable="i" concept="i" />
        <mention id="written_nf09.14" variable="i2" concept="i" />
        <mention id="written_nf09.15" variable="i2" concept="i" />
        <mention id="written_nf09.16" variable="i" concept="i" />
        <mention id="written_nf09.17" variable="i2" concept="i" />
        <mention id="written_nf09.18" variable="i" concept="i" />
        <mention id="written_nf09.19" variable="y" concept="you" />
        <mention id="written_nf09.20" variable="i" concept="i" />
        <mention id="written_nf09.21" variable="y" concept="you" />
        <mention id="written_nf09.22" variable="i" concept="i" />
        <mention id="written_nf09.24" variable="i" concept="i" />
        <mention id="written_nf09.25" variable="i2" concept="i" />
        <implicitrole id="written_nf09.26" parentvariable="a2" parentconcept="advise-01" argument="ARG1" />
        <mention id="written_nf09.27" variable="i" concept="i" />
        <mention id="written_nf09.28" variable="i" concept="i" />
        <implicitrole id="written_nf09.28" parentvariable="w" parentconcept="write-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nf09.1" variable="c" concept="class" />
        <mention id="written_nf09.3" variable="d" concept="duckling" />
        <mention id="written_nf09.4" variable="w" concept="we" />
        <mention id="written_nf09.17" variable="d" concept="duckling" />
        <mention id="written_nf09.23" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nf09.2" variable="p" concept="pool" />
        <implicitrole id="written_nf09.3" parentvariable="p" parentconcept="put-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nf09.2" variable="c2" concept="course" />
        <implicitrole id="written_nf09.2" parentvariable="s" parentconcept="sign-up-03" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nf09.2" variable="a3" concept="and" />
        <implicitrole id="written_nf09.3" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nf09.4" variable="p" concept="person" />
        <mention id="written_nf09.5" variable="s" concept="she" />
        <mention id="written_nf09.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nf09.6" variable="l" concept="location" />
        <implicitrole id="written_nf09.6" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nf09.7" variable="p" concept="person" />
        <mention id="written_nf09.8" variable="h2" concept="he" />
        <mention id="written_nf09.10" variable="p3" concept="person" />
        <mention id="written_nf09.27" variable="p2" concept="person" />
        <mention id="written_nf09.28" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nf09.12" variable="p" concept="person" />
        <implicitrole id="written_nf09.12" parentvariable="a2" parentconcept="age-01" argument="ARG1" />
        <mention id="written_nf09.14" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nf09.14" variable="w" concept="woman" />
        <mention id="written_nf09.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nf09.17" variable="g" concept="girl" />
        <mention id="written_nf09.17" variable="b" concept="boy" />
        <mention id="written_nf09.18" variable="s" concept="she" />
        <implicitrole id="written_nf09.18" parentvariable="a2" parentconcept="agree-01" argument="ARG2" />
        <mention id="written_nf09.19" variable="c" concept="child" />
        <mention id="written_nf09.26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nf09.18" variable="h" concept="hold-01" />
        <implicitrole id="written_nf09.18" parentvariable="a2" parentconcept="agree-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nf09.20" variable="a" concept="amr-unknown" />
        <mention id="written_nf09.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nf09.23" variable="s" concept="swim-01" />
        <implicitrole id="written_nf09.26" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nf09.24" variable="c" concept="clap-01" />
        <implicitrole id="written_nf09.24" parentvariable="r" parentconcept="recommend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nf09.24" variable="t2" concept="turn" />
        <mention id="written_nf09.25" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
