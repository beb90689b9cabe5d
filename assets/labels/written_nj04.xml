<document>
  <sentences docid="written_nj04">
    <amr id="written_nj04.1" order="1" />
    <amr id="written_nj04.2" order="2" />
    <amr id="written_nj04.3" order="3" />
    <amr id="written_nj04.4" order="4" />
    <amr id="written_nj04.5" order="5" />
    <amr id="written_nj04.6" order="6" />
    <amr id="written_nj04.7" order="7" />
    <amr id="written_nj04.8" order="8" />
    <amr id="written_nj04.9" order="9" />
    <amr id="written_nj04.10" order="10" />
    <amr id="written_nj04.11" order="11" />
    <amr id="written_nj04.12" order="12" />
    <amr id="written_nj04.13" order="13" />
    <amr id="written_nj04.14" order="14" />
    <amr id="written_nj04.15" order="15" />
    <amr id="written_nj04.16" order="16" />
    <amr id="written_nj04.17" order="17" />
    <amr id="written_nj04.18" order="18" />
    <amr id="written_nj04.19" order="19" />
    <amr id="written_nj04.20" order="20" />
    <amr id="written_nj04.21" order="21" />
    <amr id="written_nj04.22" order="22" />
    <amr id="written_nj04.23" order="23" />
    <amr id="written_nj04.24" order="24" />
    <amr id="written_nj04.25" order="25" />
    <amr id="written_nj04.26" order="26" />
    <amr id="written_nj04.27" order="27" />
    <amr id="written_nj04.28" order="28" />
    <amr id="written_nj04.29" order="29" />
    <amr id="written_nj04.30" order="30" />
    <amr id="written_nj04.31" order="31" />
    <amr id="written_nj04.32" order="32" />
    <amr id="written_nj04.33" order="33" />
    <amr id="written_nj04.34" order="34" />
    <amr id="written_nj04.35" order="35" />
    <amr id="written_nj04.36" order="36" />
    <amr id="written_nj04.37" order="37" />
    <amr id="written_nj04.38" order="38" />
    <amr id="written_nj04.39" order="39" />
    <amr id="written_nj04.40" order="40" />
    <amr id="written_nj04.41" order="41" />
    <amr id="written_nj04.42" order="42" />
    <amr id="written_nj04.43" order="43" />
    <amr id="written_nj04.44" order="44" />
    <amr id="written_nj04.45" order="45" />
    <amr id="written_nj04.46" order="46" />
    <amr id="written_nj04.47" order="47" />
    <amr id="written_nj04.48" order="48" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nj04.1" variable="y" concept="you" />
        <mention id="written_nj04.3" variable="y" concept="you" />
        <mention id="written_nj04.3" variable="y3" concept="you" />
        <implicitrole id="written_nj04.3" parentvariable="c" parentconcept="campaign-01" argument="ARG0" />
        <implicitrole id="written_nj04.4" parentvariable="f" parentconcept="find-out-03" argument="ARG0" />
        <implicitrole id="written_nj04.6" parentvariable="c" parentconcept="call-02" argument="ARG0" />
        <implicitrole id="written_nj04.6" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <mention id="written_nj04.7" variable="y" concept="you" />
        <mention id="written_nj04.8" variable="y" concept="you" />
        <mention id="written_nj04.9" variable="y" concept="you" />
        <implicitrole id="written_nj04.10" parentvariable="c" parentconcept="choose-01" argument="ARG0" />
        <implicitrole id="written_nj04.10" parentvariable="r" parentconcept="recruit-01" argument="ARG0" />
        <implicitrole id="written_nj04.10" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nj04.11" variable="y" concept="you" />
        <mention id="written_nj04.12" variable="y" concept="you" />
        <implicitrole id="written_nj04.13" parentvariable="k" parentconcept="keep-02" argument="ARG0" />
        <mention id="written_nj04.14" variable="y" concept="you" />
        <implicitrole id="written_nj04.15" parentvariable="c" parentconcept="cut-down-11" argument="ARG0" />
        <mention id="written_nj04.16" variable="y" concept="you" />
        <mention id="written_nj04.17" variable="y" concept="you" />
        <mention id="written_nj04.17" variable="y2" concept="you" />
        <mention id="written_nj04.18" variable="y" concept="you" />
        <implicitrole id="written_nj04.19" parentvariable="v" parentconcept="visit-01" argument="ARG0" />
        <mention id="written_nj04.21" variable="y" concept="you" />
        <implicitrole id="written_nj04.23" parentvariable="s" parentconcept="sell-01" argument="ARG0" />
        <mention id="written_nj04.24" variable="y" concept="you" />
        <mention id="written_nj04.25" variable="y" concept="you" />
        <implicitrole id="written_nj04.28" parentvariable="t" parentconcept="take-04" argument="ARG0" />
        <implicitrole id="written_nj04.29" parentvariable="a" parentconcept="ask-01" argument="ARG0" />
        <mention id="written_nj04.30" variable="y" concept="you" />
        <mention id="written_nj04.30" variable="y2" concept="you" />
        <mention id="written_nj04.32" variable="y" concept="you" />
        <mention id="written_nj04.33" variable="y" concept="you" />
        <mention id="written_nj04.34" variable="y" concept="you" />
        <mention id="written_nj04.35" variable="y" concept="you" />
        <implicitrole id="written_nj04.35" parentvariable="p2" parentconcept="propose-01" argument="ARG0" />
        <mention id="written_nj04.36" variable="y" concept="you" />
        <mention id="written_nj04.37" variable="y" concept="you" />
        <mention id="written_nj04.38" variable="y" concept="you" />
        <mention id="written_nj04.42" variable="y" concept="you" />
        <mention id="written_nj04.43" variable="y" concept="you" />
        <implicitrole id="written_nj04.44" parentvariable="i" parentconcept="invite-01" argument="ARG0" />
        <mention id="written_nj04.46" variable="y" concept="you" />
        <mention id="written_nj04.47" variable="y" concept="you" />
        <mention id="written_nj04.48" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nj04.1" variable="c" concept="crosswalk" />
        <mention id="written_nj04.20" variable="c2" concept="crosswalk" />
        <implicitrole id="written_nj04.22" parentvariable="o" parentconcept="object-01" argument="ARG1" />
        <implicitrole id="written_nj04.25" parentvariable="r" parentconcept="request-01" argument="ARG1" />
        <mention id="written_nj04.38" variable="t" concept="thing" />
        <implicitrole id="written_nj04.39" parentvariable="b" parentconcept="budget-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nj04.1" variable="s" concept="street" />
        <mention id="written_nj04.4" variable="r" concept="road" />
        <mention id="written_nj04.21" variable="r" concept="road" />
        <mention id="written_nj04.33" variable="s" concept="street" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nj04.3" variable="c" concept="campaign-01" />
        <mention id="written_nj04.42" variable="p" concept="project" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nj04.4" variable="f" concept="find-out-03" />
        <mention id="written_nj04.5" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nj04.6" variable="c2" concept="city" />
        <mention id="written_nj04.47" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nj04.6" variable="p" concept="person" />
        <mention id="written_nj04.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nj04.6" variable="i" concept="intersection" />
        <mention id="written_nj04.10" variable="c2" concept="corner" />
        <mention id="written_nj04.19" variable="c" concept="corner" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nj04.7" variable="p2" concept="person" />
        <mention id="written_nj04.8" variable="h" concept="he" />
        <implicitrole id="written_nj04.25" parentvariable="s" parentconcept="submit-01" argument="ARG2" />
        <mention id="written_nj04.26" variable="p" concept="person" />
        <mention id="written_nj04.27" variable="h" concept="he" />
        <implicitrole id="written_nj04.29" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nj04.30" variable="h" concept="he" />
        <mention id="written_nj04.38" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nj04.9" variable="c" concept="count-01" />
        <mention id="written_nj04.13" variable="c" concept="count-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nj04.10" variable="p" concept="person" />
        <mention id="written_nj04.11" variable="t" concept="they" />
        <mention id="written_nj04.14" variable="p" concept="person" />
        <mention id="written_nj04.37" variable="n" concept="neighbor" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nj04.14" variable="s" concept="spreadsheet" />
        <mention id="written_nj04.26" variable="s" concept="spreadsheet" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nj04.15" variable="f" concept="footage" />
        <mention id="written_nj04.26" variable="v" concept="video" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nj04.16" variable="p" concept="petition" />
        <mention id="written_nj04.18" variable="i" concept="it" />
        <implicitrole id="written_nj04.22" parentvariable="s" parentconcept="sign-02" argument="ARG1" />
        <mention id="written_nj04.26" variable="p2" concept="petition" />
        <implicitrole id="written_nj04.37" parentvariable="s" parentconcept="sign-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nj04.19" variable="p" concept="person" />
        <mention id="written_nj04.20" variable="h" concept="he" />
        <implicitrole id="written_nj04.20" parentvariable="c" parentconcept="cost-01" argument="ARG3" />
        <mention id="written_nj04.21" variable="h2" concept="he" />
        <mention id="written_nj04.22" variable="h" concept="he" />
        <mention id="written_nj04.22" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nj04.20" variable="c" concept="cost-01" />
        <implicitrole id="written_nj04.20" parentvariable="l" parentconcept="learn-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nj04.23" variable="p" concept="person" />
        <mention id="written_nj04.24" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nj04.24" variable="l" concept="letter" />
        <implicitrole id="written_nj04.24" parentvariable="s2" parentconcept="sit-01" argument="ARG1" />
        <mention id="written_nj04.26" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nj04.26" variable="m" concept="message" />
        <implicitrole id="written_nj04.27" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nj04.27" variable="s" concept="study-01" />
        <mention id="written_nj04.28" variable="t2" concept="this" />
        <mention id="written_nj04.29" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nj04.32" variable="c" concept="council" />
        <mention id="written_nj04.33" variable="c" concept="council" />
        <implicitrole id="written_nj04.35" parentvariable="m" parentconcept="meet-03" argument="ARG0" />
        <implicitrole id="written_nj04.36" parentvariable="s" parentconcept="speak-01" argument="ARG2" />
        <mention id="written_nj04.39" variable="c" concept="council" />
        <mention id="written_nj04.44" variable="c" concept="council" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nj04.33" variable="p" concept="person" />
        <mention id="written_nj04.35" variable="s" concept="she" />
        <mention id="written_nj04.44" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nj04.33" variable="w" concept="walk-01" />
        <mention id="written_nj04.34" variable="e" concept="experience-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nj04.36" variable="s" concept="speak-01" />
        <mention id="written_nj04.36" variable="r" concept="remark-01" />
        <implicitrole id="written_nj04.37" parentvariable="b2" parentconcept="begin-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nj04.37" variable="a2" concept="and" />
        <implicitrole id="written_nj04.37" parentvariable="s2" parentconcept="stand-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nj04.42" variable="f" concept="folder" />
        <implicitrole id="written_nj04.42" parentvariable="b" parentconcept="back-up-04" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nj04.46" variable="p" concept="paint-02" />
        <mention id="written_nj04.48" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_nj04.46" variable="s" concept="stripe" />
        <mention id="written_nj04.47" variable="t" concept="they" />
        <mention id="written_nj04.48" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
