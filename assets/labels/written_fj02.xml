<document>
  <sentences docid="written_fj02">
    <amr id="written_fj02.1" order="1" />
    <amr id="written_fj02.2" order="2" />
    <amr id="written_fj02.3" order="3" />
    <amr id="written_fj02.4" order="4" />
    <amr id="written_fj02.5" order="5" />
    <amr id="written_fj02.6" order="6" />
    <amr id="written_fj02.7" order="7" />
    <amr id="written_fj02.8" order="8" />
    <amr id="written_fj02.9" order="9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj02.1" variable="i" concept="i" />
        <mention id="written_fj02.2" variable="y" concept="you" />
        <mention id="written_fj02.3" variable="i" concept="i" />
        <mention id="written_fj02.4" variable="i" concept="i" />
        <mention id="written_fj02.5" variable="y" concept="you" />
        <mention id="written_fj02.7" variable="y" concept="you" />
        <mention id="written_fj02.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj02.1" variable="v" concept="vote-01" />
        <mention id="written_fj02.1" variable="i2" concept="it" />
        <mention id="written_fj02.2" variable="v" concept="vote-01" />
        <mention id="written_fj02.3" variable="i2" concept="it" />
        <mention id="written_fj02.9" variable="v" concept="vote-01" />
        <implicitrole id="written_fj02.9" parentvariable="e" parentconcept="earn-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj02.5" variable="s" concept="state" />
        <mention id="written_fj02.6" variable="s" concept="state" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
