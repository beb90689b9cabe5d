<document>
  <sentences docid="written_708">
    <amr id="written_708.1" order="1" />
    <amr id="written_708.2" order="2" />
    <amr id="written_708.3" order="3" />
    <amr id="written_708.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_708.1" variable="f" concept="facility" />
        <mention id="written_708.2" variable="s2" concept="she" />
        <mention id="written_708.3" variable="s" concept="she" />
        <mention id="written_708.4" variable="s" concept="she" />
        <mention id="written_708.4" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_708.1" variable="b" concept="balloon" />
        <mention id="written_708.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_708.4" variable="p" concept="person" />
        <implicitrole id="written_708.4" parentvariable="t" parentconcept="tie-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
