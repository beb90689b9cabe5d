<document>
  <sentences docid="written_fi16">
    <amr id="written_fi16.1" order="1" />
    <amr id="written_fi16.2" order="2" />
    <amr id="written_fi16.3" order="3" />
    <amr id="written_fi16.4" order="4" />
    <amr id="written_fi16.5" order="5" />
    <amr id="written_fi16.6" order="6" />
    <amr id="written_fi16.7" order="7" />
    <amr id="written_fi16.8" order="8" />
    <amr id="written_fi16.9" order="9" />
    <amr id="written_fi16.10" order="10" />
    <amr id="written_fi16.11" order="11" />
    <amr id="written_fi16.12" order="12" />
    <amr id="written_fi16.13" order="13" />
    <amr id="written_fi16.14" order="14" />
    <amr id="written_fi16.15" order="15" />
    <amr id="written_fi16.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi16.1" variable="f" concept="factory" />
        <mention id="written_fi16.2" variable="f" concept="factory" />
        <mention id="written_fi16.4" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi16.1" variable="c" concept="collapse-01" />
        <mention id="written_fi16.2" variable="c2" concept="cave-01" />
        <implicitrole id="written_fi16.3" parentvariable="s2" parentconcept="survive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi16.3" variable="w" concept="wall" />
        <mention id="written_fi16.13" variable="w2" concept="wall" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi16.4" variable="p" concept="person" />
        <mention id="written_fi16.14" variable="p" concept="person" />
        <mention id="written_fi16.15" variable="h2" concept="he" />
        <implicitrole id="written_fi16.16" parentvariable="t" parentconcept="take-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi16.5" variable="c" concept="company" />
        <mention id="written_fi16.12" variable="b" concept="brand" />
        <mention id="written_fi16.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi16.6" variable="i" concept="i" />
        <mention id="written_fi16.7" variable="i" concept="i" />
        <mention id="written_fi16.10" variable="i" concept="i" />
        <mention id="written_fi16.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi16.6" variable="s" concept="shirt" />
        <mention id="written_fi16.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi16.10" variable="m" concept="monetary-quantity" />
        <mention id="written_fi16.11" variable="q" concept="quarter" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fi16.16" variable="s" concept="somebody" />
        <mention id="written_fi16.16" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
