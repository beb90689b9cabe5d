<document>
  <sentences docid="written_nb03">
    <amr id="written_nb03.1" order="1" />
    <amr id="written_nb03.2" order="2" />
    <amr id="written_nb03.3" order="3" />
    <amr id="written_nb03.4" order="4" />
    <amr id="written_nb03.5" order="5" />
    <amr id="written_nb03.6" order="6" />
    <amr id="written_nb03.7" order="7" />
    <amr id="written_nb03.8" order="8" />
    <amr id="written_nb03.9" order="9" />
    <amr id="written_nb03.10" order="10" />
    <amr id="written_nb03.11" order="11" />
    <amr id="written_nb03.12" order="12" />
    <amr id="written_nb03.13" order="13" />
    <amr id="written_nb03.14" order="14" />
    <amr id="written_nb03.15" order="15" />
    <amr id="written_nb03.16" order="16" />
    <amr id="written_nb03.17" order="17" />
    <amr id="written_nb03.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb03.1" variable="c" concept="company" />
        <implicitrole id="written_nb03.1" parentvariable="p" parentconcept="pursue-01" argument="ARG0" />
        <implicitrole id="written_nb03.2" parentvariable="d" parentconcept="deal-01" argument="ARG0" />
        <implicitrole id="written_nb03.3" parentvariable="b" parentconcept="bid-01" argument="ARG0" />
        <mention id="written_nb03.5" variable="p2" concept="person" />
        <mention id="written_nb03.7" variable="p" concept="person" />
        <implicitrole id="written_nb03.8" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb03.1" variable="c3" concept="company" />
        <implicitrole id="written_nb03.1" parentvariable="p" parentconcept="pursue-01" argument="ARG1" />
        <implicitrole id="written_nb03.2" parentvariable="d" parentconcept="deal-01" argument="ARG1" />
        <mention id="written_nb03.3" variable="c" concept="company" />
        <implicitrole id="written_nb03.3" parentvariable="b" parentconcept="bid-01" argument="ARG1" />
        <implicitrole id="written_nb03.3" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_nb03.4" variable="i" concept="it" />
        <mention id="written_nb03.5" variable="f" concept="firm" />
        <implicitrole id="written_nb03.7" parentvariable="p2" parentconcept="price-01" argument="ARG1" />
        <implicitrole id="written_nb03.8" parentvariable="p2" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_nb03.9" variable="b" concept="business" />
        <mention id="written_nb03.10" variable="c2" concept="company" />
        <implicitrole id="written_nb03.12" parentvariable="w" parentconcept="work-01" argument="ARG2" />
        <mention id="written_nb03.15" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb03.1" variable="c4" concept="country" />
        <mention id="written_nb03.5" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb03.1" variable="b" concept="buy-01" />
        <mention id="written_nb03.2" variable="d" concept="deal-01" />
        <mention id="written_nb03.5" variable="b" concept="buy-01" />
        <mention id="written_nb03.7" variable="p3" concept="purchase-01" />
        <mention id="written_nb03.10" variable="m" concept="merge-01" />
        <mention id="written_nb03.13" variable="t" concept="this" />
        <mention id="written_nb03.17" variable="t" concept="takeover" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb03.1" variable="m" concept="monetary-quantity" />
        <mention id="written_nb03.7" variable="t" concept="thing" />
        <mention id="written_nb03.8" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb03.5" variable="f2" concept="fall-01" />
        <mention id="written_nb03.6" variable="d" concept="decline-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb03.8" variable="p" concept="person" />
        <mention id="written_nb03.9" variable="i" concept="i" />
        <mention id="written_nb03.10" variable="s2" concept="she" />
        <mention id="written_nb03.11" variable="s" concept="she" />
        <mention id="written_nb03.12" variable="s" concept="she" />
        <mention id="written_nb03.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb03.12" variable="u" concept="union" />
        <mention id="written_nb03.13" variable="i" concept="it" />
        <mention id="written_nb03.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb03.12" variable="p" concept="person" />
        <implicitrole id="written_nb03.14" parentvariable="s2" parentconcept="strike-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb03.13" variable="p" concept="person" />
        <mention id="written_nb03.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb03.15" variable="p" concept="person" />
        <mention id="written_nb03.16" variable="t" concept="temporal-quantity" />
        <implicitrole id="written_nb03.16" parentvariable="r" parentconcept="receive-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb03.17" variable="a" concept="approve-01" />
        <mention id="written_nb03.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb03.17" variable="o" concept="organization" />
        <implicitrole id="written_nb03.18" parentvariable="g" parentconcept="get-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
