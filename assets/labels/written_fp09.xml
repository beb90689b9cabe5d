<document>
  <sentences docid="written_fp09">
    <amr id="written_fp09.1" order="1" speaker="Pilar" />
    <amr id="written_fp09.2" order="2" speaker="Pilar" />
    <amr id="written_fp09.3" order="3" speaker="Pilar" />
    <amr id="written_fp09.4" order="4" speaker="mcgrath" />
    <amr id="written_fp09.5" order="5" speaker="mcgrath" />
    <amr id="written_fp09.6" order="6" speaker="shopkeep" />
    <amr id="written_fp09.7" order="7" speaker="shopkeep" />
    <amr id="written_fp09.8" order="8" speaker="shopkeep" />
    <amr id="written_fp09.9" order="9" speaker="Pilar" />
    <amr id="written_fp09.10" order="10" speaker="Pilar" />
    <amr id="written_fp09.11" order="11" speaker="mcgrath" />
    <amr id="written_fp09.12" order="12" speaker="mcgrath" />
    <amr id="written_fp09.13" order="13" speaker="Pilar" />
    <amr id="written_fp09.14" order="14" speaker="shopkeep" />
    <amr id="written_fp09.15" order="15" speaker="Pilar" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp09.1" variable="c" concept="company" />
        <mention id="written_fp09.2" variable="t2" concept="they" />
        <implicitrole id="written_fp09.2" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="written_fp09.9" parentvariable="t2" parentconcept="thank-01" argument="ARG0" />
        <implicitrole id="written_fp09.9" parentvariable="s" parentconcept="save-01" argument="ARG1" />
        <mention id="written_fp09.10" variable="t" concept="they" />
        <mention id="written_fp09.11" variable="t2" concept="they" />
        <mention id="written_fp09.12" variable="t" concept="they" />
        <mention id="written_fp09.14" variable="t" concept="they" />
        <implicitrole id="written_fp09.15" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp09.1" variable="c2" concept="charge-01" />
        <mention id="written_fp09.8" variable="c" concept="charge-01" />
        <mention id="written_fp09.9" variable="t3" concept="this" />
        <mention id="written_fp09.14" variable="p" concept="plan-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp09.1" variable="m" concept="monetary-quantity" />
        <mention id="written_fp09.9" variable="m" concept="monetary-quantity" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp09.2" variable="i" concept="i" />
        <mention id="written_fp09.3" variable="i" concept="i" />
        <mention id="written_fp09.4" variable="y" concept="you" />
        <mention id="written_fp09.10" variable="i" concept="i" />
        <mention id="written_fp09.12" variable="y" concept="you" />
        <mention id="written_fp09.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp09.4" variable="g" concept="government-organization" />
        <implicitrole id="written_fp09.4" parentvariable="w" parentconcept="warn-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp09.4" variable="b" concept="bank" />
        <mention id="written_fp09.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp09.4" variable="s" concept="store" />
        <mention id="written_fp09.5" variable="p2" concept="person" />
        <mention id="written_fp09.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp09.10" variable="r" concept="rearrange-01" />
        <mention id="written_fp09.11" variable="p" concept="practice-01" />
        <implicitrole id="written_fp09.11" parentvariable="s" parentconcept="sue-02" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
