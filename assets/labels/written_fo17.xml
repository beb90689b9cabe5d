<document>
  <sentences docid="written_fo17">
    <amr id="written_fo17.1" order="1" speaker="Ximena" />
    <amr id="written_fo17.2" order="2" speaker="Ximena" />
    <amr id="written_fo17.3" order="3" speaker="Ximena" />
    <amr id="written_fo17.4" order="4" speaker="redwedge" />
    <amr id="written_fo17.5" order="5" speaker="redwedge" />
    <amr id="written_fo17.6" order="6" speaker="redwedge" />
    <amr id="written_fo17.7" order="7" speaker="Ximena" />
    <amr id="written_fo17.8" order="8" speaker="Ximena" />
    <amr id="written_fo17.9" order="9" speaker="redwedge" />
    <amr id="written_fo17.10" order="10" speaker="Ximena" />
    <amr id="written_fo17.11" order="11" speaker="tjarks" />
    <amr id="written_fo17.12" order="12" speaker="tjarks" />
    <amr id="written_fo17.13" order="13" speaker="tjarks" />
    <amr id="written_fo17.14" order="14" speaker="redwedge" />
    <amr id="written_fo17.15" order="15" speaker="Ximena" />
    <amr id="written_fo17.16" order="16" speaker="Ximena" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo17.1" variable="b" concept="be-located-at-91" />
        <mention id="written_fo17.1" variable="i2" concept="it" />
        <mention id="written_fo17.4" variable="p" concept="protest-01" />
        <mention id="written_fo17.6" variable="t3" concept="this" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo17.1" variable="i" concept="i" />
        <mention id="written_fo17.2" variable="i" concept="i" />
        <mention id="written_fo17.3" variable="i" concept="i" />
        <mention id="written_fo17.7" variable="i" concept="i" />
        <mention id="written_fo17.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo17.2" variable="p" concept="person" />
        <mention id="written_fo17.4" variable="h2" concept="he" />
        <mention id="written_fo17.15" variable="h" concept="he" />
        <mention id="written_fo17.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo17.2" variable="t" concept="they" />
        <implicitrole id="written_fo17.2" parentvariable="a2" parentconcept="arrest-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo17.3" variable="p" concept="person" />
        <mention id="written_fo17.7" variable="p" concept="person" />
        <implicitrole id="written_fo17.7" parentvariable="h" parentconcept="have-org-role-91" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo17.3" variable="c" concept="country" />
        <mention id="written_fo17.8" variable="t" concept="there" />
        <implicitrole id="written_fo17.9" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="written_fo17.10" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo17.4" variable="i" concept="i" />
        <mention id="written_fo17.8" variable="y" concept="you" />
        <mention id="written_fo17.9" variable="i" concept="i" />
        <implicitrole id="written_fo17.10" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <implicitrole id="written_fo17.10" parentvariable="l" parentconcept="look-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo17.5" variable="p" concept="person" />
        <mention id="written_fo17.7" variable="h3" concept="he" />
        <mention id="written_fo17.11" variable="h" concept="he" />
        <mention id="written_fo17.12" variable="h" concept="he" />
        <implicitrole id="written_fo17.12" parentvariable="i2" parentconcept="inherit-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo17.5" variable="c" concept="cut-02" />
        <implicitrole id="written_fo17.5" parentvariable="f" parentconcept="forgive-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo17.5" variable="p3" concept="person" />
        <mention id="written_fo17.6" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo17.9" variable="c" concept="clinic" />
        <mention id="written_fo17.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo17.11" variable="o" concept="oil" />
        <mention id="written_fo17.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fo17.11" variable="s" concept="spend-01" />
        <mention id="written_fo17.11" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fo17.13" variable="s" concept="short-06" />
        <mention id="written_fo17.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fo17.15" variable="g" concept="go-out-17" />
        <implicitrole id="written_fo17.16" parentvariable="b" parentconcept="beg-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
