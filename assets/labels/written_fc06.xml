<document>
  <sentences docid="written_fc06">
    <amr id="written_fc06.1" order="1" />
    <amr id="written_fc06.2" order="2" />
    <amr id="written_fc06.3" order="3" />
    <amr id="written_fc06.4" order="4" />
    <amr id="written_fc06.5" order="5" />
    <amr id="written_fc06.6" order="6" />
    <amr id="written_fc06.7" order="7" />
    <amr id="written_fc06.8" order="8" />
    <amr id="written_fc06.9" order="9" />
    <amr id="written_fc06.10" order="10" />
    <amr id="written_fc06.11" order="11" />
    <amr id="written_fc06.12" order="12" />
    <amr id="written_fc06.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc06.1" variable="i" concept="i" />
        <mention id="written_fc06.3" variable="i" concept="i" />
        <mention id="written_fc06.4" variable="i" concept="i" />
        <mention id="written_fc06.5" variable="y" concept="you" />
        <mention id="written_fc06.6" variable="i2" concept="i" />
        <mention id="written_fc06.7" variable="y" concept="you" />
        <mention id="written_fc06.8" variable="i" concept="i" />
        <mention id="written_fc06.9" variable="y" concept="you" />
        <mention id="written_fc06.12" variable="i" concept="i" />
        <mention id="written_fc06.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc06.1" variable="p" concept="plan-01" />
        <implicitrole id="written_fc06.2" parentvariable="r" parentconcept="replace-01" argument="ARG1" />
        <mention id="written_fc06.4" variable="i2" concept="it" />
        <mention id="written_fc06.5" variable="p2" concept="policy-01" />
        <mention id="written_fc06.6" variable="i" concept="it" />
        <mention id="written_fc06.6" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc06.1" variable="c" concept="company" />
        <implicitrole id="written_fc06.1" parentvariable="c2" parentconcept="cancel-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc06.5" variable="j" concept="junk" />
        <implicitrole id="written_fc06.5" parentvariable="f" parentconcept="find-out-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc06.9" variable="i" concept="i" />
        <mention id="written_fc06.10" variable="i" concept="i" />
        <mention id="written_fc06.11" variable="i" concept="i" />
        <mention id="written_fc06.12" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
