<document>
  <sentences docid="written_fl20">
    <amr id="written_fl20.1" order="1" />
    <amr id="written_fl20.2" order="2" />
    <amr id="written_fl20.3" order="3" />
    <amr id="written_fl20.4" order="4" />
    <amr id="written_fl20.5" order="5" />
    <amr id="written_fl20.6" order="6" />
    <amr id="written_fl20.7" order="7" />
    <amr id="written_fl20.8" order="8" />
    <amr id="written_fl20.9" order="9" />
    <amr id="written_fl20.10" order="10" />
    <amr id="written_fl20.11" order="11" />
    <amr id="written_fl20.12" order="12" />
    <amr id="written_fl20.13" order="13" />
    <amr id="written_fl20.14" order="14" />
    <amr id="written_fl20.15" order="15" />
    <amr id="written_fl20.16" order="16" />
    <amr id="written_fl20.17" order="17" />
    <amr id="written_fl20.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl20.1" variable="i" concept="i" />
        <mention id="written_fl20.6" variable="y" concept="you" />
        <mention id="written_fl20.8" variable="y" concept="you" />
        <mention id="written_fl20.9" variable="y" concept="you" />
        <mention id="written_fl20.10" variable="y" concept="you" />
        <mention id="written_fl20.11" variable="i" concept="i" />
        <mention id="written_fl20.12" variable="y" concept="you" />
        <mention id="written_fl20.16" variable="y" concept="you" />
        <mention id="written_fl20.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl20.1" variable="p" concept="person" />
        <implicitrole id="written_fl20.2" parentvariable="a" parentconcept="admit-02" argument="ARG1" />
        <mention id="written_fl20.3" variable="h" concept="he" />
        <mention id="written_fl20.4" variable="h2" concept="he" />
        <mention id="written_fl20.6" variable="h2" concept="he" />
        <mention id="written_fl20.8" variable="h" concept="he" />
        <mention id="written_fl20.10" variable="h2" concept="he" />
        <mention id="written_fl20.11" variable="h" concept="he" />
        <mention id="written_fl20.12" variable="h" concept="he" />
        <mention id="written_fl20.14" variable="h" concept="he" />
        <mention id="written_fl20.17" variable="h" concept="he" />
        <implicitrole id="written_fl20.18" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl20.1" variable="d" concept="discharge-01" />
        <mention id="written_fl20.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fl20.1" parentvariable="d" parentconcept="discharge-01" argument="ARG0" />
        <implicitrole id="written_fl20.2" parentvariable="a" parentconcept="admit-02" argument="ARG2" />
        <mention id="written_fl20.3" variable="t2" concept="there" />
        <mention id="written_fl20.4" variable="t" concept="they" />
        <implicitrole id="written_fl20.6" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_fl20.8" variable="t2" concept="they" />
        <mention id="written_fl20.10" variable="t" concept="they" />
        <mention id="written_fl20.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl20.4" variable="o" concept="observe-01" />
        <implicitrole id="written_fl20.5" parentvariable="s" parentconcept="same-01" argument="ARG2" />
        <mention id="written_fl20.6" variable="s" concept="status" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl20.6" variable="p" concept="person" />
        <mention id="written_fl20.7" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl20.6" variable="c" concept="change-01" />
        <implicitrole id="written_fl20.6" parentvariable="o" parentconcept="obligate-01" argument="ARG2" />
        <implicitrole id="written_fl20.7" parentvariable="l" parentconcept="like-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl20.8" variable="a" concept="and" />
        <mention id="written_fl20.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl20.13" variable="t" concept="thing" />
        <mention id="written_fl20.13" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fl20.18" variable="v" concept="visit-01" />
        <mention id="written_fl20.18" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
