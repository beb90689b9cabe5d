<document>
  <sentences docid="written_fe24">
    <amr id="written_fe24.1" order="1" />
    <amr id="written_fe24.2" order="2" />
    <amr id="written_fe24.3" order="3" />
    <amr id="written_fe24.4" order="4" />
    <amr id="written_fe24.5" order="5" />
    <amr id="written_fe24.6" order="6" />
    <amr id="written_fe24.7" order="7" />
    <amr id="written_fe24.8" order="8" />
    <amr id="written_fe24.9" order="9" />
    <amr id="written_fe24.10" order="10" />
    <amr id="written_fe24.11" order="11" />
    <amr id="written_fe24.12" order="12" />
    <amr id="written_fe24.13" order="13" />
    <amr id="written_fe24.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe24.1" variable="i" concept="i" />
        <mention id="written_fe24.1" variable="i2" concept="i" />
        <mention id="written_fe24.2" variable="i" concept="i" />
        <mention id="written_fe24.3" variable="i" concept="i" />
        <mention id="written_fe24.5" variable="i" concept="i" />
        <mention id="written_fe24.6" variable="i2" concept="i" />
        <mention id="written_fe24.7" variable="y" concept="you" />
        <implicitrole id="written_fe24.7" parentvariable="h3" parentconcept="hand-over-02" argument="ARG2" />
        <implicitrole id="written_fe24.8" parentvariable="r" parentconcept="remind-01" argument="ARG0" />
        <mention id="written_fe24.9" variable="y" concept="you" />
        <mention id="written_fe24.10" variable="i" concept="i" />
        <mention id="written_fe24.12" variable="y" concept="you" />
        <mention id="written_fe24.13" variable="y" concept="you" />
        <implicitrole id="written_fe24.13" parentvariable="p" parentconcept="present-01" argument="ARG2" />
        <mention id="written_fe24.14" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe24.1" variable="p" concept="person" />
        <mention id="written_fe24.1" variable="p2" concept="person" />
        <mention id="written_fe24.3" variable="p" concept="person" />
        <mention id="written_fe24.6" variable="p" concept="person" />
        <mention id="written_fe24.9" variable="p" concept="person" />
        <mention id="written_fe24.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe24.1" variable="r" concept="ring" />
        <mention id="written_fe24.2" variable="i2" concept="it" />
        <mention id="written_fe24.3" variable="i2" concept="it" />
        <mention id="written_fe24.6" variable="i" concept="it" />
        <mention id="written_fe24.7" variable="i" concept="it" />
        <mention id="written_fe24.12" variable="t2" concept="thing" />
        <mention id="written_fe24.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe24.2" variable="p" concept="person" />
        <implicitrole id="written_fe24.2" parentvariable="w" parentconcept="wear-01" argument="ARG0" />
        <mention id="written_fe24.3" variable="s2" concept="she" />
        <mention id="written_fe24.4" variable="s" concept="she" />
        <mention id="written_fe24.5" variable="p2" concept="person" />
        <mention id="written_fe24.10" variable="p" concept="person" />
        <mention id="written_fe24.12" variable="s" concept="she" />
        <mention id="written_fe24.13" variable="s" concept="she" />
        <mention id="written_fe24.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe24.5" variable="p" concept="person" />
        <mention id="written_fe24.7" variable="p" concept="person" />
        <mention id="written_fe24.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe24.6" variable="m2" concept="marry-01" />
        <mention id="written_fe24.13" variable="w" concept="wed-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe24.7" variable="o" concept="obligate-01" />
        <mention id="written_fe24.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe24.9" variable="l" concept="look-after-07" />
        <mention id="written_fe24.10" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe24.13" variable="a2" concept="ask-02" />
        <mention id="written_fe24.14" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
