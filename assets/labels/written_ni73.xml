<document>
  <sentences docid="written_ni73">
    <amr id="written_ni73.1" order="1" />
    <amr id="written_ni73.2" order="2" />
    <amr id="written_ni73.3" order="3" />
    <amr id="written_ni73.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni73.1" variable="p2" concept="person" />
        <mention id="written_ni73.2" variable="s" concept="she" />
        <mention id="written_ni73.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni73.1" variable="j" concept="jar" />
        <mention id="written_ni73.2" variable="i" concept="it" />
        <mention id="written_ni73.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni73.1" variable="o" concept="open-01" />
        <implicitrole id="written_ni73.3" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni73.2" variable="p" concept="person" />
        <mention id="written_ni73.3" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
