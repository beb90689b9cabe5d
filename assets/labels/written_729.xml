<document>
  <sentences docid="written_729">
    <amr id="written_729.1" order="1" />
    <amr id="written_729.2" order="2" />
    <amr id="written_729.3" order="3" />
    <amr id="written_729.4" order="4" />
    <amr id="written_729.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_729.1" variable="p" concept="person" />
        <mention id="written_729.4" variable="p" concept="person" />
        <mention id="written_729.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_729.1" variable="p2" concept="person" />
        <mention id="written_729.2" variable="s2" concept="she" />
        <mention id="written_729.3" variable="s" concept="she" />
        <mention id="written_729.5" variable="n" concept="nanny" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_729.5" variable="p" concept="police" />
        <implicitrole id="written_729.5" parentvariable="c" parentconcept="call-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
