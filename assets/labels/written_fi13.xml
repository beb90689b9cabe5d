<document>
  <sentences docid="written_fi13">
    <amr id="written_fi13.1" order="1" />
    <amr id="written_fi13.2" order="2" />
    <amr id="written_fi13.3" order="3" />
    <amr id="written_fi13.4" order="4" />
    <amr id="written_fi13.5" order="5" />
    <amr id="written_fi13.6" order="6" />
    <amr id="written_fi13.7" order="7" />
    <amr id="written_fi13.8" order="8" />
    <amr id="written_fi13.9" order="9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi13.1" variable="s" concept="ship" />
        <implicitrole id="written_fi13.1" parentvariable="l" parentconcept="launch-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi13.1" variable="o" concept="organization" />
        <mention id="written_fi13.3" variable="s" concept="station" />
        <mention id="written_fi13.8" variable="t2" concept="there" />
        <implicitrole id="written_fi13.8" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_fi13.8" parentvariable="d" parentconcept="dock-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi13.2" variable="r" concept="rocket" />
        <mention id="written_fi13.5" variable="t2" concept="that" />
        <mention id="written_fi13.6" variable="i" concept="it" />
        <implicitrole id="written_fi13.6" parentvariable="f" parentconcept="fail-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi13.2" variable="s2" concept="shut-down-05" />
        <mention id="written_fi13.6" variable="f" concept="fail-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi13.3" variable="p" concept="person" />
        <mention id="written_fi13.7" variable="p" concept="person" />
        <mention id="written_fi13.8" variable="t" concept="they" />
        <mention id="written_fi13.9" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi13.5" variable="t" concept="they" />
        <mention id="written_fi13.6" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
