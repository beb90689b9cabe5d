<document>
  <sentences docid="written_fk10">
    <amr id="written_fk10.1" order="1" />
    <amr id="written_fk10.2" order="2" />
    <amr id="written_fk10.3" order="3" />
    <amr id="written_fk10.4" order="4" />
    <amr id="written_fk10.5" order="5" />
    <amr id="written_fk10.6" order="6" />
    <amr id="written_fk10.7" order="7" />
    <amr id="written_fk10.8" order="8" />
    <amr id="written_fk10.9" order="9" />
    <amr id="written_fk10.10" order="10" />
    <amr id="written_fk10.11" order="11" />
    <amr id="written_fk10.12" order="12" />
    <amr id="written_fk10.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk10.1" variable="g" concept="god" />
        <mention id="written_fk10.7" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk10.1" variable="g2" concept="get-01" />
        <mention id="written_fk10.2" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk10.5" variable="i" concept="i" />
        <mention id="written_fk10.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk10.5" variable="d" concept="dog" />
        <implicitrole id="written_fk10.5" parentvariable="s2" parentconcept="stick-01" argument="ARG1" />
        <mention id="written_fk10.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk10.5" variable="t" concept="thing" />
        <mention id="written_fk10.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk10.8" variable="i" concept="i" />
        <mention id="written_fk10.9" variable="i2" concept="i" />
        <mention id="written_fk10.10" variable="i" concept="i" />
        <mention id="written_fk10.11" variable="i" concept="i" />
        <mention id="written_fk10.12" variable="y" concept="you" />
        <mention id="written_fk10.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk10.8" variable="p" concept="person" />
        <mention id="written_fk10.12" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk10.9" variable="p2" concept="person" />
        <implicitrole id="written_fk10.9" parentvariable="h2" parentconcept="hit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fk10.10" variable="p" concept="priest" />
        <mention id="written_fk10.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fk10.11" variable="g" concept="go-02" />
        <implicitrole id="written_fk10.11" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fk10.12" variable="i" concept="i" />
        <mention id="written_fk10.13" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
