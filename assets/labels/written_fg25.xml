<document>
  <sentences docid="written_fg25">
    <amr id="written_fg25.1" order="1" />
    <amr id="written_fg25.2" order="2" />
    <amr id="written_fg25.3" order="3" />
    <amr id="written_fg25.4" order="4" />
    <amr id="written_fg25.5" order="5" />
    <amr id="written_fg25.6" order="6" />
    <amr id="written_fg25.7" order="7" />
    <amr id="written_fg25.8" order="8" />
    <amr id="written_fg25.9" order="9" />
    <amr id="written_fg25.10" order="10" />
    <amr id="written_fg25.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg25.1" variable="i" concept="i" />
        <mention id="written_fg25.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg25.1" variable="p" concept="person" />
        <implicitrole id="written_fg25.3" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg25.1" variable="g" concept="girl" />
        <implicitrole id="written_fg25.1" parentvariable="m" parentconcept="marry-01" argument="ARG2" />
        <mention id="written_fg25.4" variable="g" concept="girl" />
        <mention id="written_fg25.5" variable="s" concept="she" />
        <mention id="written_fg25.6" variable="s2" concept="she" />
        <mention id="written_fg25.7" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg25.1" variable="m2" concept="monetary-quantity" />
        <mention id="written_fg25.7" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fg25.1" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <mention id="written_fg25.2" variable="c" concept="couple" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg25.1" variable="a2" concept="and" />
        <implicitrole id="written_fg25.6" parentvariable="c2" parentconcept="care-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg25.10" variable="i" concept="i" />
        <mention id="written_fg25.11" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
