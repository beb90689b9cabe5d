<document>
  <sentences docid="written_fq21">
    <amr id="written_fq21.1" order="1" />
    <amr id="written_fq21.2" order="2" />
    <amr id="written_fq21.3" order="3" />
    <amr id="written_fq21.4" order="4" />
    <amr id="written_fq21.5" order="5" />
    <amr id="written_fq21.6" order="6" />
    <amr id="written_fq21.7" order="7" />
    <amr id="written_fq21.8" order="8" />
    <amr id="written_fq21.9" order="9" />
    <amr id="written_fq21.10" order="10" />
    <amr id="written_fq21.11" order="11" />
    <amr id="written_fq21.12" order="12" />
    <amr id="written_fq21.13" order="13" />
    <amr id="written_fq21.14" order="14" />
    <amr id="written_fq21.15" order="15" />
    <amr id="written_fq21.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq21.1" variable="p" concept="person" />
        <mention id="written_fq21.2" variable="s" concept="she" />
        <mention id="written_fq21.3" variable="s2" concept="she" />
        <mention id="written_fq21.5" variable="s2" concept="she" />
        <mention id="written_fq21.8" variable="s" concept="she" />
        <mention id="written_fq21.9" variable="s" concept="she" />
        <mention id="written_fq21.14" variable="s3" concept="she" />
        <mention id="written_fq21.14" variable="s4" concept="she" />
        <mention id="written_fq21.15" variable="s2" concept="she" />
        <implicitrole id="written_fq21.15" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="written_fq21.16" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq21.1" variable="i" concept="i" />
        <mention id="written_fq21.2" variable="i" concept="i" />
        <mention id="written_fq21.3" variable="i" concept="i" />
        <implicitrole id="written_fq21.3" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_fq21.4" variable="i" concept="i" />
        <mention id="written_fq21.5" variable="i" concept="i" />
        <mention id="written_fq21.10" variable="i" concept="i" />
        <mention id="written_fq21.11" variable="y" concept="you" />
        <mention id="written_fq21.14" variable="y" concept="you" />
        <mention id="written_fq21.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq21.1" variable="i2" concept="it" />
        <mention id="written_fq21.6" variable="t" concept="this" />
        <mention id="written_fq21.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq21.6" variable="p" concept="person" />
        <mention id="written_fq21.6" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq21.7" variable="i" concept="it" />
        <mention id="written_fq21.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq21.8" variable="l" concept="lose-02" />
        <mention id="written_fq21.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq21.8" variable="s2" concept="somebody" />
        <mention id="written_fq21.9" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq21.10" variable="u" concept="understand-01" />
        <implicitrole id="written_fq21.11" parentvariable="o" parentconcept="obligate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq21.12" variable="i" concept="i" />
        <implicitrole id="written_fq21.12" parentvariable="f2" parentconcept="forgive-01" argument="ARG1" />
        <mention id="written_fq21.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq21.12" variable="p" concept="person" />
        <mention id="written_fq21.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fq21.12" variable="d" concept="disappear-01" />
        <implicitrole id="written_fq21.12" parentvariable="f2" parentconcept="forgive-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fq21.15" variable="s3" concept="soup" />
        <mention id="written_fq21.16" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
