<document>
  <sentences docid="written_221">
    <amr id="written_221.1" order="1" />
    <amr id="written_221.2" order="2" />
    <amr id="written_221.3" order="3" />
    <amr id="written_221.4" order="4" />
    <amr id="written_221.5" order="5" />
    <amr id="written_221.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_221.1" variable="p" concept="person" />
        <mention id="written_221.2" variable="s" concept="she" />
        <mention id="written_221.4" variable="s2" concept="she" />
        <implicitrole id="written_221.5" parentvariable="c" parentconcept="case-03" argument="ARG2" />
        <mention id="written_221.6" variable="n" concept="nurse" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_221.1" variable="s" concept="steal-01" />
        <mention id="written_221.2" variable="s2" concept="steal-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_221.1" variable="r" concept="ring" />
        <mention id="written_221.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_221.3" variable="p" concept="patient" />
        <mention id="written_221.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
