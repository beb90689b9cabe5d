<document>
  <sentences docid="written_sj08">
    <amr id="written_sj08.1" order="1" />
    <amr id="written_sj08.2" order="2" />
    <amr id="written_sj08.3" order="3" />
    <amr id="written_sj08.4" order="4" />
    <amr id="written_sj08.5" order="5" />
    <amr id="written_sj08.6" order="6" />
    <amr id="written_sj08.7" order="7" />
    <amr id="written_sj08.8" order="8" />
    <amr id="written_sj08.9" order="9" />
    <amr id="written_sj08.10" order="10" />
    <amr id="written_sj08.11" order="11" />
    <amr id="written_sj08.12" order="12" />
    <amr id="written_sj08.13" order="13" />
    <amr id="written_sj08.14" order="14" />
    <amr id="written_sj08.15" order="15" />
    <amr id="written_sj08.16" order="16" />
    <amr id="written_sj08.17" order="17" />
    <amr id="written_sj08.18" order="18" />
    <amr id="written_sj08.19" order="19" />
    <amr id="written_sj08.20" order="20" />
    <amr id="written_sj08.21" order="21" />
    <amr id="written_sj08.22" order="22" />
    <amr id="written_sj08.23" order="23" />
    <amr id="written_sj08.24" order="24" />
    <amr id="written_sj08.25" order="25" />
    <amr id="written_sj08.26" order="26" />
    <amr id="written_sj08.27" order="27" />
    <amr id="written_sj08.28" order="28" />
    <amr id="written_sj08.29" order="29" />
    <amr id="written_sj08.30" order="30" />
    <amr id="written_sj08.31" order="31" />
    <amr id="written_sj08.32" order="32" />
    <amr id="written_sj08.33" order="33" />
    <amr id="written_sj08.34" order="34" />
    <amr id="written_sj08.35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sj08.1" variable="p" concept="person" />
        <mention id="written_sj08.1" variable="p2" concept="person" />
        <mention id="written_sj08.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sj08.1" variable="i" concept="i" />
        <implicitrole id="written_sj08.2" parentvariable="h" parentconcept="hand-01" argument="ARG2" />
        <implicitrole id="written_sj08.2" parentvariable="m" parentconcept="mention-01" argument="ARG2" />
        <mention id="written_sj08.3" variable="i" concept="i" />
        <mention id="written_sj08.4" variable="i" concept="i" />
        <implicitrole id="written_sj08.4" parentvariable="n2" parentconcept="notice-03" argument="ARG2" />
        <mention id="written_sj08.5" variable="i" concept="i" />
        <mention id="written_sj08.7" variable="i" concept="i" />
        <implicitrole id="written_sj08.8" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sj08.9" variable="i" concept="i" />
        <mention id="written_sj08.11" variable="s2" concept="sir" />
        <mention id="written_sj08.13" variable="y" concept="you" />
        <mention id="written_sj08.14" variable="i" concept="i" />
        <mention id="written_sj08.15" variable="y" concept="you" />
        <mention id="written_sj08.16" variable="i" concept="i" />
        <mention id="written_sj08.17" variable="i" concept="i" />
        <mention id="written_sj08.18" variable="i" concept="i" />
        <mention id="written_sj08.19" variable="i" concept="i" />
        <mention id="written_sj08.20" variable="i" concept="i" />
        <mention id="written_sj08.21" variable="i2" concept="i" />
        <mention id="written_sj08.22" variable="i" concept="i" />
        <mention id="written_sj08.26" variable="y" concept="you" />
        <mention id="written_sj08.27" variable="i" concept="i" />
        <mention id="written_sj08.32" variable="i" concept="i" />
        <mention id="written_sj08.33" variable="i" concept="i" />
        <mention id="written_sj08.35" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sj08.1" variable="a" concept="armchair" />
        <mention id="written_sj08.2" variable="i" concept="it" />
        <mention id="written_sj08.3" variable="i2" concept="it" />
        <mention id="written_sj08.6" variable="i" concept="it" />
        <implicitrole id="written_sj08.7" parentvariable="c" parentconcept="consult-01" argument="ARG2" />
        <mention id="written_sj08.8" variable="i" concept="it" />
        <mention id="written_sj08.13" variable="c" concept="chair" />
        <mention id="written_sj08.14" variable="i2" concept="it" />
        <mention id="written_sj08.15" variable="i" concept="it" />
        <mention id="written_sj08.17" variable="c2" concept="creature" />
        <implicitrole id="written_sj08.18" parentvariable="f2" parentconcept="follow-01" argument="ARG2" />
        <mention id="written_sj08.19" variable="i2" concept="it" />
        <mention id="written_sj08.20" variable="i2" concept="it" />
        <mention id="written_sj08.21" variable="i" concept="it" />
        <implicitrole id="written_sj08.21" parentvariable="s" parentconcept="stop-01" argument="ARG1" />
        <mention id="written_sj08.23" variable="i" concept="it" />
        <mention id="written_sj08.25" variable="c" concept="chair" />
        <mention id="written_sj08.26" variable="t" concept="that" />
        <mention id="written_sj08.27" variable="i2" concept="it" />
        <mention id="written_sj08.28" variable="i2" concept="it" />
        <mention id="written_sj08.32" variable="c2" concept="chair" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sj08.1" variable="w" concept="walk-01" />
        <mention id="written_sj08.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sj08.3" variable="p2" concept="pantry" />
        <mention id="written_sj08.17" variable="p" concept="pantry" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sj08.3" variable="w" concept="wall" />
        <mention id="written_sj08.17" variable="w" concept="wall" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sj08.7" variable="p" concept="person" />
        <mention id="written_sj08.7" variable="p2" concept="person" />
        <mention id="written_sj08.8" variable="h" concept="he" />
        <mention id="written_sj08.10" variable="i" concept="i" />
        <implicitrole id="written_sj08.11" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sj08.16" variable="h" concept="he" />
        <implicitrole id="written_sj08.16" parentvariable="a3" parentconcept="advise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sj08.9" variable="p" concept="person" />
        <mention id="written_sj08.11" variable="p3" concept="person" />
        <mention id="written_sj08.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sj08.14" variable="s3" concept="south" />
        <mention id="written_sj08.15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sj08.15" variable="o" concept="obligate-01" />
        <mention id="written_sj08.16" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sj08.19" variable="w" concept="we" />
        <mention id="written_sj08.23" variable="w" concept="we" />
        <mention id="written_sj08.25" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sj08.19" variable="p" concept="policeman" />
        <mention id="written_sj08.20" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sj08.19" variable="a4" concept="ask-01" />
        <implicitrole id="written_sj08.20" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sj08.20" variable="a2" concept="answer-01" />
        <mention id="written_sj08.20" variable="e" concept="explain-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sj08.23" variable="f" concept="farm" />
        <mention id="written_sj08.27" variable="h" concept="here" />
        <implicitrole id="written_sj08.33" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sj08.24" variable="s" concept="stump" />
        <mention id="written_sj08.25" variable="i" concept="it" />
        <mention id="written_sj08.29" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sj08.24" variable="y" concept="yard" />
        <mention id="written_sj08.31" variable="y" concept="yard" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sj08.24" variable="b3" concept="bucket" />
        <mention id="written_sj08.28" variable="b" concept="bucket" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sj08.25" variable="p" concept="person" />
        <mention id="written_sj08.27" variable="m" concept="madam" />
        <mention id="written_sj08.28" variable="s2" concept="she" />
        <mention id="written_sj08.29" variable="i" concept="i" />
        <mention id="written_sj08.32" variable="s" concept="she" />
        <implicitrole id="written_sj08.33" parentvariable="t3" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sj08.25" variable="p2" concept="person" />
        <mention id="written_sj08.29" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sj08.29" variable="p" concept="person" />
        <mention id="written_sj08.30" variable="h" concept="he" />
        <mention id="written_sj08.31" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sj08.32" variable="t" concept="temporal-quantity" />
        <mention id="written_sj08.33" variable="t" concept="time" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sj08.33" variable="c2" concept="come-01" />
        <mention id="written_sj08.34" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
