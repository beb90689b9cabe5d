<document>
  <sentences docid="written_fp10">
    <amr id="written_fp10.1" order="1" />
    <amr id="written_fp10.2" order="2" />
    <amr id="written_fp10.3" order="3" />
    <amr id="written_fp10.4" order="4" />
    <amr id="written_fp10.5" order="5" />
    <amr id="written_fp10.6" order="6" />
    <amr id="written_fp10.7" order="7" />
    <amr id="written_fp10.8" order="8" />
    <amr id="written_fp10.9" order="9" />
    <amr id="written_fp10.10" order="10" />
    <amr id="written_fp10.11" order="11" />
    <amr id="written_fp10.12" order="12" />
    <amr id="written_fp10.13" order="13" />
    <amr id="written_fp10.14" order="14" />
    <amr id="written_fp10.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp10.1" variable="g" concept="government-organization" />
        <implicitrole id="written_fp10.2" parentvariable="p2" parentconcept="put-01" argument="ARG2" />
        <mention id="written_fp10.3" variable="i" concept="it" />
        <mention id="written_fp10.4" variable="i" concept="it" />
        <implicitrole id="written_fp10.4" parentvariable="p2" parentconcept="pay-01" argument="ARG0" />
        <implicitrole id="written_fp10.10" parentvariable="c" parentconcept="collect-01" argument="ARG2" />
        <mention id="written_fp10.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp10.1" variable="i" concept="i" />
        <mention id="written_fp10.2" variable="i" concept="i" />
        <mention id="written_fp10.11" variable="y" concept="you" />
        <implicitrole id="written_fp10.13" parentvariable="i" parentconcept="invest-01" argument="ARG0" />
        <implicitrole id="written_fp10.13" parentvariable="r" parentconcept="retire-01" argument="ARG0" />
        <mention id="written_fp10.14" variable="y" concept="you" />
        <mention id="written_fp10.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp10.4" variable="f" concept="fund" />
        <mention id="written_fp10.6" variable="f2" concept="fund" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp10.13" variable="i" concept="invest-01" />
        <mention id="written_fp10.14" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp10.13" variable="m2" concept="money" />
        <mention id="written_fp10.15" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
