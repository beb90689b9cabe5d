<document>
  <sentences docid="written_237">
    <amr id="written_237.1" order="1" />
    <amr id="written_237.2" order="2" />
    <amr id="written_237.3" order="3" />
    <amr id="written_237.4" order="4" />
    <amr id="written_237.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_237.1" variable="c" concept="company" />
        <implicitrole id="written_237.2" parentvariable="d" parentconcept="deliver-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_237.1" variable="p" concept="plane" />
        <implicitrole id="written_237.2" parentvariable="d" parentconcept="deliver-01" argument="ARG1" />
        <mention id="written_237.3" variable="j" concept="jet" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_237.1" variable="c2" concept="company" />
        <implicitrole id="written_237.2" parentvariable="d" parentconcept="deliver-01" argument="ARG0" />
        <mention id="written_237.4" variable="p" concept="person" />
        <mention id="written_237.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_237.1" variable="o" concept="order-02" />
        <mention id="written_237.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
