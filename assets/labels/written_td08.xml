<document>
  <sentences docid="written_td08">
    <amr id="written_td08.1" order="1" />
    <amr id="written_td08.2" order="2" />
    <amr id="written_td08.3" order="3" />
    <amr id="written_td08.4" order="4" />
    <amr id="written_td08.5" order="5" />
    <amr id="written_td08.6" order="6" />
    <amr id="written_td08.7" order="7" />
    <amr id="written_td08.8" order="8" />
    <amr id="written_td08.9" order="9" />
    <amr id="written_td08.10" order="10" />
    <amr id="written_td08.11" order="11" />
    <amr id="written_td08.12" order="12" />
    <amr id="written_td08.13" order="13" />
    <amr id="written_td08.14" order="14" />
    <amr id="written_td08.15" order="15" />
    <amr id="written_td08.16" order="16" />
    <amr id="written_td08.17" order="17" />
    <amr id="written_td08.18" order="18" />
    <amr id="written_td08.19" order="19" />
    <amr id="written_td08.20" order="20" />
    <amr id="written_td08.21" order="21" />
    <amr id="written_td08.22" order="22" />
    <amr id="written_td08.23" order="23" />
    <amr id="written_td08.24" order="24" />
    <amr id="written_td08.25" order="25" />
    <amr id="written_td08.26" order="26" />
    <amr id="written_td08.27" order="27" />
    <amr id="written_td08.28" order="28" />
    <amr id="written_td08.29" order="29" />
    <amr id="written_td08.30" order="30" />
    <amr id="written_td08.31" order="31" />
    <amr id="written_td08.32" order="32" />
    <amr id="written_td08.33" order="33" />
    <amr id="written_td08.34" order="34" />
    <amr id="written_td08.35" order="35" />
    <amr id="written_td08.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_td08.1" variable="p" concept="person" />
        <implicitrole id="written_td08.1" parentvariable="n3" parentconcept="neighbor-01" argument="ARG2" />
        <mention id="written_td08.4" variable="c" concept="creditor" />
        <mention id="written_td08.5" variable="i" concept="i" />
        <mention id="written_td08.6" variable="y" concept="you" />
        <mention id="written_td08.8" variable="p2" concept="person" />
        <mention id="written_td08.9" variable="p" concept="person" />
        <mention id="written_td08.10" variable="h" concept="he" />
        <mention id="written_td08.11" variable="y" concept="you" />
        <implicitrole id="written_td08.11" parentvariable="r" parentconcept="remark-01" argument="ARG2" />
        <mention id="written_td08.12" variable="i" concept="i" />
        <mention id="written_td08.13" variable="h" concept="he" />
        <mention id="written_td08.14" variable="h" concept="he" />
        <implicitrole id="written_td08.14" parentvariable="i" parentconcept="invest-01" argument="ARG0" />
        <mention id="written_td08.15" variable="h2" concept="he" />
        <mention id="written_td08.18" variable="p" concept="person" />
        <mention id="written_td08.19" variable="p" concept="person" />
        <mention id="written_td08.20" variable="p" concept="person" />
        <mention id="written_td08.22" variable="y" concept="you" />
        <mention id="written_td08.24" variable="h" concept="he" />
        <mention id="written_td08.25" variable="h2" concept="he" />
        <mention id="written_td08.26" variable="h" concept="he" />
        <mention id="written_td08.27" variable="h" concept="he" />
        <mention id="written_td08.28" variable="h2" concept="he" />
        <implicitrole id="written_td08.29" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <implicitrole id="written_td08.30" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_td08.31" variable="m" concept="man" />
        <implicitrole id="written_td08.34" parentvariable="c" parentconcept="call-01" argument="ARG0" />
        <implicitrole id="written_td08.35" parentvariable="o" parentconcept="obtain-01" argument="ARG2" />
        <mention id="written_td08.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_td08.1" variable="p3" concept="person" />
        <mention id="written_td08.2" variable="d2" concept="debtor" />
        <mention id="written_td08.3" variable="h2" concept="he" />
        <mention id="written_td08.5" variable="y" concept="you" />
        <mention id="written_td08.6" variable="i" concept="i" />
        <implicitrole id="written_td08.7" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <implicitrole id="written_td08.7" parentvariable="w2" parentconcept="wait-01" argument="ARG1" />
        <mention id="written_td08.8" variable="p" concept="person" />
        <implicitrole id="written_td08.9" parentvariable="c" parentconcept="cough-01" argument="ARG0" />
        <implicitrole id="written_td08.10" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_td08.16" variable="p2" concept="person" />
        <mention id="written_td08.17" variable="h2" concept="he" />
        <implicitrole id="written_td08.17" parentvariable="p" parentconcept="prosper-01" argument="ARG0" />
        <mention id="written_td08.18" variable="h" concept="he" />
        <mention id="written_td08.21" variable="y" concept="you" />
        <mention id="written_td08.23" variable="y" concept="you" />
        <implicitrole id="written_td08.25" parentvariable="c" parentconcept="cough-01" argument="ARG0" />
        <mention id="written_td08.28" variable="p3" concept="person" />
        <mention id="written_td08.29" variable="y" concept="you" />
        <mention id="written_td08.30" variable="i" concept="i" />
        <mention id="written_td08.31" variable="y" concept="you" />
        <mention id="written_td08.33" variable="p" concept="person" />
        <mention id="written_td08.34" variable="h" concept="he" />
        <mention id="written_td08.35" variable="h" concept="he" />
        <mention id="written_td08.36" variable="h" concept="he" />
        <mention id="written_td08.36" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_td08.1" variable="l" concept="lend-01" />
        <mention id="written_td08.2" variable="l" concept="loan-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_td08.1" variable="r" concept="rouble" />
        <mention id="written_td08.5" variable="m2" concept="money" />
        <mention id="written_td08.19" variable="i" concept="it" />
        <mention id="written_td08.20" variable="s" concept="sum" />
        <mention id="written_td08.21" variable="t" concept="this" />
        <mention id="written_td08.29" variable="m2" concept="money" />
        <mention id="written_td08.30" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_td08.3" variable="c2" concept="cough" />
        <mention id="written_td08.9" variable="c" concept="cough-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_td08.8" variable="w" concept="wages" />
        <mention id="written_td08.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_td08.10" variable="p" concept="person" />
        <mention id="written_td08.11" variable="s" concept="she" />
        <mention id="written_td08.12" variable="y" concept="you" />
        <mention id="written_td08.28" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_td08.10" variable="s2" concept="soup" />
        <mention id="written_td08.13" variable="r" concept="remedy" />
        <implicitrole id="written_td08.13" parentvariable="a2" parentconcept="add-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_td08.15" variable="m" concept="mason" />
        <implicitrole id="written_td08.15" parentvariable="r" parentconcept="rebuild-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_td08.25" variable="c" concept="cough-01" />
        <mention id="written_td08.25" variable="i" concept="it" />
        <mention id="written_td08.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_td08.28" variable="r" concept="rabbi" />
        <mention id="written_td08.29" variable="m" concept="man" />
        <mention id="written_td08.30" variable="r" concept="rabbi" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
