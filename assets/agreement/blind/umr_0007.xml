<document>
  <sentences docid="umr_0007">
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.1" order="1" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.2" order="2" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.3" order="3" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.4" order="4" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.5" order="5" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.6" order="6" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.7" order="7" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.8" order="8" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.9" order="9" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.10" order="10" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.11" order="11" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.12" order="12" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.13" order="13" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.14" order="14" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.15" order="15" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.16" order="16" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.17" order="17" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.18" order="18" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.19" order="19" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.20" order="20" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.21" order="21" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.22" order="22" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.23" order="23" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.24" order="24" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.25" order="25" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.26" order="26" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.27" order="27" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.28" order="28" />
    <amr id="umr_0007.NW_PRI_ENG_0152_2000_1208.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.1" variable="s1g" concept="government-organization" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.2" variable="s2c" concept="country" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.4" variable="s4g" concept="government-organization" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.20" variable="s20c2" concept="country" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.22" variable="s22c2" concept="country" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.24" variable="s24c3" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.1" variable="s1p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.12" variable="s12p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.13" variable="s13p" concept="he" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.14" variable="s14p4" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.15" variable="s15p2" concept="he" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.16" variable="s16p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.18" variable="s18p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.19" variable="s19p3" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.1" variable="s1g2" concept="government-organization" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.3" variable="s3c2" concept="country" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.8" variable="s8c4" concept="country" />
        <implicitrole id="umr_0007.NW_PRI_ENG_0152_2000_1208.14" parentvariable="s14h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.16" variable="s16c" concept="country" />
        <implicitrole id="umr_0007.NW_PRI_ENG_0152_2000_1208.16" parentvariable="s16h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="umr_0007.NW_PRI_ENG_0152_2000_1208.18" parentvariable="s18h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.20" variable="s20c3" concept="country" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.22" variable="s22c" concept="country" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.23" variable="s23t" concept="it" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.23" variable="s23c" concept="country" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.24" variable="s24c" concept="country" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.25" variable="s25c" concept="country" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.26" variable="s26c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.1" variable="s1g3" concept="government-organization" />
        <implicitrole id="umr_0007.NW_PRI_ENG_0152_2000_1208.1" parentvariable="s1a2" parentconcept="advise-01" argument="ARG0" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.6" variable="s6g2" concept="government-organization" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.7" variable="s7t" concept="it" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.8" variable="s8c" concept="commission" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.9" variable="s9g" concept="government-organization" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.16" variable="s16g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.1" variable="s1p4" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.2" variable="s2p2" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.3" variable="s3p3" concept="person" />
        <implicitrole id="umr_0007.NW_PRI_ENG_0152_2000_1208.3" parentvariable="s3p2" parentconcept="prosecute-01" argument="ARG1" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.4" variable="s4p2" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.8" variable="s8p2" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.9" variable="s9p7" concept="he" />
        <implicitrole id="umr_0007.NW_PRI_ENG_0152_2000_1208.10" parentvariable="s10d" parentconcept="defend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="umr_0007.NW_PRI_ENG_0152_2000_1208.1" parentvariable="s1p3" parentconcept="pardon-01" argument="ARG2" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.2" variable="s2s3" concept="spy-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.2" variable="s2s2" concept="sentence-01" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.8" variable="s8s5" concept="sentence-01" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.9" variable="s9s" concept="sentence-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.2" variable="s2t2" concept="temporal-quantity" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.8" variable="s8t6" concept="term" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.9" variable="s9t" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.2" variable="s2h4" concept="human-settlement" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.5" variable="s5h2" concept="human-settlement" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.27" variable="s27h2" concept="human-settlement" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.3" variable="s3c" concept="charge-05" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.4" variable="s4c2" concept="charge-05" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.3" variable="s3s" concept="steal-01" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.4" variable="s4t" concept="thing" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.3" variable="s3p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.9" variable="s9p2" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.11" variable="s11o2" concept="organization" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.3" variable="s3p2" concept="prosecute-01" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.9" variable="s9p3" concept="prosecute-01" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.11" variable="s11p" concept="prosecute-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.5" variable="s5p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.6" variable="s6p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.7" variable="s7p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.8" variable="s8p3" concept="i" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.9" variable="s9p5" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.10" variable="s10p3" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.11" variable="s11p3" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.12" variable="s12p7" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.13" variable="s13p3" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.14" variable="s14p6" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.14" variable="s14p" concept="i" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.15" variable="s15p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.16" variable="s16p4" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.17" variable="s17p2" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.18" variable="s18p4" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.19" variable="s19p2" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.20" variable="s20p2" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.21" variable="s21p" concept="i" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.22" variable="s22p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.23" variable="s23p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.24" variable="s24p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.25" variable="s25p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.26" variable="s26p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.27" variable="s27p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.28" variable="s28p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.29" variable="s29p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.5" variable="s5m" concept="magazine" />
        <implicitrole id="umr_0007.NW_PRI_ENG_0152_2000_1208.5" parentvariable="s5e" parentconcept="edit-01" argument="ARG1" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.27" variable="s27m" concept="magazine" />
        <implicitrole id="umr_0007.NW_PRI_ENG_0152_2000_1208.27" parentvariable="s27e" parentconcept="edit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.6" variable="s6p2" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.7" variable="s7p2" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.8" variable="s8p4" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.9" variable="s9p6" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.10" variable="s10p4" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.11" variable="s11p2" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.12" variable="s12p6" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.13" variable="s13p2" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.14" variable="s14p7" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.15" variable="s15p3" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.16" variable="s16p5" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.17" variable="s17p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.18" variable="s18p3" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.19" variable="s19p" concept="i" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.20" variable="s20p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.21" variable="s21p2" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.22" variable="s22p3" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.23" variable="s23p3" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.24" variable="s24p4" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.25" variable="s25p2" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.26" variable="s26p3" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.27" variable="s27p3" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.28" variable="s28p2" concept="i" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.29" variable="s29p2" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.6" variable="s6g" concept="give-01" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.7" variable="s7g" concept="give-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.7" variable="s7r" concept="reason" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.8" variable="s8r" concept="reason" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.8" variable="s8p" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.9" variable="s9p4" concept="person" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.10" variable="s10p6" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <implicitrole id="umr_0007.NW_PRI_ENG_0152_2000_1208.9" parentvariable="s9s" parentconcept="sentence-01" argument="ARG0" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.10" variable="s10c" concept="court" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.11" variable="s11c" concept="court" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.10" variable="s10o" concept="organization" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.11" variable="s11o" concept="organization" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.10" variable="s10d" concept="defend-01" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.11" variable="s11d" concept="defend-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.12" variable="s12t4" concept="thing" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.13" variable="s13t" concept="thing" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.12" variable="s12i2" concept="institution" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.19" variable="s19i2" concept="institution" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.13" variable="s13r" concept="respond-01" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.14" variable="s14r" concept="respond-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.13" variable="s13a3" concept="and" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.14" variable="s14t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.20" variable="s20s2" concept="strain-01" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.21" variable="s21e" concept="event" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.24" variable="s24i2" concept="instance" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.26" variable="s26t" concept="thing" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.28" variable="s28s" concept="speak-01" />
        <mention id="umr_0007.NW_PRI_ENG_0152_2000_1208.29" variable="s29t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
