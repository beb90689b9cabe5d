<document>
  <sentences docid="written_fg26">
    <amr id="written_fg26.1" order="1" />
    <amr id="written_fg26.2" order="2" />
    <amr id="written_fg26.3" order="3" />
    <amr id="written_fg26.4" order="4" />
    <amr id="written_fg26.5" order="5" />
    <amr id="written_fg26.6" order="6" />
    <amr id="written_fg26.7" order="7" />
    <amr id="written_fg26.8" order="8" />
    <amr id="written_fg26.9" order="9" />
    <amr id="written_fg26.10" order="10" />
    <amr id="written_fg26.11" order="11" />
    <amr id="written_fg26.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg26.1" variable="i" concept="i" />
        <mention id="written_fg26.2" variable="i" concept="i" />
        <mention id="written_fg26.3" variable="i" concept="i" />
        <mention id="written_fg26.4" variable="i" concept="i" />
        <implicitrole id="written_fg26.4" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_fg26.5" variable="i" concept="i" />
        <mention id="written_fg26.7" variable="i" concept="i" />
        <mention id="written_fg26.7" variable="i2" concept="i" />
        <mention id="written_fg26.10" variable="i" concept="i" />
        <implicitrole id="written_fg26.11" parentvariable="c" parentconcept="congratulate-01" argument="ARG1" />
        <mention id="written_fg26.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg26.1" variable="c" concept="company" />
        <mention id="written_fg26.3" variable="t" concept="there" />
        <mention id="written_fg26.10" variable="t" concept="they" />
        <implicitrole id="written_fg26.10" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_fg26.12" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg26.1" variable="g" concept="give-up-07" />
        <mention id="written_fg26.5" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg26.3" variable="p" concept="party" />
        <implicitrole id="written_fg26.3" parentvariable="i2" parentconcept="invite-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg26.5" variable="p" concept="person" />
        <mention id="written_fg26.7" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg26.5" variable="a4" concept="and" />
        <mention id="written_fg26.6" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg26.5" variable="p2" concept="pregnant" />
        <mention id="written_fg26.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg26.8" variable="p" concept="product" />
        <mention id="written_fg26.9" variable="t" concept="that" />
        <mention id="written_fg26.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg26.11" variable="b" concept="baby" />
        <mention id="written_fg26.12" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
