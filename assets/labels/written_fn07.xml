<document>
  <sentences docid="written_fn07">
    <amr id="written_fn07.1" order="1" />
    <amr id="written_fn07.2" order="2" />
    <amr id="written_fn07.3" order="3" />
    <amr id="written_fn07.4" order="4" />
    <amr id="written_fn07.5" order="5" />
    <amr id="written_fn07.6" order="6" />
    <amr id="written_fn07.7" order="7" />
    <amr id="written_fn07.8" order="8" />
    <amr id="written_fn07.9" order="9" />
    <amr id="written_fn07.10" order="10" />
    <amr id="written_fn07.11" order="11" />
    <amr id="written_fn07.12" order="12" />
    <amr id="written_fn07.13" order="13" />
    <amr id="written_fn07.14" order="14" />
    <amr id="written_fn07.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn07.1" variable="a2" concept="act-02" />
        <mention id="written_fn07.1" variable="i2" concept="it" />
        <mention id="written_fn07.2" variable="p" concept="policy-01" />
        <mention id="written_fn07.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn07.1" variable="t" concept="take-up-31" />
        <mention id="written_fn07.1" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn07.1" variable="i" concept="i" />
        <mention id="written_fn07.2" variable="i" concept="i" />
        <mention id="written_fn07.3" variable="i" concept="i" />
        <mention id="written_fn07.4" variable="i" concept="i" />
        <mention id="written_fn07.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn07.3" variable="g" concept="get-05" />
        <mention id="written_fn07.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn07.4" variable="p" concept="person" />
        <implicitrole id="written_fn07.4" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fn07.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn07.4" variable="k" concept="kid" />
        <mention id="written_fn07.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn07.6" variable="i" concept="i" />
        <mention id="written_fn07.7" variable="i" concept="i" />
        <mention id="written_fn07.13" variable="y" concept="you" />
        <mention id="written_fn07.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn07.7" variable="p5" concept="person" />
        <mention id="written_fn07.9" variable="h" concept="he" />
        <mention id="written_fn07.13" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn07.10" variable="b" concept="base-01" />
        <mention id="written_fn07.11" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn07.11" variable="r" concept="race" />
        <mention id="written_fn07.14" variable="r2" concept="race" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn07.12" variable="l" concept="legacy" />
        <mention id="written_fn07.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fn07.13" variable="p" concept="person" />
        <implicitrole id="written_fn07.13" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_fn07.13" parentvariable="f" parentconcept="feel-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fn07.15" variable="p" concept="person" />
        <mention id="written_fn07.15" variable="m" concept="man" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
