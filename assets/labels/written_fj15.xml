<document>
  <sentences docid="written_fj15">
    <amr id="written_fj15.1" order="1" />
    <amr id="written_fj15.2" order="2" />
    <amr id="written_fj15.3" order="3" />
    <amr id="written_fj15.4" order="4" />
    <amr id="written_fj15.5" order="5" />
    <amr id="written_fj15.6" order="6" />
    <amr id="written_fj15.7" order="7" />
    <amr id="written_fj15.8" order="8" />
    <amr id="written_fj15.9" order="9" />
    <amr id="written_fj15.10" order="10" />
    <amr id="written_fj15.11" order="11" />
    <amr id="written_fj15.12" order="12" />
    <amr id="written_fj15.13" order="13" />
    <amr id="written_fj15.14" order="14" />
    <amr id="written_fj15.15" order="15" />
    <amr id="written_fj15.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj15.1" variable="t" concept="thing" />
        <implicitrole id="written_fj15.4" parentvariable="e" parentconcept="exempt-01" argument="ARG2" />
        <implicitrole id="written_fj15.10" parentvariable="p" parentconcept="pay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj15.2" variable="m" concept="money" />
        <mention id="written_fj15.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj15.4" variable="y" concept="you" />
        <mention id="written_fj15.5" variable="i" concept="i" />
        <mention id="written_fj15.6" variable="i" concept="i" />
        <mention id="written_fj15.12" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj15.5" variable="p" concept="person" />
        <mention id="written_fj15.5" variable="h2" concept="he" />
        <mention id="written_fj15.6" variable="h" concept="he" />
        <mention id="written_fj15.7" variable="h" concept="he" />
        <implicitrole id="written_fj15.9" parentvariable="w" parentconcept="widow-01" argument="ARG1" />
        <mention id="written_fj15.11" variable="h" concept="he" />
        <mention id="written_fj15.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj15.6" variable="p3" concept="person" />
        <mention id="written_fj15.6" variable="p" concept="person" />
        <mention id="written_fj15.8" variable="t" concept="they" />
        <mention id="written_fj15.10" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj15.9" variable="a" concept="and" />
        <mention id="written_fj15.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj15.13" variable="i" concept="i" />
        <mention id="written_fj15.14" variable="y" concept="you" />
        <mention id="written_fj15.16" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj15.13" variable="m" concept="man" />
        <mention id="written_fj15.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj15.14" variable="p" concept="person" />
        <mention id="written_fj15.16" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
