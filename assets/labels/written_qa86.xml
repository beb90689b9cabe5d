<document>
  <sentences docid="written_qa86">
    <amr id="written_qa86.1" order="1" />
    <amr id="written_qa86.2" order="2" />
    <amr id="written_qa86.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa86.1" variable="i" concept="i" />
        <mention id="written_qa86.3" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa86.1" variable="f" concept="film" />
        <mention id="written_qa86.2" variable="i" concept="it" />
        <implicitrole id="written_qa86.3" parentvariable="e" parentconcept="end-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa86.1" variable="p" concept="person" />
        <mention id="written_qa86.2" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
