<document>
  <sentences docid="written_nl01">
    <amr id="written_nl01.1" order="1" speaker="Marisol" />
    <amr id="written_nl01.2" order="2" speaker="Tobias" />
    <amr id="written_nl01.3" order="3" speaker="Marisol" />
    <amr id="written_nl01.4" order="4" speaker="Tobias" />
    <amr id="written_nl01.5" order="5" speaker="Marisol" />
    <amr id="written_nl01.6" order="6" speaker="Tobias" />
    <amr id="written_nl01.7" order="7" speaker="Marisol" />
    <amr id="written_nl01.8" order="8" speaker="Marisol" />
    <amr id="written_nl01.9" order="9" speaker="Tobias" />
    <amr id="written_nl01.10" order="10" speaker="Marisol" />
    <amr id="written_nl01.11" order="11" speaker="Marisol" />
    <amr id="written_nl01.12" order="12" speaker="Marisol" />
    <amr id="written_nl01.13" order="13" speaker="Tobias" />
    <amr id="written_nl01.14" order="14" speaker="Marisol" />
    <amr id="written_nl01.15" order="15" speaker="Tobias" />
    <amr id="written_nl01.16" order="16" speaker="Marisol" />
    <amr id="written_nl01.17" order="17" speaker="Tobias" />
    <amr id="written_nl01.18" order="18" speaker="Marisol" />
    <amr id="written_nl01.19" order="19" speaker="Marisol" />
    <amr id="written_nl01.20" order="20" speaker="Marisol" />
    <amr id="written_nl01.21" order="21" speaker="Tobias" />
    <amr id="written_nl01.22" order="22" speaker="Marisol" />
    <amr id="written_nl01.23" order="23" speaker="Tobias" />
    <amr id="written_nl01.24" order="24" speaker="Marisol" />
    <amr id="written_nl01.25" order="25" speaker="Marisol" />
    <amr id="written_nl01.26" order="26" speaker="Tobias" />
    <amr id="written_nl01.27" order="27" speaker="Marisol" />
    <amr id="written_nl01.28" order="28" speaker="Tobias" />
    <amr id="written_nl01.29" order="29" speaker="Marisol" />
    <amr id="written_nl01.30" order="30" speaker="Marisol" />
    <amr id="written_nl01.31" order="31" speaker="Tobias" />
    <amr id="written_nl01.32" order="32" speaker="Marisol" />
    <amr id="written_nl01.33" order="33" speaker="Tobias" />
    <amr id="written_nl01.34" order="34" speaker="Marisol" />
    <amr id="written_nl01.35" order="35" speaker="Tobias" />
    <amr id="written_nl01.36" order="36" speaker="Marisol" />
    <amr id="written_nl01.37" order="37" speaker="Tobias" />
    <amr id="written_nl01.38" order="38" speaker="Marisol" />
    <amr id="written_nl01.39" order="39" speaker="Tobias" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nl01.1" variable="w" concept="we" />
        <mention id="written_nl01.1" variable="l2" concept="librarian" />
        <mention id="written_nl01.2" variable="w" concept="we" />
        <mention id="written_nl01.39" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nl01.1" variable="i" concept="i" />
        <mention id="written_nl01.5" variable="i" concept="i" />
        <mention id="written_nl01.6" variable="y" concept="you" />
        <mention id="written_nl01.7" variable="i" concept="i" />
        <mention id="written_nl01.8" variable="i" concept="i" />
        <mention id="written_nl01.9" variable="y" concept="you" />
        <mention id="written_nl01.10" variable="i" concept="i" />
        <mention id="written_nl01.11" variable="i" concept="i" />
        <mention id="written_nl01.13" variable="y" concept="you" />
        <mention id="written_nl01.14" variable="i" concept="i" />
        <mention id="written_nl01.16" variable="i" concept="i" />
        <mention id="written_nl01.18" variable="i2" concept="i" />
        <mention id="written_nl01.19" variable="i" concept="i" />
        <implicitrole id="written_nl01.24" parentvariable="t2" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_nl01.33" variable="y" concept="you" />
        <mention id="written_nl01.36" variable="i" concept="i" />
        <mention id="written_nl01.37" variable="y" concept="you" />
        <mention id="written_nl01.37" variable="y2" concept="you" />
        <mention id="written_nl01.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nl01.1" variable="c2" concept="city" />
        <implicitrole id="written_nl01.4" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nl01.2" variable="i" concept="i" />
        <mention id="written_nl01.3" variable="y" concept="you" />
        <mention id="written_nl01.4" variable="i" concept="i" />
        <mention id="written_nl01.6" variable="i" concept="i" />
        <mention id="written_nl01.13" variable="i" concept="i" />
        <mention id="written_nl01.35" variable="i" concept="i" />
        <mention id="written_nl01.37" variable="i2" concept="i" />
        <mention id="written_nl01.39" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nl01.2" variable="s2" concept="skip-01" />
        <mention id="written_nl01.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nl01.3" variable="s" concept="stone" />
        <mention id="written_nl01.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nl01.3" variable="h" concept="have-03" />
        <mention id="written_nl01.4" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nl01.5" variable="s" concept="story" />
        <implicitrole id="written_nl01.13" parentvariable="t2" parentconcept="think-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nl01.5" variable="d" concept="drop-01" />
        <mention id="written_nl01.7" variable="d2" concept="drop" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nl01.7" variable="t" concept="tin" />
        <mention id="written_nl01.8" variable="i2" concept="it" />
        <mention id="written_nl01.9" variable="i" concept="it" />
        <mention id="written_nl01.11" variable="i2" concept="it" />
        <mention id="written_nl01.14" variable="i2" concept="it" />
        <mention id="written_nl01.15" variable="t3" concept="tin" />
        <mention id="written_nl01.25" variable="t" concept="tin" />
        <mention id="written_nl01.27" variable="i" concept="it" />
        <mention id="written_nl01.28" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nl01.8" variable="s" concept="shake-01" />
        <mention id="written_nl01.9" variable="s" concept="shake-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nl01.11" variable="w" concept="we" />
        <mention id="written_nl01.17" variable="w" concept="we" />
        <mention id="written_nl01.29" variable="w" concept="we" />
        <mention id="written_nl01.34" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nl01.11" variable="p" concept="person" />
        <mention id="written_nl01.14" variable="s" concept="she" />
        <mention id="written_nl01.18" variable="s2" concept="she" />
        <mention id="written_nl01.30" variable="p" concept="person" />
        <implicitrole id="written_nl01.30" parentvariable="g" parentconcept="get-05" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nl01.11" variable="l" concept="lid" />
        <mention id="written_nl01.30" variable="l" concept="lid" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nl01.11" variable="c" concept="cash" />
        <mention id="written_nl01.12" variable="r" concept="roll" />
        <implicitrole id="written_nl01.12" parentvariable="c" parentconcept="count-01" argument="ARG1" />
        <mention id="written_nl01.23" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nl01.12" variable="m" concept="monetary-quantity" />
        <mention id="written_nl01.24" variable="a3" concept="amount" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nl01.14" variable="t" concept="thing" />
        <mention id="written_nl01.15" variable="t2" concept="that" />
        <mention id="written_nl01.16" variable="i2" concept="it" />
        <mention id="written_nl01.16" variable="w" concept="western" />
        <mention id="written_nl01.20" variable="b" concept="book" />
        <mention id="written_nl01.36" variable="w" concept="western" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nl01.14" variable="l" concept="look-01" />
        <mention id="written_nl01.15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nl01.16" variable="m" concept="man" />
        <mention id="written_nl01.19" variable="h" concept="he" />
        <mention id="written_nl01.20" variable="h" concept="he" />
        <mention id="written_nl01.25" variable="m" concept="man" />
        <mention id="written_nl01.26" variable="h" concept="he" />
        <mention id="written_nl01.36" variable="p" concept="person" />
        <implicitrole id="written_nl01.37" parentvariable="w" parentconcept="waive-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nl01.17" variable="t" concept="that" />
        <mention id="written_nl01.17" variable="l" concept="look-01" />
        <mention id="written_nl01.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nl01.19" variable="w" concept="woman" />
        <mention id="written_nl01.20" variable="s" concept="she" />
        <mention id="written_nl01.23" variable="s" concept="she" />
        <mention id="written_nl01.24" variable="s" concept="she" />
        <mention id="written_nl01.30" variable="s" concept="she" />
        <mention id="written_nl01.32" variable="s" concept="she" />
        <mention id="written_nl01.33" variable="s" concept="she" />
        <mention id="written_nl01.34" variable="s" concept="she" />
        <mention id="written_nl01.36" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nl01.19" variable="p" concept="phone-01" />
        <implicitrole id="written_nl01.19" parentvariable="a3" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nl01.20" variable="p" concept="person" />
        <mention id="written_nl01.21" variable="k" concept="kid" />
        <mention id="written_nl01.22" variable="h2" concept="he" />
        <mention id="written_nl01.30" variable="b" concept="boy" />
        <mention id="written_nl01.32" variable="p2" concept="person" />
        <implicitrole id="written_nl01.32" parentvariable="r2" parentconcept="redeem-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nl01.21" variable="p" concept="pile" />
        <mention id="written_nl01.22" variable="e" concept="everything" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nl01.25" variable="s" concept="say-01" />
        <implicitrole id="written_nl01.25" parentvariable="p" parentconcept="put-01" argument="ARG1" />
        <implicitrole id="written_nl01.26" parentvariable="r" parentconcept="right-06" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nl01.30" variable="p2" concept="picture" />
        <mention id="written_nl01.31" variable="p" concept="picture" />
        <implicitrole id="written_nl01.32" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nl01.33" variable="o" concept="offer-01" />
        <implicitrole id="written_nl01.34" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_nl01.34" variable="l" concept="let-01" />
        <mention id="written_nl01.35" variable="r" concept="rule" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_nl01.36" variable="b" concept="bill-01" />
        <mention id="written_nl01.36" variable="t3" concept="this" />
        <mention id="written_nl01.37" variable="i" concept="it" />
        <mention id="written_nl01.38" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="written_nl01.37" variable="w" concept="waive-01" />
        <mention id="written_nl01.38" variable="w" concept="waive-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
