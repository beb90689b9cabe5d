<document>
  <sentences docid="written_fm18">
    <amr id="written_fm18.1" order="1" speaker="Hollis" />
    <amr id="written_fm18.2" order="2" speaker="Hollis" />
    <amr id="written_fm18.3" order="3" speaker="Hollis" />
    <amr id="written_fm18.4" order="4" speaker="Hollis" />
    <amr id="written_fm18.5" order="5" speaker="anneliese" />
    <amr id="written_fm18.6" order="6" speaker="anneliese" />
    <amr id="written_fm18.7" order="7" speaker="anneliese" />
    <amr id="written_fm18.8" order="8" speaker="anneliese" />
    <amr id="written_fm18.9" order="9" speaker="TexasTom" />
    <amr id="written_fm18.10" order="10" speaker="TexasTom" />
    <amr id="written_fm18.11" order="11" speaker="TexasTom" />
    <amr id="written_fm18.12" order="12" speaker="anneliese" />
    <amr id="written_fm18.13" order="13" speaker="anneliese" />
    <amr id="written_fm18.14" order="14" speaker="Hollis" />
    <amr id="written_fm18.15" order="15" speaker="Hollis" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm18.2" variable="i" concept="i" />
        <mention id="written_fm18.5" variable="y" concept="you" />
        <mention id="written_fm18.6" variable="y" concept="you" />
        <mention id="written_fm18.15" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm18.2" variable="p" concept="person" />
        <mention id="written_fm18.3" variable="h" concept="he" />
        <implicitrole id="written_fm18.3" parentvariable="a5" parentconcept="assassinate-01" argument="ARG1" />
        <mention id="written_fm18.6" variable="h2" concept="he" />
        <mention id="written_fm18.6" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm18.3" variable="w2" concept="we" />
        <mention id="written_fm18.10" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm18.6" variable="i2" concept="i" />
        <mention id="written_fm18.7" variable="i" concept="i" />
        <mention id="written_fm18.10" variable="y" concept="you" />
        <mention id="written_fm18.12" variable="i" concept="i" />
        <mention id="written_fm18.12" variable="i2" concept="i" />
        <mention id="written_fm18.13" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm18.6" variable="t" concept="tell-01" />
        <mention id="written_fm18.6" variable="r" concept="refuse-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm18.6" variable="i" concept="invade-01" />
        <implicitrole id="written_fm18.6" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm18.7" variable="p" concept="person" />
        <mention id="written_fm18.7" variable="h" concept="he" />
        <mention id="written_fm18.8" variable="h" concept="he" />
        <mention id="written_fm18.8" variable="h2" concept="he" />
        <mention id="written_fm18.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm18.8" variable="a3" concept="amnesty" />
        <mention id="written_fm18.9" variable="a3" concept="amnesty" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm18.8" variable="a2" concept="and" />
        <mention id="written_fm18.8" variable="t6" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm18.9" variable="g" concept="government-organization" />
        <mention id="written_fm18.9" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm18.9" variable="e" concept="enforce-01" />
        <implicitrole id="written_fm18.9" parentvariable="d" parentconcept="deliver-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fm18.11" variable="i" concept="i" />
        <mention id="written_fm18.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fm18.11" variable="p" concept="person" />
        <mention id="written_fm18.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fm18.11" variable="l" concept="lock-up-03" />
        <mention id="written_fm18.13" variable="i" concept="intern-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fm18.11" variable="g2" concept="government-organization" />
        <mention id="written_fm18.14" variable="c" concept="court" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fm18.11" variable="p3" concept="pack-01" />
        <mention id="written_fm18.14" variable="p2" concept="plan-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_fm18.14" variable="k" concept="kill-01" />
        <mention id="written_fm18.15" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
