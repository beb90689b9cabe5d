<document>
  <sentences docid="written_sh06">
    <amr id="written_sh06.1" order="1" />
    <amr id="written_sh06.2" order="2" />
    <amr id="written_sh06.3" order="3" />
    <amr id="written_sh06.4" order="4" />
    <amr id="written_sh06.5" order="5" />
    <amr id="written_sh06.6" order="6" />
    <amr id="written_sh06.7" order="7" />
    <amr id="written_sh06.8" order="8" />
    <amr id="written_sh06.9" order="9" />
    <amr id="written_sh06.10" order="10" />
    <amr id="written_sh06.11" order="11" />
    <amr id="written_sh06.12" order="12" />
    <amr id="written_sh06.13" order="13" />
    <amr id="written_sh06.14" order="14" />
    <amr id="written_sh06.15" order="15" />
    <amr id="written_sh06.16" order="16" />
    <amr id="written_sh06.17" order="17" />
    <amr id="written_sh06.18" order="18" />
    <amr id="written_sh06.19" order="19" />
    <amr id="written_sh06.20" order="20" />
    <amr id="written_sh06.21" order="21" />
    <amr id="written_sh06.22" order="22" />
    <amr id="written_sh06.23" order="23" />
    <amr id="written_sh06.24" order="24" />
    <amr id="written_sh06.25" order="25" />
    <amr id="written_sh06.26" order="26" />
    <amr id="written_sh06.27" order="27" />
    <amr id="written_sh06.28" order="28" />
    <amr id="written_sh06.29" order="29" />
    <amr id="written_sh06.30" order="30" />
    <amr id="written_sh06.31" order="31" />
    <amr id="written_sh06.32" order="32" />
    <amr id="written_sh06.33" order="33" />
    <amr id="written_sh06.34" order="34" />
    <amr id="written_sh06.35" order="35" />
    <amr id="written_sh06.36" order="36" />
    <amr id="written_sh06.37" order="37" />
    <amr id="written_sh06.38" order="38" />
    <amr id="written_sh06.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sh06.1" variable="o" concept="organization" />
        <implicitrole id="written_sh06.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_sh06.18" parentvariable="r" parentconcept="receive-01" argument="ARG0" />
        <implicitrole id="written_sh06.19" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_sh06.26" parentvariable="r" parentconcept="resolve-01" argument="ARG0" />
        <mention id="written_sh06.30" variable="t" concept="they" />
        <mention id="written_sh06.31" variable="t" concept="they" />
        <mention id="written_sh06.33" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sh06.1" variable="s" concept="stone" />
        <mention id="written_sh06.2" variable="i" concept="it" />
        <implicitrole id="written_sh06.4" parentvariable="d" parentconcept="discuss-01" argument="ARG1" />
        <mention id="written_sh06.8" variable="o" concept="object" />
        <mention id="written_sh06.10" variable="i" concept="it" />
        <mention id="written_sh06.11" variable="i" concept="it" />
        <mention id="written_sh06.17" variable="s2" concept="stone" />
        <mention id="written_sh06.20" variable="s" concept="stone" />
        <implicitrole id="written_sh06.20" parentvariable="g" parentconcept="go-out-17" argument="ARG0" />
        <mention id="written_sh06.21" variable="i" concept="it" />
        <mention id="written_sh06.23" variable="s2" concept="specimen" />
        <mention id="written_sh06.27" variable="t" concept="thing" />
        <mention id="written_sh06.35" variable="i" concept="it" />
        <mention id="written_sh06.36" variable="i" concept="it" />
        <mention id="written_sh06.38" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sh06.1" variable="f" concept="fall-01" />
        <mention id="written_sh06.11" variable="f" concept="fall-01" />
        <mention id="written_sh06.26" variable="e" concept="event" />
        <mention id="written_sh06.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sh06.1" variable="s2" concept="sky" />
        <mention id="written_sh06.4" variable="s2" concept="sky" />
        <mention id="written_sh06.5" variable="i2" concept="it" />
        <mention id="written_sh06.11" variable="s" concept="sky" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sh06.2" variable="w" concept="woman" />
        <mention id="written_sh06.6" variable="p" concept="person" />
        <mention id="written_sh06.7" variable="w" concept="woman" />
        <mention id="written_sh06.8" variable="y" concept="you" />
        <mention id="written_sh06.25" variable="w" concept="woman" />
        <mention id="written_sh06.27" variable="s" concept="she" />
        <mention id="written_sh06.28" variable="y" concept="you" />
        <implicitrole id="written_sh06.28" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sh06.29" variable="i" concept="i" />
        <mention id="written_sh06.31" variable="y" concept="you" />
        <mention id="written_sh06.32" variable="i" concept="i" />
        <mention id="written_sh06.33" variable="i2" concept="i" />
        <mention id="written_sh06.34" variable="i" concept="i" />
        <mention id="written_sh06.35" variable="y" concept="you" />
        <mention id="written_sh06.38" variable="s2" concept="she" />
        <mention id="written_sh06.39" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sh06.2" variable="r" concept="roof" />
        <mention id="written_sh06.19" variable="r" concept="roof" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sh06.3" variable="i" concept="i" />
        <mention id="written_sh06.3" variable="i2" concept="i" />
        <mention id="written_sh06.27" variable="i" concept="i" />
        <mention id="written_sh06.28" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sh06.4" variable="p" concept="person" />
        <mention id="written_sh06.5" variable="h" concept="he" />
        <mention id="written_sh06.7" variable="s3" concept="sir" />
        <mention id="written_sh06.25" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sh06.5" variable="p" concept="possible-01" />
        <mention id="written_sh06.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sh06.9" variable="b" concept="bed" />
        <mention id="written_sh06.10" variable="t" concept="there" />
        <mention id="written_sh06.17" variable="b2" concept="bed" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sh06.13" variable="a" concept="academician" />
        <implicitrole id="written_sh06.14" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="written_sh06.15" variable="t" concept="they" />
        <mention id="written_sh06.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sh06.13" variable="t" concept="truth" />
        <mention id="written_sh06.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sh06.17" variable="p" concept="person" />
        <implicitrole id="written_sh06.18" parentvariable="h" parentconcept="hypothesize-01" argument="ARG0" />
        <implicitrole id="written_sh06.19" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sh06.22" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sh06.17" variable="a" concept="and" />
        <mention id="written_sh06.18" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sh06.19" variable="p" concept="person" />
        <mention id="written_sh06.37" variable="p" concept="person" />
        <mention id="written_sh06.38" variable="h" concept="he" />
        <mention id="written_sh06.39" variable="h" concept="he" />
        <implicitrole id="written_sh06.39" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sh06.19" variable="h2" concept="hole" />
        <mention id="written_sh06.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sh06.23" variable="c" concept="chemist" />
        <mention id="written_sh06.24" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sh06.25" variable="a2" concept="ask-01" />
        <implicitrole id="written_sh06.25" parentvariable="a3" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sh06.26" variable="r" concept="resolve-01" />
        <mention id="written_sh06.37" variable="r" concept="resolution" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sh06.38" variable="a2" concept="and" />
        <mention id="written_sh06.39" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
