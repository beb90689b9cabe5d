<document>
  <sentences docid="umr_0141">
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.15" order="1" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.16" order="2" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.17" order="3" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.18" order="4" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.19" order="5" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.20" order="6" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.21" order="7" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.22" order="8" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.23" order="9" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.24" order="10" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.25" order="11" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.26" order="12" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.27" order="13" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.28" order="14" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.29" order="15" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.30" order="16" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.31" order="17" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.32" order="18" />
    <amr id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.33" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.16" variable="s16r2" concept="reform-01" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.17" variable="s17r2" concept="reform-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.16" variable="s16e" concept="equity" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.17" variable="s17e" concept="equity" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.17" variable="s17p2" concept="person" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.21" variable="s21i" concept="i" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.22" variable="s22i" concept="i" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.32" variable="s32i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.18" variable="s18s" concept="subsidize-01" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.19" variable="s19s" concept="subsidize-01" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.23" variable="s23s" concept="subsidize-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.18" variable="s18i3" concept="insure-02" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.23" variable="s23i2" concept="insure-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.18" variable="s18g" concept="government-organization" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.27" variable="s27g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.19" variable="s19v" concept="vary-01" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.20" variable="s20t" concept="this" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.21" variable="s21t2" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.21" variable="s21o" concept="or" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.22" variable="s22t3" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.23" variable="s23b" concept="bill" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.24" variable="s24b" concept="bill" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.25" variable="s25t" concept="tie-01" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.26" variable="s26t" concept="this" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.26" variable="s26i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.28" variable="s28c2" concept="city" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.29" variable="s29c5" concept="city" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.28" variable="s28c3" concept="city" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.29" variable="s29c3" concept="city" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.29" variable="s29s" concept="spend-01" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.30" variable="s30s" concept="spend-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.31" variable="s31a" concept="article" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.32" variable="s32a" concept="article" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.33" variable="s33i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.31" variable="s31p2" concept="person" />
        <mention id="umr_0141.bolt-eng-DF-170-181105-8850361_0028.32" variable="s32p" concept="person" />
      </identchain>
    </identity>
  </relations>
</document>
