<document>
  <sentences docid="written_fo05">
    <amr id="written_fo05.1" order="1" />
    <amr id="written_fo05.2" order="2" />
    <amr id="written_fo05.3" order="3" />
    <amr id="written_fo05.4" order="4" />
    <amr id="written_fo05.5" order="5" />
    <amr id="written_fo05.6" order="6" />
    <amr id="written_fo05.7" order="7" />
    <amr id="written_fo05.8" order="8" />
    <amr id="written_fo05.9" order="9" />
    <amr id="written_fo05.10" order="10" />
    <amr id="written_fo05.11" order="11" />
    <amr id="written_fo05.12" order="12" />
    <amr id="written_fo05.13" order="13" />
    <amr id="written_fo05.14" order="14" />
    <amr id="written_fo05.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo05.1" variable="t" concept="they" />
        <mention id="written_fo05.13" variable="t2" concept="they" />
        <mention id="written_fo05.14" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo05.1" variable="p" concept="person" />
        <mention id="written_fo05.2" variable="h2" concept="he" />
        <mention id="written_fo05.9" variable="h" concept="he" />
        <mention id="written_fo05.10" variable="h" concept="he" />
        <mention id="written_fo05.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo05.1" variable="c3" concept="country" />
        <mention id="written_fo05.2" variable="c" concept="country" />
        <implicitrole id="written_fo05.2" parentvariable="h" parentconcept="help-01" argument="ARG0" />
        <mention id="written_fo05.3" variable="t" concept="they" />
        <implicitrole id="written_fo05.3" parentvariable="a2" parentconcept="aid-01" argument="ARG2" />
        <mention id="written_fo05.4" variable="t2" concept="they" />
        <implicitrole id="written_fo05.5" parentvariable="c2" parentconcept="close-01" argument="ARG0" />
        <mention id="written_fo05.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo05.1" variable="h" concept="house" />
        <implicitrole id="written_fo05.4" parentvariable="r" parentconcept="raid-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo05.2" variable="w" concept="we" />
        <mention id="written_fo05.4" variable="w" concept="we" />
        <mention id="written_fo05.5" variable="w" concept="we" />
        <mention id="written_fo05.7" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo05.2" variable="g" concept="give-01" />
        <mention id="written_fo05.3" variable="a2" concept="aid-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo05.8" variable="i" concept="i" />
        <mention id="written_fo05.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <implicitrole id="written_fo05.8" parentvariable="c" parentconcept="celebrate-02" argument="ARG0" />
        <mention id="written_fo05.9" variable="k" concept="kid" />
        <implicitrole id="written_fo05.10" parentvariable="a2" parentconcept="age-01" argument="ARG1" />
        <implicitrole id="written_fo05.10" parentvariable="h2" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo05.9" variable="d" concept="die-01" />
        <implicitrole id="written_fo05.12" parentvariable="h" parentconcept="hear-01" argument="ARG1" />
        <mention id="written_fo05.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo05.11" variable="i" concept="i" />
        <mention id="written_fo05.12" variable="i" concept="i" />
        <mention id="written_fo05.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo05.11" variable="p" concept="person" />
        <implicitrole id="written_fo05.15" parentvariable="l" parentconcept="lose-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo05.12" variable="p" concept="person" />
        <mention id="written_fo05.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fo05.13" variable="p" concept="put-01" />
        <mention id="written_fo05.14" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fo05.14" variable="i" concept="i" />
        <mention id="written_fo05.15" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
