<document>
  <sentences docid="written_fr08">
    <amr id="written_fr08.1" order="1" />
    <amr id="written_fr08.2" order="2" />
    <amr id="written_fr08.3" order="3" />
    <amr id="written_fr08.4" order="4" />
    <amr id="written_fr08.5" order="5" />
    <amr id="written_fr08.6" order="6" />
    <amr id="written_fr08.7" order="7" />
    <amr id="written_fr08.8" order="8" />
    <amr id="written_fr08.9" order="9" />
    <amr id="written_fr08.10" order="10" />
    <amr id="written_fr08.11" order="11" />
    <amr id="written_fr08.12" order="12" />
    <amr id="written_fr08.13" order="13" />
    <amr id="written_fr08.14" order="14" />
    <amr id="written_fr08.15" order="15" />
    <amr id="written_fr08.16" order="16" />
    <amr id="written_fr08.17" order="17" />
    <amr id="written_fr08.18" order="18" />
    <amr id="written_fr08.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr08.1" variable="c" concept="cull-01" />
        <mention id="written_fr08.7" variable="k" concept="kill-01" />
        <implicitrole id="written_fr08.10" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
        <mention id="written_fr08.19" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr08.1" variable="b" concept="badger" />
        <mention id="written_fr08.9" variable="b" concept="badger" />
        <implicitrole id="written_fr08.10" parentvariable="v" parentconcept="vaccinate-01" argument="ARG1" />
        <implicitrole id="written_fr08.11" parentvariable="t" parentconcept="trap-01" argument="ARG1" />
        <implicitrole id="written_fr08.12" parentvariable="c" parentconcept="cull-01" argument="ARG1" />
        <mention id="written_fr08.17" variable="b" concept="badger" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr08.2" variable="w" concept="we" />
        <mention id="written_fr08.3" variable="w" concept="we" />
        <mention id="written_fr08.5" variable="w" concept="we" />
        <mention id="written_fr08.16" variable="w" concept="we" />
        <mention id="written_fr08.17" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr08.2" variable="d" concept="disease" />
        <mention id="written_fr08.5" variable="i2" concept="infect-01" />
        <mention id="written_fr08.9" variable="d" concept="disease" />
        <implicitrole id="written_fr08.14" parentvariable="t" parentconcept="test-01" argument="ARG2" />
        <mention id="written_fr08.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr08.3" variable="c" concept="cow" />
        <implicitrole id="written_fr08.6" parentvariable="c2" parentconcept="compensate-01" argument="ARG1" />
        <mention id="written_fr08.7" variable="c2" concept="cow" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr08.3" variable="i2" concept="i" />
        <mention id="written_fr08.5" variable="i3" concept="i" />
        <mention id="written_fr08.7" variable="y" concept="you" />
        <mention id="written_fr08.14" variable="l" concept="lady" />
        <mention id="written_fr08.15" variable="s2" concept="she" />
        <mention id="written_fr08.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr08.3" variable="p" concept="person" />
        <mention id="written_fr08.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr08.5" variable="h" concept="herd" />
        <mention id="written_fr08.15" variable="h" concept="herd" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr08.7" variable="i" concept="i" />
        <mention id="written_fr08.16" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr08.8" variable="t2" concept="try-02" />
        <implicitrole id="written_fr08.8" parentvariable="c" parentconcept="conclude-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr08.10" variable="v" concept="vaccinate-01" />
        <mention id="written_fr08.11" variable="v" concept="vaccinate-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr08.12" variable="p" concept="person" />
        <mention id="written_fr08.13" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr08.15" variable="s" concept="sit-01" />
        <mention id="written_fr08.16" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fr08.16" variable="v" concept="vet" />
        <implicitrole id="written_fr08.16" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fr08.16" variable="h" concept="here" />
        <mention id="written_fr08.17" variable="h2" concept="here" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
