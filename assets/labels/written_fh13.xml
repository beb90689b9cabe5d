<document>
  <sentences docid="written_fh13">
    <amr id="written_fh13.1" order="1" />
    <amr id="written_fh13.2" order="2" />
    <amr id="written_fh13.3" order="3" />
    <amr id="written_fh13.4" order="4" />
    <amr id="written_fh13.5" order="5" />
    <amr id="written_fh13.6" order="6" />
    <amr id="written_fh13.7" order="7" />
    <amr id="written_fh13.8" order="8" />
    <amr id="written_fh13.9" order="9" />
    <amr id="written_fh13.10" order="10" />
    <amr id="written_fh13.11" order="11" />
    <amr id="written_fh13.12" order="12" />
    <amr id="written_fh13.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh13.1" variable="i" concept="i" />
        <mention id="written_fh13.2" variable="i" concept="i" />
        <mention id="written_fh13.3" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh13.1" variable="c" concept="cycle-01" />
        <mention id="written_fh13.3" variable="s" concept="sport" />
        <mention id="written_fh13.4" variable="i" concept="it" />
        <mention id="written_fh13.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh13.4" variable="h" concept="have-degree-91" />
        <mention id="written_fh13.5" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh13.8" variable="i" concept="i" />
        <mention id="written_fh13.9" variable="i" concept="i" />
        <implicitrole id="written_fh13.9" parentvariable="s3" parentconcept="share-01" argument="ARG2" />
        <mention id="written_fh13.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh13.8" variable="c2" concept="coach" />
        <mention id="written_fh13.12" variable="c" concept="coach" />
        <mention id="written_fh13.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh13.9" variable="l" concept="lad" />
        <mention id="written_fh13.10" variable="h2" concept="he" />
        <mention id="written_fh13.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh13.9" variable="a2" concept="and" />
        <mention id="written_fh13.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh13.11" variable="d" concept="die-01" />
        <mention id="written_fh13.12" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
