<document>
  <sentences docid="written_fp05">
    <amr id="written_fp05.1" order="1" />
    <amr id="written_fp05.2" order="2" />
    <amr id="written_fp05.3" order="3" />
    <amr id="written_fp05.4" order="4" />
    <amr id="written_fp05.5" order="5" />
    <amr id="written_fp05.6" order="6" />
    <amr id="written_fp05.7" order="7" />
    <amr id="written_fp05.8" order="8" />
    <amr id="written_fp05.9" order="9" />
    <amr id="written_fp05.10" order="10" />
    <amr id="written_fp05.11" order="11" />
    <amr id="written_fp05.12" order="12" />
    <amr id="written_fp05.13" order="13" />
    <amr id="written_fp05.14" order="14" />
    <amr id="written_fp05.15" order="15" />
    <amr id="written_fp05.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp05.1" variable="s2" concept="stimulus" />
        <mention id="written_fp05.2" variable="i2" concept="it" />
        <mention id="written_fp05.4" variable="b" concept="bill" />
        <mention id="written_fp05.5" variable="i" concept="it" />
        <mention id="written_fp05.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp05.1" variable="s" concept="suppose-02" />
        <mention id="written_fp05.3" variable="f" concept="forecast-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp05.2" variable="w" concept="we" />
        <mention id="written_fp05.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp05.3" variable="e" concept="economy" />
        <mention id="written_fp05.9" variable="e" concept="economy" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp05.6" variable="y" concept="you" />
        <mention id="written_fp05.7" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp05.9" variable="p" concept="possible-01" />
        <mention id="written_fp05.10" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp05.9" variable="d" concept="dollar" />
        <mention id="written_fp05.10" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp05.11" variable="i" concept="i" />
        <mention id="written_fp05.12" variable="i" concept="i" />
        <mention id="written_fp05.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp05.11" variable="p" concept="person" />
        <mention id="written_fp05.11" variable="w" concept="we" />
        <implicitrole id="written_fp05.11" parentvariable="l" parentconcept="lay-off-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp05.11" variable="g" concept="grant-01" />
        <mention id="written_fp05.13" variable="g" concept="grant-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fp05.11" variable="d" concept="district" />
        <implicitrole id="written_fp05.11" parentvariable="g" parentconcept="grant-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
