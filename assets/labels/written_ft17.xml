<document>
  <sentences docid="written_ft17">
    <amr id="written_ft17.1" order="1" />
    <amr id="written_ft17.2" order="2" />
    <amr id="written_ft17.3" order="3" />
    <amr id="written_ft17.4" order="4" />
    <amr id="written_ft17.5" order="5" />
    <amr id="written_ft17.6" order="6" />
    <amr id="written_ft17.7" order="7" />
    <amr id="written_ft17.8" order="8" />
    <amr id="written_ft17.9" order="9" />
    <amr id="written_ft17.10" order="10" />
    <amr id="written_ft17.11" order="11" />
    <amr id="written_ft17.12" order="12" />
    <amr id="written_ft17.13" order="13" />
    <amr id="written_ft17.14" order="14" />
    <amr id="written_ft17.15" order="15" />
    <amr id="written_ft17.16" order="16" />
    <amr id="written_ft17.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft17.1" variable="a2" concept="article" />
        <mention id="written_ft17.3" variable="p" concept="piece" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft17.1" variable="r" concept="reparation" />
        <implicitrole id="written_ft17.1" parentvariable="o" parentconcept="oppose-01" argument="ARG1" />
        <mention id="written_ft17.2" variable="i2" concept="it" />
        <mention id="written_ft17.17" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft17.1" variable="i" concept="i" />
        <mention id="written_ft17.2" variable="i" concept="i" />
        <mention id="written_ft17.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft17.3" variable="p2" concept="person" />
        <mention id="written_ft17.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft17.4" variable="g" concept="government-organization" />
        <implicitrole id="written_ft17.5" parentvariable="p3" parentconcept="policy-01" argument="ARG0" />
        <mention id="written_ft17.6" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft17.4" variable="a" concept="and" />
        <mention id="written_ft17.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft17.6" variable="p" concept="pay-01" />
        <mention id="written_ft17.7" variable="p" concept="pay-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft17.6" variable="p2" concept="person" />
        <mention id="written_ft17.7" variable="v" concept="victim" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft17.9" variable="i" concept="i" />
        <mention id="written_ft17.11" variable="y" concept="you" />
        <mention id="written_ft17.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft17.13" variable="m" concept="multiple" />
        <mention id="written_ft17.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft17.13" variable="s" concept="spend-01" />
        <mention id="written_ft17.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft17.15" variable="i" concept="i" />
        <mention id="written_ft17.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ft17.15" variable="c" concept="check-01" />
        <mention id="written_ft17.15" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
