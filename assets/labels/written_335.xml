<document>
  <sentences docid="written_335">
    <amr id="written_335.1" order="1" />
    <amr id="written_335.2" order="2" />
    <amr id="written_335.3" order="3" />
    <amr id="written_335.4" order="4" />
    <amr id="written_335.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_335.1" variable="p" concept="person" />
        <implicitrole id="written_335.2" parentvariable="d" parentconcept="deliver-01" argument="ARG2" />
        <mention id="written_335.4" variable="h" concept="he" />
        <implicitrole id="written_335.5" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_335.1" variable="d" concept="desk" />
        <implicitrole id="written_335.2" parentvariable="d" parentconcept="deliver-01" argument="ARG1" />
        <mention id="written_335.3" variable="d" concept="desk" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_335.1" variable="c" concept="company" />
        <implicitrole id="written_335.2" parentvariable="d" parentconcept="deliver-01" argument="ARG0" />
        <implicitrole id="written_335.4" parentvariable="c" parentconcept="complain-01" argument="ARG2" />
        <mention id="written_335.5" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_335.3" variable="h" concept="have-03" />
        <implicitrole id="written_335.4" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
