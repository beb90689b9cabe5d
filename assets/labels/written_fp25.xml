<document>
  <sentences docid="written_fp25">
    <amr id="written_fp25.1" order="1" />
    <amr id="written_fp25.2" order="2" />
    <amr id="written_fp25.3" order="3" />
    <amr id="written_fp25.4" order="4" />
    <amr id="written_fp25.5" order="5" />
    <amr id="written_fp25.6" order="6" />
    <amr id="written_fp25.7" order="7" />
    <amr id="written_fp25.8" order="8" />
    <amr id="written_fp25.9" order="9" />
    <amr id="written_fp25.10" order="10" />
    <amr id="written_fp25.11" order="11" />
    <amr id="written_fp25.12" order="12" />
    <amr id="written_fp25.13" order="13" />
    <amr id="written_fp25.14" order="14" />
    <amr id="written_fp25.15" order="15" />
    <amr id="written_fp25.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp25.2" variable="i" concept="i" />
        <mention id="written_fp25.3" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp25.2" variable="r" concept="robot" />
        <implicitrole id="written_fp25.2" parentvariable="i2" parentconcept="install-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp25.7" variable="w" concept="welder" />
        <mention id="written_fp25.8" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp25.9" variable="w" concept="we" />
        <mention id="written_fp25.9" variable="s" concept="shop" />
        <mention id="written_fp25.10" variable="y" concept="you" />
        <mention id="written_fp25.12" variable="y" concept="you" />
        <mention id="written_fp25.14" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp25.9" variable="m2" concept="machinist" />
        <implicitrole id="written_fp25.10" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <implicitrole id="written_fp25.12" parentvariable="s" parentconcept="short-06" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp25.13" variable="t" concept="train-01" />
        <mention id="written_fp25.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp25.13" variable="p" concept="person" />
        <mention id="written_fp25.14" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp25.15" variable="i" concept="i" />
        <mention id="written_fp25.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp25.15" variable="i2" concept="income" />
        <mention id="written_fp25.16" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp25.16" variable="p" concept="person" />
        <mention id="written_fp25.16" variable="p2" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
