<document>
  <sentences docid="umr_0016">
    <amr id="umr_0016.DF-170-181110-876_5210.1" order="1" />
    <amr id="umr_0016.DF-170-181110-876_5210.2" order="2" />
    <amr id="umr_0016.DF-170-181110-876_5210.3" order="3" />
    <amr id="umr_0016.DF-170-181110-876_5210.4" order="4" />
    <amr id="umr_0016.DF-170-181110-876_5210.5" order="5" />
    <amr id="umr_0016.DF-170-181110-876_5210.6" order="6" />
    <amr id="umr_0016.DF-170-181110-876_5210.7" order="7" />
    <amr id="umr_0016.DF-170-181110-876_5210.8" order="8" />
    <amr id="umr_0016.DF-170-181110-876_5210.9" order="9" />
    <amr id="umr_0016.DF-170-181110-876_5210.10" order="10" />
    <amr id="umr_0016.DF-170-181110-876_5210.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="umr_0016.DF-170-181110-876_5210.1" parentvariable="s1s" parentconcept="shake-01" argument="ARG0" />
        <mention id="umr_0016.DF-170-181110-876_5210.4" variable="s4t" concept="this" />
        <mention id="umr_0016.DF-170-181110-876_5210.6" variable="s6e" concept="earthquake" />
        <mention id="umr_0016.DF-170-181110-876_5210.7" variable="s7i2" concept="it" />
        <mention id="umr_0016.DF-170-181110-876_5210.11" variable="s11i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0016.DF-170-181110-876_5210.4" variable="s4s2" concept="state" />
        <mention id="umr_0016.DF-170-181110-876_5210.7" variable="s7s" concept="state" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0016.DF-170-181110-876_5210.7" variable="s7i" concept="i" />
        <mention id="umr_0016.DF-170-181110-876_5210.8" variable="s8i" concept="i" />
      </identchain>
    </identity>
  </relations>
</document>
