<document>
  <sentences docid="written_ff09">
    <amr id="written_ff09.1" order="1" />
    <amr id="written_ff09.2" order="2" />
    <amr id="written_ff09.3" order="3" />
    <amr id="written_ff09.4" order="4" />
    <amr id="written_ff09.5" order="5" />
    <amr id="written_ff09.6" order="6" />
    <amr id="written_ff09.7" order="7" />
    <amr id="written_ff09.8" order="8" />
    <amr id="written_ff09.9" order="9" />
    <amr id="written_ff09.10" order="10" />
    <amr id="written_ff09.11" order="11" />
    <amr id="written_ff09.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff09.1" variable="s" concept="school" />
        <mention id="written_ff09.3" variable="l" concept="ladder" />
        <mention id="written_ff09.7" variable="t" concept="they" />
        <mention id="written_ff09.9" variable="s" concept="school" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff09.4" variable="i" concept="it" />
        <mention id="written_ff09.9" variable="e" concept="exam" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff09.5" variable="p" concept="person" />
        <mention id="written_ff09.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff09.5" variable="i" concept="i" />
        <mention id="written_ff09.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff09.5" variable="m2" concept="modern" />
        <mention id="written_ff09.5" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff09.7" variable="k" concept="kid" />
        <implicitrole id="written_ff09.8" parentvariable="t" parentconcept="tutor-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff09.10" variable="s" concept="select-01" />
        <mention id="written_ff09.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff09.11" variable="c" concept="country" />
        <mention id="written_ff09.11" variable="i" concept="it" />
        <mention id="written_ff09.12" variable="c" concept="country" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
