<document>
  <sentences docid="written_na01">
    <amr id="written_na01.1" order="1" />
    <amr id="written_na01.2" order="2" />
    <amr id="written_na01.3" order="3" />
    <amr id="written_na01.4" order="4" />
    <amr id="written_na01.5" order="5" />
    <amr id="written_na01.6" order="6" />
    <amr id="written_na01.7" order="7" />
    <amr id="written_na01.8" order="8" />
    <amr id="written_na01.9" order="9" />
    <amr id="written_na01.10" order="10" />
    <amr id="written_na01.11" order="11" />
    <amr id="written_na01.12" order="12" />
    <amr id="written_na01.13" order="13" />
    <amr id="written_na01.14" order="14" />
    <amr id="written_na01.15" order="15" />
    <amr id="written_na01.16" order="16" />
    <amr id="written_na01.17" order="17" />
    <amr id="written_na01.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na01.1" variable="i" concept="i" />
        <mention id="written_na01.2" variable="i" concept="i" />
        <mention id="written_na01.12" variable="i" concept="i" />
        <mention id="written_na01.13" variable="i" concept="i" />
        <implicitrole id="written_na01.13" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na01.1" variable="p" concept="person" />
        <mention id="written_na01.2" variable="s" concept="she" />
        <mention id="written_na01.12" variable="p2" concept="person" />
        <mention id="written_na01.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na01.1" variable="s" concept="soup" />
        <mention id="written_na01.12" variable="s" concept="soup" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na01.3" variable="y" concept="you" />
        <mention id="written_na01.4" variable="y" concept="you" />
        <mention id="written_na01.5" variable="y" concept="you" />
        <mention id="written_na01.5" variable="y2" concept="you" />
        <mention id="written_na01.6" variable="y" concept="you" />
        <implicitrole id="written_na01.8" parentvariable="m" parentconcept="melt-01" argument="ARG0" />
        <implicitrole id="written_na01.8" parentvariable="c" parentconcept="cook-01" argument="ARG0" />
        <implicitrole id="written_na01.9" parentvariable="t" parentconcept="turn-down-05" argument="ARG0" />
        <implicitrole id="written_na01.10" parentvariable="s" parentconcept="stir-01" argument="ARG0" />
        <implicitrole id="written_na01.11" parentvariable="p" parentconcept="pour-01" argument="ARG0" />
        <implicitrole id="written_na01.11" parentvariable="c2" parentconcept="cover-02" argument="ARG0" />
        <implicitrole id="written_na01.11" parentvariable="s" parentconcept="simmer-01" argument="ARG0" />
        <implicitrole id="written_na01.15" parentvariable="a2" parentconcept="add-02" argument="ARG0" />
        <implicitrole id="written_na01.15" parentvariable="t" parentconcept="take-off-07" argument="ARG0" />
        <implicitrole id="written_na01.17" parentvariable="d" parentconcept="drizzle-01" argument="ARG0" />
        <implicitrole id="written_na01.17" parentvariable="s2" parentconcept="serve-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na01.3" variable="l" concept="lentil" />
        <mention id="written_na01.4" variable="l" concept="lentil" />
        <mention id="written_na01.10" variable="l" concept="lentil" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na01.3" variable="o" concept="onion" />
        <mention id="written_na01.6" variable="o" concept="onion" />
        <mention id="written_na01.9" variable="o" concept="onion" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na01.3" variable="c2" concept="carrot" />
        <mention id="written_na01.6" variable="c2" concept="carrot" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na01.4" variable="r" concept="rinse-01" />
        <mention id="written_na01.5" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na01.5" variable="s2" concept="soup" />
        <mention id="written_na01.17" variable="s" concept="soup" />
        <implicitrole id="written_na01.17" parentvariable="s2" parentconcept="serve-02" argument="ARG1" />
        <mention id="written_na01.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na01.6" variable="a" concept="and" />
        <mention id="written_na01.7" variable="t" concept="they" />
        <mention id="written_na01.8" variable="v" concept="vegetable" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na01.8" variable="p" concept="pot" />
        <implicitrole id="written_na01.10" parentvariable="a2" parentconcept="add-02" argument="ARG2" />
        <implicitrole id="written_na01.11" parentvariable="p" parentconcept="pour-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na01.14" variable="r" concept="rest" />
        <mention id="written_na01.15" variable="i" concept="it" />
        <implicitrole id="written_na01.15" parentvariable="a2" parentconcept="add-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_na01.14" variable="p" concept="pan" />
        <mention id="written_na01.15" variable="p" concept="pan" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_na01.15" variable="m" concept="mint" />
        <mention id="written_na01.16" variable="h" concept="herb" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
