<document>
  <sentences docid="written_fk01">
    <amr id="written_fk01.1" order="1" />
    <amr id="written_fk01.2" order="2" />
    <amr id="written_fk01.3" order="3" />
    <amr id="written_fk01.4" order="4" />
    <amr id="written_fk01.5" order="5" />
    <amr id="written_fk01.6" order="6" />
    <amr id="written_fk01.7" order="7" />
    <amr id="written_fk01.8" order="8" />
    <amr id="written_fk01.9" order="9" />
    <amr id="written_fk01.10" order="10" />
    <amr id="written_fk01.11" order="11" />
    <amr id="written_fk01.12" order="12" />
    <amr id="written_fk01.13" order="13" />
    <amr id="written_fk01.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk01.1" variable="a3" concept="atheist" />
        <mention id="written_fk01.1" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk01.1" variable="a" concept="and" />
        <mention id="written_fk01.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk01.2" variable="y" concept="you" />
        <mention id="written_fk01.3" variable="i" concept="i" />
        <mention id="written_fk01.4" variable="y" concept="you" />
        <mention id="written_fk01.5" variable="y" concept="you" />
        <mention id="written_fk01.10" variable="i" concept="i" />
        <mention id="written_fk01.11" variable="i" concept="i" />
        <mention id="written_fk01.12" variable="i" concept="i" />
        <mention id="written_fk01.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk01.3" variable="g2" concept="god" />
        <mention id="written_fk01.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk01.4" variable="s2" concept="skip-01" />
        <mention id="written_fk01.5" variable="s" concept="skip-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk01.5" variable="i" concept="i" />
        <mention id="written_fk01.6" variable="y" concept="you" />
        <mention id="written_fk01.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk01.5" variable="t" concept="thing" />
        <mention id="written_fk01.6" variable="c" concept="conscience" />
        <implicitrole id="written_fk01.7" parentvariable="k" parentconcept="kick-in-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk01.8" variable="a" concept="abolitionist" />
        <mention id="written_fk01.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fk01.10" variable="p2" concept="person" />
        <mention id="written_fk01.11" variable="h" concept="he" />
        <mention id="written_fk01.12" variable="h" concept="he" />
        <mention id="written_fk01.13" variable="h" concept="he" />
        <mention id="written_fk01.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fk01.11" variable="d" concept="driveway" />
        <mention id="written_fk01.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fk01.12" variable="t" concept="thing" />
        <implicitrole id="written_fk01.13" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
