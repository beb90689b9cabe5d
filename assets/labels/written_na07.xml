<document>
  <sentences docid="written_na07">
    <amr id="written_na07.1" order="1" />
    <amr id="written_na07.2" order="2" />
    <amr id="written_na07.3" order="3" />
    <amr id="written_na07.4" order="4" />
    <amr id="written_na07.5" order="5" />
    <amr id="written_na07.6" order="6" />
    <amr id="written_na07.7" order="7" />
    <amr id="written_na07.8" order="8" />
    <amr id="written_na07.9" order="9" />
    <amr id="written_na07.10" order="10" />
    <amr id="written_na07.11" order="11" />
    <amr id="written_na07.12" order="12" />
    <amr id="written_na07.13" order="13" />
    <amr id="written_na07.14" order="14" />
    <amr id="written_na07.15" order="15" />
    <amr id="written_na07.16" order="16" />
    <amr id="written_na07.17" order="17" />
    <amr id="written_na07.18" order="18" />
    <amr id="written_na07.19" order="19" />
    <amr id="written_na07.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_na07.2" parentvariable="s" parentconcept="salt-01" argument="ARG0" />
        <implicitrole id="written_na07.2" parentvariable="l" parentconcept="leave-12" argument="ARG0" />
        <mention id="written_na07.4" variable="y" concept="you" />
        <implicitrole id="written_na07.5" parentvariable="h" parentconcept="heat-01" argument="ARG0" />
        <implicitrole id="written_na07.6" parentvariable="t" parentconcept="tear-01" argument="ARG0" />
        <implicitrole id="written_na07.6" parentvariable="t2" parentconcept="toss-01" argument="ARG0" />
        <mention id="written_na07.8" variable="y" concept="you" />
        <mention id="written_na07.9" variable="y" concept="you" />
        <mention id="written_na07.10" variable="y" concept="you" />
        <implicitrole id="written_na07.11" parentvariable="r" parentconcept="remove-01" argument="ARG0" />
        <implicitrole id="written_na07.11" parentvariable="t2" parentconcept="turn-01" argument="ARG0" />
        <implicitrole id="written_na07.11" parentvariable="s" parentconcept="scatter-01" argument="ARG0" />
        <mention id="written_na07.12" variable="y" concept="you" />
        <mention id="written_na07.13" variable="y" concept="you" />
        <implicitrole id="written_na07.14" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <mention id="written_na07.15" variable="y" concept="you" />
        <mention id="written_na07.18" variable="y" concept="you" />
        <mention id="written_na07.19" variable="y" concept="you" />
        <mention id="written_na07.20" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na07.2" variable="b" concept="bird" />
        <mention id="written_na07.4" variable="i" concept="it" />
        <implicitrole id="written_na07.4" parentvariable="c" parentconcept="cook-01" argument="ARG1" />
        <mention id="written_na07.7" variable="c" concept="chicken" />
        <implicitrole id="written_na07.10" parentvariable="r" parentconcept="roast-01" argument="ARG1" />
        <mention id="written_na07.13" variable="c" concept="chicken" />
        <mention id="written_na07.14" variable="i" concept="it" />
        <implicitrole id="written_na07.19" parentvariable="c" parentconcept="carve-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na07.2" variable="a" concept="and" />
        <mention id="written_na07.3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na07.5" variable="o" concept="oven" />
        <implicitrole id="written_na07.11" parentvariable="r" parentconcept="remove-01" argument="ARG2" />
        <mention id="written_na07.12" variable="o" concept="oven" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na07.6" variable="l" concept="loaf" />
        <mention id="written_na07.7" variable="b" concept="bread" />
        <mention id="written_na07.11" variable="b" concept="bread" />
        <mention id="written_na07.18" variable="b" concept="bread" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na07.7" variable="t" concept="tin" />
        <mention id="written_na07.11" variable="t" concept="tin" />
        <mention id="written_na07.19" variable="t2" concept="tin" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na07.9" variable="o2" concept="other" />
        <mention id="written_na07.18" variable="l" concept="lemon" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na07.11" variable="g" concept="grape" />
        <mention id="written_na07.12" variable="f" concept="fruit" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na07.15" variable="b" concept="board" />
        <mention id="written_na07.19" variable="b" concept="board" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na07.16" variable="p" concept="person" />
        <implicitrole id="written_na07.16" parentvariable="p2" parentconcept="pick-01" argument="ARG0" />
        <mention id="written_na07.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na07.16" variable="i" concept="i" />
        <mention id="written_na07.16" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na07.16" variable="s" concept="superstition" />
        <implicitrole id="written_na07.17" parentvariable="w" parentconcept="wrong-04" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
