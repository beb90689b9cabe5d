<document>
  <sentences docid="written_fk22">
    <amr id="written_fk22.1" order="1" />
    <amr id="written_fk22.2" order="2" />
    <amr id="written_fk22.3" order="3" />
    <amr id="written_fk22.4" order="4" />
    <amr id="written_fk22.5" order="5" />
    <amr id="written_fk22.6" order="6" />
    <amr id="written_fk22.7" order="7" />
    <amr id="written_fk22.8" order="8" />
    <amr id="written_fk22.9" order="9" />
    <amr id="written_fk22.10" order="10" />
    <amr id="written_fk22.11" order="11" />
    <amr id="written_fk22.12" order="12" />
    <amr id="written_fk22.13" order="13" />
    <amr id="written_fk22.14" order="14" />
    <amr id="written_fk22.15" order="15" />
    <amr id="written_fk22.16" order="16" />
    <amr id="written_fk22.17" order="17" />
    <amr id="written_fk22.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk22.2" variable="t" concept="they" />
        <implicitrole id="written_fk22.10" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
        <mention id="written_fk22.11" variable="t" concept="they" />
        <mention id="written_fk22.15" variable="t2" concept="they" />
        <mention id="written_fk22.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk22.2" variable="d" concept="decline-01" />
        <mention id="written_fk22.3" variable="d" concept="decline-01" />
        <mention id="written_fk22.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk22.5" variable="r" concept="ring" />
        <mention id="written_fk22.7" variable="t" concept="tree" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk22.7" variable="r" concept="recommend-01" />
        <mention id="written_fk22.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk22.10" variable="i" concept="investigate-01" />
        <mention id="written_fk22.11" variable="i" concept="investigate-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk22.12" variable="p" concept="physicist" />
        <mention id="written_fk22.13" variable="h" concept="he" />
        <mention id="written_fk22.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk22.12" variable="c" concept="curve" />
        <mention id="written_fk22.13" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk22.12" variable="s" concept="side" />
        <mention id="written_fk22.13" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
