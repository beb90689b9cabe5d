<document>
  <sentences docid="written_sk01">
    <amr id="written_sk01.1" order="1" />
    <amr id="written_sk01.2" order="2" />
    <amr id="written_sk01.3" order="3" />
    <amr id="written_sk01.4" order="4" />
    <amr id="written_sk01.5" order="5" />
    <amr id="written_sk01.6" order="6" />
    <amr id="written_sk01.7" order="7" />
    <amr id="written_sk01.8" order="8" />
    <amr id="written_sk01.9" order="9" />
    <amr id="written_sk01.10" order="10" />
    <amr id="written_sk01.11" order="11" />
    <amr id="written_sk01.12" order="12" />
    <amr id="written_sk01.13" order="13" />
    <amr id="written_sk01.14" order="14" />
    <amr id="written_sk01.15" order="15" />
    <amr id="written_sk01.16" order="16" />
    <amr id="written_sk01.17" order="17" />
    <amr id="written_sk01.18" order="18" />
    <amr id="written_sk01.19" order="19" />
    <amr id="written_sk01.20" order="20" />
    <amr id="written_sk01.21" order="21" />
    <amr id="written_sk01.22" order="22" />
    <amr id="written_sk01.23" order="23" />
    <amr id="written_sk01.24" order="24" />
    <amr id="written_sk01.25" order="25" />
    <amr id="written_sk01.26" order="26" />
    <amr id="written_sk01.27" order="27" />
    <amr id="written_sk01.28" order="28" />
    <amr id="written_sk01.29" order="29" />
    <amr id="written_sk01.30" order="30" />
    <amr id="written_sk01.31" order="31" />
    <amr id="written_sk01.32" order="32" />
    <amr id="written_sk01.33" order="33" />
    <amr id="written_sk01.34" order="34" />
    <amr id="written_sk01.35" order="35" />
    <amr id="written_sk01.36" order="36" />
    <amr id="written_sk01.37" order="37" />
    <amr id="written_sk01.38" order="38" />
    <amr id="written_sk01.39" order="39" />
    <amr id="written_sk01.40" order="40" />
    <amr id="written_sk01.41" order="41" />
    <amr id="written_sk01.42" order="42" />
    <amr id="written_sk01.43" order="43" />
    <amr id="written_sk01.44" order="44" />
    <amr id="written_sk01.45" order="45" />
    <amr id="written_sk01.46" order="46" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sk01.1" variable="i" concept="i" />
        <mention id="written_sk01.2" variable="i" concept="i" />
        <implicitrole id="written_sk01.2" parentvariable="a3" parentconcept="advise-01" argument="ARG1" />
        <mention id="written_sk01.3" variable="i" concept="i" />
        <mention id="written_sk01.3" variable="i2" concept="i" />
        <mention id="written_sk01.10" variable="i" concept="i" />
        <mention id="written_sk01.11" variable="y" concept="you" />
        <mention id="written_sk01.12" variable="i" concept="i" />
        <mention id="written_sk01.13" variable="y" concept="you" />
        <implicitrole id="written_sk01.14" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <implicitrole id="written_sk01.14" parentvariable="p" parentconcept="peel-01" argument="ARG0" />
        <mention id="written_sk01.15" variable="y" concept="you" />
        <implicitrole id="written_sk01.15" parentvariable="d2" parentconcept="do-02" argument="ARG0" />
        <mention id="written_sk01.16" variable="i" concept="i" />
        <mention id="written_sk01.28" variable="i" concept="i" />
        <mention id="written_sk01.30" variable="i" concept="i" />
        <mention id="written_sk01.31" variable="i" concept="i" />
        <mention id="written_sk01.32" variable="i" concept="i" />
        <mention id="written_sk01.33" variable="i" concept="i" />
        <implicitrole id="written_sk01.33" parentvariable="c" parentconcept="confess-01" argument="ARG0" />
        <mention id="written_sk01.34" variable="i" concept="i" />
        <mention id="written_sk01.37" variable="i" concept="i" />
        <mention id="written_sk01.39" variable="y" concept="you" />
        <mention id="written_sk01.40" variable="i" concept="i" />
        <mention id="written_sk01.41" variable="y" concept="you" />
        <mention id="written_sk01.42" variable="i" concept="i" />
        <implicitrole id="written_sk01.43" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
        <mention id="written_sk01.46" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sk01.1" variable="p2" concept="person" />
        <mention id="written_sk01.2" variable="h" concept="he" />
        <implicitrole id="written_sk01.2" parentvariable="a3" parentconcept="advise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sk01.1" variable="s" concept="ship" />
        <implicitrole id="written_sk01.2" parentvariable="h3" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_sk01.18" variable="v" concept="vessel" />
        <implicitrole id="written_sk01.22" parentvariable="s2" parentconcept="sail-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sk01.2" variable="p2" concept="person" />
        <mention id="written_sk01.22" variable="p" concept="person" />
        <mention id="written_sk01.23" variable="i" concept="i" />
        <mention id="written_sk01.24" variable="p" concept="person" />
        <mention id="written_sk01.25" variable="m" concept="man" />
        <mention id="written_sk01.26" variable="i" concept="i" />
        <mention id="written_sk01.27" variable="p" concept="person" />
        <mention id="written_sk01.28" variable="p" concept="person" />
        <mention id="written_sk01.29" variable="h" concept="he" />
        <mention id="written_sk01.44" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sk01.2" variable="a3" concept="advise-01" />
        <mention id="written_sk01.3" variable="a2" concept="advise-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sk01.3" variable="p" concept="person" />
        <mention id="written_sk01.9" variable="m" concept="man" />
        <mention id="written_sk01.9" variable="m2" concept="man" />
        <mention id="written_sk01.10" variable="h" concept="he" />
        <implicitrole id="written_sk01.10" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sk01.11" variable="i" concept="i" />
        <mention id="written_sk01.12" variable="s2" concept="sir" />
        <mention id="written_sk01.15" variable="i" concept="i" />
        <mention id="written_sk01.16" variable="h3" concept="he" />
        <mention id="written_sk01.18" variable="p" concept="person" />
        <mention id="written_sk01.19" variable="h" concept="he" />
        <implicitrole id="written_sk01.19" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <implicitrole id="written_sk01.20" parentvariable="t" parentconcept="threaten-01" argument="ARG0" />
        <mention id="written_sk01.21" variable="h2" concept="he" />
        <mention id="written_sk01.23" variable="y" concept="you" />
        <implicitrole id="written_sk01.24" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_sk01.25" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_sk01.26" variable="y" concept="you" />
        <mention id="written_sk01.28" variable="h" concept="he" />
        <mention id="written_sk01.37" variable="p" concept="person" />
        <mention id="written_sk01.38" variable="h" concept="he" />
        <mention id="written_sk01.43" variable="h" concept="he" />
        <mention id="written_sk01.44" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sk01.4" variable="p4" concept="person" />
        <mention id="written_sk01.6" variable="t" concept="they" />
        <mention id="written_sk01.7" variable="t" concept="they" />
        <mention id="written_sk01.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sk01.9" variable="w" concept="we" />
        <mention id="written_sk01.17" variable="w" concept="we" />
        <mention id="written_sk01.22" variable="w" concept="we" />
        <mention id="written_sk01.29" variable="w" concept="we" />
        <mention id="written_sk01.29" variable="c2" concept="crew" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sk01.9" variable="h2" concept="hen" />
        <mention id="written_sk01.17" variable="h" concept="hen" />
        <implicitrole id="written_sk01.18" parentvariable="s" parentconcept="search-01" argument="ARG2" />
        <mention id="written_sk01.19" variable="s" concept="she" />
        <mention id="written_sk01.30" variable="b" concept="bird" />
        <mention id="written_sk01.31" variable="s" concept="she" />
        <mention id="written_sk01.32" variable="s" concept="she" />
        <mention id="written_sk01.39" variable="s" concept="she" />
        <mention id="written_sk01.40" variable="s" concept="she" />
        <mention id="written_sk01.44" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sk01.10" variable="g" concept="galley" />
        <mention id="written_sk01.18" variable="g2" concept="galley" />
        <mention id="written_sk01.37" variable="g2" concept="galley" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sk01.11" variable="c" concept="come-01" />
        <mention id="written_sk01.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sk01.12" variable="m2" concept="multi-sentence" />
        <mention id="written_sk01.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sk01.15" variable="p" concept="person" />
        <implicitrole id="written_sk01.15" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sk01.21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sk01.16" variable="s" concept="stocking" />
        <mention id="written_sk01.46" variable="s" concept="stocking" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sk01.18" variable="p2" concept="put-out-09" />
        <mention id="written_sk01.23" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sk01.19" variable="a" concept="announce-01" />
        <mention id="written_sk01.20" variable="t" concept="threaten-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sk01.24" variable="c" concept="cook-01" />
        <mention id="written_sk01.25" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sk01.26" variable="c" concept="city" />
        <mention id="written_sk01.27" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sk01.29" variable="s" concept="sunset" />
        <mention id="written_sk01.37" variable="s2" concept="sunset" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sk01.31" variable="l" concept="locker" />
        <mention id="written_sk01.32" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sk01.34" variable="p" concept="person" />
        <mention id="written_sk01.35" variable="h" concept="he" />
        <mention id="written_sk01.36" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sk01.34" variable="l" concept="leak-01" />
        <mention id="written_sk01.35" variable="i" concept="it" />
        <implicitrole id="written_sk01.35" parentvariable="m2" parentconcept="mention-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sk01.36" variable="t2" concept="they" />
        <implicitrole id="written_sk01.36" parentvariable="h3" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sk01.40" variable="p2" concept="piece" />
        <mention id="written_sk01.41" variable="i" concept="it" />
        <implicitrole id="written_sk01.42" parentvariable="p" parentconcept="put-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_sk01.44" variable="a" concept="and" />
        <mention id="written_sk01.45" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
