<document>
  <sentences docid="written_fm25">
    <amr id="written_fm25.1" order="1" />
    <amr id="written_fm25.2" order="2" />
    <amr id="written_fm25.3" order="3" />
    <amr id="written_fm25.4" order="4" />
    <amr id="written_fm25.5" order="5" />
    <amr id="written_fm25.6" order="6" />
    <amr id="written_fm25.7" order="7" />
    <amr id="written_fm25.8" order="8" />
    <amr id="written_fm25.9" order="9" />
    <amr id="written_fm25.10" order="10" />
    <amr id="written_fm25.11" order="11" />
    <amr id="written_fm25.12" order="12" />
    <amr id="written_fm25.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm25.1" variable="s" concept="state" />
        <mention id="written_fm25.10" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm25.1" variable="t" concept="thing" />
        <implicitrole id="written_fm25.1" parentvariable="i" parentconcept="interest-01" argument="ARG2" />
        <mention id="written_fm25.6" variable="i3" concept="initiative" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm25.1" variable="r" concept="restore-01" />
        <mention id="written_fm25.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm25.1" variable="f" concept="felon" />
        <implicitrole id="written_fm25.10" parentvariable="b" parentconcept="ban-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm25.1" variable="i2" concept="i" />
        <mention id="written_fm25.2" variable="i" concept="i" />
        <mention id="written_fm25.3" variable="i" concept="i" />
        <mention id="written_fm25.4" variable="i" concept="i" />
        <mention id="written_fm25.5" variable="i" concept="i" />
        <mention id="written_fm25.5" variable="i2" concept="i" />
        <mention id="written_fm25.6" variable="y" concept="you" />
        <implicitrole id="written_fm25.6" parentvariable="d" parentconcept="distinguish-01" argument="ARG1" />
        <mention id="written_fm25.12" variable="y" concept="you" />
        <mention id="written_fm25.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm25.2" variable="c" concept="car" />
        <mention id="written_fm25.12" variable="c" concept="car" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm25.4" variable="b" concept="board" />
        <mention id="written_fm25.8" variable="b" concept="board" />
        <mention id="written_fm25.9" variable="b" concept="board" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm25.7" variable="l" concept="law" />
        <implicitrole id="written_fm25.7" parentvariable="m" parentconcept="make-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm25.10" variable="b" concept="ban-01" />
        <implicitrole id="written_fm25.10" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm25.12" variable="p2" concept="person" />
        <mention id="written_fm25.13" variable="h2" concept="he" />
        <implicitrole id="written_fm25.13" parentvariable="r2" parentconcept="recognize-02" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
