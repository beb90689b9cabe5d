<document>
  <sentences docid="written_716">
    <amr id="written_716.1" order="1" />
    <amr id="written_716.2" order="2" />
    <amr id="written_716.3" order="3" />
    <amr id="written_716.4" order="4" />
    <amr id="written_716.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_716.1" variable="f" concept="frog" />
        <mention id="written_716.2" variable="s" concept="she" />
        <mention id="written_716.3" variable="s2" concept="she" />
        <mention id="written_716.4" variable="f" concept="frog" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_716.1" variable="w" concept="well" />
        <mention id="written_716.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_716.3" variable="t2" concept="turtle" />
        <mention id="written_716.4" variable="y" concept="you" />
        <mention id="written_716.5" variable="t" concept="turtle" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_716.3" variable="s" concept="sea" />
        <implicitrole id="written_716.4" parentvariable="l" parentconcept="lie-08" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
