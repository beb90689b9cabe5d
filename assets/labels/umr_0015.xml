<document>
  <sentences docid="umr_0015">
    <amr id="umr_0015.DF-170-181104-872_8783.1" order="1" />
    <amr id="umr_0015.DF-170-181104-872_8783.2" order="2" />
    <amr id="umr_0015.DF-170-181104-872_8783.3" order="3" />
    <amr id="umr_0015.DF-170-181104-872_8783.4" order="4" />
    <amr id="umr_0015.DF-170-181104-872_8783.5" order="5" />
    <amr id="umr_0015.DF-170-181104-872_8783.6" order="6" />
    <amr id="umr_0015.DF-170-181104-872_8783.7" order="7" />
    <amr id="umr_0015.DF-170-181104-872_8783.8" order="8" />
    <amr id="umr_0015.DF-170-181104-872_8783.9" order="9" />
    <amr id="umr_0015.DF-170-181104-872_8783.10" order="10" />
    <amr id="umr_0015.DF-170-181104-872_8783.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0015.DF-170-181104-872_8783.1" variable="s1p" concept="person" />
        <mention id="umr_0015.DF-170-181104-872_8783.4" variable="s4p" concept="person" />
        <mention id="umr_0015.DF-170-181104-872_8783.5" variable="s5h2" concept="he" />
        <mention id="umr_0015.DF-170-181104-872_8783.6" variable="s6p5" concept="person" />
        <mention id="umr_0015.DF-170-181104-872_8783.7" variable="s7p3" concept="person" />
        <mention id="umr_0015.DF-170-181104-872_8783.9" variable="s9p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0015.DF-170-181104-872_8783.1" variable="s1p3" concept="person" />
        <mention id="umr_0015.DF-170-181104-872_8783.2" variable="s2p3" concept="person" />
        <mention id="umr_0015.DF-170-181104-872_8783.2" variable="s2p2" concept="person" />
        <implicitrole id="umr_0015.DF-170-181104-872_8783.2" parentvariable="s2p" parentconcept="poke-01" argument="ARG1" />
        <implicitrole id="umr_0015.DF-170-181104-872_8783.2" parentvariable="s2j" parentconcept="jab-01" argument="ARG1" />
        <mention id="umr_0015.DF-170-181104-872_8783.4" variable="s4s" concept="she" />
        <mention id="umr_0015.DF-170-181104-872_8783.5" variable="s5s" concept="she" />
        <mention id="umr_0015.DF-170-181104-872_8783.6" variable="s6p4" concept="person" />
        <mention id="umr_0015.DF-170-181104-872_8783.7" variable="s7s" concept="she" />
        <mention id="umr_0015.DF-170-181104-872_8783.8" variable="s8p3" concept="person" />
        <mention id="umr_0015.DF-170-181104-872_8783.10" variable="s10p3" concept="person" />
        <mention id="umr_0015.DF-170-181104-872_8783.11" variable="s11s4" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0015.DF-170-181104-872_8783.2" variable="s2i3" concept="i" />
        <mention id="umr_0015.DF-170-181104-872_8783.5" variable="s5i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0015.DF-170-181104-872_8783.2" variable="s2l" concept="lot" />
        <implicitrole id="umr_0015.DF-170-181104-872_8783.2" parentvariable="s2p" parentconcept="poke-01" argument="ARG0" />
        <implicitrole id="umr_0015.DF-170-181104-872_8783.2" parentvariable="s2j" parentconcept="jab-01" argument="ARG0" />
        <implicitrole id="umr_0015.DF-170-181104-872_8783.2" parentvariable="s2m" parentconcept="make-fun-04" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0015.DF-170-181104-872_8783.6" variable="s6p" concept="political-organization" />
        <mention id="umr_0015.DF-170-181104-872_8783.8" variable="s8p4" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0015.DF-170-181104-872_8783.7" variable="s7p4" concept="person" />
        <mention id="umr_0015.DF-170-181104-872_8783.10" variable="s10p4" concept="person" />
        <mention id="umr_0015.DF-170-181104-872_8783.11" variable="s11p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0015.DF-170-181104-872_8783.7" variable="s7p" concept="person" />
        <implicitrole id="umr_0015.DF-170-181104-872_8783.7" parentvariable="s7c" parentconcept="campaign-01" argument="ARG0" />
      </identchain>
    </identity>
  </relations>
</document>
