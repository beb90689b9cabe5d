<document>
  <sentences docid="written_nc08">
    <amr id="written_nc08.1" order="1" />
    <amr id="written_nc08.2" order="2" />
    <amr id="written_nc08.3" order="3" />
    <amr id="written_nc08.4" order="4" />
    <amr id="written_nc08.5" order="5" />
    <amr id="written_nc08.6" order="6" />
    <amr id="written_nc08.7" order="7" />
    <amr id="written_nc08.8" order="8" />
    <amr id="written_nc08.9" order="9" />
    <amr id="written_nc08.10" order="10" />
    <amr id="written_nc08.11" order="11" />
    <amr id="written_nc08.12" order="12" />
    <amr id="written_nc08.13" order="13" />
    <amr id="written_nc08.14" order="14" />
    <amr id="written_nc08.15" order="15" />
    <amr id="written_nc08.16" order="16" />
    <amr id="written_nc08.17" order="17" />
    <amr id="written_nc08.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc08.1" variable="p" concept="person" />
        <mention id="written_nc08.2" variable="s" concept="she" />
        <mention id="written_nc08.3" variable="s" concept="she" />
        <mention id="written_nc08.4" variable="p" concept="person" />
        <mention id="written_nc08.5" variable="s" concept="she" />
        <mention id="written_nc08.7" variable="s" concept="she" />
        <implicitrole id="written_nc08.7" parentvariable="t" parentconcept="take-over-12" argument="ARG2" />
        <mention id="written_nc08.8" variable="s2" concept="she" />
        <mention id="written_nc08.10" variable="s" concept="she" />
        <mention id="written_nc08.13" variable="p" concept="person" />
        <implicitrole id="written_nc08.14" parentvariable="c" parentconcept="collect-01" argument="ARG4" />
        <mention id="written_nc08.17" variable="s2" concept="she" />
        <mention id="written_nc08.18" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc08.1" variable="l" concept="leave-11" />
        <mention id="written_nc08.3" variable="i2" concept="it" />
        <implicitrole id="written_nc08.3" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc08.1" variable="w" concept="we" />
        <mention id="written_nc08.4" variable="f" concept="firm" />
        <mention id="written_nc08.5" variable="w" concept="we" />
        <mention id="written_nc08.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc08.3" variable="i" concept="i" />
        <mention id="written_nc08.13" variable="i2" concept="i" />
        <mention id="written_nc08.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc08.5" variable="s2" concept="system" />
        <mention id="written_nc08.7" variable="i" concept="it" />
        <implicitrole id="written_nc08.9" parentvariable="l" parentconcept="learn-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc08.5" variable="p2" concept="person" />
        <mention id="written_nc08.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc08.7" variable="p" concept="person" />
        <mention id="written_nc08.8" variable="h" concept="he" />
        <mention id="written_nc08.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc08.8" variable="y" concept="you" />
        <mention id="written_nc08.11" variable="y" concept="you" />
        <implicitrole id="written_nc08.16" parentvariable="s" parentconcept="sign-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc08.10" variable="p" concept="position" />
        <implicitrole id="written_nc08.11" parentvariable="s3" parentconcept="suitable-04" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc08.11" variable="p" concept="person" />
        <mention id="written_nc08.14" variable="p" concept="person" />
        <mention id="written_nc08.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc08.14" variable="p2" concept="present" />
        <implicitrole id="written_nc08.17" parentvariable="t" parentconcept="think-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc08.15" variable="c" concept="card" />
        <mention id="written_nc08.16" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
