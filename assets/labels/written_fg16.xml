<document>
  <sentences docid="written_fg16">
    <amr id="written_fg16.1" order="1" />
    <amr id="written_fg16.2" order="2" />
    <amr id="written_fg16.3" order="3" />
    <amr id="written_fg16.4" order="4" />
    <amr id="written_fg16.5" order="5" />
    <amr id="written_fg16.6" order="6" />
    <amr id="written_fg16.7" order="7" />
    <amr id="written_fg16.8" order="8" />
    <amr id="written_fg16.9" order="9" />
    <amr id="written_fg16.10" order="10" />
    <amr id="written_fg16.11" order="11" />
    <amr id="written_fg16.12" order="12" />
    <amr id="written_fg16.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg16.1" variable="p" concept="person" />
        <mention id="written_fg16.2" variable="h" concept="he" />
        <mention id="written_fg16.3" variable="h" concept="he" />
        <mention id="written_fg16.5" variable="h2" concept="he" />
        <mention id="written_fg16.5" variable="p" concept="person" />
        <mention id="written_fg16.7" variable="v" concept="victim" />
        <mention id="written_fg16.13" variable="d" concept="director" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg16.1" variable="f" concept="find-01" />
        <mention id="written_fg16.3" variable="d" concept="discover-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg16.4" variable="t" concept="thief" />
        <mention id="written_fg16.5" variable="t" concept="thief" />
        <mention id="written_fg16.6" variable="t" concept="thief" />
        <mention id="written_fg16.12" variable="t" concept="thief" />
        <mention id="written_fg16.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg16.5" variable="t3" concept="take-away-05" />
        <implicitrole id="written_fg16.5" parentvariable="r" parentconcept="report-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fg16.6" parentvariable="a2" parentconcept="arrest-01" argument="ARG0" />
        <implicitrole id="written_fg16.6" parentvariable="c3" parentconcept="confess-01" argument="ARG2" />
        <mention id="written_fg16.7" variable="p" concept="police" />
        <implicitrole id="written_fg16.7" parentvariable="v2" parentconcept="verify-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
