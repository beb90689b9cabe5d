<document>
  <sentences docid="written_si08">
    <amr id="written_si08.1" order="1" />
    <amr id="written_si08.2" order="2" />
    <amr id="written_si08.3" order="3" />
    <amr id="written_si08.4" order="4" />
    <amr id="written_si08.5" order="5" />
    <amr id="written_si08.6" order="6" />
    <amr id="written_si08.7" order="7" />
    <amr id="written_si08.8" order="8" />
    <amr id="written_si08.9" order="9" />
    <amr id="written_si08.10" order="10" />
    <amr id="written_si08.11" order="11" />
    <amr id="written_si08.12" order="12" />
    <amr id="written_si08.13" order="13" />
    <amr id="written_si08.14" order="14" />
    <amr id="written_si08.15" order="15" />
    <amr id="written_si08.16" order="16" />
    <amr id="written_si08.17" order="17" />
    <amr id="written_si08.18" order="18" />
    <amr id="written_si08.19" order="19" />
    <amr id="written_si08.20" order="20" />
    <amr id="written_si08.21" order="21" />
    <amr id="written_si08.22" order="22" />
    <amr id="written_si08.23" order="23" />
    <amr id="written_si08.24" order="24" />
    <amr id="written_si08.25" order="25" />
    <amr id="written_si08.26" order="26" />
    <amr id="written_si08.27" order="27" />
    <amr id="written_si08.28" order="28" />
    <amr id="written_si08.29" order="29" />
    <amr id="written_si08.30" order="30" />
    <amr id="written_si08.31" order="31" />
    <amr id="written_si08.32" order="32" />
    <amr id="written_si08.33" order="33" />
    <amr id="written_si08.34" order="34" />
    <amr id="written_si08.35" order="35" />
    <amr id="written_si08.36" order="36" />
    <amr id="written_si08.37" order="37" />
    <amr id="written_si08.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_si08.1" variable="p" concept="person" />
        <mention id="written_si08.2" variable="p" concept="person" />
        <implicitrole id="written_si08.2" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <implicitrole id="written_si08.2" parentvariable="p2" parentconcept="pay-01" argument="ARG0" />
        <mention id="written_si08.6" variable="p2" concept="person" />
        <mention id="written_si08.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_si08.1" variable="p2" concept="person" />
        <mention id="written_si08.2" variable="l" concept="lad" />
        <mention id="written_si08.5" variable="y" concept="you" />
        <mention id="written_si08.5" variable="y2" concept="you" />
        <mention id="written_si08.7" variable="p" concept="person" />
        <mention id="written_si08.8" variable="h" concept="he" />
        <mention id="written_si08.9" variable="h" concept="he" />
        <mention id="written_si08.10" variable="h" concept="he" />
        <mention id="written_si08.12" variable="h" concept="he" />
        <mention id="written_si08.13" variable="h" concept="he" />
        <mention id="written_si08.14" variable="h" concept="he" />
        <implicitrole id="written_si08.15" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si08.23" variable="p" concept="person" />
        <mention id="written_si08.24" variable="y" concept="you" />
        <mention id="written_si08.25" variable="i" concept="i" />
        <mention id="written_si08.27" variable="i" concept="i" />
        <implicitrole id="written_si08.28" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <mention id="written_si08.30" variable="s" concept="servant" />
        <mention id="written_si08.31" variable="h2" concept="he" />
        <mention id="written_si08.32" variable="h" concept="he" />
        <mention id="written_si08.32" variable="h2" concept="he" />
        <implicitrole id="written_si08.33" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_si08.2" variable="w" concept="walnut" />
        <mention id="written_si08.3" variable="t" concept="that" />
        <mention id="written_si08.4" variable="i" concept="it" />
        <mention id="written_si08.5" variable="i" concept="it" />
        <mention id="written_si08.6" variable="i" concept="it" />
        <mention id="written_si08.7" variable="n2" concept="nut" />
        <mention id="written_si08.13" variable="t" concept="treasure" />
        <implicitrole id="written_si08.13" parentvariable="w" parentconcept="waste-01" argument="ARG1" />
        <mention id="written_si08.25" variable="s" concept="something" />
        <mention id="written_si08.26" variable="i" concept="it" />
        <mention id="written_si08.27" variable="i2" concept="it" />
        <mention id="written_si08.35" variable="i" concept="it" />
        <mention id="written_si08.36" variable="i" concept="it" />
        <mention id="written_si08.37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_si08.7" variable="s2" concept="shirt" />
        <mention id="written_si08.25" variable="s2" concept="shirt" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_si08.8" variable="p" concept="person" />
        <mention id="written_si08.10" variable="t3" concept="they" />
        <mention id="written_si08.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_si08.8" variable="s" concept="stop-01" />
        <mention id="written_si08.10" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_si08.10" variable="g" concept="go-03" />
        <implicitrole id="written_si08.11" parentvariable="s" parentconcept="surprise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_si08.12" variable="r" concept="river" />
        <implicitrole id="written_si08.13" parentvariable="s2" parentconcept="swim-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_si08.14" variable="h2" concept="hang-01" />
        <implicitrole id="written_si08.14" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_si08.14" variable="r2" concept="reason" />
        <mention id="written_si08.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_si08.14" variable="s" concept="station" />
        <mention id="written_si08.15" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_si08.15" variable="d" concept="dragon" />
        <mention id="written_si08.16" variable="h2" concept="he" />
        <mention id="written_si08.24" variable="b" concept="beast" />
        <mention id="written_si08.28" variable="d" concept="dragon" />
        <mention id="written_si08.29" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_si08.16" variable="h" concept="have-03" />
        <mention id="written_si08.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_si08.16" variable="p" concept="person" />
        <mention id="written_si08.30" variable="p" concept="princess" />
        <mention id="written_si08.32" variable="q" concept="queen" />
        <mention id="written_si08.33" variable="s2" concept="she" />
        <mention id="written_si08.35" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_si08.19" variable="i" concept="i" />
        <mention id="written_si08.37" variable="i2" concept="i" />
        <implicitrole id="written_si08.37" parentvariable="a2" parentconcept="assure-01" argument="ARG0" />
        <mention id="written_si08.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_si08.19" variable="d" concept="dragon" />
        <mention id="written_si08.20" variable="t" concept="they" />
        <mention id="written_si08.21" variable="t" concept="they" />
        <implicitrole id="written_si08.22" parentvariable="b" parentconcept="begin-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_si08.21" variable="t2" concept="tremble-01" />
        <implicitrole id="written_si08.21" parentvariable="j" parentconcept="judge-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_si08.22" variable="s" concept="someone" />
        <mention id="written_si08.22" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_si08.27" variable="u" concept="use-01" />
        <mention id="written_si08.28" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_si08.31" variable="a" concept="and" />
        <implicitrole id="written_si08.31" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_si08.37" variable="s" concept="sacristan" />
        <mention id="written_si08.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_si08.37" variable="n" concept="nothing" />
        <mention id="written_si08.38" variable="s" concept="so" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
