<document>
  <sentences docid="written_241">
    <amr id="written_241.1" order="1" />
    <amr id="written_241.2" order="2" />
    <amr id="written_241.3" order="3" />
    <amr id="written_241.4" order="4" />
    <amr id="written_241.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_241.1" variable="p" concept="person" />
        <mention id="written_241.2" variable="h" concept="he" />
        <mention id="written_241.3" variable="h2" concept="he" />
        <mention id="written_241.5" variable="t" concept="teles" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_241.1" variable="c" concept="crash-01" />
        <implicitrole id="written_241.2" parentvariable="r" parentconcept="ruin-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_241.3" variable="b" concept="bike" />
        <mention id="written_241.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
