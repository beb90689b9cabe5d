<document>
  <sentences docid="written_fe03">
    <amr id="written_fe03.1" order="1" />
    <amr id="written_fe03.2" order="2" />
    <amr id="written_fe03.3" order="3" />
    <amr id="written_fe03.4" order="4" />
    <amr id="written_fe03.5" order="5" />
    <amr id="written_fe03.6" order="6" />
    <amr id="written_fe03.7" order="7" />
    <amr id="written_fe03.8" order="8" />
    <amr id="written_fe03.9" order="9" />
    <amr id="written_fe03.10" order="10" />
    <amr id="written_fe03.11" order="11" />
    <amr id="written_fe03.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe03.2" variable="i" concept="i" />
        <mention id="written_fe03.3" variable="i2" concept="i" />
        <mention id="written_fe03.7" variable="y" concept="you" />
        <mention id="written_fe03.8" variable="i" concept="i" />
        <implicitrole id="written_fe03.9" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="written_fe03.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_fe03.2" parentvariable="n" parentconcept="nervous-01" argument="ARG2" />
        <mention id="written_fe03.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe03.3" variable="t2" concept="toddler" />
        <mention id="written_fe03.7" variable="o" concept="one" />
        <mention id="written_fe03.8" variable="h2" concept="he" />
        <mention id="written_fe03.9" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe03.4" variable="i" concept="i" />
        <mention id="written_fe03.6" variable="i" concept="i" />
        <mention id="written_fe03.6" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe03.4" variable="d" concept="do-02" />
        <mention id="written_fe03.5" variable="o" concept="op" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe03.6" variable="p" concept="person" />
        <mention id="written_fe03.6" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe03.8" variable="e" concept="ex" />
        <mention id="written_fe03.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe03.10" variable="i" concept="i" />
        <mention id="written_fe03.11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe03.11" variable="t2" concept="that" />
        <mention id="written_fe03.11" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
