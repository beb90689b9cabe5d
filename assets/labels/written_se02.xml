<document>
  <sentences docid="written_se02">
    <amr id="written_se02.1" order="1" />
    <amr id="written_se02.2" order="2" />
    <amr id="written_se02.3" order="3" />
    <amr id="written_se02.4" order="4" />
    <amr id="written_se02.5" order="5" />
    <amr id="written_se02.6" order="6" />
    <amr id="written_se02.7" order="7" />
    <amr id="written_se02.8" order="8" />
    <amr id="written_se02.9" order="9" />
    <amr id="written_se02.10" order="10" />
    <amr id="written_se02.11" order="11" />
    <amr id="written_se02.12" order="12" />
    <amr id="written_se02.13" order="13" />
    <amr id="written_se02.14" order="14" />
    <amr id="written_se02.15" order="15" />
    <amr id="written_se02.16" order="16" />
    <amr id="written_se02.17" order="17" />
    <amr id="written_se02.18" order="18" />
    <amr id="written_se02.19" order="19" />
    <amr id="written_se02.20" order="20" />
    <amr id="written_se02.21" order="21" />
    <amr id="written_se02.22" order="22" />
    <amr id="written_se02.23" order="23" />
    <amr id="written_se02.24" order="24" />
    <amr id="written_se02.25" order="25" />
    <amr id="written_se02.26" order="26" />
    <amr id="written_se02.27" order="27" />
    <amr id="written_se02.28" order="28" />
    <amr id="written_se02.29" order="29" />
    <amr id="written_se02.30" order="30" />
    <amr id="written_se02.31" order="31" />
    <amr id="written_se02.32" order="32" />
    <amr id="written_se02.33" order="33" />
    <amr id="written_se02.34" order="34" />
    <amr id="written_se02.35" order="35" />
    <amr id="written_se02.36" order="36" />
    <amr id="written_se02.37" order="37" />
    <amr id="written_se02.38" order="38" />
    <amr id="written_se02.39" order="39" />
    <amr id="written_se02.40" order="40" />
    <amr id="written_se02.41" order="41" />
    <amr id="written_se02.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_se02.1" variable="p" concept="person" />
        <mention id="written_se02.2" variable="h" concept="he" />
        <mention id="written_se02.3" variable="h" concept="he" />
        <mention id="written_se02.4" variable="i" concept="i" />
        <mention id="written_se02.5" variable="p" concept="person" />
        <mention id="written_se02.6" variable="i" concept="i" />
        <implicitrole id="written_se02.7" parentvariable="o" parentconcept="order-01" argument="ARG0" />
        <implicitrole id="written_se02.7" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_se02.19" variable="m" concept="monarch" />
        <mention id="written_se02.20" variable="h" concept="he" />
        <mention id="written_se02.20" variable="i" concept="i" />
        <mention id="written_se02.23" variable="i" concept="i" />
        <implicitrole id="written_se02.26" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <mention id="written_se02.27" variable="y" concept="you" />
        <mention id="written_se02.28" variable="h" concept="he" />
        <mention id="written_se02.29" variable="h" concept="he" />
        <mention id="written_se02.30" variable="h" concept="he" />
        <mention id="written_se02.31" variable="i" concept="i" />
        <mention id="written_se02.32" variable="y" concept="you" />
        <mention id="written_se02.33" variable="i" concept="i" />
        <mention id="written_se02.35" variable="y" concept="you" />
        <mention id="written_se02.36" variable="k" concept="king" />
        <mention id="written_se02.37" variable="h" concept="he" />
        <implicitrole id="written_se02.41" parentvariable="g" parentconcept="give-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_se02.2" variable="p" concept="person" />
        <implicitrole id="written_se02.3" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <implicitrole id="written_se02.5" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_se02.7" variable="v" concept="vizier" />
        <mention id="written_se02.8" variable="h" concept="he" />
        <implicitrole id="written_se02.9" parentvariable="s" parentconcept="search-01" argument="ARG0" />
        <mention id="written_se02.10" variable="h" concept="he" />
        <mention id="written_se02.16" variable="p" concept="person" />
        <mention id="written_se02.18" variable="h" concept="he" />
        <mention id="written_se02.38" variable="v" concept="vizier" />
        <implicitrole id="written_se02.39" parentvariable="o" parentconcept="object-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_se02.3" variable="m" concept="man" />
        <mention id="written_se02.4" variable="h2" concept="he" />
        <mention id="written_se02.5" variable="h" concept="he" />
        <mention id="written_se02.6" variable="h2" concept="he" />
        <implicitrole id="written_se02.9" parentvariable="s" parentconcept="search-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_se02.3" variable="f" concept="find-01" />
        <mention id="written_se02.7" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_se02.3" variable="w" concept="wrong-04" />
        <mention id="written_se02.5" variable="s4" concept="so" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_se02.4" variable="h" concept="house" />
        <mention id="written_se02.41" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_se02.4" variable="g2" concept="garden" />
        <mention id="written_se02.41" variable="g2" concept="garden" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_se02.8" variable="m" concept="mule" />
        <mention id="written_se02.18" variable="m" concept="mule" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_se02.9" variable="t" concept="temporal-quantity" />
        <mention id="written_se02.10" variable="t2" concept="time" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_se02.10" variable="w" concept="woman" />
        <mention id="written_se02.16" variable="p2" concept="person" />
        <implicitrole id="written_se02.16" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_se02.17" variable="i" concept="i" />
        <mention id="written_se02.18" variable="s" concept="she" />
        <implicitrole id="written_se02.18" parentvariable="r" parentconcept="reply-01" argument="ARG0" />
        <implicitrole id="written_se02.20" parentvariable="a" parentconcept="announce-01" argument="ARG2" />
        <mention id="written_se02.21" variable="y" concept="you" />
        <mention id="written_se02.22" variable="w" concept="woman" />
        <mention id="written_se02.25" variable="y" concept="you" />
        <mention id="written_se02.26" variable="s" concept="she" />
        <mention id="written_se02.34" variable="w" concept="woman" />
        <mention id="written_se02.38" variable="s" concept="she" />
        <mention id="written_se02.41" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_se02.12" variable="p" concept="person" />
        <mention id="written_se02.13" variable="t" concept="they" />
        <mention id="written_se02.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_se02.16" variable="k" concept="king" />
        <implicitrole id="written_se02.16" parentvariable="c" parentconcept="crack-02" argument="ARG1" />
        <mention id="written_se02.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_se02.16" variable="a" concept="ask-01" />
        <implicitrole id="written_se02.18" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_se02.17" variable="r" concept="recommend-01" />
        <mention id="written_se02.18" variable="r" concept="reply-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_se02.20" variable="h2" concept="have-degree-91" />
        <mention id="written_se02.21" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_se02.25" variable="l" concept="lose-02" />
        <implicitrole id="written_se02.26" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_se02.29" variable="p" concept="person" />
        <mention id="written_se02.31" variable="h" concept="he" />
        <mention id="written_se02.42" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_se02.29" variable="b2" concept="banish-01" />
        <mention id="written_se02.30" variable="i" concept="it" />
        <mention id="written_se02.33" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_se02.30" variable="r" concept="right-06" />
        <mention id="written_se02.32" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_se02.33" variable="r" concept="right-06" />
        <implicitrole id="written_se02.35" parentvariable="h" parentconcept="hear-01" argument="ARG1" />
        <implicitrole id="written_se02.36" parentvariable="h" parentconcept="hear-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_se02.38" variable="o" concept="observe-02" />
        <mention id="written_se02.39" variable="o" concept="object-01" />
        <mention id="written_se02.40" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_se02.39" variable="p" concept="person" />
        <mention id="written_se02.40" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
