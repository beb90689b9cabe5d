<document>
  <sentences docid="written_fg30">
    <amr id="written_fg30.1" order="1" />
    <amr id="written_fg30.2" order="2" />
    <amr id="written_fg30.3" order="3" />
    <amr id="written_fg30.4" order="4" />
    <amr id="written_fg30.5" order="5" />
    <amr id="written_fg30.6" order="6" />
    <amr id="written_fg30.7" order="7" />
    <amr id="written_fg30.8" order="8" />
    <amr id="written_fg30.9" order="9" />
    <amr id="written_fg30.10" order="10" />
    <amr id="written_fg30.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg30.1" variable="u" concept="unit" />
        <mention id="written_fg30.1" variable="w" concept="we" />
        <implicitrole id="written_fg30.1" parentvariable="i" parentconcept="inspect-01" argument="ARG1" />
        <mention id="written_fg30.2" variable="w" concept="we" />
        <implicitrole id="written_fg30.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fg30.5" variable="w" concept="we" />
        <mention id="written_fg30.11" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg30.1" variable="g" concept="group" />
        <implicitrole id="written_fg30.1" parentvariable="i" parentconcept="inspect-01" argument="ARG0" />
        <mention id="written_fg30.2" variable="t" concept="they" />
        <mention id="written_fg30.6" variable="g" concept="group" />
        <implicitrole id="written_fg30.8" parentvariable="l" parentconcept="lead-02" argument="ARG1" />
        <implicitrole id="written_fg30.11" parentvariable="r" parentconcept="rate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg30.1" variable="i" concept="inspect-01" />
        <mention id="written_fg30.10" variable="i" concept="inspect-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg30.2" variable="l" concept="lunch-01" />
        <mention id="written_fg30.3" variable="m" concept="meal" />
        <mention id="written_fg30.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg30.4" variable="i" concept="i" />
        <mention id="written_fg30.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg30.5" variable="p" concept="person" />
        <mention id="written_fg30.6" variable="h" concept="he" />
        <mention id="written_fg30.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg30.6" variable="p" concept="person" />
        <implicitrole id="written_fg30.6" parentvariable="g2" parentconcept="give-01" argument="ARG2" />
        <mention id="written_fg30.8" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg30.8" variable="b" concept="banquet" />
        <mention id="written_fg30.9" variable="i" concept="it" />
        <implicitrole id="written_fg30.9" parentvariable="s" parentconcept="stop-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg30.8" variable="c" concept="car" />
        <implicitrole id="written_fg30.8" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
