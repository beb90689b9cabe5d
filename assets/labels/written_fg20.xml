<document>
  <sentences docid="written_fg20">
    <amr id="written_fg20.1" order="1" />
    <amr id="written_fg20.2" order="2" />
    <amr id="written_fg20.3" order="3" />
    <amr id="written_fg20.4" order="4" />
    <amr id="written_fg20.5" order="5" />
    <amr id="written_fg20.6" order="6" />
    <amr id="written_fg20.7" order="7" />
    <amr id="written_fg20.8" order="8" />
    <amr id="written_fg20.9" order="9" />
    <amr id="written_fg20.10" order="10" />
    <amr id="written_fg20.11" order="11" />
    <amr id="written_fg20.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg20.1" variable="i" concept="i" />
        <mention id="written_fg20.2" variable="i" concept="i" />
        <mention id="written_fg20.3" variable="i" concept="i" />
        <mention id="written_fg20.7" variable="y" concept="you" />
        <mention id="written_fg20.9" variable="y" concept="you" />
        <mention id="written_fg20.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg20.1" variable="p2" concept="person" />
        <mention id="written_fg20.3" variable="h" concept="he" />
        <mention id="written_fg20.4" variable="h" concept="he" />
        <mention id="written_fg20.5" variable="h" concept="he" />
        <mention id="written_fg20.6" variable="h" concept="he" />
        <mention id="written_fg20.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg20.3" variable="t" concept="tomato" />
        <mention id="written_fg20.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg20.4" variable="d" concept="diary" />
        <implicitrole id="written_fg20.4" parentvariable="p" parentconcept="pride-01" argument="ARG1" />
        <implicitrole id="written_fg20.5" parentvariable="c" parentconcept="check-01" argument="ARG1" />
        <mention id="written_fg20.8" variable="d" concept="diary" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg20.5" variable="p" concept="put-out-09" />
        <mention id="written_fg20.6" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg20.7" variable="p" concept="prove-01" />
        <mention id="written_fg20.7" variable="s2" concept="so" />
        <implicitrole id="written_fg20.8" parentvariable="r" parentconcept="right-06" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg20.9" variable="p" concept="predict-01" />
        <implicitrole id="written_fg20.9" parentvariable="a" parentconcept="address-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg20.10" variable="y" concept="you" />
        <mention id="written_fg20.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg20.10" variable="p" concept="pick-01" />
        <mention id="written_fg20.11" variable="t" concept="trick" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fg20.11" variable="p" concept="post-01" />
        <mention id="written_fg20.12" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
