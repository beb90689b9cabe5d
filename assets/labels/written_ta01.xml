<document>
  <sentences docid="written_ta01">
    <amr id="written_ta01.1" order="1" />
    <amr id="written_ta01.2" order="2" />
    <amr id="written_ta01.3" order="3" />
    <amr id="written_ta01.4" order="4" />
    <amr id="written_ta01.5" order="5" />
    <amr id="written_ta01.6" order="6" />
    <amr id="written_ta01.7" order="7" />
    <amr id="written_ta01.8" order="8" />
    <amr id="written_ta01.9" order="9" />
    <amr id="written_ta01.10" order="10" />
    <amr id="written_ta01.11" order="11" />
    <amr id="written_ta01.12" order="12" />
    <amr id="written_ta01.13" order="13" />
    <amr id="written_ta01.14" order="14" />
    <amr id="written_ta01.15" order="15" />
    <amr id="written_ta01.16" order="16" />
    <amr id="written_ta01.17" order="17" />
    <amr id="written_ta01.18" order="18" />
    <amr id="written_ta01.19" order="19" />
    <amr id="written_ta01.20" order="20" />
    <amr id="written_ta01.21" order="21" />
    <amr id="written_ta01.22" order="22" />
    <amr id="written_ta01.23" order="23" />
    <amr id="written_ta01.24" order="24" />
    <amr id="written_ta01.25" order="25" />
    <amr id="written_ta01.26" order="26" />
    <amr id="written_ta01.27" order="27" />
    <amr id="written_ta01.28" order="28" />
    <amr id="written_ta01.29" order="29" />
    <amr id="written_ta01.30" order="30" />
    <amr id="written_ta01.31" order="31" />
    <amr id="written_ta01.32" order="32" />
    <amr id="written_ta01.33" order="33" />
    <amr id="written_ta01.34" order="34" />
    <amr id="written_ta01.35" order="35" />
    <amr id="written_ta01.36" order="36" />
    <amr id="written_ta01.37" order="37" />
    <amr id="written_ta01.38" order="38" />
    <amr id="written_ta01.39" order="39" />
    <amr id="written_ta01.40" order="40" />
    <amr id="written_ta01.41" order="41" />
    <amr id="written_ta01.42" order="42" />
    <amr id="written_ta01.43" order="43" />
    <amr id="written_ta01.44" order="44" />
    <amr id="written_ta01.45" order="45" />
    <amr id="written_ta01.46" order="46" />
    <amr id="written_ta01.47" order="47" />
    <amr id="written_ta01.48" order="48" />
    <amr id="written_ta01.49" order="49" />
    <amr id="written_ta01.50" order="50" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ta01.1" variable="i" concept="i" />
        <mention id="written_ta01.2" variable="i" concept="i" />
        <mention id="written_ta01.3" variable="i" concept="i" />
        <mention id="written_ta01.4" variable="i" concept="i" />
        <mention id="written_ta01.6" variable="i" concept="i" />
        <mention id="written_ta01.7" variable="y" concept="you" />
        <mention id="written_ta01.8" variable="i" concept="i" />
        <mention id="written_ta01.9" variable="y" concept="you" />
        <mention id="written_ta01.11" variable="y" concept="you" />
        <mention id="written_ta01.12" variable="i" concept="i" />
        <mention id="written_ta01.13" variable="i" concept="i" />
        <mention id="written_ta01.16" variable="i" concept="i" />
        <mention id="written_ta01.18" variable="m2" concept="man" />
        <mention id="written_ta01.19" variable="i" concept="i" />
        <mention id="written_ta01.20" variable="i" concept="i" />
        <mention id="written_ta01.21" variable="i" concept="i" />
        <mention id="written_ta01.23" variable="i" concept="i" />
        <mention id="written_ta01.24" variable="i" concept="i" />
        <implicitrole id="written_ta01.24" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="written_ta01.25" variable="i" concept="i" />
        <mention id="written_ta01.26" variable="i" concept="i" />
        <mention id="written_ta01.31" variable="i" concept="i" />
        <mention id="written_ta01.32" variable="i" concept="i" />
        <mention id="written_ta01.33" variable="i" concept="i" />
        <mention id="written_ta01.35" variable="i" concept="i" />
        <mention id="written_ta01.36" variable="i" concept="i" />
        <mention id="written_ta01.37" variable="i" concept="i" />
        <mention id="written_ta01.40" variable="y" concept="you" />
        <mention id="written_ta01.41" variable="i" concept="i" />
        <mention id="written_ta01.42" variable="i" concept="i" />
        <mention id="written_ta01.43" variable="i" concept="i" />
        <mention id="written_ta01.45" variable="i" concept="i" />
        <mention id="written_ta01.50" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ta01.1" variable="p" concept="person" />
        <mention id="written_ta01.2" variable="h" concept="he" />
        <mention id="written_ta01.3" variable="h2" concept="he" />
        <mention id="written_ta01.6" variable="p" concept="person" />
        <mention id="written_ta01.9" variable="i" concept="i" />
        <mention id="written_ta01.10" variable="i" concept="i" />
        <implicitrole id="written_ta01.12" parentvariable="r" parentconcept="remark-01" argument="ARG0" />
        <mention id="written_ta01.13" variable="h2" concept="he" />
        <mention id="written_ta01.14" variable="h" concept="he" />
        <mention id="written_ta01.15" variable="h" concept="he" />
        <mention id="written_ta01.16" variable="y" concept="you" />
        <mention id="written_ta01.18" variable="i" concept="i" />
        <mention id="written_ta01.19" variable="h" concept="he" />
        <mention id="written_ta01.20" variable="h2" concept="he" />
        <mention id="written_ta01.21" variable="h" concept="he" />
        <mention id="written_ta01.22" variable="h" concept="he" />
        <mention id="written_ta01.26" variable="c" concept="clockmaker" />
        <mention id="written_ta01.30" variable="i" concept="i" />
        <mention id="written_ta01.31" variable="h" concept="he" />
        <implicitrole id="written_ta01.31" parentvariable="o" parentconcept="offend-01" argument="ARG0" />
        <mention id="written_ta01.33" variable="m" concept="man" />
        <mention id="written_ta01.34" variable="h" concept="he" />
        <mention id="written_ta01.35" variable="h" concept="he" />
        <implicitrole id="written_ta01.36" parentvariable="a" parentconcept="accept-01" argument="ARG2" />
        <mention id="written_ta01.37" variable="y" concept="you" />
        <implicitrole id="written_ta01.37" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_ta01.38" variable="i" concept="i" />
        <mention id="written_ta01.39" variable="i" concept="i" />
        <mention id="written_ta01.40" variable="i" concept="i" />
        <mention id="written_ta01.41" variable="h" concept="he" />
        <mention id="written_ta01.43" variable="h" concept="he" />
        <mention id="written_ta01.44" variable="h" concept="he" />
        <mention id="written_ta01.47" variable="o" concept="orlow" />
        <mention id="written_ta01.48" variable="h" concept="he" />
        <mention id="written_ta01.49" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ta01.2" variable="w" concept="we" />
        <mention id="written_ta01.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ta01.2" variable="r" concept="room" />
        <mention id="written_ta01.14" variable="c2" concept="chamber" />
        <mention id="written_ta01.34" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ta01.4" variable="b" concept="burst-02" />
        <mention id="written_ta01.5" variable="a2" concept="accident" />
        <mention id="written_ta01.12" variable="e" concept="explode-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ta01.4" variable="s" concept="stove" />
        <implicitrole id="written_ta01.12" parentvariable="e" parentconcept="explode-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ta01.7" variable="h" concept="hurt-01" />
        <mention id="written_ta01.8" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ta01.11" variable="a" concept="and" />
        <mention id="written_ta01.12" variable="r" concept="remark-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ta01.14" variable="b2" concept="bench" />
        <mention id="written_ta01.19" variable="b" concept="bench" />
        <mention id="written_ta01.20" variable="w" concept="wood" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ta01.14" variable="c3" concept="clock" />
        <mention id="written_ta01.15" variable="w" concept="wreck" />
        <mention id="written_ta01.16" variable="t" concept="they" />
        <mention id="written_ta01.17" variable="t" concept="they" />
        <mention id="written_ta01.37" variable="t" concept="they" />
        <mention id="written_ta01.38" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ta01.20" variable="q" concept="question-01" />
        <mention id="written_ta01.30" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ta01.21" variable="s" concept="syrup" />
        <mention id="written_ta01.22" variable="s" concept="stuff" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ta01.23" variable="l" concept="letter" />
        <mention id="written_ta01.26" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ta01.23" variable="p" concept="person" />
        <mention id="written_ta01.24" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ta01.24" variable="f" concept="fee" />
        <mention id="written_ta01.27" variable="i" concept="it" />
        <mention id="written_ta01.28" variable="c" concept="crown" />
        <mention id="written_ta01.29" variable="t" concept="that" />
        <implicitrole id="written_ta01.42" parentvariable="p" parentconcept="pay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ta01.24" variable="e" concept="examine-01" />
        <mention id="written_ta01.42" variable="e" concept="examine-01" />
        <implicitrole id="written_ta01.42" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ta01.32" variable="h" concept="handcart" />
        <mention id="written_ta01.33" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_ta01.35" variable="m" concept="money" />
        <mention id="written_ta01.36" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_ta01.37" variable="s" concept="sell-01" />
        <mention id="written_ta01.38" variable="s" concept="sell-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_ta01.38" variable="d" concept="dust" />
        <mention id="written_ta01.39" variable="d" concept="dust" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_ta01.39" variable="b" concept="bad-04" />
        <mention id="written_ta01.40" variable="s" concept="so" />
        <mention id="written_ta01.41" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_ta01.40" variable="t" concept="tell-01" />
        <mention id="written_ta01.41" variable="t2" concept="tell-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_ta01.43" variable="w" concept="write-01" />
        <implicitrole id="written_ta01.44" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_ta01.46" variable="p" concept="person" />
        <mention id="written_ta01.47" variable="s2" concept="she" />
        <mention id="written_ta01.49" variable="i" concept="i" />
        <mention id="written_ta01.50" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_ta01.49" variable="p" concept="pane" />
        <mention id="written_ta01.50" variable="p2" concept="pane" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
