<document>
  <sentences docid="written_fl06">
    <amr id="written_fl06.1" order="1" />
    <amr id="written_fl06.2" order="2" />
    <amr id="written_fl06.3" order="3" />
    <amr id="written_fl06.4" order="4" />
    <amr id="written_fl06.5" order="5" />
    <amr id="written_fl06.6" order="6" />
    <amr id="written_fl06.7" order="7" />
    <amr id="written_fl06.8" order="8" />
    <amr id="written_fl06.9" order="9" />
    <amr id="written_fl06.10" order="10" />
    <amr id="written_fl06.11" order="11" />
    <amr id="written_fl06.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl06.1" variable="i" concept="i" />
        <mention id="written_fl06.2" variable="i" concept="i" />
        <mention id="written_fl06.5" variable="i2" concept="i" />
        <mention id="written_fl06.11" variable="y" concept="you" />
        <mention id="written_fl06.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl06.1" variable="p" concept="person" />
        <implicitrole id="written_fl06.1" parentvariable="c" parentconcept="come-01" argument="ARG1" />
        <implicitrole id="written_fl06.2" parentvariable="t" parentconcept="turn-01" argument="ARG0" />
        <implicitrole id="written_fl06.2" parentvariable="w" parentconcept="wash-01" argument="ARG0" />
        <mention id="written_fl06.4" variable="s" concept="she" />
        <mention id="written_fl06.5" variable="s" concept="she" />
        <mention id="written_fl06.7" variable="s" concept="she" />
        <mention id="written_fl06.8" variable="s" concept="she" />
        <mention id="written_fl06.11" variable="s" concept="she" />
        <implicitrole id="written_fl06.11" parentvariable="s2" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl06.1" variable="h3" concept="home" />
        <implicitrole id="written_fl06.1" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_fl06.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl06.5" variable="m2" concept="move-01" />
        <mention id="written_fl06.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl06.8" variable="p" concept="person" />
        <mention id="written_fl06.9" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
