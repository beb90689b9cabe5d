<document>
  <sentences docid="umr_0188">
    <amr id="umr_0188.nw.wsj_0008.1" order="1" />
    <amr id="umr_0188.nw.wsj_0008.2" order="2" />
    <amr id="umr_0188.nw.wsj_0008.3" order="3" />
    <amr id="umr_0188.nw.wsj_0008.4" order="4" />
    <amr id="umr_0188.nw.wsj_0008.5" order="5" />
    <amr id="umr_0188.nw.wsj_0008.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0188.nw.wsj_0008.1" variable="s1g4" concept="government-organization" />
        <mention id="umr_0188.nw.wsj_0008.1" variable="s1g5" concept="government-organization" />
        <implicitrole id="umr_0188.nw.wsj_0008.1" parentvariable="s1s2" parentconcept="sell-01" argument="ARG0" />
        <mention id="umr_0188.nw.wsj_0008.2" variable="s2g4" concept="government-organization" />
        <mention id="umr_0188.nw.wsj_0008.3" variable="s3g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0188.nw.wsj_0008.1" variable="s1c3" concept="country" />
        <mention id="umr_0188.nw.wsj_0008.6" variable="s6c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0188.nw.wsj_0008.1" variable="s1g3" concept="government-organization" />
        <mention id="umr_0188.nw.wsj_0008.2" variable="s2g2" concept="government-organization" />
        <implicitrole id="umr_0188.nw.wsj_0008.4" parentvariable="s4l" parentconcept="legislate-01" argument="ARG0" />
        <mention id="umr_0188.nw.wsj_0008.6" variable="s6g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0188.nw.wsj_0008.1" variable="s1c4" concept="ceiling" />
        <mention id="umr_0188.nw.wsj_0008.4" variable="s4c" concept="ceiling" />
        <mention id="umr_0188.nw.wsj_0008.5" variable="s5c" concept="ceiling" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0188.nw.wsj_0008.1" variable="s1d" concept="debt" />
        <mention id="umr_0188.nw.wsj_0008.4" variable="s4d" concept="debt" />
        <implicitrole id="umr_0188.nw.wsj_0008.6" parentvariable="s6d2" parentconcept="default-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0188.nw.wsj_0008.2" variable="s2g3" concept="government-organization" />
        <mention id="umr_0188.nw.wsj_0008.6" variable="s6g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0188.nw.wsj_0008.4" variable="s4l2" concept="lift-01" />
        <mention id="umr_0188.nw.wsj_0008.5" variable="s5r" concept="raise-01" />
      </identchain>
    </identity>
  </relations>
</document>
