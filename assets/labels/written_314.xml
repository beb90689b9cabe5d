<document>
  <sentences docid="written_314">
    <amr id="written_314.1" order="1" />
    <amr id="written_314.2" order="2" />
    <amr id="written_314.3" order="3" />
    <amr id="written_314.4" order="4" />
    <amr id="written_314.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_314.1" variable="p" concept="person" />
        <mention id="written_314.2" variable="h" concept="he" />
        <mention id="written_314.3" variable="h" concept="he" />
        <mention id="written_314.4" variable="h" concept="he" />
        <mention id="written_314.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_314.1" variable="m" concept="miss-02" />
        <mention id="written_314.2" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_314.3" variable="c" concept="company" />
        <mention id="written_314.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_314.4" variable="v" concept="voucher" />
        <implicitrole id="written_314.5" parentvariable="a" parentconcept="accept-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
