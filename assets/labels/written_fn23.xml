<document>
  <sentences docid="written_fn23">
    <amr id="written_fn23.1" order="1" />
    <amr id="written_fn23.2" order="2" />
    <amr id="written_fn23.3" order="3" />
    <amr id="written_fn23.4" order="4" />
    <amr id="written_fn23.5" order="5" />
    <amr id="written_fn23.6" order="6" />
    <amr id="written_fn23.7" order="7" />
    <amr id="written_fn23.8" order="8" />
    <amr id="written_fn23.9" order="9" />
    <amr id="written_fn23.10" order="10" />
    <amr id="written_fn23.11" order="11" />
    <amr id="written_fn23.12" order="12" />
    <amr id="written_fn23.13" order="13" />
    <amr id="written_fn23.14" order="14" />
    <amr id="written_fn23.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn23.1" variable="p" concept="police" />
        <mention id="written_fn23.2" variable="t2" concept="they" />
        <mention id="written_fn23.15" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn23.1" variable="c" concept="clear-out-05" />
        <mention id="written_fn23.2" variable="i" concept="it" />
        <mention id="written_fn23.3" variable="i" concept="it" />
        <mention id="written_fn23.13" variable="e" concept="evict-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn23.1" variable="c2" concept="camp" />
        <mention id="written_fn23.11" variable="t" concept="there" />
        <mention id="written_fn23.12" variable="c3" concept="camp" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn23.1" variable="p2" concept="park" />
        <implicitrole id="written_fn23.5" parentvariable="m" parentconcept="move-01" argument="ARG2" />
        <mention id="written_fn23.6" variable="p" concept="park" />
        <implicitrole id="written_fn23.6" parentvariable="t3" parentconcept="take-01" argument="ARG3" />
        <mention id="written_fn23.7" variable="s" concept="spot" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn23.1" variable="o" concept="organization" />
        <mention id="written_fn23.5" variable="y" concept="you" />
        <mention id="written_fn23.7" variable="y" concept="you" />
        <implicitrole id="written_fn23.11" parentvariable="s" parentconcept="support-01" argument="ARG1" />
        <mention id="written_fn23.12" variable="i" concept="it" />
        <mention id="written_fn23.13" variable="t2" concept="they" />
        <mention id="written_fn23.14" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn23.3" variable="p" concept="person" />
        <mention id="written_fn23.8" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn23.4" variable="i" concept="i" />
        <mention id="written_fn23.15" variable="i" concept="i" />
        <mention id="written_fn23.15" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn23.7" variable="g" concept="group" />
        <implicitrole id="written_fn23.7" parentvariable="l" parentconcept="like-02" argument="ARG0" />
        <implicitrole id="written_fn23.7" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <mention id="written_fn23.9" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn23.7" variable="a4" concept="and" />
        <implicitrole id="written_fn23.9" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn23.11" variable="i" concept="i" />
        <mention id="written_fn23.13" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
