<document>
  <sentences docid="written_fa30">
    <amr id="written_fa30.1" order="1" />
    <amr id="written_fa30.2" order="2" />
    <amr id="written_fa30.3" order="3" />
    <amr id="written_fa30.4" order="4" />
    <amr id="written_fa30.5" order="5" />
    <amr id="written_fa30.6" order="6" />
    <amr id="written_fa30.7" order="7" />
    <amr id="written_fa30.8" order="8" />
    <amr id="written_fa30.9" order="9" />
    <amr id="written_fa30.10" order="10" />
    <amr id="written_fa30.11" order="11" />
    <amr id="written_fa30.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa30.1" variable="g2" concept="government-organization" />
        <mention id="written_fa30.3" variable="t" concept="they" />
        <mention id="written_fa30.6" variable="t" concept="they" />
        <mention id="written_fa30.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa30.1" variable="i" concept="i" />
        <mention id="written_fa30.2" variable="i" concept="i" />
        <mention id="written_fa30.4" variable="i" concept="i" />
        <mention id="written_fa30.5" variable="y" concept="you" />
        <implicitrole id="written_fa30.11" parentvariable="c" parentconcept="complain-01" argument="ARG0" />
        <mention id="written_fa30.12" variable="i" concept="i" />
        <implicitrole id="written_fa30.12" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa30.2" variable="p" concept="person" />
        <mention id="written_fa30.3" variable="h" concept="he" />
        <mention id="written_fa30.12" variable="h2" concept="he" />
        <implicitrole id="written_fa30.12" parentvariable="e" parentconcept="embarrass-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa30.3" variable="g2" concept="go-02" />
        <implicitrole id="written_fa30.4" parentvariable="o" parentconcept="object-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa30.7" variable="a" concept="and" />
        <mention id="written_fa30.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa30.11" variable="f" concept="file-01" />
        <implicitrole id="written_fa30.12" parentvariable="w" parentconcept="want-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
