<document>
  <sentences docid="written_fn14">
    <amr id="written_fn14.1" order="1" />
    <amr id="written_fn14.2" order="2" />
    <amr id="written_fn14.3" order="3" />
    <amr id="written_fn14.4" order="4" />
    <amr id="written_fn14.5" order="5" />
    <amr id="written_fn14.6" order="6" />
    <amr id="written_fn14.7" order="7" />
    <amr id="written_fn14.8" order="8" />
    <amr id="written_fn14.9" order="9" />
    <amr id="written_fn14.10" order="10" />
    <amr id="written_fn14.11" order="11" />
    <amr id="written_fn14.12" order="12" />
    <amr id="written_fn14.13" order="13" />
    <amr id="written_fn14.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn14.1" variable="i" concept="i" />
        <mention id="written_fn14.5" variable="y" concept="you" />
        <mention id="written_fn14.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn14.1" variable="c" concept="city" />
        <mention id="written_fn14.2" variable="h2" concept="here" />
        <mention id="written_fn14.5" variable="t" concept="there" />
        <mention id="written_fn14.6" variable="c" concept="city" />
        <mention id="written_fn14.8" variable="d" concept="district" />
        <mention id="written_fn14.9" variable="h" concept="here" />
        <mention id="written_fn14.14" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn14.1" variable="m" concept="move-01" />
        <mention id="written_fn14.5" variable="m" concept="move-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn14.2" variable="w" concept="we" />
        <mention id="written_fn14.3" variable="w" concept="we" />
        <mention id="written_fn14.13" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn14.4" variable="t" concept="that" />
        <mention id="written_fn14.5" variable="a2" concept="arrange-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn14.5" variable="s" concept="state" />
        <mention id="written_fn14.10" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn14.6" variable="p2" concept="person" />
        <mention id="written_fn14.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn14.6" variable="h2" concept="hold-01" />
        <mention id="written_fn14.8" variable="c" concept="concern-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn14.9" variable="p" concept="person" />
        <mention id="written_fn14.10" variable="s" concept="she" />
        <mention id="written_fn14.11" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn14.11" variable="s" concept="state" />
        <mention id="written_fn14.13" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn14.11" variable="g" concept="give-01" />
        <mention id="written_fn14.12" variable="i2" concept="idea" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fn14.12" variable="r2" concept="represent-01" />
        <mention id="written_fn14.12" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
