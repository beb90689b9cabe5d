<document>
  <sentences docid="written_ff23">
    <amr id="written_ff23.1" order="1" />
    <amr id="written_ff23.2" order="2" />
    <amr id="written_ff23.3" order="3" />
    <amr id="written_ff23.4" order="4" />
    <amr id="written_ff23.5" order="5" />
    <amr id="written_ff23.6" order="6" />
    <amr id="written_ff23.7" order="7" />
    <amr id="written_ff23.8" order="8" />
    <amr id="written_ff23.9" order="9" />
    <amr id="written_ff23.10" order="10" />
    <amr id="written_ff23.11" order="11" />
    <amr id="written_ff23.12" order="12" />
    <amr id="written_ff23.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff23.1" variable="p" concept="person" />
        <mention id="written_ff23.3" variable="s2" concept="she" />
        <mention id="written_ff23.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff23.1" variable="l" concept="language" />
        <mention id="written_ff23.3" variable="i" concept="it" />
        <implicitrole id="written_ff23.3" parentvariable="p2" parentconcept="pass-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff23.4" variable="c" concept="college" />
        <mention id="written_ff23.13" variable="c" concept="college" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff23.5" variable="i" concept="i" />
        <mention id="written_ff23.6" variable="i" concept="i" />
        <mention id="written_ff23.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff23.5" variable="k" concept="kid" />
        <mention id="written_ff23.6" variable="t2" concept="they" />
        <implicitrole id="written_ff23.6" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff23.7" variable="l" concept="lean-01" />
        <mention id="written_ff23.7" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff23.8" variable="g" concept="go-01" />
        <mention id="written_ff23.8" variable="i" concept="it" />
        <mention id="written_ff23.10" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
