<document>
  <sentences docid="umr_0121">
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.2" order="1" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.3" order="2" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.4" order="3" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.5" order="4" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.6" order="5" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.7" order="6" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.8" order="7" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.9" order="8" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.10" order="9" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.11" order="10" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.12" order="11" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.13" order="12" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.14" order="13" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.15" order="14" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.16" order="15" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.17" order="16" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.18" order="17" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.19" order="18" />
    <amr id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.20" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.2" variable="s2i" concept="i" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.8" variable="s8i" concept="i" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.9" variable="s9i" concept="i" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.10" variable="s10y" concept="you" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.11" variable="s11y" concept="you" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.12" variable="s12y" concept="you" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.14" variable="s14i" concept="i" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.15" variable="s15i2" concept="i" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.18" variable="s18i" concept="i" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.19" variable="s19i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.2" variable="s2y" concept="you" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.3" variable="s3y" concept="you" />
        <implicitrole id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.3" parentvariable="s3a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.8" variable="s8y" concept="you" />
        <implicitrole id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.8" parentvariable="s8a3" parentconcept="ask-01" argument="ARG2" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.12" variable="s12i" concept="i" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.14" variable="s14y" concept="you" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.16" variable="s16y" concept="you" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.17" variable="s17y" concept="you" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.18" variable="s18y" concept="you" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.19" variable="s19y" concept="you" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.20" variable="s20y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.5" variable="s5p2" concept="person" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.6" variable="s6t" concept="they" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.7" variable="s7t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.5" variable="s5p" concept="post-01" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.6" variable="s6t2" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.6" variable="s6p" concept="person" />
        <implicitrole id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.7" parentvariable="s7s3" parentconcept="spoonfeed-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.8" variable="s8s4" concept="school-01" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.12" variable="s12s" concept="school-01" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.14" variable="s14e" concept="educate-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.8" variable="s8j2" concept="job" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.14" variable="s14j" concept="job" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.8" variable="s8a4" concept="and" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.14" variable="s14o" concept="or" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.15" variable="s15i3" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.8" variable="s8a3" concept="ask-01" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.15" variable="s15i" concept="inquire-01" />
        <implicitrole id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.16" parentvariable="s16d" parentconcept="differ-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.8" variable="s8d" concept="deal-01" />
        <implicitrole id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.9" parentvariable="s9d" parentconcept="doubt-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.10" variable="s10a" concept="argue-01" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.13" variable="s13e" concept="exchange-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.10" variable="s10l2" concept="lose-03" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.13" variable="s13l" concept="lose-03" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.14" variable="s14a" concept="attack-01" />
        <implicitrole id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.16" parentvariable="s16d" parentconcept="differ-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.16" variable="s16l" concept="learn-01" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.17" variable="s17e" concept="event" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.19" variable="s19l" concept="lack-01" />
        <mention id="umr_0121.bolt-eng-DF-170-181103-8890653_0147.20" variable="s20i" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
