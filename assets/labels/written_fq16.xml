<document>
  <sentences docid="written_fq16">
    <amr id="written_fq16.1" order="1" speaker="newintown" />
    <amr id="written_fq16.2" order="2" speaker="newintown" />
    <amr id="written_fq16.3" order="3" speaker="newintown" />
    <amr id="written_fq16.4" order="4" speaker="newintown" />
    <amr id="written_fq16.5" order="5" speaker="Oyelle" />
    <amr id="written_fq16.6" order="6" speaker="Oyelle" />
    <amr id="written_fq16.7" order="7" speaker="Oyelle" />
    <amr id="written_fq16.8" order="8" speaker="gus_m" />
    <amr id="written_fq16.9" order="9" speaker="newintown" />
    <amr id="written_fq16.10" order="10" speaker="gus_m" />
    <amr id="written_fq16.11" order="11" speaker="gus_m" />
    <amr id="written_fq16.12" order="12" speaker="gus_m" />
    <amr id="written_fq16.13" order="13" speaker="newintown" />
    <amr id="written_fq16.14" order="14" speaker="Oyelle" />
    <amr id="written_fq16.15" order="15" speaker="newintown" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq16.1" variable="i" concept="i" />
        <mention id="written_fq16.3" variable="i" concept="i" />
        <mention id="written_fq16.4" variable="i" concept="i" />
        <mention id="written_fq16.9" variable="i" concept="i" />
        <implicitrole id="written_fq16.10" parentvariable="a2" parentconcept="ask-01" argument="ARG0" />
        <mention id="written_fq16.13" variable="i" concept="i" />
        <mention id="written_fq16.14" variable="y" concept="you" />
        <mention id="written_fq16.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq16.2" variable="e" concept="everyone" />
        <mention id="written_fq16.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq16.7" variable="i" concept="i" />
        <mention id="written_fq16.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq16.7" variable="c" concept="choir" />
        <mention id="written_fq16.14" variable="w" concept="we" />
        <implicitrole id="written_fq16.15" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="written_fq16.15" parentvariable="g2" parentconcept="go-back-19" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq16.9" variable="w" concept="woman" />
        <mention id="written_fq16.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq16.9" variable="m" concept="movie" />
        <mention id="written_fq16.9" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq16.11" variable="i" concept="i" />
        <mention id="written_fq16.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq16.13" variable="c2" concept="come-01" />
        <implicitrole id="written_fq16.13" parentvariable="t2" parentconcept="tempt-01" argument="ARG3" />
        <implicitrole id="written_fq16.13" parentvariable="r" parentconcept="resemble-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
