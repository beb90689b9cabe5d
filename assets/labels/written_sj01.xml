<document>
  <sentences docid="written_sj01">
    <amr id="written_sj01.1" order="1" />
    <amr id="written_sj01.2" order="2" />
    <amr id="written_sj01.3" order="3" />
    <amr id="written_sj01.4" order="4" />
    <amr id="written_sj01.5" order="5" />
    <amr id="written_sj01.6" order="6" />
    <amr id="written_sj01.7" order="7" />
    <amr id="written_sj01.8" order="8" />
    <amr id="written_sj01.9" order="9" />
    <amr id="written_sj01.10" order="10" />
    <amr id="written_sj01.11" order="11" />
    <amr id="written_sj01.12" order="12" />
    <amr id="written_sj01.13" order="13" />
    <amr id="written_sj01.14" order="14" />
    <amr id="written_sj01.15" order="15" />
    <amr id="written_sj01.16" order="16" />
    <amr id="written_sj01.17" order="17" />
    <amr id="written_sj01.18" order="18" />
    <amr id="written_sj01.19" order="19" />
    <amr id="written_sj01.20" order="20" />
    <amr id="written_sj01.21" order="21" />
    <amr id="written_sj01.22" order="22" />
    <amr id="written_sj01.23" order="23" />
    <amr id="written_sj01.24" order="24" />
    <amr id="written_sj01.25" order="25" />
    <amr id="written_sj01.26" order="26" />
    <amr id="written_sj01.27" order="27" />
    <amr id="written_sj01.28" order="28" />
    <amr id="written_sj01.29" order="29" />
    <amr id="written_sj01.30" order="30" />
    <amr id="written_sj01.31" order="31" />
    <amr id="written_sj01.32" order="32" />
    <amr id="written_sj01.33" order="33" />
    <amr id="written_sj01.34" order="34" />
    <amr id="written_sj01.35" order="35" />
    <amr id="written_sj01.36" order="36" />
    <amr id="written_sj01.37" order="37" />
    <amr id="written_sj01.38" order="38" />
    <amr id="written_sj01.39" order="39" />
    <amr id="written_sj01.40" order="40" />
    <amr id="written_sj01.41" order="41" />
    <amr id="written_sj01.42" order="42" />
    <amr id="written_sj01.43" order="43" />
    <amr id="written_sj01.44" order="44" />
    <amr id="written_sj01.45" order="45" />
    <amr id="written_sj01.46" order="46" />
    <amr id="written_sj01.47" order="47" />
    <amr id="written_sj01.48" order="48" />
    <amr id="written_sj01.49" order="49" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sj01.1" variable="i" concept="i" />
        <mention id="written_sj01.2" variable="i" concept="i" />
        <mention id="written_sj01.18" variable="i" concept="i" />
        <mention id="written_sj01.19" variable="i" concept="i" />
        <mention id="written_sj01.21" variable="i" concept="i" />
        <mention id="written_sj01.25" variable="i" concept="i" />
        <mention id="written_sj01.32" variable="b" concept="boy" />
        <mention id="written_sj01.33" variable="i2" concept="i" />
        <mention id="written_sj01.34" variable="i" concept="i" />
        <implicitrole id="written_sj01.34" parentvariable="a3" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sj01.35" variable="i" concept="i" />
        <mention id="written_sj01.36" variable="i2" concept="i" />
        <mention id="written_sj01.37" variable="i" concept="i" />
        <mention id="written_sj01.39" variable="i" concept="i" />
        <mention id="written_sj01.40" variable="i" concept="i" />
        <mention id="written_sj01.41" variable="i" concept="i" />
        <mention id="written_sj01.46" variable="i" concept="i" />
        <mention id="written_sj01.48" variable="i" concept="i" />
        <mention id="written_sj01.49" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sj01.1" variable="m" concept="man" />
        <mention id="written_sj01.6" variable="h" concept="he" />
        <mention id="written_sj01.11" variable="y" concept="you" />
        <implicitrole id="written_sj01.15" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_sj01.17" variable="m" concept="man" />
        <implicitrole id="written_sj01.18" parentvariable="p" parentconcept="permit-01" argument="ARG0" />
        <mention id="written_sj01.25" variable="p" concept="person" />
        <mention id="written_sj01.26" variable="h" concept="he" />
        <mention id="written_sj01.27" variable="h" concept="he" />
        <mention id="written_sj01.29" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sj01.1" variable="e" concept="echo-01" />
        <mention id="written_sj01.2" variable="e" concept="echo-01" />
        <mention id="written_sj01.3" variable="t" concept="they" />
        <mention id="written_sj01.4" variable="t" concept="they" />
        <mention id="written_sj01.5" variable="t" concept="they" />
        <implicitrole id="written_sj01.5" parentvariable="m" parentconcept="mend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sj01.1" variable="t2" concept="town" />
        <implicitrole id="written_sj01.7" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_sj01.8" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sj01.2" variable="t" concept="think-01" />
        <implicitrole id="written_sj01.2" parentvariable="r" parentconcept="reproach-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sj01.6" variable="l" concept="ladder" />
        <mention id="written_sj01.17" variable="l" concept="ladder" />
        <mention id="written_sj01.25" variable="l2" concept="ladder" />
        <implicitrole id="written_sj01.25" parentvariable="c" parentconcept="climb-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sj01.6" variable="b" concept="bag" />
        <mention id="written_sj01.18" variable="b" concept="bag" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sj01.7" variable="p" concept="person" />
        <mention id="written_sj01.8" variable="h" concept="he" />
        <mention id="written_sj01.9" variable="i" concept="i" />
        <mention id="written_sj01.12" variable="y" concept="you" />
        <mention id="written_sj01.13" variable="i" concept="i" />
        <mention id="written_sj01.14" variable="y" concept="you" />
        <mention id="written_sj01.15" variable="p" concept="person" />
        <implicitrole id="written_sj01.15" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <mention id="written_sj01.16" variable="h" concept="he" />
        <implicitrole id="written_sj01.17" parentvariable="f" parentconcept="follow-01" argument="ARG2" />
        <mention id="written_sj01.29" variable="y" concept="you" />
        <mention id="written_sj01.31" variable="i" concept="i" />
        <mention id="written_sj01.32" variable="y" concept="you" />
        <mention id="written_sj01.34" variable="p" concept="person" />
        <implicitrole id="written_sj01.35" parentvariable="l" parentconcept="lie-08" argument="ARG2" />
        <mention id="written_sj01.38" variable="p2" concept="person" />
        <mention id="written_sj01.39" variable="h" concept="he" />
        <mention id="written_sj01.42" variable="y" concept="you" />
        <mention id="written_sj01.44" variable="y" concept="you" />
        <mention id="written_sj01.45" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sj01.8" variable="e" concept="echo-01" />
        <mention id="written_sj01.9" variable="i2" concept="it" />
        <mention id="written_sj01.12" variable="i" concept="it" />
        <mention id="written_sj01.13" variable="i2" concept="it" />
        <mention id="written_sj01.14" variable="i" concept="it" />
        <implicitrole id="written_sj01.14" parentvariable="r" parentconcept="repeat-01" argument="ARG0" />
        <mention id="written_sj01.16" variable="i" concept="it" />
        <mention id="written_sj01.24" variable="e" concept="echo-01" />
        <implicitrole id="written_sj01.25" parentvariable="w2" parentconcept="whisper-01" argument="ARG2" />
        <mention id="written_sj01.27" variable="i" concept="it" />
        <mention id="written_sj01.28" variable="i" concept="it" />
        <mention id="written_sj01.29" variable="i2" concept="it" />
        <mention id="written_sj01.36" variable="i" concept="invalid" />
        <mention id="written_sj01.47" variable="e" concept="echo-01" />
        <mention id="written_sj01.49" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sj01.8" variable="h2" concept="hall" />
        <mention id="written_sj01.41" variable="h" concept="hall" />
        <implicitrole id="written_sj01.47" parentvariable="r2" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sj01.8" variable="c" concept="contradict-01" />
        <mention id="written_sj01.11" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sj01.9" variable="a3" concept="answer-01" />
        <mention id="written_sj01.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sj01.11" variable="p" concept="person" />
        <mention id="written_sj01.38" variable="p" concept="person" />
        <mention id="written_sj01.42" variable="p" concept="person" />
        <mention id="written_sj01.43" variable="i2" concept="i" />
        <mention id="written_sj01.44" variable="i2" concept="i" />
        <implicitrole id="written_sj01.45" parentvariable="r" parentconcept="refuse-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sj01.14" variable="g" concept="give-01" />
        <mention id="written_sj01.15" variable="q" concept="question-01" />
        <implicitrole id="written_sj01.16" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sj01.19" variable="p" concept="person" />
        <mention id="written_sj01.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sj01.21" variable="p" concept="person" />
        <mention id="written_sj01.22" variable="s2" concept="she" />
        <mention id="written_sj01.22" variable="s3" concept="she" />
        <mention id="written_sj01.23" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sj01.21" variable="o" concept="one" />
        <mention id="written_sj01.22" variable="h" concept="he" />
        <mention id="written_sj01.23" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sj01.24" variable="b2" concept="beam" />
        <mention id="written_sj01.36" variable="b2" concept="beam" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sj01.29" variable="c" concept="country" />
        <mention id="written_sj01.30" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sj01.32" variable="h" concept="hire-01" />
        <mention id="written_sj01.33" variable="i" concept="idea" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sj01.34" variable="h2" concept="have-03" />
        <mention id="written_sj01.35" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sj01.36" variable="q" concept="quarry" />
        <mention id="written_sj01.47" variable="q" concept="quarry" />
        <mention id="written_sj01.48" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sj01.39" variable="r" concept="repeat-01" />
        <mention id="written_sj01.40" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sj01.41" variable="s" concept="snore-01" />
        <mention id="written_sj01.41" variable="n" concept="noise" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_sj01.42" variable="e" concept="echo-01" />
        <mention id="written_sj01.43" variable="i" concept="it" />
        <mention id="written_sj01.44" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_sj01.44" variable="s" concept="sell-01" />
        <implicitrole id="written_sj01.45" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_sj01.45" variable="r2" concept="railway" />
        <mention id="written_sj01.46" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_sj01.45" variable="w" concept="we" />
        <implicitrole id="written_sj01.45" parentvariable="c" parentconcept="cost-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
