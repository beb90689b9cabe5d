<document>
  <sentences docid="written_ft15">
    <amr id="written_ft15.1" order="1" />
    <amr id="written_ft15.2" order="2" />
    <amr id="written_ft15.3" order="3" />
    <amr id="written_ft15.4" order="4" />
    <amr id="written_ft15.5" order="5" />
    <amr id="written_ft15.6" order="6" />
    <amr id="written_ft15.7" order="7" />
    <amr id="written_ft15.8" order="8" />
    <amr id="written_ft15.9" order="9" />
    <amr id="written_ft15.10" order="10" />
    <amr id="written_ft15.11" order="11" />
    <amr id="written_ft15.12" order="12" />
    <amr id="written_ft15.13" order="13" />
    <amr id="written_ft15.14" order="14" />
    <amr id="written_ft15.15" order="15" />
    <amr id="written_ft15.16" order="16" />
    <amr id="written_ft15.17" order="17" />
    <amr id="written_ft15.18" order="18" />
    <amr id="written_ft15.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft15.1" variable="g" concept="government-organization" />
        <mention id="written_ft15.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft15.1" variable="b" concept="bill" />
        <mention id="written_ft15.2" variable="i" concept="it" />
        <implicitrole id="written_ft15.2" parentvariable="s2" parentconcept="support-01" argument="ARG1" />
        <implicitrole id="written_ft15.4" parentvariable="p" parentconcept="purpose-01" argument="ARG0" />
        <mention id="written_ft15.16" variable="l" concept="law" />
        <mention id="written_ft15.17" variable="i4" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft15.2" variable="p" concept="person" />
        <mention id="written_ft15.4" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft15.3" variable="c2" concept="clinic" />
        <mention id="written_ft15.3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft15.3" variable="p" concept="person" />
        <mention id="written_ft15.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft15.4" variable="p" concept="purpose-01" />
        <mention id="written_ft15.4" variable="s3" concept="so" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft15.4" variable="i2" concept="i" />
        <mention id="written_ft15.6" variable="y" concept="you" />
        <mention id="written_ft15.7" variable="y" concept="you" />
        <mention id="written_ft15.8" variable="y" concept="you" />
        <mention id="written_ft15.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft15.5" variable="i" concept="i" />
        <mention id="written_ft15.9" variable="y" concept="you" />
        <mention id="written_ft15.11" variable="y" concept="you" />
        <mention id="written_ft15.12" variable="i" concept="i" />
        <mention id="written_ft15.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft15.7" variable="p" concept="period" />
        <implicitrole id="written_ft15.7" parentvariable="c" parentconcept="call-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft15.9" variable="a" concept="and" />
        <mention id="written_ft15.10" variable="b" concept="both" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft15.11" variable="s" concept="seem-01" />
        <mention id="written_ft15.12" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft15.14" variable="w" concept="we" />
        <implicitrole id="written_ft15.15" parentvariable="w" parentconcept="want-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ft15.14" variable="p" concept="person" />
        <mention id="written_ft15.15" variable="h" concept="he" />
        <mention id="written_ft15.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ft15.16" variable="i" concept="i" />
        <mention id="written_ft15.17" variable="i" concept="i" />
        <mention id="written_ft15.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ft15.18" variable="e" concept="except-01" />
        <mention id="written_ft15.19" variable="o2" concept="one" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
