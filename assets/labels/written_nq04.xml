<document>
  <sentences docid="written_nq04">
    <amr id="written_nq04.1" order="1" />
    <amr id="written_nq04.2" order="2" />
    <amr id="written_nq04.3" order="3" />
    <amr id="written_nq04.4" order="4" />
    <amr id="written_nq04.5" order="5" />
    <amr id="written_nq04.6" order="6" />
    <amr id="written_nq04.7" order="7" />
    <amr id="written_nq04.8" order="8" />
    <amr id="written_nq04.9" order="9" />
    <amr id="written_nq04.10" order="10" />
    <amr id="written_nq04.11" order="11" />
    <amr id="written_nq04.12" order="12" />
    <amr id="written_nq04.13" order="13" />
    <amr id="written_nq04.14" order="14" />
    <amr id="written_nq04.15" order="15" />
    <amr id="written_nq04.16" order="16" />
    <amr id="written_nq04.17" order="17" />
    <amr id="written_nq04.18" order="18" />
    <amr id="written_nq04.19" order="19" />
    <amr id="written_nq04.20" order="20" />
    <amr id="written_nq04.21" order="21" />
    <amr id="written_nq04.22" order="22" />
    <amr id="written_nq04.23" order="23" />
    <amr id="written_nq04.24" order="24" />
    <amr id="written_nq04.25" order="25" />
    <amr id="written_nq04.26" order="26" />
    <amr id="written_nq04.27" order="27" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nq04.1" variable="p2" concept="person" />
        <mention id="written_nq04.2" variable="s3" concept="she" />
        <mention id="written_nq04.3" variable="s2" concept="she" />
        <mention id="written_nq04.4" variable="s" concept="she" />
        <mention id="written_nq04.5" variable="s" concept="she" />
        <mention id="written_nq04.8" variable="p" concept="person" />
        <mention id="written_nq04.9" variable="s" concept="she" />
        <mention id="written_nq04.11" variable="s2" concept="she" />
        <mention id="written_nq04.12" variable="s" concept="she" />
        <mention id="written_nq04.13" variable="s" concept="she" />
        <implicitrole id="written_nq04.14" parentvariable="v" parentconcept="vindicate-01" argument="ARG1" />
        <mention id="written_nq04.15" variable="s2" concept="she" />
        <implicitrole id="written_nq04.15" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG0" />
        <mention id="written_nq04.16" variable="s" concept="she" />
        <mention id="written_nq04.17" variable="s" concept="she" />
        <mention id="written_nq04.19" variable="s" concept="she" />
        <mention id="written_nq04.20" variable="s2" concept="she" />
        <mention id="written_nq04.21" variable="s" concept="she" />
        <mention id="written_nq04.21" variable="p2" concept="person" />
        <mention id="written_nq04.22" variable="s2" concept="she" />
        <mention id="written_nq04.23" variable="p" concept="person" />
        <mention id="written_nq04.25" variable="s" concept="she" />
        <mention id="written_nq04.26" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nq04.1" variable="i2" concept="ill-01" />
        <implicitrole id="written_nq04.6" parentvariable="r2" parentconcept="responsible-01" argument="ARG1" />
        <mention id="written_nq04.8" variable="d" concept="disease" />
        <implicitrole id="written_nq04.16" parentvariable="p" parentconcept="prevent-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nq04.2" variable="p" concept="person" />
        <mention id="written_nq04.2" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nq04.3" variable="r" concept="refuse-01" />
        <mention id="written_nq04.4" variable="r" concept="reject-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nq04.5" variable="s2" concept="service" />
        <mention id="written_nq04.7" variable="s" concept="service" />
        <implicitrole id="written_nq04.13" parentvariable="d" parentconcept="dismiss-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nq04.5" variable="c2" concept="city" />
        <mention id="written_nq04.26" variable="c" concept="city" />
        <mention id="written_nq04.27" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nq04.5" variable="p2" concept="person" />
        <mention id="written_nq04.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nq04.6" variable="p" concept="person" />
        <mention id="written_nq04.10" variable="v" concept="victim" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nq04.6" variable="r2" concept="responsible-01" />
        <mention id="written_nq04.7" variable="t" concept="theory" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nq04.7" variable="p2" concept="person" />
        <mention id="written_nq04.11" variable="p" concept="person" />
        <mention id="written_nq04.25" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nq04.9" variable="a" concept="and" />
        <mention id="written_nq04.10" variable="s2" concept="survey-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nq04.10" variable="p" concept="pea" />
        <mention id="written_nq04.14" variable="p2" concept="plant" />
        <mention id="written_nq04.17" variable="p" concept="pea" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nq04.11" variable="t" concept="thing" />
        <implicitrole id="written_nq04.11" parentvariable="p2" parentconcept="publish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nq04.11" variable="f2" concept="forbid-01" />
        <mention id="written_nq04.12" variable="p" concept="prohibit-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nq04.12" variable="d" concept="defy-01" />
        <mention id="written_nq04.13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nq04.14" variable="p" concept="person" />
        <mention id="written_nq04.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nq04.14" variable="a" concept="and" />
        <mention id="written_nq04.15" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nq04.14" variable="s2" concept="soak-01" />
        <mention id="written_nq04.17" variable="m3" concept="method" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nq04.17" variable="s4" concept="song" />
        <mention id="written_nq04.27" variable="s" concept="song" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nq04.21" variable="p" concept="person" />
        <mention id="written_nq04.22" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nq04.22" variable="b" concept="biography" />
        <implicitrole id="written_nq04.22" parentvariable="r" parentconcept="remain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nq04.23" variable="p2" concept="person" />
        <implicitrole id="written_nq04.23" parentvariable="b" parentconcept="build-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
