<document>
  <sentences docid="written_fn04">
    <amr id="written_fn04.1" order="1" />
    <amr id="written_fn04.2" order="2" />
    <amr id="written_fn04.3" order="3" />
    <amr id="written_fn04.4" order="4" />
    <amr id="written_fn04.5" order="5" />
    <amr id="written_fn04.6" order="6" />
    <amr id="written_fn04.7" order="7" />
    <amr id="written_fn04.8" order="8" />
    <amr id="written_fn04.9" order="9" />
    <amr id="written_fn04.10" order="10" />
    <amr id="written_fn04.11" order="11" />
    <amr id="written_fn04.12" order="12" />
    <amr id="written_fn04.13" order="13" />
    <amr id="written_fn04.14" order="14" />
    <amr id="written_fn04.15" order="15" />
    <amr id="written_fn04.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn04.1" variable="a2" concept="and" />
        <mention id="written_fn04.3" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn04.1" variable="s" concept="state" />
        <mention id="written_fn04.13" variable="s" concept="state" />
        <mention id="written_fn04.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn04.1" variable="m" concept="marijuana" />
        <mention id="written_fn04.5" variable="s" concept="stuff" />
        <mention id="written_fn04.5" variable="t4" concept="this" />
        <mention id="written_fn04.13" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn04.1" variable="i" concept="i" />
        <mention id="written_fn04.2" variable="i" concept="i" />
        <mention id="written_fn04.6" variable="y" concept="you" />
        <mention id="written_fn04.6" variable="y2" concept="you" />
        <mention id="written_fn04.7" variable="y" concept="you" />
        <mention id="written_fn04.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn04.1" variable="p" concept="person" />
        <implicitrole id="written_fn04.2" parentvariable="h" parentconcept="hear-01" argument="ARG2" />
        <mention id="written_fn04.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn04.3" variable="s2" concept="something" />
        <mention id="written_fn04.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn04.4" variable="i" concept="i" />
        <mention id="written_fn04.5" variable="i" concept="i" />
        <mention id="written_fn04.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn04.4" variable="g" concept="government-organization" />
        <mention id="written_fn04.9" variable="g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn04.5" variable="a4" concept="alcohol" />
        <implicitrole id="written_fn04.5" parentvariable="d" parentconcept="differ-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn04.7" variable="i" concept="immigrate-01" />
        <mention id="written_fn04.9" variable="i" concept="immigrate-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn04.10" variable="g" concept="government-organization" />
        <implicitrole id="written_fn04.11" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fn04.10" variable="r" concept="rule-01" />
        <mention id="written_fn04.11" variable="o" concept="opinion" />
        <implicitrole id="written_fn04.12" parentvariable="d" parentconcept="dissent-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fn04.10" variable="w" concept="woman" />
        <mention id="written_fn04.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fn04.14" variable="p" concept="person" />
        <mention id="written_fn04.15" variable="h" concept="he" />
        <mention id="written_fn04.16" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
