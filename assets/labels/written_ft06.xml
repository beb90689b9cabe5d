<document>
  <sentences docid="written_ft06">
    <amr id="written_ft06.1" order="1" />
    <amr id="written_ft06.2" order="2" />
    <amr id="written_ft06.3" order="3" />
    <amr id="written_ft06.4" order="4" />
    <amr id="written_ft06.5" order="5" />
    <amr id="written_ft06.6" order="6" />
    <amr id="written_ft06.7" order="7" />
    <amr id="written_ft06.8" order="8" />
    <amr id="written_ft06.9" order="9" />
    <amr id="written_ft06.10" order="10" />
    <amr id="written_ft06.11" order="11" />
    <amr id="written_ft06.12" order="12" />
    <amr id="written_ft06.13" order="13" />
    <amr id="written_ft06.14" order="14" />
    <amr id="written_ft06.15" order="15" />
    <amr id="written_ft06.16" order="16" />
    <amr id="written_ft06.17" order="17" />
    <amr id="written_ft06.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft06.1" variable="p" concept="propose-01" />
        <mention id="written_ft06.2" variable="t" concept="this" />
        <implicitrole id="written_ft06.2" parentvariable="s" parentconcept="sponsor-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft06.1" variable="e2" concept="evolve-01" />
        <mention id="written_ft06.4" variable="t" concept="theory" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft06.4" variable="y" concept="you" />
        <mention id="written_ft06.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft06.9" variable="y" concept="you" />
        <mention id="written_ft06.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft06.9" variable="p" concept="publish-01" />
        <mention id="written_ft06.10" variable="s2" concept="step" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft06.11" variable="i" concept="i" />
        <mention id="written_ft06.12" variable="i2" concept="i" />
        <mention id="written_ft06.13" variable="i" concept="i" />
        <mention id="written_ft06.14" variable="i" concept="i" />
        <mention id="written_ft06.15" variable="i" concept="i" />
        <mention id="written_ft06.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft06.12" variable="p" concept="person" />
        <implicitrole id="written_ft06.12" parentvariable="w" parentconcept="want-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft06.13" variable="g" concept="girl" />
        <mention id="written_ft06.14" variable="s2" concept="she" />
        <mention id="written_ft06.15" variable="s" concept="she" />
        <implicitrole id="written_ft06.15" parentvariable="d" parentconcept="discuss-01" argument="ARG2" />
        <mention id="written_ft06.16" variable="s" concept="she" />
        <mention id="written_ft06.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft06.13" variable="p" concept="pastor" />
        <mention id="written_ft06.18" variable="p" concept="pastor" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft06.14" variable="t" concept="tell-01" />
        <mention id="written_ft06.15" variable="d" concept="discuss-01" />
        <implicitrole id="written_ft06.15" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
