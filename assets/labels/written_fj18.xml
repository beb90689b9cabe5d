<document>
  <sentences docid="written_fj18">
    <amr id="written_fj18.1" order="1" />
    <amr id="written_fj18.2" order="2" />
    <amr id="written_fj18.3" order="3" />
    <amr id="written_fj18.4" order="4" />
    <amr id="written_fj18.5" order="5" />
    <amr id="written_fj18.6" order="6" />
    <amr id="written_fj18.7" order="7" />
    <amr id="written_fj18.8" order="8" />
    <amr id="written_fj18.9" order="9" />
    <amr id="written_fj18.10" order="10" />
    <amr id="written_fj18.11" order="11" />
    <amr id="written_fj18.12" order="12" />
    <amr id="written_fj18.13" order="13" />
    <amr id="written_fj18.14" order="14" />
    <amr id="written_fj18.15" order="15" />
    <amr id="written_fj18.16" order="16" />
    <amr id="written_fj18.17" order="17" />
    <amr id="written_fj18.18" order="18" />
    <amr id="written_fj18.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj18.1" variable="m" concept="map" />
        <mention id="written_fj18.8" variable="m" concept="map" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj18.1" variable="o" concept="ordinal-entity" />
        <mention id="written_fj18.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj18.1" variable="i" concept="i" />
        <mention id="written_fj18.3" variable="y" concept="you" />
        <mention id="written_fj18.4" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj18.3" variable="i" concept="i" />
        <mention id="written_fj18.4" variable="y" concept="you" />
        <mention id="written_fj18.4" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj18.5" variable="p" concept="person" />
        <mention id="written_fj18.6" variable="h" concept="he" />
        <mention id="written_fj18.12" variable="h" concept="he" />
        <mention id="written_fj18.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj18.5" variable="d" concept="draw-02" />
        <mention id="written_fj18.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj18.6" variable="p" concept="person" />
        <mention id="written_fj18.7" variable="s" concept="she" />
        <mention id="written_fj18.8" variable="s" concept="she" />
        <mention id="written_fj18.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj18.8" variable="a" concept="and" />
        <mention id="written_fj18.9" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj18.10" variable="e" concept="email-01" />
        <implicitrole id="written_fj18.12" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fj18.14" variable="c" concept="computer" />
        <mention id="written_fj18.15" variable="c" concept="computer" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fj18.16" variable="s" concept="state" />
        <mention id="written_fj18.17" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fj18.18" variable="w" concept="we" />
        <mention id="written_fj18.19" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fj18.18" variable="b" concept="blame-01" />
        <mention id="written_fj18.19" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
