<document>
  <sentences docid="written_fg24">
    <amr id="written_fg24.1" order="1" />
    <amr id="written_fg24.2" order="2" />
    <amr id="written_fg24.3" order="3" />
    <amr id="written_fg24.4" order="4" />
    <amr id="written_fg24.5" order="5" />
    <amr id="written_fg24.6" order="6" />
    <amr id="written_fg24.7" order="7" />
    <amr id="written_fg24.8" order="8" />
    <amr id="written_fg24.9" order="9" />
    <amr id="written_fg24.10" order="10" />
    <amr id="written_fg24.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg24.1" variable="b" concept="bank" />
        <implicitrole id="written_fg24.2" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_fg24.5" variable="b" concept="bank" />
        <mention id="written_fg24.6" variable="i" concept="it" />
        <implicitrole id="written_fg24.8" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg24.1" variable="p" concept="pay-01" />
        <mention id="written_fg24.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg24.1" variable="b3" concept="bonus" />
        <mention id="written_fg24.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg24.1" variable="p2" concept="person" />
        <mention id="written_fg24.2" variable="h" concept="he" />
        <mention id="written_fg24.3" variable="h" concept="he" />
        <mention id="written_fg24.4" variable="h" concept="he" />
        <mention id="written_fg24.8" variable="h" concept="he" />
        <mention id="written_fg24.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg24.3" variable="i" concept="i" />
        <mention id="written_fg24.5" variable="i" concept="i" />
        <mention id="written_fg24.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg24.4" variable="l" concept="lose-02" />
        <mention id="written_fg24.8" variable="l" concept="lose-02" />
        <mention id="written_fg24.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg24.5" variable="p" concept="person" />
        <mention id="written_fg24.7" variable="s" concept="she" />
        <mention id="written_fg24.11" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
