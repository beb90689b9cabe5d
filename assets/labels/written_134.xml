<document>
  <sentences docid="written_134">
    <amr id="written_134.1" order="1" />
    <amr id="written_134.2" order="2" />
    <amr id="written_134.3" order="3" />
    <amr id="written_134.4" order="4" />
    <amr id="written_134.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_134.1" variable="p" concept="person" />
        <implicitrole id="written_134.2" parentvariable="s" parentconcept="steal-01" argument="ARG2" />
        <mention id="written_134.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_134.1" variable="b" concept="bike" />
        <mention id="written_134.2" variable="i" concept="it" />
        <mention id="written_134.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_134.2" parentvariable="s" parentconcept="steal-01" argument="ARG0" />
        <mention id="written_134.5" variable="t" concept="thief" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_134.2" variable="s" concept="steal-01" />
        <implicitrole id="written_134.3" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_134.3" variable="p" concept="police" />
        <mention id="written_134.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
