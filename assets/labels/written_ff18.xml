<document>
  <sentences docid="written_ff18">
    <amr id="written_ff18.1" order="1" />
    <amr id="written_ff18.2" order="2" />
    <amr id="written_ff18.3" order="3" />
    <amr id="written_ff18.4" order="4" />
    <amr id="written_ff18.5" order="5" />
    <amr id="written_ff18.6" order="6" />
    <amr id="written_ff18.7" order="7" />
    <amr id="written_ff18.8" order="8" />
    <amr id="written_ff18.9" order="9" />
    <amr id="written_ff18.10" order="10" />
    <amr id="written_ff18.11" order="11" />
    <amr id="written_ff18.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff18.2" variable="i" concept="i" />
        <mention id="written_ff18.5" variable="i" concept="i" />
        <mention id="written_ff18.6" variable="i" concept="i" />
        <mention id="written_ff18.7" variable="i" concept="i" />
        <mention id="written_ff18.8" variable="y" concept="you" />
        <mention id="written_ff18.10" variable="i" concept="i" />
        <mention id="written_ff18.10" variable="i3" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff18.3" variable="f" concept="family" />
        <mention id="written_ff18.5" variable="t" concept="they" />
        <mention id="written_ff18.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff18.5" variable="m2" concept="move-01" />
        <mention id="written_ff18.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff18.8" variable="w" concept="woman" />
        <mention id="written_ff18.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff18.8" variable="p" concept="person" />
        <mention id="written_ff18.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff18.11" variable="p" concept="put-01" />
        <implicitrole id="written_ff18.11" parentvariable="c2" parentconcept="cost-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
