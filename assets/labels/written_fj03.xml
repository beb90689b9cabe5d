<document>
  <sentences docid="written_fj03">
    <amr id="written_fj03.1" order="1" />
    <amr id="written_fj03.2" order="2" />
    <amr id="written_fj03.3" order="3" />
    <amr id="written_fj03.4" order="4" />
    <amr id="written_fj03.5" order="5" />
    <amr id="written_fj03.6" order="6" />
    <amr id="written_fj03.7" order="7" />
    <amr id="written_fj03.8" order="8" />
    <amr id="written_fj03.9" order="9" />
    <amr id="written_fj03.10" order="10" />
    <amr id="written_fj03.11" order="11" />
    <amr id="written_fj03.12" order="12" />
    <amr id="written_fj03.13" order="13" />
    <amr id="written_fj03.14" order="14" />
    <amr id="written_fj03.15" order="15" />
    <amr id="written_fj03.16" order="16" />
    <amr id="written_fj03.17" order="17" />
    <amr id="written_fj03.18" order="18" />
    <amr id="written_fj03.19" order="19" />
    <amr id="written_fj03.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj03.1" variable="i" concept="i" />
        <mention id="written_fj03.2" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj03.1" variable="s2" concept="show-01" />
        <mention id="written_fj03.17" variable="t" concept="this" />
        <mention id="written_fj03.18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj03.5" variable="i" concept="i" />
        <mention id="written_fj03.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj03.5" variable="g" concept="grandmother" />
        <mention id="written_fj03.6" variable="s" concept="she" />
        <mention id="written_fj03.7" variable="s" concept="she" />
        <implicitrole id="written_fj03.7" parentvariable="b" parentconcept="bear-02" argument="ARG1" />
        <mention id="written_fj03.8" variable="s" concept="she" />
        <mention id="written_fj03.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj03.7" variable="c" concept="card" />
        <mention id="written_fj03.18" variable="c" concept="card" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj03.7" variable="c2" concept="certificate" />
        <implicitrole id="written_fj03.7" parentvariable="n" parentconcept="need-01" argument="ARG1" />
        <implicitrole id="written_fj03.7" parentvariable="h" parentconcept="have-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj03.9" variable="l" concept="law" />
        <implicitrole id="written_fj03.19" parentvariable="s2" parentconcept="sponsor-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj03.10" variable="w" concept="which" />
        <mention id="written_fj03.11" variable="p" concept="part" />
        <mention id="written_fj03.12" variable="t2" concept="that" />
        <mention id="written_fj03.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj03.11" variable="t" concept="they" />
        <mention id="written_fj03.13" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fj03.18" variable="a" concept="and" />
        <mention id="written_fj03.19" variable="t" concept="that" />
        <mention id="written_fj03.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fj03.19" variable="p" concept="person" />
        <mention id="written_fj03.20" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
