<document>
  <sentences docid="written_fk07">
    <amr id="written_fk07.1" order="1" />
    <amr id="written_fk07.2" order="2" />
    <amr id="written_fk07.3" order="3" />
    <amr id="written_fk07.4" order="4" />
    <amr id="written_fk07.5" order="5" />
    <amr id="written_fk07.6" order="6" />
    <amr id="written_fk07.7" order="7" />
    <amr id="written_fk07.8" order="8" />
    <amr id="written_fk07.9" order="9" />
    <amr id="written_fk07.10" order="10" />
    <amr id="written_fk07.11" order="11" />
    <amr id="written_fk07.12" order="12" />
    <amr id="written_fk07.13" order="13" />
    <amr id="written_fk07.14" order="14" />
    <amr id="written_fk07.15" order="15" />
    <amr id="written_fk07.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk07.1" variable="p" concept="person" />
        <mention id="written_fk07.2" variable="h" concept="he" />
        <mention id="written_fk07.4" variable="h" concept="he" />
        <mention id="written_fk07.5" variable="h" concept="he" />
        <implicitrole id="written_fk07.9" parentvariable="d" parentconcept="discuss-01" argument="ARG2" />
        <mention id="written_fk07.14" variable="t2" concept="this" />
        <mention id="written_fk07.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk07.1" variable="c" concept="cake" />
        <mention id="written_fk07.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk07.1" variable="c2" concept="ceremony" />
        <mention id="written_fk07.5" variable="e" concept="event" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk07.2" variable="r" concept="refuse-01" />
        <mention id="written_fk07.3" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk07.4" variable="p" concept="person" />
        <mention id="written_fk07.9" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk07.7" variable="p" concept="person" />
        <mention id="written_fk07.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk07.12" variable="i" concept="i" />
        <mention id="written_fk07.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk07.14" variable="t" concept="that" />
        <mention id="written_fk07.15" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
