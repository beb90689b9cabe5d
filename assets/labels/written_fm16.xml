<document>
  <sentences docid="written_fm16">
    <amr id="written_fm16.1" order="1" />
    <amr id="written_fm16.2" order="2" />
    <amr id="written_fm16.3" order="3" />
    <amr id="written_fm16.4" order="4" />
    <amr id="written_fm16.5" order="5" />
    <amr id="written_fm16.6" order="6" />
    <amr id="written_fm16.7" order="7" />
    <amr id="written_fm16.8" order="8" />
    <amr id="written_fm16.9" order="9" />
    <amr id="written_fm16.10" order="10" />
    <amr id="written_fm16.11" order="11" />
    <amr id="written_fm16.12" order="12" />
    <amr id="written_fm16.13" order="13" />
    <amr id="written_fm16.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm16.1" variable="p" concept="propose-01" />
        <mention id="written_fm16.1" variable="p2" concept="propose-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm16.2" variable="b" concept="bill" />
        <mention id="written_fm16.3" variable="i" concept="it" />
        <implicitrole id="written_fm16.5" parentvariable="p" parentconcept="purpose-01" argument="ARG1" />
        <mention id="written_fm16.6" variable="b" concept="bill" />
        <mention id="written_fm16.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm16.3" variable="p2" concept="person" />
        <implicitrole id="written_fm16.3" parentvariable="b" parentconcept="buy-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm16.4" variable="p" concept="purpose" />
        <mention id="written_fm16.5" variable="p" concept="purpose-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm16.5" variable="i" concept="i" />
        <mention id="written_fm16.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm16.7" variable="o" concept="organization" />
        <mention id="written_fm16.14" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm16.8" variable="i" concept="i" />
        <mention id="written_fm16.11" variable="y" concept="you" />
        <mention id="written_fm16.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm16.8" variable="c" concept="check-01" />
        <implicitrole id="written_fm16.8" parentvariable="t" parentconcept="take-10" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm16.9" variable="s" concept="stop-01" />
        <implicitrole id="written_fm16.9" parentvariable="u" parentconcept="use-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm16.11" variable="c" concept="compromise-01" />
        <mention id="written_fm16.11" variable="c2" concept="compromise-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm16.12" variable="p" concept="prosecute-01" />
        <mention id="written_fm16.14" variable="t" concept="that" />
        <mention id="written_fm16.14" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
