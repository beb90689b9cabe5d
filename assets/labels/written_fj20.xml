<document>
  <sentences docid="written_fj20">
    <amr id="written_fj20.1" order="1" />
    <amr id="written_fj20.2" order="2" />
    <amr id="written_fj20.3" order="3" />
    <amr id="written_fj20.4" order="4" />
    <amr id="written_fj20.5" order="5" />
    <amr id="written_fj20.6" order="6" />
    <amr id="written_fj20.7" order="7" />
    <amr id="written_fj20.8" order="8" />
    <amr id="written_fj20.9" order="9" />
    <amr id="written_fj20.10" order="10" />
    <amr id="written_fj20.11" order="11" />
    <amr id="written_fj20.12" order="12" />
    <amr id="written_fj20.13" order="13" />
    <amr id="written_fj20.14" order="14" />
    <amr id="written_fj20.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj20.6" variable="d" concept="decide-01" />
        <mention id="written_fj20.6" variable="i" concept="it" />
        <mention id="written_fj20.7" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_fj20.6" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <mention id="written_fj20.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj20.8" variable="p" concept="person" />
        <mention id="written_fj20.9" variable="h" concept="he" />
        <mention id="written_fj20.10" variable="h" concept="he" />
        <mention id="written_fj20.11" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fj20.8" parentvariable="c2" parentconcept="campaign-01" argument="ARG0" />
        <mention id="written_fj20.9" variable="g" concept="guy" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj20.10" variable="h2" concept="harm-01" />
        <mention id="written_fj20.11" variable="h" concept="harm-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj20.13" variable="b" concept="ban-01" />
        <mention id="written_fj20.13" variable="d" concept="deal-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
