<document>
  <sentences docid="written_ff15">
    <amr id="written_ff15.1" order="1" />
    <amr id="written_ff15.2" order="2" />
    <amr id="written_ff15.3" order="3" />
    <amr id="written_ff15.4" order="4" />
    <amr id="written_ff15.5" order="5" />
    <amr id="written_ff15.6" order="6" />
    <amr id="written_ff15.7" order="7" />
    <amr id="written_ff15.8" order="8" />
    <amr id="written_ff15.9" order="9" />
    <amr id="written_ff15.10" order="10" />
    <amr id="written_ff15.11" order="11" />
    <amr id="written_ff15.12" order="12" />
    <amr id="written_ff15.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff15.1" variable="i" concept="i" />
        <mention id="written_ff15.2" variable="i2" concept="i" />
        <mention id="written_ff15.3" variable="i" concept="i" />
        <implicitrole id="written_ff15.4" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_ff15.5" variable="i" concept="i" />
        <mention id="written_ff15.9" variable="y" concept="you" />
        <mention id="written_ff15.9" variable="y2" concept="you" />
        <mention id="written_ff15.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff15.1" variable="p" concept="person" />
        <mention id="written_ff15.3" variable="p2" concept="person" />
        <mention id="written_ff15.13" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff15.1" variable="w" concept="we" />
        <mention id="written_ff15.2" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff15.2" variable="p" concept="person" />
        <mention id="written_ff15.4" variable="p2" concept="person" />
        <mention id="written_ff15.5" variable="p2" concept="person" />
        <mention id="written_ff15.11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff15.2" variable="c2" concept="country" />
        <implicitrole id="written_ff15.5" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff15.3" variable="v" concept="visa" />
        <mention id="written_ff15.13" variable="v" concept="visa" />
        <mention id="written_ff15.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff15.4" variable="t" concept="that" />
        <mention id="written_ff15.12" variable="t" concept="threshold" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff15.6" variable="c3" concept="country" />
        <implicitrole id="written_ff15.7" parentvariable="m" parentconcept="migrate-01" argument="ARG2" />
        <implicitrole id="written_ff15.9" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ff15.9" variable="a" concept="and" />
        <mention id="written_ff15.10" variable="i2" concept="it" />
        <mention id="written_ff15.11" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
