<document>
  <sentences docid="written_nl03">
    <amr id="written_nl03.1" order="1" speaker="Priyanka" />
    <amr id="written_nl03.2" order="2" speaker="Priyanka" />
    <amr id="written_nl03.3" order="3" speaker="Dale" />
    <amr id="written_nl03.4" order="4" speaker="Priyanka" />
    <amr id="written_nl03.5" order="5" speaker="Wen" />
    <amr id="written_nl03.6" order="6" speaker="Priyanka" />
    <amr id="written_nl03.7" order="7" speaker="Dale" />
    <amr id="written_nl03.8" order="8" speaker="Wen" />
    <amr id="written_nl03.9" order="9" speaker="Priyanka" />
    <amr id="written_nl03.10" order="10" speaker="Priyanka" />
    <amr id="written_nl03.11" order="11" speaker="Dale" />
    <amr id="written_nl03.12" order="12" speaker="Wen" />
    <amr id="written_nl03.13" order="13" speaker="Dale" />
    <amr id="written_nl03.14" order="14" speaker="Priyanka" />
    <amr id="written_nl03.15" order="15" speaker="Dale" />
    <amr id="written_nl03.16" order="16" speaker="Wen" />
    <amr id="written_nl03.17" order="17" speaker="Wen" />
    <amr id="written_nl03.18" order="18" speaker="Dale" />
    <amr id="written_nl03.19" order="19" speaker="Priyanka" />
    <amr id="written_nl03.20" order="20" speaker="Dale" />
    <amr id="written_nl03.21" order="21" speaker="Dale" />
    <amr id="written_nl03.22" order="22" speaker="Dale" />
    <amr id="written_nl03.23" order="23" speaker="Priyanka" />
    <amr id="written_nl03.24" order="24" speaker="Wen" />
    <amr id="written_nl03.25" order="25" speaker="Dale" />
    <amr id="written_nl03.26" order="26" speaker="Priyanka" />
    <amr id="written_nl03.27" order="27" speaker="Priyanka" />
    <amr id="written_nl03.28" order="28" speaker="Wen" />
    <amr id="written_nl03.29" order="29" speaker="Wen" />
    <amr id="written_nl03.30" order="30" speaker="Dale" />
    <amr id="written_nl03.31" order="31" speaker="Wen" />
    <amr id="written_nl03.32" order="32" speaker="Dale" />
    <amr id="written_nl03.33" order="33" speaker="Wen" />
    <amr id="written_nl03.34" order="34" speaker="Priyanka" />
    <amr id="written_nl03.35" order="35" speaker="Priyanka" />
    <amr id="written_nl03.36" order="36" speaker="Dale" />
    <amr id="written_nl03.37" order="37" speaker="Priyanka" />
    <amr id="written_nl03.38" order="38" speaker="Dale" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nl03.1" variable="l2" concept="letter" />
        <implicitrole id="written_nl03.1" parentvariable="w3" parentconcept="write-01" argument="ARG1" />
        <mention id="written_nl03.27" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nl03.1" variable="i" concept="i" />
        <mention id="written_nl03.14" variable="i" concept="i" />
        <mention id="written_nl03.15" variable="y" concept="you" />
        <mention id="written_nl03.23" variable="i" concept="i" />
        <mention id="written_nl03.26" variable="i" concept="i" />
        <mention id="written_nl03.34" variable="i" concept="i" />
        <mention id="written_nl03.35" variable="i" concept="i" />
        <mention id="written_nl03.37" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nl03.1" variable="w2" concept="we" />
        <mention id="written_nl03.26" variable="w" concept="we" />
        <mention id="written_nl03.27" variable="w3" concept="we" />
        <mention id="written_nl03.28" variable="w" concept="we" />
        <mention id="written_nl03.34" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nl03.1" variable="p" concept="person" />
        <mention id="written_nl03.2" variable="s2" concept="she" />
        <implicitrole id="written_nl03.2" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
        <implicitrole id="written_nl03.4" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_nl03.5" variable="s2" concept="she" />
        <mention id="written_nl03.6" variable="s2" concept="she" />
        <mention id="written_nl03.6" variable="y" concept="you" />
        <implicitrole id="written_nl03.9" parentvariable="r" parentconcept="repay-01" argument="ARG2" />
        <mention id="written_nl03.10" variable="s" concept="she" />
        <implicitrole id="written_nl03.10" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_nl03.11" variable="y" concept="you" />
        <implicitrole id="written_nl03.12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_nl03.17" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_nl03.24" parentvariable="f" parentconcept="forgive-01" argument="ARG0" />
        <mention id="written_nl03.27" variable="p2" concept="person" />
        <implicitrole id="written_nl03.31" parentvariable="t" parentconcept="transfer-01" argument="ARG2" />
        <mention id="written_nl03.34" variable="p" concept="person" />
        <mention id="written_nl03.35" variable="y" concept="you" />
        <implicitrole id="written_nl03.35" parentvariable="k2" parentconcept="kill-01" argument="ARG1" />
        <mention id="written_nl03.36" variable="y" concept="you" />
        <mention id="written_nl03.37" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nl03.2" variable="p" concept="person" />
        <mention id="written_nl03.4" variable="s" concept="she" />
        <implicitrole id="written_nl03.4" parentvariable="c" parentconcept="cruise-01" argument="ARG0" />
        <mention id="written_nl03.17" variable="p" concept="person" />
        <mention id="written_nl03.27" variable="s" concept="she" />
        <implicitrole id="written_nl03.28" parentvariable="a4" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_nl03.31" parentvariable="t" parentconcept="transfer-01" argument="ARG0" />
        <mention id="written_nl03.34" variable="p3" concept="person" />
        <implicitrole id="written_nl03.35" parentvariable="m" parentconcept="mention-01" argument="ARG2" />
        <mention id="written_nl03.36" variable="s2" concept="she" />
        <implicitrole id="written_nl03.36" parentvariable="w" parentconcept="wash-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nl03.2" variable="l" concept="lend-01" />
        <mention id="written_nl03.4" variable="l2" concept="loan-01" />
        <mention id="written_nl03.16" variable="d" concept="debt" />
        <mention id="written_nl03.24" variable="l" concept="loan-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nl03.2" variable="m" concept="monetary-quantity" />
        <mention id="written_nl03.6" variable="i" concept="it" />
        <mention id="written_nl03.8" variable="i" concept="it" />
        <mention id="written_nl03.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nl03.2" variable="b" concept="business" />
        <mention id="written_nl03.28" variable="s" concept="shop" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nl03.4" variable="p2" concept="picture" />
        <mention id="written_nl03.27" variable="p3" concept="photo" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nl03.4" variable="c" concept="cruise-01" />
        <mention id="written_nl03.26" variable="c2" concept="cruise" />
        <mention id="written_nl03.27" variable="i" concept="it" />
        <mention id="written_nl03.35" variable="v" concept="vacation-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nl03.6" variable="m" concept="message" />
        <implicitrole id="written_nl03.7" parentvariable="s" parentconcept="specify-01" argument="ARG0" />
        <mention id="written_nl03.8" variable="t" concept="that" />
        <mention id="written_nl03.8" variable="t3" concept="that" />
        <implicitrole id="written_nl03.8" parentvariable="s" parentconcept="show-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nl03.8" variable="t2" concept="they" />
        <mention id="written_nl03.9" variable="t2" concept="they" />
        <implicitrole id="written_nl03.9" parentvariable="f" parentconcept="fight-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nl03.9" variable="p" concept="person" />
        <mention id="written_nl03.12" variable="p2" concept="person" />
        <mention id="written_nl03.13" variable="s" concept="she" />
        <mention id="written_nl03.14" variable="s2" concept="she" />
        <mention id="written_nl03.16" variable="p2" concept="person" />
        <mention id="written_nl03.34" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nl03.9" variable="o" concept="offer-01" />
        <mention id="written_nl03.10" variable="i" concept="it" />
        <mention id="written_nl03.11" variable="i" concept="it" />
        <mention id="written_nl03.16" variable="o" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nl03.12" variable="p4" concept="person" />
        <mention id="written_nl03.15" variable="i" concept="i" />
        <mention id="written_nl03.18" variable="i" concept="i" />
        <implicitrole id="written_nl03.19" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nl03.20" variable="i2" concept="i" />
        <mention id="written_nl03.21" variable="i2" concept="i" />
        <mention id="written_nl03.22" variable="i" concept="i" />
        <mention id="written_nl03.23" variable="y" concept="you" />
        <mention id="written_nl03.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nl03.12" variable="p" concept="probable" />
        <mention id="written_nl03.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nl03.13" variable="y" concept="you" />
        <mention id="written_nl03.16" variable="i" concept="i" />
        <mention id="written_nl03.18" variable="y" concept="you" />
        <mention id="written_nl03.28" variable="i" concept="i" />
        <mention id="written_nl03.29" variable="i" concept="i" />
        <mention id="written_nl03.34" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nl03.14" variable="t" concept="that" />
        <mention id="written_nl03.15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nl03.14" variable="p" concept="part" />
        <mention id="written_nl03.37" variable="p" concept="part" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nl03.18" variable="p2" concept="person" />
        <mention id="written_nl03.19" variable="p" concept="person" />
        <mention id="written_nl03.19" variable="t" concept="this" />
        <mention id="written_nl03.20" variable="p" concept="person" />
        <mention id="written_nl03.20" variable="h2" concept="he" />
        <mention id="written_nl03.22" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nl03.18" variable="e" concept="event" />
        <mention id="written_nl03.24" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nl03.20" variable="b2" concept="borrow-01" />
        <mention id="written_nl03.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nl03.20" variable="p2" concept="person" />
        <implicitrole id="written_nl03.20" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="written_nl03.21" variable="h" concept="he" />
        <mention id="written_nl03.22" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nl03.24" variable="a" concept="and" />
        <mention id="written_nl03.25" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nl03.28" variable="t" concept="truth-value" />
        <mention id="written_nl03.28" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nl03.31" variable="t" concept="transfer-01" />
        <mention id="written_nl03.32" variable="t2" concept="that" />
        <mention id="written_nl03.32" variable="t4" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
