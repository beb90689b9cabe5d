<document>
  <sentences docid="written_fo22">
    <amr id="written_fo22.1" order="1" />
    <amr id="written_fo22.2" order="2" />
    <amr id="written_fo22.3" order="3" />
    <amr id="written_fo22.4" order="4" />
    <amr id="written_fo22.5" order="5" />
    <amr id="written_fo22.6" order="6" />
    <amr id="written_fo22.7" order="7" />
    <amr id="written_fo22.8" order="8" />
    <amr id="written_fo22.9" order="9" />
    <amr id="written_fo22.10" order="10" />
    <amr id="written_fo22.11" order="11" />
    <amr id="written_fo22.12" order="12" />
    <amr id="written_fo22.13" order="13" />
    <amr id="written_fo22.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo22.1" variable="c" concept="country" />
        <implicitrole id="written_fo22.1" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
        <implicitrole id="written_fo22.3" parentvariable="w2" parentconcept="war-01" argument="ARG1" />
        <implicitrole id="written_fo22.7" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <implicitrole id="written_fo22.9" parentvariable="l" parentconcept="lead-02" argument="ARG1" />
        <mention id="written_fo22.13" variable="t2" concept="they" />
        <mention id="written_fo22.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo22.1" variable="d" concept="declare-02" />
        <implicitrole id="written_fo22.1" parentvariable="r" parentconcept="respond-01" argument="ARG1" />
        <mention id="written_fo22.2" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo22.1" variable="i" concept="island" />
        <mention id="written_fo22.3" variable="t" concept="they" />
        <mention id="written_fo22.3" variable="r" concept="rock" />
        <mention id="written_fo22.4" variable="r" concept="rock" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo22.1" variable="c2" concept="country" />
        <mention id="written_fo22.5" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo22.1" variable="w" concept="we" />
        <mention id="written_fo22.3" variable="w" concept="we" />
        <mention id="written_fo22.4" variable="w3" concept="we" />
        <mention id="written_fo22.6" variable="c2" concept="country" />
        <mention id="written_fo22.10" variable="p" concept="person" />
        <mention id="written_fo22.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo22.1" variable="f" concept="fly-01" />
        <mention id="written_fo22.2" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo22.2" variable="c" concept="claim-01" />
        <implicitrole id="written_fo22.2" parentvariable="b" parentconcept="become-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo22.4" variable="w2" concept="word" />
        <mention id="written_fo22.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo22.6" variable="i" concept="i" />
        <mention id="written_fo22.7" variable="i3" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo22.6" variable="c" concept="city" />
        <mention id="written_fo22.6" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo22.6" variable="f" concept="feel-01" />
        <mention id="written_fo22.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo22.7" variable="p" concept="person" />
        <implicitrole id="written_fo22.7" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fo22.9" variable="p2" concept="person" />
        <mention id="written_fo22.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fo22.9" variable="b" concept="back-02" />
        <implicitrole id="written_fo22.9" parentvariable="w" parentconcept="want-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fo22.12" variable="g" concept="get-03" />
        <mention id="written_fo22.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fo22.13" variable="d2" concept="date-entity" />
        <mention id="written_fo22.14" variable="t2" concept="then" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
