<document>
  <sentences docid="written_412">
    <amr id="written_412.1" order="1" />
    <amr id="written_412.2" order="2" />
    <amr id="written_412.3" order="3" />
    <amr id="written_412.4" order="4" />
    <amr id="written_412.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_412.1" variable="c" concept="customer" />
        <mention id="written_412.2" variable="s" concept="she" />
        <mention id="written_412.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_412.1" variable="l" concept="log-01" />
        <implicitrole id="written_412.4" parentvariable="t" parentconcept="try-01" argument="ARG1" />
        <mention id="written_412.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_412.3" variable="p" concept="person" />
        <mention id="written_412.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
