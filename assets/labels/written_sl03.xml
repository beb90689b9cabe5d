<document>
  <sentences docid="written_sl03">
    <amr id="written_sl03.1" order="1" />
    <amr id="written_sl03.2" order="2" />
    <amr id="written_sl03.3" order="3" />
    <amr id="written_sl03.4" order="4" />
    <amr id="written_sl03.5" order="5" />
    <amr id="written_sl03.6" order="6" />
    <amr id="written_sl03.7" order="7" />
    <amr id="written_sl03.8" order="8" />
    <amr id="written_sl03.9" order="9" />
    <amr id="written_sl03.10" order="10" />
    <amr id="written_sl03.11" order="11" />
    <amr id="written_sl03.12" order="12" />
    <amr id="written_sl03.13" order="13" />
    <amr id="written_sl03.14" order="14" />
    <amr id="written_sl03.15" order="15" />
    <amr id="written_sl03.16" order="16" />
    <amr id="written_sl03.17" order="17" />
    <amr id="written_sl03.18" order="18" />
    <amr id="written_sl03.19" order="19" />
    <amr id="written_sl03.20" order="20" />
    <amr id="written_sl03.21" order="21" />
    <amr id="written_sl03.22" order="22" />
    <amr id="written_sl03.23" order="23" />
    <amr id="written_sl03.24" order="24" />
    <amr id="written_sl03.25" order="25" />
    <amr id="written_sl03.26" order="26" />
    <amr id="written_sl03.27" order="27" />
    <amr id="written_sl03.28" order="28" />
    <amr id="written_sl03.29" order="29" />
    <amr id="written_sl03.30" order="30" />
    <amr id="written_sl03.31" order="31" />
    <amr id="written_sl03.32" order="32" />
    <amr id="written_sl03.33" order="33" />
    <amr id="written_sl03.34" order="34" />
    <amr id="written_sl03.35" order="35" />
    <amr id="written_sl03.36" order="36" />
    <amr id="written_sl03.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sl03.1" variable="i" concept="i" />
        <mention id="written_sl03.2" variable="i" concept="i" />
        <mention id="written_sl03.6" variable="i" concept="i" />
        <mention id="written_sl03.7" variable="i" concept="i" />
        <mention id="written_sl03.8" variable="y" concept="you" />
        <mention id="written_sl03.13" variable="i" concept="i" />
        <mention id="written_sl03.21" variable="i" concept="i" />
        <mention id="written_sl03.22" variable="y" concept="you" />
        <mention id="written_sl03.23" variable="i" concept="i" />
        <mention id="written_sl03.24" variable="i" concept="i" />
        <mention id="written_sl03.24" variable="i2" concept="i" />
        <mention id="written_sl03.25" variable="i" concept="i" />
        <mention id="written_sl03.28" variable="i" concept="i" />
        <mention id="written_sl03.29" variable="i" concept="i" />
        <mention id="written_sl03.30" variable="i" concept="i" />
        <mention id="written_sl03.31" variable="i" concept="i" />
        <mention id="written_sl03.32" variable="i" concept="i" />
        <mention id="written_sl03.33" variable="i3" concept="i" />
        <mention id="written_sl03.34" variable="i" concept="i" />
        <mention id="written_sl03.35" variable="i2" concept="i" />
        <implicitrole id="written_sl03.35" parentvariable="a" parentconcept="apply-02" argument="ARG2" />
        <mention id="written_sl03.36" variable="i" concept="i" />
        <mention id="written_sl03.37" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sl03.1" variable="w" concept="wasp" />
        <mention id="written_sl03.4" variable="w" concept="wasp" />
        <mention id="written_sl03.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sl03.1" variable="t2" concept="thing" />
        <mention id="written_sl03.2" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sl03.2" variable="a2" concept="and" />
        <mention id="written_sl03.2" variable="e" concept="each" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sl03.6" variable="p" concept="person" />
        <mention id="written_sl03.6" variable="p2" concept="person" />
        <mention id="written_sl03.8" variable="s2" concept="she" />
        <mention id="written_sl03.10" variable="i2" concept="i" />
        <mention id="written_sl03.13" variable="p" concept="person" />
        <implicitrole id="written_sl03.13" parentvariable="e" parentconcept="explain-01" argument="ARG0" />
        <mention id="written_sl03.31" variable="p" concept="person" />
        <mention id="written_sl03.35" variable="s" concept="she" />
        <implicitrole id="written_sl03.36" parentvariable="a" parentconcept="admit-01" argument="ARG2" />
        <mention id="written_sl03.37" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sl03.7" variable="o" concept="one" />
        <mention id="written_sl03.8" variable="t" concept="that" />
        <mention id="written_sl03.9" variable="t3" concept="that" />
        <mention id="written_sl03.10" variable="s" concept="she" />
        <mention id="written_sl03.11" variable="s" concept="she" />
        <mention id="written_sl03.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sl03.10" variable="c2" concept="caterpillar" />
        <mention id="written_sl03.10" variable="c3" concept="caterpillar" />
        <mention id="written_sl03.11" variable="t" concept="they" />
        <mention id="written_sl03.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sl03.13" variable="e" concept="explain-01" />
        <mention id="written_sl03.13" variable="e2" concept="explain-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sl03.14" variable="i" concept="insect" />
        <mention id="written_sl03.15" variable="t" concept="they" />
        <mention id="written_sl03.16" variable="t2" concept="they" />
        <implicitrole id="written_sl03.16" parentvariable="c" parentconcept="come-01" argument="ARG1" />
        <implicitrole id="written_sl03.16" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_sl03.18" variable="p" concept="person" />
        <mention id="written_sl03.19" variable="t" concept="they" />
        <mention id="written_sl03.20" variable="t" concept="they" />
        <mention id="written_sl03.21" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sl03.14" variable="m" concept="meat" />
        <mention id="written_sl03.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sl03.15" variable="g" concept="grub" />
        <implicitrole id="written_sl03.15" parentvariable="g2" parentconcept="give-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sl03.15" variable="s" concept="something" />
        <mention id="written_sl03.16" variable="d" concept="drop-01" />
        <implicitrole id="written_sl03.16" parentvariable="p" parentconcept="pay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sl03.19" variable="a" concept="and" />
        <mention id="written_sl03.20" variable="c" concept="condition" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sl03.21" variable="n" concept="nurse" />
        <mention id="written_sl03.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sl03.22" variable="p" concept="put-02" />
        <mention id="written_sl03.23" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sl03.23" variable="p" concept="person" />
        <mention id="written_sl03.24" variable="s" concept="she" />
        <mention id="written_sl03.25" variable="s" concept="she" />
        <mention id="written_sl03.26" variable="s" concept="she" />
        <mention id="written_sl03.27" variable="s" concept="she" />
        <mention id="written_sl03.28" variable="s2" concept="she" />
        <implicitrole id="written_sl03.28" parentvariable="h2" parentconcept="hide-01" argument="ARG2" />
        <mention id="written_sl03.29" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sl03.27" variable="j" concept="judge" />
        <mention id="written_sl03.27" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sl03.28" variable="b" concept="become-01" />
        <mention id="written_sl03.28" variable="s3" concept="so" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sl03.29" variable="s2" concept="sugar" />
        <mention id="written_sl03.30" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sl03.32" variable="j" concept="jam" />
        <mention id="written_sl03.33" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
