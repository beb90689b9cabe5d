<document>
  <sentences docid="written_fm17">
    <amr id="written_fm17.1" order="1" />
    <amr id="written_fm17.2" order="2" />
    <amr id="written_fm17.3" order="3" />
    <amr id="written_fm17.4" order="4" />
    <amr id="written_fm17.5" order="5" />
    <amr id="written_fm17.6" order="6" />
    <amr id="written_fm17.7" order="7" />
    <amr id="written_fm17.8" order="8" />
    <amr id="written_fm17.9" order="9" />
    <amr id="written_fm17.10" order="10" />
    <amr id="written_fm17.11" order="11" />
    <amr id="written_fm17.12" order="12" />
    <amr id="written_fm17.13" order="13" />
    <amr id="written_fm17.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm17.1" variable="p" concept="person" />
        <mention id="written_fm17.2" variable="h2" concept="he" />
        <mention id="written_fm17.3" variable="h" concept="he" />
        <implicitrole id="written_fm17.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fm17.5" variable="p" concept="person" />
        <mention id="written_fm17.7" variable="p" concept="person" />
        <mention id="written_fm17.12" variable="h" concept="he" />
        <implicitrole id="written_fm17.12" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
        <implicitrole id="written_fm17.13" parentvariable="i" parentconcept="impeach-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm17.1" variable="c" concept="contract" />
        <mention id="written_fm17.1" variable="t" concept="thing" />
        <mention id="written_fm17.2" variable="t" concept="this" />
        <mention id="written_fm17.2" variable="c" concept="contract" />
        <implicitrole id="written_fm17.6" parentvariable="i2" parentconcept="investigate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm17.1" variable="p2" concept="person" />
        <mention id="written_fm17.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm17.2" variable="c2" concept="company" />
        <mention id="written_fm17.8" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm17.2" variable="r" concept="roommate" />
        <mention id="written_fm17.13" variable="r" concept="roommate" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm17.3" variable="i2" concept="i" />
        <mention id="written_fm17.10" variable="i" concept="i" />
        <mention id="written_fm17.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm17.6" variable="i" concept="i" />
        <mention id="written_fm17.8" variable="i" concept="i" />
        <mention id="written_fm17.9" variable="i" concept="i" />
        <mention id="written_fm17.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm17.9" variable="p3" concept="person" />
        <mention id="written_fm17.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm17.9" variable="r2" concept="resign-01" />
        <mention id="written_fm17.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm17.13" variable="g" concept="government-organization" />
        <implicitrole id="written_fm17.13" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
