<document>
  <sentences docid="written_fl23">
    <amr id="written_fl23.1" order="1" />
    <amr id="written_fl23.2" order="2" />
    <amr id="written_fl23.3" order="3" />
    <amr id="written_fl23.4" order="4" />
    <amr id="written_fl23.5" order="5" />
    <amr id="written_fl23.6" order="6" />
    <amr id="written_fl23.7" order="7" />
    <amr id="written_fl23.8" order="8" />
    <amr id="written_fl23.9" order="9" />
    <amr id="written_fl23.10" order="10" />
    <amr id="written_fl23.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl23.1" variable="c" concept="cop" />
        <implicitrole id="written_fl23.1" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="written_fl23.2" variable="h" concept="he" />
        <mention id="written_fl23.3" variable="h" concept="he" />
        <mention id="written_fl23.4" variable="h" concept="he" />
        <mention id="written_fl23.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl23.1" variable="i" concept="i" />
        <mention id="written_fl23.2" variable="i" concept="i" />
        <mention id="written_fl23.3" variable="i" concept="i" />
        <mention id="written_fl23.7" variable="y" concept="you" />
        <mention id="written_fl23.10" variable="i" concept="i" />
        <mention id="written_fl23.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl23.2" variable="t" concept="tag" />
        <mention id="written_fl23.11" variable="t" concept="tag" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl23.3" variable="b" concept="booster" />
        <mention id="written_fl23.3" variable="t" concept="there" />
        <mention id="written_fl23.7" variable="b" concept="booster" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl23.3" variable="f" concept="flower" />
        <mention id="written_fl23.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl23.3" variable="w" concept="we" />
        <mention id="written_fl23.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl23.5" variable="i" concept="it" />
        <implicitrole id="written_fl23.5" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <implicitrole id="written_fl23.7" parentvariable="l" parentconcept="leave-out-03" argument="ARG2" />
        <mention id="written_fl23.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl23.5" variable="p" concept="person" />
        <implicitrole id="written_fl23.10" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl23.8" variable="p" concept="person" />
        <mention id="written_fl23.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fl23.8" variable="l2" concept="letter" />
        <mention id="written_fl23.9" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
