<document>
  <sentences docid="written_td03">
    <amr id="written_td03.1" order="1" />
    <amr id="written_td03.2" order="2" />
    <amr id="written_td03.3" order="3" />
    <amr id="written_td03.4" order="4" />
    <amr id="written_td03.5" order="5" />
    <amr id="written_td03.6" order="6" />
    <amr id="written_td03.7" order="7" />
    <amr id="written_td03.8" order="8" />
    <amr id="written_td03.9" order="9" />
    <amr id="written_td03.10" order="10" />
    <amr id="written_td03.11" order="11" />
    <amr id="written_td03.12" order="12" />
    <amr id="written_td03.13" order="13" />
    <amr id="written_td03.14" order="14" />
    <amr id="written_td03.15" order="15" />
    <amr id="written_td03.16" order="16" />
    <amr id="written_td03.17" order="17" />
    <amr id="written_td03.18" order="18" />
    <amr id="written_td03.19" order="19" />
    <amr id="written_td03.20" order="20" />
    <amr id="written_td03.21" order="21" />
    <amr id="written_td03.22" order="22" />
    <amr id="written_td03.23" order="23" />
    <amr id="written_td03.24" order="24" />
    <amr id="written_td03.25" order="25" />
    <amr id="written_td03.26" order="26" />
    <amr id="written_td03.27" order="27" />
    <amr id="written_td03.28" order="28" />
    <amr id="written_td03.29" order="29" />
    <amr id="written_td03.30" order="30" />
    <amr id="written_td03.31" order="31" />
    <amr id="written_td03.32" order="32" />
    <amr id="written_td03.33" order="33" />
    <amr id="written_td03.34" order="34" />
    <amr id="written_td03.35" order="35" />
    <amr id="written_td03.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_td03.1" variable="c" concept="clock" />
        <mention id="written_td03.2" variable="i" concept="it" />
        <mention id="written_td03.29" variable="c" concept="clock" />
        <mention id="written_td03.33" variable="c" concept="clock" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_td03.1" variable="w" concept="we" />
        <mention id="written_td03.1" variable="w2" concept="we" />
        <mention id="written_td03.3" variable="w" concept="we" />
        <mention id="written_td03.33" variable="w" concept="we" />
        <mention id="written_td03.33" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_td03.3" variable="p2" concept="person" />
        <mention id="written_td03.4" variable="h" concept="he" />
        <mention id="written_td03.5" variable="h" concept="he" />
        <mention id="written_td03.7" variable="p" concept="person" />
        <mention id="written_td03.8" variable="h" concept="he" />
        <implicitrole id="written_td03.8" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="written_td03.9" variable="h" concept="he" />
        <mention id="written_td03.11" variable="i" concept="i" />
        <mention id="written_td03.15" variable="h" concept="he" />
        <implicitrole id="written_td03.16" parentvariable="d" parentconcept="demonstrate-01" argument="ARG0" />
        <implicitrole id="written_td03.16" parentvariable="a3" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_td03.24" variable="m" concept="magistrate" />
        <mention id="written_td03.25" variable="i" concept="i" />
        <mention id="written_td03.26" variable="y" concept="you" />
        <mention id="written_td03.27" variable="y" concept="you" />
        <mention id="written_td03.28" variable="p" concept="person" />
        <mention id="written_td03.29" variable="h" concept="he" />
        <mention id="written_td03.31" variable="y" concept="you" />
        <mention id="written_td03.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_td03.4" variable="t" concept="town" />
        <implicitrole id="written_td03.7" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_td03.19" variable="c2" concept="commune" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_td03.5" variable="m2" concept="move-01" />
        <mention id="written_td03.22" variable="r" concept="reform-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_td03.6" variable="a" concept="and" />
        <mention id="written_td03.7" variable="i" concept="inconvenience" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_td03.8" variable="p" concept="person" />
        <mention id="written_td03.9" variable="s" concept="she" />
        <mention id="written_td03.10" variable="s2" concept="she" />
        <mention id="written_td03.11" variable="w" concept="woman" />
        <mention id="written_td03.11" variable="y" concept="you" />
        <mention id="written_td03.12" variable="i" concept="i" />
        <mention id="written_td03.13" variable="i" concept="i" />
        <mention id="written_td03.14" variable="i" concept="i" />
        <mention id="written_td03.15" variable="s" concept="she" />
        <mention id="written_td03.16" variable="s" concept="she" />
        <mention id="written_td03.17" variable="s" concept="she" />
        <mention id="written_td03.18" variable="s2" concept="she" />
        <mention id="written_td03.30" variable="w" concept="widow" />
        <mention id="written_td03.34" variable="l" concept="lady" />
        <mention id="written_td03.35" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_td03.10" variable="t" concept="temporal-quantity" />
        <mention id="written_td03.14" variable="i2" concept="it" />
        <mention id="written_td03.21" variable="i" concept="interval" />
        <mention id="written_td03.24" variable="t" concept="they" />
        <mention id="written_td03.25" variable="t2" concept="they" />
        <mention id="written_td03.31" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_td03.12" variable="t" concept="time" />
        <mention id="written_td03.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_td03.15" variable="e" concept="explain-01" />
        <mention id="written_td03.16" variable="d" concept="demonstrate-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_td03.15" variable="a3" concept="apple" />
        <mention id="written_td03.16" variable="f" concept="fruit" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_td03.17" variable="l" concept="lawyer" />
        <mention id="written_td03.18" variable="g" concept="gentleman" />
        <mention id="written_td03.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_td03.19" variable="p2" concept="person" />
        <implicitrole id="written_td03.19" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_td03.19" variable="t2" concept="temporal-quantity" />
        <mention id="written_td03.20" variable="f2" concept="figure" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_td03.21" variable="p2" concept="person" />
        <implicitrole id="written_td03.21" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_td03.23" variable="g" concept="gallery" />
        <mention id="written_td03.30" variable="g" concept="gallery" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_td03.23" variable="c" concept="council" />
        <implicitrole id="written_td03.29" parentvariable="p" parentconcept="propose-01" argument="ARG3" />
        <implicitrole id="written_td03.29" parentvariable="c2" parentconcept="carry-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_td03.24" variable="y" concept="you" />
        <mention id="written_td03.25" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_td03.25" variable="t" concept="think-01" />
        <implicitrole id="written_td03.26" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_td03.26" variable="o" concept="oppose-01" />
        <mention id="written_td03.26" variable="w" concept="we" />
        <mention id="written_td03.27" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_td03.29" variable="r" concept="recommend-01" />
        <mention id="written_td03.29" variable="m" concept="motion" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_td03.31" variable="i" concept="interest-01" />
        <mention id="written_td03.32" variable="p" concept="point-04" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_td03.32" variable="t" concept="temporal-quantity" />
        <mention id="written_td03.35" variable="t" concept="temporal-quantity" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
