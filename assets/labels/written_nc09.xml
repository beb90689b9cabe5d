<document>
  <sentences docid="written_nc09">
    <amr id="written_nc09.1" order="1" />
    <amr id="written_nc09.2" order="2" />
    <amr id="written_nc09.3" order="3" />
    <amr id="written_nc09.4" order="4" />
    <amr id="written_nc09.5" order="5" />
    <amr id="written_nc09.6" order="6" />
    <amr id="written_nc09.7" order="7" />
    <amr id="written_nc09.8" order="8" />
    <amr id="written_nc09.9" order="9" />
    <amr id="written_nc09.10" order="10" />
    <amr id="written_nc09.11" order="11" />
    <amr id="written_nc09.12" order="12" />
    <amr id="written_nc09.13" order="13" />
    <amr id="written_nc09.14" order="14" />
    <amr id="written_nc09.15" order="15" />
    <amr id="written_nc09.16" order="16" />
    <amr id="written_nc09.17" order="17" />
    <amr id="written_nc09.18" order="18" />
    <amr id="written_nc09.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc09.1" variable="i" concept="i" />
        <mention id="written_nc09.2" variable="i" concept="i" />
        <mention id="written_nc09.3" variable="i" concept="i" />
        <mention id="written_nc09.4" variable="i" concept="i" />
        <mention id="written_nc09.5" variable="i" concept="i" />
        <mention id="written_nc09.6" variable="i" concept="i" />
        <mention id="written_nc09.7" variable="i2" concept="i" />
        <implicitrole id="written_nc09.7" parentvariable="l" parentconcept="loan-01" argument="ARG0" />
        <mention id="written_nc09.8" variable="i" concept="i" />
        <mention id="written_nc09.9" variable="i" concept="i" />
        <mention id="written_nc09.10" variable="i" concept="i" />
        <mention id="written_nc09.11" variable="i" concept="i" />
        <implicitrole id="written_nc09.11" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
        <mention id="written_nc09.13" variable="i" concept="i" />
        <implicitrole id="written_nc09.13" parentvariable="h" parentconcept="help-01" argument="ARG0" />
        <mention id="written_nc09.14" variable="i" concept="i" />
        <mention id="written_nc09.15" variable="i" concept="i" />
        <mention id="written_nc09.16" variable="i" concept="i" />
        <mention id="written_nc09.17" variable="i" concept="i" />
        <mention id="written_nc09.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc09.1" variable="p" concept="person" />
        <mention id="written_nc09.2" variable="y" concept="you" />
        <mention id="written_nc09.4" variable="y" concept="you" />
        <implicitrole id="written_nc09.4" parentvariable="o" parentconcept="owe-01" argument="ARG0" />
        <mention id="written_nc09.7" variable="y" concept="you" />
        <implicitrole id="written_nc09.7" parentvariable="l" parentconcept="loan-01" argument="ARG2" />
        <mention id="written_nc09.12" variable="y" concept="you" />
        <mention id="written_nc09.14" variable="y" concept="you" />
        <mention id="written_nc09.16" variable="y" concept="you" />
        <mention id="written_nc09.17" variable="y" concept="you" />
        <mention id="written_nc09.19" variable="y" concept="you" />
        <implicitrole id="written_nc09.19" parentvariable="s2" parentconcept="see-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc09.2" variable="s" concept="say-01" />
        <mention id="written_nc09.4" variable="t" concept="tell-01" />
        <mention id="written_nc09.5" variable="i2" concept="it" />
        <mention id="written_nc09.6" variable="i2" concept="it" />
        <implicitrole id="written_nc09.9" parentvariable="e" parentconcept="embarrass-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_nc09.2" parentvariable="e" parentconcept="engagement-02" argument="ARG2" />
        <mention id="written_nc09.6" variable="p" concept="person" />
        <mention id="written_nc09.7" variable="s" concept="she" />
        <mention id="written_nc09.8" variable="s" concept="she" />
        <mention id="written_nc09.14" variable="p" concept="person" />
        <mention id="written_nc09.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc09.4" variable="m" concept="money" />
        <mention id="written_nc09.7" variable="l" concept="loan-01" />
        <mention id="written_nc09.8" variable="i2" concept="it" />
        <mention id="written_nc09.12" variable="d" concept="debt" />
        <mention id="written_nc09.13" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc09.8" variable="p" concept="person" />
        <implicitrole id="written_nc09.8" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc09.8" variable="t" concept="thing" />
        <implicitrole id="written_nc09.8" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc09.9" variable="p" concept="person" />
        <mention id="written_nc09.10" variable="h" concept="he" />
        <mention id="written_nc09.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc09.10" variable="p" concept="postpone-01" />
        <mention id="written_nc09.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <implicitrole id="written_nc09.14" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <mention id="written_nc09.15" variable="n" concept="note" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc09.17" variable="w" concept="want-01" />
        <implicitrole id="written_nc09.17" parentvariable="u" parentconcept="understand-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc09.17" variable="m" concept="man" />
        <mention id="written_nc09.18" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
