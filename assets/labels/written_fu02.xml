<document>
  <sentences docid="written_fu02">
    <amr id="written_fu02.1" order="1" />
    <amr id="written_fu02.2" order="2" />
    <amr id="written_fu02.3" order="3" />
    <amr id="written_fu02.4" order="4" />
    <amr id="written_fu02.5" order="5" />
    <amr id="written_fu02.6" order="6" />
    <amr id="written_fu02.7" order="7" />
    <amr id="written_fu02.8" order="8" />
    <amr id="written_fu02.9" order="9" />
    <amr id="written_fu02.10" order="10" />
    <amr id="written_fu02.11" order="11" />
    <amr id="written_fu02.12" order="12" />
    <amr id="written_fu02.13" order="13" />
    <amr id="written_fu02.14" order="14" />
    <amr id="written_fu02.15" order="15" />
    <amr id="written_fu02.16" order="16" />
    <amr id="written_fu02.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu02.1" variable="i" concept="i" />
        <mention id="written_fu02.5" variable="i" concept="i" />
        <mention id="written_fu02.8" variable="i" concept="i" />
        <mention id="written_fu02.11" variable="i" concept="i" />
        <mention id="written_fu02.13" variable="i" concept="i" />
        <mention id="written_fu02.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu02.1" variable="p" concept="person" />
        <mention id="written_fu02.17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu02.1" variable="p2" concept="pork" />
        <implicitrole id="written_fu02.2" parentvariable="p3" parentconcept="price-01" argument="ARG1" />
        <implicitrole id="written_fu02.8" parentvariable="p3" parentconcept="price-01" argument="ARG1" />
        <mention id="written_fu02.15" variable="p" concept="pork" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu02.1" variable="r" concept="rise-01" />
        <mention id="written_fu02.1" variable="r3" concept="rise-01" />
        <mention id="written_fu02.6" variable="r2" concept="rise-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu02.2" variable="w" concept="we" />
        <mention id="written_fu02.17" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu02.2" variable="p" concept="person" />
        <mention id="written_fu02.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu02.4" variable="r" concept="rise-01" />
        <implicitrole id="written_fu02.4" parentvariable="m" parentconcept="moderate-03" argument="ARG1" />
        <implicitrole id="written_fu02.4" parentvariable="c3" parentconcept="control-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu02.4" variable="p4" concept="person" />
        <mention id="written_fu02.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu02.6" variable="e" concept="explain-01" />
        <mention id="written_fu02.7" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu02.8" variable="c" concept="cousin" />
        <mention id="written_fu02.10" variable="h" concept="he" />
        <mention id="written_fu02.11" variable="h" concept="he" />
        <mention id="written_fu02.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu02.8" variable="l" concept="lose-02" />
        <mention id="written_fu02.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fu02.8" variable="y2" concept="year" />
        <mention id="written_fu02.9" variable="t" concept="time" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fu02.10" variable="s" concept="state" />
        <mention id="written_fu02.13" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fu02.10" variable="b" concept="borrow-01" />
        <mention id="written_fu02.11" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fu02.11" variable="a" concept="advise-01" />
        <implicitrole id="written_fu02.12" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fu02.14" variable="c" concept="currency" />
        <mention id="written_fu02.14" variable="m3" concept="money" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
