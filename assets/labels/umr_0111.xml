<document>
  <sentences docid="umr_0111">
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.1" order="1" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.2" order="2" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.3" order="3" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.4" order="4" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.5" order="5" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.6" order="6" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.7" order="7" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.8" order="8" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.9" order="9" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.10" order="10" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.11" order="11" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.12" order="12" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.13" order="13" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.14" order="14" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.15" order="15" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.16" order="16" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.17" order="17" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.18" order="18" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.19" order="19" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.20" order="20" />
    <amr id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.1" parentvariable="s1d" parentconcept="deceive-01" argument="ARG0" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.2" variable="s2p" concept="person" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.3" variable="s3h" concept="he" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.5" variable="s5p2" concept="person" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.6" variable="s6p" concept="person" />
        <implicitrole id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.6" parentvariable="s6l2" parentconcept="lead-02" argument="ARG0" />
        <implicitrole id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.6" parentvariable="s6l" parentconcept="let-01" argument="ARG0" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.7" variable="s7h" concept="he" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.9" variable="s9h" concept="he" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.10" variable="s10h" concept="he" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.11" variable="s11h" concept="he" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.12" variable="s12p" concept="person" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.13" variable="s13h2" concept="he" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.14" variable="s14h" concept="he" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.15" variable="s15h2" concept="he" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.16" variable="s16h" concept="he" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.17" variable="s17p" concept="person" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.18" variable="s18h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.2" variable="s2d" concept="date-entity" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.17" variable="s17d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.2" variable="s2c" concept="campaign-01" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.11" variable="s11c2" concept="campaign-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.3" variable="s3i" concept="i" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.4" variable="s4i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.3" variable="s3w" concept="way" />
        <implicitrole id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.4" parentvariable="s4w" parentconcept="wrong-04" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.5" variable="s5s" concept="see-01" />
        <implicitrole id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.6" parentvariable="s6e" parentconcept="exemplify-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.5" variable="s5g" concept="government-organization" />
        <implicitrole id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.5" parentvariable="s5p" parentconcept="policy-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.6" variable="s6r" concept="reform-01" />
        <implicitrole id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.7" parentvariable="s7p2" parentconcept="process-02" argument="ARG1" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.10" variable="s10t" concept="this" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.11" variable="s11r" concept="reform-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.6" variable="s6b" concept="bill" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.11" variable="s11b" concept="bill" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.6" variable="s6g" concept="government-organization" />
        <implicitrole id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.7" parentvariable="s7p3" parentconcept="pass-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.7" variable="s7p2" concept="process-02" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.9" variable="s9i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.7" variable="s7d" concept="demonstrate-01" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.8" variable="s8t" concept="that" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.9" variable="s9i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.12" variable="s12w" concept="we" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.13" variable="s13w" concept="we" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.12" variable="s12t" concept="thing" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.13" variable="s13o" concept="one" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.15" variable="s15a" concept="appoint-01" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.16" variable="s16t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.17" variable="s17h" concept="have-org-role-91" />
        <mention id="umr_0111.bolt-eng-DF-170-181103-8889674_0060.18" variable="s18t" concept="that" />
      </identchain>
    </identity>
  </relations>
</document>
