<document>
  <sentences docid="written_fe29">
    <amr id="written_fe29.1" order="1" />
    <amr id="written_fe29.2" order="2" />
    <amr id="written_fe29.3" order="3" />
    <amr id="written_fe29.4" order="4" />
    <amr id="written_fe29.5" order="5" />
    <amr id="written_fe29.6" order="6" />
    <amr id="written_fe29.7" order="7" />
    <amr id="written_fe29.8" order="8" />
    <amr id="written_fe29.9" order="9" />
    <amr id="written_fe29.10" order="10" />
    <amr id="written_fe29.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe29.2" variable="i" concept="i" />
        <mention id="written_fe29.3" variable="i" concept="i" />
        <mention id="written_fe29.4" variable="i" concept="i" />
        <mention id="written_fe29.5" variable="i" concept="i" />
        <implicitrole id="written_fe29.5" parentvariable="t" parentconcept="treat-03" argument="ARG1" />
        <mention id="written_fe29.7" variable="y" concept="you" />
        <mention id="written_fe29.10" variable="i" concept="i" />
        <mention id="written_fe29.10" variable="i2" concept="i" />
        <mention id="written_fe29.11" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe29.2" variable="p" concept="person" />
        <implicitrole id="written_fe29.3" parentvariable="c" parentconcept="congratulate-01" argument="ARG1" />
        <mention id="written_fe29.4" variable="s2" concept="she" />
        <mention id="written_fe29.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe29.2" variable="p2" concept="pregnant" />
        <implicitrole id="written_fe29.3" parentvariable="c" parentconcept="congratulate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe29.4" variable="o" concept="organize-01" />
        <mention id="written_fe29.7" variable="j" concept="job" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe29.5" variable="p" concept="person" />
        <mention id="written_fe29.7" variable="p" concept="person" />
        <mention id="written_fe29.8" variable="h" concept="he" />
        <mention id="written_fe29.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe29.6" variable="i" concept="i" />
        <mention id="written_fe29.9" variable="i" concept="i" />
        <mention id="written_fe29.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe29.7" variable="g" concept="give-01" />
        <implicitrole id="written_fe29.8" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
