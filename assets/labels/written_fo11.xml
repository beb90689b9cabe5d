<document>
  <sentences docid="written_fo11">
    <amr id="written_fo11.1" order="1" />
    <amr id="written_fo11.2" order="2" />
    <amr id="written_fo11.3" order="3" />
    <amr id="written_fo11.4" order="4" />
    <amr id="written_fo11.5" order="5" />
    <amr id="written_fo11.6" order="6" />
    <amr id="written_fo11.7" order="7" />
    <amr id="written_fo11.8" order="8" />
    <amr id="written_fo11.9" order="9" />
    <amr id="written_fo11.10" order="10" />
    <amr id="written_fo11.11" order="11" />
    <amr id="written_fo11.12" order="12" />
    <amr id="written_fo11.13" order="13" />
    <amr id="written_fo11.14" order="14" />
    <amr id="written_fo11.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo11.1" variable="i" concept="i" />
        <mention id="written_fo11.8" variable="i" concept="i" />
        <mention id="written_fo11.14" variable="y" concept="you" />
        <mention id="written_fo11.14" variable="i" concept="i" />
        <mention id="written_fo11.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo11.1" variable="b" concept="book" />
        <implicitrole id="written_fo11.2" parentvariable="a2" parentconcept="author-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo11.2" variable="c2" concept="country" />
        <implicitrole id="written_fo11.3" parentvariable="l" parentconcept="lead-02" argument="ARG1" />
        <implicitrole id="written_fo11.4" parentvariable="i3" parentconcept="invade-01" argument="ARG1" />
        <mention id="written_fo11.5" variable="t2" concept="they" />
        <mention id="written_fo11.9" variable="t" concept="they" />
        <implicitrole id="written_fo11.11" parentvariable="o" parentconcept="occupy-01" argument="ARG0" />
        <mention id="written_fo11.12" variable="t" concept="they" />
        <mention id="written_fo11.15" variable="s2" concept="side" />
        <mention id="written_fo11.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo11.2" variable="b" concept="bomb" />
        <mention id="written_fo11.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo11.3" variable="w" concept="we" />
        <mention id="written_fo11.12" variable="w" concept="we" />
        <mention id="written_fo11.13" variable="w" concept="we" />
        <mention id="written_fo11.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo11.4" variable="p" concept="person" />
        <implicitrole id="written_fo11.4" parentvariable="d3" parentconcept="die-01" argument="ARG1" />
        <mention id="written_fo11.5" variable="h" concept="he" />
        <mention id="written_fo11.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo11.4" variable="i2" concept="island" />
        <mention id="written_fo11.5" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo11.6" variable="p2" concept="person" />
        <implicitrole id="written_fo11.6" parentvariable="s3" parentconcept="stop-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo11.11" variable="p" concept="person" />
        <implicitrole id="written_fo11.11" parentvariable="c2" parentconcept="count-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo11.12" variable="a" concept="and" />
        <mention id="written_fo11.13" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
