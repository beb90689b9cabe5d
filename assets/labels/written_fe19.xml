<document>
  <sentences docid="written_fe19">
    <amr id="written_fe19.1" order="1" />
    <amr id="written_fe19.2" order="2" />
    <amr id="written_fe19.3" order="3" />
    <amr id="written_fe19.4" order="4" />
    <amr id="written_fe19.5" order="5" />
    <amr id="written_fe19.6" order="6" />
    <amr id="written_fe19.7" order="7" />
    <amr id="written_fe19.8" order="8" />
    <amr id="written_fe19.9" order="9" />
    <amr id="written_fe19.10" order="10" />
    <amr id="written_fe19.11" order="11" />
    <amr id="written_fe19.12" order="12" />
    <amr id="written_fe19.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe19.1" variable="i" concept="i" />
        <mention id="written_fe19.3" variable="i" concept="i" />
        <mention id="written_fe19.4" variable="i" concept="i" />
        <mention id="written_fe19.5" variable="i" concept="i" />
        <mention id="written_fe19.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe19.1" variable="t" concept="temporal-quantity" />
        <implicitrole id="written_fe19.1" parentvariable="c2" parentconcept="copy-01" argument="ARG0" />
        <mention id="written_fe19.2" variable="h" concept="he" />
        <implicitrole id="written_fe19.2" parentvariable="t" parentconcept="teach-01" argument="ARG2" />
        <mention id="written_fe19.4" variable="h" concept="he" />
        <mention id="written_fe19.5" variable="h" concept="he" />
        <mention id="written_fe19.9" variable="h2" concept="he" />
        <mention id="written_fe19.10" variable="h" concept="he" />
        <mention id="written_fe19.11" variable="k" concept="kid" />
        <mention id="written_fe19.12" variable="h" concept="he" />
        <mention id="written_fe19.13" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe19.1" variable="e" concept="essay" />
        <mention id="written_fe19.12" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe19.1" variable="c2" concept="copy-01" />
        <implicitrole id="written_fe19.9" parentvariable="p2" parentconcept="punish-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe19.2" variable="b" concept="bench-01" />
        <mention id="written_fe19.3" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe19.2" variable="g2" concept="game" />
        <mention id="written_fe19.3" variable="g2" concept="game" />
        <implicitrole id="written_fe19.3" parentvariable="i4" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe19.2" variable="p" concept="person" />
        <implicitrole id="written_fe19.12" parentvariable="t" parentconcept="turn-in-06" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe19.3" variable="p" concept="person" />
        <mention id="written_fe19.5" variable="s" concept="she" />
        <mention id="written_fe19.7" variable="s" concept="she" />
        <mention id="written_fe19.9" variable="s" concept="she" />
        <mention id="written_fe19.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe19.8" variable="h" concept="handbook" />
        <mention id="written_fe19.9" variable="i" concept="it" />
        <mention id="written_fe19.10" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
