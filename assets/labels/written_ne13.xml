<document>
  <sentences docid="written_ne13">
    <amr id="written_ne13.1" order="1" />
    <amr id="written_ne13.2" order="2" />
    <amr id="written_ne13.3" order="3" />
    <amr id="written_ne13.4" order="4" />
    <amr id="written_ne13.5" order="5" />
    <amr id="written_ne13.6" order="6" />
    <amr id="written_ne13.7" order="7" />
    <amr id="written_ne13.8" order="8" />
    <amr id="written_ne13.9" order="9" />
    <amr id="written_ne13.10" order="10" />
    <amr id="written_ne13.11" order="11" />
    <amr id="written_ne13.12" order="12" />
    <amr id="written_ne13.13" order="13" />
    <amr id="written_ne13.14" order="14" />
    <amr id="written_ne13.15" order="15" />
    <amr id="written_ne13.16" order="16" />
    <amr id="written_ne13.17" order="17" />
    <amr id="written_ne13.18" order="18" />
    <amr id="written_ne13.19" order="19" />
    <amr id="written_ne13.20" order="20" />
    <amr id="written_ne13.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ne13.1" variable="h" concept="houseplant" />
        <mention id="written_ne13.3" variable="o" concept="or" />
        <mention id="written_ne13.4" variable="p2" concept="plant" />
        <implicitrole id="written_ne13.9" parentvariable="s" parentconcept="surgery-01" argument="ARG1" />
        <mention id="written_ne13.10" variable="p" concept="patient" />
        <implicitrole id="written_ne13.13" parentvariable="r" parentconcept="replant-01" argument="ARG1" />
        <implicitrole id="written_ne13.13" parentvariable="w2" parentconcept="water-01" argument="ARG1" />
        <mention id="written_ne13.14" variable="p2" concept="plant" />
        <implicitrole id="written_ne13.15" parentvariable="f" parentconcept="fertilize-01" argument="ARG1" />
        <implicitrole id="written_ne13.17" parentvariable="w" parentconcept="water-01" argument="ARG1" />
        <implicitrole id="written_ne13.19" parentvariable="t" parentconcept="take-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ne13.3" variable="y" concept="you" />
        <mention id="written_ne13.4" variable="y" concept="you" />
        <implicitrole id="written_ne13.5" parentvariable="c2" parentconcept="crumble-01" argument="ARG0" />
        <implicitrole id="written_ne13.5" parentvariable="t" parentconcept="throw-01" argument="ARG0" />
        <mention id="written_ne13.6" variable="y" concept="you" />
        <mention id="written_ne13.7" variable="y" concept="you" />
        <mention id="written_ne13.8" variable="y" concept="you" />
        <mention id="written_ne13.10" variable="y" concept="you" />
        <implicitrole id="written_ne13.11" parentvariable="s" parentconcept="scrub-01" argument="ARG0" />
        <implicitrole id="written_ne13.12" parentvariable="d2" parentconcept="drill-01" argument="ARG0" />
        <implicitrole id="written_ne13.12" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="written_ne13.13" variable="y" concept="you" />
        <mention id="written_ne13.14" variable="y" concept="you" />
        <mention id="written_ne13.15" variable="y" concept="you" />
        <mention id="written_ne13.15" variable="y2" concept="you" />
        <mention id="written_ne13.17" variable="y" concept="you" />
        <mention id="written_ne13.18" variable="y" concept="you" />
        <implicitrole id="written_ne13.19" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <implicitrole id="written_ne13.21" parentvariable="w" parentconcept="wash-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ne13.3" variable="s2" concept="soil" />
        <mention id="written_ne13.5" variable="s" concept="soil" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ne13.4" variable="p" concept="pot" />
        <mention id="written_ne13.11" variable="p" concept="pot" />
        <mention id="written_ne13.12" variable="i" concept="it" />
        <implicitrole id="written_ne13.12" parentvariable="d3" parentconcept="differ-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ne13.8" variable="c2" concept="cut-off-04" />
        <mention id="written_ne13.9" variable="s" concept="surgery-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ne13.17" variable="p" concept="person" />
        <implicitrole id="written_ne13.17" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_ne13.17" parentvariable="w" parentconcept="water-01" argument="ARG0" />
        <mention id="written_ne13.18" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ne13.17" variable="w" concept="water-01" />
        <mention id="written_ne13.18" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
