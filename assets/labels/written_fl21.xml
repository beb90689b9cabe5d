<document>
  <sentences docid="written_fl21">
    <amr id="written_fl21.1" order="1" />
    <amr id="written_fl21.2" order="2" />
    <amr id="written_fl21.3" order="3" />
    <amr id="written_fl21.4" order="4" />
    <amr id="written_fl21.5" order="5" />
    <amr id="written_fl21.6" order="6" />
    <amr id="written_fl21.7" order="7" />
    <amr id="written_fl21.8" order="8" />
    <amr id="written_fl21.9" order="9" />
    <amr id="written_fl21.10" order="10" />
    <amr id="written_fl21.11" order="11" />
    <amr id="written_fl21.12" order="12" />
    <amr id="written_fl21.13" order="13" />
    <amr id="written_fl21.14" order="14" />
    <amr id="written_fl21.15" order="15" />
    <amr id="written_fl21.16" order="16" />
    <amr id="written_fl21.17" order="17" />
    <amr id="written_fl21.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl21.1" variable="h2" concept="house" />
        <mention id="written_fl21.2" variable="i" concept="it" />
        <implicitrole id="written_fl21.3" parentvariable="o2" parentconcept="own-01" argument="ARG1" />
        <mention id="written_fl21.8" variable="i" concept="it" />
        <mention id="written_fl21.10" variable="i" concept="it" />
        <implicitrole id="written_fl21.10" parentvariable="s3" parentconcept="sell-01" argument="ARG1" />
        <implicitrole id="written_fl21.13" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_fl21.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl21.1" variable="a" concept="auction-02" />
        <mention id="written_fl21.10" variable="s3" concept="sell-01" />
        <implicitrole id="written_fl21.16" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fl21.1" parentvariable="c" parentconcept="come-01" argument="ARG1" />
        <mention id="written_fl21.4" variable="i" concept="i" />
        <mention id="written_fl21.6" variable="y" concept="you" />
        <mention id="written_fl21.8" variable="y" concept="you" />
        <mention id="written_fl21.9" variable="i" concept="i" />
        <mention id="written_fl21.12" variable="y" concept="you" />
        <mention id="written_fl21.13" variable="y" concept="you" />
        <mention id="written_fl21.14" variable="y" concept="you" />
        <mention id="written_fl21.15" variable="i" concept="i" />
        <mention id="written_fl21.16" variable="i" concept="i" />
        <mention id="written_fl21.17" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl21.2" variable="w" concept="we" />
        <mention id="written_fl21.3" variable="w" concept="we" />
        <mention id="written_fl21.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fl21.2" parentvariable="r" parentconcept="rent-01" argument="ARG2" />
        <mention id="written_fl21.3" variable="p3" concept="person" />
        <implicitrole id="written_fl21.3" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_fl21.4" variable="s" concept="she" />
        <mention id="written_fl21.9" variable="s" concept="she" />
        <mention id="written_fl21.10" variable="s2" concept="she" />
        <mention id="written_fl21.12" variable="s2" concept="she" />
        <mention id="written_fl21.16" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl21.3" variable="b" concept="bank" />
        <mention id="written_fl21.13" variable="b" concept="bank" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl21.6" variable="l" concept="lease" />
        <mention id="written_fl21.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl21.11" variable="i" concept="i" />
        <mention id="written_fl21.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl21.12" variable="d" concept="deposit-01" />
        <mention id="written_fl21.12" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fl21.15" variable="p2" concept="plant-01" />
        <mention id="written_fl21.16" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
