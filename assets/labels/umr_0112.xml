<document>
  <sentences docid="umr_0112">
    <amr id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.1" order="1" />
    <amr id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.2" order="2" />
    <amr id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.3" order="3" />
    <amr id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.4" order="4" />
    <amr id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.5" order="5" />
    <amr id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.6" order="6" />
    <amr id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.7" order="7" />
    <amr id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.8" order="8" />
    <amr id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.9" order="9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.1" variable="s1c" concept="corporation" />
        <mention id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.2" variable="s2t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.3" variable="s3o" concept="option" />
        <mention id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.8" variable="s8o" concept="option" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.3" variable="s3w" concept="we" />
        <implicitrole id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.4" parentvariable="s4g" parentconcept="get-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.5" variable="s5b3" concept="bank" />
        <mention id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.6" variable="s6t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.5" variable="s5h" concept="he" />
        <implicitrole id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.6" parentvariable="s6f" parentconcept="force-01" argument="ARG0" />
        <implicitrole id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.6" parentvariable="s6f2" parentconcept="force-01" argument="ARG0" />
        <mention id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.8" variable="s8p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.5" variable="s5i" concept="i" />
        <mention id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.8" variable="s8i" concept="i" />
        <mention id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.9" variable="s9i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.8" variable="s8d" concept="drop-05" />
        <mention id="umr_0112.bolt-eng-DF-170-181103-8890103_0024.9" variable="s9t" concept="that" />
      </identchain>
    </identity>
  </relations>
</document>
