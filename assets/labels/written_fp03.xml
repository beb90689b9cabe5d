<document>
  <sentences docid="written_fp03">
    <amr id="written_fp03.1" order="1" speaker="ledgerman" />
    <amr id="written_fp03.2" order="2" speaker="ledgerman" />
    <amr id="written_fp03.3" order="3" speaker="ledgerman" />
    <amr id="written_fp03.4" order="4" speaker="Tamsin" />
    <amr id="written_fp03.5" order="5" speaker="Tamsin" />
    <amr id="written_fp03.6" order="6" speaker="Tamsin" />
    <amr id="written_fp03.7" order="7" speaker="ledgerman" />
    <amr id="written_fp03.8" order="8" speaker="econ_phd" />
    <amr id="written_fp03.9" order="9" speaker="econ_phd" />
    <amr id="written_fp03.10" order="10" speaker="ledgerman" />
    <amr id="written_fp03.11" order="11" speaker="ledgerman" />
    <amr id="written_fp03.12" order="12" speaker="Tamsin" />
    <amr id="written_fp03.13" order="13" speaker="ledgerman" />
    <amr id="written_fp03.14" order="14" speaker="Tamsin" />
    <amr id="written_fp03.15" order="15" speaker="ledgerman" />
    <amr id="written_fp03.16" order="16" speaker="econ_phd" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp03.1" variable="c" concept="city" />
        <mention id="written_fp03.7" variable="c" concept="city" />
        <mention id="written_fp03.14" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp03.1" variable="r" concept="raise-01" />
        <mention id="written_fp03.2" variable="i" concept="increase-01" />
        <implicitrole id="written_fp03.3" parentvariable="s" parentconcept="support-01" argument="ARG1" />
        <mention id="written_fp03.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp03.1" variable="i" concept="i" />
        <mention id="written_fp03.2" variable="i2" concept="i" />
        <mention id="written_fp03.3" variable="i" concept="i" />
        <mention id="written_fp03.4" variable="y" concept="you" />
        <mention id="written_fp03.7" variable="i" concept="i" />
        <mention id="written_fp03.10" variable="i" concept="i" />
        <mention id="written_fp03.11" variable="i" concept="i" />
        <mention id="written_fp03.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp03.1" variable="r2" concept="restaurant" />
        <implicitrole id="written_fp03.1" parentvariable="e" parentconcept="employ-01" argument="ARG0" />
        <implicitrole id="written_fp03.3" parentvariable="c2" parentconcept="close-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp03.3" variable="r" concept="raise-01" />
        <mention id="written_fp03.4" variable="r" concept="raise-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp03.4" variable="c2" concept="company" />
        <mention id="written_fp03.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp03.5" variable="i" concept="i" />
        <mention id="written_fp03.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp03.5" variable="c3" concept="cover-01" />
        <mention id="written_fp03.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp03.8" variable="g" concept="go-down-27" />
        <implicitrole id="written_fp03.8" parentvariable="o" parentconcept="offset-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp03.10" variable="k" concept="kid" />
        <mention id="written_fp03.11" variable="h" concept="he" />
        <mention id="written_fp03.12" variable="h" concept="he" />
        <mention id="written_fp03.14" variable="h" concept="he" />
        <mention id="written_fp03.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fp03.13" variable="t" concept="thing" />
        <mention id="written_fp03.14" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
