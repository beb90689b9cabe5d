<document>
  <sentences docid="written_fr16">
    <amr id="written_fr16.1" order="1" />
    <amr id="written_fr16.2" order="2" />
    <amr id="written_fr16.3" order="3" />
    <amr id="written_fr16.4" order="4" />
    <amr id="written_fr16.5" order="5" />
    <amr id="written_fr16.6" order="6" />
    <amr id="written_fr16.7" order="7" />
    <amr id="written_fr16.8" order="8" />
    <amr id="written_fr16.9" order="9" />
    <amr id="written_fr16.10" order="10" />
    <amr id="written_fr16.11" order="11" />
    <amr id="written_fr16.12" order="12" />
    <amr id="written_fr16.13" order="13" />
    <amr id="written_fr16.14" order="14" />
    <amr id="written_fr16.15" order="15" />
    <amr id="written_fr16.16" order="16" />
    <amr id="written_fr16.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr16.1" variable="w" concept="we" />
        <mention id="written_fr16.6" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr16.1" variable="h2" concept="here" />
        <mention id="written_fr16.3" variable="h" concept="here" />
        <mention id="written_fr16.10" variable="l" concept="land" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr16.1" variable="f" concept="flood-01" />
        <implicitrole id="written_fr16.3" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
        <mention id="written_fr16.13" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr16.4" variable="d" concept="dredge-01" />
        <mention id="written_fr16.4" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr16.4" variable="r" concept="river" />
        <implicitrole id="written_fr16.9" parentvariable="d2" parentconcept="dredge-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr16.4" variable="g" concept="government-organization" />
        <mention id="written_fr16.6" variable="t" concept="they" />
        <mention id="written_fr16.11" variable="a2" concept="agency" />
        <implicitrole id="written_fr16.12" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
        <implicitrole id="written_fr16.12" parentvariable="b2" parentconcept="blame-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr16.7" variable="i" concept="i" />
        <mention id="written_fr16.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr16.7" variable="p" concept="person" />
        <mention id="written_fr16.8" variable="h" concept="he" />
        <mention id="written_fr16.8" variable="h4" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr16.7" variable="w" concept="water" />
        <mention id="written_fr16.13" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr16.8" variable="p" concept="person" />
        <implicitrole id="written_fr16.8" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <implicitrole id="written_fr16.8" parentvariable="h3" parentconcept="help-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr16.8" variable="d" concept="drive-01" />
        <mention id="written_fr16.8" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr16.9" variable="w" concept="wet-01" />
        <implicitrole id="written_fr16.9" parentvariable="c2" parentconcept="cope-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr16.9" variable="d2" concept="dredge-01" />
        <mention id="written_fr16.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fr16.13" variable="g" concept="go-01" />
        <mention id="written_fr16.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fr16.16" variable="w" concept="we" />
        <mention id="written_fr16.17" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fr16.16" variable="a3" concept="aid-01" />
        <mention id="written_fr16.17" variable="a" concept="aid-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_fr16.16" variable="m" concept="monetary-quantity" />
        <implicitrole id="written_fr16.16" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
