<document>
  <sentences docid="written_fv10">
    <amr id="written_fv10.1" order="1" />
    <amr id="written_fv10.2" order="2" />
    <amr id="written_fv10.3" order="3" />
    <amr id="written_fv10.4" order="4" />
    <amr id="written_fv10.5" order="5" />
    <amr id="written_fv10.6" order="6" />
    <amr id="written_fv10.7" order="7" />
    <amr id="written_fv10.8" order="8" />
    <amr id="written_fv10.9" order="9" />
    <amr id="written_fv10.10" order="10" />
    <amr id="written_fv10.11" order="11" />
    <amr id="written_fv10.12" order="12" />
    <amr id="written_fv10.13" order="13" />
    <amr id="written_fv10.14" order="14" />
    <amr id="written_fv10.15" order="15" />
    <amr id="written_fv10.16" order="16" />
    <amr id="written_fv10.17" order="17" />
    <amr id="written_fv10.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv10.1" variable="p" concept="person" />
        <mention id="written_fv10.2" variable="h" concept="he" />
        <implicitrole id="written_fv10.2" parentvariable="s" parentconcept="support-01" argument="ARG0" />
        <mention id="written_fv10.3" variable="p" concept="person" />
        <implicitrole id="written_fv10.3" parentvariable="b" parentconcept="buy-01" argument="ARG0" />
        <mention id="written_fv10.4" variable="h" concept="he" />
        <mention id="written_fv10.5" variable="h" concept="he" />
        <mention id="written_fv10.8" variable="h" concept="he" />
        <mention id="written_fv10.11" variable="h2" concept="he" />
        <mention id="written_fv10.12" variable="h" concept="he" />
        <implicitrole id="written_fv10.13" parentvariable="d" parentconcept="defend-01" argument="ARG1" />
        <mention id="written_fv10.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv10.1" variable="i" concept="i" />
        <implicitrole id="written_fv10.1" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fv10.3" variable="i" concept="i" />
        <mention id="written_fv10.4" variable="i" concept="i" />
        <mention id="written_fv10.5" variable="i" concept="i" />
        <mention id="written_fv10.6" variable="y" concept="you" />
        <mention id="written_fv10.12" variable="i" concept="i" />
        <mention id="written_fv10.14" variable="y" concept="you" />
        <mention id="written_fv10.16" variable="y" concept="you" />
        <mention id="written_fv10.17" variable="i" concept="i" />
        <mention id="written_fv10.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv10.1" variable="p2" concept="person" />
        <mention id="written_fv10.3" variable="t3" concept="they" />
        <mention id="written_fv10.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv10.2" variable="s" concept="support-01" />
        <implicitrole id="written_fv10.5" parentvariable="p2" parentconcept="pay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv10.3" variable="p2" concept="person" />
        <implicitrole id="written_fv10.3" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_fv10.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv10.4" variable="r" concept="road" />
        <mention id="written_fv10.14" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv10.5" variable="s" concept="stop-01" />
        <mention id="written_fv10.6" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv10.8" variable="o" concept="office" />
        <implicitrole id="written_fv10.8" parentvariable="g2" parentconcept="garnish-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv10.8" variable="g2" concept="garnish-01" />
        <mention id="written_fv10.18" variable="g" concept="garnish-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv10.9" variable="i" concept="i" />
        <mention id="written_fv10.10" variable="i" concept="i" />
        <mention id="written_fv10.11" variable="i" concept="i" />
        <mention id="written_fv10.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv10.9" variable="s" concept="say-01" />
        <mention id="written_fv10.13" variable="d" concept="defend-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fv10.10" variable="p" concept="person" />
        <implicitrole id="written_fv10.10" parentvariable="c" parentconcept="come-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fv10.14" variable="i" concept="i" />
        <mention id="written_fv10.15" variable="i" concept="i" />
        <mention id="written_fv10.15" variable="i2" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
