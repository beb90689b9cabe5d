<document>
  <sentences docid="written_445">
    <amr id="written_445.1" order="1" />
    <amr id="written_445.2" order="2" />
    <amr id="written_445.3" order="3" />
    <amr id="written_445.4" order="4" />
    <amr id="written_445.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_445.1" variable="c2" concept="city" />
        <mention id="written_445.5" variable="c" concept="council" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_445.1" variable="c" concept="close-01" />
        <mention id="written_445.2" variable="c" concept="closure-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_445.2" variable="p2" concept="person" />
        <mention id="written_445.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_445.3" variable="p" concept="petition" />
        <implicitrole id="written_445.4" parentvariable="s" parentconcept="sign-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
