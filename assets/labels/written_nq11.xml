<document>
  <sentences docid="written_nq11">
    <amr id="written_nq11.1" order="1" />
    <amr id="written_nq11.2" order="2" />
    <amr id="written_nq11.3" order="3" />
    <amr id="written_nq11.4" order="4" />
    <amr id="written_nq11.5" order="5" />
    <amr id="written_nq11.6" order="6" />
    <amr id="written_nq11.7" order="7" />
    <amr id="written_nq11.8" order="8" />
    <amr id="written_nq11.9" order="9" />
    <amr id="written_nq11.10" order="10" />
    <amr id="written_nq11.11" order="11" />
    <amr id="written_nq11.12" order="12" />
    <amr id="written_nq11.13" order="13" />
    <amr id="written_nq11.14" order="14" />
    <amr id="written_nq11.15" order="15" />
    <amr id="written_nq11.16" order="16" />
    <amr id="written_nq11.17" order="17" />
    <amr id="written_nq11.18" order="18" />
    <amr id="written_nq11.19" order="19" />
    <amr id="written_nq11.20" order="20" />
    <amr id="written_nq11.21" order="21" />
    <amr id="written_nq11.22" order="22" />
    <amr id="written_nq11.23" order="23" />
    <amr id="written_nq11.24" order="24" />
    <amr id="written_nq11.25" order="25" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nq11.1" variable="c" concept="country" />
        <mention id="written_nq11.2" variable="i" concept="it" />
        <implicitrole id="written_nq11.5" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_nq11.7" variable="c" concept="country" />
        <mention id="written_nq11.8" variable="i" concept="it" />
        <mention id="written_nq11.18" variable="n" concept="nation" />
        <mention id="written_nq11.19" variable="s2" concept="state" />
        <implicitrole id="written_nq11.19" parentvariable="a2" parentconcept="annex-01" argument="ARG1" />
        <mention id="written_nq11.21" variable="r2" concept="republic" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nq11.1" variable="v" concept="valley" />
        <mention id="written_nq11.11" variable="v" concept="valley" />
        <mention id="written_nq11.17" variable="a2" concept="area" />
        <implicitrole id="written_nq11.17" parentvariable="i" parentconcept="inhabit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nq11.3" variable="a2" concept="army" />
        <mention id="written_nq11.3" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nq11.3" variable="p" concept="person" />
        <mention id="written_nq11.17" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nq11.4" variable="p" concept="person" />
        <mention id="written_nq11.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nq11.4" variable="b" concept="brewery" />
        <mention id="written_nq11.14" variable="b" concept="brewery" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nq11.4" variable="d" concept="declare-02" />
        <mention id="written_nq11.24" variable="d" concept="declare-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nq11.5" variable="p" concept="person" />
        <mention id="written_nq11.6" variable="p" concept="person" />
        <mention id="written_nq11.12" variable="p" concept="person" />
        <mention id="written_nq11.13" variable="h" concept="he" />
        <mention id="written_nq11.18" variable="p2" concept="person" />
        <implicitrole id="written_nq11.18" parentvariable="p4" parentconcept="point-out-02" argument="ARG0" />
        <mention id="written_nq11.19" variable="h2" concept="he" />
        <mention id="written_nq11.22" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nq11.5" variable="h2" concept="have-org-role-91" />
        <implicitrole id="written_nq11.6" parentvariable="a2" parentconcept="accept-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nq11.7" variable="s" concept="stamp" />
        <mention id="written_nq11.23" variable="s" concept="stamp" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nq11.8" variable="s2" concept="smuggle-01" />
        <mention id="written_nq11.9" variable="t2" concept="traffic" />
        <mention id="written_nq11.10" variable="i" concept="it" />
        <implicitrole id="written_nq11.11" parentvariable="p" parentconcept="protest-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nq11.9" variable="p" concept="person" />
        <mention id="written_nq11.10" variable="s" concept="she" />
        <mention id="written_nq11.15" variable="p" concept="person" />
        <mention id="written_nq11.20" variable="p2" concept="person" />
        <mention id="written_nq11.21" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nq11.10" variable="s2" concept="school" />
        <mention id="written_nq11.25" variable="s" concept="school" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nq11.11" variable="n" concept="neighbor" />
        <implicitrole id="written_nq11.11" parentvariable="s2" parentconcept="suspect-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nq11.14" variable="p" concept="person" />
        <mention id="written_nq11.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nq11.14" variable="s" concept="seize-01" />
        <mention id="written_nq11.15" variable="c" concept="coup-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nq11.17" variable="a3" concept="award-01" />
        <implicitrole id="written_nq11.18" parentvariable="r" parentconcept="resist-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nq11.18" variable="v" concept="vote-01" />
        <mention id="written_nq11.18" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nq11.19" variable="s" concept="seal" />
        <mention id="written_nq11.25" variable="s2" concept="seal" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nq11.19" variable="r" concept="receipt" />
        <mention id="written_nq11.25" variable="r" concept="receipt" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nq11.20" variable="h" concept="hold-04" />
        <mention id="written_nq11.21" variable="a" concept="acquit-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nq11.25" variable="m" concept="ministry" />
        <implicitrole id="written_nq11.25" parentvariable="a3" parentconcept="ask-02" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
