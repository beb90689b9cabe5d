<document>
  <sentences docid="written_703">
    <amr id="written_703.1" order="1" />
    <amr id="written_703.2" order="2" />
    <amr id="written_703.3" order="3" />
    <amr id="written_703.4" order="4" />
    <amr id="written_703.5" order="5" />
    <amr id="written_703.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_703.1" variable="t" concept="teapot" />
        <mention id="written_703.2" variable="s" concept="she" />
        <mention id="written_703.3" variable="s2" concept="she" />
        <mention id="written_703.5" variable="y" concept="you" />
        <mention id="written_703.6" variable="t" concept="teapot" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_703.3" variable="c" concept="cup" />
        <mention id="written_703.4" variable="h" concept="he" />
        <mention id="written_703.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_703.5" variable="s" concept="sit-01" />
        <implicitrole id="written_703.6" parentvariable="a" parentconcept="agree-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
