<document>
  <sentences docid="written_210">
    <amr id="written_210.1" order="1" />
    <amr id="written_210.2" order="2" />
    <amr id="written_210.3" order="3" />
    <amr id="written_210.4" order="4" />
    <amr id="written_210.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_210.1" variable="p2" concept="person" />
        <implicitrole id="written_210.2" parentvariable="p2" parentconcept="propose-01" argument="ARG0" />
        <mention id="written_210.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_210.1" variable="t" concept="tax-01" />
        <mention id="written_210.2" variable="t" concept="thing" />
        <mention id="written_210.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_210.2" variable="p" concept="person" />
        <mention id="written_210.3" variable="s2" concept="she" />
        <implicitrole id="written_210.4" parentvariable="d" parentconcept="disagree-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
