<document>
  <sentences docid="written_fk14">
    <amr id="written_fk14.1" order="1" />
    <amr id="written_fk14.2" order="2" />
    <amr id="written_fk14.3" order="3" />
    <amr id="written_fk14.4" order="4" />
    <amr id="written_fk14.5" order="5" />
    <amr id="written_fk14.6" order="6" />
    <amr id="written_fk14.7" order="7" />
    <amr id="written_fk14.8" order="8" />
    <amr id="written_fk14.9" order="9" />
    <amr id="written_fk14.10" order="10" />
    <amr id="written_fk14.11" order="11" />
    <amr id="written_fk14.12" order="12" />
    <amr id="written_fk14.13" order="13" />
    <amr id="written_fk14.14" order="14" />
    <amr id="written_fk14.15" order="15" />
    <amr id="written_fk14.16" order="16" />
    <amr id="written_fk14.17" order="17" />
    <amr id="written_fk14.18" order="18" />
    <amr id="written_fk14.19" order="19" />
    <amr id="written_fk14.20" order="20" />
    <amr id="written_fk14.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk14.1" variable="a" concept="act-02" />
        <mention id="written_fk14.4" variable="t" concept="that" />
        <mention id="written_fk14.10" variable="p" concept="policy-01" />
        <mention id="written_fk14.18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk14.1" variable="i" concept="i" />
        <mention id="written_fk14.4" variable="y" concept="you" />
        <mention id="written_fk14.20" variable="y" concept="you" />
        <mention id="written_fk14.21" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk14.1" variable="p" concept="person" />
        <mention id="written_fk14.2" variable="h2" concept="he" />
        <implicitrole id="written_fk14.3" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fk14.20" variable="p" concept="person" />
        <mention id="written_fk14.21" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk14.1" variable="d" concept="date-entity" />
        <mention id="written_fk14.14" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk14.2" variable="p" concept="person" />
        <mention id="written_fk14.3" variable="p2" concept="person" />
        <mention id="written_fk14.5" variable="h" concept="he" />
        <mention id="written_fk14.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk14.4" variable="c" concept="cause-01" />
        <mention id="written_fk14.6" variable="s2" concept="so" />
        <mention id="written_fk14.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk14.7" variable="l" concept="legacy" />
        <mention id="written_fk14.7" variable="t" concept="they" />
        <mention id="written_fk14.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk14.9" variable="i" concept="i" />
        <mention id="written_fk14.10" variable="y" concept="you" />
        <mention id="written_fk14.12" variable="i" concept="i" />
        <mention id="written_fk14.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fk14.12" variable="g4" concept="guy" />
        <mention id="written_fk14.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fk14.13" variable="h" concept="house" />
        <mention id="written_fk14.13" variable="h2" concept="house" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fk14.14" variable="t" concept="that" />
        <mention id="written_fk14.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fk14.15" variable="n3" concept="need-01" />
        <mention id="written_fk14.17" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fk14.18" variable="d" concept="do-02" />
        <implicitrole id="written_fk14.19" parentvariable="w" parentconcept="want-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
