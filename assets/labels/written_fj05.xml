<document>
  <sentences docid="written_fj05">
    <amr id="written_fj05.1" order="1" />
    <amr id="written_fj05.2" order="2" />
    <amr id="written_fj05.3" order="3" />
    <amr id="written_fj05.4" order="4" />
    <amr id="written_fj05.5" order="5" />
    <amr id="written_fj05.6" order="6" />
    <amr id="written_fj05.7" order="7" />
    <amr id="written_fj05.8" order="8" />
    <amr id="written_fj05.9" order="9" />
    <amr id="written_fj05.10" order="10" />
    <amr id="written_fj05.11" order="11" />
    <amr id="written_fj05.12" order="12" />
    <amr id="written_fj05.13" order="13" />
    <amr id="written_fj05.14" order="14" />
    <amr id="written_fj05.15" order="15" />
    <amr id="written_fj05.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj05.1" variable="p2" concept="person" />
        <implicitrole id="written_fj05.1" parentvariable="v" parentconcept="vote-01" argument="ARG0" />
        <mention id="written_fj05.3" variable="t" concept="they" />
        <mention id="written_fj05.7" variable="p" concept="person" />
        <mention id="written_fj05.14" variable="t" concept="they" />
        <mention id="written_fj05.16" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj05.1" variable="i3" concept="i" />
        <mention id="written_fj05.4" variable="y" concept="you" />
        <mention id="written_fj05.5" variable="i" concept="i" />
        <mention id="written_fj05.6" variable="y" concept="you" />
        <mention id="written_fj05.7" variable="y" concept="you" />
        <mention id="written_fj05.10" variable="y" concept="you" />
        <mention id="written_fj05.12" variable="i" concept="i" />
        <mention id="written_fj05.15" variable="y2" concept="you" />
        <mention id="written_fj05.16" variable="y" concept="you" />
        <mention id="written_fj05.16" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj05.1" variable="a" concept="and" />
        <mention id="written_fj05.2" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj05.1" variable="t2" concept="tax-01" />
        <mention id="written_fj05.5" variable="t" concept="tax-01" />
        <mention id="written_fj05.6" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj05.3" variable="p" concept="pay-01" />
        <mention id="written_fj05.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj05.5" variable="s" concept="say-01" />
        <mention id="written_fj05.6" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-6">
        <implicitrole id="written_fj05.5" parentvariable="l" parentconcept="learn-01" argument="ARG0" />
        <mention id="written_fj05.6" variable="i" concept="i" />
        <mention id="written_fj05.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj05.14" variable="i2" concept="i" />
        <mention id="written_fj05.15" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
