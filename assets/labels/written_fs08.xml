<document>
  <sentences docid="written_fs08">
    <amr id="written_fs08.1" order="1" />
    <amr id="written_fs08.2" order="2" />
    <amr id="written_fs08.3" order="3" />
    <amr id="written_fs08.4" order="4" />
    <amr id="written_fs08.5" order="5" />
    <amr id="written_fs08.6" order="6" />
    <amr id="written_fs08.7" order="7" />
    <amr id="written_fs08.8" order="8" />
    <amr id="written_fs08.9" order="9" />
    <amr id="written_fs08.10" order="10" />
    <amr id="written_fs08.11" order="11" />
    <amr id="written_fs08.12" order="12" />
    <amr id="written_fs08.13" order="13" />
    <amr id="written_fs08.14" order="14" />
    <amr id="written_fs08.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs08.1" variable="p" concept="person" />
        <mention id="written_fs08.2" variable="p3" concept="person" />
        <mention id="written_fs08.3" variable="s2" concept="she" />
        <mention id="written_fs08.5" variable="p" concept="person" />
        <implicitrole id="written_fs08.7" parentvariable="t" parentconcept="trust-02" argument="ARG1" />
        <mention id="written_fs08.8" variable="s2" concept="she" />
        <mention id="written_fs08.8" variable="p2" concept="person" />
        <mention id="written_fs08.9" variable="s" concept="she" />
        <mention id="written_fs08.11" variable="s2" concept="she" />
        <implicitrole id="written_fs08.12" parentvariable="a" parentconcept="addict-01" argument="ARG1" />
        <mention id="written_fs08.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs08.1" variable="l" concept="league" />
        <mention id="written_fs08.1" variable="o" concept="organization" />
        <implicitrole id="written_fs08.5" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_fs08.6" variable="l" concept="league" />
        <mention id="written_fs08.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs08.1" variable="s2" concept="steal-01" />
        <mention id="written_fs08.3" variable="s" concept="steal-01" />
        <implicitrole id="written_fs08.4" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
        <implicitrole id="written_fs08.8" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs08.1" variable="m" concept="more-than" />
        <implicitrole id="written_fs08.2" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="written_fs08.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs08.1" variable="t" concept="treasurer" />
        <mention id="written_fs08.7" variable="j" concept="job" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs08.3" variable="p" concept="person" />
        <mention id="written_fs08.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs08.6" variable="f2" concept="field" />
        <mention id="written_fs08.10" variable="f" concept="field" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs08.7" variable="b" concept="board" />
        <mention id="written_fs08.14" variable="b" concept="board" />
        <mention id="written_fs08.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs08.8" variable="a3" concept="addict-01" />
        <mention id="written_fs08.12" variable="a" concept="addict-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs08.10" variable="i" concept="i" />
        <mention id="written_fs08.11" variable="i" concept="i" />
        <mention id="written_fs08.12" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
