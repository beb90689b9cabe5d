<document>
  <sentences docid="written_fk24">
    <amr id="written_fk24.1" order="1" />
    <amr id="written_fk24.2" order="2" />
    <amr id="written_fk24.3" order="3" />
    <amr id="written_fk24.4" order="4" />
    <amr id="written_fk24.5" order="5" />
    <amr id="written_fk24.6" order="6" />
    <amr id="written_fk24.7" order="7" />
    <amr id="written_fk24.8" order="8" />
    <amr id="written_fk24.9" order="9" />
    <amr id="written_fk24.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk24.1" variable="m" concept="monetary-quantity" />
        <mention id="written_fk24.2" variable="c2" concept="cash" />
        <mention id="written_fk24.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk24.1" variable="p" concept="put-01" />
        <mention id="written_fk24.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk24.1" variable="k" concept="kid" />
        <mention id="written_fk24.8" variable="k" concept="kid" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk24.1" variable="c" concept="cart" />
        <implicitrole id="written_fk24.5" parentvariable="l2" parentconcept="land-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk24.4" variable="i" concept="i" />
        <mention id="written_fk24.7" variable="y" concept="you" />
        <mention id="written_fk24.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk24.5" variable="i" concept="i" />
        <mention id="written_fk24.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk24.5" variable="p" concept="person" />
        <mention id="written_fk24.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk24.9" variable="f" concept="find-01" />
        <mention id="written_fk24.10" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
