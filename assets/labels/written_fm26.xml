<document>
  <sentences docid="written_fm26">
    <amr id="written_fm26.1" order="1" />
    <amr id="written_fm26.2" order="2" />
    <amr id="written_fm26.3" order="3" />
    <amr id="written_fm26.4" order="4" />
    <amr id="written_fm26.5" order="5" />
    <amr id="written_fm26.6" order="6" />
    <amr id="written_fm26.7" order="7" />
    <amr id="written_fm26.8" order="8" />
    <amr id="written_fm26.9" order="9" />
    <amr id="written_fm26.10" order="10" />
    <amr id="written_fm26.11" order="11" />
    <amr id="written_fm26.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm26.1" variable="b" concept="ban-01" />
        <implicitrole id="written_fm26.1" parentvariable="c" parentconcept="cheer-02" argument="ARG1" />
        <mention id="written_fm26.2" variable="b2" concept="ban-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm26.1" variable="e2" concept="earmark" />
        <mention id="written_fm26.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm26.1" variable="i" concept="i" />
        <mention id="written_fm26.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm26.3" variable="l" concept="lead-02" />
        <mention id="written_fm26.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm26.3" variable="p2" concept="person" />
        <mention id="written_fm26.4" variable="h" concept="he" />
        <mention id="written_fm26.5" variable="h2" concept="he" />
        <mention id="written_fm26.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm26.3" variable="b" concept="bridge" />
        <mention id="written_fm26.4" variable="s" concept="something" />
        <mention id="written_fm26.7" variable="b" concept="bridge" />
        <implicitrole id="written_fm26.7" parentvariable="g" parentconcept="get-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm26.9" variable="d" concept="dredge-01" />
        <mention id="written_fm26.10" variable="i" concept="it" />
        <implicitrole id="written_fm26.10" parentvariable="a3" parentconcept="ask-01" argument="ARG1" />
        <mention id="written_fm26.12" variable="d" concept="dredge-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm26.10" variable="p" concept="person" />
        <implicitrole id="written_fm26.10" parentvariable="d" parentconcept="do-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm26.11" variable="c" concept="company" />
        <mention id="written_fm26.12" variable="c" concept="company" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
