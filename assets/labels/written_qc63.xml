<document>
  <sentences docid="written_qc63">
    <amr id="written_qc63.1" order="1" />
    <amr id="written_qc63.2" order="2" />
    <amr id="written_qc63.3" order="3" />
    <amr id="written_qc63.4" order="4" />
    <amr id="written_qc63.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qc63.2" variable="i" concept="i" />
        <mention id="written_qc63.3" variable="i" concept="i" />
        <implicitrole id="written_qc63.4" parentvariable="r" parentconcept="refund-01" argument="ARG2" />
        <implicitrole id="written_qc63.5" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qc63.2" variable="c" concept="charge-01" />
        <mention id="written_qc63.3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_qc63.2" parentvariable="c" parentconcept="charge-01" argument="ARG0" />
        <mention id="written_qc63.3" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qc63.3" variable="o" concept="office" />
        <mention id="written_qc63.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_qc63.4" variable="r" concept="refund-01" />
        <mention id="written_qc63.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
