<document>
  <sentences docid="written_sj02">
    <amr id="written_sj02.1" order="1" />
    <amr id="written_sj02.2" order="2" />
    <amr id="written_sj02.3" order="3" />
    <amr id="written_sj02.4" order="4" />
    <amr id="written_sj02.5" order="5" />
    <amr id="written_sj02.6" order="6" />
    <amr id="written_sj02.7" order="7" />
    <amr id="written_sj02.8" order="8" />
    <amr id="written_sj02.9" order="9" />
    <amr id="written_sj02.10" order="10" />
    <amr id="written_sj02.11" order="11" />
    <amr id="written_sj02.12" order="12" />
    <amr id="written_sj02.13" order="13" />
    <amr id="written_sj02.14" order="14" />
    <amr id="written_sj02.15" order="15" />
    <amr id="written_sj02.16" order="16" />
    <amr id="written_sj02.17" order="17" />
    <amr id="written_sj02.18" order="18" />
    <amr id="written_sj02.19" order="19" />
    <amr id="written_sj02.20" order="20" />
    <amr id="written_sj02.21" order="21" />
    <amr id="written_sj02.22" order="22" />
    <amr id="written_sj02.23" order="23" />
    <amr id="written_sj02.24" order="24" />
    <amr id="written_sj02.25" order="25" />
    <amr id="written_sj02.26" order="26" />
    <amr id="written_sj02.27" order="27" />
    <amr id="written_sj02.28" order="28" />
    <amr id="written_sj02.29" order="29" />
    <amr id="written_sj02.30" order="30" />
    <amr id="written_sj02.31" order="31" />
    <amr id="written_sj02.32" order="32" />
    <amr id="written_sj02.33" order="33" />
    <amr id="written_sj02.34" order="34" />
    <amr id="written_sj02.35" order="35" />
    <amr id="written_sj02.36" order="36" />
    <amr id="written_sj02.37" order="37" />
    <amr id="written_sj02.38" order="38" />
    <amr id="written_sj02.39" order="39" />
    <amr id="written_sj02.40" order="40" />
    <amr id="written_sj02.41" order="41" />
    <amr id="written_sj02.42" order="42" />
    <amr id="written_sj02.43" order="43" />
    <amr id="written_sj02.44" order="44" />
    <amr id="written_sj02.45" order="45" />
    <amr id="written_sj02.46" order="46" />
    <amr id="written_sj02.47" order="47" />
    <amr id="written_sj02.48" order="48" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sj02.1" variable="p" concept="person" />
        <mention id="written_sj02.7" variable="p" concept="person" />
        <mention id="written_sj02.8" variable="p" concept="person" />
        <mention id="written_sj02.10" variable="y" concept="you" />
        <mention id="written_sj02.11" variable="i" concept="i" />
        <mention id="written_sj02.14" variable="q" concept="queen" />
        <mention id="written_sj02.15" variable="s" concept="she" />
        <mention id="written_sj02.18" variable="s" concept="she" />
        <mention id="written_sj02.19" variable="m2" concept="madam" />
        <implicitrole id="written_sj02.22" parentvariable="r" parentconcept="report-01" argument="ARG2" />
        <implicitrole id="written_sj02.22" parentvariable="m" parentconcept="marry-01" argument="ARG1" />
        <mention id="written_sj02.31" variable="q" concept="queen" />
        <mention id="written_sj02.37" variable="p2" concept="person" />
        <mention id="written_sj02.40" variable="p" concept="person" />
        <mention id="written_sj02.41" variable="s" concept="she" />
        <mention id="written_sj02.43" variable="i" concept="i" />
        <mention id="written_sj02.44" variable="s2" concept="she" />
        <implicitrole id="written_sj02.44" parentvariable="d" parentconcept="discover-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sj02.1" variable="g" concept="goose" />
        <mention id="written_sj02.5" variable="o" concept="one" />
        <mention id="written_sj02.6" variable="s" concept="she" />
        <mention id="written_sj02.7" variable="s" concept="she" />
        <mention id="written_sj02.8" variable="i" concept="i" />
        <mention id="written_sj02.12" variable="y" concept="you" />
        <mention id="written_sj02.13" variable="i" concept="i" />
        <implicitrole id="written_sj02.14" parentvariable="r" parentconcept="reply-01" argument="ARG0" />
        <implicitrole id="written_sj02.18" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_sj02.19" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sj02.21" variable="i" concept="i" />
        <mention id="written_sj02.22" variable="g" concept="goose" />
        <mention id="written_sj02.27" variable="p" concept="person" />
        <mention id="written_sj02.28" variable="s2" concept="she" />
        <implicitrole id="written_sj02.30" parentvariable="s2" parentconcept="suggest-01" argument="ARG0" />
        <mention id="written_sj02.32" variable="g" concept="goose" />
        <mention id="written_sj02.34" variable="i" concept="i" />
        <mention id="written_sj02.35" variable="y" concept="you" />
        <mention id="written_sj02.37" variable="y" concept="you" />
        <mention id="written_sj02.38" variable="p" concept="person" />
        <implicitrole id="written_sj02.38" parentvariable="c2" parentconcept="confess-01" argument="ARG2" />
        <mention id="written_sj02.39" variable="s" concept="she" />
        <mention id="written_sj02.46" variable="g" concept="goose" />
        <mention id="written_sj02.47" variable="s" concept="she" />
        <mention id="written_sj02.48" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sj02.1" variable="l" concept="location" />
        <mention id="written_sj02.15" variable="k" concept="kingdom" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sj02.2" variable="g" concept="goose" />
        <mention id="written_sj02.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sj02.3" variable="p" concept="possible-01" />
        <mention id="written_sj02.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sj02.6" variable="t" concept="treasury" />
        <implicitrole id="written_sj02.47" parentvariable="r" parentconcept="resign-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sj02.8" variable="c2" concept="crown" />
        <mention id="written_sj02.12" variable="t" concept="they" />
        <mention id="written_sj02.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sj02.8" variable="h" concept="have-03" />
        <mention id="written_sj02.9" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sj02.9" variable="d2" concept="date-entity" />
        <mention id="written_sj02.10" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sj02.10" variable="b" concept="buy-01" />
        <mention id="written_sj02.11" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sj02.10" variable="p" concept="parasol" />
        <mention id="written_sj02.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sj02.13" variable="a" concept="and" />
        <mention id="written_sj02.14" variable="r" concept="reply-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sj02.15" variable="p" concept="person" />
        <mention id="written_sj02.16" variable="h2" concept="he" />
        <mention id="written_sj02.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sj02.18" variable="q" concept="queen" />
        <mention id="written_sj02.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sj02.20" variable="h" concept="have-degree-91" />
        <mention id="written_sj02.21" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sj02.21" variable="w" concept="work-out-02" />
        <mention id="written_sj02.22" variable="c" concept="calculate-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sj02.23" variable="p" concept="person" />
        <mention id="written_sj02.24" variable="h" concept="he" />
        <mention id="written_sj02.31" variable="p" concept="person" />
        <mention id="written_sj02.37" variable="p" concept="person" />
        <mention id="written_sj02.40" variable="p2" concept="prince" />
        <implicitrole id="written_sj02.40" parentvariable="a3" parentconcept="alarm-01" argument="ARG1" />
        <mention id="written_sj02.41" variable="h2" concept="he" />
        <mention id="written_sj02.43" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sj02.23" variable="m" concept="mine" />
        <mention id="written_sj02.32" variable="m" concept="mine" />
        <mention id="written_sj02.36" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sj02.24" variable="a" concept="accountant" />
        <mention id="written_sj02.27" variable="f" concept="fox" />
        <mention id="written_sj02.28" variable="y" concept="you" />
        <mention id="written_sj02.30" variable="h" concept="he" />
        <implicitrole id="written_sj02.32" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_sj02.33" variable="f" concept="fox" />
        <mention id="written_sj02.37" variable="i" concept="i" />
        <implicitrole id="written_sj02.38" parentvariable="c2" parentconcept="confess-01" argument="ARG0" />
        <mention id="written_sj02.48" variable="f" concept="fox" />
        <implicitrole id="written_sj02.48" parentvariable="i" parentconcept="invite-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sj02.25" variable="f" concept="fox" />
        <mention id="written_sj02.26" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sj02.27" variable="b3" concept="book" />
        <mention id="written_sj02.28" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sj02.28" variable="c" concept="courtyard" />
        <mention id="written_sj02.29" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sj02.28" variable="s3" concept="show-01" />
        <mention id="written_sj02.30" variable="t" concept="thing" />
        <implicitrole id="written_sj02.30" parentvariable="a" parentconcept="accept-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sj02.31" variable="a2" concept="and" />
        <mention id="written_sj02.44" variable="t2" concept="they" />
        <mention id="written_sj02.45" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_sj02.31" variable="o" concept="orchard" />
        <mention id="written_sj02.38" variable="o" concept="orchard" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_sj02.32" variable="a2" concept="account-01" />
        <mention id="written_sj02.33" variable="t" concept="they" />
        <mention id="written_sj02.34" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_sj02.34" variable="a" concept="and" />
        <implicitrole id="written_sj02.35" parentvariable="t" parentconcept="trouble-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_sj02.37" variable="a" concept="and" />
        <mention id="written_sj02.38" variable="c2" concept="confess-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_sj02.43" variable="h" concept="have-degree-91" />
        <implicitrole id="written_sj02.44" parentvariable="d" parentconcept="discover-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="written_sj02.45" variable="m" concept="marry-01" />
        <implicitrole id="written_sj02.45" parentvariable="c" parentconcept="cost-01" argument="ARG1" />
        <implicitrole id="written_sj02.46" parentvariable="p" parentconcept="protest-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
