<document>
  <sentences docid="written_sf02">
    <amr id="written_sf02.1" order="1" />
    <amr id="written_sf02.2" order="2" />
    <amr id="written_sf02.3" order="3" />
    <amr id="written_sf02.4" order="4" />
    <amr id="written_sf02.5" order="5" />
    <amr id="written_sf02.6" order="6" />
    <amr id="written_sf02.7" order="7" />
    <amr id="written_sf02.8" order="8" />
    <amr id="written_sf02.9" order="9" />
    <amr id="written_sf02.10" order="10" />
    <amr id="written_sf02.11" order="11" />
    <amr id="written_sf02.12" order="12" />
    <amr id="written_sf02.13" order="13" />
    <amr id="written_sf02.14" order="14" />
    <amr id="written_sf02.15" order="15" />
    <amr id="written_sf02.16" order="16" />
    <amr id="written_sf02.17" order="17" />
    <amr id="written_sf02.18" order="18" />
    <amr id="written_sf02.19" order="19" />
    <amr id="written_sf02.20" order="20" />
    <amr id="written_sf02.21" order="21" />
    <amr id="written_sf02.22" order="22" />
    <amr id="written_sf02.23" order="23" />
    <amr id="written_sf02.24" order="24" />
    <amr id="written_sf02.25" order="25" />
    <amr id="written_sf02.26" order="26" />
    <amr id="written_sf02.27" order="27" />
    <amr id="written_sf02.28" order="28" />
    <amr id="written_sf02.29" order="29" />
    <amr id="written_sf02.30" order="30" />
    <amr id="written_sf02.31" order="31" />
    <amr id="written_sf02.32" order="32" />
    <amr id="written_sf02.33" order="33" />
    <amr id="written_sf02.34" order="34" />
    <amr id="written_sf02.35" order="35" />
    <amr id="written_sf02.36" order="36" />
    <amr id="written_sf02.37" order="37" />
    <amr id="written_sf02.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sf02.1" variable="p" concept="person" />
        <mention id="written_sf02.3" variable="p" concept="person" />
        <mention id="written_sf02.5" variable="y" concept="you" />
        <mention id="written_sf02.7" variable="i" concept="i" />
        <mention id="written_sf02.8" variable="i2" concept="i" />
        <mention id="written_sf02.11" variable="y" concept="you" />
        <mention id="written_sf02.12" variable="y" concept="you" />
        <mention id="written_sf02.13" variable="y" concept="you" />
        <mention id="written_sf02.14" variable="y" concept="you" />
        <mention id="written_sf02.15" variable="y" concept="you" />
        <mention id="written_sf02.16" variable="m" concept="man" />
        <mention id="written_sf02.23" variable="y" concept="you" />
        <mention id="written_sf02.26" variable="i" concept="i" />
        <mention id="written_sf02.27" variable="y" concept="you" />
        <mention id="written_sf02.28" variable="p" concept="person" />
        <mention id="written_sf02.29" variable="h" concept="he" />
        <implicitrole id="written_sf02.30" parentvariable="c" parentconcept="call-02" argument="ARG0" />
        <mention id="written_sf02.31" variable="p" concept="person" />
        <implicitrole id="written_sf02.31" parentvariable="e2" parentconcept="eat-01" argument="ARG0" />
        <implicitrole id="written_sf02.33" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sf02.37" variable="p" concept="person" />
        <mention id="written_sf02.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sf02.1" variable="b" concept="beggar" />
        <mention id="written_sf02.2" variable="m" concept="man" />
        <mention id="written_sf02.3" variable="p2" concept="person" />
        <mention id="written_sf02.7" variable="y" concept="you" />
        <mention id="written_sf02.9" variable="b" concept="beggar" />
        <mention id="written_sf02.12" variable="i" concept="i" />
        <mention id="written_sf02.14" variable="i" concept="i" />
        <mention id="written_sf02.15" variable="i" concept="i" />
        <implicitrole id="written_sf02.16" parentvariable="c" parentconcept="claim-01" argument="ARG0" />
        <mention id="written_sf02.21" variable="y" concept="you" />
        <implicitrole id="written_sf02.23" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <implicitrole id="written_sf02.28" parentvariable="a" parentconcept="argue-01" argument="ARG0" />
        <implicitrole id="written_sf02.29" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_sf02.30" variable="p" concept="person" />
        <mention id="written_sf02.33" variable="b" concept="beggar" />
        <implicitrole id="written_sf02.34" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_sf02.35" variable="h" concept="he" />
        <mention id="written_sf02.36" variable="h" concept="he" />
        <mention id="written_sf02.37" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sf02.1" variable="g" concept="gate" />
        <mention id="written_sf02.11" variable="g" concept="gate" />
        <mention id="written_sf02.14" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sf02.3" variable="g" concept="give-01" />
        <mention id="written_sf02.4" variable="t2" concept="that" />
        <mention id="written_sf02.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sf02.6" variable="c" concept="copper" />
        <mention id="written_sf02.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sf02.7" variable="r2" concept="receipt" />
        <mention id="written_sf02.8" variable="i" concept="it" />
        <mention id="written_sf02.38" variable="r" concept="receipt" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sf02.7" variable="r" concept="recommend-01" />
        <implicitrole id="written_sf02.9" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sf02.9" variable="a2" concept="account" />
        <mention id="written_sf02.10" variable="a" concept="account" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sf02.12" variable="g" concept="go-02" />
        <mention id="written_sf02.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sf02.17" variable="p" concept="person" />
        <mention id="written_sf02.18" variable="t" concept="they" />
        <mention id="written_sf02.19" variable="t" concept="they" />
        <mention id="written_sf02.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sf02.22" variable="r" concept="rate-entity-91" />
        <mention id="written_sf02.25" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sf02.26" variable="m" concept="man" />
        <mention id="written_sf02.27" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sf02.26" variable="h" concept="have-03" />
        <mention id="written_sf02.27" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sf02.27" variable="s" concept="see-01" />
        <mention id="written_sf02.28" variable="a" concept="argue-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sf02.31" variable="b" concept="bargain-01" />
        <mention id="written_sf02.32" variable="d" concept="dispute-01" />
        <mention id="written_sf02.35" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sf02.31" variable="t" concept="they" />
        <implicitrole id="written_sf02.32" parentvariable="d" parentconcept="dispute-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sf02.33" variable="h" concept="heir" />
        <mention id="written_sf02.34" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sf02.33" variable="i" concept="implore-01" />
        <implicitrole id="written_sf02.35" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
