<document>
  <sentences docid="written_fu20">
    <amr id="written_fu20.1" order="1" />
    <amr id="written_fu20.2" order="2" />
    <amr id="written_fu20.3" order="3" />
    <amr id="written_fu20.4" order="4" />
    <amr id="written_fu20.5" order="5" />
    <amr id="written_fu20.6" order="6" />
    <amr id="written_fu20.7" order="7" />
    <amr id="written_fu20.8" order="8" />
    <amr id="written_fu20.9" order="9" />
    <amr id="written_fu20.10" order="10" />
    <amr id="written_fu20.11" order="11" />
    <amr id="written_fu20.12" order="12" />
    <amr id="written_fu20.13" order="13" />
    <amr id="written_fu20.14" order="14" />
    <amr id="written_fu20.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu20.1" variable="m" concept="man" />
        <mention id="written_fu20.2" variable="h" concept="he" />
        <mention id="written_fu20.3" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu20.1" variable="s" concept="stop-01" />
        <implicitrole id="written_fu20.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_fu20.3" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu20.1" variable="o2" concept="onlooker" />
        <mention id="written_fu20.4" variable="p" concept="passers-by" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu20.1" variable="h2" concept="help-01" />
        <implicitrole id="written_fu20.4" parentvariable="d2" parentconcept="dare-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu20.4" variable="i" concept="i" />
        <mention id="written_fu20.10" variable="i" concept="i" />
        <mention id="written_fu20.14" variable="i" concept="i" />
        <mention id="written_fu20.15" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu20.5" variable="m" concept="man" />
        <mention id="written_fu20.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu20.5" variable="l" concept="lady" />
        <implicitrole id="written_fu20.5" parentvariable="a3" parentconcept="accuse-01" argument="ARG0" />
        <mention id="written_fu20.6" variable="s" concept="she" />
        <implicitrole id="written_fu20.6" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu20.6" variable="o" concept="order-01" />
        <mention id="written_fu20.7" variable="j" concept="judge-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu20.11" variable="p" concept="person" />
        <implicitrole id="written_fu20.11" parentvariable="f3" parentconcept="fear-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu20.12" variable="r" concept="regulate-01" />
        <mention id="written_fu20.13" variable="l" concept="legislate-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu20.14" variable="p" concept="person" />
        <implicitrole id="written_fu20.14" parentvariable="h3" parentconcept="help-01" argument="ARG2" />
        <mention id="written_fu20.15" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fu20.14" variable="c" concept="card" />
        <mention id="written_fu20.15" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
