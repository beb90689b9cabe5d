<document>
  <sentences docid="written_fk17">
    <amr id="written_fk17.1" order="1" />
    <amr id="written_fk17.2" order="2" />
    <amr id="written_fk17.3" order="3" />
    <amr id="written_fk17.4" order="4" />
    <amr id="written_fk17.5" order="5" />
    <amr id="written_fk17.6" order="6" />
    <amr id="written_fk17.7" order="7" />
    <amr id="written_fk17.8" order="8" />
    <amr id="written_fk17.9" order="9" />
    <amr id="written_fk17.10" order="10" />
    <amr id="written_fk17.11" order="11" />
    <amr id="written_fk17.12" order="12" />
    <amr id="written_fk17.13" order="13" />
    <amr id="written_fk17.14" order="14" />
    <amr id="written_fk17.15" order="15" />
    <amr id="written_fk17.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk17.1" variable="o" concept="obligate-01" />
        <mention id="written_fk17.2" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk17.1" variable="n" concept="nucleus" />
        <mention id="written_fk17.9" variable="t2" concept="technology" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk17.2" variable="p" concept="person" />
        <mention id="written_fk17.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk17.4" variable="p" concept="possible-01" />
        <mention id="written_fk17.4" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk17.6" variable="w" concept="waste" />
        <mention id="written_fk17.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk17.7" variable="p" concept="place" />
        <mention id="written_fk17.7" variable="h2" concept="hole" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk17.8" variable="i" concept="i" />
        <mention id="written_fk17.9" variable="i" concept="i" />
        <mention id="written_fk17.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk17.11" variable="o2" concept="one" />
        <mention id="written_fk17.16" variable="p" concept="plant" />
      </identchain>
      <identchain relationid="rel-8">
        <implicitrole id="written_fk17.11" parentvariable="c" parentconcept="cost-01" argument="ARG2" />
        <mention id="written_fk17.12" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fk17.14" variable="b" concept="battery" />
        <implicitrole id="written_fk17.15" parentvariable="e" parentconcept="exist-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
