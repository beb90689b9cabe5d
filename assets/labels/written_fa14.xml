<document>
  <sentences docid="written_fa14">
    <amr id="written_fa14.1" order="1" />
    <amr id="written_fa14.2" order="2" />
    <amr id="written_fa14.3" order="3" />
    <amr id="written_fa14.4" order="4" />
    <amr id="written_fa14.5" order="5" />
    <amr id="written_fa14.6" order="6" />
    <amr id="written_fa14.7" order="7" />
    <amr id="written_fa14.8" order="8" />
    <amr id="written_fa14.9" order="9" />
    <amr id="written_fa14.10" order="10" />
    <amr id="written_fa14.11" order="11" />
    <amr id="written_fa14.12" order="12" />
    <amr id="written_fa14.13" order="13" />
    <amr id="written_fa14.14" order="14" />
    <amr id="written_fa14.15" order="15" />
    <amr id="written_fa14.16" order="16" />
    <amr id="written_fa14.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa14.1" variable="g" concept="girl" />
        <mention id="written_fa14.2" variable="s" concept="she" />
        <mention id="written_fa14.3" variable="s" concept="she" />
        <mention id="written_fa14.4" variable="s" concept="she" />
        <mention id="written_fa14.6" variable="s3" concept="she" />
        <mention id="written_fa14.10" variable="s" concept="she" />
        <mention id="written_fa14.11" variable="s2" concept="she" />
        <mention id="written_fa14.14" variable="l" concept="lady" />
        <mention id="written_fa14.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa14.1" variable="i" concept="i" />
        <mention id="written_fa14.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fa14.1" parentvariable="b2" parentconcept="bring-01" argument="ARG0" />
        <mention id="written_fa14.3" variable="p" concept="person" />
        <mention id="written_fa14.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa14.1" variable="b2" concept="bring-01" />
        <mention id="written_fa14.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa14.1" variable="h" concept="here" />
        <implicitrole id="written_fa14.12" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa14.2" variable="h" concept="have-03" />
        <implicitrole id="written_fa14.3" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa14.5" variable="l" concept="law" />
        <mention id="written_fa14.15" variable="b" concept="bill" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa14.8" variable="w" concept="we" />
        <mention id="written_fa14.9" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa14.8" variable="t" concept="they" />
        <implicitrole id="written_fa14.9" parentvariable="p" parentconcept="promise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fa14.12" variable="i" concept="i" />
        <mention id="written_fa14.13" variable="i" concept="i" />
        <mention id="written_fa14.14" variable="i" concept="i" />
        <mention id="written_fa14.17" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fa14.13" variable="p" concept="person" />
        <mention id="written_fa14.14" variable="h2" concept="he" />
        <mention id="written_fa14.15" variable="h" concept="he" />
        <mention id="written_fa14.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fa14.13" variable="w" concept="wait-01" />
        <mention id="written_fa14.16" variable="w" concept="wait-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fa14.16" variable="l2" concept="line" />
        <mention id="written_fa14.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fa14.16" variable="f" concept="fix-02" />
        <mention id="written_fa14.17" variable="f" concept="fix-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
