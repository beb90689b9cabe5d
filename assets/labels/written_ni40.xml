<document>
  <sentences docid="written_ni40">
    <amr id="written_ni40.1" order="1" />
    <amr id="written_ni40.2" order="2" />
    <amr id="written_ni40.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni40.1" variable="l" concept="lion" />
        <implicitrole id="written_ni40.2" parentvariable="b" parentconcept="beg-01" argument="ARG1" />
        <mention id="written_ni40.3" variable="l2" concept="lion" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni40.1" variable="m" concept="mouse" />
        <mention id="written_ni40.2" variable="i" concept="it" />
        <mention id="written_ni40.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
