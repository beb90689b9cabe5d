<document>
  <sentences docid="written_fi06">
    <amr id="written_fi06.1" order="1" />
    <amr id="written_fi06.2" order="2" />
    <amr id="written_fi06.3" order="3" />
    <amr id="written_fi06.4" order="4" />
    <amr id="written_fi06.5" order="5" />
    <amr id="written_fi06.6" order="6" />
    <amr id="written_fi06.7" order="7" />
    <amr id="written_fi06.8" order="8" />
    <amr id="written_fi06.9" order="9" />
    <amr id="written_fi06.10" order="10" />
    <amr id="written_fi06.11" order="11" />
    <amr id="written_fi06.12" order="12" />
    <amr id="written_fi06.13" order="13" />
    <amr id="written_fi06.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi06.1" variable="t" concept="teen" />
        <mention id="written_fi06.2" variable="p" concept="person" />
        <mention id="written_fi06.3" variable="p" concept="person" />
        <mention id="written_fi06.8" variable="h" concept="he" />
        <mention id="written_fi06.14" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi06.1" variable="s" concept="suspend-02" />
        <mention id="written_fi06.2" variable="b" concept="bar-01" />
        <mention id="written_fi06.5" variable="s" concept="suspension-03" />
        <mention id="written_fi06.14" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi06.1" variable="k" concept="knife" />
        <mention id="written_fi06.2" variable="k" concept="knife" />
        <mention id="written_fi06.3" variable="b" concept="blade" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi06.1" variable="c" concept="car" />
        <mention id="written_fi06.8" variable="c2" concept="car" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi06.2" variable="s" concept="school" />
        <implicitrole id="written_fi06.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi06.2" variable="t3" concept="trunk" />
        <mention id="written_fi06.7" variable="t2" concept="trunk" />
      </identchain>
      <identchain relationid="rel-6">
        <implicitrole id="written_fi06.2" parentvariable="s2" parentconcept="search-01" argument="ARG0" />
        <mention id="written_fi06.8" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi06.4" variable="p" concept="person" />
        <mention id="written_fi06.11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fi06.4" variable="p3" concept="policy-01" />
        <mention id="written_fi06.6" variable="t" concept="tolerate-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
