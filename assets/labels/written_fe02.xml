<document>
  <sentences docid="written_fe02">
    <amr id="written_fe02.1" order="1" />
    <amr id="written_fe02.2" order="2" />
    <amr id="written_fe02.3" order="3" />
    <amr id="written_fe02.4" order="4" />
    <amr id="written_fe02.5" order="5" />
    <amr id="written_fe02.6" order="6" />
    <amr id="written_fe02.7" order="7" />
    <amr id="written_fe02.8" order="8" />
    <amr id="written_fe02.9" order="9" />
    <amr id="written_fe02.10" order="10" />
    <amr id="written_fe02.11" order="11" />
    <amr id="written_fe02.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe02.1" variable="i" concept="i" />
        <mention id="written_fe02.2" variable="i" concept="i" />
        <mention id="written_fe02.3" variable="i" concept="i" />
        <mention id="written_fe02.4" variable="i" concept="i" />
        <mention id="written_fe02.5" variable="i" concept="i" />
        <mention id="written_fe02.6" variable="y" concept="you" />
        <mention id="written_fe02.8" variable="y" concept="you" />
        <mention id="written_fe02.9" variable="i" concept="i" />
        <mention id="written_fe02.10" variable="i" concept="i" />
        <implicitrole id="written_fe02.11" parentvariable="g" parentconcept="go-05" argument="ARG0" />
        <mention id="written_fe02.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe02.1" variable="p" concept="person" />
        <mention id="written_fe02.2" variable="t" concept="they" />
        <mention id="written_fe02.6" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe02.1" variable="c2" concept="chemistry" />
        <mention id="written_fe02.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe02.1" variable="f" concept="fail-01" />
        <implicitrole id="written_fe02.1" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe02.2" variable="p2" concept="person" />
        <mention id="written_fe02.12" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe02.7" variable="s" concept="suspension-03" />
        <mention id="written_fe02.7" variable="s3" concept="suspension-03" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe02.9" variable="c" concept="class" />
        <implicitrole id="written_fe02.9" parentvariable="l" parentconcept="love-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe02.10" variable="p" concept="professor" />
        <mention id="written_fe02.11" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
