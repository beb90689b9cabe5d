<document>
  <sentences docid="written_fe28">
    <amr id="written_fe28.1" order="1" />
    <amr id="written_fe28.2" order="2" />
    <amr id="written_fe28.3" order="3" />
    <amr id="written_fe28.4" order="4" />
    <amr id="written_fe28.5" order="5" />
    <amr id="written_fe28.6" order="6" />
    <amr id="written_fe28.7" order="7" />
    <amr id="written_fe28.8" order="8" />
    <amr id="written_fe28.9" order="9" />
    <amr id="written_fe28.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_fe28.1" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <mention id="written_fe28.2" variable="i" concept="i" />
        <mention id="written_fe28.4" variable="i" concept="i" />
        <mention id="written_fe28.5" variable="y" concept="you" />
        <implicitrole id="written_fe28.7" parentvariable="c" parentconcept="call-02" argument="ARG0" />
        <implicitrole id="written_fe28.7" parentvariable="a2" parentconcept="ask-01" argument="ARG0" />
        <mention id="written_fe28.8" variable="y" concept="you" />
        <mention id="written_fe28.9" variable="i" concept="i" />
        <mention id="written_fe28.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe28.1" variable="g" concept="go-02" />
        <mention id="written_fe28.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe28.2" variable="d" concept="drive-01" />
        <mention id="written_fe28.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe28.3" variable="c2" concept="college" />
        <mention id="written_fe28.8" variable="c" concept="college" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe28.3" variable="l" concept="list-01" />
        <mention id="written_fe28.10" variable="l" concept="list" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe28.7" variable="h" concept="hospital" />
        <implicitrole id="written_fe28.9" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe28.7" variable="f2" concept="flood-01" />
        <mention id="written_fe28.8" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe28.9" variable="t" concept="they" />
        <implicitrole id="written_fe28.9" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
