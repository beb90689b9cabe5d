<document>
  <sentences docid="written_ff03">
    <amr id="written_ff03.1" order="1" />
    <amr id="written_ff03.2" order="2" />
    <amr id="written_ff03.3" order="3" />
    <amr id="written_ff03.4" order="4" />
    <amr id="written_ff03.5" order="5" />
    <amr id="written_ff03.6" order="6" />
    <amr id="written_ff03.7" order="7" />
    <amr id="written_ff03.8" order="8" />
    <amr id="written_ff03.9" order="9" />
    <amr id="written_ff03.10" order="10" />
    <amr id="written_ff03.11" order="11" />
    <amr id="written_ff03.12" order="12" />
    <amr id="written_ff03.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff03.1" variable="w" concept="we" />
        <mention id="written_ff03.3" variable="w" concept="we" />
        <mention id="written_ff03.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff03.2" variable="s" concept="school" />
        <mention id="written_ff03.6" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_ff03.2" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <mention id="written_ff03.6" variable="c" concept="council" />
        <implicitrole id="written_ff03.6" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff03.3" variable="c" concept="city" />
        <implicitrole id="written_ff03.4" parentvariable="g" parentconcept="get-05" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff03.4" variable="i2" concept="i" />
        <mention id="written_ff03.5" variable="i" concept="i" />
        <mention id="written_ff03.6" variable="y" concept="you" />
        <mention id="written_ff03.6" variable="y2" concept="you" />
        <implicitrole id="written_ff03.6" parentvariable="f" parentconcept="find-01" argument="ARG2" />
        <mention id="written_ff03.7" variable="y" concept="you" />
        <mention id="written_ff03.11" variable="y" concept="you" />
        <mention id="written_ff03.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff03.4" variable="h" concept="he" />
        <mention id="written_ff03.11" variable="p" concept="person" />
        <mention id="written_ff03.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff03.4" variable="g2" concept="girl" />
        <mention id="written_ff03.11" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff03.4" variable="g3" concept="go-02" />
        <mention id="written_ff03.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ff03.8" variable="p" concept="pick-01" />
        <mention id="written_ff03.9" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
