<document>
  <sentences docid="written_nb04">
    <amr id="written_nb04.1" order="1" />
    <amr id="written_nb04.2" order="2" />
    <amr id="written_nb04.3" order="3" />
    <amr id="written_nb04.4" order="4" />
    <amr id="written_nb04.5" order="5" />
    <amr id="written_nb04.6" order="6" />
    <amr id="written_nb04.7" order="7" />
    <amr id="written_nb04.8" order="8" />
    <amr id="written_nb04.9" order="9" />
    <amr id="written_nb04.10" order="10" />
    <amr id="written_nb04.11" order="11" />
    <amr id="written_nb04.12" order="12" />
    <amr id="written_nb04.13" order="13" />
    <amr id="written_nb04.14" order="14" />
    <amr id="written_nb04.15" order="15" />
    <amr id="written_nb04.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb04.1" variable="c" concept="country" />
        <implicitrole id="written_nb04.2" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_nb04.8" variable="c4" concept="country" />
        <implicitrole id="written_nb04.9" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_nb04.10" variable="w" concept="we" />
        <implicitrole id="written_nb04.15" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb04.1" variable="d" concept="diplomat" />
        <mention id="written_nb04.2" variable="p2" concept="pair" />
        <mention id="written_nb04.3" variable="t" concept="they" />
        <implicitrole id="written_nb04.5" parentvariable="a" parentconcept="allege-01" argument="ARG3" />
        <mention id="written_nb04.6" variable="p" concept="person" />
        <mention id="written_nb04.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb04.1" variable="c2" concept="country" />
        <mention id="written_nb04.2" variable="c" concept="country" />
        <mention id="written_nb04.7" variable="w" concept="we" />
        <mention id="written_nb04.8" variable="c" concept="country" />
        <mention id="written_nb04.14" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb04.1" variable="e" concept="expel-01" />
        <implicitrole id="written_nb04.7" parentvariable="r" parentconcept="respond-01" argument="ARG1" />
        <mention id="written_nb04.10" variable="t" concept="throw-out-06" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb04.1" variable="a2" concept="accuse-01" />
        <mention id="written_nb04.5" variable="a" concept="allege-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb04.1" variable="s" concept="spy-01" />
        <mention id="written_nb04.5" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb04.2" variable="m" concept="ministry" />
        <mention id="written_nb04.3" variable="i" concept="it" />
        <mention id="written_nb04.5" variable="m" concept="ministry" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb04.2" variable="p" concept="person" />
        <mention id="written_nb04.5" variable="p" concept="person" />
        <mention id="written_nb04.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb04.3" variable="p2" concept="person" />
        <mention id="written_nb04.4" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb04.4" variable="p" concept="police" />
        <implicitrole id="written_nb04.4" parentvariable="a2" parentconcept="arrest-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb04.6" variable="j" concept="journalist" />
        <mention id="written_nb04.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb04.7" variable="r" concept="respond-01" />
        <mention id="written_nb04.8" variable="o" concept="order-01" />
        <mention id="written_nb04.9" variable="m2" concept="move-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb04.9" variable="p" concept="person" />
        <mention id="written_nb04.10" variable="s2" concept="she" />
        <mention id="written_nb04.13" variable="p" concept="person" />
        <mention id="written_nb04.14" variable="s" concept="she" />
        <implicitrole id="written_nb04.14" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="written_nb04.15" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nb04.11" variable="r" concept="row-01" />
        <implicitrole id="written_nb04.16" parentvariable="m" parentconcept="mediate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nb04.11" variable="n" concept="neighbor" />
        <mention id="written_nb04.12" variable="t" concept="they" />
        <implicitrole id="written_nb04.12" parentvariable="n" parentconcept="negotiate-01" argument="ARG0" />
        <mention id="written_nb04.16" variable="s" concept="side" />
        <implicitrole id="written_nb04.16" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nb04.12" variable="a" concept="agree-01" />
        <mention id="written_nb04.13" variable="a" concept="accord" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nb04.14" variable="p" concept="person" />
        <mention id="written_nb04.15" variable="h" concept="he" />
        <implicitrole id="written_nb04.15" parentvariable="c2" parentconcept="call-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nb04.16" variable="o" concept="offer-01" />
        <implicitrole id="written_nb04.16" parentvariable="a" parentconcept="accept-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
