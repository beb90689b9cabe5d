<document>
  <sentences docid="written_fq18">
    <amr id="written_fq18.1" order="1" />
    <amr id="written_fq18.2" order="2" />
    <amr id="written_fq18.3" order="3" />
    <amr id="written_fq18.4" order="4" />
    <amr id="written_fq18.5" order="5" />
    <amr id="written_fq18.6" order="6" />
    <amr id="written_fq18.7" order="7" />
    <amr id="written_fq18.8" order="8" />
    <amr id="written_fq18.9" order="9" />
    <amr id="written_fq18.10" order="10" />
    <amr id="written_fq18.11" order="11" />
    <amr id="written_fq18.12" order="12" />
    <amr id="written_fq18.13" order="13" />
    <amr id="written_fq18.14" order="14" />
    <amr id="written_fq18.15" order="15" />
    <amr id="written_fq18.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq18.1" variable="p" concept="person" />
        <mention id="written_fq18.1" variable="p2" concept="person" />
        <mention id="written_fq18.2" variable="h" concept="he" />
        <mention id="written_fq18.3" variable="h" concept="he" />
        <mention id="written_fq18.4" variable="h2" concept="he" />
        <implicitrole id="written_fq18.5" parentvariable="p" parentconcept="propose-01" argument="ARG0" />
        <mention id="written_fq18.6" variable="h" concept="he" />
        <mention id="written_fq18.7" variable="h2" concept="he" />
        <mention id="written_fq18.12" variable="h" concept="he" />
        <mention id="written_fq18.14" variable="h" concept="he" />
        <mention id="written_fq18.15" variable="h" concept="he" />
        <mention id="written_fq18.16" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq18.1" variable="i" concept="i" />
        <mention id="written_fq18.3" variable="i" concept="i" />
        <mention id="written_fq18.4" variable="i" concept="i" />
        <mention id="written_fq18.5" variable="i" concept="i" />
        <mention id="written_fq18.6" variable="y" concept="you" />
        <mention id="written_fq18.7" variable="y2" concept="you" />
        <mention id="written_fq18.12" variable="y" concept="you" />
        <mention id="written_fq18.13" variable="y" concept="you" />
        <mention id="written_fq18.14" variable="i" concept="i" />
        <mention id="written_fq18.16" variable="i" concept="i" />
        <implicitrole id="written_fq18.16" parentvariable="c" parentconcept="call-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq18.1" variable="m" concept="marry-01" />
        <implicitrole id="written_fq18.1" parentvariable="r" parentconcept="ready-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq18.4" variable="p" concept="person" />
        <implicitrole id="written_fq18.4" parentvariable="m2" parentconcept="meet-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq18.8" variable="i" concept="i" />
        <mention id="written_fq18.9" variable="i" concept="i" />
        <mention id="written_fq18.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq18.9" variable="s" concept="she" />
        <mention id="written_fq18.10" variable="s" concept="she" />
        <mention id="written_fq18.10" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq18.11" variable="p" concept="person" />
        <implicitrole id="written_fq18.11" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq18.13" variable="d" concept="date" />
        <implicitrole id="written_fq18.13" parentvariable="k" parentconcept="keep-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq18.14" variable="t" concept="truth-value" />
        <implicitrole id="written_fq18.14" parentvariable="k2" parentconcept="know-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
