<document>
  <sentences docid="written_fc30">
    <amr id="written_fc30.1" order="1" />
    <amr id="written_fc30.2" order="2" />
    <amr id="written_fc30.3" order="3" />
    <amr id="written_fc30.4" order="4" />
    <amr id="written_fc30.5" order="5" />
    <amr id="written_fc30.6" order="6" />
    <amr id="written_fc30.7" order="7" />
    <amr id="written_fc30.8" order="8" />
    <amr id="written_fc30.9" order="9" />
    <amr id="written_fc30.10" order="10" />
    <amr id="written_fc30.11" order="11" />
    <amr id="written_fc30.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc30.2" variable="m" concept="magazine" />
        <mention id="written_fc30.4" variable="t" concept="they" />
        <mention id="written_fc30.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc30.2" variable="o2" concept="one" />
        <mention id="written_fc30.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc30.2" variable="p" concept="person" />
        <mention id="written_fc30.2" variable="s" concept="she" />
        <mention id="written_fc30.4" variable="s" concept="she" />
        <mention id="written_fc30.8" variable="s2" concept="she" />
        <implicitrole id="written_fc30.8" parentvariable="o" parentconcept="owe-01" argument="ARG2" />
        <mention id="written_fc30.10" variable="s" concept="she" />
        <mention id="written_fc30.11" variable="s2" concept="she" />
        <mention id="written_fc30.12" variable="s2" concept="she" />
        <implicitrole id="written_fc30.12" parentvariable="s" parentconcept="save-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc30.2" variable="i" concept="i" />
        <mention id="written_fc30.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc30.2" variable="r" concept="rent-01" />
        <mention id="written_fc30.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc30.6" variable="i2" concept="industry" />
        <mention id="written_fc30.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc30.6" variable="w" concept="work-09" />
        <implicitrole id="written_fc30.7" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
