<document>
  <sentences docid="written_fk25">
    <amr id="written_fk25.1" order="1" />
    <amr id="written_fk25.2" order="2" />
    <amr id="written_fk25.3" order="3" />
    <amr id="written_fk25.4" order="4" />
    <amr id="written_fk25.5" order="5" />
    <amr id="written_fk25.6" order="6" />
    <amr id="written_fk25.7" order="7" />
    <amr id="written_fk25.8" order="8" />
    <amr id="written_fk25.9" order="9" />
    <amr id="written_fk25.10" order="10" />
    <amr id="written_fk25.11" order="11" />
    <amr id="written_fk25.12" order="12" />
    <amr id="written_fk25.13" order="13" />
    <amr id="written_fk25.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk25.1" variable="i" concept="i" />
        <mention id="written_fk25.2" variable="y" concept="you" />
        <mention id="written_fk25.4" variable="i" concept="i" />
        <mention id="written_fk25.4" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk25.4" variable="t" concept="temporal-quantity" />
        <mention id="written_fk25.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk25.4" variable="s" concept="smack-02" />
        <mention id="written_fk25.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk25.6" variable="i" concept="it" />
        <mention id="written_fk25.12" variable="i2" concept="it" />
        <mention id="written_fk25.13" variable="i" concept="it" />
        <mention id="written_fk25.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk25.6" variable="s2" concept="study-01" />
        <mention id="written_fk25.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk25.7" variable="s" concept="spank-01" />
        <mention id="written_fk25.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk25.9" variable="i" concept="i" />
        <implicitrole id="written_fk25.10" parentvariable="a" parentconcept="apologize-01" argument="ARG2" />
        <mention id="written_fk25.11" variable="i" concept="i" />
        <mention id="written_fk25.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk25.9" variable="p" concept="person" />
        <mention id="written_fk25.10" variable="h" concept="he" />
        <mention id="written_fk25.11" variable="h" concept="he" />
        <mention id="written_fk25.12" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fk25.9" variable="u" concept="use-01" />
        <implicitrole id="written_fk25.10" parentvariable="a" parentconcept="apologize-01" argument="ARG1" />
        <mention id="written_fk25.12" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fk25.13" variable="c" concept="country" />
        <mention id="written_fk25.13" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
