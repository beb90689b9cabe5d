<document>
  <sentences docid="written_232">
    <amr id="written_232.1" order="1" />
    <amr id="written_232.2" order="2" />
    <amr id="written_232.3" order="3" />
    <amr id="written_232.4" order="4" />
    <amr id="written_232.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_232.1" variable="m" concept="merge-01" />
        <mention id="written_232.3" variable="m" concept="merge-01" />
        <implicitrole id="written_232.4" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
        <implicitrole id="written_232.5" parentvariable="d" parentconcept="decide-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_232.3" variable="g" concept="government-organization" />
        <mention id="written_232.4" variable="c" concept="commission" />
        <mention id="written_232.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
