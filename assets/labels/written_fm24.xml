<document>
  <sentences docid="written_fm24">
    <amr id="written_fm24.1" order="1" />
    <amr id="written_fm24.2" order="2" />
    <amr id="written_fm24.3" order="3" />
    <amr id="written_fm24.4" order="4" />
    <amr id="written_fm24.5" order="5" />
    <amr id="written_fm24.6" order="6" />
    <amr id="written_fm24.7" order="7" />
    <amr id="written_fm24.8" order="8" />
    <amr id="written_fm24.9" order="9" />
    <amr id="written_fm24.10" order="10" />
    <amr id="written_fm24.11" order="11" />
    <amr id="written_fm24.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm24.1" variable="i" concept="i" />
        <mention id="written_fm24.2" variable="i" concept="i" />
        <mention id="written_fm24.5" variable="i" concept="i" />
        <mention id="written_fm24.9" variable="y" concept="you" />
        <mention id="written_fm24.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm24.3" variable="p" concept="party" />
        <mention id="written_fm24.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm24.4" variable="w2" concept="we" />
        <mention id="written_fm24.5" variable="w" concept="we" />
        <mention id="written_fm24.6" variable="w2" concept="we" />
        <implicitrole id="written_fm24.6" parentvariable="f" parentconcept="fight-01" argument="ARG0" />
        <mention id="written_fm24.11" variable="g3" concept="guy" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm24.5" variable="p" concept="political-organization" />
        <implicitrole id="written_fm24.6" parentvariable="f" parentconcept="fight-01" argument="ARG1" />
        <implicitrole id="written_fm24.6" parentvariable="i" parentconcept="intend-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm24.5" variable="l" concept="lawyer" />
        <implicitrole id="written_fm24.5" parentvariable="c" parentconcept="challenge-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm24.7" variable="i" concept="i" />
        <mention id="written_fm24.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm24.7" variable="v" concept="vote-01" />
        <mention id="written_fm24.8" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm24.10" variable="p" concept="political-organization" />
        <mention id="written_fm24.11" variable="t" concept="they" />
        <mention id="written_fm24.12" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
