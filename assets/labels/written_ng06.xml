<document>
  <sentences docid="written_ng06">
    <amr id="written_ng06.1" order="1" speaker="Ilse" />
    <amr id="written_ng06.2" order="2" speaker="Ilse" />
    <amr id="written_ng06.3" order="3" speaker="Ilse" />
    <amr id="written_ng06.4" order="4" speaker="Ilse" />
    <amr id="written_ng06.5" order="5" speaker="Ilse" />
    <amr id="written_ng06.6" order="6" speaker="Ilse" />
    <amr id="written_ng06.7" order="7" speaker="Ilse" />
    <amr id="written_ng06.8" order="8" speaker="Ilse" />
    <amr id="written_ng06.9" order="9" speaker="Ilse" />
    <amr id="written_ng06.10" order="10" speaker="Ilse" />
    <amr id="written_ng06.11" order="11" speaker="Ilse" />
    <amr id="written_ng06.12" order="12" speaker="Ilse" />
    <amr id="written_ng06.13" order="13" speaker="Ilse" />
    <amr id="written_ng06.14" order="14" speaker="Ilse" />
    <amr id="written_ng06.15" order="15" speaker="Ilse" />
    <amr id="written_ng06.16" order="16" speaker="Ilse" />
    <amr id="written_ng06.17" order="17" speaker="Ilse" />
    <amr id="written_ng06.18" order="18" speaker="Ilse" />
    <amr id="written_ng06.19" order="19" speaker="Ilse" />
    <amr id="written_ng06.20" order="20" speaker="Ilse" />
    <amr id="written_ng06.21" order="21" speaker="Ilse" />
    <amr id="written_ng06.22" order="22" speaker="Ilse" />
    <amr id="written_ng06.23" order="23" speaker="Ilse" />
    <amr id="written_ng06.24" order="24" speaker="Ilse" />
    <amr id="written_ng06.25" order="25" speaker="Ilse" />
    <amr id="written_ng06.26" order="26" speaker="Ilse" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ng06.1" variable="i" concept="i" />
        <mention id="written_ng06.2" variable="i" concept="i" />
        <mention id="written_ng06.5" variable="i" concept="i" />
        <mention id="written_ng06.6" variable="i" concept="i" />
        <mention id="written_ng06.7" variable="i" concept="i" />
        <mention id="written_ng06.11" variable="i" concept="i" />
        <mention id="written_ng06.12" variable="i" concept="i" />
        <mention id="written_ng06.14" variable="i" concept="i" />
        <mention id="written_ng06.15" variable="i" concept="i" />
        <mention id="written_ng06.18" variable="i" concept="i" />
        <mention id="written_ng06.18" variable="i3" concept="i" />
        <mention id="written_ng06.21" variable="i" concept="i" />
        <mention id="written_ng06.23" variable="i" concept="i" />
        <mention id="written_ng06.25" variable="i" concept="i" />
        <mention id="written_ng06.26" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ng06.1" variable="d" concept="dragon" />
        <mention id="written_ng06.3" variable="c" concept="creature" />
        <mention id="written_ng06.4" variable="i" concept="it" />
        <implicitrole id="written_ng06.9" parentvariable="c3" parentconcept="cut-01" argument="ARG1" />
        <mention id="written_ng06.17" variable="d" concept="dragon" />
        <mention id="written_ng06.19" variable="b" concept="beast" />
        <implicitrole id="written_ng06.19" parentvariable="h" parentconcept="harm-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ng06.3" variable="d" concept="depot" />
        <mention id="written_ng06.24" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ng06.4" variable="c" concept="country" />
        <implicitrole id="written_ng06.12" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <mention id="written_ng06.17" variable="c2" concept="country" />
        <mention id="written_ng06.25" variable="n" concept="nation" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ng06.5" variable="p" concept="person" />
        <mention id="written_ng06.6" variable="h" concept="he" />
        <implicitrole id="written_ng06.7" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ng06.9" variable="p" concept="person" />
        <mention id="written_ng06.21" variable="p" concept="person" />
        <mention id="written_ng06.22" variable="h" concept="he" />
        <mention id="written_ng06.23" variable="h" concept="he" />
        <mention id="written_ng06.24" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ng06.6" variable="m" concept="mountain" />
        <mention id="written_ng06.17" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ng06.8" variable="p" concept="person" />
        <mention id="written_ng06.9" variable="h" concept="he" />
        <implicitrole id="written_ng06.9" parentvariable="c3" parentconcept="cut-01" argument="ARG0" />
        <mention id="written_ng06.14" variable="p" concept="person" />
        <mention id="written_ng06.15" variable="h" concept="he" />
        <mention id="written_ng06.26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ng06.15" variable="t" concept="thing" />
        <mention id="written_ng06.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ng06.17" variable="t3" concept="throw-01" />
        <mention id="written_ng06.18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ng06.17" variable="c3" concept="crown" />
        <mention id="written_ng06.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ng06.20" variable="c" concept="change-01" />
        <mention id="written_ng06.21" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
