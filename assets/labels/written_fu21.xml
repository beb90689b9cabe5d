<document>
  <sentences docid="written_fu21">
    <amr id="written_fu21.1" order="1" />
    <amr id="written_fu21.2" order="2" />
    <amr id="written_fu21.3" order="3" />
    <amr id="written_fu21.4" order="4" />
    <amr id="written_fu21.5" order="5" />
    <amr id="written_fu21.6" order="6" />
    <amr id="written_fu21.7" order="7" />
    <amr id="written_fu21.8" order="8" />
    <amr id="written_fu21.9" order="9" />
    <amr id="written_fu21.10" order="10" />
    <amr id="written_fu21.11" order="11" />
    <amr id="written_fu21.12" order="12" />
    <amr id="written_fu21.13" order="13" />
    <amr id="written_fu21.14" order="14" />
    <amr id="written_fu21.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu21.1" variable="r" concept="raise-01" />
        <mention id="written_fu21.2" variable="a" concept="adjust-01" />
        <mention id="written_fu21.10" variable="i2" concept="increase-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu21.2" variable="g" concept="government-organization" />
        <mention id="written_fu21.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu21.2" variable="t2" concept="thing" />
        <mention id="written_fu21.4" variable="i" concept="it" />
        <implicitrole id="written_fu21.4" parentvariable="f" parentconcept="follow-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu21.5" variable="g" concept="giant" />
        <implicitrole id="written_fu21.5" parentvariable="s" parentconcept="subsidize-01" argument="ARG1" />
        <mention id="written_fu21.6" variable="t" concept="they" />
        <mention id="written_fu21.8" variable="t" concept="they" />
        <mention id="written_fu21.8" variable="t2" concept="they" />
        <implicitrole id="written_fu21.8" parentvariable="o2" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu21.6" variable="b" concept="branch" />
        <mention id="written_fu21.7" variable="b" concept="branch" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu21.7" variable="p" concept="person" />
        <mention id="written_fu21.7" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu21.8" variable="i" concept="i" />
        <mention id="written_fu21.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu21.9" variable="p" concept="person" />
        <mention id="written_fu21.10" variable="h" concept="he" />
        <mention id="written_fu21.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu21.10" variable="c" concept="company" />
        <mention id="written_fu21.12" variable="c3" concept="company" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu21.11" variable="s" concept="surcharge" />
        <implicitrole id="written_fu21.11" parentvariable="h2" parentconcept="hearing-02" argument="ARG2" />
        <mention id="written_fu21.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu21.11" variable="h2" concept="hearing-02" />
        <mention id="written_fu21.13" variable="h" concept="hearing-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fu21.13" variable="w" concept="woman" />
        <mention id="written_fu21.14" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
