<document>
  <sentences docid="umr_0045">
    <amr id="umr_0045.DF-225-195986-849_0285.1" order="1" />
    <amr id="umr_0045.DF-225-195986-849_0285.2" order="2" />
    <amr id="umr_0045.DF-225-195986-849_0285.3" order="3" />
    <amr id="umr_0045.DF-225-195986-849_0285.4" order="4" />
    <amr id="umr_0045.DF-225-195986-849_0285.5" order="5" />
    <amr id="umr_0045.DF-225-195986-849_0285.6" order="6" />
    <amr id="umr_0045.DF-225-195986-849_0285.7" order="7" />
    <amr id="umr_0045.DF-225-195986-849_0285.8" order="8" />
    <amr id="umr_0045.DF-225-195986-849_0285.9" order="9" />
    <amr id="umr_0045.DF-225-195986-849_0285.10" order="10" />
    <amr id="umr_0045.DF-225-195986-849_0285.11" order="11" />
    <amr id="umr_0045.DF-225-195986-849_0285.12" order="12" />
    <amr id="umr_0045.DF-225-195986-849_0285.13" order="13" />
    <amr id="umr_0045.DF-225-195986-849_0285.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0045.DF-225-195986-849_0285.1" variable="s1g" concept="get-01" />
        <mention id="umr_0045.DF-225-195986-849_0285.3" variable="s3g" concept="get-01" />
        <mention id="umr_0045.DF-225-195986-849_0285.9" variable="s9g" concept="get-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0045.DF-225-195986-849_0285.1" variable="s1h" concept="have-degree-91" />
        <mention id="umr_0045.DF-225-195986-849_0285.9" variable="s9h2" concept="have-degree-91" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0045.DF-225-195986-849_0285.2" variable="s2i" concept="i" />
        <mention id="umr_0045.DF-225-195986-849_0285.6" variable="s6i" concept="i" />
        <mention id="umr_0045.DF-225-195986-849_0285.7" variable="s7i" concept="i" />
        <implicitrole id="umr_0045.DF-225-195986-849_0285.8" parentvariable="s8a" parentconcept="appreciate-02" argument="ARG0" />
        <mention id="umr_0045.DF-225-195986-849_0285.13" variable="s13y" concept="you" />
        <mention id="umr_0045.DF-225-195986-849_0285.14" variable="s14y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0045.DF-225-195986-849_0285.2" variable="s2p2" concept="person" />
        <mention id="umr_0045.DF-225-195986-849_0285.3" variable="s3t2" concept="they" />
        <mention id="umr_0045.DF-225-195986-849_0285.4" variable="s4t2" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0045.DF-225-195986-849_0285.4" variable="s4c2" concept="company" />
        <implicitrole id="umr_0045.DF-225-195986-849_0285.4" parentvariable="s4r" parentconcept="reject-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0045.DF-225-195986-849_0285.7" variable="s7h" concept="here" />
        <mention id="umr_0045.DF-225-195986-849_0285.8" variable="s8f" concept="forum" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0045.DF-225-195986-849_0285.9" variable="s9i" concept="i" />
        <mention id="umr_0045.DF-225-195986-849_0285.10" variable="s10i" concept="i" />
        <mention id="umr_0045.DF-225-195986-849_0285.11" variable="s11i" concept="i" />
        <mention id="umr_0045.DF-225-195986-849_0285.12" variable="s12i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0045.DF-225-195986-849_0285.11" variable="s11a2" concept="and" />
        <mention id="umr_0045.DF-225-195986-849_0285.12" variable="s12a" concept="and" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0045.DF-225-195986-849_0285.11" variable="s11p" concept="person" />
        <mention id="umr_0045.DF-225-195986-849_0285.12" variable="s12p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0045.DF-225-195986-849_0285.11" variable="s11f3" concept="family" />
        <mention id="umr_0045.DF-225-195986-849_0285.12" variable="s12f3" concept="family" />
      </identchain>
    </identity>
  </relations>
</document>
