<document>
  <sentences docid="umr_0190">
    <amr id="umr_0190.nw.wsj_0010.1" order="1" />
    <amr id="umr_0190.nw.wsj_0010.2" order="2" />
    <amr id="umr_0190.nw.wsj_0010.3" order="3" />
    <amr id="umr_0190.nw.wsj_0010.4" order="4" />
    <amr id="umr_0190.nw.wsj_0010.5" order="5" />
    <amr id="umr_0190.nw.wsj_0010.6" order="6" />
    <amr id="umr_0190.nw.wsj_0010.7" order="7" />
    <amr id="umr_0190.nw.wsj_0010.8" order="8" />
    <amr id="umr_0190.nw.wsj_0010.9" order="9" />
    <amr id="umr_0190.nw.wsj_0010.10" order="10" />
    <amr id="umr_0190.nw.wsj_0010.11" order="11" />
    <amr id="umr_0190.nw.wsj_0010.12" order="12" />
    <amr id="umr_0190.nw.wsj_0010.13" order="13" />
    <amr id="umr_0190.nw.wsj_0010.14" order="14" />
    <amr id="umr_0190.nw.wsj_0010.15" order="15" />
    <amr id="umr_0190.nw.wsj_0010.16" order="16" />
    <amr id="umr_0190.nw.wsj_0010.17" order="17" />
    <amr id="umr_0190.nw.wsj_0010.18" order="18" />
    <amr id="umr_0190.nw.wsj_0010.19" order="19" />
    <amr id="umr_0190.nw.wsj_0010.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0190.nw.wsj_0010.1" variable="s1t" concept="titan" />
        <mention id="umr_0190.nw.wsj_0010.4" variable="s4p" concept="person" />
        <mention id="umr_0190.nw.wsj_0010.5" variable="s5p2" concept="person" />
        <mention id="umr_0190.nw.wsj_0010.6" variable="s6p" concept="person" />
        <mention id="umr_0190.nw.wsj_0010.7" variable="s7p6" concept="person" />
        <mention id="umr_0190.nw.wsj_0010.9" variable="s9p2" concept="person" />
        <mention id="umr_0190.nw.wsj_0010.10" variable="s10g2" concept="guest" />
        <implicitrole id="umr_0190.nw.wsj_0010.11" parentvariable="s11b" parentconcept="breakfast-01" argument="ARG0" />
        <mention id="umr_0190.nw.wsj_0010.12" variable="s12g" concept="guest" />
        <mention id="umr_0190.nw.wsj_0010.13" variable="s13p2" concept="person" />
        <mention id="umr_0190.nw.wsj_0010.15" variable="s15p" concept="person" />
        <implicitrole id="umr_0190.nw.wsj_0010.15" parentvariable="s15m" parentconcept="meet-03" argument="ARG0" />
        <implicitrole id="umr_0190.nw.wsj_0010.16" parentvariable="s16d2" parentconcept="dance-01" argument="ARG0" />
        <mention id="umr_0190.nw.wsj_0010.17" variable="s17t" concept="they" />
        <mention id="umr_0190.nw.wsj_0010.18" variable="s18p" concept="person" />
        <mention id="umr_0190.nw.wsj_0010.20" variable="s20t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0190.nw.wsj_0010.1" variable="s1c2" concept="city" />
        <mention id="umr_0190.nw.wsj_0010.20" variable="s20c" concept="city" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0190.nw.wsj_0010.3" variable="s3c" concept="city" />
        <mention id="umr_0190.nw.wsj_0010.4" variable="s4c" concept="city" />
        <mention id="umr_0190.nw.wsj_0010.5" variable="s5b" concept="buckle" />
        <implicitrole id="umr_0190.nw.wsj_0010.5" parentvariable="s5p" parentconcept="prove-01" argument="ARG0" />
        <implicitrole id="umr_0190.nw.wsj_0010.6" parentvariable="s6m3" parentconcept="message-01" argument="ARG0" />
        <implicitrole id="umr_0190.nw.wsj_0010.7" parentvariable="s7h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="umr_0190.nw.wsj_0010.17" variable="s17t2" concept="town" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0190.nw.wsj_0010.3" variable="s3s2" concept="state" />
        <implicitrole id="umr_0190.nw.wsj_0010.10" parentvariable="s10h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="umr_0190.nw.wsj_0010.10" parentvariable="s10h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="umr_0190.nw.wsj_0010.17" variable="s17s" concept="state" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0190.nw.wsj_0010.4" variable="s4t" concept="treat-01" />
        <mention id="umr_0190.nw.wsj_0010.19" variable="s19t2" concept="treat-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0190.nw.wsj_0010.5" variable="s5a" concept="and" />
        <mention id="umr_0190.nw.wsj_0010.6" variable="s6t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0190.nw.wsj_0010.7" variable="s7e2" concept="evening" />
        <implicitrole id="umr_0190.nw.wsj_0010.8" parentvariable="s8f" parentconcept="follow-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0190.nw.wsj_0010.9" variable="s9s" concept="sports-facility" />
        <implicitrole id="umr_0190.nw.wsj_0010.10" parentvariable="s10m" parentconcept="make-it-14" argument="ARG1" />
        <implicitrole id="umr_0190.nw.wsj_0010.10" parentvariable="s10w" parentconcept="welcome-01" argument="ARG2" />
        <mention id="umr_0190.nw.wsj_0010.12" variable="s12s" concept="speedway" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0190.nw.wsj_0010.12" variable="s12p" concept="person" />
        <implicitrole id="umr_0190.nw.wsj_0010.12" parentvariable="s12r" parentconcept="race-02" argument="ARG0" />
        <mention id="umr_0190.nw.wsj_0010.13" variable="s13p" concept="person" />
        <mention id="umr_0190.nw.wsj_0010.14" variable="s14p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0190.nw.wsj_0010.12" variable="s12r" concept="race-02" />
        <mention id="umr_0190.nw.wsj_0010.13" variable="s13r" concept="race-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0190.nw.wsj_0010.13" variable="s13c" concept="car" />
        <mention id="umr_0190.nw.wsj_0010.14" variable="s14m" concept="machine" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0190.nw.wsj_0010.15" variable="s15b2" concept="board-01" />
        <mention id="umr_0190.nw.wsj_0010.16" variable="s16i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0190.nw.wsj_0010.16" variable="s16d" concept="dinner" />
        <mention id="umr_0190.nw.wsj_0010.17" variable="s17a" concept="and" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0190.nw.wsj_0010.17" variable="s17c" concept="chef" />
        <mention id="umr_0190.nw.wsj_0010.18" variable="s18c" concept="chef" />
      </identchain>
    </identity>
  </relations>
</document>
