<document>
  <sentences docid="written_nq05">
    <amr id="written_nq05.1" order="1" />
    <amr id="written_nq05.2" order="2" />
    <amr id="written_nq05.3" order="3" />
    <amr id="written_nq05.4" order="4" />
    <amr id="written_nq05.5" order="5" />
    <amr id="written_nq05.6" order="6" />
    <amr id="written_nq05.7" order="7" />
    <amr id="written_nq05.8" order="8" />
    <amr id="written_nq05.9" order="9" />
    <amr id="written_nq05.10" order="10" />
    <amr id="written_nq05.11" order="11" />
    <amr id="written_nq05.12" order="12" />
    <amr id="written_nq05.13" order="13" />
    <amr id="written_nq05.14" order="14" />
    <amr id="written_nq05.15" order="15" />
    <amr id="written_nq05.16" order="16" />
    <amr id="written_nq05.17" order="17" />
    <amr id="written_nq05.18" order="18" />
    <amr id="written_nq05.19" order="19" />
    <amr id="written_nq05.20" order="20" />
    <amr id="written_nq05.21" order="21" />
    <amr id="written_nq05.22" order="22" />
    <amr id="written_nq05.23" order="23" />
    <amr id="written_nq05.24" order="24" />
    <amr id="written_nq05.25" order="25" />
    <amr id="written_nq05.26" order="26" />
    <amr id="written_nq05.27" order="27" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nq05.1" variable="c" concept="city" />
        <mention id="written_nq05.2" variable="t" concept="town" />
        <mention id="written_nq05.3" variable="p4" concept="place" />
        <mention id="written_nq05.25" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nq05.1" variable="v" concept="volcano" />
        <mention id="written_nq05.15" variable="v" concept="volcano" />
        <mention id="written_nq05.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nq05.2" variable="p" concept="person" />
        <mention id="written_nq05.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nq05.4" variable="c" concept="cathedral" />
        <implicitrole id="written_nq05.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_nq05.5" variable="b2" concept="building" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nq05.4" variable="p2" concept="person" />
        <implicitrole id="written_nq05.4" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nq05.5" variable="p" concept="person" />
        <mention id="written_nq05.20" variable="m2" concept="magnate" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nq05.4" variable="p5" concept="person" />
        <mention id="written_nq05.5" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nq05.7" variable="m3" concept="machine" />
        <mention id="written_nq05.8" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nq05.8" variable="m" concept="mules" />
        <mention id="written_nq05.8" variable="a3" concept="animal" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nq05.8" variable="t" concept="turn-01" />
        <mention id="written_nq05.8" variable="w" concept="work" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nq05.9" variable="t" concept="tour-01" />
        <mention id="written_nq05.10" variable="i" concept="it" />
        <mention id="written_nq05.11" variable="v2" concept="visit-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nq05.10" variable="m" concept="man" />
        <mention id="written_nq05.11" variable="p3" concept="person" />
        <mention id="written_nq05.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nq05.13" variable="w" concept="we" />
        <mention id="written_nq05.22" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nq05.13" variable="p" concept="person" />
        <mention id="written_nq05.14" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nq05.13" variable="a" concept="agency" />
        <implicitrole id="written_nq05.14" parentvariable="r" parentconcept="rival-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nq05.15" variable="w" concept="walk-01" />
        <implicitrole id="written_nq05.15" parentvariable="a" parentconcept="attempt-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nq05.16" variable="d" concept="die-01" />
        <mention id="written_nq05.16" variable="a3" concept="accident" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nq05.16" variable="p2" concept="police" />
        <implicitrole id="written_nq05.16" parentvariable="r2" parentconcept="register-02" argument="ARG2" />
        <mention id="written_nq05.17" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nq05.19" variable="w" concept="water" />
        <implicitrole id="written_nq05.19" parentvariable="f2" parentconcept="finish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nq05.21" variable="c" concept="company" />
        <implicitrole id="written_nq05.21" parentvariable="o" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nq05.21" variable="p2" concept="person" />
        <mention id="written_nq05.22" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nq05.21" variable="l" concept="lock-01" />
        <mention id="written_nq05.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nq05.23" variable="s2" concept="soup" />
        <implicitrole id="written_nq05.23" parentvariable="b" parentconcept="boil-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nq05.27" variable="o" concept="one" />
        <mention id="written_nq05.27" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
