<document>
  <sentences docid="written_fb25">
    <amr id="written_fb25.1" order="1" />
    <amr id="written_fb25.2" order="2" />
    <amr id="written_fb25.3" order="3" />
    <amr id="written_fb25.4" order="4" />
    <amr id="written_fb25.5" order="5" />
    <amr id="written_fb25.6" order="6" />
    <amr id="written_fb25.7" order="7" />
    <amr id="written_fb25.8" order="8" />
    <amr id="written_fb25.9" order="9" />
    <amr id="written_fb25.10" order="10" />
    <amr id="written_fb25.11" order="11" />
    <amr id="written_fb25.12" order="12" />
    <amr id="written_fb25.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb25.1" variable="b" concept="bull" />
        <mention id="written_fb25.3" variable="p2" concept="person" />
        <implicitrole id="written_fb25.3" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="written_fb25.12" parentvariable="c2" parentconcept="complain-01" argument="ARG1" />
        <mention id="written_fb25.13" variable="a2" concept="animal" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb25.1" variable="m" concept="maul-01" />
        <mention id="written_fb25.3" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb25.1" variable="m2" concept="mailman" />
        <mention id="written_fb25.2" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb25.3" variable="p" concept="person" />
        <mention id="written_fb25.11" variable="h" concept="he" />
        <mention id="written_fb25.13" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb25.3" variable="d" concept="do-02" />
        <mention id="written_fb25.4" variable="t2" concept="that" />
        <implicitrole id="written_fb25.11" parentvariable="l" parentconcept="lie-08" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb25.5" variable="b2" concept="breed" />
        <mention id="written_fb25.9" variable="t" concept="this" />
        <mention id="written_fb25.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb25.7" variable="i" concept="i" />
        <mention id="written_fb25.7" variable="i2" concept="i" />
        <mention id="written_fb25.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb25.7" variable="t" concept="thing" />
        <mention id="written_fb25.7" variable="s2" concept="she" />
        <mention id="written_fb25.8" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fb25.7" variable="s" concept="sleep-01" />
        <mention id="written_fb25.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fb25.12" variable="c" concept="control-01" />
        <mention id="written_fb25.13" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
