<document>
  <sentences docid="umr_0043">
    <amr id="umr_0043.DF-200-192451-579_6808.1" order="1" />
    <amr id="umr_0043.DF-200-192451-579_6808.2" order="2" />
    <amr id="umr_0043.DF-200-192451-579_6808.3" order="3" />
    <amr id="umr_0043.DF-200-192451-579_6808.4" order="4" />
    <amr id="umr_0043.DF-200-192451-579_6808.5" order="5" />
    <amr id="umr_0043.DF-200-192451-579_6808.6" order="6" />
    <amr id="umr_0043.DF-200-192451-579_6808.7" order="7" />
    <amr id="umr_0043.DF-200-192451-579_6808.8" order="8" />
    <amr id="umr_0043.DF-200-192451-579_6808.9" order="9" />
    <amr id="umr_0043.DF-200-192451-579_6808.10" order="10" />
    <amr id="umr_0043.DF-200-192451-579_6808.11" order="11" />
    <amr id="umr_0043.DF-200-192451-579_6808.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0043.DF-200-192451-579_6808.1" variable="s1c" concept="country" />
        <mention id="umr_0043.DF-200-192451-579_6808.2" variable="s2t" concept="they" />
        <mention id="umr_0043.DF-200-192451-579_6808.6" variable="s6c3" concept="country" />
        <mention id="umr_0043.DF-200-192451-579_6808.9" variable="s9c" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0043.DF-200-192451-579_6808.1" variable="s1c3" concept="country" />
        <mention id="umr_0043.DF-200-192451-579_6808.2" variable="s2i" concept="it" />
        <implicitrole id="umr_0043.DF-200-192451-579_6808.2" parentvariable="s2g" parentconcept="grip-01" argument="ARG1" />
        <mention id="umr_0043.DF-200-192451-579_6808.5" variable="s5c" concept="country" />
        <mention id="umr_0043.DF-200-192451-579_6808.6" variable="s6c2" concept="country" />
        <mention id="umr_0043.DF-200-192451-579_6808.8" variable="s8c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0043.DF-200-192451-579_6808.1" variable="s1o" concept="occupy-01" />
        <mention id="umr_0043.DF-200-192451-579_6808.2" variable="s2g" concept="grip-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0043.DF-200-192451-579_6808.3" variable="s3s" concept="struggle-01" />
        <mention id="umr_0043.DF-200-192451-579_6808.11" variable="s11w" concept="war-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0043.DF-200-192451-579_6808.4" variable="s4m" concept="armed-organization" />
        <mention id="umr_0043.DF-200-192451-579_6808.11" variable="s11m" concept="armed-organization" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0043.DF-200-192451-579_6808.5" variable="s5p2" concept="political-organization" />
        <mention id="umr_0043.DF-200-192451-579_6808.12" variable="s12p" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0043.DF-200-192451-579_6808.6" variable="s6i" concept="i" />
        <mention id="umr_0043.DF-200-192451-579_6808.7" variable="s7i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0043.DF-200-192451-579_6808.10" variable="s10s4" concept="struggle-01" />
        <mention id="umr_0043.DF-200-192451-579_6808.10" variable="s10w" concept="war" />
      </identchain>
    </identity>
  </relations>
</document>
