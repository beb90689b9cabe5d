<document>
  <sentences docid="written_fn13">
    <amr id="written_fn13.1" order="1" />
    <amr id="written_fn13.2" order="2" />
    <amr id="written_fn13.3" order="3" />
    <amr id="written_fn13.4" order="4" />
    <amr id="written_fn13.5" order="5" />
    <amr id="written_fn13.6" order="6" />
    <amr id="written_fn13.7" order="7" />
    <amr id="written_fn13.8" order="8" />
    <amr id="written_fn13.9" order="9" />
    <amr id="written_fn13.10" order="10" />
    <amr id="written_fn13.11" order="11" />
    <amr id="written_fn13.12" order="12" />
    <amr id="written_fn13.13" order="13" />
    <amr id="written_fn13.14" order="14" />
    <amr id="written_fn13.15" order="15" />
    <amr id="written_fn13.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn13.1" variable="g" concept="government-organization" />
        <implicitrole id="written_fn13.1" parentvariable="s2" parentconcept="scrutinize-01" argument="ARG0" />
        <implicitrole id="written_fn13.3" parentvariable="a2" parentconcept="apply-01" argument="ARG2" />
        <implicitrole id="written_fn13.3" parentvariable="g" parentconcept="get-01" argument="ARG2" />
        <mention id="written_fn13.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn13.1" variable="s" concept="single-out-01" />
        <implicitrole id="written_fn13.7" parentvariable="r2" parentconcept="responsible-01" argument="ARG1" />
        <mention id="written_fn13.8" variable="i2" concept="it" />
        <mention id="written_fn13.11" variable="i" concept="it" />
        <implicitrole id="written_fn13.16" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn13.1" variable="g2" concept="group" />
        <mention id="written_fn13.2" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn13.2" variable="i" concept="i" />
        <mention id="written_fn13.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn13.2" variable="w" concept="we" />
        <mention id="written_fn13.2" variable="g2" concept="group" />
        <mention id="written_fn13.3" variable="w" concept="we" />
        <mention id="written_fn13.3" variable="w2" concept="we" />
        <mention id="written_fn13.4" variable="w2" concept="we" />
        <implicitrole id="written_fn13.4" parentvariable="d" parentconcept="donate-01" argument="ARG2" />
        <mention id="written_fn13.5" variable="w" concept="we" />
        <mention id="written_fn13.6" variable="w" concept="we" />
        <mention id="written_fn13.7" variable="y" concept="you" />
        <mention id="written_fn13.15" variable="g2" concept="group" />
        <mention id="written_fn13.15" variable="y" concept="you" />
        <implicitrole id="written_fn13.16" parentvariable="c" parentconcept="call-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn13.3" variable="a2" concept="apply-01" />
        <implicitrole id="written_fn13.6" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn13.3" variable="l" concept="letter" />
        <mention id="written_fn13.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn13.9" variable="s2" concept="shortcut" />
        <mention id="written_fn13.11" variable="s" concept="shortcut" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn13.11" variable="w" concept="woman" />
        <mention id="written_fn13.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn13.11" variable="t" concept="take-01" />
        <mention id="written_fn13.12" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn13.15" variable="g" concept="government-organization" />
        <implicitrole id="written_fn13.16" parentvariable="i" parentconcept="investigate-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
