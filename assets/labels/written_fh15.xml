<document>
  <sentences docid="written_fh15">
    <amr id="written_fh15.1" order="1" />
    <amr id="written_fh15.2" order="2" />
    <amr id="written_fh15.3" order="3" />
    <amr id="written_fh15.4" order="4" />
    <amr id="written_fh15.5" order="5" />
    <amr id="written_fh15.6" order="6" />
    <amr id="written_fh15.7" order="7" />
    <amr id="written_fh15.8" order="8" />
    <amr id="written_fh15.9" order="9" />
    <amr id="written_fh15.10" order="10" />
    <amr id="written_fh15.11" order="11" />
    <amr id="written_fh15.12" order="12" />
    <amr id="written_fh15.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh15.1" variable="i" concept="i" />
        <mention id="written_fh15.2" variable="i" concept="i" />
        <mention id="written_fh15.4" variable="y" concept="you" />
        <mention id="written_fh15.10" variable="i" concept="i" />
        <mention id="written_fh15.12" variable="i" concept="i" />
        <mention id="written_fh15.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh15.1" variable="c2" concept="car" />
        <mention id="written_fh15.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh15.1" variable="n" concept="noise" />
        <mention id="written_fh15.3" variable="t" concept="that" />
        <mention id="written_fh15.10" variable="n" concept="noise" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh15.2" variable="p" concept="person" />
        <mention id="written_fh15.6" variable="t" concept="they" />
        <mention id="written_fh15.7" variable="t" concept="they" />
        <mention id="written_fh15.12" variable="t" concept="they" />
        <mention id="written_fh15.13" variable="t2" concept="they" />
        <implicitrole id="written_fh15.13" parentvariable="m" parentconcept="mistake-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh15.3" variable="r" concept="rack" />
        <mention id="written_fh15.11" variable="r" concept="rack" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh15.4" variable="b" concept="boot" />
        <mention id="written_fh15.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh15.5" variable="a" concept="and" />
        <mention id="written_fh15.6" variable="t2" concept="that" />
        <mention id="written_fh15.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh15.10" variable="g" concept="guy" />
        <mention id="written_fh15.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fh15.12" variable="r2" concept="report-01" />
        <implicitrole id="written_fh15.13" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
