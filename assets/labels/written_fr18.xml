<document>
  <sentences docid="written_fr18">
    <amr id="written_fr18.1" order="1" />
    <amr id="written_fr18.2" order="2" />
    <amr id="written_fr18.3" order="3" />
    <amr id="written_fr18.4" order="4" />
    <amr id="written_fr18.5" order="5" />
    <amr id="written_fr18.6" order="6" />
    <amr id="written_fr18.7" order="7" />
    <amr id="written_fr18.8" order="8" />
    <amr id="written_fr18.9" order="9" />
    <amr id="written_fr18.10" order="10" />
    <amr id="written_fr18.11" order="11" />
    <amr id="written_fr18.12" order="12" />
    <amr id="written_fr18.13" order="13" />
    <amr id="written_fr18.14" order="14" />
    <amr id="written_fr18.15" order="15" />
    <amr id="written_fr18.16" order="16" />
    <amr id="written_fr18.17" order="17" />
    <amr id="written_fr18.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr18.1" variable="c" concept="company" />
        <mention id="written_fr18.7" variable="b" concept="business" />
        <implicitrole id="written_fr18.7" parentvariable="i" parentconcept="invest-01" argument="ARG2" />
        <mention id="written_fr18.10" variable="i" concept="it" />
        <implicitrole id="written_fr18.16" parentvariable="d" parentconcept="deliver-01" argument="ARG0" />
        <mention id="written_fr18.17" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr18.1" variable="s2" concept="share" />
        <implicitrole id="written_fr18.3" parentvariable="p2" parentconcept="price-01" argument="ARG1" />
        <implicitrole id="written_fr18.3" parentvariable="b3" parentconcept="buy-01" argument="ARG1" />
        <implicitrole id="written_fr18.8" parentvariable="w" parentconcept="worth-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr18.1" variable="s" concept="sell-01" />
        <implicitrole id="written_fr18.2" parentvariable="c" parentconcept="call-01" argument="ARG1" />
        <mention id="written_fr18.6" variable="s2" concept="sell-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr18.2" variable="g" concept="government-organization" />
        <implicitrole id="written_fr18.3" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
        <mention id="written_fr18.6" variable="t" concept="they" />
        <mention id="written_fr18.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr18.3" variable="a2" concept="advise-01" />
        <mention id="written_fr18.3" variable="a4" concept="advise-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr18.4" variable="i" concept="i" />
        <mention id="written_fr18.4" variable="i2" concept="i" />
        <implicitrole id="written_fr18.5" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_fr18.6" variable="y" concept="you" />
        <mention id="written_fr18.6" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr18.6" variable="s" concept="strike" />
        <mention id="written_fr18.12" variable="s2" concept="strike-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr18.8" variable="i" concept="i" />
        <mention id="written_fr18.9" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr18.8" variable="w" concept="worth-01" />
        <implicitrole id="written_fr18.8" parentvariable="k" parentconcept="keep-01" argument="ARG1" />
        <mention id="written_fr18.9" variable="s" concept="something" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr18.12" variable="i" concept="i" />
        <mention id="written_fr18.13" variable="i2" concept="i" />
        <mention id="written_fr18.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr18.13" variable="r" concept="round" />
        <mention id="written_fr18.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr18.14" variable="f" concept="farm" />
        <implicitrole id="written_fr18.14" parentvariable="g" parentconcept="get-05" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr18.14" variable="g" concept="get-05" />
        <mention id="written_fr18.15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fr18.16" variable="d" concept="deliver-01" />
        <mention id="written_fr18.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fr18.16" variable="g" concept="government-organization" />
        <mention id="written_fr18.17" variable="g" concept="government-organization" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
