<document>
  <sentences docid="written_nh01">
    <amr id="written_nh01.1" order="1" />
    <amr id="written_nh01.2" order="2" />
    <amr id="written_nh01.3" order="3" />
    <amr id="written_nh01.4" order="4" />
    <amr id="written_nh01.5" order="5" />
    <amr id="written_nh01.6" order="6" />
    <amr id="written_nh01.7" order="7" />
    <amr id="written_nh01.8" order="8" />
    <amr id="written_nh01.9" order="9" />
    <amr id="written_nh01.10" order="10" />
    <amr id="written_nh01.11" order="11" />
    <amr id="written_nh01.12" order="12" />
    <amr id="written_nh01.13" order="13" />
    <amr id="written_nh01.14" order="14" />
    <amr id="written_nh01.15" order="15" />
    <amr id="written_nh01.16" order="16" />
    <amr id="written_nh01.17" order="17" />
    <amr id="written_nh01.18" order="18" />
    <amr id="written_nh01.19" order="19" />
    <amr id="written_nh01.20" order="20" />
    <amr id="written_nh01.21" order="21" />
    <amr id="written_nh01.22" order="22" />
    <amr id="written_nh01.23" order="23" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nh01.1" variable="c" concept="company" />
        <implicitrole id="written_nh01.1" parentvariable="r" parentconcept="rival-01" argument="ARG0" />
        <mention id="written_nh01.2" variable="c" concept="company" />
        <mention id="written_nh01.3" variable="p2" concept="person" />
        <implicitrole id="written_nh01.4" parentvariable="p" parentconcept="pursue-01" argument="ARG0" />
        <implicitrole id="written_nh01.4" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
        <implicitrole id="written_nh01.5" parentvariable="b" parentconcept="bid-01" argument="ARG0" />
        <implicitrole id="written_nh01.7" parentvariable="t2" parentconcept="talk-01" argument="ARG2" />
        <mention id="written_nh01.9" variable="c" concept="company" />
        <mention id="written_nh01.17" variable="c2" concept="company" />
        <mention id="written_nh01.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nh01.1" variable="c2" concept="company" />
        <implicitrole id="written_nh01.2" parentvariable="p3" parentconcept="price-01" argument="ARG1" />
        <mention id="written_nh01.3" variable="c2" concept="company" />
        <mention id="written_nh01.4" variable="f" concept="firm" />
        <implicitrole id="written_nh01.4" parentvariable="p" parentconcept="pursue-01" argument="ARG1" />
        <mention id="written_nh01.5" variable="i" concept="it" />
        <implicitrole id="written_nh01.5" parentvariable="i4" parentconcept="invest-01" argument="ARG2" />
        <mention id="written_nh01.6" variable="c3" concept="company" />
        <mention id="written_nh01.11" variable="c" concept="company" />
        <mention id="written_nh01.22" variable="c" concept="city" />
        <mention id="written_nh01.23" variable="b" concept="business" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nh01.1" variable="b" concept="buy-01" />
        <mention id="written_nh01.4" variable="d" concept="deal-01" />
        <implicitrole id="written_nh01.9" parentvariable="s" parentconcept="save-01" argument="ARG0" />
        <implicitrole id="written_nh01.12" parentvariable="c" parentconcept="consult-01" argument="ARG2" />
        <mention id="written_nh01.13" variable="t" concept="this" />
        <mention id="written_nh01.15" variable="a3" concept="acquire-01" />
        <implicitrole id="written_nh01.15" parentvariable="r" parentconcept="review-01" argument="ARG1" />
        <implicitrole id="written_nh01.19" parentvariable="c2" parentconcept="close-01" argument="ARG1" />
        <implicitrole id="written_nh01.20" parentvariable="c" parentconcept="complete-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nh01.1" variable="c4" concept="company" />
        <mention id="written_nh01.10" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nh01.5" variable="p" concept="person" />
        <mention id="written_nh01.6" variable="p3" concept="person" />
        <mention id="written_nh01.7" variable="h2" concept="he" />
        <mention id="written_nh01.20" variable="p" concept="person" />
        <mention id="written_nh01.21" variable="h2" concept="he" />
        <implicitrole id="written_nh01.22" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nh01.6" variable="c2" concept="company" />
        <mention id="written_nh01.7" variable="f" concept="fund" />
        <mention id="written_nh01.8" variable="c" concept="company" />
        <mention id="written_nh01.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nh01.9" variable="p" concept="person" />
        <mention id="written_nh01.10" variable="h" concept="he" />
        <mention id="written_nh01.14" variable="p" concept="person" />
        <mention id="written_nh01.19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nh01.11" variable="p" concept="person" />
        <mention id="written_nh01.12" variable="w" concept="workforce" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nh01.11" variable="c2" concept="city" />
        <mention id="written_nh01.16" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nh01.12" variable="o" concept="organization" />
        <mention id="written_nh01.13" variable="u" concept="union" />
        <mention id="written_nh01.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nh01.13" variable="p" concept="person" />
        <mention id="written_nh01.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nh01.14" variable="d" concept="demand-01" />
        <implicitrole id="written_nh01.14" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nh01.15" variable="o2" concept="organization" />
        <implicitrole id="written_nh01.15" parentvariable="r" parentconcept="review-01" argument="ARG0" />
        <mention id="written_nh01.17" variable="p3" concept="person" />
        <mention id="written_nh01.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nh01.17" variable="p" concept="person" />
        <mention id="written_nh01.18" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nh01.17" variable="f" concept="force-01" />
        <mention id="written_nh01.18" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
