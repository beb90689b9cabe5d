<document>
  <sentences docid="written_fi22">
    <amr id="written_fi22.1" order="1" />
    <amr id="written_fi22.2" order="2" />
    <amr id="written_fi22.3" order="3" />
    <amr id="written_fi22.4" order="4" />
    <amr id="written_fi22.5" order="5" />
    <amr id="written_fi22.6" order="6" />
    <amr id="written_fi22.7" order="7" />
    <amr id="written_fi22.8" order="8" />
    <amr id="written_fi22.9" order="9" />
    <amr id="written_fi22.10" order="10" />
    <amr id="written_fi22.11" order="11" />
    <amr id="written_fi22.12" order="12" />
    <amr id="written_fi22.13" order="13" />
    <amr id="written_fi22.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi22.1" variable="p" concept="person" />
        <mention id="written_fi22.2" variable="p" concept="person" />
        <implicitrole id="written_fi22.3" parentvariable="b" parentconcept="breach-01" argument="ARG0" />
        <mention id="written_fi22.11" variable="c2" concept="crook" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi22.1" variable="c2" concept="chain" />
        <mention id="written_fi22.2" variable="c2" concept="company" />
        <mention id="written_fi22.3" variable="r" concept="retailer" />
        <implicitrole id="written_fi22.3" parentvariable="r2" parentconcept="request-01" argument="ARG2" />
        <mention id="written_fi22.4" variable="i" concept="it" />
        <mention id="written_fi22.10" variable="t" concept="they" />
        <implicitrole id="written_fi22.11" parentvariable="a" parentconcept="announce-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi22.2" variable="a" concept="access-01" />
        <mention id="written_fi22.3" variable="b" concept="breach-01" />
        <implicitrole id="written_fi22.3" parentvariable="n2" parentconcept="notify-01" argument="ARG2" />
        <mention id="written_fi22.5" variable="t" concept="that" />
        <implicitrole id="written_fi22.10" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <mention id="written_fi22.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi22.2" variable="s" concept="system" />
        <implicitrole id="written_fi22.3" parentvariable="b" parentconcept="breach-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi22.3" variable="c2" concept="customer" />
        <implicitrole id="written_fi22.4" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_fi22.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi22.3" variable="g" concept="government-organization" />
        <mention id="written_fi22.11" variable="p2" concept="person" />
        <mention id="written_fi22.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi22.3" variable="t" concept="temporal-quantity" />
        <mention id="written_fi22.9" variable="t" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi22.4" variable="m" concept="monitor-01" />
        <mention id="written_fi22.14" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fi22.5" variable="i" concept="i" />
        <mention id="written_fi22.6" variable="y" concept="you" />
        <mention id="written_fi22.7" variable="i" concept="i" />
        <implicitrole id="written_fi22.8" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <implicitrole id="written_fi22.8" parentvariable="a2" parentconcept="ask-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fi22.5" variable="m" concept="monetary-quantity" />
        <mention id="written_fi22.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fi22.7" variable="b2" concept="bank" />
        <mention id="written_fi22.8" variable="t" concept="they" />
        <implicitrole id="written_fi22.8" parentvariable="m2" parentconcept="manage-01" argument="ARG1" />
        <implicitrole id="written_fi22.8" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fi22.7" variable="f" concept="fee" />
        <mention id="written_fi22.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fi22.14" variable="i" concept="i" />
        <mention id="written_fi22.14" variable="i2" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
