<document>
  <sentences docid="written_qa46">
    <amr id="written_qa46.1" order="1" />
    <amr id="written_qa46.2" order="2" />
    <amr id="written_qa46.3" order="3" />
    <amr id="written_qa46.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa46.1" variable="f" concept="fox" />
        <mention id="written_qa46.2" variable="i" concept="it" />
        <mention id="written_qa46.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa46.1" variable="b" concept="barn" />
        <implicitrole id="written_qa46.4" parentvariable="f" parentconcept="flee-05" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa46.2" variable="h" concept="hen" />
        <mention id="written_qa46.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
