<document>
  <sentences docid="written_nh09">
    <amr id="written_nh09.1" order="1" />
    <amr id="written_nh09.2" order="2" />
    <amr id="written_nh09.3" order="3" />
    <amr id="written_nh09.4" order="4" />
    <amr id="written_nh09.5" order="5" />
    <amr id="written_nh09.6" order="6" />
    <amr id="written_nh09.7" order="7" />
    <amr id="written_nh09.8" order="8" />
    <amr id="written_nh09.9" order="9" />
    <amr id="written_nh09.10" order="10" />
    <amr id="written_nh09.11" order="11" />
    <amr id="written_nh09.12" order="12" />
    <amr id="written_nh09.13" order="13" />
    <amr id="written_nh09.14" order="14" />
    <amr id="written_nh09.15" order="15" />
    <amr id="written_nh09.16" order="16" />
    <amr id="written_nh09.17" order="17" />
    <amr id="written_nh09.18" order="18" />
    <amr id="written_nh09.19" order="19" />
    <amr id="written_nh09.20" order="20" />
    <amr id="written_nh09.21" order="21" />
    <amr id="written_nh09.22" order="22" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nh09.1" variable="r3" concept="road" />
        <mention id="written_nh09.2" variable="i" concept="it" />
        <mention id="written_nh09.5" variable="c" concept="cross-02" />
        <mention id="written_nh09.6" variable="i" concept="it" />
        <implicitrole id="written_nh09.7" parentvariable="c" parentconcept="construct-01" argument="ARG1" />
        <mention id="written_nh09.10" variable="v" concept="viaduct" />
        <implicitrole id="written_nh09.12" parentvariable="d" parentconcept="design-01" argument="ARG1" />
        <implicitrole id="written_nh09.16" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
        <mention id="written_nh09.17" variable="b2" concept="bridge" />
        <mention id="written_nh09.19" variable="v" concept="viaduct" />
        <implicitrole id="written_nh09.21" parentvariable="r" parentconcept="restore-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nh09.1" variable="r" concept="river" />
        <mention id="written_nh09.18" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nh09.1" variable="r2" concept="river" />
        <mention id="written_nh09.7" variable="r" concept="river" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nh09.2" variable="o" concept="open-01" />
        <mention id="written_nh09.10" variable="o" concept="open-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nh09.3" variable="c" concept="company" />
        <implicitrole id="written_nh09.4" parentvariable="d" parentconcept="direct-01" argument="ARG1" />
        <mention id="written_nh09.9" variable="c" concept="company" />
        <implicitrole id="written_nh09.16" parentvariable="h" parentconcept="hire-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nh09.3" variable="p" concept="person" />
        <implicitrole id="written_nh09.4" parentvariable="d2" parentconcept="design-01" argument="ARG0" />
        <implicitrole id="written_nh09.4" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nh09.6" variable="p" concept="person" />
        <mention id="written_nh09.13" variable="p" concept="person" />
        <mention id="written_nh09.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nh09.3" variable="r" concept="row" />
        <mention id="written_nh09.4" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nh09.4" variable="p2" concept="person" />
        <mention id="written_nh09.5" variable="p2" concept="person" />
        <mention id="written_nh09.6" variable="h" concept="he" />
        <mention id="written_nh09.9" variable="p" concept="person" />
        <mention id="written_nh09.12" variable="p" concept="person" />
        <mention id="written_nh09.13" variable="h" concept="he" />
        <mention id="written_nh09.15" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nh09.7" variable="c" concept="construct-01" />
        <mention id="written_nh09.9" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nh09.7" variable="c2" concept="camp" />
        <mention id="written_nh09.8" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nh09.8" variable="o" concept="outbreak-29" />
        <mention id="written_nh09.9" variable="e" concept="epidemic" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nh09.8" variable="d" concept="disease" />
        <mention id="written_nh09.22" variable="d" concept="disease" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nh09.8" variable="p" concept="person" />
        <mention id="written_nh09.8" variable="p2" concept="person" />
        <mention id="written_nh09.22" variable="v" concept="victim" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nh09.9" variable="h" concept="halt-01" />
        <mention id="written_nh09.9" variable="d2" concept="delay-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nh09.10" variable="p" concept="person" />
        <mention id="written_nh09.10" variable="m" concept="monarch" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nh09.11" variable="c" concept="collapse-01" />
        <mention id="written_nh09.12" variable="f" concept="fail-01" />
        <implicitrole id="written_nh09.13" parentvariable="i" parentconcept="inquire-01" argument="ARG1" />
        <implicitrole id="written_nh09.14" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nh09.13" variable="i" concept="inquire-01" />
        <mention id="written_nh09.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nh09.14" variable="c" concept="company" />
        <mention id="written_nh09.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nh09.19" variable="c" concept="company" />
        <implicitrole id="written_nh09.20" parentvariable="a" parentconcept="abandon-01" argument="ARG0" />
        <implicitrole id="written_nh09.20" parentvariable="p" parentconcept="plan-01" argument="ARG0" />
        <mention id="written_nh09.21" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nh09.19" variable="r" concept="replace-01" />
        <mention id="written_nh09.20" variable="p" concept="plan-01" />
        <implicitrole id="written_nh09.21" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
