<document>
  <sentences docid="written_fq19">
    <amr id="written_fq19.1" order="1" />
    <amr id="written_fq19.2" order="2" />
    <amr id="written_fq19.3" order="3" />
    <amr id="written_fq19.4" order="4" />
    <amr id="written_fq19.5" order="5" />
    <amr id="written_fq19.6" order="6" />
    <amr id="written_fq19.7" order="7" />
    <amr id="written_fq19.8" order="8" />
    <amr id="written_fq19.9" order="9" />
    <amr id="written_fq19.10" order="10" />
    <amr id="written_fq19.11" order="11" />
    <amr id="written_fq19.12" order="12" />
    <amr id="written_fq19.13" order="13" />
    <amr id="written_fq19.14" order="14" />
    <amr id="written_fq19.15" order="15" />
    <amr id="written_fq19.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq19.1" variable="i" concept="i" />
        <mention id="written_fq19.2" variable="i2" concept="i" />
        <mention id="written_fq19.4" variable="i2" concept="i" />
        <mention id="written_fq19.5" variable="i" concept="i" />
        <implicitrole id="written_fq19.6" parentvariable="a2" parentconcept="ask-02" argument="ARG0" />
        <mention id="written_fq19.8" variable="y" concept="you" />
        <mention id="written_fq19.12" variable="y" concept="you" />
        <mention id="written_fq19.13" variable="i" concept="i" />
        <mention id="written_fq19.14" variable="i" concept="i" />
        <mention id="written_fq19.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq19.1" variable="p" concept="person" />
        <mention id="written_fq19.1" variable="p2" concept="person" />
        <mention id="written_fq19.3" variable="h2" concept="he" />
        <mention id="written_fq19.4" variable="h" concept="he" />
        <mention id="written_fq19.5" variable="h" concept="he" />
        <mention id="written_fq19.8" variable="h" concept="he" />
        <implicitrole id="written_fq19.15" parentvariable="s2" parentconcept="sell-01" argument="ARG0" />
        <implicitrole id="written_fq19.16" parentvariable="l" parentconcept="lie-08" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq19.1" variable="d" concept="debt" />
        <mention id="written_fq19.2" variable="i" concept="it" />
        <mention id="written_fq19.4" variable="i" concept="it" />
        <mention id="written_fq19.16" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq19.2" variable="w" concept="we" />
        <mention id="written_fq19.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq19.3" variable="t" concept="thing" />
        <mention id="written_fq19.6" variable="s2" concept="state-01" />
        <mention id="written_fq19.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq19.7" variable="i" concept="i" />
        <mention id="written_fq19.7" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq19.9" variable="i" concept="i" />
        <mention id="written_fq19.10" variable="i" concept="i" />
        <mention id="written_fq19.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq19.9" variable="p" concept="person" />
        <mention id="written_fq19.9" variable="s3" concept="she" />
        <mention id="written_fq19.10" variable="s" concept="she" />
        <mention id="written_fq19.11" variable="s" concept="she" />
        <mention id="written_fq19.11" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq19.9" variable="f" concept="fail-01" />
        <implicitrole id="written_fq19.10" parentvariable="f" parentconcept="find-out-03" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
