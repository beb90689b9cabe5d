<document>
  <sentences docid="written_fi17">
    <amr id="written_fi17.1" order="1" />
    <amr id="written_fi17.2" order="2" />
    <amr id="written_fi17.3" order="3" />
    <amr id="written_fi17.4" order="4" />
    <amr id="written_fi17.5" order="5" />
    <amr id="written_fi17.6" order="6" />
    <amr id="written_fi17.7" order="7" />
    <amr id="written_fi17.8" order="8" />
    <amr id="written_fi17.9" order="9" />
    <amr id="written_fi17.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi17.1" variable="p" concept="person" />
        <mention id="written_fi17.2" variable="m" concept="man" />
        <mention id="written_fi17.3" variable="p" concept="person" />
        <mention id="written_fi17.4" variable="h" concept="he" />
        <mention id="written_fi17.5" variable="l" concept="leech" />
        <mention id="written_fi17.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi17.1" variable="w" concept="win-01" />
        <mention id="written_fi17.2" variable="w" concept="win-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi17.2" variable="m2" concept="monetary-quantity" />
        <mention id="written_fi17.3" variable="p2" concept="prize" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi17.3" variable="o" concept="office" />
        <implicitrole id="written_fi17.3" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_fi17.6" variable="t" concept="they" />
        <implicitrole id="written_fi17.6" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi17.3" variable="t" concept="tell-01" />
        <mention id="written_fi17.6" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi17.6" variable="r" concept="rule" />
        <mention id="written_fi17.10" variable="l2" concept="loophole" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi17.7" variable="i" concept="i" />
        <mention id="written_fi17.8" variable="y" concept="you" />
        <mention id="written_fi17.9" variable="i" concept="i" />
        <implicitrole id="written_fi17.9" parentvariable="s" parentconcept="show-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
