<document>
  <sentences docid="written_534">
    <amr id="written_534.1" order="1" />
    <amr id="written_534.2" order="2" />
    <amr id="written_534.3" order="3" />
    <amr id="written_534.4" order="4" />
    <amr id="written_534.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_534.1" variable="c" concept="company" />
        <mention id="written_534.2" variable="t" concept="they" />
        <implicitrole id="written_534.3" parentvariable="a" parentconcept="appeal-02" argument="ARG1" />
        <mention id="written_534.4" variable="y" concept="you" />
        <implicitrole id="written_534.4" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="written_534.5" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_534.1" variable="c2" concept="claim-01" />
        <mention id="written_534.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_534.1" parentvariable="c2" parentconcept="claim-01" argument="ARG0" />
        <mention id="written_534.3" variable="p" concept="person" />
        <mention id="written_534.4" variable="s" concept="she" />
        <implicitrole id="written_534.5" parentvariable="a2" parentconcept="apologize-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_534.4" variable="f" concept="form" />
        <mention id="written_534.5" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
