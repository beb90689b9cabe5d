<document>
  <sentences docid="written_ni17">
    <amr id="written_ni17.1" order="1" />
    <amr id="written_ni17.2" order="2" />
    <amr id="written_ni17.3" order="3" />
    <amr id="written_ni17.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni17.1" variable="c" concept="company" />
        <mention id="written_ni17.3" variable="c" concept="company" />
        <mention id="written_ni17.4" variable="i" concept="it" />
        <implicitrole id="written_ni17.4" parentvariable="a2" parentconcept="announce-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni17.1" variable="p" concept="phone" />
        <mention id="written_ni17.2" variable="d" concept="device" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni17.1" variable="r" concept="release-01" />
        <implicitrole id="written_ni17.4" parentvariable="a2" parentconcept="announce-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
