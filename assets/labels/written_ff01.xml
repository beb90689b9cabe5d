<document>
  <sentences docid="written_ff01">
    <amr id="written_ff01.1" order="1" />
    <amr id="written_ff01.2" order="2" />
    <amr id="written_ff01.3" order="3" />
    <amr id="written_ff01.4" order="4" />
    <amr id="written_ff01.5" order="5" />
    <amr id="written_ff01.6" order="6" />
    <amr id="written_ff01.7" order="7" />
    <amr id="written_ff01.8" order="8" />
    <amr id="written_ff01.9" order="9" />
    <amr id="written_ff01.10" order="10" />
    <amr id="written_ff01.11" order="11" />
    <amr id="written_ff01.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff01.1" variable="i" concept="i" />
        <mention id="written_ff01.2" variable="i" concept="i" />
        <mention id="written_ff01.3" variable="i" concept="i" />
        <mention id="written_ff01.5" variable="y" concept="you" />
        <mention id="written_ff01.7" variable="y" concept="you" />
        <implicitrole id="written_ff01.12" parentvariable="a2" parentconcept="appeal-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff01.1" variable="c3" concept="council" />
        <mention id="written_ff01.3" variable="t" concept="they" />
        <mention id="written_ff01.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff01.1" variable="r" concept="room" />
        <mention id="written_ff01.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff01.1" variable="l2" concept="lose-02" />
        <mention id="written_ff01.5" variable="t" concept="that" />
        <implicitrole id="written_ff01.12" parentvariable="a2" parentconcept="appeal-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff01.2" variable="w" concept="we" />
        <mention id="written_ff01.3" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff01.2" variable="p" concept="person" />
        <mention id="written_ff01.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff01.2" variable="m" concept="machine" />
        <mention id="written_ff01.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff01.3" variable="p2" concept="person" />
        <mention id="written_ff01.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ff01.5" variable="a" concept="appeal-02" />
        <mention id="written_ff01.12" variable="a2" concept="appeal-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ff01.7" variable="i" concept="i" />
        <mention id="written_ff01.8" variable="i" concept="i" />
        <mention id="written_ff01.9" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ff01.7" variable="p2" concept="policy-01" />
        <mention id="written_ff01.9" variable="i" concept="it" />
        <implicitrole id="written_ff01.9" parentvariable="e" parentconcept="exempt-01" argument="ARG2" />
        <mention id="written_ff01.10" variable="t" concept="this" />
        <mention id="written_ff01.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <implicitrole id="written_ff01.7" parentvariable="p2" parentconcept="policy-01" argument="ARG0" />
        <mention id="written_ff01.10" variable="g" concept="government-organization" />
        <mention id="written_ff01.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ff01.8" variable="p" concept="person" />
        <mention id="written_ff01.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ff01.8" variable="p3" concept="pensioner" />
        <mention id="written_ff01.9" variable="p2" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
