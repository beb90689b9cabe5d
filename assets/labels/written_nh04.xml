<document>
  <sentences docid="written_nh04">
    <amr id="written_nh04.1" order="1" />
    <amr id="written_nh04.2" order="2" />
    <amr id="written_nh04.3" order="3" />
    <amr id="written_nh04.4" order="4" />
    <amr id="written_nh04.5" order="5" />
    <amr id="written_nh04.6" order="6" />
    <amr id="written_nh04.7" order="7" />
    <amr id="written_nh04.8" order="8" />
    <amr id="written_nh04.9" order="9" />
    <amr id="written_nh04.10" order="10" />
    <amr id="written_nh04.11" order="11" />
    <amr id="written_nh04.12" order="12" />
    <amr id="written_nh04.13" order="13" />
    <amr id="written_nh04.14" order="14" />
    <amr id="written_nh04.15" order="15" />
    <amr id="written_nh04.16" order="16" />
    <amr id="written_nh04.17" order="17" />
    <amr id="written_nh04.18" order="18" />
    <amr id="written_nh04.19" order="19" />
    <amr id="written_nh04.20" order="20" />
    <amr id="written_nh04.21" order="21" />
    <amr id="written_nh04.22" order="22" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nh04.1" variable="c" concept="city" />
        <mention id="written_nh04.2" variable="i" concept="it" />
        <mention id="written_nh04.3" variable="s" concept="settlement" />
        <mention id="written_nh04.8" variable="t" concept="town" />
        <implicitrole id="written_nh04.8" parentvariable="n" parentconcept="near-02" argument="ARG2" />
        <mention id="written_nh04.10" variable="p3" concept="port" />
        <mention id="written_nh04.16" variable="c2" concept="community" />
        <implicitrole id="written_nh04.17" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_nh04.22" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nh04.2" variable="r" concept="river" />
        <mention id="written_nh04.11" variable="r" concept="river" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nh04.2" variable="i2" concept="island" />
        <mention id="written_nh04.4" variable="i" concept="island" />
        <implicitrole id="written_nh04.5" parentvariable="e" parentconcept="escape-01" argument="ARG1" />
        <mention id="written_nh04.20" variable="i" concept="island" />
        <implicitrole id="written_nh04.20" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nh04.3" variable="p" concept="person" />
        <mention id="written_nh04.4" variable="p" concept="person" />
        <mention id="written_nh04.5" variable="h" concept="he" />
        <mention id="written_nh04.7" variable="p" concept="person" />
        <mention id="written_nh04.21" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nh04.3" variable="s2" concept="ship" />
        <mention id="written_nh04.5" variable="f" concept="facility" />
        <mention id="written_nh04.6" variable="b" concept="brig" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nh04.4" variable="s" concept="station" />
        <mention id="written_nh04.7" variable="s2" concept="station" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nh04.4" variable="c" concept="convict" />
        <mention id="written_nh04.5" variable="m2" concept="man" />
        <mention id="written_nh04.6" variable="f2" concept="fugitive" />
        <implicitrole id="written_nh04.6" parentvariable="a2" parentconcept="abandon-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nh04.5" variable="s" concept="storehouse" />
        <mention id="written_nh04.21" variable="s2" concept="storehouse" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nh04.8" variable="d2" concept="discover-01" />
        <mention id="written_nh04.9" variable="d" concept="discover-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nh04.8" variable="m" concept="mountain" />
        <mention id="written_nh04.13" variable="m2" concept="mountain" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nh04.8" variable="t3" concept="tin" />
        <implicitrole id="written_nh04.13" parentvariable="m" parentconcept="mine-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nh04.9" variable="c" concept="country" />
        <mention id="written_nh04.10" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nh04.10" variable="p" concept="person" />
        <mention id="written_nh04.11" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nh04.11" variable="b" concept="bridge" />
        <mention id="written_nh04.12" variable="c" concept="cross-02" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nh04.13" variable="r" concept="railway" />
        <mention id="written_nh04.14" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nh04.15" variable="c" concept="company" />
        <mention id="written_nh04.16" variable="c" concept="company" />
        <implicitrole id="written_nh04.16" parentvariable="p" parentconcept="propose-01" argument="ARG0" />
        <mention id="written_nh04.19" variable="f" concept="firm" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nh04.16" variable="a2" concept="apply-01" />
        <mention id="written_nh04.19" variable="a" concept="apply-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nh04.16" variable="d" concept="double-01" />
        <mention id="written_nh04.16" variable="t2" concept="thing" />
        <mention id="written_nh04.17" variable="e" concept="expand-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nh04.17" variable="p" concept="person" />
        <mention id="written_nh04.18" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nh04.17" variable="p2" concept="person" />
        <mention id="written_nh04.18" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
