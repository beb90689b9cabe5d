<document>
  <sentences docid="written_sa06">
    <amr id="written_sa06.1" order="1" />
    <amr id="written_sa06.2" order="2" />
    <amr id="written_sa06.3" order="3" />
    <amr id="written_sa06.4" order="4" />
    <amr id="written_sa06.5" order="5" />
    <amr id="written_sa06.6" order="6" />
    <amr id="written_sa06.7" order="7" />
    <amr id="written_sa06.8" order="8" />
    <amr id="written_sa06.9" order="9" />
    <amr id="written_sa06.10" order="10" />
    <amr id="written_sa06.11" order="11" />
    <amr id="written_sa06.12" order="12" />
    <amr id="written_sa06.13" order="13" />
    <amr id="written_sa06.14" order="14" />
    <amr id="written_sa06.15" order="15" />
    <amr id="written_sa06.16" order="16" />
    <amr id="written_sa06.17" order="17" />
    <amr id="written_sa06.18" order="18" />
    <amr id="written_sa06.19" order="19" />
    <amr id="written_sa06.20" order="20" />
    <amr id="written_sa06.21" order="21" />
    <amr id="written_sa06.22" order="22" />
    <amr id="written_sa06.23" order="23" />
    <amr id="written_sa06.24" order="24" />
    <amr id="written_sa06.25" order="25" />
    <amr id="written_sa06.26" order="26" />
    <amr id="written_sa06.27" order="27" />
    <amr id="written_sa06.28" order="28" />
    <amr id="written_sa06.29" order="29" />
    <amr id="written_sa06.30" order="30" />
    <amr id="written_sa06.31" order="31" />
    <amr id="written_sa06.32" order="32" />
    <amr id="written_sa06.33" order="33" />
    <amr id="written_sa06.34" order="34" />
    <amr id="written_sa06.35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sa06.1" variable="m" concept="moon" />
        <implicitrole id="written_sa06.3" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
        <mention id="written_sa06.4" variable="y" concept="you" />
        <mention id="written_sa06.5" variable="y" concept="you" />
        <mention id="written_sa06.6" variable="m" concept="moon" />
        <mention id="written_sa06.8" variable="i" concept="i" />
        <mention id="written_sa06.12" variable="h" concept="he" />
        <mention id="written_sa06.16" variable="m" concept="moon" />
        <mention id="written_sa06.19" variable="y" concept="you" />
        <implicitrole id="written_sa06.20" parentvariable="s" parentconcept="scrub-01" argument="ARG1" />
        <mention id="written_sa06.22" variable="i" concept="i" />
        <mention id="written_sa06.23" variable="i" concept="i" />
        <mention id="written_sa06.26" variable="i" concept="i" />
        <mention id="written_sa06.27" variable="h" concept="he" />
        <mention id="written_sa06.28" variable="p" concept="person" />
        <mention id="written_sa06.29" variable="h2" concept="he" />
        <mention id="written_sa06.30" variable="m" concept="moon" />
        <mention id="written_sa06.32" variable="t3" concept="thing" />
        <mention id="written_sa06.35" variable="m" concept="moon" />
        <mention id="written_sa06.35" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sa06.1" variable="w" concept="wash-01" />
        <mention id="written_sa06.2" variable="j" concept="job" />
        <implicitrole id="written_sa06.3" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sa06.2" variable="w" concept="woman" />
        <mention id="written_sa06.2" variable="m" concept="man" />
        <mention id="written_sa06.3" variable="s" concept="she" />
        <mention id="written_sa06.4" variable="s2" concept="she" />
        <mention id="written_sa06.8" variable="y" concept="you" />
        <mention id="written_sa06.9" variable="w" concept="washerwoman" />
        <mention id="written_sa06.10" variable="s" concept="she" />
        <implicitrole id="written_sa06.13" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_sa06.17" variable="p" concept="person" />
        <mention id="written_sa06.18" variable="s" concept="she" />
        <mention id="written_sa06.24" variable="s2" concept="she" />
        <mention id="written_sa06.25" variable="s2" concept="she" />
        <mention id="written_sa06.26" variable="s" concept="she" />
        <mention id="written_sa06.29" variable="w" concept="woman" />
        <mention id="written_sa06.30" variable="s" concept="she" />
        <mention id="written_sa06.31" variable="s" concept="she" />
        <mention id="written_sa06.35" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sa06.2" variable="t" concept="tub" />
        <mention id="written_sa06.27" variable="t" concept="tub" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sa06.3" variable="r" concept="rate-entity-91" />
        <implicitrole id="written_sa06.3" parentvariable="h" parentconcept="have-quant-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sa06.9" variable="p" concept="person" />
        <mention id="written_sa06.10" variable="h" concept="he" />
        <mention id="written_sa06.11" variable="y" concept="you" />
        <mention id="written_sa06.12" variable="y" concept="you" />
        <mention id="written_sa06.12" variable="y2" concept="you" />
        <mention id="written_sa06.13" variable="b" concept="boy" />
        <mention id="written_sa06.14" variable="h" concept="he" />
        <mention id="written_sa06.15" variable="h" concept="he" />
        <mention id="written_sa06.17" variable="y" concept="you" />
        <implicitrole id="written_sa06.20" parentvariable="s" parentconcept="scrub-01" argument="ARG0" />
        <mention id="written_sa06.23" variable="y" concept="you" />
        <mention id="written_sa06.24" variable="i" concept="i" />
        <mention id="written_sa06.25" variable="y" concept="you" />
        <mention id="written_sa06.27" variable="c2" concept="child" />
        <mention id="written_sa06.28" variable="h2" concept="he" />
        <mention id="written_sa06.30" variable="b" concept="boy" />
        <mention id="written_sa06.31" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sa06.10" variable="b" concept="brush" />
        <mention id="written_sa06.15" variable="b" concept="brush" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sa06.12" variable="f" concept="fire" />
        <mention id="written_sa06.23" variable="f" concept="fire" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sa06.16" variable="t" concept="that" />
        <mention id="written_sa06.20" variable="s" concept="scrub-01" />
        <mention id="written_sa06.26" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sa06.18" variable="b" concept="bed" />
        <mention id="written_sa06.29" variable="b2" concept="bed" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sa06.20" variable="p" concept="patch" />
        <mention id="written_sa06.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sa06.31" variable="t" concept="they" />
        <mention id="written_sa06.32" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sa06.31" variable="p" concept="pull-01" />
        <mention id="written_sa06.32" variable="s" concept="stretch-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
