<document>
  <sentences docid="written_fi12">
    <amr id="written_fi12.1" order="1" />
    <amr id="written_fi12.2" order="2" />
    <amr id="written_fi12.3" order="3" />
    <amr id="written_fi12.4" order="4" />
    <amr id="written_fi12.5" order="5" />
    <amr id="written_fi12.6" order="6" />
    <amr id="written_fi12.7" order="7" />
    <amr id="written_fi12.8" order="8" />
    <amr id="written_fi12.9" order="9" />
    <amr id="written_fi12.10" order="10" />
    <amr id="written_fi12.11" order="11" />
    <amr id="written_fi12.12" order="12" />
    <amr id="written_fi12.13" order="13" />
    <amr id="written_fi12.14" order="14" />
    <amr id="written_fi12.15" order="15" />
    <amr id="written_fi12.16" order="16" />
    <amr id="written_fi12.17" order="17" />
    <amr id="written_fi12.18" order="18" />
    <amr id="written_fi12.19" order="19" />
    <amr id="written_fi12.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi12.1" variable="h" concept="hospital" />
        <mention id="written_fi12.3" variable="s2" concept="school" />
        <implicitrole id="written_fi12.3" parentvariable="r" parentconcept="receive-01" argument="ARG2" />
        <mention id="written_fi12.4" variable="h" concept="hospital" />
        <mention id="written_fi12.6" variable="c" concept="company" />
        <mention id="written_fi12.7" variable="t2" concept="they" />
        <implicitrole id="written_fi12.17" parentvariable="s" parentconcept="state-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi12.1" variable="m2" concept="man" />
        <mention id="written_fi12.2" variable="p" concept="person" />
        <mention id="written_fi12.3" variable="h" concept="he" />
        <implicitrole id="written_fi12.4" parentvariable="c" parentconcept="charge-01" argument="ARG2" />
        <mention id="written_fi12.5" variable="h" concept="he" />
        <mention id="written_fi12.20" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi12.1" variable="b2" concept="bite-01" />
        <mention id="written_fi12.2" variable="s" concept="strike-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi12.1" variable="s" concept="snake" />
        <mention id="written_fi12.2" variable="c" concept="copperhead" />
        <mention id="written_fi12.19" variable="s" concept="snake" />
        <mention id="written_fi12.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi12.1" variable="b" concept="bill-01" />
        <mention id="written_fi12.5" variable="b" concept="bill-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi12.1" variable="m" concept="monetary-quantity" />
        <mention id="written_fi12.8" variable="i" concept="it" />
        <mention id="written_fi12.9" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi12.3" variable="a2" concept="antivenom" />
        <mention id="written_fi12.4" variable="d2" concept="drug" />
        <mention id="written_fi12.10" variable="s" concept="stuff" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi12.3" variable="v" concept="vial" />
        <implicitrole id="written_fi12.4" parentvariable="c" parentconcept="charge-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fi12.6" variable="s2" concept="state-01" />
        <mention id="written_fi12.17" variable="s" concept="state-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fi12.10" variable="i" concept="i" />
        <implicitrole id="written_fi12.10" parentvariable="c" parentconcept="charge-01" argument="ARG2" />
        <mention id="written_fi12.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fi12.10" variable="v" concept="vet" />
        <mention id="written_fi12.11" variable="v" concept="vet" />
        <mention id="written_fi12.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fi12.13" variable="i" concept="i" />
        <mention id="written_fi12.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fi12.13" variable="y" concept="you" />
        <mention id="written_fi12.14" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fi12.13" variable="p" concept="put-up-12" />
        <implicitrole id="written_fi12.14" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fi12.17" variable="w" concept="we" />
        <implicitrole id="written_fi12.17" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fi12.17" variable="p" concept="pay-01" />
        <mention id="written_fi12.18" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
