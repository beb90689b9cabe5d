<document>
  <sentences docid="written_fq01">
    <amr id="written_fq01.1" order="1" />
    <amr id="written_fq01.2" order="2" />
    <amr id="written_fq01.3" order="3" />
    <amr id="written_fq01.4" order="4" />
    <amr id="written_fq01.5" order="5" />
    <amr id="written_fq01.6" order="6" />
    <amr id="written_fq01.7" order="7" />
    <amr id="written_fq01.8" order="8" />
    <amr id="written_fq01.9" order="9" />
    <amr id="written_fq01.10" order="10" />
    <amr id="written_fq01.11" order="11" />
    <amr id="written_fq01.12" order="12" />
    <amr id="written_fq01.13" order="13" />
    <amr id="written_fq01.14" order="14" />
    <amr id="written_fq01.15" order="15" />
    <amr id="written_fq01.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq01.1" variable="p" concept="person" />
        <implicitrole id="written_fq01.1" parentvariable="f" parentconcept="fall-01" argument="ARG1" />
        <mention id="written_fq01.2" variable="s" concept="she" />
        <mention id="written_fq01.3" variable="s" concept="she" />
        <mention id="written_fq01.4" variable="s" concept="she" />
        <mention id="written_fq01.5" variable="s2" concept="she" />
        <mention id="written_fq01.6" variable="s2" concept="she" />
        <mention id="written_fq01.7" variable="s2" concept="she" />
        <mention id="written_fq01.10" variable="s" concept="she" />
        <mention id="written_fq01.12" variable="s2" concept="she" />
        <mention id="written_fq01.12" variable="s3" concept="she" />
        <mention id="written_fq01.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq01.1" variable="i" concept="i" />
        <mention id="written_fq01.1" variable="i2" concept="i" />
        <mention id="written_fq01.2" variable="i" concept="i" />
        <mention id="written_fq01.3" variable="i" concept="i" />
        <mention id="written_fq01.4" variable="i" concept="i" />
        <mention id="written_fq01.5" variable="i" concept="i" />
        <mention id="written_fq01.6" variable="i" concept="i" />
        <mention id="written_fq01.7" variable="y" concept="you" />
        <implicitrole id="written_fq01.13" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <mention id="written_fq01.14" variable="y" concept="you" />
        <mention id="written_fq01.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq01.1" variable="w" concept="we" />
        <mention id="written_fq01.16" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq01.2" variable="p" concept="person" />
        <mention id="written_fq01.15" variable="p" concept="person" />
        <implicitrole id="written_fq01.15" parentvariable="h3" parentconcept="happy-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq01.2" variable="a3" concept="accuse-01" />
        <mention id="written_fq01.11" variable="a3" concept="accuse-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq01.2" variable="s3" concept="stove" />
        <mention id="written_fq01.11" variable="s2" concept="stove" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq01.3" variable="p2" concept="person" />
        <implicitrole id="written_fq01.3" parentvariable="d" parentconcept="die-01" argument="ARG1" />
        <mention id="written_fq01.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq01.4" variable="p" concept="person" />
        <mention id="written_fq01.5" variable="h" concept="he" />
        <mention id="written_fq01.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq01.8" variable="i" concept="i" />
        <mention id="written_fq01.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq01.12" variable="p" concept="person" />
        <mention id="written_fq01.13" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
