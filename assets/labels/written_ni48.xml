<document>
  <sentences docid="written_ni48">
    <amr id="written_ni48.1" order="1" />
    <amr id="written_ni48.2" order="2" />
    <amr id="written_ni48.3" order="3" />
    <amr id="written_ni48.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni48.1" variable="p" concept="person" />
        <mention id="written_ni48.1" variable="p2" concept="person" />
        <mention id="written_ni48.2" variable="s" concept="she" />
        <mention id="written_ni48.3" variable="s" concept="she" />
        <mention id="written_ni48.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni48.1" variable="i" concept="i" />
        <mention id="written_ni48.1" variable="i2" concept="i" />
        <implicitrole id="written_ni48.1" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <implicitrole id="written_ni48.3" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_ni48.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni48.1" variable="c" concept="camera" />
        <mention id="written_ni48.2" variable="i" concept="it" />
        <implicitrole id="written_ni48.3" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni48.2" variable="d" concept="drop-01" />
        <mention id="written_ni48.4" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
