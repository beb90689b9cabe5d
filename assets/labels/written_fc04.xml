<document>
  <sentences docid="written_fc04">
    <amr id="written_fc04.1" order="1" speaker="Ignatius" />
    <amr id="written_fc04.2" order="2" speaker="Ignatius" />
    <amr id="written_fc04.3" order="3" speaker="Ignatius" />
    <amr id="written_fc04.4" order="4" speaker="prairiegal" />
    <amr id="written_fc04.5" order="5" speaker="Bao" />
    <amr id="written_fc04.6" order="6" speaker="Bao" />
    <amr id="written_fc04.7" order="7" speaker="Bao" />
    <amr id="written_fc04.8" order="8" speaker="prairiegal" />
    <amr id="written_fc04.9" order="9" speaker="prairiegal" />
    <amr id="written_fc04.10" order="10" speaker="prairiegal" />
    <amr id="written_fc04.11" order="11" speaker="Ignatius" />
    <amr id="written_fc04.12" order="12" speaker="Ignatius" />
    <amr id="written_fc04.13" order="13" speaker="Bao" />
    <amr id="written_fc04.14" order="14" speaker="Ignatius" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc04.1" variable="w" concept="we" />
        <mention id="written_fc04.14" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc04.1" variable="h" concept="house" />
        <mention id="written_fc04.5" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fc04.1" parentvariable="o" parentconcept="owe-01" argument="ARG2" />
        <mention id="written_fc04.2" variable="b" concept="bank" />
        <mention id="written_fc04.5" variable="t" concept="they" />
        <mention id="written_fc04.11" variable="t" concept="they" />
        <implicitrole id="written_fc04.11" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_fc04.12" variable="t2" concept="they" />
        <mention id="written_fc04.13" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc04.2" variable="i" concept="i" />
        <mention id="written_fc04.3" variable="i" concept="i" />
        <mention id="written_fc04.4" variable="y" concept="you" />
        <mention id="written_fc04.5" variable="h2" concept="he" />
        <mention id="written_fc04.6" variable="h" concept="he" />
        <mention id="written_fc04.11" variable="i" concept="i" />
        <mention id="written_fc04.12" variable="i" concept="i" />
        <mention id="written_fc04.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc04.2" variable="m" concept="mail-01" />
        <mention id="written_fc04.3" variable="i2" concept="it" />
        <mention id="written_fc04.7" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc04.3" variable="p" concept="person" />
        <mention id="written_fc04.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc04.4" variable="c" concept="contract" />
        <mention id="written_fc04.5" variable="c" concept="contract" />
        <mention id="written_fc04.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fc04.8" variable="i2" concept="i" />
        <mention id="written_fc04.9" variable="i" concept="i" />
        <mention id="written_fc04.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fc04.8" variable="p" concept="person" />
        <mention id="written_fc04.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fc04.8" variable="i3" concept="it" />
        <mention id="written_fc04.10" variable="f" concept="foreclosure" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fc04.13" variable="s" concept="state" />
        <mention id="written_fc04.14" variable="i" concept="it" />
        <mention id="written_fc04.14" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fc04.13" variable="l" concept="let-01" />
        <mention id="written_fc04.14" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
