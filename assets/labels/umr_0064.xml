<document>
  <sentences docid="umr_0064">
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.5" order="1" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.6" order="2" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.7" order="3" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.8" order="4" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.9" order="5" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.10" order="6" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.11" order="7" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.12" order="8" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.13" order="9" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.14" order="10" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.15" order="11" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.16" order="12" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.17" order="13" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.18" order="14" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.19" order="15" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.20" order="16" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.21" order="17" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.22" order="18" />
    <amr id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.23" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.5" variable="s5l3" concept="legislation" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.7" variable="s7l" concept="legislation" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.5" variable="s5l" concept="law" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.5" variable="s5l2" concept="law" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.5" variable="s5m4" concept="marry-01" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.7" variable="s7m" concept="marry-01" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.23" variable="s23m" concept="marry-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.5" variable="s5a" concept="abolish-01" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.7" variable="s7t2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.5" variable="s5r" concept="recognize-02" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.23" variable="s23r" concept="recognize-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.8" variable="s8h" concept="home" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.9" variable="s9h4" concept="home" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.8" variable="s8s" concept="sell-01" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.9" variable="s9s4" concept="sell-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.8" variable="s8e4" concept="exempt-01" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.9" variable="s9e" concept="exempt-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.9" variable="s9p5" concept="person" />
        <implicitrole id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.9" parentvariable="s9h6" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.10" variable="s10p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.9" variable="s9p6" concept="person" />
        <implicitrole id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.9" parentvariable="s9h5" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.9" variable="s9d2" concept="die-01" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.9" variable="s9d4" concept="die-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.10" variable="s10p" concept="person" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.12" variable="s12p" concept="person" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.12" variable="s12t" concept="they" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.13" variable="s13p2" concept="person" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.14" variable="s14p4" concept="person" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.15" variable="s15p3" concept="person" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.18" variable="s18p2" concept="person" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.19" variable="s19p2" concept="person" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.22" variable="s22p4" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.14" variable="s14p2" concept="person" />
        <implicitrole id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.14" parentvariable="s14c2" parentconcept="care-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.15" variable="s15p2" concept="portion-01" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.16" variable="s16p" concept="portion-01" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.16" variable="s16p2" concept="portion-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.15" variable="s15i2" concept="insure-02" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.16" variable="s16i2" concept="insure-02" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.15" variable="s15p7" concept="person" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.15" variable="s15p8" concept="person" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.16" variable="s16p5" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.16" variable="s16g4" concept="government-organization" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.22" variable="s22g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.22" variable="s22m2" concept="member" />
        <implicitrole id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.22" parentvariable="s22h5" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.22" parentvariable="s22d2" parentconcept="depend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.22" variable="s22p5" concept="person" />
        <mention id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.22" variable="s22p7" concept="person" />
        <implicitrole id="umr_0064.bolt-eng-DF-170-181103-8883574_0105.22" parentvariable="s22t2" parentconcept="travel-01" argument="ARG0" />
      </identchain>
    </identity>
  </relations>
</document>
