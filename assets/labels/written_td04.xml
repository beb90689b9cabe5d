<document>
  <sentences docid="written_td04">
    <amr id="written_td04.1" order="1" />
    <amr id="written_td04.2" order="2" />
    <amr id="written_td04.3" order="3" />
    <amr id="written_td04.4" order="4" />
    <amr id="written_td04.5" order="5" />
    <amr id="written_td04.6" order="6" />
    <amr id="written_td04.7" order="7" />
    <amr id="written_td04.8" order="8" />
    <amr id="written_td04.9" order="9" />
    <amr id="written_td04.10" order="10" />
    <amr id="written_td04.11" order="11" />
    <amr id="written_td04.12" order="12" />
    <amr id="written_td04.13" order="13" />
    <amr id="written_td04.14" order="14" />
    <amr id="written_td04.15" order="15" />
    <amr id="written_td04.16" order="16" />
    <amr id="written_td04.17" order="17" />
    <amr id="written_td04.18" order="18" />
    <amr id="written_td04.19" order="19" />
    <amr id="written_td04.20" order="20" />
    <amr id="written_td04.21" order="21" />
    <amr id="written_td04.22" order="22" />
    <amr id="written_td04.23" order="23" />
    <amr id="written_td04.24" order="24" />
    <amr id="written_td04.25" order="25" />
    <amr id="written_td04.26" order="26" />
    <amr id="written_td04.27" order="27" />
    <amr id="written_td04.28" order="28" />
    <amr id="written_td04.29" order="29" />
    <amr id="written_td04.30" order="30" />
    <amr id="written_td04.31" order="31" />
    <amr id="written_td04.32" order="32" />
    <amr id="written_td04.33" order="33" />
    <amr id="written_td04.34" order="34" />
    <amr id="written_td04.35" order="35" />
    <amr id="written_td04.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_td04.1" variable="p" concept="person" />
        <mention id="written_td04.2" variable="h" concept="he" />
        <mention id="written_td04.3" variable="h3" concept="he" />
        <mention id="written_td04.4" variable="h" concept="he" />
        <implicitrole id="written_td04.5" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_td04.7" variable="i" concept="invalid" />
        <mention id="written_td04.8" variable="h" concept="he" />
        <mention id="written_td04.10" variable="i" concept="i" />
        <mention id="written_td04.12" variable="i2" concept="i" />
        <implicitrole id="written_td04.13" parentvariable="o" parentconcept="obey-01" argument="ARG1" />
        <mention id="written_td04.14" variable="m" concept="man" />
        <mention id="written_td04.15" variable="h2" concept="he" />
        <mention id="written_td04.17" variable="h" concept="he" />
        <mention id="written_td04.18" variable="h2" concept="he" />
        <mention id="written_td04.20" variable="p" concept="person" />
        <mention id="written_td04.20" variable="h" concept="he" />
        <implicitrole id="written_td04.21" parentvariable="m" parentconcept="mourn-01" argument="ARG1" />
        <mention id="written_td04.22" variable="h2" concept="he" />
        <implicitrole id="written_td04.22" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_td04.23" variable="h2" concept="he" />
        <mention id="written_td04.24" variable="h" concept="he" />
        <mention id="written_td04.26" variable="p" concept="person" />
        <mention id="written_td04.27" variable="p2" concept="person" />
        <implicitrole id="written_td04.27" parentvariable="r" parentconcept="revive-01" argument="ARG1" />
        <mention id="written_td04.28" variable="h" concept="he" />
        <mention id="written_td04.29" variable="i" concept="i" />
        <mention id="written_td04.30" variable="y" concept="you" />
        <mention id="written_td04.31" variable="h" concept="he" />
        <mention id="written_td04.32" variable="h" concept="he" />
        <implicitrole id="written_td04.34" parentvariable="j" parentconcept="journey-01" argument="ARG0" />
        <implicitrole id="written_td04.35" parentvariable="s" parentconcept="sign-01" argument="ARG0" />
        <mention id="written_td04.36" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_td04.1" variable="d" concept="die-01" />
        <implicitrole id="written_td04.1" parentvariable="c2" parentconcept="count-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_td04.1" variable="f" concept="family" />
        <mention id="written_td04.13" variable="t" concept="tribe" />
        <mention id="written_td04.14" variable="t" concept="they" />
        <mention id="written_td04.15" variable="t" concept="they" />
        <mention id="written_td04.16" variable="t" concept="they" />
        <mention id="written_td04.20" variable="t" concept="they" />
        <mention id="written_td04.21" variable="p" concept="person" />
        <mention id="written_td04.29" variable="t" concept="they" />
        <mention id="written_td04.32" variable="f" concept="family" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_td04.2" variable="b" concept="bed" />
        <mention id="written_td04.16" variable="b" concept="bed" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_td04.2" variable="p" concept="person" />
        <mention id="written_td04.3" variable="t" concept="they" />
        <implicitrole id="written_td04.3" parentvariable="t3" parentconcept="tell-01" argument="ARG2" />
        <implicitrole id="written_td04.7" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_td04.10" variable="t" concept="they" />
        <implicitrole id="written_td04.10" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_td04.17" variable="w" concept="we" />
        <mention id="written_td04.18" variable="w" concept="we" />
        <mention id="written_td04.19" variable="w" concept="we" />
        <mention id="written_td04.26" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_td04.3" variable="p2" concept="person" />
        <mention id="written_td04.26" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_td04.3" variable="v" concept="vineyard" />
        <mention id="written_td04.22" variable="v" concept="vineyard" />
        <mention id="written_td04.23" variable="i" concept="it" />
        <mention id="written_td04.33" variable="p" concept="property" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_td04.5" variable="p" concept="person" />
        <mention id="written_td04.6" variable="h" concept="he" />
        <implicitrole id="written_td04.16" parentvariable="c" parentconcept="call-01" argument="ARG0" />
        <mention id="written_td04.16" variable="p" concept="person" />
        <mention id="written_td04.23" variable="i2" concept="i" />
        <mention id="written_td04.24" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_td04.8" variable="b" concept="boat" />
        <mention id="written_td04.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_td04.8" variable="p" concept="person" />
        <mention id="written_td04.8" variable="p2" concept="person" />
        <mention id="written_td04.10" variable="y" concept="you" />
        <mention id="written_td04.11" variable="i" concept="i" />
        <mention id="written_td04.12" variable="y" concept="you" />
        <mention id="written_td04.13" variable="s" concept="she" />
        <mention id="written_td04.28" variable="h2" concept="housekeeper" />
        <implicitrole id="written_td04.28" parentvariable="w" parentconcept="whisper-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_td04.10" variable="a" concept="and" />
        <mention id="written_td04.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_td04.10" variable="m2" concept="message" />
        <mention id="written_td04.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_td04.15" variable="s" concept="sob-01" />
        <mention id="written_td04.15" variable="s3" concept="sound" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_td04.19" variable="a2" concept="and" />
        <mention id="written_td04.20" variable="s2" concept="story" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_td04.22" variable="p" concept="person" />
        <mention id="written_td04.23" variable="y" concept="you" />
        <mention id="written_td04.24" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_td04.22" variable="p2" concept="possible-01" />
        <mention id="written_td04.23" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_td04.29" variable="k" concept="kill-01" />
        <mention id="written_td04.30" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_td04.32" variable="p2" concept="person" />
        <mention id="written_td04.33" variable="s" concept="saint" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_td04.33" variable="d" concept="divide-02" />
        <mention id="written_td04.34" variable="s" concept="solve-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
