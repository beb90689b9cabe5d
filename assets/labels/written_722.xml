<document>
  <sentences docid="written_722">
    <amr id="written_722.1" order="1" />
    <amr id="written_722.2" order="2" />
    <amr id="written_722.3" order="3" />
    <amr id="written_722.4" order="4" />
    <amr id="written_722.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_722.1" variable="g" concept="government-organization" />
        <mention id="written_722.4" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_722.1" variable="r" concept="robot" />
        <mention id="written_722.2" variable="i" concept="it" />
        <mention id="written_722.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_722.3" variable="r" concept="radio" />
        <mention id="written_722.5" variable="r2" concept="radio" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_722.4" variable="p" concept="person" />
        <mention id="written_722.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_722.4" variable="g" concept="give-up-07" />
        <implicitrole id="written_722.4" parentvariable="o2" parentconcept="object-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
