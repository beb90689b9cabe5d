<document>
  <sentences docid="written_tb06">
    <amr id="written_tb06.1" order="1" />
    <amr id="written_tb06.2" order="2" />
    <amr id="written_tb06.3" order="3" />
    <amr id="written_tb06.4" order="4" />
    <amr id="written_tb06.5" order="5" />
    <amr id="written_tb06.6" order="6" />
    <amr id="written_tb06.7" order="7" />
    <amr id="written_tb06.8" order="8" />
    <amr id="written_tb06.9" order="9" />
    <amr id="written_tb06.10" order="10" />
    <amr id="written_tb06.11" order="11" />
    <amr id="written_tb06.12" order="12" />
    <amr id="written_tb06.13" order="13" />
    <amr id="written_tb06.14" order="14" />
    <amr id="written_tb06.15" order="15" />
    <amr id="written_tb06.16" order="16" />
    <amr id="written_tb06.17" order="17" />
    <amr id="written_tb06.18" order="18" />
    <amr id="written_tb06.19" order="19" />
    <amr id="written_tb06.20" order="20" />
    <amr id="written_tb06.21" order="21" />
    <amr id="written_tb06.22" order="22" />
    <amr id="written_tb06.23" order="23" />
    <amr id="written_tb06.24" order="24" />
    <amr id="written_tb06.25" order="25" />
    <amr id="written_tb06.26" order="26" />
    <amr id="written_tb06.27" order="27" />
    <amr id="written_tb06.28" order="28" />
    <amr id="written_tb06.29" order="29" />
    <amr id="written_tb06.30" order="30" />
    <amr id="written_tb06.31" order="31" />
    <amr id="written_tb06.32" order="32" />
    <amr id="written_tb06.33" order="33" />
    <amr id="written_tb06.34" order="34" />
    <amr id="written_tb06.35" order="35" />
    <amr id="written_tb06.36" order="36" />
    <amr id="written_tb06.37" order="37" />
    <amr id="written_tb06.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tb06.1" variable="i" concept="i" />
        <mention id="written_tb06.4" variable="i" concept="i" />
        <mention id="written_tb06.5" variable="c" concept="child" />
        <mention id="written_tb06.6" variable="y" concept="you" />
        <mention id="written_tb06.7" variable="y" concept="you" />
        <mention id="written_tb06.8" variable="i" concept="i" />
        <implicitrole id="written_tb06.12" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tb06.15" variable="i" concept="i" />
        <mention id="written_tb06.16" variable="i" concept="i" />
        <mention id="written_tb06.17" variable="i" concept="i" />
        <mention id="written_tb06.18" variable="i" concept="i" />
        <mention id="written_tb06.19" variable="i" concept="i" />
        <mention id="written_tb06.20" variable="i" concept="i" />
        <mention id="written_tb06.21" variable="i" concept="i" />
        <implicitrole id="written_tb06.21" parentvariable="f" parentconcept="follow-01" argument="ARG2" />
        <implicitrole id="written_tb06.21" parentvariable="p" parentconcept="perform-02" argument="ARG0" />
        <mention id="written_tb06.22" variable="i2" concept="i" />
        <mention id="written_tb06.23" variable="i" concept="i" />
        <mention id="written_tb06.24" variable="i" concept="i" />
        <mention id="written_tb06.25" variable="i" concept="i" />
        <mention id="written_tb06.26" variable="i" concept="i" />
        <mention id="written_tb06.27" variable="i" concept="i" />
        <mention id="written_tb06.29" variable="i" concept="i" />
        <implicitrole id="written_tb06.29" parentvariable="g" parentconcept="good-02" argument="ARG1" />
        <mention id="written_tb06.30" variable="y" concept="you" />
        <mention id="written_tb06.37" variable="i" concept="i" />
        <mention id="written_tb06.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tb06.1" variable="h" concept="hotel" />
        <mention id="written_tb06.35" variable="h" concept="hotel" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tb06.1" variable="a2" concept="actress" />
        <mention id="written_tb06.2" variable="s" concept="she" />
        <mention id="written_tb06.3" variable="s" concept="she" />
        <mention id="written_tb06.4" variable="s" concept="she" />
        <implicitrole id="written_tb06.5" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tb06.7" variable="i" concept="i" />
        <mention id="written_tb06.8" variable="s" concept="she" />
        <mention id="written_tb06.9" variable="s" concept="she" />
        <implicitrole id="written_tb06.10" parentvariable="a" parentconcept="announce-01" argument="ARG2" />
        <mention id="written_tb06.11" variable="s2" concept="she" />
        <mention id="written_tb06.12" variable="m" concept="madame" />
        <mention id="written_tb06.15" variable="s2" concept="she" />
        <mention id="written_tb06.17" variable="s" concept="she" />
        <mention id="written_tb06.18" variable="s2" concept="she" />
        <mention id="written_tb06.19" variable="s" concept="she" />
        <mention id="written_tb06.20" variable="s" concept="she" />
        <mention id="written_tb06.21" variable="s" concept="she" />
        <mention id="written_tb06.26" variable="p" concept="person" />
        <mention id="written_tb06.27" variable="s2" concept="she" />
        <mention id="written_tb06.29" variable="p" concept="person" />
        <mention id="written_tb06.31" variable="i" concept="i" />
        <mention id="written_tb06.32" variable="y" concept="you" />
        <mention id="written_tb06.33" variable="i" concept="i" />
        <mention id="written_tb06.35" variable="s" concept="she" />
        <mention id="written_tb06.37" variable="s" concept="she" />
        <mention id="written_tb06.37" variable="s2" concept="she" />
        <mention id="written_tb06.38" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tb06.8" variable="t" concept="thing" />
        <mention id="written_tb06.15" variable="i2" concept="it" />
        <implicitrole id="written_tb06.16" parentvariable="r" parentconcept="rehearse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tb06.9" variable="g" concept="gentleman" />
        <mention id="written_tb06.10" variable="h" concept="he" />
        <mention id="written_tb06.11" variable="h" concept="he" />
        <mention id="written_tb06.12" variable="h" concept="he" />
        <mention id="written_tb06.13" variable="h" concept="he" />
        <mention id="written_tb06.14" variable="h" concept="he" />
        <implicitrole id="written_tb06.15" parentvariable="d" parentconcept="deceive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tb06.9" variable="c" concept="city" />
        <mention id="written_tb06.36" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tb06.10" variable="t" concept="train" />
        <mention id="written_tb06.22" variable="e" concept="express" />
        <mention id="written_tb06.28" variable="t2" concept="train" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tb06.11" variable="f" concept="footbridge" />
        <mention id="written_tb06.22" variable="b" concept="bridge" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tb06.12" variable="y" concept="young" />
        <mention id="written_tb06.13" variable="i" concept="it" />
        <mention id="written_tb06.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tb06.13" variable="k" concept="know-01" />
        <mention id="written_tb06.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tb06.15" variable="b" concept="brooch" />
        <mention id="written_tb06.38" variable="j" concept="jewel" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tb06.16" variable="r" concept="rehearse-01" />
        <mention id="written_tb06.19" variable="l" concept="lesson" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tb06.17" variable="v" concept="veil" />
        <mention id="written_tb06.30" variable="v" concept="veil" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tb06.17" variable="a" concept="and" />
        <mention id="written_tb06.24" variable="m" concept="move-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tb06.20" variable="s2" concept="station" />
        <implicitrole id="written_tb06.22" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tb06.21" variable="p" concept="perform-02" />
        <mention id="written_tb06.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tb06.22" variable="m" concept="man" />
        <mention id="written_tb06.23" variable="h" concept="he" />
        <mention id="written_tb06.25" variable="h" concept="he" />
        <mention id="written_tb06.26" variable="p2" concept="person" />
        <mention id="written_tb06.28" variable="m" concept="man" />
        <mention id="written_tb06.31" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tb06.26" variable="f" concept="fellow" />
        <mention id="written_tb06.27" variable="h" concept="he" />
        <mention id="written_tb06.28" variable="o" concept="one" />
        <mention id="written_tb06.32" variable="s2" concept="servant" />
        <mention id="written_tb06.33" variable="h" concept="he" />
        <implicitrole id="written_tb06.33" parentvariable="a2" parentconcept="agree-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tb06.27" variable="p2" concept="person" />
        <mention id="written_tb06.34" variable="w" concept="we" />
        <implicitrole id="written_tb06.36" parentvariable="c3" parentconcept="converse-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tb06.27" variable="t" concept="talk-01" />
        <mention id="written_tb06.36" variable="c3" concept="converse-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tb06.27" variable="l" concept="lozenge" />
        <mention id="written_tb06.35" variable="l" concept="lozenge" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tb06.36" variable="a2" concept="allude-01" />
        <mention id="written_tb06.37" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
