<document>
  <sentences docid="written_fk02">
    <amr id="written_fk02.1" order="1" />
    <amr id="written_fk02.2" order="2" />
    <amr id="written_fk02.3" order="3" />
    <amr id="written_fk02.4" order="4" />
    <amr id="written_fk02.5" order="5" />
    <amr id="written_fk02.6" order="6" />
    <amr id="written_fk02.7" order="7" />
    <amr id="written_fk02.8" order="8" />
    <amr id="written_fk02.9" order="9" />
    <amr id="written_fk02.10" order="10" />
    <amr id="written_fk02.11" order="11" />
    <amr id="written_fk02.12" order="12" />
    <amr id="written_fk02.13" order="13" />
    <amr id="written_fk02.14" order="14" />
    <amr id="written_fk02.15" order="15" />
    <amr id="written_fk02.16" order="16" />
    <amr id="written_fk02.17" order="17" />
    <amr id="written_fk02.18" order="18" />
    <amr id="written_fk02.19" order="19" />
    <amr id="written_fk02.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk02.1" variable="i" concept="i" />
        <mention id="written_fk02.4" variable="y" concept="you" />
        <mention id="written_fk02.5" variable="y" concept="you" />
        <mention id="written_fk02.7" variable="y" concept="you" />
        <mention id="written_fk02.9" variable="y" concept="you" />
        <mention id="written_fk02.17" variable="y" concept="you" />
        <mention id="written_fk02.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk02.6" variable="d" concept="date-entity" />
        <mention id="written_fk02.7" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk02.6" variable="w" concept="warm-01" />
        <mention id="written_fk02.10" variable="p2" concept="pause-01" />
        <mention id="written_fk02.18" variable="s2" concept="stop-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk02.7" variable="s" concept="start-01" />
        <implicitrole id="written_fk02.8" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk02.10" variable="h2" concept="heat" />
        <mention id="written_fk02.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk02.13" variable="i" concept="i" />
        <mention id="written_fk02.14" variable="i2" concept="i" />
        <mention id="written_fk02.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk02.13" variable="d" concept="day" />
        <mention id="written_fk02.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk02.13" variable="k" concept="keep-01" />
        <implicitrole id="written_fk02.14" parentvariable="s" parentconcept="start-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fk02.16" variable="h" concept="have-degree-91" />
        <mention id="written_fk02.17" variable="i" concept="it" />
        <mention id="written_fk02.18" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
