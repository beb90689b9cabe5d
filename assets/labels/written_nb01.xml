<document>
  <sentences docid="written_nb01">
    <amr id="written_nb01.1" order="1" />
    <amr id="written_nb01.2" order="2" />
    <amr id="written_nb01.3" order="3" />
    <amr id="written_nb01.4" order="4" />
    <amr id="written_nb01.5" order="5" />
    <amr id="written_nb01.6" order="6" />
    <amr id="written_nb01.7" order="7" />
    <amr id="written_nb01.8" order="8" />
    <amr id="written_nb01.9" order="9" />
    <amr id="written_nb01.10" order="10" />
    <amr id="written_nb01.11" order="11" />
    <amr id="written_nb01.12" order="12" />
    <amr id="written_nb01.13" order="13" />
    <amr id="written_nb01.14" order="14" />
    <amr id="written_nb01.15" order="15" />
    <amr id="written_nb01.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb01.1" variable="l" concept="landslide" />
        <mention id="written_nb01.2" variable="g" concept="give-01" />
        <mention id="written_nb01.9" variable="d" concept="disaster" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb01.1" variable="v" concept="village" />
        <mention id="written_nb01.2" variable="c" concept="city" />
        <mention id="written_nb01.9" variable="v" concept="village" />
        <implicitrole id="written_nb01.11" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_nb01.14" parentvariable="r" parentconcept="reside-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb01.1" variable="p2" concept="person" />
        <mention id="written_nb01.3" variable="v2" concept="victim" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb01.2" variable="h" concept="hillside" />
        <mention id="written_nb01.11" variable="s2" concept="slope" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb01.4" variable="g" concept="girl" />
        <mention id="written_nb01.5" variable="c2" concept="child" />
        <mention id="written_nb01.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb01.4" variable="h2" concept="hospital" />
        <mention id="written_nb01.5" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb01.4" variable="p2" concept="person" />
        <implicitrole id="written_nb01.16" parentvariable="s2" parentconcept="search-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb01.6" variable="p2" concept="person" />
        <implicitrole id="written_nb01.16" parentvariable="s2" parentconcept="search-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb01.9" variable="r" concept="road" />
        <mention id="written_nb01.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb01.11" variable="p" concept="person" />
        <mention id="written_nb01.12" variable="s" concept="she" />
        <mention id="written_nb01.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb01.11" variable="g" concept="government-organization" />
        <mention id="written_nb01.12" variable="t2" concept="they" />
        <implicitrole id="written_nb01.12" parentvariable="h" parentconcept="hear-01" argument="ARG2" />
        <mention id="written_nb01.13" variable="g" concept="government-organization" />
        <implicitrole id="written_nb01.14" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb01.11" variable="w" concept="warn-01" />
        <mention id="written_nb01.13" variable="w" concept="warn-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb01.13" variable="p" concept="person" />
        <mention id="written_nb01.14" variable="h" concept="he" />
        <implicitrole id="written_nb01.15" parentvariable="l" parentconcept="lie-08" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nb01.14" variable="c" concept="contrast-01" />
        <mention id="written_nb01.15" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
