<document>
  <sentences docid="written_fm23">
    <amr id="written_fm23.1" order="1" />
    <amr id="written_fm23.2" order="2" />
    <amr id="written_fm23.3" order="3" />
    <amr id="written_fm23.4" order="4" />
    <amr id="written_fm23.5" order="5" />
    <amr id="written_fm23.6" order="6" />
    <amr id="written_fm23.7" order="7" />
    <amr id="written_fm23.8" order="8" />
    <amr id="written_fm23.9" order="9" />
    <amr id="written_fm23.10" order="10" />
    <amr id="written_fm23.11" order="11" />
    <amr id="written_fm23.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm23.1" variable="p" concept="person" />
        <mention id="written_fm23.2" variable="s" concept="she" />
        <mention id="written_fm23.3" variable="s3" concept="she" />
        <mention id="written_fm23.4" variable="s" concept="she" />
        <mention id="written_fm23.8" variable="p" concept="person" />
        <mention id="written_fm23.8" variable="s" concept="she" />
        <mention id="written_fm23.9" variable="s" concept="she" />
        <mention id="written_fm23.10" variable="s2" concept="she" />
        <mention id="written_fm23.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm23.2" variable="i" concept="i" />
        <mention id="written_fm23.4" variable="i" concept="i" />
        <mention id="written_fm23.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm23.4" variable="s2" concept="say-01" />
        <implicitrole id="written_fm23.4" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm23.4" variable="c" concept="coach-01" />
        <mention id="written_fm23.5" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm23.5" variable="p2" concept="person" />
        <mention id="written_fm23.5" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm23.5" variable="p4" concept="person" />
        <mention id="written_fm23.7" variable="p" concept="person" />
        <implicitrole id="written_fm23.7" parentvariable="v2" parentconcept="vote-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm23.10" variable="c" concept="constitution" />
        <mention id="written_fm23.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm23.10" variable="i" concept="i" />
        <mention id="written_fm23.11" variable="i2" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
