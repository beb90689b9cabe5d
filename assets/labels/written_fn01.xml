<document>
  <sentences docid="written_fn01">
    <amr id="written_fn01.1" order="1" />
    <amr id="written_fn01.2" order="2" />
    <amr id="written_fn01.3" order="3" />
    <amr id="written_fn01.4" order="4" />
    <amr id="written_fn01.5" order="5" />
    <amr id="written_fn01.6" order="6" />
    <amr id="written_fn01.7" order="7" />
    <amr id="written_fn01.8" order="8" />
    <amr id="written_fn01.9" order="9" />
    <amr id="written_fn01.10" order="10" />
    <amr id="written_fn01.11" order="11" />
    <amr id="written_fn01.12" order="12" />
    <amr id="written_fn01.13" order="13" />
    <amr id="written_fn01.14" order="14" />
    <amr id="written_fn01.15" order="15" />
    <amr id="written_fn01.16" order="16" />
    <amr id="written_fn01.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn01.1" variable="c" concept="ceiling" />
        <implicitrole id="written_fn01.7" parentvariable="i" parentconcept="increase-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn01.1" variable="d" concept="debt" />
        <mention id="written_fn01.16" variable="d2" concept="debt" />
        <mention id="written_fn01.17" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn01.2" variable="t" concept="this" />
        <mention id="written_fn01.2" variable="m" concept="money" />
        <mention id="written_fn01.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn01.4" variable="i" concept="i" />
        <mention id="written_fn01.12" variable="i" concept="i" />
        <mention id="written_fn01.13" variable="i" concept="i" />
        <mention id="written_fn01.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn01.4" variable="d2" concept="default-01" />
        <mention id="written_fn01.5" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn01.6" variable="i" concept="interest" />
        <mention id="written_fn01.11" variable="i" concept="interest" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn01.7" variable="p" concept="person" />
        <mention id="written_fn01.8" variable="h" concept="he" />
        <mention id="written_fn01.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn01.7" variable="v" concept="vote-01" />
        <mention id="written_fn01.8" variable="v" concept="vote-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn01.8" variable="s" concept="say-01" />
        <mention id="written_fn01.9" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn01.10" variable="w" concept="we" />
        <mention id="written_fn01.10" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn01.10" variable="l" concept="leverage" />
        <implicitrole id="written_fn01.10" parentvariable="g" parentconcept="give-up-07" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fn01.12" variable="p" concept="person" />
        <mention id="written_fn01.13" variable="s" concept="she" />
        <mention id="written_fn01.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fn01.12" variable="c3" concept="check" />
        <mention id="written_fn01.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fn01.15" variable="t" concept="they" />
        <mention id="written_fn01.15" variable="s" concept="side" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fn01.15" variable="d" concept="deal-01" />
        <mention id="written_fn01.16" variable="d" concept="deal-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
