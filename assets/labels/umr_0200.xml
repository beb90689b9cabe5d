<document>
  <sentences docid="umr_0200">
    <amr id="umr_0200.wb.p2.5_c2e_0038.1" order="1" />
    <amr id="umr_0200.wb.p2.5_c2e_0038.2" order="2" />
    <amr id="umr_0200.wb.p2.5_c2e_0038.3" order="3" />
    <amr id="umr_0200.wb.p2.5_c2e_0038.4" order="4" />
    <amr id="umr_0200.wb.p2.5_c2e_0038.5" order="5" />
    <amr id="umr_0200.wb.p2.5_c2e_0038.6" order="6" />
    <amr id="umr_0200.wb.p2.5_c2e_0038.7" order="7" />
    <amr id="umr_0200.wb.p2.5_c2e_0038.8" order="8" />
    <amr id="umr_0200.wb.p2.5_c2e_0038.9" order="9" />
    <amr id="umr_0200.wb.p2.5_c2e_0038.10" order="10" />
    <amr id="umr_0200.wb.p2.5_c2e_0038.11" order="11" />
    <amr id="umr_0200.wb.p2.5_c2e_0038.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0200.wb.p2.5_c2e_0038.1" variable="s1h" concept="homicide" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.2" variable="s2a" concept="attack-01" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.3" variable="s3e" concept="event" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.3" variable="s3m3" concept="murder-01" />
        <implicitrole id="umr_0200.wb.p2.5_c2e_0038.3" parentvariable="s3i" parentconcept="investigate-01" argument="ARG1" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.4" variable="s4c" concept="crime-02" />
        <implicitrole id="umr_0200.wb.p2.5_c2e_0038.5" parentvariable="s5i" parentconcept="investigate-01" argument="ARG1" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.10" variable="s10i" concept="incident" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.12" variable="s12a" concept="attack-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0200.wb.p2.5_c2e_0038.1" variable="s1y" concept="yesterday" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.5" variable="s5y" concept="yesterday" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.10" variable="s10y" concept="yesterday" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0200.wb.p2.5_c2e_0038.1" variable="s1c3" concept="city" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.4" variable="s4c2" concept="city" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0200.wb.p2.5_c2e_0038.1" variable="s1a" concept="apartment" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.2" variable="s2a3" concept="apartment" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0200.wb.p2.5_c2e_0038.2" variable="s2u2" concept="unit" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.4" variable="s4u" concept="unit" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.5" variable="s5a2" concept="address" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.6" variable="s6u" concept="unit" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.10" variable="s10u" concept="unit" />
        <implicitrole id="umr_0200.wb.p2.5_c2e_0038.10" parentvariable="s10s2" parentconcept="search-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0200.wb.p2.5_c2e_0038.2" variable="s2y" concept="youth" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.2" variable="s2h" concept="he" />
        <implicitrole id="umr_0200.wb.p2.5_c2e_0038.3" parentvariable="s3m3" parentconcept="murder-01" argument="ARG1" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.6" variable="s6m" concept="man" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.6" variable="s6h2" concept="he" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.8" variable="s8v" concept="victim" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.9" variable="s9v" concept="victim" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0200.wb.p2.5_c2e_0038.2" variable="s2d" concept="die-01" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.6" variable="s6d" concept="die-01" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.7" variable="s7d2" concept="die-01" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.9" variable="s9d2" concept="die-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0200.wb.p2.5_c2e_0038.2" variable="s2h2" concept="hospital" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.6" variable="s6h" concept="hospital" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0200.wb.p2.5_c2e_0038.2" variable="s2a4" concept="arrive-01" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.6" variable="s6a2" concept="arrive-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0200.wb.p2.5_c2e_0038.2" variable="s2f2" concept="find-01" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.6" variable="s6f2" concept="find-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0200.wb.p2.5_c2e_0038.2" variable="s2l2" concept="lie-07" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.6" variable="s6l" concept="lie-07" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0200.wb.p2.5_c2e_0038.2" variable="s2p3" concept="pronounce-01" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.6" variable="s6c" concept="certify-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0200.wb.p2.5_c2e_0038.3" variable="s3c2" concept="case-03" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.9" variable="s9c3" concept="case-03" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0200.wb.p2.5_c2e_0038.3" variable="s3p2" concept="police" />
        <implicitrole id="umr_0200.wb.p2.5_c2e_0038.3" parentvariable="s3i" parentconcept="investigate-01" argument="ARG0" />
        <implicitrole id="umr_0200.wb.p2.5_c2e_0038.3" parentvariable="s3a2" parentconcept="assist-01" argument="ARG1" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.5" variable="s5p" concept="police" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.6" variable="s6p" concept="police" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.8" variable="s8p" concept="police" />
        <implicitrole id="umr_0200.wb.p2.5_c2e_0038.8" parentvariable="s8d" parentconcept="decide-01" argument="ARG0" />
        <implicitrole id="umr_0200.wb.p2.5_c2e_0038.8" parentvariable="s8n3" parentconcept="notify-01" argument="ARG0" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.9" variable="s9p" concept="police" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.10" variable="s10p3" concept="police" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.12" variable="s12p" concept="police" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0200.wb.p2.5_c2e_0038.3" variable="s3t2" concept="thing" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.12" variable="s12t" concept="thing" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0200.wb.p2.5_c2e_0038.3" variable="s3t" concept="sports-organization" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.4" variable="s4t" concept="sports-organization" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0200.wb.p2.5_c2e_0038.4" variable="s4s3" concept="scene" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.6" variable="s6s" concept="scene" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.11" variable="s11s" concept="scene" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0200.wb.p2.5_c2e_0038.4" variable="s4p2" concept="person" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.10" variable="s10p2" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="umr_0200.wb.p2.5_c2e_0038.7" variable="s7t" concept="thing" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.9" variable="s9t" concept="thing" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="umr_0200.wb.p2.5_c2e_0038.10" variable="s10w" concept="warrant" />
        <mention id="umr_0200.wb.p2.5_c2e_0038.10" variable="s10w2" concept="warrant" />
      </identchain>
    </identity>
  </relations>
</document>
