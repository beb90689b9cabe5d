<document>
  <sentences docid="lpp_03">
    <amr id="lpp_1943.103" order="1" />
    <amr id="lpp_1943.104" order="2" />
    <amr id="lpp_1943.105" order="3" />
    <amr id="lpp_1943.106" order="4" />
    <amr id="lpp_1943.107" order="5" />
    <amr id="lpp_1943.108" order="6" />
    <amr id="lpp_1943.109" order="7" />
    <amr id="lpp_1943.110" order="8" />
    <amr id="lpp_1943.111" order="9" />
    <amr id="lpp_1943.112" order="10" />
    <amr id="lpp_1943.113" order="11" />
    <amr id="lpp_1943.114" order="12" />
    <amr id="lpp_1943.115" order="13" />
    <amr id="lpp_1943.116" order="14" />
    <amr id="lpp_1943.117" order="15" />
    <amr id="lpp_1943.118" order="16" />
    <amr id="lpp_1943.119" order="17" />
    <amr id="lpp_1943.120" order="18" />
    <amr id="lpp_1943.121" order="19" />
    <amr id="lpp_1943.122" order="20" />
    <amr id="lpp_1943.123" order="21" />
    <amr id="lpp_1943.124" order="22" />
    <amr id="lpp_1943.125" order="23" />
    <amr id="lpp_1943.126" order="24" />
    <amr id="lpp_1943.127" order="25" />
    <amr id="lpp_1943.128" order="26" />
    <amr id="lpp_1943.129" order="27" />
    <amr id="lpp_1943.130" order="28" />
    <amr id="lpp_1943.131" order="29" />
    <amr id="lpp_1943.132" order="30" />
    <amr id="lpp_1943.133" order="31" />
    <amr id="lpp_1943.134" order="32" />
    <amr id="lpp_1943.135" order="33" />
    <amr id="lpp_1943.136" order="34" />
    <amr id="lpp_1943.137" order="35" />
    <amr id="lpp_1943.138" order="36" />
    <amr id="lpp_1943.139" order="37" />
    <amr id="lpp_1943.140" order="38" />
    <amr id="lpp_1943.141" order="39" />
    <amr id="lpp_1943.142" order="40" />
    <amr id="lpp_1943.143" order="41" />
    <amr id="lpp_1943.144" order="42" />
    <amr id="lpp_1943.145" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.104" variable="i" concept="i" />
        <mention id="lpp_1943.105" variable="i" concept="i" />
        <mention id="lpp_1943.106" variable="i" concept="i" />
        <mention id="lpp_1943.107" variable="i" concept="i" />
        <mention id="lpp_1943.111" variable="i2" concept="i" />
        <mention id="lpp_1943.112" variable="i" concept="i" />
        <mention id="lpp_1943.114" variable="y" concept="you" />
        <mention id="lpp_1943.116" variable="i" concept="i" />
        <mention id="lpp_1943.119" variable="i2" concept="i" />
        <mention id="lpp_1943.120" variable="i" concept="i" />
        <mention id="lpp_1943.121" variable="y" concept="you" />
        <mention id="lpp_1943.122" variable="y" concept="you" />
        <mention id="lpp_1943.123" variable="i" concept="i" />
        <mention id="lpp_1943.125" variable="i" concept="i" />
        <mention id="lpp_1943.125" variable="y" concept="you" />
        <mention id="lpp_1943.127" variable="i" concept="i" />
        <mention id="lpp_1943.128" variable="i" concept="i" />
        <mention id="lpp_1943.129" variable="i" concept="i" />
        <mention id="lpp_1943.130" variable="i" concept="i" />
        <implicitrole id="lpp_1943.130" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="lpp_1943.133" variable="y" concept="you" />
        <mention id="lpp_1943.135" variable="i" concept="i" />
        <mention id="lpp_1943.139" variable="i" concept="i" />
        <mention id="lpp_1943.140" variable="i" concept="i" />
        <mention id="lpp_1943.140" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.104" variable="h" concept="he" />
        <mention id="lpp_1943.105" variable="p" concept="prince" />
        <mention id="lpp_1943.107" variable="h" concept="he" />
        <mention id="lpp_1943.112" variable="h2" concept="he" />
        <mention id="lpp_1943.113" variable="h" concept="he" />
        <mention id="lpp_1943.119" variable="p" concept="prince" />
        <implicitrole id="lpp_1943.119" parentvariable="l2" parentconcept="laugh-01" argument="ARG0" />
        <mention id="lpp_1943.121" variable="h" concept="he" />
        <mention id="lpp_1943.123" variable="h" concept="he" />
        <mention id="lpp_1943.123" variable="y" concept="you" />
        <mention id="lpp_1943.124" variable="h" concept="he" />
        <mention id="lpp_1943.125" variable="h" concept="he" />
        <mention id="lpp_1943.126" variable="h" concept="he" />
        <mention id="lpp_1943.127" variable="h" concept="he" />
        <mention id="lpp_1943.128" variable="h" concept="he" />
        <mention id="lpp_1943.130" variable="y" concept="you" />
        <mention id="lpp_1943.130" variable="m" concept="man" />
        <mention id="lpp_1943.131" variable="y" concept="you" />
        <mention id="lpp_1943.132" variable="y" concept="you" />
        <mention id="lpp_1943.133" variable="h" concept="he" />
        <implicitrole id="lpp_1943.133" parentvariable="r" parentconcept="reflect-02" argument="ARG0" />
        <mention id="lpp_1943.135" variable="y" concept="you" />
        <mention id="lpp_1943.136" variable="p" concept="prince" />
        <mention id="lpp_1943.138" variable="y" concept="you" />
        <mention id="lpp_1943.140" variable="p2" concept="person" />
        <implicitrole id="lpp_1943.140" parentvariable="l" parentconcept="laugh-01" argument="ARG0" />
        <mention id="lpp_1943.143" variable="p" concept="prince" />
        <mention id="lpp_1943.144" variable="i" concept="i" />
        <mention id="lpp_1943.145" variable="h" concept="he" />
        <implicitrole id="lpp_1943.145" parentvariable="s" parentconcept="sad-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.104" variable="p" concept="place" />
        <mention id="lpp_1943.131" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.104" variable="c" concept="come-01" />
        <mention id="lpp_1943.130" variable="c" concept="come-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.107" variable="a3" concept="airplane" />
        <mention id="lpp_1943.107" variable="o" concept="object" />
        <mention id="lpp_1943.108" variable="t" concept="that" />
        <mention id="lpp_1943.109" variable="i" concept="it" />
        <mention id="lpp_1943.110" variable="i" concept="it" />
        <mention id="lpp_1943.111" variable="i" concept="it" />
        <mention id="lpp_1943.125" variable="p2" concept="plane" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.114" variable="s" concept="sky" />
        <mention id="lpp_1943.121" variable="s2" concept="sky" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.114" variable="d" concept="drop-01" />
        <implicitrole id="lpp_1943.116" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
        <mention id="lpp_1943.118" variable="t2" concept="that" />
        <implicitrole id="lpp_1943.121" parentvariable="c2" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.115" variable="y2" concept="yes" />
        <implicitrole id="lpp_1943.116" parentvariable="a" parentconcept="answer-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.123" variable="d" concept="demand-01" />
        <implicitrole id="lpp_1943.124" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.127" variable="s" concept="sheep" />
        <mention id="lpp_1943.127" variable="t" concept="treasure" />
        <mention id="lpp_1943.132" variable="s" concept="sheep" />
        <mention id="lpp_1943.133" variable="h2" concept="he" />
        <mention id="lpp_1943.135" variable="h" concept="he" />
        <mention id="lpp_1943.136" variable="h" concept="he" />
        <mention id="lpp_1943.138" variable="h" concept="he" />
        <mention id="lpp_1943.139" variable="h" concept="he" />
        <mention id="lpp_1943.140" variable="h" concept="he" />
        <mention id="lpp_1943.142" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.128" variable="p3" concept="planet" />
        <mention id="lpp_1943.129" variable="s" concept="subject" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.128" variable="a" concept="arouse-01" />
        <implicitrole id="lpp_1943.129" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.131" variable="l" concept="live-01" />
        <mention id="lpp_1943.144" variable="l" concept="live-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.133" variable="h4" concept="have-degree-91" />
        <mention id="lpp_1943.134" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.135" variable="g" concept="give-01" />
        <mention id="lpp_1943.136" variable="o" concept="offer" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.135" variable="t" concept="tie-01" />
        <mention id="lpp_1943.136" variable="t2" concept="tie-01" />
        <mention id="lpp_1943.137" variable="i" concept="idea" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.135" variable="p2" concept="post" />
        <implicitrole id="lpp_1943.135" parentvariable="t3" parentconcept="tie-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.139" variable="a" concept="and" />
        <mention id="lpp_1943.143" variable="t2" concept="that" />
      </identchain>
    </identity>
  </relations>
</document>
