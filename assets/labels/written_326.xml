<document>
  <sentences docid="written_326">
    <amr id="written_326.1" order="1" />
    <amr id="written_326.2" order="2" />
    <amr id="written_326.3" order="3" />
    <amr id="written_326.4" order="4" />
    <amr id="written_326.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_326.1" variable="c" concept="cancel-01" />
        <mention id="written_326.2" variable="c" concept="cancel-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_326.1" variable="c2" concept="city" />
        <mention id="written_326.3" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_326.2" variable="p" concept="person" />
        <mention id="written_326.3" variable="s" concept="she" />
        <mention id="written_326.4" variable="s" concept="she" />
        <mention id="written_326.5" variable="s" concept="she" />
        <implicitrole id="written_326.5" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_326.3" variable="r" concept="room" />
        <mention id="written_326.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_326.4" variable="h" concept="hotel" />
        <mention id="written_326.5" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
