<document>
  <sentences docid="written_ni70">
    <amr id="written_ni70.1" order="1" />
    <amr id="written_ni70.2" order="2" />
    <amr id="written_ni70.3" order="3" />
    <amr id="written_ni70.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni70.1" variable="p" concept="person" />
        <mention id="written_ni70.2" variable="s" concept="she" />
        <mention id="written_ni70.3" variable="s" concept="she" />
        <mention id="written_ni70.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni70.1" variable="m" concept="marathon" />
        <implicitrole id="written_ni70.3" parentvariable="r" parentconcept="run-02" argument="ARG1" />
        <implicitrole id="written_ni70.3" parentvariable="d" parentconcept="drop-out-04" argument="ARG1" />
        <implicitrole id="written_ni70.4" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
