<document>
  <sentences docid="written_fi02">
    <amr id="written_fi02.1" order="1" />
    <amr id="written_fi02.2" order="2" />
    <amr id="written_fi02.3" order="3" />
    <amr id="written_fi02.4" order="4" />
    <amr id="written_fi02.5" order="5" />
    <amr id="written_fi02.6" order="6" />
    <amr id="written_fi02.7" order="7" />
    <amr id="written_fi02.8" order="8" />
    <amr id="written_fi02.9" order="9" />
    <amr id="written_fi02.10" order="10" />
    <amr id="written_fi02.11" order="11" />
    <amr id="written_fi02.12" order="12" />
    <amr id="written_fi02.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi02.1" variable="p2" concept="plant" />
        <implicitrole id="written_fi02.2" parentvariable="p" parentconcept="produce-01" argument="ARG0" />
        <mention id="written_fi02.5" variable="t" concept="there" />
        <mention id="written_fi02.12" variable="p" concept="plant" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi02.1" variable="p" concept="person" />
        <mention id="written_fi02.2" variable="c" concept="company" />
        <mention id="written_fi02.3" variable="c" concept="company" />
        <implicitrole id="written_fi02.4" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <mention id="written_fi02.6" variable="t2" concept="they" />
        <implicitrole id="written_fi02.8" parentvariable="d2" parentconcept="deal-01" argument="ARG1" />
        <mention id="written_fi02.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi02.1" variable="c" concept="close-01" />
        <implicitrole id="written_fi02.4" parentvariable="d" parentconcept="decide-01" argument="ARG1" />
        <implicitrole id="written_fi02.6" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi02.1" variable="c2" concept="city" />
        <implicitrole id="written_fi02.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fi02.13" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi02.1" variable="s" concept="state" />
        <mention id="written_fi02.3" variable="s" concept="state" />
        <implicitrole id="written_fi02.3" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_fi02.7" variable="s" concept="state" />
        <implicitrole id="written_fi02.8" parentvariable="d2" parentconcept="deal-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi02.3" variable="m" concept="monetary-quantity" />
        <mention id="written_fi02.7" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi02.5" variable="p" concept="person" />
        <mention id="written_fi02.6" variable="h" concept="he" />
        <implicitrole id="written_fi02.10" parentvariable="f" parentconcept="follow-02" argument="ARG0" />
        <implicitrole id="written_fi02.11" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_fi02.12" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
