<document>
  <sentences docid="written_fj16">
    <amr id="written_fj16.1" order="1" />
    <amr id="written_fj16.2" order="2" />
    <amr id="written_fj16.3" order="3" />
    <amr id="written_fj16.4" order="4" />
    <amr id="written_fj16.5" order="5" />
    <amr id="written_fj16.6" order="6" />
    <amr id="written_fj16.7" order="7" />
    <amr id="written_fj16.8" order="8" />
    <amr id="written_fj16.9" order="9" />
    <amr id="written_fj16.10" order="10" />
    <amr id="written_fj16.11" order="11" />
    <amr id="written_fj16.12" order="12" />
    <amr id="written_fj16.13" order="13" />
    <amr id="written_fj16.14" order="14" />
    <amr id="written_fj16.15" order="15" />
    <amr id="written_fj16.16" order="16" />
    <amr id="written_fj16.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj16.1" variable="s" concept="shutdown" />
        <mention id="written_fj16.15" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj16.2" variable="i" concept="it" />
        <implicitrole id="written_fj16.7" parentvariable="r" parentconcept="reopen-01" argument="ARG1" />
        <mention id="written_fj16.11" variable="g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj16.3" variable="i" concept="i" />
        <mention id="written_fj16.4" variable="y" concept="you" />
        <mention id="written_fj16.5" variable="i" concept="i" />
        <mention id="written_fj16.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj16.4" variable="g" concept="get-01" />
        <mention id="written_fj16.5" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj16.7" variable="g" concept="government-organization" />
        <mention id="written_fj16.10" variable="g" concept="government-organization" />
        <mention id="written_fj16.11" variable="i" concept="it" />
        <implicitrole id="written_fj16.15" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj16.7" variable="b2" concept="bill" />
        <implicitrole id="written_fj16.7" parentvariable="t" parentconcept="take-up-31" argument="ARG1" />
        <mention id="written_fj16.8" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj16.9" variable="y" concept="you" />
        <mention id="written_fj16.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj16.9" variable="l2" concept="law" />
        <implicitrole id="written_fj16.9" parentvariable="c2" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj16.11" variable="w" concept="we" />
        <implicitrole id="written_fj16.11" parentvariable="g4" parentconcept="give-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fj16.11" variable="a" concept="and" />
        <implicitrole id="written_fj16.11" parentvariable="g" parentconcept="good-02" argument="ARG1" />
        <mention id="written_fj16.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fj16.13" variable="b" concept="barricade-01" />
        <mention id="written_fj16.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fj16.15" variable="p" concept="person" />
        <mention id="written_fj16.16" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
