<document>
  <sentences docid="written_517">
    <amr id="written_517.1" order="1" />
    <amr id="written_517.2" order="2" />
    <amr id="written_517.3" order="3" />
    <amr id="written_517.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_517.1" variable="n" concept="nurse" />
        <mention id="written_517.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_517.1" variable="s" concept="survey-01" />
        <mention id="written_517.3" variable="s" concept="survey-01" />
        <implicitrole id="written_517.3" parentvariable="r2" parentconcept="respond-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_517.3" variable="r2" concept="respond-01" />
        <implicitrole id="written_517.4" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
