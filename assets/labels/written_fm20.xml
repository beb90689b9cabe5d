<document>
  <sentences docid="written_fm20">
    <amr id="written_fm20.1" order="1" />
    <amr id="written_fm20.2" order="2" />
    <amr id="written_fm20.3" order="3" />
    <amr id="written_fm20.4" order="4" />
    <amr id="written_fm20.5" order="5" />
    <amr id="written_fm20.6" order="6" />
    <amr id="written_fm20.7" order="7" />
    <amr id="written_fm20.8" order="8" />
    <amr id="written_fm20.9" order="9" />
    <amr id="written_fm20.10" order="10" />
    <amr id="written_fm20.11" order="11" />
    <amr id="written_fm20.12" order="12" />
    <amr id="written_fm20.13" order="13" />
    <amr id="written_fm20.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm20.1" variable="m" concept="map" />
        <mention id="written_fm20.3" variable="i" concept="it" />
        <implicitrole id="written_fm20.3" parentvariable="c3" parentconcept="comment-01" argument="ARG3" />
        <mention id="written_fm20.4" variable="p2" concept="plan-01" />
        <mention id="written_fm20.14" variable="m2" concept="map" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm20.1" variable="i" concept="i" />
        <mention id="written_fm20.5" variable="y" concept="you" />
        <mention id="written_fm20.6" variable="y" concept="you" />
        <mention id="written_fm20.7" variable="y" concept="you" />
        <mention id="written_fm20.8" variable="i" concept="i" />
        <mention id="written_fm20.10" variable="i" concept="i" />
        <mention id="written_fm20.10" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm20.1" variable="d" concept="district" />
        <mention id="written_fm20.2" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm20.3" variable="p" concept="person" />
        <mention id="written_fm20.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm20.5" variable="t" concept="thing" />
        <mention id="written_fm20.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm20.5" variable="p" concept="person" />
        <mention id="written_fm20.10" variable="p" concept="party" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm20.5" variable="s2" concept="state" />
        <mention id="written_fm20.9" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm20.5" variable="i" concept="i" />
        <mention id="written_fm20.13" variable="i" concept="i" />
        <mention id="written_fm20.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm20.7" variable="p2" concept="person" />
        <mention id="written_fm20.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm20.7" variable="t" concept="thing" />
        <implicitrole id="written_fm20.8" parentvariable="a2" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm20.7" variable="q" concept="quiet-04" />
        <mention id="written_fm20.8" variable="s2" concept="silence-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fm20.10" variable="d" concept="draw-02" />
        <mention id="written_fm20.10" variable="j" concept="job" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fm20.10" variable="c" concept="commission" />
        <mention id="written_fm20.11" variable="c" concept="commission" />
        <implicitrole id="written_fm20.12" parentvariable="s" parentconcept="serve-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fm20.13" variable="v" concept="vote-01" />
        <mention id="written_fm20.14" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fm20.14" variable="p" concept="possible-01" />
        <mention id="written_fm20.14" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
