<document>
  <sentences docid="written_fe04">
    <amr id="written_fe04.1" order="1" />
    <amr id="written_fe04.2" order="2" />
    <amr id="written_fe04.3" order="3" />
    <amr id="written_fe04.4" order="4" />
    <amr id="written_fe04.5" order="5" />
    <amr id="written_fe04.6" order="6" />
    <amr id="written_fe04.7" order="7" />
    <amr id="written_fe04.8" order="8" />
    <amr id="written_fe04.9" order="9" />
    <amr id="written_fe04.10" order="10" />
    <amr id="written_fe04.11" order="11" />
    <amr id="written_fe04.12" order="12" />
    <amr id="written_fe04.13" order="13" />
    <amr id="written_fe04.14" order="14" />
    <amr id="written_fe04.15" order="15" />
    <amr id="written_fe04.16" order="16" />
    <amr id="written_fe04.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe04.1" variable="i" concept="i" />
        <mention id="written_fe04.3" variable="i" concept="i" />
        <mention id="written_fe04.3" variable="i2" concept="i" />
        <mention id="written_fe04.4" variable="i" concept="i" />
        <implicitrole id="written_fe04.4" parentvariable="d" parentconcept="draft-01" argument="ARG0" />
        <mention id="written_fe04.6" variable="i" concept="i" />
        <mention id="written_fe04.8" variable="i" concept="i" />
        <mention id="written_fe04.10" variable="i" concept="i" />
        <mention id="written_fe04.11" variable="y" concept="you" />
        <implicitrole id="written_fe04.13" parentvariable="p" parentconcept="print-out-02" argument="ARG0" />
        <implicitrole id="written_fe04.13" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <implicitrole id="written_fe04.13" parentvariable="a2" parentconcept="ask-01" argument="ARG0" />
        <mention id="written_fe04.15" variable="y" concept="you" />
        <mention id="written_fe04.16" variable="y" concept="you" />
        <mention id="written_fe04.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe04.1" variable="w" concept="woman" />
        <mention id="written_fe04.1" variable="p" concept="person" />
        <mention id="written_fe04.4" variable="p" concept="person" />
        <mention id="written_fe04.5" variable="s" concept="she" />
        <mention id="written_fe04.6" variable="s" concept="she" />
        <mention id="written_fe04.7" variable="s" concept="she" />
        <mention id="written_fe04.8" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe04.2" variable="w" concept="we" />
        <mention id="written_fe04.3" variable="w" concept="we" />
        <mention id="written_fe04.9" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe04.3" variable="p" concept="person" />
        <mention id="written_fe04.9" variable="p" concept="person" />
        <mention id="written_fe04.10" variable="h2" concept="he" />
        <mention id="written_fe04.11" variable="h2" concept="he" />
        <mention id="written_fe04.13" variable="h" concept="he" />
        <mention id="written_fe04.14" variable="h" concept="he" />
        <mention id="written_fe04.16" variable="c" concept="coward" />
        <implicitrole id="written_fe04.16" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe04.3" variable="p2" concept="propose-01" />
        <mention id="written_fe04.6" variable="t" concept="thing" />
        <mention id="written_fe04.7" variable="i" concept="it" />
        <mention id="written_fe04.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe04.3" variable="a2" concept="ask-02" />
        <mention id="written_fe04.11" variable="a" concept="assign-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe04.6" variable="p2" concept="person" />
        <mention id="written_fe04.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe04.7" variable="p" concept="promote-01" />
        <mention id="written_fe04.15" variable="p" concept="promote-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe04.11" variable="e" concept="email" />
        <mention id="written_fe04.12" variable="i" concept="it" />
        <mention id="written_fe04.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fe04.15" variable="c" concept="complain-01" />
        <implicitrole id="written_fe04.16" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fe04.16" variable="a" concept="ask-02" />
        <mention id="written_fe04.17" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
