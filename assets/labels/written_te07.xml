<document>
  <sentences docid="written_te07">
    <amr id="written_te07.1" order="1" />
    <amr id="written_te07.2" order="2" />
    <amr id="written_te07.3" order="3" />
    <amr id="written_te07.4" order="4" />
    <amr id="written_te07.5" order="5" />
    <amr id="written_te07.6" order="6" />
    <amr id="written_te07.7" order="7" />
    <amr id="written_te07.8" order="8" />
    <amr id="written_te07.9" order="9" />
    <amr id="written_te07.10" order="10" />
    <amr id="written_te07.11" order="11" />
    <amr id="written_te07.12" order="12" />
    <amr id="written_te07.13" order="13" />
    <amr id="written_te07.14" order="14" />
    <amr id="written_te07.15" order="15" />
    <amr id="written_te07.16" order="16" />
    <amr id="written_te07.17" order="17" />
    <amr id="written_te07.18" order="18" />
    <amr id="written_te07.19" order="19" />
    <amr id="written_te07.20" order="20" />
    <amr id="written_te07.21" order="21" />
    <amr id="written_te07.22" order="22" />
    <amr id="written_te07.23" order="23" />
    <amr id="written_te07.24" order="24" />
    <amr id="written_te07.25" order="25" />
    <amr id="written_te07.26" order="26" />
    <amr id="written_te07.27" order="27" />
    <amr id="written_te07.28" order="28" />
    <amr id="written_te07.29" order="29" />
    <amr id="written_te07.30" order="30" />
    <amr id="written_te07.31" order="31" />
    <amr id="written_te07.32" order="32" />
    <amr id="written_te07.33" order="33" />
    <amr id="written_te07.34" order="34" />
    <amr id="written_te07.35" order="35" />
    <amr id="written_te07.36" order="36" />
    <amr id="written_te07.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_te07.1" variable="c2" concept="country" />
        <mention id="written_te07.31" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_te07.1" variable="p" concept="post" />
        <implicitrole id="written_te07.3" parentvariable="c" parentconcept="carry-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_te07.1" variable="m" concept="man" />
        <mention id="written_te07.3" variable="p" concept="person" />
        <mention id="written_te07.15" variable="p2" concept="person" />
        <mention id="written_te07.17" variable="h" concept="he" />
        <mention id="written_te07.18" variable="h" concept="he" />
        <mention id="written_te07.19" variable="i2" concept="i" />
        <mention id="written_te07.19" variable="i3" concept="i" />
        <mention id="written_te07.20" variable="i" concept="i" />
        <mention id="written_te07.23" variable="h2" concept="he" />
        <mention id="written_te07.25" variable="p" concept="postman" />
        <mention id="written_te07.26" variable="h" concept="he" />
        <mention id="written_te07.28" variable="p" concept="person" />
        <mention id="written_te07.30" variable="h2" concept="he" />
        <mention id="written_te07.32" variable="h" concept="he" />
        <mention id="written_te07.32" variable="h2" concept="he" />
        <mention id="written_te07.33" variable="h" concept="he" />
        <mention id="written_te07.35" variable="h2" concept="he" />
        <mention id="written_te07.36" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_te07.2" variable="i" concept="i" />
        <mention id="written_te07.3" variable="i" concept="i" />
        <mention id="written_te07.6" variable="i" concept="i" />
        <mention id="written_te07.10" variable="i" concept="i" />
        <implicitrole id="written_te07.11" parentvariable="t" parentconcept="turn-01" argument="ARG0" />
        <mention id="written_te07.17" variable="i" concept="i" />
        <mention id="written_te07.18" variable="i" concept="i" />
        <mention id="written_te07.22" variable="i" concept="i" />
        <mention id="written_te07.28" variable="i" concept="i" />
        <mention id="written_te07.29" variable="i2" concept="i" />
        <mention id="written_te07.30" variable="i" concept="i" />
        <mention id="written_te07.32" variable="i" concept="i" />
        <mention id="written_te07.33" variable="i3" concept="i" />
        <implicitrole id="written_te07.35" parentvariable="h" parentconcept="hand-over-02" argument="ARG1" />
        <mention id="written_te07.36" variable="i" concept="i" />
        <mention id="written_te07.37" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_te07.2" variable="t2" concept="ticket" />
        <mention id="written_te07.3" variable="l" concept="label" />
        <mention id="written_te07.28" variable="t2" concept="ticket" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_te07.3" variable="s" concept="sledge" />
        <mention id="written_te07.4" variable="v" concept="vehicle" />
        <mention id="written_te07.9" variable="s2" concept="sledge" />
        <mention id="written_te07.11" variable="b" concept="boat" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_te07.3" variable="m" concept="machine" />
        <mention id="written_te07.25" variable="m" concept="machine" />
        <mention id="written_te07.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_te07.5" variable="w" concept="we" />
        <mention id="written_te07.14" variable="w" concept="we" />
        <mention id="written_te07.18" variable="w" concept="we" />
        <mention id="written_te07.23" variable="w" concept="we" />
        <mention id="written_te07.24" variable="w" concept="we" />
        <mention id="written_te07.27" variable="w" concept="we" />
        <mention id="written_te07.30" variable="w" concept="we" />
        <mention id="written_te07.35" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_te07.6" variable="c2" concept="click-01" />
        <mention id="written_te07.7" variable="s" concept="sound" />
        <implicitrole id="written_te07.7" parentvariable="g" parentconcept="go-on-15" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_te07.6" variable="r2" concept="reindeer" />
        <mention id="written_te07.8" variable="a2" concept="animal" />
      </identchain>
      <identchain relationid="rel-10">
        <implicitrole id="written_te07.9" parentvariable="s3" parentconcept="strike-01" argument="ARG0" />
        <mention id="written_te07.10" variable="h" concept="he" />
        <mention id="written_te07.11" variable="h" concept="he" />
        <mention id="written_te07.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_te07.9" variable="t2" concept="try-01" />
        <mention id="written_te07.10" variable="t" concept="that" />
        <implicitrole id="written_te07.11" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
        <mention id="written_te07.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_te07.13" variable="h" concept="household" />
        <mention id="written_te07.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_te07.14" variable="h" concept="hut" />
        <implicitrole id="written_te07.14" parentvariable="r" parentconcept="reach-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_te07.15" variable="p" concept="person" />
        <mention id="written_te07.17" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_te07.15" variable="n" concept="nothing" />
        <mention id="written_te07.15" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_te07.15" variable="t2" concept="tell-01" />
        <mention id="written_te07.16" variable="a2" concept="announce-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_te07.17" variable="g" concept="give-01" />
        <mention id="written_te07.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_te07.17" variable="l" concept="letter" />
        <mention id="written_te07.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_te07.23" variable="g" concept="girl" />
        <mention id="written_te07.23" variable="p" concept="person" />
        <mention id="written_te07.24" variable="s" concept="she" />
        <implicitrole id="written_te07.25" parentvariable="o" parentconcept="order-02" argument="ARG2" />
        <mention id="written_te07.26" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_te07.23" variable="e" concept="envelope" />
        <mention id="written_te07.24" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_te07.23" variable="m" concept="man" />
        <mention id="written_te07.25" variable="m2" concept="man" />
        <implicitrole id="written_te07.26" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_te07.28" variable="h" concept="hole" />
        <mention id="written_te07.30" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_te07.32" variable="o" concept="one" />
        <mention id="written_te07.33" variable="i" concept="it" />
        <mention id="written_te07.34" variable="i" concept="it" />
        <mention id="written_te07.34" variable="i2" concept="it" />
        <mention id="written_te07.37" variable="s2" concept="something" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_te07.33" variable="p" concept="perform-02" />
        <implicitrole id="written_te07.33" parentvariable="i2" parentconcept="insist-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
