<document>
  <sentences docid="written_619">
    <amr id="written_619.1" order="1" />
    <amr id="written_619.2" order="2" />
    <amr id="written_619.3" order="3" />
    <amr id="written_619.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_619.1" variable="p" concept="person" />
        <mention id="written_619.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_619.1" variable="p2" concept="person" />
        <mention id="written_619.2" variable="p" concept="person" />
        <mention id="written_619.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_619.1" variable="p3" concept="party" />
        <implicitrole id="written_619.4" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_619.1" variable="i" concept="invite-01" />
        <implicitrole id="written_619.2" parentvariable="d" parentconcept="decline-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
