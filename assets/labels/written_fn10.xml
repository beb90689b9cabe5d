<document>
  <sentences docid="written_fn10">
    <amr id="written_fn10.1" order="1" />
    <amr id="written_fn10.2" order="2" />
    <amr id="written_fn10.3" order="3" />
    <amr id="written_fn10.4" order="4" />
    <amr id="written_fn10.5" order="5" />
    <amr id="written_fn10.6" order="6" />
    <amr id="written_fn10.7" order="7" />
    <amr id="written_fn10.8" order="8" />
    <amr id="written_fn10.9" order="9" />
    <amr id="written_fn10.10" order="10" />
    <amr id="written_fn10.11" order="11" />
    <amr id="written_fn10.12" order="12" />
    <amr id="written_fn10.13" order="13" />
    <amr id="written_fn10.14" order="14" />
    <amr id="written_fn10.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn10.1" variable="t" concept="they" />
        <mention id="written_fn10.13" variable="w" concept="we" />
        <mention id="written_fn10.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn10.1" variable="r" concept="recall-02" />
        <mention id="written_fn10.4" variable="d" concept="do-02" />
        <mention id="written_fn10.15" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn10.1" variable="p" concept="person" />
        <mention id="written_fn10.2" variable="s" concept="she" />
        <mention id="written_fn10.3" variable="s" concept="she" />
        <implicitrole id="written_fn10.3" parentvariable="c5" parentconcept="campaign-01" argument="ARG0" />
        <mention id="written_fn10.5" variable="s2" concept="she" />
        <mention id="written_fn10.7" variable="s2" concept="she" />
        <mention id="written_fn10.10" variable="s" concept="she" />
        <implicitrole id="written_fn10.14" parentvariable="a" parentconcept="appoint-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn10.1" variable="g" concept="give-up-07" />
        <implicitrole id="written_fn10.2" parentvariable="r" parentconcept="relieve-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn10.3" variable="s2" concept="station" />
        <mention id="written_fn10.6" variable="s2" concept="station" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn10.4" variable="u" concept="union" />
        <mention id="written_fn10.10" variable="u" concept="union" />
        <mention id="written_fn10.11" variable="t" concept="they" />
        <mention id="written_fn10.12" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn10.6" variable="i2" concept="i" />
        <mention id="written_fn10.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn10.7" variable="o" concept="one" />
        <mention id="written_fn10.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn10.7" variable="s" concept="stay-01" />
        <mention id="written_fn10.8" variable="s" concept="stay-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn10.8" variable="c3" concept="city" />
        <mention id="written_fn10.9" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn10.11" variable="p" concept="person" />
        <mention id="written_fn10.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fn10.13" variable="c3" concept="clerk" />
        <mention id="written_fn10.14" variable="c" concept="clerk" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fn10.13" variable="t" concept="throw-out-06" />
        <mention id="written_fn10.15" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
