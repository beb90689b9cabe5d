<document>
  <sentences docid="written_fj24">
    <amr id="written_fj24.1" order="1" />
    <amr id="written_fj24.2" order="2" />
    <amr id="written_fj24.3" order="3" />
    <amr id="written_fj24.4" order="4" />
    <amr id="written_fj24.5" order="5" />
    <amr id="written_fj24.6" order="6" />
    <amr id="written_fj24.7" order="7" />
    <amr id="written_fj24.8" order="8" />
    <amr id="written_fj24.9" order="9" />
    <amr id="written_fj24.10" order="10" />
    <amr id="written_fj24.11" order="11" />
    <amr id="written_fj24.12" order="12" />
    <amr id="written_fj24.13" order="13" />
    <amr id="written_fj24.14" order="14" />
    <amr id="written_fj24.15" order="15" />
    <amr id="written_fj24.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj24.1" variable="p" concept="petition" />
        <implicitrole id="written_fj24.2" parentvariable="i2" parentconcept="include-01" argument="ARG2" />
        <implicitrole id="written_fj24.13" parentvariable="s3" parentconcept="sign-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj24.1" variable="r" concept="recall-02" />
        <mention id="written_fj24.9" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj24.2" variable="a" concept="and" />
        <mention id="written_fj24.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj24.2" variable="i" concept="i" />
        <mention id="written_fj24.3" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj24.6" variable="p" concept="policy-01" />
        <mention id="written_fj24.7" variable="p" concept="policy-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj24.7" variable="h" concept="he" />
        <mention id="written_fj24.8" variable="h" concept="he" />
        <mention id="written_fj24.9" variable="h" concept="he" />
        <mention id="written_fj24.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj24.13" variable="i" concept="i" />
        <mention id="written_fj24.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj24.13" variable="p" concept="person" />
        <mention id="written_fj24.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj24.14" variable="p" concept="person" />
        <mention id="written_fj24.15" variable="s2" concept="she" />
        <mention id="written_fj24.16" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
