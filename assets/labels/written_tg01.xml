<document>
  <sentences docid="written_tg01">
    <amr id="written_tg01.1" order="1" />
    <amr id="written_tg01.2" order="2" />
    <amr id="written_tg01.3" order="3" />
    <amr id="written_tg01.4" order="4" />
    <amr id="written_tg01.5" order="5" />
    <amr id="written_tg01.6" order="6" />
    <amr id="written_tg01.7" order="7" />
    <amr id="written_tg01.8" order="8" />
    <amr id="written_tg01.9" order="9" />
    <amr id="written_tg01.10" order="10" />
    <amr id="written_tg01.11" order="11" />
    <amr id="written_tg01.12" order="12" />
    <amr id="written_tg01.13" order="13" />
    <amr id="written_tg01.14" order="14" />
    <amr id="written_tg01.15" order="15" />
    <amr id="written_tg01.16" order="16" />
    <amr id="written_tg01.17" order="17" />
    <amr id="written_tg01.18" order="18" />
    <amr id="written_tg01.19" order="19" />
    <amr id="written_tg01.20" order="20" />
    <amr id="written_tg01.21" order="21" />
    <amr id="written_tg01.22" order="22" />
    <amr id="written_tg01.23" order="23" />
    <amr id="written_tg01.24" order="24" />
    <amr id="written_tg01.25" order="25" />
    <amr id="written_tg01.26" order="26" />
    <amr id="written_tg01.27" order="27" />
    <amr id="written_tg01.28" order="28" />
    <amr id="written_tg01.29" order="29" />
    <amr id="written_tg01.30" order="30" />
    <amr id="written_tg01.31" order="31" />
    <amr id="written_tg01.32" order="32" />
    <amr id="written_tg01.33" order="33" />
    <amr id="written_tg01.34" order="34" />
    <amr id="written_tg01.35" order="35" />
    <amr id="written_tg01.36" order="36" />
    <amr id="written_tg01.37" order="37" />
    <amr id="written_tg01.38" order="38" />
    <amr id="written_tg01.39" order="39" />
    <amr id="written_tg01.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tg01.1" variable="i" concept="i" />
        <mention id="written_tg01.2" variable="i" concept="i" />
        <implicitrole id="written_tg01.2" parentvariable="h" parentconcept="honor-01" argument="ARG1" />
        <mention id="written_tg01.3" variable="i" concept="i" />
        <mention id="written_tg01.5" variable="i" concept="i" />
        <mention id="written_tg01.6" variable="y" concept="you" />
        <mention id="written_tg01.9" variable="i" concept="i" />
        <implicitrole id="written_tg01.9" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_tg01.10" variable="i" concept="i" />
        <mention id="written_tg01.16" variable="i" concept="i" />
        <mention id="written_tg01.17" variable="i" concept="i" />
        <mention id="written_tg01.25" variable="i" concept="i" />
        <mention id="written_tg01.26" variable="i" concept="i" />
        <mention id="written_tg01.28" variable="i" concept="i" />
        <implicitrole id="written_tg01.29" parentvariable="s" parentconcept="suggest-01" argument="ARG0" />
        <mention id="written_tg01.31" variable="i" concept="i" />
        <mention id="written_tg01.32" variable="i" concept="i" />
        <mention id="written_tg01.33" variable="i" concept="i" />
        <mention id="written_tg01.34" variable="i" concept="i" />
        <mention id="written_tg01.35" variable="i" concept="i" />
        <implicitrole id="written_tg01.35" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_tg01.36" variable="i" concept="i" />
        <mention id="written_tg01.37" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tg01.1" variable="c" concept="committee" />
        <mention id="written_tg01.6" variable="w2" concept="we" />
        <mention id="written_tg01.14" variable="w" concept="we" />
        <mention id="written_tg01.17" variable="w" concept="we" />
        <implicitrole id="written_tg01.19" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_tg01.26" variable="w2" concept="we" />
        <mention id="written_tg01.26" variable="w3" concept="we" />
        <implicitrole id="written_tg01.29" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_tg01.29" parentvariable="r" parentconcept="refer-01" argument="ARG0" />
        <implicitrole id="written_tg01.33" parentvariable="a2" parentconcept="accept-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tg01.1" variable="m" concept="make-02" />
        <mention id="written_tg01.2" variable="h" concept="honor-01" />
        <implicitrole id="written_tg01.3" parentvariable="c" parentconcept="congratulate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tg01.1" variable="h" concept="have-org-role-91" />
        <mention id="written_tg01.4" variable="i" concept="it" />
        <implicitrole id="written_tg01.31" parentvariable="r" parentconcept="resign-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tg01.2" variable="r" concept="room" />
        <implicitrole id="written_tg01.3" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tg01.3" variable="p" concept="person" />
        <mention id="written_tg01.4" variable="s2" concept="she" />
        <mention id="written_tg01.28" variable="p" concept="person" />
        <mention id="written_tg01.29" variable="s4" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tg01.5" variable="k" concept="know-01" />
        <mention id="written_tg01.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tg01.7" variable="p" concept="person" />
        <mention id="written_tg01.23" variable="l" concept="lady" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tg01.7" variable="m" concept="monetary-quantity" />
        <mention id="written_tg01.8" variable="b" concept="bequest" />
        <mention id="written_tg01.38" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tg01.7" variable="o" concept="one" />
        <mention id="written_tg01.9" variable="f" concept="fountain" />
        <mention id="written_tg01.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tg01.9" variable="a2" concept="ask-01" />
        <mention id="written_tg01.9" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tg01.10" variable="m" concept="man" />
        <mention id="written_tg01.11" variable="t" concept="they" />
        <mention id="written_tg01.12" variable="b" concept="being" />
        <mention id="written_tg01.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tg01.14" variable="p" concept="person" />
        <mention id="written_tg01.15" variable="h" concept="he" />
        <mention id="written_tg01.16" variable="h" concept="he" />
        <mention id="written_tg01.18" variable="p2" concept="person" />
        <implicitrole id="written_tg01.21" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_tg01.24" parentvariable="r" parentconcept="remark-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tg01.14" variable="t" concept="take-01" />
        <mention id="written_tg01.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tg01.18" variable="p" concept="place" />
        <mention id="written_tg01.19" variable="i" concept="it" />
        <mention id="written_tg01.20" variable="p" concept="position" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tg01.18" variable="c2" concept="central" />
        <mention id="written_tg01.19" variable="r" concept="reason" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tg01.19" variable="p" concept="person" />
        <mention id="written_tg01.20" variable="h" concept="he" />
        <mention id="written_tg01.21" variable="s3" concept="sir" />
        <mention id="written_tg01.22" variable="i" concept="i" />
        <mention id="written_tg01.23" variable="y" concept="you" />
        <mention id="written_tg01.24" variable="p" concept="person" />
        <mention id="written_tg01.29" variable="p" concept="person" />
        <mention id="written_tg01.39" variable="p" concept="person" />
        <mention id="written_tg01.40" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tg01.22" variable="c" concept="commit-01" />
        <mention id="written_tg01.23" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tg01.23" variable="p" concept="prefer-01" />
        <mention id="written_tg01.24" variable="r" concept="remark-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tg01.25" variable="m" concept="mistake-02" />
        <mention id="written_tg01.26" variable="p" concept="propose-01" />
        <mention id="written_tg01.29" variable="s" concept="suggest-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tg01.26" variable="r" concept="recommend-01" />
        <mention id="written_tg01.29" variable="t" concept="thing" />
        <mention id="written_tg01.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tg01.31" variable="r" concept="resign-01" />
        <mention id="written_tg01.33" variable="r" concept="resign-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_tg01.32" variable="p" concept="person" />
        <mention id="written_tg01.37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_tg01.35" variable="p" concept="person" />
        <mention id="written_tg01.36" variable="s3" concept="she" />
        <mention id="written_tg01.37" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_tg01.36" variable="t" concept="tell-01" />
        <mention id="written_tg01.37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_tg01.39" variable="h" concept="have-quant-91" />
        <mention id="written_tg01.40" variable="t" concept="this" />
        <implicitrole id="written_tg01.40" parentvariable="m" parentconcept="mean-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
