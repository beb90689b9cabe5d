<document>
  <sentences docid="written_na18">
    <amr id="written_na18.1" order="1" />
    <amr id="written_na18.2" order="2" />
    <amr id="written_na18.3" order="3" />
    <amr id="written_na18.4" order="4" />
    <amr id="written_na18.5" order="5" />
    <amr id="written_na18.6" order="6" />
    <amr id="written_na18.7" order="7" />
    <amr id="written_na18.8" order="8" />
    <amr id="written_na18.9" order="9" />
    <amr id="written_na18.10" order="10" />
    <amr id="written_na18.11" order="11" />
    <amr id="written_na18.12" order="12" />
    <amr id="written_na18.13" order="13" />
    <amr id="written_na18.14" order="14" />
    <amr id="written_na18.15" order="15" />
    <amr id="written_na18.16" order="16" />
    <amr id="written_na18.17" order="17" />
    <amr id="written_na18.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_na18.2" parentvariable="p" parentconcept="peel-01" argument="ARG0" />
        <implicitrole id="written_na18.2" parentvariable="s" parentconcept="slice-01" argument="ARG0" />
        <mention id="written_na18.4" variable="y" concept="you" />
        <mention id="written_na18.5" variable="y" concept="you" />
        <implicitrole id="written_na18.6" parentvariable="c" parentconcept="combine-01" argument="ARG0" />
        <mention id="written_na18.7" variable="y" concept="you" />
        <mention id="written_na18.8" variable="y" concept="you" />
        <mention id="written_na18.8" variable="y2" concept="you" />
        <mention id="written_na18.9" variable="y" concept="you" />
        <mention id="written_na18.10" variable="y" concept="you" />
        <mention id="written_na18.11" variable="y" concept="you" />
        <mention id="written_na18.12" variable="y" concept="you" />
        <implicitrole id="written_na18.13" parentvariable="l" parentconcept="line-03" argument="ARG0" />
        <mention id="written_na18.15" variable="y" concept="you" />
        <mention id="written_na18.17" variable="y" concept="you" />
        <mention id="written_na18.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na18.2" variable="o" concept="onion" />
        <mention id="written_na18.5" variable="s" concept="slice" />
        <mention id="written_na18.9" variable="o2" concept="onion" />
        <mention id="written_na18.10" variable="t" concept="they" />
        <mention id="written_na18.14" variable="p" concept="pickle" />
        <implicitrole id="written_na18.15" parentvariable="e" parentconcept="eat-01" argument="ARG1" />
        <mention id="written_na18.17" variable="o2" concept="onion" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na18.3" variable="i" concept="i" />
        <mention id="written_na18.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na18.5" variable="j" concept="jar" />
        <implicitrole id="written_na18.11" parentvariable="d" parentconcept="drop-01" argument="ARG4" />
        <mention id="written_na18.12" variable="j" concept="jar" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na18.6" variable="a" concept="and" />
        <implicitrole id="written_na18.7" parentvariable="b" parentconcept="bring-01" argument="ARG1" />
        <implicitrole id="written_na18.7" parentvariable="s" parentconcept="stir-01" argument="ARG1" />
        <mention id="written_na18.9" variable="l" concept="liquid" />
        <mention id="written_na18.10" variable="b" concept="brine" />
        <mention id="written_na18.17" variable="b" concept="brine" />
        <mention id="written_na18.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na18.6" variable="s" concept="sugar" />
        <mention id="written_na18.7" variable="s2" concept="sugar" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na18.6" variable="s3" concept="saucepan" />
        <mention id="written_na18.8" variable="p" concept="pan" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na18.7" variable="b" concept="bring-01" />
        <mention id="written_na18.8" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
