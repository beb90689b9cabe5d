<document>
  <sentences docid="written_se05">
    <amr id="written_se05.1" order="1" />
    <amr id="written_se05.2" order="2" />
    <amr id="written_se05.3" order="3" />
    <amr id="written_se05.4" order="4" />
    <amr id="written_se05.5" order="5" />
    <amr id="written_se05.6" order="6" />
    <amr id="written_se05.7" order="7" />
    <amr id="written_se05.8" order="8" />
    <amr id="written_se05.9" order="9" />
    <amr id="written_se05.10" order="10" />
    <amr id="written_se05.11" order="11" />
    <amr id="written_se05.12" order="12" />
    <amr id="written_se05.13" order="13" />
    <amr id="written_se05.14" order="14" />
    <amr id="written_se05.15" order="15" />
    <amr id="written_se05.16" order="16" />
    <amr id="written_se05.17" order="17" />
    <amr id="written_se05.18" order="18" />
    <amr id="written_se05.19" order="19" />
    <amr id="written_se05.20" order="20" />
    <amr id="written_se05.21" order="21" />
    <amr id="written_se05.22" order="22" />
    <amr id="written_se05.23" order="23" />
    <amr id="written_se05.24" order="24" />
    <amr id="written_se05.25" order="25" />
    <amr id="written_se05.26" order="26" />
    <amr id="written_se05.27" order="27" />
    <amr id="written_se05.28" order="28" />
    <amr id="written_se05.29" order="29" />
    <amr id="written_se05.30" order="30" />
    <amr id="written_se05.31" order="31" />
    <amr id="written_se05.32" order="32" />
    <amr id="written_se05.33" order="33" />
    <amr id="written_se05.34" order="34" />
    <amr id="written_se05.35" order="35" />
    <amr id="written_se05.36" order="36" />
    <amr id="written_se05.37" order="37" />
    <amr id="written_se05.38" order="38" />
    <amr id="written_se05.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_se05.1" variable="p" concept="person" />
        <mention id="written_se05.2" variable="h" concept="he" />
        <mention id="written_se05.3" variable="y" concept="you" />
        <mention id="written_se05.5" variable="p" concept="person" />
        <implicitrole id="written_se05.6" parentvariable="b" parentconcept="believe-01" argument="ARG0" />
        <mention id="written_se05.8" variable="y" concept="you" />
        <mention id="written_se05.9" variable="i" concept="i" />
        <mention id="written_se05.11" variable="h" concept="he" />
        <mention id="written_se05.12" variable="y" concept="you" />
        <mention id="written_se05.13" variable="h" concept="he" />
        <mention id="written_se05.20" variable="y" concept="you" />
        <implicitrole id="written_se05.20" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_se05.21" variable="i" concept="i" />
        <mention id="written_se05.23" variable="y" concept="you" />
        <mention id="written_se05.24" variable="h" concept="he" />
        <mention id="written_se05.25" variable="y" concept="you" />
        <mention id="written_se05.28" variable="i" concept="i" />
        <implicitrole id="written_se05.28" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="written_se05.32" variable="y" concept="you" />
        <implicitrole id="written_se05.32" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_se05.33" variable="i" concept="i" />
        <implicitrole id="written_se05.34" parentvariable="w" parentconcept="work-12" argument="ARG0" />
        <implicitrole id="written_se05.35" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
        <mention id="written_se05.36" variable="i" concept="i" />
        <mention id="written_se05.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_se05.1" parentvariable="a" parentconcept="ask-02" argument="ARG0" />
        <implicitrole id="written_se05.2" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_se05.4" variable="o" concept="officer" />
        <implicitrole id="written_se05.5" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_se05.6" variable="s" concept="she" />
        <implicitrole id="written_se05.11" parentvariable="a" parentconcept="admit-01" argument="ARG2" />
        <mention id="written_se05.13" variable="s2" concept="she" />
        <mention id="written_se05.20" variable="w" concept="woman" />
        <mention id="written_se05.29" variable="o" concept="officer" />
        <mention id="written_se05.31" variable="s2" concept="she" />
        <mention id="written_se05.32" variable="s2" concept="she" />
        <mention id="written_se05.36" variable="y" concept="you" />
        <mention id="written_se05.37" variable="s" concept="she" />
        <mention id="written_se05.37" variable="t2" concept="thing" />
        <mention id="written_se05.38" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_se05.1" variable="t" concept="thing" />
        <mention id="written_se05.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_se05.1" variable="r" concept="republic" />
        <mention id="written_se05.15" variable="c" concept="country" />
        <implicitrole id="written_se05.19" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_se05.4" variable="s" concept="scale" />
        <mention id="written_se05.29" variable="s" concept="scale" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_se05.5" variable="b" concept="believe-01" />
        <mention id="written_se05.6" variable="b" concept="believe-01" />
        <mention id="written_se05.7" variable="i" concept="it" />
        <mention id="written_se05.8" variable="i" concept="it" />
        <mention id="written_se05.10" variable="i" concept="it" />
        <mention id="written_se05.11" variable="i" concept="it" />
        <mention id="written_se05.12" variable="i" concept="it" />
        <implicitrole id="written_se05.12" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_se05.6" variable="p" concept="pan" />
        <mention id="written_se05.29" variable="p2" concept="pan" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_se05.12" variable="o" concept="obligate-01" />
        <implicitrole id="written_se05.13" parentvariable="p" parentconcept="protest-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_se05.15" variable="p" concept="person" />
        <mention id="written_se05.16" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_se05.15" variable="t2" concept="thing" />
        <mention id="written_se05.17" variable="o" concept="opine-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_se05.18" variable="i" concept="idea" />
        <mention id="written_se05.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_se05.21" variable="f" concept="fear-01" />
        <mention id="written_se05.22" variable="t" concept="that" />
        <mention id="written_se05.23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_se05.23" variable="p" concept="put-01" />
        <mention id="written_se05.24" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_se05.26" variable="o" concept="one" />
        <mention id="written_se05.27" variable="t" concept="that" />
        <mention id="written_se05.28" variable="n" concept="notion" />
        <mention id="written_se05.29" variable="i" concept="it" />
        <mention id="written_se05.32" variable="t" concept="this" />
        <mention id="written_se05.34" variable="i" concept="it" />
        <implicitrole id="written_se05.35" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_se05.36" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_se05.29" variable="c" concept="crash-01" />
        <mention id="written_se05.30" variable="n" concept="noise" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_se05.30" variable="s" concept="soldier" />
        <mention id="written_se05.31" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_se05.32" variable="m" concept="make-01" />
        <mention id="written_se05.33" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_se05.36" variable="l" concept="leave-12" />
        <mention id="written_se05.37" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_se05.36" variable="p" concept="possible-01" />
        <implicitrole id="written_se05.37" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
