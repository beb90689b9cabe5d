<document>
  <sentences docid="written_fs19">
    <amr id="written_fs19.1" order="1" />
    <amr id="written_fs19.2" order="2" />
    <amr id="written_fs19.3" order="3" />
    <amr id="written_fs19.4" order="4" />
    <amr id="written_fs19.5" order="5" />
    <amr id="written_fs19.6" order="6" />
    <amr id="written_fs19.7" order="7" />
    <amr id="written_fs19.8" order="8" />
    <amr id="written_fs19.9" order="9" />
    <amr id="written_fs19.10" order="10" />
    <amr id="written_fs19.11" order="11" />
    <amr id="written_fs19.12" order="12" />
    <amr id="written_fs19.13" order="13" />
    <amr id="written_fs19.14" order="14" />
    <amr id="written_fs19.15" order="15" />
    <amr id="written_fs19.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs19.1" variable="l" concept="legalize-01" />
        <mention id="written_fs19.11" variable="e" concept="experiment-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs19.1" variable="m" concept="marijuana" />
        <implicitrole id="written_fs19.4" parentvariable="p2" parentconcept="possess-01" argument="ARG1" />
        <mention id="written_fs19.11" variable="i" concept="it" />
        <mention id="written_fs19.12" variable="i2" concept="it" />
        <mention id="written_fs19.13" variable="i" concept="it" />
        <implicitrole id="written_fs19.13" parentvariable="p" parentconcept="prohibit-01" argument="ARG1" />
        <mention id="written_fs19.16" variable="i2" concept="it" />
        <mention id="written_fs19.16" variable="d3" concept="drug" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs19.1" variable="p" concept="person" />
        <mention id="written_fs19.3" variable="t" concept="they" />
        <mention id="written_fs19.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs19.6" variable="i" concept="i" />
        <mention id="written_fs19.7" variable="i" concept="i" />
        <mention id="written_fs19.8" variable="i" concept="i" />
        <implicitrole id="written_fs19.8" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fs19.9" variable="y" concept="you" />
        <mention id="written_fs19.10" variable="i" concept="i" />
        <mention id="written_fs19.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs19.7" variable="c2" concept="conviction-02" />
        <mention id="written_fs19.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs19.9" variable="h" concept="have-06" />
        <implicitrole id="written_fs19.9" parentvariable="t" parentconcept="take-10" argument="ARG0" />
        <mention id="written_fs19.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs19.11" variable="g" concept="government-organization" />
        <mention id="written_fs19.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs19.11" variable="s2" concept="shut-down-05" />
        <implicitrole id="written_fs19.12" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs19.12" variable="i" concept="i" />
        <mention id="written_fs19.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs19.12" variable="p3" concept="person" />
        <mention id="written_fs19.13" variable="h" concept="he" />
        <mention id="written_fs19.14" variable="h2" concept="he" />
        <mention id="written_fs19.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs19.14" variable="a" concept="arrest-01" />
        <mention id="written_fs19.15" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fs19.16" variable="d" concept="do-02" />
        <implicitrole id="written_fs19.16" parentvariable="p" parentconcept="prove-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
