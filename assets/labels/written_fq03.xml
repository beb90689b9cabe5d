<document>
  <sentences docid="written_fq03">
    <amr id="written_fq03.1" order="1" />
    <amr id="written_fq03.2" order="2" />
    <amr id="written_fq03.3" order="3" />
    <amr id="written_fq03.4" order="4" />
    <amr id="written_fq03.5" order="5" />
    <amr id="written_fq03.6" order="6" />
    <amr id="written_fq03.7" order="7" />
    <amr id="written_fq03.8" order="8" />
    <amr id="written_fq03.9" order="9" />
    <amr id="written_fq03.10" order="10" />
    <amr id="written_fq03.11" order="11" />
    <amr id="written_fq03.12" order="12" />
    <amr id="written_fq03.13" order="13" />
    <amr id="written_fq03.14" order="14" />
    <amr id="written_fq03.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq03.1" variable="i" concept="i" />
        <mention id="written_fq03.2" variable="i" concept="i" />
        <mention id="written_fq03.4" variable="i" concept="i" />
        <mention id="written_fq03.5" variable="i" concept="i" />
        <mention id="written_fq03.6" variable="y" concept="you" />
        <implicitrole id="written_fq03.7" parentvariable="c" parentconcept="call-02" argument="ARG0" />
        <mention id="written_fq03.8" variable="y" concept="you" />
        <mention id="written_fq03.12" variable="i" concept="i" />
        <implicitrole id="written_fq03.12" parentvariable="l" parentconcept="look-down-10" argument="ARG0" />
        <mention id="written_fq03.13" variable="i" concept="i" />
        <implicitrole id="written_fq03.13" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fq03.14" variable="i" concept="i" />
        <mention id="written_fq03.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq03.1" variable="m" concept="monetary-quantity" />
        <mention id="written_fq03.6" variable="i" concept="it" />
        <mention id="written_fq03.8" variable="m" concept="money" />
        <mention id="written_fq03.9" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq03.1" variable="p" concept="person" />
        <mention id="written_fq03.3" variable="s" concept="she" />
        <mention id="written_fq03.5" variable="p2" concept="person" />
        <mention id="written_fq03.6" variable="s" concept="she" />
        <mention id="written_fq03.7" variable="s" concept="she" />
        <mention id="written_fq03.8" variable="s2" concept="she" />
        <mention id="written_fq03.9" variable="s" concept="she" />
        <mention id="written_fq03.12" variable="s" concept="she" />
        <mention id="written_fq03.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq03.3" variable="c" concept="cruise-01" />
        <mention id="written_fq03.7" variable="v" concept="vacation" />
        <mention id="written_fq03.12" variable="t" concept="trip-03" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq03.5" variable="p" concept="person" />
        <mention id="written_fq03.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq03.7" variable="c" concept="call-02" />
        <mention id="written_fq03.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq03.9" variable="i" concept="i" />
        <mention id="written_fq03.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq03.10" variable="p" concept="person" />
        <implicitrole id="written_fq03.10" parentvariable="c2" parentconcept="collect-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq03.10" variable="t" concept="take-01" />
        <mention id="written_fq03.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq03.14" variable="m" concept="monetary-quantity" />
        <mention id="written_fq03.15" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
