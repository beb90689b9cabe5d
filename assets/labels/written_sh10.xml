<document>
  <sentences docid="written_sh10">
    <amr id="written_sh10.1" order="1" />
    <amr id="written_sh10.2" order="2" />
    <amr id="written_sh10.3" order="3" />
    <amr id="written_sh10.4" order="4" />
    <amr id="written_sh10.5" order="5" />
    <amr id="written_sh10.6" order="6" />
    <amr id="written_sh10.7" order="7" />
    <amr id="written_sh10.8" order="8" />
    <amr id="written_sh10.9" order="9" />
    <amr id="written_sh10.10" order="10" />
    <amr id="written_sh10.11" order="11" />
    <amr id="written_sh10.12" order="12" />
    <amr id="written_sh10.13" order="13" />
    <amr id="written_sh10.14" order="14" />
    <amr id="written_sh10.15" order="15" />
    <amr id="written_sh10.16" order="16" />
    <amr id="written_sh10.17" order="17" />
    <amr id="written_sh10.18" order="18" />
    <amr id="written_sh10.19" order="19" />
    <amr id="written_sh10.20" order="20" />
    <amr id="written_sh10.21" order="21" />
    <amr id="written_sh10.22" order="22" />
    <amr id="written_sh10.23" order="23" />
    <amr id="written_sh10.24" order="24" />
    <amr id="written_sh10.25" order="25" />
    <amr id="written_sh10.26" order="26" />
    <amr id="written_sh10.27" order="27" />
    <amr id="written_sh10.28" order="28" />
    <amr id="written_sh10.29" order="29" />
    <amr id="written_sh10.30" order="30" />
    <amr id="written_sh10.31" order="31" />
    <amr id="written_sh10.32" order="32" />
    <amr id="written_sh10.33" order="33" />
    <amr id="written_sh10.34" order="34" />
    <amr id="written_sh10.35" order="35" />
    <amr id="written_sh10.36" order="36" />
    <amr id="written_sh10.37" order="37" />
    <amr id="written_sh10.38" order="38" />
    <amr id="written_sh10.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sh10.1" variable="p2" concept="person" />
        <mention id="written_sh10.2" variable="s2" concept="she" />
        <mention id="written_sh10.3" variable="s" concept="she" />
        <mention id="written_sh10.7" variable="s" concept="she" />
        <mention id="written_sh10.8" variable="s" concept="she" />
        <implicitrole id="written_sh10.9" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sh10.14" variable="y" concept="you" />
        <mention id="written_sh10.15" variable="s2" concept="she" />
        <mention id="written_sh10.16" variable="s2" concept="she" />
        <mention id="written_sh10.22" variable="s" concept="she" />
        <implicitrole id="written_sh10.22" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sh10.23" variable="s" concept="she" />
        <mention id="written_sh10.24" variable="y" concept="you" />
        <implicitrole id="written_sh10.24" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sh10.30" variable="i" concept="i" />
        <implicitrole id="written_sh10.32" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_sh10.32" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_sh10.35" variable="s2" concept="she" />
        <mention id="written_sh10.38" variable="s" concept="she" />
        <implicitrole id="written_sh10.39" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sh10.1" variable="o" concept="office" />
        <mention id="written_sh10.10" variable="w" concept="we" />
        <mention id="written_sh10.11" variable="w" concept="we" />
        <mention id="written_sh10.12" variable="y" concept="you" />
        <mention id="written_sh10.15" variable="w" concept="we" />
        <mention id="written_sh10.38" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sh10.2" variable="i" concept="i" />
        <mention id="written_sh10.2" variable="p3" concept="person" />
        <implicitrole id="written_sh10.3" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sh10.5" variable="y" concept="you" />
        <mention id="written_sh10.8" variable="i" concept="i" />
        <mention id="written_sh10.9" variable="i" concept="i" />
        <mention id="written_sh10.13" variable="y" concept="you" />
        <mention id="written_sh10.14" variable="i" concept="i" />
        <mention id="written_sh10.16" variable="i" concept="i" />
        <mention id="written_sh10.21" variable="i" concept="i" />
        <mention id="written_sh10.22" variable="i" concept="i" />
        <mention id="written_sh10.22" variable="i2" concept="i" />
        <mention id="written_sh10.23" variable="i" concept="i" />
        <mention id="written_sh10.24" variable="i" concept="i" />
        <mention id="written_sh10.28" variable="i" concept="i" />
        <implicitrole id="written_sh10.28" parentvariable="s" parentconcept="suspect-01" argument="ARG0" />
        <mention id="written_sh10.31" variable="i2" concept="i" />
        <mention id="written_sh10.32" variable="p" concept="person" />
        <mention id="written_sh10.34" variable="y" concept="you" />
        <mention id="written_sh10.36" variable="i" concept="i" />
        <mention id="written_sh10.37" variable="i" concept="i" />
        <mention id="written_sh10.39" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sh10.2" variable="p" concept="parcel" />
        <mention id="written_sh10.3" variable="i" concept="it" />
        <mention id="written_sh10.6" variable="i" concept="it" />
        <mention id="written_sh10.8" variable="p" concept="parcel" />
        <mention id="written_sh10.11" variable="y" concept="you" />
        <implicitrole id="written_sh10.32" parentvariable="i" parentconcept="inquire-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sh10.2" variable="p2" concept="person" />
        <mention id="written_sh10.22" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sh10.2" variable="s" concept="send-01" />
        <mention id="written_sh10.3" variable="p" concept="post-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sh10.6" variable="c" concept="contain-01" />
        <mention id="written_sh10.7" variable="c" concept="circumstance" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sh10.11" variable="l" concept="look-01" />
        <implicitrole id="written_sh10.12" parentvariable="b" parentconcept="begin-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sh10.17" variable="w" concept="woman" />
        <mention id="written_sh10.18" variable="t" concept="they" />
        <mention id="written_sh10.19" variable="t" concept="they" />
        <mention id="written_sh10.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sh10.17" variable="w2" concept="window" />
        <mention id="written_sh10.17" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sh10.22" variable="p" concept="person" />
        <mention id="written_sh10.39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sh10.26" variable="s" concept="something" />
        <mention id="written_sh10.29" variable="i" concept="it" />
        <mention id="written_sh10.31" variable="i" concept="it" />
        <mention id="written_sh10.37" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sh10.26" variable="r" concept="room" />
        <mention id="written_sh10.39" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sh10.29" variable="r" concept="round" />
        <implicitrole id="written_sh10.30" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sh10.31" variable="l" concept="large" />
        <mention id="written_sh10.32" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sh10.34" variable="h" concept="have-03" />
        <mention id="written_sh10.35" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sh10.37" variable="s" concept="say-01" />
        <implicitrole id="written_sh10.38" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
