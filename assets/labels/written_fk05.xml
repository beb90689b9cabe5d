<document>
  <sentences docid="written_fk05">
    <amr id="written_fk05.1" order="1" />
    <amr id="written_fk05.2" order="2" />
    <amr id="written_fk05.3" order="3" />
    <amr id="written_fk05.4" order="4" />
    <amr id="written_fk05.5" order="5" />
    <amr id="written_fk05.6" order="6" />
    <amr id="written_fk05.7" order="7" />
    <amr id="written_fk05.8" order="8" />
    <amr id="written_fk05.9" order="9" />
    <amr id="written_fk05.10" order="10" />
    <amr id="written_fk05.11" order="11" />
    <amr id="written_fk05.12" order="12" />
    <amr id="written_fk05.13" order="13" />
    <amr id="written_fk05.14" order="14" />
    <amr id="written_fk05.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk05.1" variable="i" concept="i" />
        <mention id="written_fk05.2" variable="i" concept="i" />
        <mention id="written_fk05.3" variable="y" concept="you" />
        <mention id="written_fk05.4" variable="i" concept="i" />
        <mention id="written_fk05.5" variable="i" concept="i" />
        <implicitrole id="written_fk05.5" parentvariable="s3" parentconcept="show-up-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk05.1" variable="l" concept="lever" />
        <mention id="written_fk05.12" variable="l" concept="lever" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk05.2" variable="p" concept="professor" />
        <mention id="written_fk05.10" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk05.3" variable="p" concept="person" />
        <mention id="written_fk05.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk05.6" variable="p" concept="push-01" />
        <mention id="written_fk05.9" variable="i" concept="it" />
        <mention id="written_fk05.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk05.9" variable="s" concept="stop-01" />
        <mention id="written_fk05.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk05.12" variable="i" concept="i" />
        <mention id="written_fk05.14" variable="y" concept="you" />
        <mention id="written_fk05.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk05.14" variable="c2" concept="cut-up-08" />
        <implicitrole id="written_fk05.15" parentvariable="t" parentconcept="tempt-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
