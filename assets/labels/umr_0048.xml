<document>
  <sentences docid="umr_0048">
    <amr id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.25" order="1" />
    <amr id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.26" order="2" />
    <amr id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.27" order="3" />
    <amr id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.28" order="4" />
    <amr id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.29" order="5" />
    <amr id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.30" order="6" />
    <amr id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.31" order="7" />
    <amr id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.32" order="8" />
    <amr id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.33" order="9" />
    <amr id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.34" order="10" />
    <amr id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.35" order="11" />
    <amr id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.36" order="12" />
    <amr id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.37" order="13" />
    <amr id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.38" order="14" />
    <amr id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.39" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.25" variable="s25s" concept="sir" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.26" variable="s26y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.26" variable="s26i" concept="it" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.27" variable="s27i" concept="it" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.31" variable="s31i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.27" variable="s27r2" concept="religious-organization" />
        <implicitrole id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.28" parentvariable="s28a2" parentconcept="agree-01" argument="ARG2" />
        <implicitrole id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.28" parentvariable="s28c" parentconcept="compromise-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.28" variable="s28c" concept="compromise-01" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.29" variable="s29c" concept="compromise-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.29" variable="s29c2" concept="company" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.33" variable="s33c3" concept="company" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.34" variable="s34c" concept="company" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.35" variable="s35y" concept="you" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.36" variable="s36y" concept="you" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.39" variable="s39c2" concept="company" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.29" variable="s29o2" concept="offer-01" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.29" variable="s29i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.31" variable="s31f" concept="free-04" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.38" variable="s38f" concept="free-04" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.32" variable="s32c2" concept="control-01" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.35" variable="s35i" concept="it" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.37" variable="s37i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.32" variable="s32l" concept="left-19" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.39" variable="s39l" concept="left-19" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.32" variable="s32g" concept="get-01" />
        <implicitrole id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.33" parentvariable="s33c" parentconcept="cost-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.33" variable="s33p" concept="person" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.39" variable="s39p2" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.33" variable="s33f" concept="free-04" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.34" variable="s34f" concept="free-04" />
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.39" variable="s39f" concept="free-04" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.35" variable="s35s" concept="sell-01" />
        <implicitrole id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.36" parentvariable="s36d" parentconcept="do-02" argument="ARG1" />
        <implicitrole id="umr_0048.bolt-eng-DF-170-181103-8882529_0101.36" parentvariable="s36w" parentconcept="want-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
