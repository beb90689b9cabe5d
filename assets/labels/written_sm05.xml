<document>
  <sentences docid="written_sm05">
    <amr id="written_sm05.1" order="1" />
    <amr id="written_sm05.2" order="2" />
    <amr id="written_sm05.3" order="3" />
    <amr id="written_sm05.4" order="4" />
    <amr id="written_sm05.5" order="5" />
    <amr id="written_sm05.6" order="6" />
    <amr id="written_sm05.7" order="7" />
    <amr id="written_sm05.8" order="8" />
    <amr id="written_sm05.9" order="9" />
    <amr id="written_sm05.10" order="10" />
    <amr id="written_sm05.11" order="11" />
    <amr id="written_sm05.12" order="12" />
    <amr id="written_sm05.13" order="13" />
    <amr id="written_sm05.14" order="14" />
    <amr id="written_sm05.15" order="15" />
    <amr id="written_sm05.16" order="16" />
    <amr id="written_sm05.17" order="17" />
    <amr id="written_sm05.18" order="18" />
    <amr id="written_sm05.19" order="19" />
    <amr id="written_sm05.20" order="20" />
    <amr id="written_sm05.21" order="21" />
    <amr id="written_sm05.22" order="22" />
    <amr id="written_sm05.23" order="23" />
    <amr id="written_sm05.24" order="24" />
    <amr id="written_sm05.25" order="25" />
    <amr id="written_sm05.26" order="26" />
    <amr id="written_sm05.27" order="27" />
    <amr id="written_sm05.28" order="28" />
    <amr id="written_sm05.29" order="29" />
    <amr id="written_sm05.30" order="30" />
    <amr id="written_sm05.31" order="31" />
    <amr id="written_sm05.32" order="32" />
    <amr id="written_sm05.33" order="33" />
    <amr id="written_sm05.34" order="34" />
    <amr id="written_sm05.35" order="35" />
    <amr id="written_sm05.36" order="36" />
    <amr id="written_sm05.37" order="37" />
    <amr id="written_sm05.38" order="38" />
    <amr id="written_sm05.39" order="39" />
    <amr id="written_sm05.40" order="40" />
    <amr id="written_sm05.41" order="41" />
    <amr id="written_sm05.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sm05.1" variable="w" concept="we" />
        <mention id="written_sm05.2" variable="w" concept="we" />
        <mention id="written_sm05.3" variable="w" concept="we" />
        <mention id="written_sm05.4" variable="w" concept="we" />
        <mention id="written_sm05.8" variable="w" concept="we" />
        <mention id="written_sm05.13" variable="w" concept="we" />
        <mention id="written_sm05.19" variable="w" concept="we" />
        <mention id="written_sm05.21" variable="w" concept="we" />
        <mention id="written_sm05.24" variable="w" concept="we" />
        <mention id="written_sm05.26" variable="c" concept="child" />
        <mention id="written_sm05.27" variable="w" concept="we" />
        <mention id="written_sm05.28" variable="w" concept="we" />
        <mention id="written_sm05.32" variable="w" concept="we" />
        <mention id="written_sm05.33" variable="w2" concept="we" />
        <mention id="written_sm05.34" variable="w" concept="we" />
        <implicitrole id="written_sm05.34" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="written_sm05.35" variable="y" concept="you" />
        <implicitrole id="written_sm05.35" parentvariable="i" parentconcept="inquire-01" argument="ARG2" />
        <mention id="written_sm05.38" variable="w" concept="we" />
        <mention id="written_sm05.41" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sm05.1" variable="o" concept="organization" />
        <implicitrole id="written_sm05.2" parentvariable="h3" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_sm05.22" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sm05.2" variable="p" concept="person" />
        <mention id="written_sm05.11" variable="p" concept="person" />
        <mention id="written_sm05.22" variable="p" concept="person" />
        <mention id="written_sm05.24" variable="i" concept="i" />
        <mention id="written_sm05.29" variable="p" concept="person" />
        <mention id="written_sm05.42" variable="p2" concept="person" />
        <implicitrole id="written_sm05.42" parentvariable="s" parentconcept="steal-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sm05.2" variable="i2" concept="i" />
        <mention id="written_sm05.4" variable="i" concept="i" />
        <mention id="written_sm05.15" variable="i" concept="i" />
        <mention id="written_sm05.19" variable="i" concept="i" />
        <mention id="written_sm05.42" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sm05.3" variable="p2" concept="person" />
        <mention id="written_sm05.20" variable="p" concept="person" />
        <mention id="written_sm05.31" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sm05.3" variable="b" concept="bear" />
        <mention id="written_sm05.9" variable="o" concept="one" />
        <mention id="written_sm05.10" variable="a2" concept="animal" />
        <mention id="written_sm05.13" variable="h" concept="he" />
        <mention id="written_sm05.19" variable="t" concept="thing" />
        <mention id="written_sm05.20" variable="h" concept="he" />
        <mention id="written_sm05.22" variable="h3" concept="he" />
        <mention id="written_sm05.23" variable="h" concept="he" />
        <mention id="written_sm05.24" variable="h2" concept="he" />
        <mention id="written_sm05.26" variable="s3" concept="sir" />
        <mention id="written_sm05.27" variable="b" concept="bear" />
        <mention id="written_sm05.29" variable="p2" concept="person" />
        <mention id="written_sm05.30" variable="p" concept="person" />
        <mention id="written_sm05.31" variable="h" concept="he" />
        <mention id="written_sm05.32" variable="h" concept="he" />
        <mention id="written_sm05.32" variable="h2" concept="he" />
        <mention id="written_sm05.32" variable="h3" concept="he" />
        <mention id="written_sm05.33" variable="h" concept="he" />
        <mention id="written_sm05.35" variable="t" concept="that" />
        <mention id="written_sm05.36" variable="h" concept="he" />
        <mention id="written_sm05.37" variable="h" concept="he" />
        <mention id="written_sm05.38" variable="c" concept="creature" />
        <mention id="written_sm05.40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sm05.3" variable="s" concept="shot-11" />
        <mention id="written_sm05.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sm05.4" variable="b" concept="bear" />
        <mention id="written_sm05.5" variable="t2" concept="they" />
        <mention id="written_sm05.6" variable="t" concept="they" />
        <mention id="written_sm05.6" variable="t2" concept="they" />
        <mention id="written_sm05.7" variable="t" concept="they" />
        <mention id="written_sm05.8" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sm05.5" variable="t5" concept="tambourine" />
        <mention id="written_sm05.6" variable="i" concept="instrument" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sm05.5" variable="t3" concept="teach-01" />
        <mention id="written_sm05.8" variable="t2" concept="teach-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sm05.9" variable="i" concept="inn" />
        <mention id="written_sm05.16" variable="i" concept="inn" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sm05.9" variable="o2" concept="owe-01" />
        <mention id="written_sm05.10" variable="d" concept="debt" />
      </identchain>
      <identchain relationid="rel-12">
        <implicitrole id="written_sm05.9" parentvariable="o2" parentconcept="owe-01" argument="ARG2" />
        <mention id="written_sm05.10" variable="i" concept="innkeeper" />
        <mention id="written_sm05.41" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sm05.10" variable="h" concept="house" />
        <mention id="written_sm05.19" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sm05.13" variable="a" concept="and" />
        <implicitrole id="written_sm05.14" parentvariable="f" parentconcept="favor-01" argument="ARG1" />
        <mention id="written_sm05.15" variable="m" concept="motion" />
        <implicitrole id="written_sm05.19" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sm05.16" variable="t" concept="twin" />
        <mention id="written_sm05.17" variable="t" concept="they" />
        <mention id="written_sm05.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sm05.16" variable="m" concept="method" />
        <mention id="written_sm05.18" variable="w" concept="way" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sm05.21" variable="w2" concept="watchman" />
        <implicitrole id="written_sm05.24" parentvariable="a2" parentconcept="ask-01" argument="ARG0" />
        <mention id="written_sm05.25" variable="w" concept="watchman" />
        <mention id="written_sm05.26" variable="h" concept="he" />
        <mention id="written_sm05.27" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sm05.21" variable="l" concept="lantern" />
        <mention id="written_sm05.25" variable="l" concept="light" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sm05.29" variable="s" concept="speak-01" />
        <mention id="written_sm05.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sm05.34" variable="m" concept="monk" />
        <mention id="written_sm05.35" variable="h" concept="he" />
        <mention id="written_sm05.36" variable="p" concept="person" />
        <mention id="written_sm05.37" variable="i" concept="i" />
        <mention id="written_sm05.38" variable="h" concept="he" />
        <mention id="written_sm05.39" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sm05.38" variable="a2" concept="affair" />
        <implicitrole id="written_sm05.38" parentvariable="t2" parentconcept="think-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sm05.39" variable="o" concept="orchard" />
        <mention id="written_sm05.40" variable="t2" concept="there" />
        <implicitrole id="written_sm05.42" parentvariable="s" parentconcept="steal-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sm05.39" variable="p" concept="pear" />
        <mention id="written_sm05.42" variable="p" concept="pear" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_sm05.39" variable="s2" concept="steal-01" />
        <mention id="written_sm05.42" variable="s" concept="steal-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
