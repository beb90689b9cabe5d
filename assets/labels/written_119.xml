<document>
  <sentences docid="written_119">
    <amr id="written_119.1" order="1" />
    <amr id="written_119.2" order="2" />
    <amr id="written_119.3" order="3" />
    <amr id="written_119.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_119.1" variable="p" concept="person" />
        <mention id="written_119.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_119.1" variable="p2" concept="person" />
        <implicitrole id="written_119.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_119.2" variable="h" concept="he" />
        <mention id="written_119.3" variable="h" concept="he" />
        <mention id="written_119.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_119.1" variable="t" concept="tea" />
        <implicitrole id="written_119.2" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_119.3" variable="m" concept="milk" />
        <mention id="written_119.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
