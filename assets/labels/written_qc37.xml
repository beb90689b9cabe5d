<document>
  <sentences docid="written_qc37">
    <amr id="written_qc37.1" order="1" />
    <amr id="written_qc37.2" order="2" />
    <amr id="written_qc37.3" order="3" />
    <amr id="written_qc37.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_qc37.3" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <mention id="written_qc37.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
