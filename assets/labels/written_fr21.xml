<document>
  <sentences docid="written_fr21">
    <amr id="written_fr21.1" order="1" />
    <amr id="written_fr21.2" order="2" />
    <amr id="written_fr21.3" order="3" />
    <amr id="written_fr21.4" order="4" />
    <amr id="written_fr21.5" order="5" />
    <amr id="written_fr21.6" order="6" />
    <amr id="written_fr21.7" order="7" />
    <amr id="written_fr21.8" order="8" />
    <amr id="written_fr21.9" order="9" />
    <amr id="written_fr21.10" order="10" />
    <amr id="written_fr21.11" order="11" />
    <amr id="written_fr21.12" order="12" />
    <amr id="written_fr21.13" order="13" />
    <amr id="written_fr21.14" order="14" />
    <amr id="written_fr21.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_fr21.1" parentvariable="w" parentconcept="wake-up-02" argument="ARG1" />
        <mention id="written_fr21.2" variable="i" concept="i" />
        <implicitrole id="written_fr21.3" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fr21.4" variable="i" concept="i" />
        <mention id="written_fr21.9" variable="y" concept="you" />
        <implicitrole id="written_fr21.12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fr21.13" variable="y" concept="you" />
        <mention id="written_fr21.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr21.1" variable="c" concept="country" />
        <mention id="written_fr21.4" variable="t2" concept="they" />
        <mention id="written_fr21.5" variable="t" concept="they" />
        <mention id="written_fr21.8" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr21.1" variable="t" concept="take-01" />
        <mention id="written_fr21.4" variable="t3" concept="this" />
        <mention id="written_fr21.5" variable="i" concept="it" />
        <mention id="written_fr21.6" variable="i" concept="it" />
        <implicitrole id="written_fr21.6" parentvariable="s2" parentconcept="same-01" argument="ARG2" />
        <mention id="written_fr21.7" variable="i2" concept="it" />
        <mention id="written_fr21.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr21.2" variable="p" concept="person" />
        <mention id="written_fr21.9" variable="p" concept="person" />
        <mention id="written_fr21.10" variable="t" concept="they" />
        <mention id="written_fr21.11" variable="t" concept="they" />
        <mention id="written_fr21.13" variable="t3" concept="they" />
        <mention id="written_fr21.14" variable="t" concept="they" />
        <implicitrole id="written_fr21.15" parentvariable="d" parentconcept="do-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr21.2" variable="c2" concept="city" />
        <mention id="written_fr21.9" variable="b" concept="bank" />
        <mention id="written_fr21.11" variable="b" concept="bank" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr21.3" variable="p" concept="person" />
        <mention id="written_fr21.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr21.4" variable="a3" concept="ask-01" />
        <implicitrole id="written_fr21.5" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr21.4" variable="g" concept="guarantee-01" />
        <mention id="written_fr21.5" variable="g" concept="guarantee-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr21.7" variable="p" concept="person" />
        <mention id="written_fr21.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr21.7" variable="o" concept="oligarch" />
        <mention id="written_fr21.8" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr21.13" variable="i2" concept="i" />
        <mention id="written_fr21.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr21.14" variable="r" concept="recommend-01" />
        <mention id="written_fr21.15" variable="t3" concept="that" />
        <mention id="written_fr21.15" variable="t2" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
