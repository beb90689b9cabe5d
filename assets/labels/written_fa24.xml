<document>
  <sentences docid="written_fa24">
    <amr id="written_fa24.1" order="1" />
    <amr id="written_fa24.2" order="2" />
    <amr id="written_fa24.3" order="3" />
    <amr id="written_fa24.4" order="4" />
    <amr id="written_fa24.5" order="5" />
    <amr id="written_fa24.6" order="6" />
    <amr id="written_fa24.7" order="7" />
    <amr id="written_fa24.8" order="8" />
    <amr id="written_fa24.9" order="9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa24.1" variable="c" concept="city" />
        <implicitrole id="written_fa24.1" parentvariable="v" parentconcept="vote-01" argument="ARG0" />
        <mention id="written_fa24.2" variable="h" concept="here" />
        <mention id="written_fa24.3" variable="t2" concept="there" />
        <mention id="written_fa24.4" variable="d" concept="district" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa24.2" variable="i" concept="i" />
        <mention id="written_fa24.3" variable="y" concept="you" />
        <mention id="written_fa24.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa24.5" variable="p" concept="part" />
        <mention id="written_fa24.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa24.5" variable="s" concept="state" />
        <mention id="written_fa24.6" variable="s" concept="state" />
        <mention id="written_fa24.7" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa24.8" variable="s" concept="statehood" />
        <implicitrole id="written_fa24.8" parentvariable="m" parentconcept="mean-01" argument="ARG1" />
        <mention id="written_fa24.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa24.8" variable="m" concept="mean-01" />
        <mention id="written_fa24.9" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
