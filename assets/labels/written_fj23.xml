<document>
  <sentences docid="written_fj23">
    <amr id="written_fj23.1" order="1" />
    <amr id="written_fj23.2" order="2" />
    <amr id="written_fj23.3" order="3" />
    <amr id="written_fj23.4" order="4" />
    <amr id="written_fj23.5" order="5" />
    <amr id="written_fj23.6" order="6" />
    <amr id="written_fj23.7" order="7" />
    <amr id="written_fj23.8" order="8" />
    <amr id="written_fj23.9" order="9" />
    <amr id="written_fj23.10" order="10" />
    <amr id="written_fj23.11" order="11" />
    <amr id="written_fj23.12" order="12" />
    <amr id="written_fj23.13" order="13" />
    <amr id="written_fj23.14" order="14" />
    <amr id="written_fj23.15" order="15" />
    <amr id="written_fj23.16" order="16" />
    <amr id="written_fj23.17" order="17" />
    <amr id="written_fj23.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj23.1" variable="p" concept="person" />
        <mention id="written_fj23.10" variable="s" concept="she" />
        <mention id="written_fj23.11" variable="s" concept="she" />
        <mention id="written_fj23.12" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj23.1" variable="m2" concept="monetary-quantity" />
        <mention id="written_fj23.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj23.1" variable="t" concept="team" />
        <mention id="written_fj23.2" variable="t" concept="they" />
        <implicitrole id="written_fj23.3" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <mention id="written_fj23.13" variable="t" concept="team" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj23.1" variable="s" concept="stadium" />
        <mention id="written_fj23.15" variable="i" concept="it" />
        <mention id="written_fj23.16" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj23.3" variable="p" concept="person" />
        <mention id="written_fj23.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj23.4" variable="t" concept="tax-01" />
        <mention id="written_fj23.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj23.5" variable="w" concept="we" />
        <mention id="written_fj23.6" variable="w" concept="we" />
        <mention id="written_fj23.14" variable="p" concept="person" />
        <mention id="written_fj23.16" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj23.6" variable="o" concept="one" />
        <mention id="written_fj23.7" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj23.7" variable="i" concept="i" />
        <mention id="written_fj23.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fj23.7" variable="b" concept="bar" />
        <mention id="written_fj23.8" variable="b" concept="bar" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fj23.10" variable="d" concept="deal" />
        <mention id="written_fj23.11" variable="i" concept="it" />
        <implicitrole id="written_fj23.18" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fj23.14" variable="s" concept="say-01" />
        <mention id="written_fj23.15" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fj23.15" variable="t" concept="they" />
        <mention id="written_fj23.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fj23.17" variable="p" concept="person" />
        <mention id="written_fj23.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fj23.17" variable="c" concept="call-01" />
        <mention id="written_fj23.18" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fj23.17" variable="y" concept="you" />
        <mention id="written_fj23.18" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
