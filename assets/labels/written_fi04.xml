<document>
  <sentences docid="written_fi04">
    <amr id="written_fi04.1" order="1" />
    <amr id="written_fi04.2" order="2" />
    <amr id="written_fi04.3" order="3" />
    <amr id="written_fi04.4" order="4" />
    <amr id="written_fi04.5" order="5" />
    <amr id="written_fi04.6" order="6" />
    <amr id="written_fi04.7" order="7" />
    <amr id="written_fi04.8" order="8" />
    <amr id="written_fi04.9" order="9" />
    <amr id="written_fi04.10" order="10" />
    <amr id="written_fi04.11" order="11" />
    <amr id="written_fi04.12" order="12" />
    <amr id="written_fi04.13" order="13" />
    <amr id="written_fi04.14" order="14" />
    <amr id="written_fi04.15" order="15" />
    <amr id="written_fi04.16" order="16" />
    <amr id="written_fi04.17" order="17" />
    <amr id="written_fi04.18" order="18" />
    <amr id="written_fi04.19" order="19" />
    <amr id="written_fi04.20" order="20" />
    <amr id="written_fi04.21" order="21" />
    <amr id="written_fi04.22" order="22" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi04.1" variable="p" concept="police" />
        <mention id="written_fi04.2" variable="p" concept="person" />
        <implicitrole id="written_fi04.3" parentvariable="s" parentconcept="shoot-02" argument="ARG0" />
        <mention id="written_fi04.4" variable="t" concept="they" />
        <implicitrole id="written_fi04.4" parentvariable="a3" parentconcept="arrest-01" argument="ARG0" />
        <mention id="written_fi04.5" variable="d" concept="deputy" />
        <mention id="written_fi04.9" variable="t" concept="they" />
        <mention id="written_fi04.12" variable="g" concept="guy" />
        <mention id="written_fi04.14" variable="m" concept="man" />
        <mention id="written_fi04.16" variable="t" concept="they" />
        <mention id="written_fi04.17" variable="t" concept="they" />
        <mention id="written_fi04.18" variable="t2" concept="they" />
        <mention id="written_fi04.21" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi04.1" variable="h" concept="house" />
        <mention id="written_fi04.2" variable="h" concept="home" />
        <implicitrole id="written_fi04.2" parentvariable="o2" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="written_fi04.12" parentvariable="g2" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi04.1" variable="d" concept="dog" />
        <mention id="written_fi04.3" variable="a" concept="animal" />
        <mention id="written_fi04.13" variable="d" concept="dog" />
        <mention id="written_fi04.14" variable="l" concept="lab" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi04.1" variable="s" concept="shoot-02" />
        <mention id="written_fi04.3" variable="s" concept="shoot-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi04.1" variable="r" concept="raid-01" />
        <mention id="written_fi04.5" variable="i" concept="incident" />
        <mention id="written_fi04.10" variable="t2" concept="this" />
        <mention id="written_fi04.15" variable="i2" concept="it" />
        <implicitrole id="written_fi04.19" parentvariable="a" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi04.2" variable="d" concept="door" />
        <mention id="written_fi04.9" variable="d" concept="door" />
        <mention id="written_fi04.20" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi04.2" variable="p2" concept="person" />
        <mention id="written_fi04.3" variable="h" concept="he" />
        <mention id="written_fi04.9" variable="p" concept="person" />
        <mention id="written_fi04.9" variable="h" concept="he" />
        <implicitrole id="written_fi04.9" parentvariable="c" parentconcept="call-01" argument="ARG1" />
        <mention id="written_fi04.16" variable="h" concept="he" />
        <mention id="written_fi04.17" variable="h" concept="he" />
        <implicitrole id="written_fi04.17" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_fi04.19" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi04.2" variable="c" concept="county" />
        <implicitrole id="written_fi04.5" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fi04.17" variable="c" concept="county" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fi04.4" variable="m" concept="man" />
        <mention id="written_fi04.21" variable="n" concept="neighbor" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fi04.5" variable="p" concept="person" />
        <mention id="written_fi04.19" variable="p" concept="person" />
        <mention id="written_fi04.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fi04.5" variable="p2" concept="procedure" />
        <mention id="written_fi04.6" variable="p" concept="procedure" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fi04.7" variable="r" concept="read-01" />
        <mention id="written_fi04.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fi04.10" variable="i" concept="i" />
        <mention id="written_fi04.14" variable="y" concept="you" />
        <mention id="written_fi04.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fi04.14" variable="i" concept="i" />
        <mention id="written_fi04.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fi04.16" variable="s" concept="sue-02" />
        <implicitrole id="written_fi04.17" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <implicitrole id="written_fi04.17" parentvariable="p" parentconcept="pay-01" argument="ARG1" />
        <mention id="written_fi04.18" variable="s" concept="settlement" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
