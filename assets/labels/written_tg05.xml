<document>
  <sentences docid="written_tg05">
    <amr id="written_tg05.1" order="1" />
    <amr id="written_tg05.2" order="2" />
    <amr id="written_tg05.3" order="3" />
    <amr id="written_tg05.4" order="4" />
    <amr id="written_tg05.5" order="5" />
    <amr id="written_tg05.6" order="6" />
    <amr id="written_tg05.7" order="7" />
    <amr id="written_tg05.8" order="8" />
    <amr id="written_tg05.9" order="9" />
    <amr id="written_tg05.10" order="10" />
    <amr id="written_tg05.11" order="11" />
    <amr id="written_tg05.12" order="12" />
    <amr id="written_tg05.13" order="13" />
    <amr id="written_tg05.14" order="14" />
    <amr id="written_tg05.15" order="15" />
    <amr id="written_tg05.16" order="16" />
    <amr id="written_tg05.17" order="17" />
    <amr id="written_tg05.18" order="18" />
    <amr id="written_tg05.19" order="19" />
    <amr id="written_tg05.20" order="20" />
    <amr id="written_tg05.21" order="21" />
    <amr id="written_tg05.22" order="22" />
    <amr id="written_tg05.23" order="23" />
    <amr id="written_tg05.24" order="24" />
    <amr id="written_tg05.25" order="25" />
    <amr id="written_tg05.26" order="26" />
    <amr id="written_tg05.27" order="27" />
    <amr id="written_tg05.28" order="28" />
    <amr id="written_tg05.29" order="29" />
    <amr id="written_tg05.30" order="30" />
    <amr id="written_tg05.31" order="31" />
    <amr id="written_tg05.32" order="32" />
    <amr id="written_tg05.33" order="33" />
    <amr id="written_tg05.34" order="34" />
    <amr id="written_tg05.35" order="35" />
    <amr id="written_tg05.36" order="36" />
    <amr id="written_tg05.37" order="37" />
    <amr id="written_tg05.38" order="38" />
    <amr id="written_tg05.39" order="39" />
    <amr id="written_tg05.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tg05.1" variable="c" concept="country" />
        <mention id="written_tg05.2" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tg05.2" variable="b" concept="be-located-at-91" />
        <mention id="written_tg05.3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tg05.3" variable="i" concept="i" />
        <mention id="written_tg05.8" variable="i" concept="i" />
        <implicitrole id="written_tg05.10" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="written_tg05.16" variable="i" concept="i" />
        <mention id="written_tg05.17" variable="i" concept="i" />
        <mention id="written_tg05.18" variable="i" concept="i" />
        <mention id="written_tg05.22" variable="i" concept="i" />
        <mention id="written_tg05.23" variable="i" concept="i" />
        <mention id="written_tg05.27" variable="i" concept="i" />
        <mention id="written_tg05.29" variable="i" concept="i" />
        <mention id="written_tg05.31" variable="i" concept="i" />
        <mention id="written_tg05.32" variable="y" concept="you" />
        <mention id="written_tg05.34" variable="i" concept="i" />
        <mention id="written_tg05.35" variable="i" concept="i" />
        <mention id="written_tg05.36" variable="i" concept="i" />
        <mention id="written_tg05.37" variable="i" concept="i" />
        <mention id="written_tg05.38" variable="i" concept="i" />
        <mention id="written_tg05.39" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tg05.3" variable="p" concept="person" />
        <mention id="written_tg05.4" variable="t" concept="they" />
        <implicitrole id="written_tg05.4" parentvariable="a3" parentconcept="account-01" argument="ARG0" />
        <mention id="written_tg05.8" variable="n" concept="neighbor" />
        <mention id="written_tg05.12" variable="w" concept="we" />
        <mention id="written_tg05.16" variable="t" concept="they" />
        <mention id="written_tg05.23" variable="t3" concept="they" />
        <mention id="written_tg05.24" variable="t" concept="they" />
        <mention id="written_tg05.26" variable="t2" concept="they" />
        <mention id="written_tg05.29" variable="t" concept="they" />
        <mention id="written_tg05.31" variable="t2" concept="they" />
        <mention id="written_tg05.39" variable="t" concept="they" />
        <implicitrole id="written_tg05.40" parentvariable="j" parentconcept="journey-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tg05.4" variable="a2" concept="away" />
        <mention id="written_tg05.4" variable="i" concept="it" />
        <mention id="written_tg05.40" variable="j" concept="journey-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tg05.5" variable="p" concept="person" />
        <mention id="written_tg05.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tg05.8" variable="c" concept="coal" />
        <mention id="written_tg05.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tg05.9" variable="p" concept="person" />
        <mention id="written_tg05.13" variable="d2" concept="dear" />
        <mention id="written_tg05.14" variable="y" concept="you" />
        <mention id="written_tg05.15" variable="i3" concept="i" />
        <mention id="written_tg05.21" variable="p" concept="person" />
        <mention id="written_tg05.22" variable="h" concept="he" />
        <mention id="written_tg05.24" variable="h" concept="he" />
        <mention id="written_tg05.37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tg05.9" variable="s" concept="say-01" />
        <mention id="written_tg05.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tg05.12" variable="l" concept="lose-02" />
        <mention id="written_tg05.14" variable="i" concept="it" />
        <mention id="written_tg05.15" variable="l" concept="lose-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tg05.12" variable="t" concept="trunk" />
        <mention id="written_tg05.15" variable="i" concept="it" />
        <mention id="written_tg05.17" variable="a" concept="article" />
        <mention id="written_tg05.18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <implicitrole id="written_tg05.13" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tg05.15" variable="y" concept="you" />
        <mention id="written_tg05.19" variable="p" concept="person" />
        <mention id="written_tg05.21" variable="s3" concept="she" />
        <mention id="written_tg05.22" variable="s" concept="she" />
        <mention id="written_tg05.32" variable="p" concept="person" />
        <mention id="written_tg05.39" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tg05.13" variable="d" concept="date-entity" />
        <mention id="written_tg05.14" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tg05.14" variable="i2" concept="ill-01" />
        <mention id="written_tg05.15" variable="i2" concept="ill-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tg05.19" variable="p2" concept="photograph" />
        <mention id="written_tg05.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tg05.22" variable="p" concept="publication" />
        <mention id="written_tg05.23" variable="b" concept="building" />
        <mention id="written_tg05.24" variable="i" concept="it" />
        <mention id="written_tg05.24" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tg05.24" variable="p" concept="person" />
        <mention id="written_tg05.25" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tg05.26" variable="p" concept="person" />
        <mention id="written_tg05.27" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tg05.29" variable="p" concept="present" />
        <mention id="written_tg05.30" variable="i" concept="it" />
        <mention id="written_tg05.31" variable="b" concept="bird" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tg05.32" variable="g" concept="get-05" />
        <mention id="written_tg05.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tg05.32" variable="r" concept="recommend-01" />
        <implicitrole id="written_tg05.34" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tg05.34" variable="s" concept="spend-02" />
        <mention id="written_tg05.35" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_tg05.37" variable="h2" concept="hand" />
        <mention id="written_tg05.38" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_tg05.39" variable="t3" concept="tire-01" />
        <mention id="written_tg05.40" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
