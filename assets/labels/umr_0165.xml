<document>
  <sentences docid="umr_0165">
    <amr id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.1" order="1" />
    <amr id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.2" order="2" />
    <amr id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.7" order="3" />
    <amr id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.8" order="4" />
    <amr id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.9" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.1" variable="s1y" concept="you" />
        <mention id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.2" variable="s2y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.1" variable="s1e" concept="equate-01" />
        <mention id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.2" variable="s2t" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.1" variable="s1c" concept="crime-02" />
        <implicitrole id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.1" parentvariable="s1p" parentconcept="perpetrate-01" argument="ARG1" />
        <mention id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.7" variable="s7m2" concept="murder-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.7" variable="s7m" concept="mosque" />
        <mention id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.8" variable="s8i" concept="it" />
        <implicitrole id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.9" parentvariable="s9c" parentconcept="close-06" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.7" variable="s7s2" concept="site" />
        <mention id="umr_0165.bolt-eng-DF-170-181122-8786509_0190.9" variable="s9g" concept="ground" />
      </identchain>
    </identity>
  </relations>
</document>
