<document>
  <sentences docid="written_fe13">
    <amr id="written_fe13.1" order="1" />
    <amr id="written_fe13.2" order="2" />
    <amr id="written_fe13.3" order="3" />
    <amr id="written_fe13.4" order="4" />
    <amr id="written_fe13.5" order="5" />
    <amr id="written_fe13.6" order="6" />
    <amr id="written_fe13.7" order="7" />
    <amr id="written_fe13.8" order="8" />
    <amr id="written_fe13.9" order="9" />
    <amr id="written_fe13.10" order="10" />
    <amr id="written_fe13.11" order="11" />
    <amr id="written_fe13.12" order="12" />
    <amr id="written_fe13.13" order="13" />
    <amr id="written_fe13.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe13.1" variable="i" concept="i" />
        <mention id="written_fe13.3" variable="i" concept="i" />
        <mention id="written_fe13.4" variable="i" concept="i" />
        <mention id="written_fe13.7" variable="i" concept="i" />
        <mention id="written_fe13.8" variable="y" concept="you" />
        <mention id="written_fe13.11" variable="y" concept="you" />
        <mention id="written_fe13.13" variable="i" concept="i" />
        <mention id="written_fe13.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe13.1" variable="h" concept="headache" />
        <mention id="written_fe13.2" variable="t" concept="they" />
        <mention id="written_fe13.3" variable="i2" concept="it" />
        <implicitrole id="written_fe13.9" parentvariable="s2" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe13.2" variable="p" concept="painkiller" />
        <mention id="written_fe13.11" variable="p" concept="pill" />
        <mention id="written_fe13.12" variable="t2" concept="they" />
        <mention id="written_fe13.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe13.3" variable="l" concept="leaflet" />
        <mention id="written_fe13.4" variable="l" concept="leaflet" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe13.8" variable="t" concept="test-01" />
        <mention id="written_fe13.14" variable="t" concept="test-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe13.9" variable="p" concept="person" />
        <mention id="written_fe13.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe13.9" variable="o" concept="optician" />
        <mention id="written_fe13.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe13.12" variable="c" concept="cause-01" />
        <mention id="written_fe13.13" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
