<document>
  <sentences docid="written_fa07">
    <amr id="written_fa07.1" order="1" />
    <amr id="written_fa07.2" order="2" />
    <amr id="written_fa07.3" order="3" />
    <amr id="written_fa07.4" order="4" />
    <amr id="written_fa07.5" order="5" />
    <amr id="written_fa07.6" order="6" />
    <amr id="written_fa07.7" order="7" />
    <amr id="written_fa07.8" order="8" />
    <amr id="written_fa07.9" order="9" />
    <amr id="written_fa07.10" order="10" />
    <amr id="written_fa07.11" order="11" />
    <amr id="written_fa07.12" order="12" />
    <amr id="written_fa07.13" order="13" />
    <amr id="written_fa07.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa07.1" variable="m" concept="map" />
        <mention id="written_fa07.2" variable="t2" concept="thing" />
        <mention id="written_fa07.3" variable="i" concept="it" />
        <mention id="written_fa07.13" variable="m" concept="map" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa07.2" variable="i" concept="i" />
        <mention id="written_fa07.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa07.2" variable="t" concept="they" />
        <implicitrole id="written_fa07.3" parentvariable="d" parentconcept="draw-02" argument="ARG0" />
        <mention id="written_fa07.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa07.2" variable="s2" concept="street" />
        <mention id="written_fa07.2" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa07.3" variable="p2" concept="person" />
        <mention id="written_fa07.4" variable="s" concept="she" />
        <implicitrole id="written_fa07.5" parentvariable="c" parentconcept="crush-01" argument="ARG1" />
        <mention id="written_fa07.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa07.4" variable="p" concept="person" />
        <mention id="written_fa07.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa07.4" variable="t2" concept="they" />
        <mention id="written_fa07.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa07.4" variable="p2" concept="primary" />
        <mention id="written_fa07.14" variable="p" concept="primary" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa07.7" variable="l" concept="like-01" />
        <mention id="written_fa07.7" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fa07.8" variable="t" concept="thing" />
        <mention id="written_fa07.9" variable="i3" concept="it" />
        <mention id="written_fa07.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fa07.12" variable="o" concept="organization" />
        <mention id="written_fa07.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fa07.13" variable="p" concept="person" />
        <mention id="written_fa07.14" variable="h2" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
