<document>
  <sentences docid="written_524">
    <amr id="written_524.1" order="1" />
    <amr id="written_524.2" order="2" />
    <amr id="written_524.3" order="3" />
    <amr id="written_524.4" order="4" />
    <amr id="written_524.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_524.1" variable="c" concept="court" />
        <implicitrole id="written_524.3" parentvariable="f" parentconcept="file-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_524.1" variable="p" concept="person" />
        <mention id="written_524.2" variable="s" concept="she" />
        <mention id="written_524.3" variable="s" concept="she" />
        <mention id="written_524.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_524.1" parentvariable="g" parentconcept="guard-01" argument="ARG1" />
        <mention id="written_524.2" variable="c" concept="child" />
        <implicitrole id="written_524.5" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_524.3" variable="r" concept="report" />
        <mention id="written_524.4" variable="i" concept="it" />
        <mention id="written_524.5" variable="r" concept="report-01" />
        <implicitrole id="written_524.5" parentvariable="o" parentconcept="object-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_524.4" variable="p" concept="person" />
        <mention id="written_524.5" variable="p2" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
