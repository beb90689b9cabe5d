<document>
  <sentences docid="written_nk02">
    <amr id="written_nk02.1" order="1" />
    <amr id="written_nk02.2" order="2" />
    <amr id="written_nk02.3" order="3" />
    <amr id="written_nk02.4" order="4" />
    <amr id="written_nk02.5" order="5" />
    <amr id="written_nk02.6" order="6" />
    <amr id="written_nk02.7" order="7" />
    <amr id="written_nk02.8" order="8" />
    <amr id="written_nk02.9" order="9" />
    <amr id="written_nk02.10" order="10" />
    <amr id="written_nk02.11" order="11" />
    <amr id="written_nk02.12" order="12" />
    <amr id="written_nk02.13" order="13" />
    <amr id="written_nk02.14" order="14" />
    <amr id="written_nk02.15" order="15" />
    <amr id="written_nk02.16" order="16" />
    <amr id="written_nk02.17" order="17" />
    <amr id="written_nk02.18" order="18" />
    <amr id="written_nk02.19" order="19" />
    <amr id="written_nk02.20" order="20" />
    <amr id="written_nk02.21" order="21" />
    <amr id="written_nk02.22" order="22" />
    <amr id="written_nk02.23" order="23" />
    <amr id="written_nk02.24" order="24" />
    <amr id="written_nk02.25" order="25" />
    <amr id="written_nk02.26" order="26" />
    <amr id="written_nk02.27" order="27" />
    <amr id="written_nk02.28" order="28" />
    <amr id="written_nk02.29" order="29" />
    <amr id="written_nk02.30" order="30" />
    <amr id="written_nk02.31" order="31" />
    <amr id="written_nk02.32" order="32" />
    <amr id="written_nk02.33" order="33" />
    <amr id="written_nk02.34" order="34" />
    <amr id="written_nk02.35" order="35" />
    <amr id="written_nk02.36" order="36" />
    <amr id="written_nk02.37" order="37" />
    <amr id="written_nk02.38" order="38" />
    <amr id="written_nk02.39" order="39" />
    <amr id="written_nk02.40" order="40" />
    <amr id="written_nk02.41" order="41" />
    <amr id="written_nk02.42" order="42" />
    <amr id="written_nk02.43" order="43" />
    <amr id="written_nk02.44" order="44" />
    <amr id="written_nk02.45" order="45" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nk02.1" variable="y" concept="you" />
        <mention id="written_nk02.2" variable="y" concept="you" />
        <mention id="written_nk02.3" variable="y" concept="you" />
        <mention id="written_nk02.4" variable="y" concept="you" />
        <mention id="written_nk02.5" variable="y" concept="you" />
        <mention id="written_nk02.6" variable="y" concept="you" />
        <mention id="written_nk02.6" variable="y2" concept="you" />
        <mention id="written_nk02.7" variable="y" concept="you" />
        <implicitrole id="written_nk02.8" parentvariable="n" parentconcept="notice-03" argument="ARG0" />
        <mention id="written_nk02.9" variable="y" concept="you" />
        <mention id="written_nk02.10" variable="y" concept="you" />
        <implicitrole id="written_nk02.11" parentvariable="a" parentconcept="ask-02" argument="ARG0" />
        <mention id="written_nk02.13" variable="y" concept="you" />
        <implicitrole id="written_nk02.14" parentvariable="r" parentconcept="read-01" argument="ARG0" />
        <implicitrole id="written_nk02.14" parentvariable="f" parentconcept="fix-02" argument="ARG0" />
        <implicitrole id="written_nk02.16" parentvariable="r" parentconcept="repair-01" argument="ARG0" />
        <mention id="written_nk02.17" variable="y" concept="you" />
        <mention id="written_nk02.18" variable="y" concept="you" />
        <mention id="written_nk02.19" variable="y" concept="you" />
        <mention id="written_nk02.19" variable="y2" concept="you" />
        <implicitrole id="written_nk02.20" parentvariable="c" parentconcept="clean-01" argument="ARG0" />
        <mention id="written_nk02.21" variable="y" concept="you" />
        <implicitrole id="written_nk02.22" parentvariable="t2" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_nk02.23" variable="y" concept="you" />
        <mention id="written_nk02.25" variable="y" concept="you" />
        <mention id="written_nk02.26" variable="y" concept="you" />
        <mention id="written_nk02.26" variable="y2" concept="you" />
        <mention id="written_nk02.27" variable="y" concept="you" />
        <mention id="written_nk02.28" variable="y" concept="you" />
        <implicitrole id="written_nk02.28" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_nk02.29" variable="y" concept="you" />
        <mention id="written_nk02.30" variable="y" concept="you" />
        <mention id="written_nk02.31" variable="y" concept="you" />
        <mention id="written_nk02.32" variable="y" concept="you" />
        <mention id="written_nk02.34" variable="y" concept="you" />
        <mention id="written_nk02.35" variable="y" concept="you" />
        <mention id="written_nk02.36" variable="y" concept="you" />
        <mention id="written_nk02.37" variable="y" concept="you" />
        <mention id="written_nk02.38" variable="y" concept="you" />
        <mention id="written_nk02.40" variable="y" concept="you" />
        <mention id="written_nk02.41" variable="y" concept="you" />
        <implicitrole id="written_nk02.43" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_nk02.44" variable="y" concept="you" />
        <mention id="written_nk02.45" variable="y" concept="you" />
        <implicitrole id="written_nk02.45" parentvariable="a" parentconcept="advise-01" argument="ARG1" />
        <implicitrole id="written_nk02.45" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nk02.1" variable="d" concept="deposit-01" />
        <mention id="written_nk02.2" variable="r" concept="rent-01" />
        <mention id="written_nk02.2" variable="m3" concept="money" />
        <mention id="written_nk02.3" variable="i" concept="it" />
        <mention id="written_nk02.30" variable="a" concept="amount" />
        <implicitrole id="written_nk02.40" parentvariable="r" parentconcept="refund-01" argument="ARG1" />
        <mention id="written_nk02.43" variable="d" concept="deposit" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nk02.2" variable="p" concept="person" />
        <mention id="written_nk02.3" variable="h" concept="he" />
        <implicitrole id="written_nk02.5" parentvariable="o" parentconcept="owe-01" argument="ARG2" />
        <mention id="written_nk02.6" variable="h2" concept="he" />
        <mention id="written_nk02.7" variable="h" concept="he" />
        <implicitrole id="written_nk02.8" parentvariable="n" parentconcept="notice-03" argument="ARG2" />
        <implicitrole id="written_nk02.10" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <implicitrole id="written_nk02.11" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_nk02.12" variable="p" concept="person" />
        <mention id="written_nk02.15" variable="p" concept="person" />
        <mention id="written_nk02.28" variable="l2" concept="landlord" />
        <mention id="written_nk02.29" variable="h" concept="he" />
        <implicitrole id="written_nk02.30" parentvariable="d3" parentconcept="demand-01" argument="ARG2" />
        <mention id="written_nk02.32" variable="h" concept="he" />
        <implicitrole id="written_nk02.34" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
        <mention id="written_nk02.36" variable="p" concept="person" />
        <mention id="written_nk02.38" variable="h" concept="he" />
        <mention id="written_nk02.43" variable="h" concept="he" />
        <mention id="written_nk02.44" variable="h2" concept="he" />
        <implicitrole id="written_nk02.44" parentvariable="c2" parentconcept="claim-01" argument="ARG0" />
        <mention id="written_nk02.45" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nk02.4" variable="l" concept="lease" />
        <mention id="written_nk02.5" variable="i" concept="it" />
        <mention id="written_nk02.6" variable="d" concept="document" />
        <mention id="written_nk02.9" variable="a2" concept="agree-01" />
        <mention id="written_nk02.44" variable="l" concept="lease" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nk02.6" variable="c2" concept="checklist" />
        <mention id="written_nk02.7" variable="i" concept="it" />
        <mention id="written_nk02.31" variable="c" concept="checklist" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nk02.7" variable="c2" concept="carpet" />
        <mention id="written_nk02.29" variable="c" concept="carpet" />
      </identchain>
      <identchain relationid="rel-6">
        <implicitrole id="written_nk02.8" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <mention id="written_nk02.9" variable="l" concept="letter" />
        <implicitrole id="written_nk02.10" parentvariable="i" parentconcept="include-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nk02.9" variable="p" concept="person" />
        <mention id="written_nk02.21" variable="p" concept="person" />
        <mention id="written_nk02.22" variable="s" concept="she" />
        <implicitrole id="written_nk02.22" parentvariable="l" parentconcept="leave-11" argument="ARG0" />
        <mention id="written_nk02.40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nk02.11" variable="i" concept="inspect-01" />
        <implicitrole id="written_nk02.14" parentvariable="e2" parentconcept="end-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <implicitrole id="written_nk02.11" parentvariable="i" parentconcept="inspect-01" argument="ARG1" />
        <implicitrole id="written_nk02.20" parentvariable="c" parentconcept="clean-01" argument="ARG1" />
        <mention id="written_nk02.21" variable="a2" concept="apartment" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nk02.12" variable="p3" concept="person" />
        <mention id="written_nk02.13" variable="s" concept="she" />
        <mention id="written_nk02.14" variable="s" concept="she" />
        <mention id="written_nk02.15" variable="s2" concept="she" />
        <mention id="written_nk02.18" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nk02.13" variable="e" concept="everything" />
        <mention id="written_nk02.14" variable="i" concept="item" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nk02.14" variable="f" concept="fix-02" />
        <mention id="written_nk02.16" variable="r" concept="repair-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nk02.15" variable="e" concept="email-01" />
        <mention id="written_nk02.31" variable="e" concept="email" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nk02.17" variable="h" concept="hole" />
        <implicitrole id="written_nk02.17" parentvariable="s2" parentconcept="sand-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nk02.22" variable="p" concept="person" />
        <mention id="written_nk02.23" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nk02.26" variable="v" concept="video" />
        <mention id="written_nk02.31" variable="f" concept="footage" />
      </identchain>
      <identchain relationid="rel-17">
        <implicitrole id="written_nk02.27" parentvariable="w2" parentconcept="write-01" argument="ARG1" />
        <mention id="written_nk02.30" variable="l" concept="letter" />
        <implicitrole id="written_nk02.31" parentvariable="a" parentconcept="attach-01" argument="ARG2" />
        <mention id="written_nk02.41" variable="d" concept="demand-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nk02.29" variable="a2" concept="announce-01" />
        <implicitrole id="written_nk02.30" parentvariable="r2" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nk02.29" variable="k" concept="keep-01" />
        <mention id="written_nk02.30" variable="d2" concept="deduce-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nk02.35" variable="a2" concept="around" />
        <implicitrole id="written_nk02.35" parentvariable="a3" parentconcept="add-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nk02.36" variable="p2" concept="person" />
        <mention id="written_nk02.37" variable="s" concept="she" />
        <mention id="written_nk02.38" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nk02.37" variable="s2" concept="story" />
        <implicitrole id="written_nk02.37" parentvariable="e" parentconcept="end-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nk02.38" variable="i2" concept="interrupt-01" />
        <mention id="written_nk02.38" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nk02.43" variable="a" concept="and" />
        <mention id="written_nk02.44" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
