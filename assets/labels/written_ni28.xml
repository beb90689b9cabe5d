<document>
  <sentences docid="written_ni28">
    <amr id="written_ni28.1" order="1" />
    <amr id="written_ni28.2" order="2" />
    <amr id="written_ni28.3" order="3" />
    <amr id="written_ni28.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni28.1" variable="p" concept="person" />
        <mention id="written_ni28.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni28.1" variable="p2" concept="person" />
        <mention id="written_ni28.2" variable="s" concept="she" />
        <mention id="written_ni28.3" variable="s2" concept="she" />
        <mention id="written_ni28.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni28.1" variable="w" concept="wedding" />
        <implicitrole id="written_ni28.3" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
