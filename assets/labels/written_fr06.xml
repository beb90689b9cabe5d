<document>
  <sentences docid="written_fr06">
    <amr id="written_fr06.1" order="1" />
    <amr id="written_fr06.2" order="2" />
    <amr id="written_fr06.3" order="3" />
    <amr id="written_fr06.4" order="4" />
    <amr id="written_fr06.5" order="5" />
    <amr id="written_fr06.6" order="6" />
    <amr id="written_fr06.7" order="7" />
    <amr id="written_fr06.8" order="8" />
    <amr id="written_fr06.9" order="9" />
    <amr id="written_fr06.10" order="10" />
    <amr id="written_fr06.11" order="11" />
    <amr id="written_fr06.12" order="12" />
    <amr id="written_fr06.13" order="13" />
    <amr id="written_fr06.14" order="14" />
    <amr id="written_fr06.15" order="15" />
    <amr id="written_fr06.16" order="16" />
    <amr id="written_fr06.17" order="17" />
    <amr id="written_fr06.18" order="18" />
    <amr id="written_fr06.19" order="19" />
    <amr id="written_fr06.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr06.1" variable="c" concept="country" />
        <implicitrole id="written_fr06.3" parentvariable="l" parentconcept="lend-01" argument="ARG2" />
        <mention id="written_fr06.4" variable="c2" concept="country" />
        <mention id="written_fr06.8" variable="c" concept="country" />
        <implicitrole id="written_fr06.9" parentvariable="r" parentconcept="reform-01" argument="ARG0" />
        <implicitrole id="written_fr06.9" parentvariable="p" parentconcept="promise-01" argument="ARG0" />
        <implicitrole id="written_fr06.19" parentvariable="l" parentconcept="leave-11" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr06.1" variable="m" concept="monetary-quantity" />
        <mention id="written_fr06.2" variable="t" concept="this" />
        <mention id="written_fr06.4" variable="i" concept="it" />
        <mention id="written_fr06.4" variable="m2" concept="money" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr06.3" variable="d" concept="debt" />
        <implicitrole id="written_fr06.5" parentvariable="d" parentconcept="default-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr06.4" variable="p" concept="person" />
        <mention id="written_fr06.5" variable="t" concept="they" />
        <mention id="written_fr06.14" variable="w" concept="we" />
        <mention id="written_fr06.16" variable="y" concept="you" />
        <mention id="written_fr06.20" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr06.4" variable="c4" concept="country" />
        <mention id="written_fr06.6" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr06.6" variable="i" concept="i" />
        <mention id="written_fr06.9" variable="i" concept="i" />
        <mention id="written_fr06.10" variable="y" concept="you" />
        <implicitrole id="written_fr06.14" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_fr06.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr06.8" variable="e2" concept="euro" />
        <mention id="written_fr06.17" variable="c" concept="currency" />
        <implicitrole id="written_fr06.19" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr06.9" variable="r" concept="reform-01" />
        <mention id="written_fr06.12" variable="r" concept="reform-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr06.10" variable="i" concept="i" />
        <mention id="written_fr06.11" variable="i" concept="i" />
        <mention id="written_fr06.13" variable="i" concept="i" />
        <mention id="written_fr06.15" variable="y" concept="you" />
        <mention id="written_fr06.15" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr06.11" variable="s" concept="salary" />
        <mention id="written_fr06.11" variable="s3" concept="salary" />
        <mention id="written_fr06.11" variable="s4" concept="salary" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr06.12" variable="a" concept="and" />
        <implicitrole id="written_fr06.12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr06.12" variable="p4" concept="politician" />
        <mention id="written_fr06.16" variable="p" concept="politician" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr06.17" variable="m" concept="mistake-02" />
        <mention id="written_fr06.18" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fr06.19" variable="c3" concept="country" />
        <mention id="written_fr06.20" variable="c" concept="country" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
