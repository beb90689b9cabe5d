<document>
  <sentences docid="written_fr14">
    <amr id="written_fr14.1" order="1" speaker="Siobhan74" />
    <amr id="written_fr14.2" order="2" speaker="Siobhan74" />
    <amr id="written_fr14.3" order="3" speaker="Siobhan74" />
    <amr id="written_fr14.4" order="4" speaker="dermot_k" />
    <amr id="written_fr14.5" order="5" speaker="Siobhan74" />
    <amr id="written_fr14.6" order="6" speaker="medic_west" />
    <amr id="written_fr14.7" order="7" speaker="medic_west" />
    <amr id="written_fr14.8" order="8" speaker="medic_west" />
    <amr id="written_fr14.9" order="9" speaker="medic_west" />
    <amr id="written_fr14.10" order="10" speaker="Siobhan74" />
    <amr id="written_fr14.11" order="11" speaker="Siobhan74" />
    <amr id="written_fr14.12" order="12" speaker="dermot_k" />
    <amr id="written_fr14.13" order="13" speaker="dermot_k" />
    <amr id="written_fr14.14" order="14" speaker="dermot_k" />
    <amr id="written_fr14.15" order="15" speaker="medic_west" />
    <amr id="written_fr14.16" order="16" speaker="medic_west" />
    <amr id="written_fr14.17" order="17" speaker="medic_west" />
    <amr id="written_fr14.18" order="18" speaker="Siobhan74" />
    <amr id="written_fr14.19" order="19" speaker="Siobhan74" />
    <amr id="written_fr14.20" order="20" speaker="dermot_k" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr14.1" variable="g" concept="government-organization" />
        <implicitrole id="written_fr14.9" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <implicitrole id="written_fr14.12" parentvariable="g" parentconcept="give-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr14.1" variable="c3" concept="company" />
        <mention id="written_fr14.6" variable="u" concept="unit" />
        <mention id="written_fr14.6" variable="t3" concept="there" />
        <mention id="written_fr14.7" variable="i" concept="it" />
        <implicitrole id="written_fr14.7" parentvariable="b" parentconcept="be-located-at-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr14.1" variable="c2" concept="close-01" />
        <mention id="written_fr14.3" variable="t2" concept="this" />
        <mention id="written_fr14.9" variable="c" concept="closure" />
        <implicitrole id="written_fr14.19" parentvariable="p" parentconcept="protest-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr14.1" variable="r" concept="region" />
        <mention id="written_fr14.2" variable="t" concept="that" />
        <mention id="written_fr14.12" variable="r" concept="region" />
        <mention id="written_fr14.13" variable="t2" concept="there" />
        <mention id="written_fr14.13" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr14.2" variable="w" concept="we" />
        <mention id="written_fr14.3" variable="w" concept="we" />
        <mention id="written_fr14.13" variable="w" concept="we" />
        <mention id="written_fr14.14" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr14.3" variable="p" concept="person" />
        <mention id="written_fr14.4" variable="h2" concept="he" />
        <mention id="written_fr14.5" variable="h" concept="he" />
        <implicitrole id="written_fr14.9" parentvariable="p" parentconcept="promise-01" argument="ARG0" />
        <mention id="written_fr14.19" variable="p2" concept="person" />
        <mention id="written_fr14.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr14.3" variable="r" concept="resign-01" />
        <implicitrole id="written_fr14.9" parentvariable="p" parentconcept="promise-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr14.6" variable="i" concept="i" />
        <implicitrole id="written_fr14.12" parentvariable="a2" parentconcept="argue-01" argument="ARG0" />
        <mention id="written_fr14.15" variable="i" concept="i" />
        <mention id="written_fr14.17" variable="i2" concept="i" />
        <implicitrole id="written_fr14.18" parentvariable="t" parentconcept="thank-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr14.10" variable="i" concept="i" />
        <mention id="written_fr14.17" variable="y" concept="you" />
        <mention id="written_fr14.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr14.10" variable="p" concept="person" />
        <implicitrole id="written_fr14.11" parentvariable="j" parentconcept="journey-01" argument="ARG0" />
        <mention id="written_fr14.17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr14.10" variable="h" concept="heart-attack" />
        <mention id="written_fr14.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr14.12" variable="i" concept="i" />
        <implicitrole id="written_fr14.15" parentvariable="c" parentconcept="criticize-01" argument="ARG0" />
        <mention id="written_fr14.20" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr14.15" variable="m2" concept="manage-01" />
        <mention id="written_fr14.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fr14.19" variable="p" concept="protest-01" />
        <implicitrole id="written_fr14.19" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_fr14.20" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
