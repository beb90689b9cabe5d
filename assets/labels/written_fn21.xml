<document>
  <sentences docid="written_fn21">
    <amr id="written_fn21.1" order="1" />
    <amr id="written_fn21.2" order="2" />
    <amr id="written_fn21.3" order="3" />
    <amr id="written_fn21.4" order="4" />
    <amr id="written_fn21.5" order="5" />
    <amr id="written_fn21.6" order="6" />
    <amr id="written_fn21.7" order="7" />
    <amr id="written_fn21.8" order="8" />
    <amr id="written_fn21.9" order="9" />
    <amr id="written_fn21.10" order="10" />
    <amr id="written_fn21.11" order="11" />
    <amr id="written_fn21.12" order="12" />
    <amr id="written_fn21.13" order="13" />
    <amr id="written_fn21.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn21.1" variable="c" concept="citizen" />
        <implicitrole id="written_fn21.1" parentvariable="c3" parentconcept="charge-05" argument="ARG1" />
        <implicitrole id="written_fn21.1" parentvariable="t" parentconcept="try-02" argument="ARG1" />
        <mention id="written_fn21.2" variable="p" concept="person" />
        <mention id="written_fn21.5" variable="h" concept="he" />
        <mention id="written_fn21.7" variable="h" concept="he" />
        <mention id="written_fn21.9" variable="h" concept="he" />
        <mention id="written_fn21.10" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn21.1" variable="k" concept="kill-01" />
        <implicitrole id="written_fn21.1" parentvariable="j" parentconcept="justify-01" argument="ARG1" />
        <mention id="written_fn21.4" variable="t" concept="this" />
        <mention id="written_fn21.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn21.1" variable="p" concept="person" />
        <mention id="written_fn21.11" variable="p" concept="person" />
        <mention id="written_fn21.12" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn21.1" variable="c2" concept="country" />
        <mention id="written_fn21.5" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn21.2" variable="i" concept="i" />
        <mention id="written_fn21.2" variable="i2" concept="i" />
        <mention id="written_fn21.3" variable="i" concept="i" />
        <mention id="written_fn21.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn21.3" variable="a2" concept="amendment" />
        <mention id="written_fn21.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn21.6" variable="p2" concept="person" />
        <mention id="written_fn21.8" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn21.9" variable="g" concept="government-organization" />
        <mention id="written_fn21.9" variable="g3" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn21.9" variable="t2" concept="thing" />
        <implicitrole id="written_fn21.10" parentvariable="e" parentconcept="evidence-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn21.10" variable="c" concept="court" />
        <implicitrole id="written_fn21.10" parentvariable="d" parentconcept="dismiss-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn21.11" variable="t" concept="trust-02" />
        <mention id="written_fn21.12" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fn21.11" variable="p3" concept="power" />
        <mention id="written_fn21.12" variable="p" concept="power" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fn21.11" variable="i" concept="i" />
        <mention id="written_fn21.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fn21.13" variable="o" concept="obligate-01" />
        <mention id="written_fn21.14" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
