<document>
  <sentences docid="written_fi07">
    <amr id="written_fi07.1" order="1" />
    <amr id="written_fi07.2" order="2" />
    <amr id="written_fi07.3" order="3" />
    <amr id="written_fi07.4" order="4" />
    <amr id="written_fi07.5" order="5" />
    <amr id="written_fi07.6" order="6" />
    <amr id="written_fi07.7" order="7" />
    <amr id="written_fi07.8" order="8" />
    <amr id="written_fi07.9" order="9" />
    <amr id="written_fi07.10" order="10" />
    <amr id="written_fi07.11" order="11" />
    <amr id="written_fi07.12" order="12" />
    <amr id="written_fi07.13" order="13" />
    <amr id="written_fi07.14" order="14" />
    <amr id="written_fi07.15" order="15" />
    <amr id="written_fi07.16" order="16" />
    <amr id="written_fi07.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi07.1" variable="b" concept="bank" />
        <mention id="written_fi07.4" variable="c" concept="company" />
        <implicitrole id="written_fi07.4" parentvariable="c3" parentconcept="contract-02" argument="ARG2" />
        <implicitrole id="written_fi07.4" parentvariable="e" parentconcept="err-01" argument="ARG0" />
        <mention id="written_fi07.5" variable="i" concept="it" />
        <implicitrole id="written_fi07.16" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi07.1" variable="h" concept="home" />
        <implicitrole id="written_fi07.1" parentvariable="f" parentconcept="foreclose-01" argument="ARG1" />
        <mention id="written_fi07.2" variable="h" concept="house" />
        <mention id="written_fi07.3" variable="p4" concept="property" />
        <mention id="written_fi07.9" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi07.2" variable="c" concept="couple" />
        <mention id="written_fi07.3" variable="a" concept="and" />
        <mention id="written_fi07.5" variable="t" concept="they" />
        <mention id="written_fi07.12" variable="t" concept="they" />
        <mention id="written_fi07.14" variable="t2" concept="they" />
        <mention id="written_fi07.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi07.2" variable="f2" concept="furniture" />
        <mention id="written_fi07.10" variable="f" concept="furniture" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fi07.2" parentvariable="c2" parentconcept="change-01" argument="ARG0" />
        <mention id="written_fi07.4" variable="p2" concept="person" />
        <implicitrole id="written_fi07.8" parentvariable="i" parentconcept="intend-01" argument="ARG0" />
        <mention id="written_fi07.9" variable="c2" concept="crew" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi07.3" variable="p3" concept="person" />
        <mention id="written_fi07.12" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi07.4" variable="p" concept="person" />
        <mention id="written_fi07.14" variable="w" concept="woman" />
        <mention id="written_fi07.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi07.5" variable="o" concept="offer-01" />
        <mention id="written_fi07.16" variable="o" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fi07.5" variable="m" concept="monetary-quantity" />
        <mention id="written_fi07.13" variable="m" concept="monetary-quantity" />
        <mention id="written_fi07.14" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
