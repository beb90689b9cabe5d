<document>
  <sentences docid="written_np01">
    <amr id="written_np01.1" order="1" />
    <amr id="written_np01.2" order="2" />
    <amr id="written_np01.3" order="3" />
    <amr id="written_np01.4" order="4" />
    <amr id="written_np01.5" order="5" />
    <amr id="written_np01.6" order="6" />
    <amr id="written_np01.7" order="7" />
    <amr id="written_np01.8" order="8" />
    <amr id="written_np01.9" order="9" />
    <amr id="written_np01.10" order="10" />
    <amr id="written_np01.11" order="11" />
    <amr id="written_np01.12" order="12" />
    <amr id="written_np01.13" order="13" />
    <amr id="written_np01.14" order="14" />
    <amr id="written_np01.15" order="15" />
    <amr id="written_np01.16" order="16" />
    <amr id="written_np01.17" order="17" />
    <amr id="written_np01.18" order="18" />
    <amr id="written_np01.19" order="19" />
    <amr id="written_np01.20" order="20" />
    <amr id="written_np01.21" order="21" />
    <amr id="written_np01.22" order="22" />
    <amr id="written_np01.23" order="23" />
    <amr id="written_np01.24" order="24" />
    <amr id="written_np01.25" order="25" />
    <amr id="written_np01.26" order="26" />
    <amr id="written_np01.27" order="27" />
    <amr id="written_np01.28" order="28" />
    <amr id="written_np01.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_np01.1" variable="p" concept="person" />
        <mention id="written_np01.2" variable="s" concept="she" />
        <mention id="written_np01.2" variable="s3" concept="she" />
        <mention id="written_np01.3" variable="s2" concept="she" />
        <mention id="written_np01.4" variable="s2" concept="she" />
        <mention id="written_np01.5" variable="s4" concept="she" />
        <mention id="written_np01.6" variable="s" concept="she" />
        <mention id="written_np01.7" variable="s" concept="she" />
        <mention id="written_np01.9" variable="s2" concept="she" />
        <mention id="written_np01.10" variable="s6" concept="she" />
        <mention id="written_np01.11" variable="s3" concept="she" />
        <mention id="written_np01.12" variable="s2" concept="she" />
        <mention id="written_np01.13" variable="s2" concept="she" />
        <mention id="written_np01.14" variable="s2" concept="she" />
        <implicitrole id="written_np01.15" parentvariable="s2" parentconcept="side-01" argument="ARG1" />
        <mention id="written_np01.16" variable="p2" concept="person" />
        <mention id="written_np01.17" variable="s3" concept="she" />
        <implicitrole id="written_np01.18" parentvariable="h2" parentconcept="humiliate-01" argument="ARG0" />
        <mention id="written_np01.20" variable="p" concept="person" />
        <mention id="written_np01.21" variable="s2" concept="she" />
        <mention id="written_np01.22" variable="s" concept="she" />
        <implicitrole id="written_np01.23" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_np01.24" variable="s" concept="she" />
        <mention id="written_np01.25" variable="s3" concept="she" />
        <mention id="written_np01.25" variable="s5" concept="she" />
        <implicitrole id="written_np01.25" parentvariable="s" parentconcept="succeed-02" argument="ARG1" />
        <mention id="written_np01.26" variable="s" concept="she" />
        <mention id="written_np01.27" variable="s" concept="she" />
        <mention id="written_np01.29" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_np01.1" variable="o" concept="organization" />
        <mention id="written_np01.5" variable="o" concept="orchestra" />
        <mention id="written_np01.8" variable="o2" concept="orchestra" />
        <implicitrole id="written_np01.11" parentvariable="a5" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_np01.17" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_np01.1" variable="r" concept="rid-01" />
        <implicitrole id="written_np01.3" parentvariable="a" parentconcept="attempt-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_np01.1" variable="t" concept="try-01" />
        <mention id="written_np01.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_np01.1" variable="r2" concept="roughly" />
        <mention id="written_np01.2" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_np01.2" variable="i" concept="i" />
        <mention id="written_np01.4" variable="i" concept="i" />
        <mention id="written_np01.12" variable="i" concept="i" />
        <mention id="written_np01.14" variable="i" concept="i" />
        <mention id="written_np01.18" variable="i" concept="i" />
        <mention id="written_np01.19" variable="i" concept="i" />
        <implicitrole id="written_np01.19" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_np01.27" variable="i" concept="i" />
        <mention id="written_np01.28" variable="i" concept="i" />
        <mention id="written_np01.29" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_np01.2" variable="g" concept="greyhound" />
        <mention id="written_np01.29" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_np01.3" variable="o" concept="oboist" />
        <mention id="written_np01.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_np01.4" variable="p" concept="petition" />
        <mention id="written_np01.4" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_np01.4" variable="p2" concept="person" />
        <implicitrole id="written_np01.5" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_np01.5" variable="s" concept="signatory" />
        <implicitrole id="written_np01.5" parentvariable="s3" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_np01.7" variable="m" concept="man" />
        <mention id="written_np01.8" variable="p" concept="person" />
        <implicitrole id="written_np01.9" parentvariable="g" parentconcept="gift-01" argument="ARG0" />
        <mention id="written_np01.10" variable="h" concept="he" />
        <mention id="written_np01.11" variable="h" concept="he" />
        <mention id="written_np01.12" variable="b" concept="businessman" />
        <mention id="written_np01.14" variable="h" concept="he" />
        <mention id="written_np01.23" variable="p" concept="person" />
        <mention id="written_np01.27" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_np01.8" variable="b2" concept="board" />
        <mention id="written_np01.22" variable="b" concept="board" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_np01.8" variable="c2" concept="clear-01" />
        <mention id="written_np01.9" variable="g" concept="gift-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_np01.10" variable="g" concept="give-01" />
        <implicitrole id="written_np01.10" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_np01.13" variable="s" concept="say-01" />
        <mention id="written_np01.14" variable="r2" concept="remark-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_np01.16" variable="p" concept="person" />
        <mention id="written_np01.17" variable="s2" concept="she" />
        <mention id="written_np01.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_np01.16" variable="b" concept="bar" />
        <mention id="written_np01.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_np01.18" variable="p2" concept="person" />
        <mention id="written_np01.19" variable="h" concept="he" />
        <mention id="written_np01.21" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_np01.18" variable="h2" concept="humiliate-01" />
        <mention id="written_np01.19" variable="s" concept="story" />
        <mention id="written_np01.20" variable="i" concept="incident" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_np01.23" variable="c" concept="compromise-01" />
        <mention id="written_np01.24" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_np01.25" variable="p" concept="person" />
        <mention id="written_np01.26" variable="h2" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
