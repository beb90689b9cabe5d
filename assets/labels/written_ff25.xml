<document>
  <sentences docid="written_ff25">
    <amr id="written_ff25.1" order="1" speaker="redflag82" />
    <amr id="written_ff25.2" order="2" speaker="redflag82" />
    <amr id="written_ff25.3" order="3" speaker="Cressida" />
    <amr id="written_ff25.4" order="4" speaker="redflag82" />
    <amr id="written_ff25.5" order="5" speaker="postie_dave" />
    <amr id="written_ff25.6" order="6" speaker="postie_dave" />
    <amr id="written_ff25.7" order="7" speaker="Cressida" />
    <amr id="written_ff25.8" order="8" speaker="postie_dave" />
    <amr id="written_ff25.9" order="9" speaker="Cressida" />
    <amr id="written_ff25.10" order="10" speaker="redflag82" />
    <amr id="written_ff25.11" order="11" speaker="redflag82" />
    <amr id="written_ff25.12" order="12" speaker="postie_dave" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff25.1" variable="t" concept="they" />
        <implicitrole id="written_ff25.5" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <mention id="written_ff25.9" variable="s" concept="state" />
        <implicitrole id="written_ff25.11" parentvariable="a2" parentconcept="advise-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff25.1" variable="c" concept="company" />
        <mention id="written_ff25.4" variable="i" concept="it" />
        <mention id="written_ff25.4" variable="p2" concept="property" />
        <mention id="written_ff25.9" variable="b" concept="business" />
        <implicitrole id="written_ff25.9" parentvariable="i" parentconcept="invest-01" argument="ARG2" />
        <mention id="written_ff25.10" variable="i" concept="it" />
        <implicitrole id="written_ff25.11" parentvariable="p" parentconcept="price-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff25.1" variable="s" concept="sell-01" />
        <mention id="written_ff25.6" variable="s" concept="sell-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff25.2" variable="s" concept="share" />
        <implicitrole id="written_ff25.11" parentvariable="b" parentconcept="buy-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff25.3" variable="i" concept="i" />
        <mention id="written_ff25.3" variable="i2" concept="i" />
        <mention id="written_ff25.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff25.3" variable="s" concept="some" />
        <implicitrole id="written_ff25.3" parentvariable="p" parentconcept="please-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff25.5" variable="o" concept="one" />
        <implicitrole id="written_ff25.5" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
        <mention id="written_ff25.7" variable="s" concept="share" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff25.6" variable="i" concept="i" />
        <mention id="written_ff25.7" variable="y" concept="you" />
        <mention id="written_ff25.8" variable="i" concept="i" />
        <mention id="written_ff25.12" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
