<document>
  <sentences docid="written_fk23">
    <amr id="written_fk23.1" order="1" />
    <amr id="written_fk23.2" order="2" />
    <amr id="written_fk23.3" order="3" />
    <amr id="written_fk23.4" order="4" />
    <amr id="written_fk23.5" order="5" />
    <amr id="written_fk23.6" order="6" />
    <amr id="written_fk23.7" order="7" />
    <amr id="written_fk23.8" order="8" />
    <amr id="written_fk23.9" order="9" />
    <amr id="written_fk23.10" order="10" />
    <amr id="written_fk23.11" order="11" />
    <amr id="written_fk23.12" order="12" />
    <amr id="written_fk23.13" order="13" />
    <amr id="written_fk23.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk23.1" variable="b" concept="ban-01" />
        <mention id="written_fk23.9" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk23.1" variable="v" concept="veil" />
        <mention id="written_fk23.2" variable="t" concept="that" />
        <mention id="written_fk23.3" variable="i2" concept="it" />
        <mention id="written_fk23.9" variable="c" concept="cloth" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk23.3" variable="i" concept="i" />
        <mention id="written_fk23.4" variable="i2" concept="i" />
        <implicitrole id="written_fk23.4" parentvariable="s" parentconcept="stare-01" argument="ARG1" />
        <mention id="written_fk23.5" variable="y" concept="you" />
        <mention id="written_fk23.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk23.4" variable="i" concept="it" />
        <mention id="written_fk23.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk23.4" variable="p" concept="person" />
        <implicitrole id="written_fk23.4" parentvariable="t2" parentconcept="tire-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk23.5" variable="g" concept="girl" />
        <mention id="written_fk23.6" variable="s" concept="she" />
        <implicitrole id="written_fk23.6" parentvariable="h" parentconcept="help-01" argument="ARG2" />
        <mention id="written_fk23.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk23.7" variable="f" concept="family" />
        <mention id="written_fk23.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk23.8" variable="i" concept="i" />
        <mention id="written_fk23.9" variable="i" concept="i" />
        <mention id="written_fk23.9" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fk23.11" variable="i" concept="i" />
        <mention id="written_fk23.13" variable="i" concept="i" />
        <mention id="written_fk23.14" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
