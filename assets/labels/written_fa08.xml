<document>
  <sentences docid="written_fa08">
    <amr id="written_fa08.1" order="1" />
    <amr id="written_fa08.2" order="2" />
    <amr id="written_fa08.3" order="3" />
    <amr id="written_fa08.4" order="4" />
    <amr id="written_fa08.5" order="5" />
    <amr id="written_fa08.6" order="6" />
    <amr id="written_fa08.7" order="7" />
    <amr id="written_fa08.8" order="8" />
    <amr id="written_fa08.9" order="9" />
    <amr id="written_fa08.10" order="10" />
    <amr id="written_fa08.11" order="11" />
    <amr id="written_fa08.12" order="12" />
    <amr id="written_fa08.13" order="13" />
    <amr id="written_fa08.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa08.1" variable="i" concept="i" />
        <mention id="written_fa08.2" variable="i" concept="i" />
        <mention id="written_fa08.7" variable="y" concept="you" />
        <mention id="written_fa08.13" variable="i" concept="i" />
        <mention id="written_fa08.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa08.1" variable="o" concept="obligate-01" />
        <mention id="written_fa08.3" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa08.3" variable="s" concept="state" />
        <mention id="written_fa08.4" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa08.4" variable="p3" concept="program" />
        <mention id="written_fa08.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa08.4" variable="u" concept="under" />
        <mention id="written_fa08.6" variable="n" concept="number" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa08.6" variable="a" concept="apply-01" />
        <mention id="written_fa08.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa08.8" variable="p" concept="person" />
        <mention id="written_fa08.9" variable="s" concept="she" />
        <mention id="written_fa08.10" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa08.9" variable="c2" concept="check" />
        <mention id="written_fa08.10" variable="i" concept="it" />
        <mention id="written_fa08.11" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa08.9" variable="p" concept="person" />
        <mention id="written_fa08.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fa08.12" variable="i" concept="i" />
        <mention id="written_fa08.13" variable="y" concept="you" />
        <mention id="written_fa08.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fa08.12" variable="a2" concept="assist-01" />
        <mention id="written_fa08.12" variable="i2" concept="it" />
        <mention id="written_fa08.13" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
