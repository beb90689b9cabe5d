<document>
  <sentences docid="written_fn18">
    <amr id="written_fn18.1" order="1" />
    <amr id="written_fn18.2" order="2" />
    <amr id="written_fn18.3" order="3" />
    <amr id="written_fn18.4" order="4" />
    <amr id="written_fn18.5" order="5" />
    <amr id="written_fn18.6" order="6" />
    <amr id="written_fn18.7" order="7" />
    <amr id="written_fn18.8" order="8" />
    <amr id="written_fn18.9" order="9" />
    <amr id="written_fn18.10" order="10" />
    <amr id="written_fn18.11" order="11" />
    <amr id="written_fn18.12" order="12" />
    <amr id="written_fn18.13" order="13" />
    <amr id="written_fn18.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn18.1" variable="p" concept="person" />
        <mention id="written_fn18.2" variable="s" concept="she" />
        <mention id="written_fn18.3" variable="s" concept="she" />
        <mention id="written_fn18.4" variable="s2" concept="she" />
        <mention id="written_fn18.8" variable="s" concept="she" />
        <mention id="written_fn18.11" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn18.1" variable="a" concept="article" />
        <mention id="written_fn18.9" variable="p" concept="piece" />
        <mention id="written_fn18.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn18.1" variable="p3" concept="person" />
        <mention id="written_fn18.6" variable="t2" concept="they" />
        <mention id="written_fn18.8" variable="t2" concept="they" />
        <mention id="written_fn18.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn18.1" variable="g" concept="government-organization" />
        <mention id="written_fn18.7" variable="c" concept="court" />
        <mention id="written_fn18.12" variable="g" concept="government-organization" />
        <implicitrole id="written_fn18.14" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn18.2" variable="p" concept="plan-01" />
        <mention id="written_fn18.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn18.3" variable="c" concept="contrast-01" />
        <mention id="written_fn18.3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn18.5" variable="p" concept="person" />
        <mention id="written_fn18.5" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn18.6" variable="i" concept="i" />
        <mention id="written_fn18.7" variable="i" concept="i" />
        <mention id="written_fn18.9" variable="y" concept="you" />
        <mention id="written_fn18.11" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn18.7" variable="m" concept="man" />
        <mention id="written_fn18.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn18.7" variable="a" concept="and" />
        <mention id="written_fn18.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn18.12" variable="d" concept="decide-01" />
        <mention id="written_fn18.13" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
