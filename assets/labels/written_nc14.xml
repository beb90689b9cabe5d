<document>
  <sentences docid="written_nc14">
    <amr id="written_nc14.1" order="1" speaker="Noor" />
    <amr id="written_nc14.2" order="2" speaker="Noor" />
    <amr id="written_nc14.3" order="3" speaker="Noor" />
    <amr id="written_nc14.4" order="4" speaker="Castellano" />
    <amr id="written_nc14.5" order="5" speaker="Castellano" />
    <amr id="written_nc14.6" order="6" speaker="Noor" />
    <amr id="written_nc14.7" order="7" speaker="Noor" />
    <amr id="written_nc14.8" order="8" speaker="Castellano" />
    <amr id="written_nc14.9" order="9" speaker="Castellano" />
    <amr id="written_nc14.10" order="10" speaker="Castellano" />
    <amr id="written_nc14.11" order="11" speaker="Noor" />
    <amr id="written_nc14.12" order="12" speaker="Noor" />
    <amr id="written_nc14.13" order="13" speaker="Noor" />
    <amr id="written_nc14.14" order="14" speaker="Castellano" />
    <amr id="written_nc14.15" order="15" speaker="Castellano" />
    <amr id="written_nc14.16" order="16" speaker="Castellano" />
    <amr id="written_nc14.17" order="17" speaker="Castellano" />
    <amr id="written_nc14.18" order="18" speaker="Noor" />
    <amr id="written_nc14.19" order="19" speaker="Noor" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc14.1" variable="i" concept="i" />
        <mention id="written_nc14.2" variable="i" concept="i" />
        <mention id="written_nc14.3" variable="i" concept="i" />
        <mention id="written_nc14.4" variable="y" concept="you" />
        <mention id="written_nc14.5" variable="y" concept="you" />
        <mention id="written_nc14.6" variable="i" concept="i" />
        <mention id="written_nc14.8" variable="y" concept="you" />
        <mention id="written_nc14.12" variable="i" concept="i" />
        <mention id="written_nc14.13" variable="i" concept="i" />
        <mention id="written_nc14.14" variable="y" concept="you" />
        <implicitrole id="written_nc14.15" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <mention id="written_nc14.16" variable="y" concept="you" />
        <mention id="written_nc14.17" variable="y" concept="you" />
        <mention id="written_nc14.18" variable="i" concept="i" />
        <implicitrole id="written_nc14.19" parentvariable="a" parentconcept="attach-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc14.1" variable="p" concept="person" />
        <mention id="written_nc14.2" variable="y" concept="you" />
        <mention id="written_nc14.4" variable="i" concept="i" />
        <mention id="written_nc14.7" variable="y" concept="you" />
        <mention id="written_nc14.8" variable="i" concept="i" />
        <implicitrole id="written_nc14.8" parentvariable="c" parentconcept="complain-01" argument="ARG2" />
        <mention id="written_nc14.10" variable="i" concept="i" />
        <implicitrole id="written_nc14.12" parentvariable="r" parentconcept="rent-01" argument="ARG2" />
        <mention id="written_nc14.14" variable="i" concept="i" />
        <mention id="written_nc14.15" variable="i" concept="i" />
        <mention id="written_nc14.17" variable="i" concept="i" />
        <mention id="written_nc14.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc14.1" variable="h" concept="heat-01" />
        <mention id="written_nc14.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc14.1" variable="a" concept="apartment" />
        <implicitrole id="written_nc14.4" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_nc14.5" variable="h2" concept="home" />
        <implicitrole id="written_nc14.6" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="written_nc14.12" parentvariable="r" parentconcept="rent-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc14.2" variable="m" concept="message" />
        <mention id="written_nc14.4" variable="m" concept="message" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc14.3" variable="p" concept="person" />
        <mention id="written_nc14.17" variable="g" concept="girl" />
        <mention id="written_nc14.18" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc14.4" variable="p" concept="person" />
        <mention id="written_nc14.5" variable="h" concept="he" />
        <mention id="written_nc14.6" variable="h" concept="he" />
        <mention id="written_nc14.7" variable="h2" concept="he" />
        <mention id="written_nc14.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc14.9" variable="b" concept="boiler" />
        <implicitrole id="written_nc14.17" parentvariable="r2" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc14.9" variable="p" concept="pump" />
        <mention id="written_nc14.10" variable="o2" concept="one" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc14.11" variable="w2" concept="we" />
        <mention id="written_nc14.17" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc14.12" variable="h" concept="heater" />
        <implicitrole id="written_nc14.12" parentvariable="c" parentconcept="cost-01" argument="ARG1" />
        <mention id="written_nc14.15" variable="t" concept="thing" />
        <mention id="written_nc14.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc14.12" variable="d" concept="deduct-01" />
        <mention id="written_nc14.13" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nc14.13" variable="a" concept="association" />
        <mention id="written_nc14.14" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nc14.15" variable="r" concept="receipt" />
        <mention id="written_nc14.19" variable="r" concept="receipt" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nc14.17" variable="u" concept="unit" />
        <mention id="written_nc14.18" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
