<document>
  <sentences docid="written_fj19">
    <amr id="written_fj19.1" order="1" />
    <amr id="written_fj19.2" order="2" />
    <amr id="written_fj19.3" order="3" />
    <amr id="written_fj19.4" order="4" />
    <amr id="written_fj19.5" order="5" />
    <amr id="written_fj19.6" order="6" />
    <amr id="written_fj19.7" order="7" />
    <amr id="written_fj19.8" order="8" />
    <amr id="written_fj19.9" order="9" />
    <amr id="written_fj19.10" order="10" />
    <amr id="written_fj19.11" order="11" />
    <amr id="written_fj19.12" order="12" />
    <amr id="written_fj19.13" order="13" />
    <amr id="written_fj19.14" order="14" />
    <amr id="written_fj19.15" order="15" />
    <amr id="written_fj19.16" order="16" />
    <amr id="written_fj19.17" order="17" />
    <amr id="written_fj19.18" order="18" />
    <amr id="written_fj19.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj19.1" variable="p" concept="person" />
        <mention id="written_fj19.2" variable="t" concept="they" />
        <mention id="written_fj19.3" variable="t" concept="they" />
        <mention id="written_fj19.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj19.1" variable="i" concept="i" />
        <mention id="written_fj19.2" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj19.1" variable="o" concept="out-06" />
        <mention id="written_fj19.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj19.3" variable="o" concept="offer-01" />
        <mention id="written_fj19.3" variable="t4" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj19.5" variable="i" concept="i" />
        <mention id="written_fj19.6" variable="i2" concept="i" />
        <mention id="written_fj19.8" variable="i" concept="i" />
        <mention id="written_fj19.18" variable="i" concept="i" />
        <mention id="written_fj19.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj19.5" variable="r" concept="room" />
        <mention id="written_fj19.8" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj19.6" variable="p" concept="person" />
        <mention id="written_fj19.15" variable="p2" concept="person" />
        <mention id="written_fj19.16" variable="h" concept="he" />
        <mention id="written_fj19.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj19.8" variable="y" concept="you" />
        <mention id="written_fj19.8" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj19.9" variable="i" concept="i" />
        <mention id="written_fj19.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fj19.9" variable="m" concept="man" />
        <mention id="written_fj19.10" variable="h" concept="he" />
        <mention id="written_fj19.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fj19.10" variable="p" concept="principal" />
        <implicitrole id="written_fj19.10" parentvariable="r" parentconcept="rid-01" argument="ARG0" />
        <mention id="written_fj19.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fj19.10" variable="t2" concept="try-01" />
        <mention id="written_fj19.11" variable="t" concept="try-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fj19.15" variable="p" concept="person" />
        <mention id="written_fj19.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fj19.19" variable="y" concept="you" />
        <mention id="written_fj19.19" variable="y2" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
