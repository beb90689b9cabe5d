<document>
  <sentences docid="written_ff22">
    <amr id="written_ff22.1" order="1" />
    <amr id="written_ff22.2" order="2" />
    <amr id="written_ff22.3" order="3" />
    <amr id="written_ff22.4" order="4" />
    <amr id="written_ff22.5" order="5" />
    <amr id="written_ff22.6" order="6" />
    <amr id="written_ff22.7" order="7" />
    <amr id="written_ff22.8" order="8" />
    <amr id="written_ff22.9" order="9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff22.1" variable="c2" concept="country" />
        <mention id="written_ff22.2" variable="c" concept="country" />
        <implicitrole id="written_ff22.5" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_ff22.6" variable="w" concept="we" />
        <implicitrole id="written_ff22.7" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <mention id="written_ff22.8" variable="y" concept="you" />
        <mention id="written_ff22.9" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff22.1" variable="h" concept="have-03" />
        <implicitrole id="written_ff22.4" parentvariable="n2" parentconcept="notice-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff22.5" variable="s" concept="stay-01" />
        <mention id="written_ff22.7" variable="s" concept="system" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff22.8" variable="c" concept="city" />
        <mention id="written_ff22.9" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
