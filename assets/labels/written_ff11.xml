<document>
  <sentences docid="written_ff11">
    <amr id="written_ff11.1" order="1" />
    <amr id="written_ff11.2" order="2" />
    <amr id="written_ff11.3" order="3" />
    <amr id="written_ff11.4" order="4" />
    <amr id="written_ff11.5" order="5" />
    <amr id="written_ff11.6" order="6" />
    <amr id="written_ff11.7" order="7" />
    <amr id="written_ff11.8" order="8" />
    <amr id="written_ff11.9" order="9" />
    <amr id="written_ff11.10" order="10" />
    <amr id="written_ff11.11" order="11" />
    <amr id="written_ff11.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff11.1" variable="p" concept="person" />
        <mention id="written_ff11.5" variable="p" concept="person" />
        <mention id="written_ff11.6" variable="w2" concept="we" />
        <implicitrole id="written_ff11.6" parentvariable="n" parentconcept="negotiate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff11.1" variable="i" concept="i" />
        <implicitrole id="written_ff11.2" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <implicitrole id="written_ff11.2" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_ff11.3" variable="i" concept="i" />
        <implicitrole id="written_ff11.4" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <mention id="written_ff11.7" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff11.2" variable="p2" concept="person" />
        <mention id="written_ff11.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff11.2" variable="h2" concept="head" />
        <mention id="written_ff11.3" variable="s" concept="she" />
        <mention id="written_ff11.4" variable="s2" concept="she" />
        <mention id="written_ff11.12" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff11.2" variable="f" concept="fine-04" />
        <mention id="written_ff11.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff11.5" variable="i2" concept="i" />
        <mention id="written_ff11.8" variable="l" concept="love" />
        <mention id="written_ff11.9" variable="i2" concept="i" />
        <mention id="written_ff11.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff11.8" variable="i" concept="i" />
        <mention id="written_ff11.9" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff11.8" variable="p" concept="pension" />
        <mention id="written_ff11.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ff11.10" variable="f" concept="fine-04" />
        <mention id="written_ff11.11" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
