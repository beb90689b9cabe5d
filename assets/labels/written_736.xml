<document>
  <sentences docid="written_736">
    <amr id="written_736.1" order="1" />
    <amr id="written_736.2" order="2" />
    <amr id="written_736.3" order="3" />
    <amr id="written_736.4" order="4" />
    <amr id="written_736.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_736.1" variable="p" concept="person" />
        <mention id="written_736.4" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_736.1" variable="b" concept="bear" />
        <mention id="written_736.3" variable="t" concept="toy" />
        <mention id="written_736.5" variable="b" concept="bear" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_736.1" variable="p2" concept="park" />
        <implicitrole id="written_736.4" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
