<document>
  <sentences docid="written_fn12">
    <amr id="written_fn12.1" order="1" />
    <amr id="written_fn12.2" order="2" />
    <amr id="written_fn12.3" order="3" />
    <amr id="written_fn12.4" order="4" />
    <amr id="written_fn12.5" order="5" />
    <amr id="written_fn12.6" order="6" />
    <amr id="written_fn12.7" order="7" />
    <amr id="written_fn12.8" order="8" />
    <amr id="written_fn12.9" order="9" />
    <amr id="written_fn12.10" order="10" />
    <amr id="written_fn12.11" order="11" />
    <amr id="written_fn12.12" order="12" />
    <amr id="written_fn12.13" order="13" />
    <amr id="written_fn12.14" order="14" />
    <amr id="written_fn12.15" order="15" />
    <amr id="written_fn12.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn12.1" variable="i" concept="i" />
        <mention id="written_fn12.5" variable="i" concept="i" />
        <mention id="written_fn12.6" variable="i" concept="i" />
        <mention id="written_fn12.7" variable="y" concept="you" />
        <mention id="written_fn12.8" variable="y" concept="you" />
        <mention id="written_fn12.10" variable="i" concept="i" />
        <mention id="written_fn12.10" variable="i2" concept="i" />
        <mention id="written_fn12.12" variable="i2" concept="i" />
        <implicitrole id="written_fn12.13" parentvariable="a2" parentconcept="apologize-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn12.1" variable="p" concept="person" />
        <mention id="written_fn12.2" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn12.1" variable="p2" concept="political-party" />
        <mention id="written_fn12.2" variable="i" concept="it" />
        <mention id="written_fn12.3" variable="i" concept="it" />
        <mention id="written_fn12.4" variable="t" concept="they" />
        <implicitrole id="written_fn12.6" parentvariable="s" parentconcept="switch-01" argument="ARG3" />
        <mention id="written_fn12.8" variable="p" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn12.3" variable="w" concept="we" />
        <mention id="written_fn12.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn12.4" variable="l" concept="law" />
        <mention id="written_fn12.8" variable="t2" concept="treaty" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn12.4" variable="p2" concept="plant" />
        <mention id="written_fn12.11" variable="p" concept="plant" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn12.4" variable="c" concept="close-01" />
        <implicitrole id="written_fn12.4" parentvariable="a4" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <implicitrole id="written_fn12.6" parentvariable="s" parentconcept="switch-01" argument="ARG2" />
        <mention id="written_fn12.7" variable="p" concept="person" />
        <mention id="written_fn12.8" variable="t" concept="they" />
        <mention id="written_fn12.9" variable="t2" concept="they" />
        <mention id="written_fn12.12" variable="p" concept="person" />
        <mention id="written_fn12.14" variable="p2" concept="person" />
        <mention id="written_fn12.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn12.10" variable="y" concept="you" />
        <mention id="written_fn12.13" variable="i" concept="i" />
        <mention id="written_fn12.14" variable="i" concept="i" />
        <mention id="written_fn12.15" variable="i" concept="i" />
        <mention id="written_fn12.16" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn12.11" variable="o" concept="one" />
        <mention id="written_fn12.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn12.14" variable="p" concept="person" />
        <mention id="written_fn12.15" variable="h" concept="he" />
        <mention id="written_fn12.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fn12.14" variable="r" concept="rescue-01" />
        <mention id="written_fn12.14" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fn12.15" variable="v" concept="vote-01" />
        <mention id="written_fn12.15" variable="i2" concept="it" />
        <implicitrole id="written_fn12.16" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
