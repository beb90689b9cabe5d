<document>
  <sentences docid="written_sf03">
    <amr id="written_sf03.1" order="1" />
    <amr id="written_sf03.2" order="2" />
    <amr id="written_sf03.3" order="3" />
    <amr id="written_sf03.4" order="4" />
    <amr id="written_sf03.5" order="5" />
    <amr id="written_sf03.6" order="6" />
    <amr id="written_sf03.7" order="7" />
    <amr id="written_sf03.8" order="8" />
    <amr id="written_sf03.9" order="9" />
    <amr id="written_sf03.10" order="10" />
    <amr id="written_sf03.11" order="11" />
    <amr id="written_sf03.12" order="12" />
    <amr id="written_sf03.13" order="13" />
    <amr id="written_sf03.14" order="14" />
    <amr id="written_sf03.15" order="15" />
    <amr id="written_sf03.16" order="16" />
    <amr id="written_sf03.17" order="17" />
    <amr id="written_sf03.18" order="18" />
    <amr id="written_sf03.19" order="19" />
    <amr id="written_sf03.20" order="20" />
    <amr id="written_sf03.21" order="21" />
    <amr id="written_sf03.22" order="22" />
    <amr id="written_sf03.23" order="23" />
    <amr id="written_sf03.24" order="24" />
    <amr id="written_sf03.25" order="25" />
    <amr id="written_sf03.26" order="26" />
    <amr id="written_sf03.27" order="27" />
    <amr id="written_sf03.28" order="28" />
    <amr id="written_sf03.29" order="29" />
    <amr id="written_sf03.30" order="30" />
    <amr id="written_sf03.31" order="31" />
    <amr id="written_sf03.32" order="32" />
    <amr id="written_sf03.33" order="33" />
    <amr id="written_sf03.34" order="34" />
    <amr id="written_sf03.35" order="35" />
    <amr id="written_sf03.36" order="36" />
    <amr id="written_sf03.37" order="37" />
    <amr id="written_sf03.38" order="38" />
    <amr id="written_sf03.39" order="39" />
    <amr id="written_sf03.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sf03.1" variable="p" concept="person" />
        <mention id="written_sf03.7" variable="s" concept="she" />
        <mention id="written_sf03.13" variable="p" concept="person" />
        <mention id="written_sf03.14" variable="i" concept="i" />
        <mention id="written_sf03.16" variable="y" concept="you" />
        <mention id="written_sf03.17" variable="i" concept="i" />
        <mention id="written_sf03.18" variable="s2" concept="she" />
        <mention id="written_sf03.24" variable="i" concept="i" />
        <implicitrole id="written_sf03.26" parentvariable="r" parentconcept="remark-01" argument="ARG0" />
        <implicitrole id="written_sf03.27" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sf03.29" variable="i" concept="i" />
        <mention id="written_sf03.30" variable="y" concept="you" />
        <mention id="written_sf03.31" variable="i" concept="i" />
        <mention id="written_sf03.36" variable="y" concept="you" />
        <mention id="written_sf03.37" variable="n" concept="nun" />
        <mention id="written_sf03.38" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sf03.1" variable="y" concept="you" />
        <implicitrole id="written_sf03.1" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sf03.3" variable="i" concept="i" />
        <mention id="written_sf03.4" variable="i" concept="i" />
        <mention id="written_sf03.7" variable="i" concept="i" />
        <mention id="written_sf03.8" variable="i" concept="i" />
        <mention id="written_sf03.18" variable="i" concept="i" />
        <mention id="written_sf03.22" variable="i" concept="i" />
        <mention id="written_sf03.23" variable="i2" concept="i" />
        <implicitrole id="written_sf03.23" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <mention id="written_sf03.24" variable="y" concept="you" />
        <mention id="written_sf03.25" variable="y" concept="you" />
        <mention id="written_sf03.26" variable="i" concept="i" />
        <mention id="written_sf03.27" variable="i" concept="i" />
        <mention id="written_sf03.39" variable="i" concept="i" />
        <mention id="written_sf03.40" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sf03.1" variable="t" concept="tree" />
        <mention id="written_sf03.2" variable="i" concept="it" />
        <mention id="written_sf03.4" variable="t" concept="tree" />
        <mention id="written_sf03.5" variable="i" concept="it" />
        <mention id="written_sf03.6" variable="i" concept="it" />
        <mention id="written_sf03.13" variable="o" concept="one" />
        <mention id="written_sf03.14" variable="i2" concept="it" />
        <mention id="written_sf03.15" variable="i" concept="it" />
        <mention id="written_sf03.16" variable="i" concept="it" />
        <mention id="written_sf03.17" variable="i2" concept="it" />
        <mention id="written_sf03.19" variable="i" concept="it" />
        <mention id="written_sf03.20" variable="i" concept="it" />
        <implicitrole id="written_sf03.20" parentvariable="b" parentconcept="begin-01" argument="ARG1" />
        <mention id="written_sf03.21" variable="i" concept="it" />
        <mention id="written_sf03.28" variable="i" concept="it" />
        <implicitrole id="written_sf03.38" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sf03.3" variable="f" concept="fresco" />
        <mention id="written_sf03.40" variable="f" concept="fresco" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sf03.6" variable="o" concept="or" />
        <implicitrole id="written_sf03.7" parentvariable="e" parentconcept="explain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sf03.8" variable="t" concept="tree" />
        <mention id="written_sf03.9" variable="t" concept="they" />
        <mention id="written_sf03.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sf03.11" variable="a" concept="and" />
        <mention id="written_sf03.12" variable="o" concept="operate-01" />
        <implicitrole id="written_sf03.13" parentvariable="f" parentconcept="find-out-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sf03.19" variable="s2" concept="stranger" />
        <mention id="written_sf03.20" variable="s" concept="stranger" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sf03.20" variable="a" concept="and" />
        <mention id="written_sf03.21" variable="t2" concept="that" />
        <mention id="written_sf03.22" variable="q" concept="question-01" />
        <mention id="written_sf03.23" variable="i" concept="it" />
        <implicitrole id="written_sf03.38" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sf03.23" variable="p" concept="put-01" />
        <mention id="written_sf03.24" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sf03.25" variable="h" concept="have-03" />
        <mention id="written_sf03.26" variable="r" concept="remark-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sf03.28" variable="a" concept="abbess" />
        <mention id="written_sf03.29" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sf03.28" variable="w" concept="want-01" />
        <mention id="written_sf03.29" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sf03.31" variable="p" concept="person" />
        <mention id="written_sf03.32" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sf03.31" variable="t" concept="they" />
        <mention id="written_sf03.32" variable="t2" concept="they" />
        <mention id="written_sf03.35" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sf03.31" variable="b" concept="beat-03" />
        <mention id="written_sf03.32" variable="t" concept="thrash-01" />
        <mention id="written_sf03.33" variable="i" concept="it" />
        <mention id="written_sf03.36" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
