<document>
  <sentences docid="written_fo14">
    <amr id="written_fo14.1" order="1" />
    <amr id="written_fo14.2" order="2" />
    <amr id="written_fo14.3" order="3" />
    <amr id="written_fo14.4" order="4" />
    <amr id="written_fo14.5" order="5" />
    <amr id="written_fo14.6" order="6" />
    <amr id="written_fo14.7" order="7" />
    <amr id="written_fo14.8" order="8" />
    <amr id="written_fo14.9" order="9" />
    <amr id="written_fo14.10" order="10" />
    <amr id="written_fo14.11" order="11" />
    <amr id="written_fo14.12" order="12" />
    <amr id="written_fo14.13" order="13" />
    <amr id="written_fo14.14" order="14" />
    <amr id="written_fo14.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo14.1" variable="w" concept="we" />
        <mention id="written_fo14.3" variable="w" concept="we" />
        <mention id="written_fo14.5" variable="w" concept="we" />
        <mention id="written_fo14.11" variable="w2" concept="we" />
        <mention id="written_fo14.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo14.1" variable="c2" concept="country" />
        <mention id="written_fo14.11" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo14.1" variable="c3" concept="civilian" />
        <mention id="written_fo14.8" variable="c" concept="civilian" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo14.1" variable="w2" concept="world-region" />
        <mention id="written_fo14.6" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo14.1" variable="c" concept="cause-01" />
        <implicitrole id="written_fo14.2" parentvariable="a3" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo14.2" variable="t2" concept="thing" />
        <mention id="written_fo14.3" variable="o" concept="oil" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo14.3" variable="p" concept="person" />
        <mention id="written_fo14.4" variable="h" concept="he" />
        <mention id="written_fo14.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo14.8" variable="r" concept="resolution" />
        <implicitrole id="written_fo14.8" parentvariable="t" parentconcept="turn-02" argument="ARG1" />
        <mention id="written_fo14.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo14.8" variable="m" concept="military" />
        <implicitrole id="written_fo14.9" parentvariable="t" parentconcept="trick-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo14.9" variable="c2" concept="country" />
        <mention id="written_fo14.10" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo14.9" variable="t" concept="trick-01" />
        <mention id="written_fo14.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo14.11" variable="t" concept="turn-up-15" />
        <implicitrole id="written_fo14.12" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fo14.13" variable="s" concept="stay-01" />
        <mention id="written_fo14.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fo14.14" variable="i" concept="i" />
        <mention id="written_fo14.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fo14.14" variable="t" concept="thing" />
        <mention id="written_fo14.15" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
