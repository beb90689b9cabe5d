<document>
  <sentences docid="written_nb22">
    <amr id="written_nb22.1" order="1" />
    <amr id="written_nb22.2" order="2" />
    <amr id="written_nb22.3" order="3" />
    <amr id="written_nb22.4" order="4" />
    <amr id="written_nb22.5" order="5" />
    <amr id="written_nb22.6" order="6" />
    <amr id="written_nb22.7" order="7" />
    <amr id="written_nb22.8" order="8" />
    <amr id="written_nb22.9" order="9" />
    <amr id="written_nb22.10" order="10" />
    <amr id="written_nb22.11" order="11" />
    <amr id="written_nb22.12" order="12" />
    <amr id="written_nb22.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb22.1" variable="p" concept="police" />
        <implicitrole id="written_nb22.3" parentvariable="r" parentconcept="raid-01" argument="ARG0" />
        <implicitrole id="written_nb22.3" parentvariable="s" parentconcept="shoot-02" argument="ARG0" />
        <implicitrole id="written_nb22.3" parentvariable="s2" parentconcept="surrender-01" argument="ARG2" />
        <mention id="written_nb22.6" variable="p2" concept="police" />
        <mention id="written_nb22.6" variable="w2" concept="we" />
        <mention id="written_nb22.11" variable="p" concept="police" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb22.1" variable="f" concept="free-01" />
        <mention id="written_nb22.6" variable="t4" concept="this" />
        <implicitrole id="written_nb22.11" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb22.1" variable="b" concept="businessman" />
        <mention id="written_nb22.2" variable="p" concept="person" />
        <implicitrole id="written_nb22.3" parentvariable="k" parentconcept="kidnap-01" argument="ARG1" />
        <mention id="written_nb22.4" variable="h2" concept="he" />
        <mention id="written_nb22.7" variable="p3" concept="person" />
        <mention id="written_nb22.8" variable="p" concept="person" />
        <implicitrole id="written_nb22.8" parentvariable="s" parentconcept="steal-01" argument="ARG2" />
        <mention id="written_nb22.9" variable="p" concept="person" />
        <implicitrole id="written_nb22.10" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb22.1" variable="k" concept="kidnap-01" />
        <mention id="written_nb22.3" variable="k" concept="kidnap-01" />
        <mention id="written_nb22.12" variable="a" concept="abduct-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb22.1" variable="c2" concept="country" />
        <mention id="written_nb22.11" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="written_nb22.1" parentvariable="k" parentconcept="kidnap-01" argument="ARG0" />
        <mention id="written_nb22.4" variable="g" concept="gang" />
        <implicitrole id="written_nb22.5" parentvariable="c" parentconcept="call-02" argument="ARG0" />
        <mention id="written_nb22.6" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb22.2" variable="s" concept="storm-01" />
        <mention id="written_nb22.3" variable="r" concept="raid-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb22.2" variable="f" concept="farmhouse" />
        <implicitrole id="written_nb22.3" parentvariable="r" parentconcept="raid-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb22.3" variable="p" concept="person" />
        <mention id="written_nb22.7" variable="m" concept="man" />
        <mention id="written_nb22.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb22.3" variable="d" concept="die-01" />
        <mention id="written_nb22.7" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb22.3" variable="p2" concept="person" />
        <mention id="written_nb22.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb22.4" variable="m" concept="monetary-quantity" />
        <mention id="written_nb22.5" variable="r2" concept="ransom" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb22.4" variable="p" concept="person" />
        <mention id="written_nb22.5" variable="s" concept="she" />
        <mention id="written_nb22.6" variable="s2" concept="she" />
        <implicitrole id="written_nb22.6" parentvariable="h" parentconcept="have-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nb22.6" variable="p" concept="person" />
        <mention id="written_nb22.7" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
