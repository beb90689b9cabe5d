<document>
  <sentences docid="umr_0097">
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.1" order="1" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.2" order="2" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.3" order="3" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.4" order="4" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.5" order="5" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.6" order="6" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.7" order="7" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.8" order="8" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.9" order="9" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.10" order="10" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.11" order="11" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.12" order="12" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.13" order="13" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.14" order="14" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.15" order="15" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.16" order="16" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.17" order="17" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.18" order="18" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.19" order="19" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.20" order="20" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.21" order="21" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.22" order="22" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.23" order="23" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.24" order="24" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.25" order="25" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.26" order="26" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.27" order="27" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.28" order="28" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.29" order="29" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.30" order="30" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.31" order="31" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.32" order="32" />
    <amr id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.33" order="33" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.1" variable="s1l" concept="left-19" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.19" variable="s19p" concept="person" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.23" variable="s23p3" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.1" variable="s1r3" concept="rich" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.27" variable="s27p2" concept="person" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.33" variable="s33p2" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.2" variable="s2i" concept="i" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.18" variable="s18y2" concept="you" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.19" variable="s19i" concept="i" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.26" variable="s26i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.2" variable="s2y" concept="you" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.6" variable="s6i" concept="i" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.7" variable="s7i" concept="i" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.9" variable="s9i" concept="i" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.10" variable="s10i" concept="i" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.11" variable="s11y" concept="you" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.18" variable="s18i" concept="i" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.19" variable="s19y" concept="you" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.23" variable="s23y" concept="you" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.26" variable="s26y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.3" variable="s3a" concept="and" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.11" variable="s11a" concept="and" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.19" variable="s19a2" concept="and" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.3" variable="s3c" concept="concentrate-01" />
        <implicitrole id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.4" parentvariable="s4r" parentconcept="real-04" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.6" variable="s6c" concept="corrupt-01" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.9" variable="s9c" concept="corrupt-01" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.10" variable="s10c" concept="corrupt-01" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.13" variable="s13c" concept="corrupt-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.7" variable="s7w" concept="wealth" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.9" variable="s9w" concept="wealth" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.10" variable="s10w" concept="wealth" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.17" variable="s17w" concept="wealth" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.11" variable="s11f" concept="find-01" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.12" variable="s12t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.11" variable="s11c" concept="code" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.25" variable="s25c2" concept="code" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.14" variable="s14j" concept="justice" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.15" variable="s15t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.14" variable="s14n2" concept="nation" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.19" variable="s19c2" concept="country" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.21" variable="s21c" concept="country" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.24" variable="s24c2" concept="country" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.27" variable="s27c" concept="country" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.14" variable="s14l" concept="law" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.17" variable="s17l" concept="law" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.15" variable="s15w" concept="we" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.24" variable="s24w" concept="we" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.25" variable="s25w2" concept="we" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.29" variable="s29w" concept="we" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.19" variable="s19e" concept="earn-01" />
        <implicitrole id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.20" parentvariable="s20a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.19" variable="s19l" concept="logic" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.26" variable="s26l" concept="logic" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.21" variable="s21p2" concept="person" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.22" variable="s22h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.23" variable="s23a3" concept="and" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.24" variable="s24c3" concept="concept" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.27" variable="s27p" concept="person" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.28" variable="s28t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.28" variable="s28a" concept="and" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.29" variable="s29t" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.30" variable="s30a" concept="amr-unknown" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.30" variable="s30t" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.31" variable="s31p" concept="person" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.32" variable="s32p" concept="person" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.31" variable="s31m" concept="money" />
        <mention id="umr_0097.bolt-eng-DF-170-181103-8888447_0059.32" variable="s32m" concept="money" />
      </identchain>
    </identity>
  </relations>
</document>
