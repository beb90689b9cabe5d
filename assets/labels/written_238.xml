<document>
  <sentences docid="written_238">
    <amr id="written_238.1" order="1" />
    <amr id="written_238.2" order="2" />
    <amr id="written_238.3" order="3" />
    <amr id="written_238.4" order="4" />
    <amr id="written_238.5" order="5" />
    <amr id="written_238.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_238.1" variable="p" concept="person" />
        <mention id="written_238.2" variable="s" concept="she" />
        <implicitrole id="written_238.2" parentvariable="w" parentconcept="will-02" argument="ARG0" />
        <mention id="written_238.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_238.1" variable="h" concept="house" />
        <mention id="written_238.6" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_238.1" variable="c" concept="charity" />
        <mention id="written_238.4" variable="c" concept="charity" />
        <mention id="written_238.5" variable="i" concept="it" />
        <mention id="written_238.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_238.2" variable="p" concept="person" />
        <mention id="written_238.3" variable="s" concept="she" />
        <implicitrole id="written_238.4" parentvariable="d" parentconcept="disagree-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_238.2" variable="c" concept="challenge-01" />
        <implicitrole id="written_238.5" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
