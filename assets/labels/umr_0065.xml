<document>
  <sentences docid="umr_0065">
    <amr id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.11" order="1" />
    <amr id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.12" order="2" />
    <amr id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.13" order="3" />
    <amr id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.14" order="4" />
    <amr id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.15" order="5" />
    <amr id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.16" order="6" />
    <amr id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.17" order="7" />
    <amr id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.19" order="8" />
    <amr id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.20" order="9" />
    <amr id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.21" order="10" />
    <amr id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.22" order="11" />
    <amr id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.23" order="12" />
    <amr id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.24" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.11" variable="s11p" concept="i" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.12" variable="s12p4" concept="i" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.13" variable="s13p2" concept="i" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.14" variable="s14p4" concept="i" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.15" variable="s15p5" concept="i" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.16" variable="s16p5" concept="i" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.21" variable="s21y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.11" variable="s11p2" concept="you" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.13" variable="s13p3" concept="you" />
        <implicitrole id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.19" parentvariable="s19l" parentconcept="look-04" argument="ARG0" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.20" variable="s20i" concept="i" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.22" variable="s22i" concept="i" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.24" variable="s24i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.11" variable="s11t" concept="that" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.12" variable="s12t6" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.12" variable="s12g3" concept="government-organization" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.13" variable="s13g" concept="government-organization" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.16" variable="s16g" concept="government-organization" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.17" variable="s17g" concept="government-organization" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.21" variable="s21g" concept="government-organization" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.23" variable="s23g" concept="government-organization" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.24" variable="s24g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.12" variable="s12m5" concept="marry-01" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.16" variable="s16m2" concept="marry-01" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.17" variable="s17m" concept="marry-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.12" variable="s12l4" concept="legislation" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.16" variable="s16l" concept="legislation" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.17" variable="s17l2" concept="legislation" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.12" variable="s12r4" concept="recognize-01" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.13" variable="s13r" concept="recognize-01" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.16" variable="s16r" concept="recognize-01" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.17" variable="s17r" concept="recognize-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.13" variable="s13s4" concept="support-01" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.17" variable="s17s5" concept="support-01" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.19" variable="s19s" concept="support-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.14" variable="s14p2" concept="person" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.15" variable="s15p4" concept="she" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.16" variable="s16p3" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.14" variable="s14m2" concept="military" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.16" variable="s16m3" concept="military" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.15" variable="s15r3" concept="retire-01" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.16" variable="s16r2" concept="retire-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.15" variable="s15c" concept="check" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.16" variable="s16t" concept="thing" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.22" variable="s22f" concept="family" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.24" variable="s24f" concept="family" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.22" variable="s22e" concept="entitle-01" />
        <mention id="umr_0065.bolt-eng-DF-170-181103-8883574_0119.23" variable="s23i" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
