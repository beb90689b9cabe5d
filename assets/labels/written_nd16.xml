<document>
  <sentences docid="written_nd16">
    <amr id="written_nd16.1" order="1" />
    <amr id="written_nd16.2" order="2" />
    <amr id="written_nd16.3" order="3" />
    <amr id="written_nd16.4" order="4" />
    <amr id="written_nd16.5" order="5" />
    <amr id="written_nd16.6" order="6" />
    <amr id="written_nd16.7" order="7" />
    <amr id="written_nd16.8" order="8" />
    <amr id="written_nd16.9" order="9" />
    <amr id="written_nd16.10" order="10" />
    <amr id="written_nd16.11" order="11" />
    <amr id="written_nd16.12" order="12" />
    <amr id="written_nd16.13" order="13" />
    <amr id="written_nd16.14" order="14" />
    <amr id="written_nd16.15" order="15" />
    <amr id="written_nd16.16" order="16" />
    <amr id="written_nd16.17" order="17" />
    <amr id="written_nd16.18" order="18" />
    <amr id="written_nd16.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd16.1" variable="w" concept="we" />
        <mention id="written_nd16.6" variable="w" concept="we" />
        <mention id="written_nd16.7" variable="w" concept="we" />
        <mention id="written_nd16.12" variable="w2" concept="we" />
        <mention id="written_nd16.13" variable="w" concept="we" />
        <mention id="written_nd16.14" variable="w" concept="we" />
        <mention id="written_nd16.17" variable="w" concept="we" />
        <implicitrole id="written_nd16.18" parentvariable="a" parentconcept="argue-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd16.1" variable="i" concept="i" />
        <mention id="written_nd16.4" variable="i" concept="i" />
        <mention id="written_nd16.5" variable="i" concept="i" />
        <mention id="written_nd16.8" variable="i" concept="i" />
        <mention id="written_nd16.9" variable="i" concept="i" />
        <mention id="written_nd16.10" variable="y" concept="you" />
        <mention id="written_nd16.11" variable="i" concept="i" />
        <mention id="written_nd16.16" variable="i" concept="i" />
        <mention id="written_nd16.17" variable="i" concept="i" />
        <mention id="written_nd16.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd16.1" variable="c" concept="company" />
        <implicitrole id="written_nd16.6" parentvariable="i" parentconcept="invest-01" argument="ARG2" />
        <mention id="written_nd16.15" variable="w" concept="we" />
        <implicitrole id="written_nd16.19" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd16.1" variable="p" concept="person" />
        <mention id="written_nd16.2" variable="p" concept="person" />
        <mention id="written_nd16.3" variable="h" concept="he" />
        <mention id="written_nd16.4" variable="y" concept="you" />
        <mention id="written_nd16.5" variable="h" concept="he" />
        <mention id="written_nd16.13" variable="h4" concept="he" />
        <mention id="written_nd16.16" variable="h" concept="he" />
        <mention id="written_nd16.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd16.2" variable="s" concept="sensor" />
        <mention id="written_nd16.3" variable="i" concept="it" />
        <mention id="written_nd16.4" variable="i2" concept="it" />
        <mention id="written_nd16.4" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd16.3" variable="p" concept="person" />
        <mention id="written_nd16.13" variable="p" concept="person" />
        <mention id="written_nd16.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd16.6" variable="p" concept="person" />
        <mention id="written_nd16.8" variable="s" concept="she" />
        <mention id="written_nd16.10" variable="s2" concept="she" />
        <implicitrole id="written_nd16.11" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_nd16.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <implicitrole id="written_nd16.6" parentvariable="r" parentconcept="raise-02" argument="ARG1" />
        <implicitrole id="written_nd16.6" parentvariable="s" parentconcept="spend-01" argument="ARG1" />
        <mention id="written_nd16.7" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd16.7" variable="f" concept="factory" />
        <mention id="written_nd16.11" variable="f" concept="factory" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd16.7" variable="u" concept="unit" />
        <mention id="written_nd16.13" variable="u" concept="unit" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd16.8" variable="c" concept="call-02" />
        <mention id="written_nd16.9" variable="c" concept="call-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd16.13" variable="f" concept="fix-02" />
        <implicitrole id="written_nd16.13" parentvariable="h2" parentconcept="help-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd16.15" variable="c" concept="company" />
        <mention id="written_nd16.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nd16.15" variable="o" concept="offer-01" />
        <mention id="written_nd16.18" variable="o" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nd16.15" variable="b2" concept="buy-01" />
        <mention id="written_nd16.16" variable="d" concept="deal-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nd16.17" variable="t" concept="temporal-quantity" />
        <mention id="written_nd16.17" variable="m2" concept="month" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
