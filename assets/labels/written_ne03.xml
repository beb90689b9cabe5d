<document>
  <sentences docid="written_ne03">
    <amr id="written_ne03.1" order="1" />
    <amr id="written_ne03.2" order="2" />
    <amr id="written_ne03.3" order="3" />
    <amr id="written_ne03.4" order="4" />
    <amr id="written_ne03.5" order="5" />
    <amr id="written_ne03.6" order="6" />
    <amr id="written_ne03.7" order="7" />
    <amr id="written_ne03.8" order="8" />
    <amr id="written_ne03.9" order="9" />
    <amr id="written_ne03.10" order="10" />
    <amr id="written_ne03.11" order="11" />
    <amr id="written_ne03.12" order="12" />
    <amr id="written_ne03.13" order="13" />
    <amr id="written_ne03.14" order="14" />
    <amr id="written_ne03.15" order="15" />
    <amr id="written_ne03.16" order="16" />
    <amr id="written_ne03.17" order="17" />
    <amr id="written_ne03.18" order="18" />
    <amr id="written_ne03.19" order="19" />
    <amr id="written_ne03.20" order="20" />
    <amr id="written_ne03.21" order="21" />
    <amr id="written_ne03.22" order="22" />
    <amr id="written_ne03.23" order="23" />
    <amr id="written_ne03.24" order="24" />
    <amr id="written_ne03.25" order="25" />
    <amr id="written_ne03.26" order="26" />
    <amr id="written_ne03.27" order="27" />
    <amr id="written_ne03.28" order="28" />
    <amr id="written_ne03.29" order="29" />
    <amr id="written_ne03.30" order="30" />
    <amr id="written_ne03.31" order="31" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ne03.1" variable="y" concept="you" />
        <mention id="written_ne03.2" variable="y" concept="you" />
        <implicitrole id="written_ne03.2" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <implicitrole id="written_ne03.2" parentvariable="p2" parentconcept="promise-01" argument="ARG1" />
        <implicitrole id="written_ne03.3" parentvariable="b" parentconcept="bring-up-02" argument="ARG0" />
        <implicitrole id="written_ne03.3" parentvariable="s" parentconcept="stew-01" argument="ARG0" />
        <implicitrole id="written_ne03.3" parentvariable="a" parentconcept="ask-01" argument="ARG0" />
        <mention id="written_ne03.5" variable="y" concept="you" />
        <mention id="written_ne03.7" variable="y" concept="you" />
        <mention id="written_ne03.8" variable="y" concept="you" />
        <implicitrole id="written_ne03.8" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <mention id="written_ne03.10" variable="y" concept="you" />
        <mention id="written_ne03.11" variable="y" concept="you" />
        <mention id="written_ne03.12" variable="y" concept="you" />
        <implicitrole id="written_ne03.13" parentvariable="t" parentconcept="talk-01" argument="ARG0" />
        <mention id="written_ne03.14" variable="y" concept="you" />
        <implicitrole id="written_ne03.15" parentvariable="r" parentconcept="resist-01" argument="ARG0" />
        <implicitrole id="written_ne03.16" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <mention id="written_ne03.17" variable="y" concept="you" />
        <mention id="written_ne03.19" variable="i" concept="i" />
        <implicitrole id="written_ne03.22" parentvariable="w" parentconcept="wait-01" argument="ARG1" />
        <implicitrole id="written_ne03.22" parentvariable="r" parentconcept="remind-01" argument="ARG0" />
        <mention id="written_ne03.23" variable="y" concept="you" />
        <mention id="written_ne03.23" variable="y2" concept="you" />
        <mention id="written_ne03.24" variable="y" concept="you" />
        <mention id="written_ne03.25" variable="y" concept="you" />
        <mention id="written_ne03.27" variable="y" concept="you" />
        <mention id="written_ne03.29" variable="y" concept="you" />
        <implicitrole id="written_ne03.31" parentvariable="c" parentconcept="complain-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ne03.1" variable="p2" concept="person" />
        <mention id="written_ne03.2" variable="p" concept="person" />
        <mention id="written_ne03.2" variable="s" concept="she" />
        <implicitrole id="written_ne03.3" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_ne03.5" parentvariable="t" parentconcept="transfer-01" argument="ARG2" />
        <mention id="written_ne03.8" variable="p2" concept="person" />
        <mention id="written_ne03.10" variable="p" concept="person" />
        <implicitrole id="written_ne03.12" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_ne03.13" variable="s2" concept="she" />
        <implicitrole id="written_ne03.14" parentvariable="a2" parentconcept="apologize-01" argument="ARG2" />
        <mention id="written_ne03.16" variable="s2" concept="she" />
        <mention id="written_ne03.16" variable="s3" concept="she" />
        <mention id="written_ne03.17" variable="s" concept="she" />
        <mention id="written_ne03.18" variable="s" concept="she" />
        <mention id="written_ne03.19" variable="s2" concept="she" />
        <mention id="written_ne03.19" variable="y" concept="you" />
        <mention id="written_ne03.22" variable="s" concept="she" />
        <mention id="written_ne03.23" variable="s" concept="she" />
        <mention id="written_ne03.24" variable="p2" concept="person" />
        <implicitrole id="written_ne03.25" parentvariable="f" parentconcept="file-01" argument="ARG3" />
        <implicitrole id="written_ne03.27" parentvariable="c" parentconcept="collect-01" argument="ARG2" />
        <mention id="written_ne03.29" variable="s2" concept="she" />
        <mention id="written_ne03.31" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ne03.2" variable="m" concept="monetary-quantity" />
        <implicitrole id="written_ne03.2" parentvariable="r" parentconcept="return-02" argument="ARG1" />
        <mention id="written_ne03.7" variable="s" concept="sum" />
        <implicitrole id="written_ne03.8" parentvariable="b" parentconcept="borrow-01" argument="ARG1" />
        <mention id="written_ne03.12" variable="m2" concept="money" />
        <mention id="written_ne03.16" variable="i" concept="it" />
        <implicitrole id="written_ne03.27" parentvariable="c" parentconcept="collect-01" argument="ARG1" />
        <mention id="written_ne03.29" variable="m2" concept="money" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ne03.2" variable="l" concept="lend-01" />
        <mention id="written_ne03.3" variable="l" concept="loan-01" />
        <implicitrole id="written_ne03.3" parentvariable="s" parentconcept="stew-01" argument="ARG1" />
        <mention id="written_ne03.5" variable="t" concept="transfer-01" />
        <mention id="written_ne03.11" variable="s" concept="subject" />
        <mention id="written_ne03.12" variable="l" concept="lend-01" />
        <mention id="written_ne03.12" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ne03.4" variable="t" concept="talk-01" />
        <mention id="written_ne03.9" variable="c" concept="converse-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ne03.14" variable="t" concept="tempt-01" />
        <implicitrole id="written_ne03.15" parentvariable="r" parentconcept="resist-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ne03.16" variable="s" concept="show-01" />
        <mention id="written_ne03.17" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ne03.18" variable="p2" concept="plan" />
        <implicitrole id="written_ne03.19" parentvariable="a5" parentconcept="agree-01" argument="ARG1" />
        <mention id="written_ne03.20" variable="a" concept="arrange-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ne03.19" variable="s" concept="send-01" />
        <mention id="written_ne03.20" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ne03.19" variable="w" concept="we" />
        <mention id="written_ne03.20" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ne03.19" variable="d" concept="date-entity" />
        <mention id="written_ne03.22" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ne03.19" variable="p" concept="pay-01" />
        <implicitrole id="written_ne03.22" parentvariable="r" parentconcept="remind-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ne03.23" variable="p" concept="person" />
        <mention id="written_ne03.24" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ne03.25" variable="c" concept="claim-01" />
        <implicitrole id="written_ne03.27" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ne03.25" variable="c2" concept="court" />
        <mention id="written_ne03.27" variable="c2" concept="court" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ne03.29" variable="w" concept="write-off-08" />
        <mention id="written_ne03.29" variable="s" concept="so" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
