<document>
  <sentences docid="written_ne08">
    <amr id="written_ne08.1" order="1" />
    <amr id="written_ne08.2" order="2" />
    <amr id="written_ne08.3" order="3" />
    <amr id="written_ne08.4" order="4" />
    <amr id="written_ne08.5" order="5" />
    <amr id="written_ne08.6" order="6" />
    <amr id="written_ne08.7" order="7" />
    <amr id="written_ne08.8" order="8" />
    <amr id="written_ne08.9" order="9" />
    <amr id="written_ne08.10" order="10" />
    <amr id="written_ne08.11" order="11" />
    <amr id="written_ne08.12" order="12" />
    <amr id="written_ne08.13" order="13" />
    <amr id="written_ne08.14" order="14" />
    <amr id="written_ne08.15" order="15" />
    <amr id="written_ne08.16" order="16" />
    <amr id="written_ne08.17" order="17" />
    <amr id="written_ne08.18" order="18" />
    <amr id="written_ne08.19" order="19" />
    <amr id="written_ne08.20" order="20" />
    <amr id="written_ne08.21" order="21" />
    <amr id="written_ne08.22" order="22" />
    <amr id="written_ne08.23" order="23" />
    <amr id="written_ne08.24" order="24" />
    <amr id="written_ne08.25" order="25" />
    <amr id="written_ne08.26" order="26" />
    <amr id="written_ne08.27" order="27" />
    <amr id="written_ne08.28" order="28" />
    <amr id="written_ne08.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ne08.1" variable="h" concept="hen" />
        <mention id="written_ne08.2" variable="h" concept="hen" />
        <mention id="written_ne08.3" variable="s" concept="she" />
        <mention id="written_ne08.4" variable="s" concept="she" />
        <mention id="written_ne08.5" variable="s2" concept="she" />
        <mention id="written_ne08.6" variable="s3" concept="she" />
        <mention id="written_ne08.10" variable="h" concept="hen" />
        <mention id="written_ne08.11" variable="s" concept="she" />
        <mention id="written_ne08.12" variable="s" concept="she" />
        <mention id="written_ne08.13" variable="s" concept="she" />
        <mention id="written_ne08.21" variable="p" concept="person" />
        <mention id="written_ne08.22" variable="s" concept="she" />
        <mention id="written_ne08.29" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ne08.2" variable="y" concept="you" />
        <mention id="written_ne08.4" variable="y" concept="you" />
        <mention id="written_ne08.6" variable="y" concept="you" />
        <mention id="written_ne08.7" variable="y" concept="you" />
        <mention id="written_ne08.8" variable="y" concept="you" />
        <mention id="written_ne08.8" variable="y2" concept="you" />
        <implicitrole id="written_ne08.8" parentvariable="b" parentconcept="buy-01" argument="ARG0" />
        <implicitrole id="written_ne08.9" parentvariable="s" parentconcept="set-up-03" argument="ARG0" />
        <implicitrole id="written_ne08.9" parentvariable="f" parentconcept="fill-01" argument="ARG0" />
        <implicitrole id="written_ne08.10" parentvariable="m" parentconcept="move-01" argument="ARG0" />
        <implicitrole id="written_ne08.12" parentvariable="l" parentconcept="lift-02" argument="ARG0" />
        <implicitrole id="written_ne08.14" parentvariable="s" parentconcept="shine-01" argument="ARG0" />
        <implicitrole id="written_ne08.15" parentvariable="t" parentconcept="throw-01" argument="ARG0" />
        <mention id="written_ne08.18" variable="y" concept="you" />
        <implicitrole id="written_ne08.20" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <implicitrole id="written_ne08.20" parentvariable="f" parentconcept="fill-01" argument="ARG0" />
        <mention id="written_ne08.25" variable="y" concept="you" />
        <implicitrole id="written_ne08.29" parentvariable="p" parentconcept="peck-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ne08.6" variable="b" concept="ball" />
        <mention id="written_ne08.6" variable="b2" concept="ball" />
        <implicitrole id="written_ne08.6" parentvariable="b3" parentconcept="be-located-at-91" argument="ARG2" />
        <mention id="written_ne08.10" variable="f" concept="fake" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ne08.6" variable="b3" concept="be-located-at-91" />
        <mention id="written_ne08.7" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ne08.7" variable="e" concept="egg" />
        <mention id="written_ne08.8" variable="t" concept="they" />
        <implicitrole id="written_ne08.8" parentvariable="b" parentconcept="buy-01" argument="ARG1" />
        <mention id="written_ne08.10" variable="e" concept="egg" />
        <mention id="written_ne08.11" variable="c" concept="clutch" />
        <implicitrole id="written_ne08.12" parentvariable="l" parentconcept="lift-02" argument="ARG2" />
        <mention id="written_ne08.14" variable="e" concept="egg" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ne08.7" variable="p" concept="person" />
        <mention id="written_ne08.8" variable="h" concept="he" />
        <implicitrole id="written_ne08.8" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
        <mention id="written_ne08.26" variable="p2" concept="person" />
        <implicitrole id="written_ne08.26" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ne08.9" variable="c" concept="crate" />
        <mention id="written_ne08.10" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ne08.10" variable="m" concept="move-01" />
        <mention id="written_ne08.11" variable="m" concept="move-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ne08.11" variable="r" concept="rest" />
        <mention id="written_ne08.22" variable="b" concept="bird" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ne08.17" variable="c" concept="chick" />
        <mention id="written_ne08.20" variable="b" concept="baby" />
        <mention id="written_ne08.21" variable="t2" concept="they" />
        <mention id="written_ne08.22" variable="t" concept="they" />
        <implicitrole id="written_ne08.22" parentvariable="i" parentconcept="interest-01" argument="ARG2" />
        <mention id="written_ne08.24" variable="b" concept="brood" />
        <mention id="written_ne08.24" variable="b2" concept="brood" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ne08.18" variable="o" concept="one" />
        <implicitrole id="written_ne08.18" parentvariable="h2" parentconcept="help-01" argument="ARG2" />
        <mention id="written_ne08.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ne08.18" variable="h2" concept="help-01" />
        <mention id="written_ne08.19" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ne08.20" variable="d" concept="dish" />
        <implicitrole id="written_ne08.20" parentvariable="f" parentconcept="fill-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ne08.25" variable="p" concept="person" />
        <implicitrole id="written_ne08.25" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
