<document>
  <sentences docid="written_fo24">
    <amr id="written_fo24.1" order="1" />
    <amr id="written_fo24.2" order="2" />
    <amr id="written_fo24.3" order="3" />
    <amr id="written_fo24.4" order="4" />
    <amr id="written_fo24.5" order="5" />
    <amr id="written_fo24.6" order="6" />
    <amr id="written_fo24.7" order="7" />
    <amr id="written_fo24.8" order="8" />
    <amr id="written_fo24.9" order="9" />
    <amr id="written_fo24.10" order="10" />
    <amr id="written_fo24.11" order="11" />
    <amr id="written_fo24.12" order="12" />
    <amr id="written_fo24.13" order="13" />
    <amr id="written_fo24.14" order="14" />
    <amr id="written_fo24.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo24.1" variable="a2" concept="airliner" />
        <mention id="written_fo24.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo24.1" variable="c" concept="come-down-23" />
        <implicitrole id="written_fo24.3" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
        <mention id="written_fo24.6" variable="s2" concept="shoot-02" />
        <implicitrole id="written_fo24.10" parentvariable="i2" parentconcept="investigate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo24.1" variable="c2" concept="country" />
        <mention id="written_fo24.8" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo24.1" variable="c3" concept="country" />
        <mention id="written_fo24.4" variable="w" concept="we" />
        <mention id="written_fo24.5" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo24.1" variable="i" concept="i" />
        <mention id="written_fo24.2" variable="i2" concept="i" />
        <mention id="written_fo24.4" variable="i" concept="i" />
        <mention id="written_fo24.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo24.1" variable="p2" concept="person" />
        <mention id="written_fo24.2" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo24.2" variable="t" concept="thing" />
        <mention id="written_fo24.2" variable="s2" concept="she" />
        <mention id="written_fo24.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo24.3" variable="b" concept="body" />
        <mention id="written_fo24.4" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo24.4" variable="p" concept="person" />
        <implicitrole id="written_fo24.4" parentvariable="o" parentconcept="obligate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo24.6" variable="s3" concept="separatist" />
        <mention id="written_fo24.7" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo24.7" variable="c2" concept="country" />
        <mention id="written_fo24.8" variable="c" concept="city" />
        <mention id="written_fo24.9" variable="c" concept="country" />
        <mention id="written_fo24.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo24.9" variable="s" concept="story" />
        <mention id="written_fo24.9" variable="e" concept="each" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fo24.11" variable="c" concept="country" />
        <mention id="written_fo24.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fo24.11" variable="s" concept="shoot-02" />
        <mention id="written_fo24.12" variable="i" concept="it" />
        <implicitrole id="written_fo24.12" parentvariable="c2" parentconcept="compensate-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
