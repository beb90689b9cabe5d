<document>
  <sentences docid="written_218">
    <amr id="written_218.1" order="1" />
    <amr id="written_218.2" order="2" />
    <amr id="written_218.3" order="3" />
    <amr id="written_218.4" order="4" />
    <amr id="written_218.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_218.1" variable="c" concept="company" />
        <mention id="written_218.3" variable="c" concept="company" />
        <mention id="written_218.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_218.2" variable="p" concept="possible-01" />
        <mention id="written_218.3" variable="f2" concept="fault" />
        <implicitrole id="written_218.4" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="written_218.5" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
