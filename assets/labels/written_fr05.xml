<document>
  <sentences docid="written_fr05">
    <amr id="written_fr05.1" order="1" speaker="Gareth_P" />
    <amr id="written_fr05.2" order="2" speaker="Gareth_P" />
    <amr id="written_fr05.3" order="3" speaker="Gareth_P" />
    <amr id="written_fr05.4" order="4" speaker="mollyb" />
    <amr id="written_fr05.5" order="5" speaker="Gareth_P" />
    <amr id="written_fr05.6" order="6" speaker="mollyb" />
    <amr id="written_fr05.7" order="7" speaker="mollyb" />
    <amr id="written_fr05.8" order="8" speaker="OldTory" />
    <amr id="written_fr05.9" order="9" speaker="OldTory" />
    <amr id="written_fr05.10" order="10" speaker="OldTory" />
    <amr id="written_fr05.11" order="11" speaker="OldTory" />
    <amr id="written_fr05.12" order="12" speaker="Gareth_P" />
    <amr id="written_fr05.13" order="13" speaker="Gareth_P" />
    <amr id="written_fr05.14" order="14" speaker="mollyb" />
    <amr id="written_fr05.15" order="15" speaker="mollyb" />
    <amr id="written_fr05.16" order="16" speaker="OldTory" />
    <amr id="written_fr05.17" order="17" speaker="OldTory" />
    <amr id="written_fr05.18" order="18" speaker="Gareth_P" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr05.1" variable="p2" concept="person" />
        <mention id="written_fr05.2" variable="h2" concept="he" />
        <implicitrole id="written_fr05.2" parentvariable="c2" parentconcept="claim-01" argument="ARG0" />
        <mention id="written_fr05.3" variable="h" concept="he" />
        <mention id="written_fr05.3" variable="h2" concept="he" />
        <mention id="written_fr05.4" variable="h" concept="he" />
        <mention id="written_fr05.5" variable="h3" concept="he" />
        <mention id="written_fr05.8" variable="p" concept="person" />
        <mention id="written_fr05.10" variable="h" concept="he" />
        <mention id="written_fr05.11" variable="h" concept="he" />
        <mention id="written_fr05.14" variable="h" concept="he" />
        <mention id="written_fr05.15" variable="h" concept="he" />
        <mention id="written_fr05.17" variable="h2" concept="he" />
        <mention id="written_fr05.18" variable="h" concept="he" />
        <mention id="written_fr05.18" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr05.1" variable="s" concept="state-01" />
        <implicitrole id="written_fr05.1" parentvariable="h2" parentconcept="have-degree-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr05.2" variable="r2" concept="repay-01" />
        <mention id="written_fr05.3" variable="g" concept="give-back-03" />
        <mention id="written_fr05.3" variable="r" concept="repay-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr05.6" variable="w3" concept="woman" />
        <mention id="written_fr05.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr05.6" variable="o2" concept="over" />
        <mention id="written_fr05.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr05.7" variable="o" concept="offer-01" />
        <implicitrole id="written_fr05.7" parentvariable="m3" parentconcept="make-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr05.7" variable="r" concept="record" />
        <implicitrole id="written_fr05.7" parentvariable="c2" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr05.8" variable="i" concept="i" />
        <mention id="written_fr05.10" variable="i2" concept="i" />
        <mention id="written_fr05.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr05.10" variable="i" concept="it" />
        <implicitrole id="written_fr05.10" parentvariable="i3" parentconcept="invent-01" argument="ARG1" />
        <mention id="written_fr05.13" variable="s" concept="system" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr05.11" variable="s" concept="somebody" />
        <mention id="written_fr05.12" variable="w" concept="whoever" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr05.11" variable="p" concept="put-01" />
        <mention id="written_fr05.12" variable="t" concept="that" />
        <mention id="written_fr05.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr05.12" variable="i" concept="i" />
        <mention id="written_fr05.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr05.15" variable="a" concept="association" />
        <mention id="written_fr05.16" variable="w" concept="we" />
        <mention id="written_fr05.17" variable="w" concept="we" />
        <implicitrole id="written_fr05.17" parentvariable="h3" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_fr05.17" parentvariable="h4" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fr05.18" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
