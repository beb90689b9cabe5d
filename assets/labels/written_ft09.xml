<document>
  <sentences docid="written_ft09">
    <amr id="written_ft09.1" order="1" />
    <amr id="written_ft09.2" order="2" />
    <amr id="written_ft09.3" order="3" />
    <amr id="written_ft09.4" order="4" />
    <amr id="written_ft09.5" order="5" />
    <amr id="written_ft09.6" order="6" />
    <amr id="written_ft09.7" order="7" />
    <amr id="written_ft09.8" order="8" />
    <amr id="written_ft09.9" order="9" />
    <amr id="written_ft09.10" order="10" />
    <amr id="written_ft09.11" order="11" />
    <amr id="written_ft09.12" order="12" />
    <amr id="written_ft09.13" order="13" />
    <amr id="written_ft09.14" order="14" />
    <amr id="written_ft09.15" order="15" />
    <amr id="written_ft09.16" order="16" />
    <amr id="written_ft09.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft09.1" variable="p" concept="person" />
        <mention id="written_ft09.1" variable="p2" concept="person" />
        <implicitrole id="written_ft09.1" parentvariable="d2" parentconcept="die-01" argument="ARG1" />
        <mention id="written_ft09.2" variable="s" concept="she" />
        <mention id="written_ft09.3" variable="s" concept="she" />
        <mention id="written_ft09.4" variable="w" concept="woman" />
        <mention id="written_ft09.14" variable="p" concept="person" />
        <mention id="written_ft09.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft09.1" variable="i" concept="i" />
        <mention id="written_ft09.4" variable="i" concept="i" />
        <mention id="written_ft09.14" variable="y" concept="you" />
        <mention id="written_ft09.16" variable="y" concept="you" />
        <mention id="written_ft09.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft09.3" variable="i" concept="initiative" />
        <implicitrole id="written_ft09.4" parentvariable="o" parentconcept="oppose-01" argument="ARG1" />
        <mention id="written_ft09.7" variable="m2" concept="measure-02" />
        <mention id="written_ft09.11" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft09.3" variable="d2" concept="drug" />
        <mention id="written_ft09.8" variable="p" concept="pill" />
        <mention id="written_ft09.10" variable="p" concept="prescription" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft09.4" variable="c" concept="church" />
        <implicitrole id="written_ft09.4" parentvariable="r" parentconcept="right-05" argument="ARG1" />
        <implicitrole id="written_ft09.4" parentvariable="b" parentconcept="believe-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft09.4" variable="b" concept="believe-01" />
        <implicitrole id="written_ft09.4" parentvariable="s" parentconcept="share-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft09.5" variable="p" concept="put-01" />
        <mention id="written_ft09.5" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft09.6" variable="y" concept="you" />
        <mention id="written_ft09.17" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft09.6" variable="i" concept="i" />
        <mention id="written_ft09.7" variable="i" concept="i" />
        <mention id="written_ft09.8" variable="i" concept="i" />
        <mention id="written_ft09.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft09.14" variable="a2" concept="and" />
        <mention id="written_ft09.15" variable="t" concept="that" />
        <mention id="written_ft09.17" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft09.16" variable="p" concept="person" />
        <mention id="written_ft09.17" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
