<document>
  <sentences docid="written_nr01">
    <amr id="written_nr01.1" order="1" />
    <amr id="written_nr01.2" order="2" />
    <amr id="written_nr01.3" order="3" />
    <amr id="written_nr01.4" order="4" />
    <amr id="written_nr01.5" order="5" />
    <amr id="written_nr01.6" order="6" />
    <amr id="written_nr01.7" order="7" />
    <amr id="written_nr01.8" order="8" />
    <amr id="written_nr01.9" order="9" />
    <amr id="written_nr01.10" order="10" />
    <amr id="written_nr01.11" order="11" />
    <amr id="written_nr01.12" order="12" />
    <amr id="written_nr01.13" order="13" />
    <amr id="written_nr01.14" order="14" />
    <amr id="written_nr01.15" order="15" />
    <amr id="written_nr01.16" order="16" />
    <amr id="written_nr01.17" order="17" />
    <amr id="written_nr01.18" order="18" />
    <amr id="written_nr01.19" order="19" />
    <amr id="written_nr01.20" order="20" />
    <amr id="written_nr01.21" order="21" />
    <amr id="written_nr01.22" order="22" />
    <amr id="written_nr01.23" order="23" />
    <amr id="written_nr01.24" order="24" />
    <amr id="written_nr01.25" order="25" />
    <amr id="written_nr01.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nr01.1" variable="b" concept="body" />
        <mention id="written_nr01.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nr01.1" variable="s" concept="seal-01" />
        <mention id="written_nr01.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nr01.1" variable="v" concept="vessel" />
        <mention id="written_nr01.2" variable="v" concept="vessel" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nr01.1" variable="c2" concept="cut-01" />
        <mention id="written_nr01.5" variable="i" concept="injure-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nr01.2" variable="w" concept="wall" />
        <mention id="written_nr01.23" variable="w" concept="wall" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nr01.2" variable="c" concept="contract-02" />
        <mention id="written_nr01.3" variable="s2" concept="spasm" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nr01.4" variable="p" concept="platelet" />
        <mention id="written_nr01.5" variable="p" concept="platelet" />
        <mention id="written_nr01.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nr01.4" variable="l" concept="lining" />
        <mention id="written_nr01.5" variable="l" concept="lining" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nr01.5" variable="c" concept="collagen" />
        <mention id="written_nr01.5" variable="p2" concept="protein" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nr01.5" variable="b2" concept="bind-01" />
        <mention id="written_nr01.6" variable="a" concept="attach-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nr01.6" variable="c" concept="cause-01" />
        <mention id="written_nr01.7" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nr01.7" variable="p3" concept="plug" />
        <mention id="written_nr01.8" variable="p" concept="plug" />
        <implicitrole id="written_nr01.9" parentvariable="r" parentconcept="reinforce-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nr01.9" variable="c" concept="convert-01" />
        <mention id="written_nr01.10" variable="c3" concept="convert-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nr01.9" variable="t" concept="thread" />
        <mention id="written_nr01.24" variable="t" concept="thread" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nr01.10" variable="r" concept="receptor" />
        <mention id="written_nr01.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nr01.11" variable="c" concept="chain" />
        <mention id="written_nr01.12" variable="s2" concept="sequence" />
        <mention id="written_nr01.14" variable="a" concept="arrange-01" />
        <mention id="written_nr01.14" variable="c4" concept="cascade" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nr01.12" variable="a" concept="ask-01" />
        <implicitrole id="written_nr01.13" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nr01.15" variable="h2" concept="haemophilia" />
        <mention id="written_nr01.16" variable="d" concept="disorder" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nr01.15" variable="f" concept="factor" />
        <implicitrole id="written_nr01.15" parentvariable="l" parentconcept="lack-01" argument="ARG1" />
        <mention id="written_nr01.17" variable="f" concept="factor" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nr01.16" variable="i" concept="infect-01" />
        <mention id="written_nr01.17" variable="r2" concept="risk-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nr01.18" variable="l" concept="liver" />
        <mention id="written_nr01.18" variable="o" concept="organ" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nr01.18" variable="v" concept="vitamin" />
        <mention id="written_nr01.20" variable="v" concept="vitamin" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nr01.18" variable="n" concept="need-01" />
        <mention id="written_nr01.19" variable="d2" concept="depend-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nr01.19" variable="d3" concept="die-01" />
        <mention id="written_nr01.20" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nr01.19" variable="c3" concept="clover" />
        <mention id="written_nr01.20" variable="h" concept="hay" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nr01.21" variable="s2" concept="small-molecule" />
        <mention id="written_nr01.22" variable="d2" concept="drug" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nr01.23" variable="c" concept="clot" />
        <mention id="written_nr01.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_nr01.24" variable="p" concept="protein" />
        <mention id="written_nr01.24" variable="e" concept="enzyme" />
        <implicitrole id="written_nr01.24" parentvariable="d" parentconcept="destroy-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_nr01.25" variable="t" concept="test-01" />
        <mention id="written_nr01.26" variable="t" concept="test-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
