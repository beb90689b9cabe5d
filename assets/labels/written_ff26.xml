<document>
  <sentences docid="written_ff26">
    <amr id="written_ff26.1" order="1" />
    <amr id="written_ff26.2" order="2" />
    <amr id="written_ff26.3" order="3" />
    <amr id="written_ff26.4" order="4" />
    <amr id="written_ff26.5" order="5" />
    <amr id="written_ff26.6" order="6" />
    <amr id="written_ff26.7" order="7" />
    <amr id="written_ff26.8" order="8" />
    <amr id="written_ff26.9" order="9" />
    <amr id="written_ff26.10" order="10" />
    <amr id="written_ff26.11" order="11" />
    <amr id="written_ff26.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff26.1" variable="c2" concept="country" />
        <mention id="written_ff26.4" variable="w2" concept="we" />
        <mention id="written_ff26.5" variable="c3" concept="country" />
        <mention id="written_ff26.11" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff26.1" variable="c3" concept="country" />
        <mention id="written_ff26.2" variable="r" concept="road" />
        <mention id="written_ff26.9" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff26.1" variable="c" concept="close-01" />
        <mention id="written_ff26.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff26.3" variable="b" concept="block" />
        <mention id="written_ff26.4" variable="b" concept="block" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff26.3" variable="b2" concept="bay" />
        <mention id="written_ff26.4" variable="t3" concept="there" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff26.6" variable="c2" concept="city" />
        <mention id="written_ff26.7" variable="t" concept="that" />
        <mention id="written_ff26.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff26.10" variable="c" concept="city" />
        <mention id="written_ff26.11" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff26.10" variable="k" concept="kick-off-04" />
        <mention id="written_ff26.11" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
