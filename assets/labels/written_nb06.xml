<document>
  <sentences docid="written_nb06">
    <amr id="written_nb06.1" order="1" />
    <amr id="written_nb06.2" order="2" />
    <amr id="written_nb06.3" order="3" />
    <amr id="written_nb06.4" order="4" />
    <amr id="written_nb06.5" order="5" />
    <amr id="written_nb06.6" order="6" />
    <amr id="written_nb06.7" order="7" />
    <amr id="written_nb06.8" order="8" />
    <amr id="written_nb06.9" order="9" />
    <amr id="written_nb06.10" order="10" />
    <amr id="written_nb06.11" order="11" />
    <amr id="written_nb06.12" order="12" />
    <amr id="written_nb06.13" order="13" />
    <amr id="written_nb06.14" order="14" />
    <amr id="written_nb06.15" order="15" />
    <amr id="written_nb06.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb06.1" variable="f" concept="ferry" />
        <mention id="written_nb06.2" variable="s2" concept="ship" />
        <mention id="written_nb06.3" variable="v" concept="vessel" />
        <implicitrole id="written_nb06.5" parentvariable="p2" parentconcept="pour-01" argument="ARG3" />
        <mention id="written_nb06.6" variable="b" concept="boat" />
        <implicitrole id="written_nb06.11" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_nb06.12" parentvariable="s" parentconcept="sail-01" argument="ARG1" />
        <implicitrole id="written_nb06.13" parentvariable="o" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb06.1" variable="c" concept="capsize-01" />
        <implicitrole id="written_nb06.4" parentvariable="s2" parentconcept="survive-01" argument="ARG1" />
        <mention id="written_nb06.6" variable="t" concept="tip-01" />
        <implicitrole id="written_nb06.10" parentvariable="s" parentconcept="survive-01" argument="ARG1" />
        <implicitrole id="written_nb06.12" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
        <mention id="written_nb06.15" variable="a" concept="accident" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb06.1" variable="c3" concept="country" />
        <mention id="written_nb06.16" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb06.4" variable="p" concept="person" />
        <mention id="written_nb06.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb06.5" variable="r" concept="rush-01" />
        <mention id="written_nb06.6" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb06.7" variable="f" concept="fisherman" />
        <mention id="written_nb06.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb06.7" variable="p" concept="person" />
        <mention id="written_nb06.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb06.8" variable="p" concept="person" />
        <mention id="written_nb06.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb06.9" variable="b" concept="baby" />
        <mention id="written_nb06.10" variable="i" concept="infant" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb06.11" variable="p" concept="person" />
        <mention id="written_nb06.12" variable="h" concept="he" />
        <mention id="written_nb06.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb06.12" variable="p" concept="person" />
        <mention id="written_nb06.13" variable="p" concept="person" />
        <mention id="written_nb06.14" variable="s2" concept="she" />
        <mention id="written_nb06.15" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb06.12" variable="o" concept="order-01" />
        <mention id="written_nb06.13" variable="o2" concept="order-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb06.12" variable="s" concept="sail-01" />
        <mention id="written_nb06.13" variable="t" concept="thing" />
        <mention id="written_nb06.14" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
