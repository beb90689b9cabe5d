<document>
  <sentences docid="written_fr01">
    <amr id="written_fr01.1" order="1" />
    <amr id="written_fr01.2" order="2" />
    <amr id="written_fr01.3" order="3" />
    <amr id="written_fr01.4" order="4" />
    <amr id="written_fr01.5" order="5" />
    <amr id="written_fr01.6" order="6" />
    <amr id="written_fr01.7" order="7" />
    <amr id="written_fr01.8" order="8" />
    <amr id="written_fr01.9" order="9" />
    <amr id="written_fr01.10" order="10" />
    <amr id="written_fr01.11" order="11" />
    <amr id="written_fr01.12" order="12" />
    <amr id="written_fr01.13" order="13" />
    <amr id="written_fr01.14" order="14" />
    <amr id="written_fr01.15" order="15" />
    <amr id="written_fr01.16" order="16" />
    <amr id="written_fr01.17" order="17" />
    <amr id="written_fr01.18" order="18" />
    <amr id="written_fr01.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr01.1" variable="g" concept="government-organization" />
        <implicitrole id="written_fr01.12" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr01.1" variable="c3" concept="cut-02" />
        <implicitrole id="written_fr01.1" parentvariable="o" parentconcept="oppose-01" argument="ARG1" />
        <implicitrole id="written_fr01.2" parentvariable="a2" parentconcept="affect-01" argument="ARG0" />
        <mention id="written_fr01.3" variable="p" concept="policy-01" />
        <mention id="written_fr01.6" variable="i2" concept="it" />
        <implicitrole id="written_fr01.12" parentvariable="j" parentconcept="justify-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr01.2" variable="h" concept="household" />
        <implicitrole id="written_fr01.2" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
        <mention id="written_fr01.3" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr01.3" variable="i" concept="i" />
        <mention id="written_fr01.6" variable="y" concept="you" />
        <mention id="written_fr01.10" variable="i" concept="i" />
        <mention id="written_fr01.16" variable="y" concept="you" />
        <mention id="written_fr01.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr01.4" variable="c" concept="council" />
        <mention id="written_fr01.14" variable="c" concept="council" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr01.4" variable="t" concept="tenant" />
        <mention id="written_fr01.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr01.6" variable="i" concept="i" />
        <mention id="written_fr01.7" variable="i" concept="i" />
        <mention id="written_fr01.8" variable="i" concept="i" />
        <mention id="written_fr01.10" variable="y" concept="you" />
        <mention id="written_fr01.13" variable="i" concept="i" />
        <mention id="written_fr01.17" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr01.7" variable="r" concept="restrict-01" />
        <implicitrole id="written_fr01.7" parentvariable="b2" parentconcept="bring-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr01.8" variable="p" concept="person" />
        <mention id="written_fr01.9" variable="s2" concept="she" />
        <mention id="written_fr01.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr01.8" variable="m" concept="man" />
        <mention id="written_fr01.9" variable="h2" concept="he" />
        <mention id="written_fr01.10" variable="h3" concept="he" />
        <mention id="written_fr01.11" variable="h" concept="he" />
        <mention id="written_fr01.13" variable="h" concept="he" />
        <mention id="written_fr01.14" variable="h" concept="he" />
        <implicitrole id="written_fr01.14" parentvariable="e" parentconcept="evict-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr01.11" variable="p" concept="pensioner" />
        <mention id="written_fr01.12" variable="t" concept="they" />
        <implicitrole id="written_fr01.12" parentvariable="e" parentconcept="exempt-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr01.12" variable="e" concept="exempt-01" />
        <mention id="written_fr01.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr01.15" variable="a4" concept="assess-01" />
        <mention id="written_fr01.16" variable="i" concept="it" />
        <mention id="written_fr01.17" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fr01.15" variable="a" concept="appear-01" />
        <implicitrole id="written_fr01.15" parentvariable="a2" parentconcept="admit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fr01.18" variable="p" concept="problem" />
        <mention id="written_fr01.19" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
