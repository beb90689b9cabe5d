<document>
  <sentences docid="written_fj12">
    <amr id="written_fj12.1" order="1" speaker="Moira" />
    <amr id="written_fj12.2" order="2" speaker="Moira" />
    <amr id="written_fj12.3" order="3" speaker="Tam1314" />
    <amr id="written_fj12.4" order="4" speaker="surreyman" />
    <amr id="written_fj12.5" order="5" speaker="Tam1314" />
    <amr id="written_fj12.6" order="6" speaker="surreyman" />
    <amr id="written_fj12.7" order="7" speaker="Tam1314" />
    <amr id="written_fj12.8" order="8" speaker="Moira" />
    <amr id="written_fj12.9" order="9" speaker="Moira" />
    <amr id="written_fj12.10" order="10" speaker="Moira" />
    <amr id="written_fj12.11" order="11" speaker="Tam1314" />
    <amr id="written_fj12.12" order="12" speaker="Tam1314" />
    <amr id="written_fj12.13" order="13" speaker="surreyman" />
    <amr id="written_fj12.14" order="14" speaker="Tam1314" />
    <amr id="written_fj12.15" order="15" speaker="Moira" />
    <amr id="written_fj12.16" order="16" speaker="Moira" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj12.1" variable="w" concept="we" />
        <mention id="written_fj12.1" variable="w2" concept="we" />
        <mention id="written_fj12.3" variable="w" concept="we" />
        <mention id="written_fj12.4" variable="y" concept="you" />
        <mention id="written_fj12.4" variable="y2" concept="you" />
        <mention id="written_fj12.5" variable="w" concept="we" />
        <mention id="written_fj12.6" variable="y" concept="you" />
        <mention id="written_fj12.12" variable="w" concept="we" />
        <implicitrole id="written_fj12.12" parentvariable="s" parentconcept="stay-01" argument="ARG1" />
        <mention id="written_fj12.14" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj12.2" variable="i" concept="i" />
        <mention id="written_fj12.8" variable="i" concept="i" />
        <mention id="written_fj12.9" variable="i" concept="i" />
        <mention id="written_fj12.10" variable="i" concept="i" />
        <mention id="written_fj12.11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj12.2" variable="p" concept="person" />
        <implicitrole id="written_fj12.2" parentvariable="a3" parentconcept="answer-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj12.3" variable="p" concept="pound" />
        <mention id="written_fj12.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj12.3" variable="t" concept="they" />
        <mention id="written_fj12.4" variable="w2" concept="we" />
        <mention id="written_fj12.5" variable="y" concept="you" />
        <mention id="written_fj12.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj12.4" variable="s" concept="stand-01" />
        <mention id="written_fj12.7" variable="i" concept="it" />
        <mention id="written_fj12.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj12.5" variable="d" concept="debt" />
        <implicitrole id="written_fj12.6" parentvariable="d" parentconcept="default-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj12.9" variable="p" concept="person" />
        <mention id="written_fj12.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj12.10" variable="y" concept="you" />
        <mention id="written_fj12.11" variable="i" concept="i" />
        <mention id="written_fj12.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fj12.13" variable="t" concept="team" />
        <mention id="written_fj12.14" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
