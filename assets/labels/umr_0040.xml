<document>
  <sentences docid="umr_0040">
    <amr id="umr_0040.DF-200-192448-618_9862.1" order="1" />
    <amr id="umr_0040.DF-200-192448-618_9862.2" order="2" />
    <amr id="umr_0040.DF-200-192448-618_9862.3" order="3" />
    <amr id="umr_0040.DF-200-192448-618_9862.4" order="4" />
    <amr id="umr_0040.DF-200-192448-618_9862.5" order="5" />
    <amr id="umr_0040.DF-200-192448-618_9862.6" order="6" />
    <amr id="umr_0040.DF-200-192448-618_9862.7" order="7" />
    <amr id="umr_0040.DF-200-192448-618_9862.8" order="8" />
    <amr id="umr_0040.DF-200-192448-618_9862.9" order="9" />
    <amr id="umr_0040.DF-200-192448-618_9862.10" order="10" />
    <amr id="umr_0040.DF-200-192448-618_9862.11" order="11" />
    <amr id="umr_0040.DF-200-192448-618_9862.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0040.DF-200-192448-618_9862.1" variable="s1i" concept="i" />
        <mention id="umr_0040.DF-200-192448-618_9862.2" variable="s2i" concept="i" />
        <mention id="umr_0040.DF-200-192448-618_9862.3" variable="s3i2" concept="i" />
        <mention id="umr_0040.DF-200-192448-618_9862.4" variable="s4i" concept="i" />
        <mention id="umr_0040.DF-200-192448-618_9862.5" variable="s5i" concept="i" />
        <mention id="umr_0040.DF-200-192448-618_9862.8" variable="s8y" concept="you" />
        <implicitrole id="umr_0040.DF-200-192448-618_9862.8" parentvariable="s8b2" parentconcept="believe-01" argument="ARG0" />
        <mention id="umr_0040.DF-200-192448-618_9862.9" variable="s9y" concept="you" />
        <implicitrole id="umr_0040.DF-200-192448-618_9862.9" parentvariable="s9b" parentconcept="believe-01" argument="ARG0" />
        <mention id="umr_0040.DF-200-192448-618_9862.10" variable="s10y" concept="you" />
        <implicitrole id="umr_0040.DF-200-192448-618_9862.10" parentvariable="s10d3" parentconcept="distinguish-01" argument="ARG0" />
        <implicitrole id="umr_0040.DF-200-192448-618_9862.10" parentvariable="s10d" parentconcept="discriminate-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0040.DF-200-192448-618_9862.1" variable="s1l" concept="level" />
        <mention id="umr_0040.DF-200-192448-618_9862.6" variable="s6l3" concept="level" />
        <mention id="umr_0040.DF-200-192448-618_9862.7" variable="s7r" concept="rate" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0040.DF-200-192448-618_9862.1" variable="s1h" concept="high-02" />
        <mention id="umr_0040.DF-200-192448-618_9862.6" variable="s6h" concept="high-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0040.DF-200-192448-618_9862.1" variable="s1i2" concept="immigrate-01" />
        <mention id="umr_0040.DF-200-192448-618_9862.6" variable="s6i2" concept="immigrate-01" />
        <mention id="umr_0040.DF-200-192448-618_9862.6" variable="s6i" concept="immigrate-01" />
        <mention id="umr_0040.DF-200-192448-618_9862.7" variable="s7i" concept="immigrate-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0040.DF-200-192448-618_9862.1" variable="s1w" concept="we" />
        <mention id="umr_0040.DF-200-192448-618_9862.4" variable="s4w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="umr_0040.DF-200-192448-618_9862.1" parentvariable="s1h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="umr_0040.DF-200-192448-618_9862.4" variable="s4c2" concept="country" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0040.DF-200-192448-618_9862.1" variable="s1p4" concept="person" />
        <implicitrole id="umr_0040.DF-200-192448-618_9862.2" parentvariable="s2d" parentconcept="disagree-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0040.DF-200-192448-618_9862.3" variable="s3l" concept="level" />
        <mention id="umr_0040.DF-200-192448-618_9862.6" variable="s6l" concept="level" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0040.DF-200-192448-618_9862.5" variable="s5v" concept="view-02" />
        <mention id="umr_0040.DF-200-192448-618_9862.8" variable="s8t" concept="thing" />
        <mention id="umr_0040.DF-200-192448-618_9862.9" variable="s9t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0040.DF-200-192448-618_9862.7" variable="s7t2" concept="thing" />
        <mention id="umr_0040.DF-200-192448-618_9862.7" variable="s7i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0040.DF-200-192448-618_9862.8" variable="s8r" concept="racism" />
        <mention id="umr_0040.DF-200-192448-618_9862.9" variable="s9t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0040.DF-200-192448-618_9862.9" variable="s9i" concept="i" />
        <implicitrole id="umr_0040.DF-200-192448-618_9862.10" parentvariable="s10s2" parentconcept="sure-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0040.DF-200-192448-618_9862.10" variable="s10s" concept="someone" />
        <implicitrole id="umr_0040.DF-200-192448-618_9862.10" parentvariable="s10d" parentconcept="discriminate-02" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
