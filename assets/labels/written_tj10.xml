<document>
  <sentences docid="written_tj10">
    <amr id="written_tj10.1" order="1" />
    <amr id="written_tj10.2" order="2" />
    <amr id="written_tj10.3" order="3" />
    <amr id="written_tj10.4" order="4" />
    <amr id="written_tj10.5" order="5" />
    <amr id="written_tj10.6" order="6" />
    <amr id="written_tj10.7" order="7" />
    <amr id="written_tj10.8" order="8" />
    <amr id="written_tj10.9" order="9" />
    <amr id="written_tj10.10" order="10" />
    <amr id="written_tj10.11" order="11" />
    <amr id="written_tj10.12" order="12" />
    <amr id="written_tj10.13" order="13" />
    <amr id="written_tj10.14" order="14" />
    <amr id="written_tj10.15" order="15" />
    <amr id="written_tj10.16" order="16" />
    <amr id="written_tj10.17" order="17" />
    <amr id="written_tj10.18" order="18" />
    <amr id="written_tj10.19" order="19" />
    <amr id="written_tj10.20" order="20" />
    <amr id="written_tj10.21" order="21" />
    <amr id="written_tj10.22" order="22" />
    <amr id="written_tj10.23" order="23" />
    <amr id="written_tj10.24" order="24" />
    <amr id="written_tj10.25" order="25" />
    <amr id="written_tj10.26" order="26" />
    <amr id="written_tj10.27" order="27" />
    <amr id="written_tj10.28" order="28" />
    <amr id="written_tj10.29" order="29" />
    <amr id="written_tj10.30" order="30" />
    <amr id="written_tj10.31" order="31" />
    <amr id="written_tj10.32" order="32" />
    <amr id="written_tj10.33" order="33" />
    <amr id="written_tj10.34" order="34" />
    <amr id="written_tj10.35" order="35" />
    <amr id="written_tj10.36" order="36" />
    <amr id="written_tj10.37" order="37" />
    <amr id="written_tj10.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tj10.2" variable="t" concept="thing" />
        <mention id="written_tj10.3" variable="s" concept="she" />
        <mention id="written_tj10.3" variable="s2" concept="she" />
        <implicitrole id="written_tj10.4" parentvariable="t" parentconcept="take-over-12" argument="ARG1" />
        <mention id="written_tj10.7" variable="i" concept="it" />
        <mention id="written_tj10.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tj10.2" variable="f" concept="facility" />
        <mention id="written_tj10.14" variable="b" concept="bank" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tj10.2" variable="c2" concept="city" />
        <mention id="written_tj10.31" variable="h2" concept="home" />
        <mention id="written_tj10.32" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tj10.3" variable="h" concept="harbour" />
        <mention id="written_tj10.6" variable="h2" concept="harbour" />
        <mention id="written_tj10.17" variable="h2" concept="harbour" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tj10.4" variable="p" concept="person" />
        <mention id="written_tj10.5" variable="s" concept="she" />
        <implicitrole id="written_tj10.6" parentvariable="f" parentconcept="forbid-01" argument="ARG2" />
        <implicitrole id="written_tj10.6" parentvariable="a2" parentconcept="attempt-01" argument="ARG0" />
        <mention id="written_tj10.7" variable="p" concept="person" />
        <mention id="written_tj10.18" variable="p" concept="person" />
        <implicitrole id="written_tj10.19" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tj10.21" variable="i" concept="i" />
        <mention id="written_tj10.22" variable="s" concept="she" />
        <mention id="written_tj10.28" variable="s" concept="she" />
        <mention id="written_tj10.33" variable="s2" concept="she" />
        <mention id="written_tj10.35" variable="s" concept="she" />
        <implicitrole id="written_tj10.35" parentvariable="a2" parentconcept="admire-01" argument="ARG1" />
        <mention id="written_tj10.37" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tj10.5" variable="i" concept="i" />
        <mention id="written_tj10.22" variable="i" concept="i" />
        <mention id="written_tj10.23" variable="i" concept="i" />
        <mention id="written_tj10.26" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tj10.6" variable="p" concept="person" />
        <implicitrole id="written_tj10.7" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tj10.8" variable="y" concept="you" />
        <mention id="written_tj10.9" variable="h" concept="he" />
        <mention id="written_tj10.17" variable="p" concept="person" />
        <mention id="written_tj10.19" variable="p" concept="person" />
        <mention id="written_tj10.36" variable="p2" concept="person" />
        <mention id="written_tj10.37" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tj10.7" variable="c" concept="council" />
        <mention id="written_tj10.8" variable="c2" concept="council" />
        <mention id="written_tj10.34" variable="c" concept="council" />
        <mention id="written_tj10.35" variable="t" concept="they" />
        <implicitrole id="written_tj10.35" parentvariable="a2" parentconcept="admire-01" argument="ARG0" />
        <implicitrole id="written_tj10.36" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tj10.8" variable="s" concept="stand-01" />
        <mention id="written_tj10.9" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tj10.10" variable="d" concept="dredger" />
        <mention id="written_tj10.11" variable="t" concept="they" />
        <mention id="written_tj10.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tj10.13" variable="w" concept="we" />
        <mention id="written_tj10.14" variable="w" concept="we" />
        <mention id="written_tj10.16" variable="w" concept="we" />
        <mention id="written_tj10.17" variable="w" concept="we" />
        <mention id="written_tj10.24" variable="w" concept="we" />
        <implicitrole id="written_tj10.27" parentvariable="c" parentconcept="cut-02" argument="ARG0" />
        <mention id="written_tj10.30" variable="w" concept="we" />
        <mention id="written_tj10.31" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tj10.14" variable="s" concept="steam-02" />
        <mention id="written_tj10.24" variable="s" concept="ship" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tj10.15" variable="c" concept="crew" />
        <mention id="written_tj10.25" variable="p2" concept="person" />
        <mention id="written_tj10.26" variable="t2" concept="they" />
        <mention id="written_tj10.28" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tj10.15" variable="b2" concept="bridge" />
        <mention id="written_tj10.30" variable="b2" concept="bridge" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tj10.16" variable="r" concept="ridge" />
        <mention id="written_tj10.18" variable="o" concept="obstacle" />
        <mention id="written_tj10.19" variable="b" concept="bottom" />
        <implicitrole id="written_tj10.24" parentvariable="d" parentconcept="dig-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tj10.20" variable="a" concept="and" />
        <mention id="written_tj10.21" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tj10.24" variable="d" concept="dig-01" />
        <implicitrole id="written_tj10.25" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
        <mention id="written_tj10.26" variable="t4" concept="this" />
        <mention id="written_tj10.27" variable="c" concept="cut-02" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tj10.26" variable="p" concept="person" />
        <implicitrole id="written_tj10.26" parentvariable="d" parentconcept="die-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tj10.27" variable="c2" concept="channel" />
        <mention id="written_tj10.38" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tj10.28" variable="l2" concept="ladder" />
        <implicitrole id="written_tj10.28" parentvariable="c" parentconcept="climb-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <implicitrole id="written_tj10.35" parentvariable="c" parentconcept="charge-01" argument="ARG1" />
        <mention id="written_tj10.36" variable="b" concept="bill" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tj10.35" variable="c2" concept="coal" />
        <implicitrole id="written_tj10.36" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
