<document>
  <sentences docid="written_fi03">
    <amr id="written_fi03.1" order="1" />
    <amr id="written_fi03.2" order="2" />
    <amr id="written_fi03.3" order="3" />
    <amr id="written_fi03.4" order="4" />
    <amr id="written_fi03.5" order="5" />
    <amr id="written_fi03.6" order="6" />
    <amr id="written_fi03.7" order="7" />
    <amr id="written_fi03.8" order="8" />
    <amr id="written_fi03.9" order="9" />
    <amr id="written_fi03.10" order="10" />
    <amr id="written_fi03.11" order="11" />
    <amr id="written_fi03.12" order="12" />
    <amr id="written_fi03.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi03.2" variable="p" concept="person" />
        <mention id="written_fi03.3" variable="p" concept="person" />
        <mention id="written_fi03.4" variable="s2" concept="she" />
        <mention id="written_fi03.5" variable="s" concept="she" />
        <mention id="written_fi03.11" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi03.2" variable="f" concept="fine-04" />
        <mention id="written_fi03.13" variable="f" concept="fine-03" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi03.2" variable="m" concept="mass-quantity" />
        <implicitrole id="written_fi03.4" parentvariable="p2" parentconcept="pay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi03.2" variable="p3" concept="park" />
        <mention id="written_fi03.8" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi03.3" variable="w" concept="warden" />
        <mention id="written_fi03.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi03.6" variable="c" concept="council" />
        <mention id="written_fi03.7" variable="c" concept="council" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi03.10" variable="s" concept="sign" />
        <mention id="written_fi03.11" variable="o" concept="one" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
