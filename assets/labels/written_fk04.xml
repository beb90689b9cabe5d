<document>
  <sentences docid="written_fk04">
    <amr id="written_fk04.1" order="1" speaker="Ezekiel_R" />
    <amr id="written_fk04.2" order="2" speaker="labrat" />
    <amr id="written_fk04.3" order="3" speaker="Ezekiel_R" />
    <amr id="written_fk04.4" order="4" speaker="labrat" />
    <amr id="written_fk04.5" order="5" speaker="Ezekiel_R" />
    <amr id="written_fk04.6" order="6" speaker="Noor" />
    <amr id="written_fk04.7" order="7" speaker="Noor" />
    <amr id="written_fk04.8" order="8" speaker="Ezekiel_R" />
    <amr id="written_fk04.9" order="9" speaker="Ezekiel_R" />
    <amr id="written_fk04.10" order="10" speaker="labrat" />
    <amr id="written_fk04.11" order="11" speaker="labrat" />
    <amr id="written_fk04.12" order="12" speaker="Ezekiel_R" />
    <amr id="written_fk04.13" order="13" speaker="labrat" />
    <amr id="written_fk04.14" order="14" speaker="labrat" />
    <amr id="written_fk04.15" order="15" speaker="Ezekiel_R" />
    <amr id="written_fk04.16" order="16" speaker="labrat" />
    <amr id="written_fk04.17" order="17" speaker="Noor" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk04.1" variable="w" concept="we" />
        <mention id="written_fk04.14" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk04.2" variable="c2" concept="continent" />
        <mention id="written_fk04.2" variable="c5" concept="continent" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk04.3" variable="k" concept="kind" />
        <mention id="written_fk04.4" variable="k" concept="kind" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk04.4" variable="y" concept="you" />
        <mention id="written_fk04.9" variable="i" concept="i" />
        <mention id="written_fk04.11" variable="y" concept="you" />
        <mention id="written_fk04.13" variable="y" concept="you" />
        <mention id="written_fk04.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk04.6" variable="i" concept="i" />
        <mention id="written_fk04.9" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk04.6" variable="o" concept="obligate-01" />
        <implicitrole id="written_fk04.8" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk04.7" variable="t" concept="theory" />
        <mention id="written_fk04.9" variable="i2" concept="it" />
        <mention id="written_fk04.11" variable="i" concept="it" />
        <implicitrole id="written_fk04.11" parentvariable="c3" parentconcept="consequence-03" argument="ARG1" />
        <mention id="written_fk04.12" variable="i" concept="it" />
        <mention id="written_fk04.13" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk04.11" variable="i2" concept="i" />
        <mention id="written_fk04.12" variable="y" concept="you" />
        <mention id="written_fk04.13" variable="i" concept="i" />
        <mention id="written_fk04.14" variable="i" concept="i" />
        <mention id="written_fk04.17" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
