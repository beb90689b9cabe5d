<document>
  <sentences docid="written_402">
    <amr id="written_402.1" order="1" />
    <amr id="written_402.2" order="2" />
    <amr id="written_402.3" order="3" />
    <amr id="written_402.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_402.1" variable="p" concept="person" />
        <mention id="written_402.2" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_402.1" variable="c" concept="contract" />
        <implicitrole id="written_402.2" parentvariable="s" parentconcept="sign-01" argument="ARG1" />
        <mention id="written_402.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_402.3" variable="p" concept="person" />
        <mention id="written_402.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
