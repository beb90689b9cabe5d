<document>
  <sentences docid="written_fu03">
    <amr id="written_fu03.1" order="1" />
    <amr id="written_fu03.2" order="2" />
    <amr id="written_fu03.3" order="3" />
    <amr id="written_fu03.4" order="4" />
    <amr id="written_fu03.5" order="5" />
    <amr id="written_fu03.6" order="6" />
    <amr id="written_fu03.7" order="7" />
    <amr id="written_fu03.8" order="8" />
    <amr id="written_fu03.9" order="9" />
    <amr id="written_fu03.10" order="10" />
    <amr id="written_fu03.11" order="11" />
    <amr id="written_fu03.12" order="12" />
    <amr id="written_fu03.13" order="13" />
    <amr id="written_fu03.14" order="14" />
    <amr id="written_fu03.15" order="15" />
    <amr id="written_fu03.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu03.1" variable="e" concept="explode-01" />
        <mention id="written_fu03.2" variable="a3" concept="accident" />
        <implicitrole id="written_fu03.2" parentvariable="r" parentconcept="report-01" argument="ARG1" />
        <implicitrole id="written_fu03.8" parentvariable="i2" parentconcept="investigate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu03.1" variable="f" concept="facility" />
        <mention id="written_fu03.2" variable="i" concept="i" />
        <mention id="written_fu03.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu03.1" variable="c" concept="city" />
        <mention id="written_fu03.4" variable="c" concept="city" />
        <implicitrole id="written_fu03.15" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu03.1" variable="p" concept="person" />
        <implicitrole id="written_fu03.2" parentvariable="r2" parentconcept="rescue-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu03.2" variable="p" concept="person" />
        <mention id="written_fu03.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu03.4" variable="n" concept="number" />
        <mention id="written_fu03.5" variable="f2" concept="figure" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu03.6" variable="a" concept="and" />
        <mention id="written_fu03.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu03.7" variable="s" concept="station" />
        <mention id="written_fu03.8" variable="s" concept="station" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu03.8" variable="p" concept="person" />
        <mention id="written_fu03.10" variable="h4" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu03.8" variable="t" concept="tell-01" />
        <mention id="written_fu03.9" variable="w" concept="word" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu03.12" variable="f" concept="family" />
        <implicitrole id="written_fu03.12" parentvariable="s" parentconcept="sign-01" argument="ARG0" />
        <implicitrole id="written_fu03.12" parentvariable="p" parentconcept="promise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fu03.13" variable="w" concept="woman" />
        <mention id="written_fu03.14" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fu03.13" variable="a2" concept="and" />
        <mention id="written_fu03.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fu03.15" variable="p" concept="person" />
        <mention id="written_fu03.16" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
