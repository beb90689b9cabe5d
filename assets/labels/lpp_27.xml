<document>
  <sentences docid="lpp_27">
    <amr id="lpp_1943.1526" order="1" />
    <amr id="lpp_1943.1527" order="2" />
    <amr id="lpp_1943.1528" order="3" />
    <amr id="lpp_1943.1529" order="4" />
    <amr id="lpp_1943.1530" order="5" />
    <amr id="lpp_1943.1531" order="6" />
    <amr id="lpp_1943.1532" order="7" />
    <amr id="lpp_1943.1533" order="8" />
    <amr id="lpp_1943.1534" order="9" />
    <amr id="lpp_1943.1535" order="10" />
    <amr id="lpp_1943.1536" order="11" />
    <amr id="lpp_1943.1537" order="12" />
    <amr id="lpp_1943.1538" order="13" />
    <amr id="lpp_1943.1539" order="14" />
    <amr id="lpp_1943.1540" order="15" />
    <amr id="lpp_1943.1541" order="16" />
    <amr id="lpp_1943.1542" order="17" />
    <amr id="lpp_1943.1543" order="18" />
    <amr id="lpp_1943.1544" order="19" />
    <amr id="lpp_1943.1545" order="20" />
    <amr id="lpp_1943.1546" order="21" />
    <amr id="lpp_1943.1547" order="22" />
    <amr id="lpp_1943.1548" order="23" />
    <amr id="lpp_1943.1549" order="24" />
    <amr id="lpp_1943.1550" order="25" />
    <amr id="lpp_1943.1551" order="26" />
    <amr id="lpp_1943.1552" order="27" />
    <amr id="lpp_1943.1553" order="28" />
    <amr id="lpp_1943.1554" order="29" />
    <amr id="lpp_1943.1555" order="30" />
    <amr id="lpp_1943.1556" order="31" />
    <amr id="lpp_1943.1557" order="32" />
    <amr id="lpp_1943.1558" order="33" />
    <amr id="lpp_1943.1559" order="34" />
    <amr id="lpp_1943.1560" order="35" />
    <amr id="lpp_1943.1561" order="36" />
    <amr id="lpp_1943.1562" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.1528" variable="i" concept="i" />
        <mention id="lpp_1943.1529" variable="i" concept="i" />
        <mention id="lpp_1943.1530" variable="i" concept="i" />
        <mention id="lpp_1943.1531" variable="i" concept="i" />
        <mention id="lpp_1943.1533" variable="i" concept="i" />
        <mention id="lpp_1943.1534" variable="i" concept="i" />
        <mention id="lpp_1943.1536" variable="i" concept="i" />
        <mention id="lpp_1943.1538" variable="i" concept="i" />
        <mention id="lpp_1943.1540" variable="i" concept="i" />
        <mention id="lpp_1943.1542" variable="i" concept="i" />
        <mention id="lpp_1943.1544" variable="i" concept="i" />
        <mention id="lpp_1943.1548" variable="i" concept="i" />
        <mention id="lpp_1943.1554" variable="i" concept="i" />
        <mention id="lpp_1943.1561" variable="i" concept="i" />
        <mention id="lpp_1943.1562" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.1529" variable="c2" concept="companion" />
        <mention id="lpp_1943.1530" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.1530" variable="s" concept="sad-02" />
        <mention id="lpp_1943.1531" variable="s" concept="sorrow-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.1533" variable="h" concept="he" />
        <mention id="lpp_1943.1536" variable="p" concept="prince" />
        <mention id="lpp_1943.1537" variable="h" concept="he" />
        <mention id="lpp_1943.1538" variable="h" concept="he" />
        <mention id="lpp_1943.1541" variable="p" concept="prince" />
        <mention id="lpp_1943.1545" variable="h" concept="he" />
        <mention id="lpp_1943.1548" variable="p2" concept="prince" />
        <mention id="lpp_1943.1556" variable="p" concept="prince" />
        <mention id="lpp_1943.1560" variable="m" concept="man" />
        <implicitrole id="lpp_1943.1560" parentvariable="a2" parentconcept="answer-01" argument="ARG0" />
        <mention id="lpp_1943.1562" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.1533" variable="p" concept="planet" />
        <mention id="lpp_1943.1538" variable="p" concept="planet" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.1533" variable="b" concept="body" />
        <mention id="lpp_1943.1534" variable="b" concept="body" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.1534" variable="s2" concept="star" />
        <mention id="lpp_1943.1543" variable="s2" concept="star" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.1534" variable="l2" concept="listen-01" />
        <mention id="lpp_1943.1535" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.1535" variable="b" concept="bell" />
        <mention id="lpp_1943.1546" variable="b" concept="bell" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.1536" variable="m" concept="muzzle" />
        <mention id="lpp_1943.1537" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.1537" variable="s" concept="sheep" />
        <mention id="lpp_1943.1539" variable="s" concept="sheep" />
        <mention id="lpp_1943.1541" variable="s3" concept="sheep" />
        <mention id="lpp_1943.1545" variable="s" concept="sheep" />
        <mention id="lpp_1943.1548" variable="s2" concept="sheep" />
        <mention id="lpp_1943.1551" variable="s" concept="sheep" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.1539" variable="f" concept="flower" />
        <mention id="lpp_1943.1541" variable="f2" concept="flower" />
        <mention id="lpp_1943.1541" variable="s2" concept="she" />
        <mention id="lpp_1943.1548" variable="r" concept="rose" />
        <mention id="lpp_1943.1551" variable="f" concept="flower" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.1539" variable="e" concept="eat-01" />
        <implicitrole id="lpp_1943.1540" parentvariable="h" parentconcept="have-polarity-91" argument="ARG1" />
        <mention id="lpp_1943.1548" variable="e" concept="eat-01" />
        <mention id="lpp_1943.1551" variable="e" concept="eat-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.1541" variable="g" concept="globe" />
        <mention id="lpp_1943.1545" variable="g" concept="globe" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.1548" variable="t" concept="truth-value" />
        <mention id="lpp_1943.1550" variable="t" concept="truth-value" />
        <mention id="lpp_1943.1553" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.1548" variable="y" concept="you" />
        <mention id="lpp_1943.1549" variable="y" concept="you" />
        <mention id="lpp_1943.1550" variable="y" concept="you" />
        <mention id="lpp_1943.1552" variable="y" concept="you" />
        <mention id="lpp_1943.1555" variable="y" concept="you" />
        <mention id="lpp_1943.1557" variable="y" concept="you" />
        <mention id="lpp_1943.1558" variable="y" concept="you" />
        <mention id="lpp_1943.1559" variable="y" concept="you" />
        <mention id="lpp_1943.1560" variable="y" concept="you" />
        <mention id="lpp_1943.1561" variable="y" concept="you" />
        <mention id="lpp_1943.1562" variable="y" concept="you" />
        <implicitrole id="lpp_1943.1562" parentvariable="w" parentconcept="word-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.1554" variable="t" concept="this" />
        <mention id="lpp_1943.1555" variable="i" concept="it" />
        <mention id="lpp_1943.1556" variable="h" concept="here" />
        <mention id="lpp_1943.1557" variable="i" concept="it" />
        <mention id="lpp_1943.1558" variable="s" concept="spot" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.1560" variable="a" concept="appear-01" />
        <mention id="lpp_1943.1561" variable="t" concept="this" />
        <mention id="lpp_1943.1562" variable="c" concept="come-01" />
      </identchain>
    </identity>
  </relations>
</document>
