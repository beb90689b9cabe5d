<document>
  <sentences docid="umr_0042">
    <amr id="umr_0042.DF-200-192448-619_1297.1" order="1" />
    <amr id="umr_0042.DF-200-192448-619_1297.2" order="2" />
    <amr id="umr_0042.DF-200-192448-619_1297.3" order="3" />
    <amr id="umr_0042.DF-200-192448-619_1297.4" order="4" />
    <amr id="umr_0042.DF-200-192448-619_1297.5" order="5" />
    <amr id="umr_0042.DF-200-192448-619_1297.6" order="6" />
    <amr id="umr_0042.DF-200-192448-619_1297.7" order="7" />
    <amr id="umr_0042.DF-200-192448-619_1297.8" order="8" />
    <amr id="umr_0042.DF-200-192448-619_1297.9" order="9" />
    <amr id="umr_0042.DF-200-192448-619_1297.10" order="10" />
    <amr id="umr_0042.DF-200-192448-619_1297.11" order="11" />
    <amr id="umr_0042.DF-200-192448-619_1297.12" order="12" />
    <amr id="umr_0042.DF-200-192448-619_1297.13" order="13" />
    <amr id="umr_0042.DF-200-192448-619_1297.14" order="14" />
    <amr id="umr_0042.DF-200-192448-619_1297.15" order="15" />
    <amr id="umr_0042.DF-200-192448-619_1297.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0042.DF-200-192448-619_1297.1" variable="s1c" concept="country" />
        <mention id="umr_0042.DF-200-192448-619_1297.4" variable="s4c2" concept="country" />
        <mention id="umr_0042.DF-200-192448-619_1297.5" variable="s5c2" concept="country" />
        <mention id="umr_0042.DF-200-192448-619_1297.7" variable="s7c" concept="country" />
        <mention id="umr_0042.DF-200-192448-619_1297.9" variable="s9c" concept="country" />
        <mention id="umr_0042.DF-200-192448-619_1297.10" variable="s10c3" concept="country" />
        <mention id="umr_0042.DF-200-192448-619_1297.13" variable="s13c" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0042.DF-200-192448-619_1297.1" variable="s1i" concept="invade-01" />
        <mention id="umr_0042.DF-200-192448-619_1297.6" variable="s6i" concept="invade-01" />
        <implicitrole id="umr_0042.DF-200-192448-619_1297.6" parentvariable="s6t" parentconcept="take-off-07" argument="ARG0" />
        <implicitrole id="umr_0042.DF-200-192448-619_1297.6" parentvariable="s6p2" parentconcept="provide-01" argument="ARG0" />
        <implicitrole id="umr_0042.DF-200-192448-619_1297.6" parentvariable="s6m" parentconcept="make-01" argument="ARG0" />
        <mention id="umr_0042.DF-200-192448-619_1297.8" variable="s8i" concept="it" />
        <mention id="umr_0042.DF-200-192448-619_1297.10" variable="s10a2" concept="act-02" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="umr_0042.DF-200-192448-619_1297.1" parentvariable="s1i" parentconcept="invade-01" argument="ARG0" />
        <mention id="umr_0042.DF-200-192448-619_1297.2" variable="s2c" concept="country" />
        <mention id="umr_0042.DF-200-192448-619_1297.6" variable="s6c3" concept="country" />
        <mention id="umr_0042.DF-200-192448-619_1297.9" variable="s9c5" concept="country" />
        <mention id="umr_0042.DF-200-192448-619_1297.10" variable="s10c5" concept="country" />
        <mention id="umr_0042.DF-200-192448-619_1297.16" variable="s16c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0042.DF-200-192448-619_1297.2" variable="s2h" concept="have-03" />
        <implicitrole id="umr_0042.DF-200-192448-619_1297.3" parentvariable="s3a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0042.DF-200-192448-619_1297.4" variable="s4w" concept="we" />
        <mention id="umr_0042.DF-200-192448-619_1297.5" variable="s5w" concept="we" />
        <implicitrole id="umr_0042.DF-200-192448-619_1297.5" parentvariable="s5p" parentconcept="provide-01" argument="ARG2" />
        <implicitrole id="umr_0042.DF-200-192448-619_1297.5" parentvariable="s5p2" parentconcept="promise-01" argument="ARG1" />
        <mention id="umr_0042.DF-200-192448-619_1297.13" variable="s13p2" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0042.DF-200-192448-619_1297.4" variable="s4p2" concept="person" />
        <mention id="umr_0042.DF-200-192448-619_1297.5" variable="s5t3" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0042.DF-200-192448-619_1297.4" variable="s4p" concept="person" />
        <implicitrole id="umr_0042.DF-200-192448-619_1297.4" parentvariable="s4r" parentconcept="rebel-01" argument="ARG1" />
        <implicitrole id="umr_0042.DF-200-192448-619_1297.13" parentvariable="s13r" parentconcept="rebel-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0042.DF-200-192448-619_1297.4" variable="s4i" concept="i" />
        <mention id="umr_0042.DF-200-192448-619_1297.10" variable="s10y" concept="you" />
        <mention id="umr_0042.DF-200-192448-619_1297.12" variable="s12y" concept="you" />
        <mention id="umr_0042.DF-200-192448-619_1297.14" variable="s14p" concept="person" />
        <mention id="umr_0042.DF-200-192448-619_1297.15" variable="s15y3" concept="you" />
        <mention id="umr_0042.DF-200-192448-619_1297.16" variable="s16y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0042.DF-200-192448-619_1297.5" variable="s5r3" concept="return-05" />
        <implicitrole id="umr_0042.DF-200-192448-619_1297.6" parentvariable="s6c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0042.DF-200-192448-619_1297.5" variable="s5t" concept="troop" />
        <mention id="umr_0042.DF-200-192448-619_1297.11" variable="s11t" concept="troop" />
        <mention id="umr_0042.DF-200-192448-619_1297.14" variable="s14s" concept="soldier" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0042.DF-200-192448-619_1297.5" variable="s5r2" concept="revenue" />
        <mention id="umr_0042.DF-200-192448-619_1297.7" variable="s7s" concept="stake" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0042.DF-200-192448-619_1297.5" variable="s5r" concept="revenue" />
        <mention id="umr_0042.DF-200-192448-619_1297.7" variable="s7r" concept="revenue" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0042.DF-200-192448-619_1297.5" variable="s5o" concept="oil" />
        <mention id="umr_0042.DF-200-192448-619_1297.7" variable="s7o" concept="oil" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0042.DF-200-192448-619_1297.5" variable="s5a" concept="after" />
        <mention id="umr_0042.DF-200-192448-619_1297.7" variable="s7a2" concept="after" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0042.DF-200-192448-619_1297.11" variable="s11a" concept="army" />
        <mention id="umr_0042.DF-200-192448-619_1297.16" variable="s16a" concept="army" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0042.DF-200-192448-619_1297.14" variable="s14i" concept="i" />
        <mention id="umr_0042.DF-200-192448-619_1297.15" variable="s15i" concept="i" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0042.DF-200-192448-619_1297.14" variable="s14a2" concept="and" />
        <mention id="umr_0042.DF-200-192448-619_1297.15" variable="s15i2" concept="it" />
        <mention id="umr_0042.DF-200-192448-619_1297.16" variable="s16i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0042.DF-200-192448-619_1297.15" variable="s15s" concept="say-01" />
        <implicitrole id="umr_0042.DF-200-192448-619_1297.16" parentvariable="s16h" parentconcept="have-condition-91" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
