<document>
  <sentences docid="written_ni80">
    <amr id="written_ni80.1" order="1" />
    <amr id="written_ni80.2" order="2" />
    <amr id="written_ni80.3" order="3" />
    <amr id="written_ni80.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni80.1" variable="p" concept="person" />
        <mention id="written_ni80.2" variable="s" concept="she" />
        <mention id="written_ni80.3" variable="s" concept="she" />
        <mention id="written_ni80.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni80.1" variable="c" concept="contest" />
        <implicitrole id="written_ni80.2" parentvariable="w" parentconcept="win-01" argument="ARG2" />
        <implicitrole id="written_ni80.3" parentvariable="j" parentconcept="judge-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni80.3" variable="p2" concept="poem" />
        <mention id="written_ni80.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni80.4" variable="p" concept="person" />
        <implicitrole id="written_ni80.4" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_ni80.4" parentvariable="p2" parentconcept="pride-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
