<document>
  <sentences docid="written_234">
    <amr id="written_234.1" order="1" />
    <amr id="written_234.2" order="2" />
    <amr id="written_234.3" order="3" />
    <amr id="written_234.4" order="4" />
    <amr id="written_234.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_234.1" variable="t" concept="train" />
        <mention id="written_234.4" variable="i" concept="it" />
        <implicitrole id="written_234.5" parentvariable="d" parentconcept="delay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_234.2" variable="p" concept="passenger" />
        <mention id="written_234.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
