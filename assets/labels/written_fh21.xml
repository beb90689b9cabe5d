<document>
  <sentences docid="written_fh21">
    <amr id="written_fh21.1" order="1" />
    <amr id="written_fh21.2" order="2" />
    <amr id="written_fh21.3" order="3" />
    <amr id="written_fh21.4" order="4" />
    <amr id="written_fh21.5" order="5" />
    <amr id="written_fh21.6" order="6" />
    <amr id="written_fh21.7" order="7" />
    <amr id="written_fh21.8" order="8" />
    <amr id="written_fh21.9" order="9" />
    <amr id="written_fh21.10" order="10" />
    <amr id="written_fh21.11" order="11" />
    <amr id="written_fh21.12" order="12" />
    <amr id="written_fh21.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh21.1" variable="l" concept="lens" />
        <mention id="written_fh21.2" variable="i" concept="it" />
        <mention id="written_fh21.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh21.1" variable="p" concept="person" />
        <mention id="written_fh21.3" variable="h" concept="he" />
        <mention id="written_fh21.5" variable="h2" concept="he" />
        <implicitrole id="written_fh21.5" parentvariable="s" parentconcept="swap-01" argument="ARG0" />
        <mention id="written_fh21.10" variable="h" concept="he" />
        <mention id="written_fh21.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fh21.1" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
        <mention id="written_fh21.2" variable="i2" concept="i" />
        <implicitrole id="written_fh21.3" parentvariable="r2" parentconcept="return-02" argument="ARG2" />
        <implicitrole id="written_fh21.3" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_fh21.5" variable="y" concept="you" />
        <mention id="written_fh21.6" variable="y" concept="you" />
        <implicitrole id="written_fh21.8" parentvariable="r" parentconcept="report-01" argument="ARG0" />
        <implicitrole id="written_fh21.8" parentvariable="g" parentconcept="get-01" argument="ARG0" />
        <implicitrole id="written_fh21.8" parentvariable="a2" parentconcept="appeal-02" argument="ARG0" />
        <mention id="written_fh21.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh21.3" variable="c" concept="company" />
        <implicitrole id="written_fh21.8" parentvariable="a2" parentconcept="appeal-02" argument="ARG1" />
        <mention id="written_fh21.9" variable="c2" concept="company" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh21.3" variable="l" concept="lens" />
        <mention id="written_fh21.5" variable="o" concept="one" />
        <mention id="written_fh21.11" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh21.5" variable="s" concept="swap-01" />
        <mention id="written_fh21.8" variable="i" concept="it" />
        <implicitrole id="written_fh21.9" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh21.6" variable="n" concept="number" />
        <implicitrole id="written_fh21.7" parentvariable="c" parentconcept="clear-06" argument="ARG1" />
        <mention id="written_fh21.10" variable="n" concept="number" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh21.8" variable="p" concept="police" />
        <mention id="written_fh21.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fh21.10" variable="a" concept="and" />
        <mention id="written_fh21.11" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fh21.11" variable="p2" concept="person" />
        <mention id="written_fh21.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fh21.11" variable="p" concept="pack-01" />
        <mention id="written_fh21.12" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
