<document>
  <sentences docid="written_ni32">
    <amr id="written_ni32.1" order="1" />
    <amr id="written_ni32.2" order="2" />
    <amr id="written_ni32.3" order="3" />
    <amr id="written_ni32.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni32.1" variable="w" concept="we" />
        <mention id="written_ni32.2" variable="w" concept="we" />
        <mention id="written_ni32.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni32.1" variable="b" concept="beach" />
        <implicitrole id="written_ni32.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni32.3" variable="k" concept="kid" />
        <mention id="written_ni32.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
