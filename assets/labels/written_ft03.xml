<document>
  <sentences docid="written_ft03">
    <amr id="written_ft03.1" order="1" />
    <amr id="written_ft03.2" order="2" />
    <amr id="written_ft03.3" order="3" />
    <amr id="written_ft03.4" order="4" />
    <amr id="written_ft03.5" order="5" />
    <amr id="written_ft03.6" order="6" />
    <amr id="written_ft03.7" order="7" />
    <amr id="written_ft03.8" order="8" />
    <amr id="written_ft03.9" order="9" />
    <amr id="written_ft03.10" order="10" />
    <amr id="written_ft03.11" order="11" />
    <amr id="written_ft03.12" order="12" />
    <amr id="written_ft03.13" order="13" />
    <amr id="written_ft03.14" order="14" />
    <amr id="written_ft03.15" order="15" />
    <amr id="written_ft03.16" order="16" />
    <amr id="written_ft03.17" order="17" />
    <amr id="written_ft03.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft03.1" variable="w" concept="woman" />
        <mention id="written_ft03.7" variable="s2" concept="she" />
        <mention id="written_ft03.8" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft03.1" variable="u" concept="university" />
        <mention id="written_ft03.7" variable="u" concept="university" />
        <implicitrole id="written_ft03.7" parentvariable="a2" parentconcept="admit-02" argument="ARG2" />
        <mention id="written_ft03.9" variable="s" concept="school" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft03.1" variable="a" concept="action" />
        <mention id="written_ft03.2" variable="p" concept="policy-01" />
        <mention id="written_ft03.3" variable="i" concept="it" />
        <mention id="written_ft03.5" variable="i" concept="it" />
        <implicitrole id="written_ft03.16" parentvariable="b" parentconcept="ban-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft03.2" variable="i" concept="i" />
        <mention id="written_ft03.10" variable="y" concept="you" />
        <mention id="written_ft03.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft03.6" variable="l" concept="legacy" />
        <mention id="written_ft03.15" variable="l" concept="legacy" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft03.9" variable="i" concept="i" />
        <mention id="written_ft03.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft03.9" variable="p" concept="person" />
        <mention id="written_ft03.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft03.10" variable="h2" concept="house" />
        <implicitrole id="written_ft03.10" parentvariable="p3" parentconcept="pay-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft03.12" variable="i" concept="i" />
        <implicitrole id="written_ft03.13" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_ft03.13" parentvariable="l" parentconcept="like-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft03.13" variable="n" concept="need-01" />
        <mention id="written_ft03.14" variable="t" concept="that" />
        <mention id="written_ft03.14" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft03.15" variable="g" concept="give-01" />
        <mention id="written_ft03.16" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft03.17" variable="t" concept="temporal-quantity" />
        <mention id="written_ft03.17" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ft03.17" variable="a" concept="and" />
        <mention id="written_ft03.18" variable="t" concept="that" />
        <implicitrole id="written_ft03.18" parentvariable="a" parentconcept="agree-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
