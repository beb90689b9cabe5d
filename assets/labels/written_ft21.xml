<document>
  <sentences docid="written_ft21">
    <amr id="written_ft21.1" order="1" />
    <amr id="written_ft21.2" order="2" />
    <amr id="written_ft21.3" order="3" />
    <amr id="written_ft21.4" order="4" />
    <amr id="written_ft21.5" order="5" />
    <amr id="written_ft21.6" order="6" />
    <amr id="written_ft21.7" order="7" />
    <amr id="written_ft21.8" order="8" />
    <amr id="written_ft21.9" order="9" />
    <amr id="written_ft21.10" order="10" />
    <amr id="written_ft21.11" order="11" />
    <amr id="written_ft21.12" order="12" />
    <amr id="written_ft21.13" order="13" />
    <amr id="written_ft21.14" order="14" />
    <amr id="written_ft21.15" order="15" />
    <amr id="written_ft21.16" order="16" />
    <amr id="written_ft21.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft21.1" variable="p" concept="person" />
        <implicitrole id="written_ft21.1" parentvariable="l" parentconcept="lease-02" argument="ARG2" />
        <mention id="written_ft21.2" variable="h" concept="he" />
        <mention id="written_ft21.3" variable="h3" concept="he" />
        <mention id="written_ft21.9" variable="h2" concept="he" />
        <mention id="written_ft21.12" variable="h2" concept="he" />
        <mention id="written_ft21.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft21.1" variable="c" concept="church" />
        <implicitrole id="written_ft21.13" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft21.1" variable="i" concept="i" />
        <mention id="written_ft21.3" variable="i" concept="i" />
        <mention id="written_ft21.13" variable="y" concept="you" />
        <mention id="written_ft21.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft21.3" variable="p" concept="person" />
        <mention id="written_ft21.3" variable="p2" concept="person" />
        <implicitrole id="written_ft21.3" parentvariable="b2" parentconcept="buy-01" argument="ARG0" />
        <mention id="written_ft21.4" variable="s" concept="she" />
        <mention id="written_ft21.13" variable="p" concept="person" />
        <mention id="written_ft21.14" variable="s" concept="she" />
        <mention id="written_ft21.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft21.3" variable="i2" concept="it" />
        <mention id="written_ft21.15" variable="i" concept="it" />
        <mention id="written_ft21.16" variable="m" concept="much" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft21.6" variable="c" concept="church" />
        <mention id="written_ft21.8" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft21.7" variable="i" concept="investigate-01" />
        <implicitrole id="written_ft21.7" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft21.8" variable="t" concept="tax-01" />
        <mention id="written_ft21.9" variable="t" concept="that" />
        <implicitrole id="written_ft21.9" parentvariable="b2" parentconcept="bother-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft21.10" variable="w" concept="we" />
        <implicitrole id="written_ft21.10" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_ft21.11" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft21.14" variable="v" concept="visit-01" />
        <mention id="written_ft21.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft21.16" variable="l" concept="lottery" />
        <mention id="written_ft21.17" variable="l" concept="lottery" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
