<document>
  <sentences docid="written_146">
    <amr id="written_146.1" order="1" />
    <amr id="written_146.2" order="2" />
    <amr id="written_146.3" order="3" />
    <amr id="written_146.4" order="4" />
    <amr id="written_146.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_146.1" variable="p" concept="person" />
        <mention id="written_146.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_146.1" variable="s" concept="story" />
        <implicitrole id="written_146.2" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <mention id="written_146.3" variable="i" concept="it" />
        <implicitrole id="written_146.4" parentvariable="l" parentconcept="laugh-01" argument="ARG2" />
        <mention id="written_146.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_146.1" parentvariable="r" parentconcept="read-01" argument="ARG2" />
        <mention id="written_146.2" variable="c" concept="child" />
        <mention id="written_146.4" variable="t" concept="they" />
        <implicitrole id="written_146.5" parentvariable="r" parentconcept="read-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
