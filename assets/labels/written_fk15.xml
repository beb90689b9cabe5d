<document>
  <sentences docid="written_fk15">
    <amr id="written_fk15.1" order="1" />
    <amr id="written_fk15.2" order="2" />
    <amr id="written_fk15.3" order="3" />
    <amr id="written_fk15.4" order="4" />
    <amr id="written_fk15.5" order="5" />
    <amr id="written_fk15.6" order="6" />
    <amr id="written_fk15.7" order="7" />
    <amr id="written_fk15.8" order="8" />
    <amr id="written_fk15.9" order="9" />
    <amr id="written_fk15.10" order="10" />
    <amr id="written_fk15.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk15.1" variable="y" concept="you" />
        <mention id="written_fk15.4" variable="y" concept="you" />
        <mention id="written_fk15.7" variable="i" concept="i" />
        <mention id="written_fk15.8" variable="y" concept="you" />
        <implicitrole id="written_fk15.8" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <mention id="written_fk15.9" variable="i" concept="i" />
        <mention id="written_fk15.10" variable="i" concept="i" />
        <mention id="written_fk15.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk15.1" variable="m" concept="money" />
        <mention id="written_fk15.5" variable="i" concept="it" />
        <mention id="written_fk15.9" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk15.1" variable="c" concept="cashier" />
        <mention id="written_fk15.5" variable="s2" concept="she" />
        <mention id="written_fk15.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk15.1" variable="k" concept="keep-01" />
        <mention id="written_fk15.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk15.2" variable="i" concept="it" />
        <mention id="written_fk15.5" variable="s" concept="store" />
        <mention id="written_fk15.7" variable="t" concept="they" />
        <implicitrole id="written_fk15.9" parentvariable="t" parentconcept="take-01" argument="ARG3" />
        <implicitrole id="written_fk15.10" parentvariable="m2" parentconcept="manage-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk15.7" variable="o" concept="overcharge-01" />
        <mention id="written_fk15.8" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
