<document>
  <sentences docid="written_fi18">
    <amr id="written_fi18.1" order="1" />
    <amr id="written_fi18.2" order="2" />
    <amr id="written_fi18.3" order="3" />
    <amr id="written_fi18.4" order="4" />
    <amr id="written_fi18.5" order="5" />
    <amr id="written_fi18.6" order="6" />
    <amr id="written_fi18.7" order="7" />
    <amr id="written_fi18.8" order="8" />
    <amr id="written_fi18.9" order="9" />
    <amr id="written_fi18.10" order="10" />
    <amr id="written_fi18.11" order="11" />
    <amr id="written_fi18.12" order="12" />
    <amr id="written_fi18.13" order="13" />
    <amr id="written_fi18.14" order="14" />
    <amr id="written_fi18.15" order="15" />
    <amr id="written_fi18.16" order="16" />
    <amr id="written_fi18.17" order="17" />
    <amr id="written_fi18.18" order="18" />
    <amr id="written_fi18.19" order="19" />
    <amr id="written_fi18.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi18.1" variable="d" concept="doctor" />
        <mention id="written_fi18.2" variable="p" concept="person" />
        <mention id="written_fi18.3" variable="s" concept="she" />
        <mention id="written_fi18.6" variable="t2" concept="this" />
        <mention id="written_fi18.7" variable="s" concept="she" />
        <mention id="written_fi18.9" variable="s" concept="she" />
        <mention id="written_fi18.10" variable="s2" concept="she" />
        <implicitrole id="written_fi18.11" parentvariable="b" parentconcept="be-from-91" argument="ARG1" />
        <mention id="written_fi18.15" variable="s" concept="she" />
        <mention id="written_fi18.16" variable="s" concept="she" />
        <mention id="written_fi18.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi18.1" variable="t" concept="town" />
        <mention id="written_fi18.2" variable="c3" concept="city" />
        <implicitrole id="written_fi18.4" parentvariable="r" parentconcept="reside-01" argument="ARG1" />
        <implicitrole id="written_fi18.5" parentvariable="n" parentconcept="near-02" argument="ARG2" />
        <implicitrole id="written_fi18.17" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fi18.1" parentvariable="d2" parentconcept="deport-01" argument="ARG0" />
        <mention id="written_fi18.2" variable="p2" concept="person" />
        <implicitrole id="written_fi18.3" parentvariable="o" parentconcept="order-01" argument="ARG0" />
        <mention id="written_fi18.6" variable="t" concept="they" />
        <mention id="written_fi18.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fi18.1" parentvariable="d2" parentconcept="deport-01" argument="ARG2" />
        <mention id="written_fi18.3" variable="c" concept="country" />
        <mention id="written_fi18.17" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi18.1" variable="d2" concept="deport-01" />
        <implicitrole id="written_fi18.4" parentvariable="i" parentconcept="intervene-01" argument="ARG1" />
        <mention id="written_fi18.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi18.2" variable="p3" concept="person" />
        <mention id="written_fi18.9" variable="a2" concept="attorney" />
        <mention id="written_fi18.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi18.3" variable="o" concept="order-01" />
        <mention id="written_fi18.18" variable="o" concept="order-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi18.4" variable="p3" concept="person" />
        <mention id="written_fi18.13" variable="g2" concept="guy" />
        <mention id="written_fi18.18" variable="h" concept="he" />
        <mention id="written_fi18.19" variable="h" concept="he" />
        <mention id="written_fi18.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fi18.15" variable="i2" concept="i" />
        <mention id="written_fi18.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fi18.15" variable="p" concept="person" />
        <mention id="written_fi18.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fi18.17" variable="j" concept="job" />
        <implicitrole id="written_fi18.17" parentvariable="a3" parentconcept="apply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fi18.18" variable="b" concept="bill" />
        <mention id="written_fi18.18" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
