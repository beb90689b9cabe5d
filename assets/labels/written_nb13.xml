<document>
  <sentences docid="written_nb13">
    <amr id="written_nb13.1" order="1" />
    <amr id="written_nb13.2" order="2" />
    <amr id="written_nb13.3" order="3" />
    <amr id="written_nb13.4" order="4" />
    <amr id="written_nb13.5" order="5" />
    <amr id="written_nb13.6" order="6" />
    <amr id="written_nb13.7" order="7" />
    <amr id="written_nb13.8" order="8" />
    <amr id="written_nb13.9" order="9" />
    <amr id="written_nb13.10" order="10" />
    <amr id="written_nb13.11" order="11" />
    <amr id="written_nb13.12" order="12" />
    <amr id="written_nb13.13" order="13" />
    <amr id="written_nb13.14" order="14" />
    <amr id="written_nb13.15" order="15" />
    <amr id="written_nb13.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb13.1" variable="p" concept="person" />
        <implicitrole id="written_nb13.3" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_nb13.6" variable="w" concept="we" />
        <mention id="written_nb13.13" variable="p" concept="person" />
        <mention id="written_nb13.14" variable="t" concept="they" />
        <implicitrole id="written_nb13.15" parentvariable="r" parentconcept="raise-01" argument="ARG5" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb13.1" variable="c2" concept="company" />
        <mention id="written_nb13.3" variable="c" concept="carrier" />
        <mention id="written_nb13.6" variable="t" concept="they" />
        <implicitrole id="written_nb13.6" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_nb13.11" variable="a2" concept="airline" />
        <implicitrole id="written_nb13.12" parentvariable="r" parentconcept="refund-01" argument="ARG0" />
        <mention id="written_nb13.13" variable="c" concept="company" />
        <mention id="written_nb13.14" variable="c" concept="company" />
        <mention id="written_nb13.15" variable="i" concept="it" />
        <implicitrole id="written_nb13.15" parentvariable="p2" parentconcept="pay-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb13.1" variable="s" concept="strike-01" />
        <mention id="written_nb13.2" variable="w" concept="walkout" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb13.3" variable="o" concept="offer-01" />
        <mention id="written_nb13.4" variable="p3" concept="propose-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb13.3" variable="p" concept="percentage-entity" />
        <mention id="written_nb13.4" variable="t" concept="thing" />
        <mention id="written_nb13.5" variable="i" concept="it" />
        <mention id="written_nb13.6" variable="i" concept="it" />
        <mention id="written_nb13.15" variable="r" concept="raise-01" />
        <implicitrole id="written_nb13.16" parentvariable="s2" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb13.4" variable="p" concept="person" />
        <mention id="written_nb13.6" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb13.4" variable="u" concept="union" />
        <implicitrole id="written_nb13.4" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb13.4" variable="p4" concept="person" />
        <mention id="written_nb13.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb13.7" variable="p" concept="person" />
        <mention id="written_nb13.8" variable="h" concept="he" />
        <mention id="written_nb13.9" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb13.7" variable="s" concept="side" />
        <mention id="written_nb13.8" variable="t" concept="they" />
        <implicitrole id="written_nb13.9" parentvariable="m" parentconcept="meet-03" argument="ARG0" />
        <implicitrole id="written_nb13.9" parentvariable="i" parentconcept="impose-01" argument="ARG2" />
        <mention id="written_nb13.10" variable="e" concept="either" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb13.7" variable="o" concept="office" />
        <mention id="written_nb13.8" variable="t3" concept="there" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb13.9" variable="a2" concept="arbitrate-01" />
        <mention id="written_nb13.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb13.11" variable="c" concept="cancel-01" />
        <implicitrole id="written_nb13.12" parentvariable="a" parentconcept="affect-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nb13.13" variable="a" concept="accept-01" />
        <mention id="written_nb13.14" variable="s3" concept="sacrifice-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
