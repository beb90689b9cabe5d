<document>
  <sentences docid="written_ft20">
    <amr id="written_ft20.1" order="1" />
    <amr id="written_ft20.2" order="2" />
    <amr id="written_ft20.3" order="3" />
    <amr id="written_ft20.4" order="4" />
    <amr id="written_ft20.5" order="5" />
    <amr id="written_ft20.6" order="6" />
    <amr id="written_ft20.7" order="7" />
    <amr id="written_ft20.8" order="8" />
    <amr id="written_ft20.9" order="9" />
    <amr id="written_ft20.10" order="10" />
    <amr id="written_ft20.11" order="11" />
    <amr id="written_ft20.12" order="12" />
    <amr id="written_ft20.13" order="13" />
    <amr id="written_ft20.14" order="14" />
    <amr id="written_ft20.15" order="15" />
    <amr id="written_ft20.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft20.1" variable="i" concept="i" />
        <mention id="written_ft20.2" variable="i" concept="i" />
        <mention id="written_ft20.8" variable="i" concept="i" />
        <mention id="written_ft20.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft20.1" variable="r" concept="redraw-01" />
        <implicitrole id="written_ft20.3" parentvariable="d" parentconcept="disrupt-01" argument="ARG0" />
        <mention id="written_ft20.4" variable="c2" concept="change-01" />
        <implicitrole id="written_ft20.12" parentvariable="a3" parentconcept="ask-01" argument="ARG1" />
        <mention id="written_ft20.16" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft20.1" variable="c" concept="child" />
        <mention id="written_ft20.6" variable="k" concept="kid" />
        <mention id="written_ft20.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft20.1" variable="a4" concept="apartment" />
        <mention id="written_ft20.12" variable="a2" concept="apartment" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft20.1" variable="s2" concept="school" />
        <mention id="written_ft20.13" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft20.2" variable="p" concept="person" />
        <mention id="written_ft20.2" variable="t" concept="this" />
        <mention id="written_ft20.3" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft20.4" variable="p" concept="person" />
        <mention id="written_ft20.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft20.7" variable="c" concept="clear-06" />
        <mention id="written_ft20.8" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft20.9" variable="i" concept="i" />
        <mention id="written_ft20.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft20.9" variable="b" concept="bus-01" />
        <mention id="written_ft20.9" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft20.10" variable="l" concept="leave-11" />
        <implicitrole id="written_ft20.10" parentvariable="a2" parentconcept="afford-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft20.12" variable="i" concept="i" />
        <mention id="written_ft20.13" variable="i" concept="i" />
        <mention id="written_ft20.14" variable="i" concept="i" />
        <implicitrole id="written_ft20.15" parentvariable="p" parentconcept="point-04" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ft20.14" variable="s" concept="send-01" />
        <mention id="written_ft20.15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ft20.14" variable="a2" concept="auction-02" />
        <mention id="written_ft20.16" variable="a2" concept="auction-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
