<document>
  <sentences docid="written_fa15">
    <amr id="written_fa15.1" order="1" />
    <amr id="written_fa15.2" order="2" />
    <amr id="written_fa15.3" order="3" />
    <amr id="written_fa15.4" order="4" />
    <amr id="written_fa15.5" order="5" />
    <amr id="written_fa15.6" order="6" />
    <amr id="written_fa15.7" order="7" />
    <amr id="written_fa15.8" order="8" />
    <amr id="written_fa15.9" order="9" />
    <amr id="written_fa15.10" order="10" />
    <amr id="written_fa15.11" order="11" />
    <amr id="written_fa15.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa15.2" variable="i" concept="i" />
        <mention id="written_fa15.3" variable="y" concept="you" />
        <mention id="written_fa15.9" variable="i" concept="i" />
        <mention id="written_fa15.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa15.2" variable="p" concept="political-organization" />
        <mention id="written_fa15.3" variable="c2" concept="case-03" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa15.4" variable="m2" concept="movie" />
        <mention id="written_fa15.6" variable="m" concept="movie" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa15.4" variable="s" concept="say-01" />
        <mention id="written_fa15.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa15.6" variable="g" concept="government-organization" />
        <mention id="written_fa15.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa15.6" variable="r" concept="rule-01" />
        <implicitrole id="written_fa15.7" parentvariable="i" parentconcept="instead-of-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa15.8" variable="n" concept="newspaper" />
        <mention id="written_fa15.9" variable="n" concept="newspaper" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa15.8" variable="e" concept="endorse-02" />
        <mention id="written_fa15.9" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa15.11" variable="r" concept="require-01" />
        <mention id="written_fa15.12" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
