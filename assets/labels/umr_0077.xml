<document>
  <sentences docid="umr_0077">
    <amr id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.1" order="1" />
    <amr id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.2" order="2" />
    <amr id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.3" order="3" />
    <amr id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.4" order="4" />
    <amr id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.5" order="5" />
    <amr id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.6" order="6" />
    <amr id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.7" order="7" />
    <amr id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.8" order="8" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.1" variable="s1m" concept="man" />
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.2" variable="s2h" concept="he" />
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.4" variable="s4h2" concept="he" />
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.5" variable="s5h2" concept="he" />
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.6" variable="s6h" concept="he" />
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.7" variable="s7h3" concept="he" />
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.8" variable="s8h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.1" variable="s1i" concept="i" />
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.4" variable="s4y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.1" variable="s1y" concept="you" />
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.2" variable="s2y" concept="you" />
        <implicitrole id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.5" parentvariable="s5l" parentconcept="live-01" argument="ARG0" />
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.7" variable="s7i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.1" variable="s1k" concept="know-02" />
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.2" variable="s2t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.4" variable="s4s" concept="state" />
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.5" variable="s5s" concept="state" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.4" variable="s4p3" concept="political-organization" />
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.8" variable="s8p2" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.4" variable="s4p2" concept="person" />
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.8" variable="s8p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.6" variable="s6e" concept="elect-01" />
        <mention id="umr_0077.bolt-eng-DF-170-181103-8886126_0017.7" variable="s7e" concept="elect-01" />
      </identchain>
    </identity>
  </relations>
</document>
