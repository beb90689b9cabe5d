<document>
  <sentences docid="written_fo25">
    <amr id="written_fo25.1" order="1" />
    <amr id="written_fo25.2" order="2" />
    <amr id="written_fo25.3" order="3" />
    <amr id="written_fo25.4" order="4" />
    <amr id="written_fo25.5" order="5" />
    <amr id="written_fo25.6" order="6" />
    <amr id="written_fo25.7" order="7" />
    <amr id="written_fo25.8" order="8" />
    <amr id="written_fo25.9" order="9" />
    <amr id="written_fo25.10" order="10" />
    <amr id="written_fo25.11" order="11" />
    <amr id="written_fo25.12" order="12" />
    <amr id="written_fo25.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo25.1" variable="e2" concept="embargo-01" />
        <mention id="written_fo25.3" variable="i" concept="it" />
        <mention id="written_fo25.7" variable="i2" concept="it" />
        <mention id="written_fo25.13" variable="p" concept="policy-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo25.1" variable="c2" concept="country" />
        <mention id="written_fo25.4" variable="t2" concept="they" />
        <mention id="written_fo25.7" variable="c" concept="country" />
        <mention id="written_fo25.13" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo25.1" variable="w" concept="we" />
        <implicitrole id="written_fo25.1" parentvariable="e2" parentconcept="embargo-01" argument="ARG0" />
        <mention id="written_fo25.2" variable="w" concept="we" />
        <mention id="written_fo25.10" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo25.3" variable="r" concept="regime" />
        <mention id="written_fo25.6" variable="t2" concept="they" />
        <mention id="written_fo25.10" variable="t" concept="they" />
        <mention id="written_fo25.11" variable="t" concept="they" />
        <mention id="written_fo25.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo25.5" variable="h" concept="hotel" />
        <implicitrole id="written_fo25.5" parentvariable="w" parentconcept="work-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo25.6" variable="i" concept="i" />
        <mention id="written_fo25.7" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo25.6" variable="p2" concept="person" />
        <mention id="written_fo25.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo25.7" variable="i" concept="i" />
        <mention id="written_fo25.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo25.8" variable="p" concept="person" />
        <mention id="written_fo25.8" variable="p2" concept="person" />
        <mention id="written_fo25.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo25.10" variable="p" concept="person" />
        <mention id="written_fo25.10" variable="p2" concept="person" />
        <mention id="written_fo25.11" variable="h" concept="he" />
        <mention id="written_fo25.12" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
