<document>
  <sentences docid="written_fk09">
    <amr id="written_fk09.1" order="1" />
    <amr id="written_fk09.2" order="2" />
    <amr id="written_fk09.3" order="3" />
    <amr id="written_fk09.4" order="4" />
    <amr id="written_fk09.5" order="5" />
    <amr id="written_fk09.6" order="6" />
    <amr id="written_fk09.7" order="7" />
    <amr id="written_fk09.8" order="8" />
    <amr id="written_fk09.9" order="9" />
    <amr id="written_fk09.10" order="10" />
    <amr id="written_fk09.11" order="11" />
    <amr id="written_fk09.12" order="12" />
    <amr id="written_fk09.13" order="13" />
    <amr id="written_fk09.14" order="14" />
    <amr id="written_fk09.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk09.1" variable="p" concept="person" />
        <mention id="written_fk09.2" variable="h" concept="he" />
        <implicitrole id="written_fk09.2" parentvariable="h2" parentconcept="hand-over-02" argument="ARG2" />
        <mention id="written_fk09.5" variable="h" concept="he" />
        <mention id="written_fk09.8" variable="h" concept="he" />
        <implicitrole id="written_fk09.8" parentvariable="t3" parentconcept="try-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk09.2" variable="c" concept="clerk" />
        <mention id="written_fk09.3" variable="s" concept="she" />
        <mention id="written_fk09.13" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk09.2" variable="s" concept="shoot-02" />
        <implicitrole id="written_fk09.4" parentvariable="w" parentconcept="witness-01" argument="ARG1" />
        <mention id="written_fk09.8" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk09.4" variable="p" concept="person" />
        <mention id="written_fk09.5" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk09.4" variable="t" concept="take-01" />
        <implicitrole id="written_fk09.5" parentvariable="b" parentconcept="be-temporally-at-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk09.7" variable="c" concept="court" />
        <mention id="written_fk09.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk09.9" variable="i" concept="i" />
        <mention id="written_fk09.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk09.13" variable="p" concept="person" />
        <mention id="written_fk09.14" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
