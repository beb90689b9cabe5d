<document>
  <sentences docid="written_nh13">
    <amr id="written_nh13.1" order="1" />
    <amr id="written_nh13.2" order="2" />
    <amr id="written_nh13.3" order="3" />
    <amr id="written_nh13.4" order="4" />
    <amr id="written_nh13.5" order="5" />
    <amr id="written_nh13.6" order="6" />
    <amr id="written_nh13.7" order="7" />
    <amr id="written_nh13.8" order="8" />
    <amr id="written_nh13.9" order="9" />
    <amr id="written_nh13.10" order="10" />
    <amr id="written_nh13.11" order="11" />
    <amr id="written_nh13.12" order="12" />
    <amr id="written_nh13.13" order="13" />
    <amr id="written_nh13.14" order="14" />
    <amr id="written_nh13.15" order="15" />
    <amr id="written_nh13.16" order="16" />
    <amr id="written_nh13.17" order="17" />
    <amr id="written_nh13.18" order="18" />
    <amr id="written_nh13.19" order="19" />
    <amr id="written_nh13.20" order="20" />
    <amr id="written_nh13.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nh13.1" variable="p" concept="person" />
        <mention id="written_nh13.2" variable="h" concept="he" />
        <mention id="written_nh13.3" variable="h" concept="he" />
        <mention id="written_nh13.8" variable="p" concept="person" />
        <mention id="written_nh13.9" variable="h" concept="he" />
        <mention id="written_nh13.10" variable="h" concept="he" />
        <mention id="written_nh13.12" variable="e" concept="entrepreneur" />
        <mention id="written_nh13.13" variable="h2" concept="he" />
        <mention id="written_nh13.15" variable="p" concept="person" />
        <mention id="written_nh13.16" variable="h" concept="he" />
        <mention id="written_nh13.17" variable="h" concept="he" />
        <mention id="written_nh13.19" variable="p" concept="person" />
        <mention id="written_nh13.19" variable="h" concept="he" />
        <mention id="written_nh13.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nh13.1" variable="c" concept="company" />
        <mention id="written_nh13.5" variable="v" concept="venture" />
        <mention id="written_nh13.6" variable="c" concept="carrier" />
        <implicitrole id="written_nh13.8" parentvariable="f2" parentconcept="found-01" argument="ARG1" />
        <implicitrole id="written_nh13.8" parentvariable="m" parentconcept="merge-01" argument="ARG1" />
        <mention id="written_nh13.14" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nh13.3" variable="a2" concept="and" />
        <mention id="written_nh13.5" variable="p2" concept="partner" />
        <mention id="written_nh13.19" variable="a" concept="and" />
        <implicitrole id="written_nh13.19" parentvariable="s2" parentconcept="split-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nh13.3" variable="p" concept="person" />
        <mention id="written_nh13.4" variable="p" concept="person" />
        <mention id="written_nh13.8" variable="p2" concept="person" />
        <mention id="written_nh13.9" variable="s4" concept="she" />
        <mention id="written_nh13.11" variable="p" concept="person" />
        <mention id="written_nh13.19" variable="p2" concept="person" />
        <mention id="written_nh13.19" variable="s3" concept="she" />
        <mention id="written_nh13.21" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nh13.3" variable="p3" concept="plane" />
        <mention id="written_nh13.4" variable="a" concept="aircraft" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nh13.6" variable="c3" concept="company" />
        <mention id="written_nh13.7" variable="r2" concept="rival" />
        <implicitrole id="written_nh13.8" parentvariable="f" parentconcept="fight-01" argument="ARG1" />
        <implicitrole id="written_nh13.8" parentvariable="m" parentconcept="merge-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nh13.6" variable="o" concept="overtake-01" />
        <implicitrole id="written_nh13.7" parentvariable="r" parentconcept="respond-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nh13.7" variable="c" concept="cut-02" />
        <implicitrole id="written_nh13.7" parentvariable="r3" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nh13.8" variable="m" concept="merge-01" />
        <mention id="written_nh13.11" variable="m" concept="merge-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nh13.9" variable="s2" concept="stake" />
        <implicitrole id="written_nh13.10" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nh13.9" variable="g" concept="government-organization" />
        <mention id="written_nh13.10" variable="f" concept="fund" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nh13.10" variable="m" concept="monetary-quantity" />
        <implicitrole id="written_nh13.12" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nh13.12" variable="f" concept="foundation" />
        <mention id="written_nh13.13" variable="c" concept="charity" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nh13.13" variable="p" concept="person" />
        <mention id="written_nh13.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nh13.15" variable="m" concept="magazine" />
        <mention id="written_nh13.16" variable="p2" concept="publication" />
        <implicitrole id="written_nh13.16" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nh13.15" variable="a" concept="allege-01" />
        <mention id="written_nh13.16" variable="c2" concept="claim-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nh13.15" variable="p2" concept="person" />
        <mention id="written_nh13.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nh13.20" variable="b" concept="book" />
        <mention id="written_nh13.21" variable="b" concept="book" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
