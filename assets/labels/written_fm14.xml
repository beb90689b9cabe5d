<document>
  <sentences docid="written_fm14">
    <amr id="written_fm14.1" order="1" />
    <amr id="written_fm14.2" order="2" />
    <amr id="written_fm14.3" order="3" />
    <amr id="written_fm14.4" order="4" />
    <amr id="written_fm14.5" order="5" />
    <amr id="written_fm14.6" order="6" />
    <amr id="written_fm14.7" order="7" />
    <amr id="written_fm14.8" order="8" />
    <amr id="written_fm14.9" order="9" />
    <amr id="written_fm14.10" order="10" />
    <amr id="written_fm14.11" order="11" />
    <amr id="written_fm14.12" order="12" />
    <amr id="written_fm14.13" order="13" />
    <amr id="written_fm14.14" order="14" />
    <amr id="written_fm14.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm14.1" variable="c" concept="council" />
        <mention id="written_fm14.3" variable="t" concept="they" />
        <mention id="written_fm14.9" variable="c3" concept="council" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm14.1" variable="c2" concept="city" />
        <mention id="written_fm14.3" variable="c3" concept="city" />
        <mention id="written_fm14.4" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm14.1" variable="c3" concept="condemn-01" />
        <mention id="written_fm14.5" variable="t3" concept="this" />
        <mention id="written_fm14.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm14.1" variable="h" concept="house" />
        <mention id="written_fm14.2" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm14.1" variable="p3" concept="person" />
        <mention id="written_fm14.11" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm14.2" variable="t" concept="thing" />
        <mention id="written_fm14.2" variable="i3" concept="it" />
        <implicitrole id="written_fm14.13" parentvariable="p" parentconcept="price-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm14.2" variable="p" concept="person" />
        <mention id="written_fm14.4" variable="s" concept="she" />
        <implicitrole id="written_fm14.4" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_fm14.10" variable="s2" concept="she" />
        <mention id="written_fm14.11" variable="s" concept="she" />
        <mention id="written_fm14.14" variable="s" concept="she" />
        <mention id="written_fm14.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm14.2" variable="i2" concept="i" />
        <mention id="written_fm14.5" variable="i" concept="i" />
        <mention id="written_fm14.9" variable="y" concept="you" />
        <mention id="written_fm14.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm14.3" variable="r" concept="report-01" />
        <mention id="written_fm14.9" variable="r3" concept="report" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm14.4" variable="o" concept="offer-01" />
        <implicitrole id="written_fm14.4" parentvariable="b" parentconcept="buy-01" argument="ARG3" />
        <mention id="written_fm14.13" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm14.6" variable="t" concept="thing" />
        <mention id="written_fm14.8" variable="c" concept="case-04" />
        <mention id="written_fm14.9" variable="r2" concept="rule-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fm14.7" variable="c" concept="count-04" />
        <mention id="written_fm14.7" variable="l" concept="logic" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fm14.15" variable="p" concept="person" />
        <implicitrole id="written_fm14.15" parentvariable="d2" parentconcept="die-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
