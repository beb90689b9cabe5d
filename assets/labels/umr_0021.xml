<document>
  <sentences docid="umr_0021">
    <amr id="umr_0021.DF-199-192783-683_3529.1" order="1" />
    <amr id="umr_0021.DF-199-192783-683_3529.2" order="2" />
    <amr id="umr_0021.DF-199-192783-683_3529.3" order="3" />
    <amr id="umr_0021.DF-199-192783-683_3529.4" order="4" />
    <amr id="umr_0021.DF-199-192783-683_3529.5" order="5" />
    <amr id="umr_0021.DF-199-192783-683_3529.6" order="6" />
    <amr id="umr_0021.DF-199-192783-683_3529.7" order="7" />
    <amr id="umr_0021.DF-199-192783-683_3529.8" order="8" />
    <amr id="umr_0021.DF-199-192783-683_3529.9" order="9" />
    <amr id="umr_0021.DF-199-192783-683_3529.10" order="10" />
    <amr id="umr_0021.DF-199-192783-683_3529.11" order="11" />
    <amr id="umr_0021.DF-199-192783-683_3529.12" order="12" />
    <amr id="umr_0021.DF-199-192783-683_3529.13" order="13" />
    <amr id="umr_0021.DF-199-192783-683_3529.14" order="14" />
    <amr id="umr_0021.DF-199-192783-683_3529.15" order="15" />
    <amr id="umr_0021.DF-199-192783-683_3529.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0021.DF-199-192783-683_3529.1" variable="s1w" concept="we" />
        <mention id="umr_0021.DF-199-192783-683_3529.2" variable="s2w" concept="we" />
        <mention id="umr_0021.DF-199-192783-683_3529.3" variable="s3w" concept="we" />
        <mention id="umr_0021.DF-199-192783-683_3529.6" variable="s6w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0021.DF-199-192783-683_3529.1" variable="s1p" concept="person" />
        <mention id="umr_0021.DF-199-192783-683_3529.6" variable="s6c" concept="constituent" />
        <implicitrole id="umr_0021.DF-199-192783-683_3529.9" parentvariable="s9v" parentconcept="vote-01" argument="ARG0" />
        <implicitrole id="umr_0021.DF-199-192783-683_3529.11" parentvariable="s11r" parentconcept="represent-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0021.DF-199-192783-683_3529.2" variable="s2w3" concept="woman" />
        <mention id="umr_0021.DF-199-192783-683_3529.6" variable="s6s2" concept="she" />
        <mention id="umr_0021.DF-199-192783-683_3529.7" variable="s7p" concept="person" />
        <mention id="umr_0021.DF-199-192783-683_3529.9" variable="s9p" concept="person" />
        <mention id="umr_0021.DF-199-192783-683_3529.10" variable="s10s2" concept="she" />
        <mention id="umr_0021.DF-199-192783-683_3529.11" variable="s11s" concept="she" />
        <mention id="umr_0021.DF-199-192783-683_3529.12" variable="s12p2" concept="person" />
        <mention id="umr_0021.DF-199-192783-683_3529.15" variable="s15p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0021.DF-199-192783-683_3529.3" variable="s3c" concept="country" />
        <mention id="umr_0021.DF-199-192783-683_3529.16" variable="s16c" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0021.DF-199-192783-683_3529.4" variable="s4i" concept="i" />
        <mention id="umr_0021.DF-199-192783-683_3529.6" variable="s6i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0021.DF-199-192783-683_3529.7" variable="s7o" concept="office" />
        <mention id="umr_0021.DF-199-192783-683_3529.10" variable="s10o" concept="office" />
        <mention id="umr_0021.DF-199-192783-683_3529.12" variable="s12o3" concept="office" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0021.DF-199-192783-683_3529.7" variable="s7d" concept="do-02" />
        <mention id="umr_0021.DF-199-192783-683_3529.8" variable="s8t2" concept="that" />
        <mention id="umr_0021.DF-199-192783-683_3529.12" variable="s12d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0021.DF-199-192783-683_3529.7" variable="s7t" concept="thing" />
        <mention id="umr_0021.DF-199-192783-683_3529.12" variable="s12t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0021.DF-199-192783-683_3529.10" variable="s10g" concept="group" />
        <mention id="umr_0021.DF-199-192783-683_3529.11" variable="s11p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0021.DF-199-192783-683_3529.10" variable="s10t2" concept="thing" />
        <mention id="umr_0021.DF-199-192783-683_3529.11" variable="s11t4" concept="thing" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0021.DF-199-192783-683_3529.12" variable="s12i" concept="i" />
        <mention id="umr_0021.DF-199-192783-683_3529.13" variable="s13i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0021.DF-199-192783-683_3529.12" variable="s12i3" concept="injure-01" />
        <implicitrole id="umr_0021.DF-199-192783-683_3529.12" parentvariable="s12r2" parentconcept="recover-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0021.DF-199-192783-683_3529.12" variable="s12e" concept="elect-01" />
        <implicitrole id="umr_0021.DF-199-192783-683_3529.12" parentvariable="s12r" parentconcept="run-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0021.DF-199-192783-683_3529.14" variable="s14g" concept="government-organization" />
        <mention id="umr_0021.DF-199-192783-683_3529.15" variable="s15g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0021.DF-199-192783-683_3529.14" variable="s14p2" concept="political-party" />
        <mention id="umr_0021.DF-199-192783-683_3529.15" variable="s15p4" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0021.DF-199-192783-683_3529.14" variable="s14p" concept="person" />
        <mention id="umr_0021.DF-199-192783-683_3529.15" variable="s15p3" concept="person" />
      </identchain>
    </identity>
  </relations>
</document>
