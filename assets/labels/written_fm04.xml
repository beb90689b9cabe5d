<document>
  <sentences docid="written_fm04">
    <amr id="written_fm04.1" order="1" speaker="rustbelt_ray" />
    <amr id="written_fm04.2" order="2" speaker="rustbelt_ray" />
    <amr id="written_fm04.3" order="3" speaker="Marguerite" />
    <amr id="written_fm04.4" order="4" speaker="Marguerite" />
    <amr id="written_fm04.5" order="5" speaker="Marguerite" />
    <amr id="written_fm04.6" order="6" speaker="Marguerite" />
    <amr id="written_fm04.7" order="7" speaker="rustbelt_ray" />
    <amr id="written_fm04.8" order="8" speaker="Marguerite" />
    <amr id="written_fm04.9" order="9" speaker="rustbelt_ray" />
    <amr id="written_fm04.10" order="10" speaker="rustbelt_ray" />
    <amr id="written_fm04.11" order="11" speaker="okonkwo7" />
    <amr id="written_fm04.12" order="12" speaker="okonkwo7" />
    <amr id="written_fm04.13" order="13" speaker="okonkwo7" />
    <amr id="written_fm04.14" order="14" speaker="rustbelt_ray" />
    <amr id="written_fm04.15" order="15" speaker="okonkwo7" />
    <amr id="written_fm04.16" order="16" speaker="Marguerite" />
    <amr id="written_fm04.17" order="17" speaker="Marguerite" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm04.1" variable="g" concept="government-organization" />
        <mention id="written_fm04.8" variable="t2" concept="they" />
        <mention id="written_fm04.9" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm04.1" variable="b" concept="bill" />
        <mention id="written_fm04.7" variable="t" concept="there" />
        <implicitrole id="written_fm04.8" parentvariable="t" parentconcept="take-01" argument="ARG2" />
        <mention id="written_fm04.9" variable="l" concept="law" />
        <mention id="written_fm04.13" variable="m" concept="measure-02" />
        <implicitrole id="written_fm04.16" parentvariable="s2" parentconcept="sue-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm04.2" variable="i" concept="i" />
        <mention id="written_fm04.2" variable="i2" concept="i" />
        <mention id="written_fm04.6" variable="y" concept="you" />
        <mention id="written_fm04.8" variable="y" concept="you" />
        <mention id="written_fm04.9" variable="i3" concept="i" />
        <mention id="written_fm04.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm04.2" variable="m2" concept="medicine" />
        <mention id="written_fm04.3" variable="m" concept="medicine" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm04.4" variable="i" concept="i" />
        <mention id="written_fm04.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm04.4" variable="p" concept="person" />
        <mention id="written_fm04.5" variable="h" concept="he" />
        <mention id="written_fm04.6" variable="h" concept="he" />
        <mention id="written_fm04.7" variable="h" concept="he" />
        <mention id="written_fm04.16" variable="p" concept="person" />
        <mention id="written_fm04.17" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm04.7" variable="e" concept="exempt-01" />
        <mention id="written_fm04.8" variable="e" concept="exempt-01" />
        <mention id="written_fm04.9" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm04.8" variable="t" concept="take-01" />
        <mention id="written_fm04.9" variable="t2" concept="that" />
        <mention id="written_fm04.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm04.10" variable="c" concept="confident-01" />
        <mention id="written_fm04.13" variable="c2" concept="confidence" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm04.11" variable="p" concept="person" />
        <mention id="written_fm04.12" variable="h" concept="he" />
        <mention id="written_fm04.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm04.11" variable="d" concept="defraud-01" />
        <mention id="written_fm04.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fm04.12" variable="c" concept="case-04" />
        <implicitrole id="written_fm04.12" parentvariable="p" parentconcept="prevent-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fm04.12" variable="f" concept="find-01" />
        <mention id="written_fm04.14" variable="f" concept="find-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fm04.14" variable="c" concept="cause-01" />
        <mention id="written_fm04.15" variable="a" concept="argue-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fm04.16" variable="s2" concept="sue-02" />
        <implicitrole id="written_fm04.17" parentvariable="r" parentconcept="rule-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
