<document>
  <sentences docid="written_fi11">
    <amr id="written_fi11.1" order="1" />
    <amr id="written_fi11.2" order="2" />
    <amr id="written_fi11.3" order="3" />
    <amr id="written_fi11.4" order="4" />
    <amr id="written_fi11.5" order="5" />
    <amr id="written_fi11.6" order="6" />
    <amr id="written_fi11.7" order="7" />
    <amr id="written_fi11.8" order="8" />
    <amr id="written_fi11.9" order="9" />
    <amr id="written_fi11.10" order="10" />
    <amr id="written_fi11.11" order="11" />
    <amr id="written_fi11.12" order="12" />
    <amr id="written_fi11.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi11.1" variable="p" concept="person" />
        <implicitrole id="written_fi11.2" parentvariable="o" parentconcept="obligate-01" argument="ARG0" />
        <mention id="written_fi11.3" variable="p" concept="person" />
        <mention id="written_fi11.6" variable="s" concept="she" />
        <mention id="written_fi11.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi11.1" variable="w" concept="woman" />
        <mention id="written_fi11.2" variable="p" concept="person" />
        <mention id="written_fi11.3" variable="p2" concept="person" />
        <mention id="written_fi11.4" variable="s" concept="she" />
        <mention id="written_fi11.7" variable="s2" concept="she" />
        <mention id="written_fi11.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi11.1" variable="s" concept="sign" />
        <mention id="written_fi11.2" variable="s4" concept="sign" />
        <mention id="written_fi11.12" variable="s2" concept="sign" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi11.1" variable="o" concept="order-01" />
        <mention id="written_fi11.2" variable="o" concept="obligate-01" />
        <mention id="written_fi11.5" variable="i2" concept="it" />
        <mention id="written_fi11.8" variable="t" concept="this" />
        <mention id="written_fi11.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi11.2" variable="b" concept="bus" />
        <mention id="written_fi11.4" variable="b" concept="bus" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi11.2" variable="i" concept="intersection" />
        <mention id="written_fi11.7" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi11.2" variable="u" concept="use-01" />
        <mention id="written_fi11.2" variable="t2" concept="thing" />
        <implicitrole id="written_fi11.7" parentvariable="s4" parentconcept="sorry-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi11.3" variable="l" concept="license-01" />
        <mention id="written_fi11.12" variable="l" concept="license" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fi11.8" variable="i" concept="i" />
        <mention id="written_fi11.11" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
