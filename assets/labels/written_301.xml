<document>
  <sentences docid="written_301">
    <amr id="written_301.1" order="1" />
    <amr id="written_301.2" order="2" />
    <amr id="written_301.3" order="3" />
    <amr id="written_301.4" order="4" />
    <amr id="written_301.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_301.1" variable="p" concept="person" />
        <mention id="written_301.2" variable="s" concept="she" />
        <mention id="written_301.3" variable="s" concept="she" />
        <mention id="written_301.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_301.1" variable="c" concept="city" />
        <implicitrole id="written_301.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_301.4" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_301.3" variable="p" concept="person" />
        <mention id="written_301.4" variable="s" concept="she" />
        <mention id="written_301.5" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
