<document>
  <sentences docid="written_sl02">
    <amr id="written_sl02.1" order="1" />
    <amr id="written_sl02.2" order="2" />
    <amr id="written_sl02.3" order="3" />
    <amr id="written_sl02.4" order="4" />
    <amr id="written_sl02.5" order="5" />
    <amr id="written_sl02.6" order="6" />
    <amr id="written_sl02.7" order="7" />
    <amr id="written_sl02.8" order="8" />
    <amr id="written_sl02.9" order="9" />
    <amr id="written_sl02.10" order="10" />
    <amr id="written_sl02.11" order="11" />
    <amr id="written_sl02.12" order="12" />
    <amr id="written_sl02.13" order="13" />
    <amr id="written_sl02.14" order="14" />
    <amr id="written_sl02.15" order="15" />
    <amr id="written_sl02.16" order="16" />
    <amr id="written_sl02.17" order="17" />
    <amr id="written_sl02.18" order="18" />
    <amr id="written_sl02.19" order="19" />
    <amr id="written_sl02.20" order="20" />
    <amr id="written_sl02.21" order="21" />
    <amr id="written_sl02.22" order="22" />
    <amr id="written_sl02.23" order="23" />
    <amr id="written_sl02.24" order="24" />
    <amr id="written_sl02.25" order="25" />
    <amr id="written_sl02.26" order="26" />
    <amr id="written_sl02.27" order="27" />
    <amr id="written_sl02.28" order="28" />
    <amr id="written_sl02.29" order="29" />
    <amr id="written_sl02.30" order="30" />
    <amr id="written_sl02.31" order="31" />
    <amr id="written_sl02.32" order="32" />
    <amr id="written_sl02.33" order="33" />
    <amr id="written_sl02.34" order="34" />
    <amr id="written_sl02.35" order="35" />
    <amr id="written_sl02.36" order="36" />
    <amr id="written_sl02.37" order="37" />
    <amr id="written_sl02.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sl02.1" variable="i" concept="i" />
        <mention id="written_sl02.7" variable="i" concept="i" />
        <mention id="written_sl02.11" variable="i" concept="i" />
        <mention id="written_sl02.12" variable="i" concept="i" />
        <mention id="written_sl02.13" variable="i" concept="i" />
        <mention id="written_sl02.14" variable="i" concept="i" />
        <mention id="written_sl02.15" variable="i" concept="i" />
        <implicitrole id="written_sl02.15" parentvariable="h" parentconcept="help-01" argument="ARG2" />
        <mention id="written_sl02.16" variable="i" concept="i" />
        <mention id="written_sl02.17" variable="y" concept="you" />
        <mention id="written_sl02.21" variable="i" concept="i" />
        <implicitrole id="written_sl02.22" parentvariable="l" parentconcept="lie-07" argument="ARG1" />
        <mention id="written_sl02.23" variable="i" concept="i" />
        <mention id="written_sl02.24" variable="i" concept="i" />
        <mention id="written_sl02.25" variable="i" concept="i" />
        <mention id="written_sl02.28" variable="f" concept="fellow" />
        <mention id="written_sl02.31" variable="i" concept="i" />
        <mention id="written_sl02.32" variable="i" concept="i" />
        <mention id="written_sl02.34" variable="i" concept="i" />
        <implicitrole id="written_sl02.34" parentvariable="c" parentconcept="converse-01" argument="ARG0" />
        <mention id="written_sl02.35" variable="i2" concept="i" />
        <mention id="written_sl02.36" variable="i" concept="i" />
        <mention id="written_sl02.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sl02.1" variable="b" concept="bore" />
        <mention id="written_sl02.2" variable="t" concept="they" />
        <implicitrole id="written_sl02.2" parentvariable="h" parentconcept="hate-01" argument="ARG1" />
        <mention id="written_sl02.3" variable="t" concept="they" />
        <mention id="written_sl02.4" variable="t" concept="they" />
        <mention id="written_sl02.33" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sl02.3" variable="t3" concept="truth" />
        <mention id="written_sl02.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sl02.3" variable="t2" concept="tell-01" />
        <mention id="written_sl02.4" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sl02.5" variable="b" concept="bore" />
        <mention id="written_sl02.6" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sl02.7" variable="p" concept="person" />
        <mention id="written_sl02.8" variable="h" concept="he" />
        <mention id="written_sl02.9" variable="h4" concept="he" />
        <implicitrole id="written_sl02.10" parentvariable="t" parentconcept="tie-01" argument="ARG2" />
        <mention id="written_sl02.16" variable="p" concept="person" />
        <mention id="written_sl02.17" variable="h" concept="he" />
        <mention id="written_sl02.19" variable="i" concept="i" />
        <mention id="written_sl02.20" variable="i" concept="i" />
        <mention id="written_sl02.21" variable="h" concept="he" />
        <mention id="written_sl02.24" variable="h" concept="he" />
        <mention id="written_sl02.25" variable="y" concept="you" />
        <mention id="written_sl02.26" variable="i" concept="i" />
        <mention id="written_sl02.27" variable="y" concept="you" />
        <mention id="written_sl02.28" variable="i" concept="i" />
        <mention id="written_sl02.28" variable="i2" concept="i" />
        <mention id="written_sl02.29" variable="i" concept="i" />
        <mention id="written_sl02.30" variable="i" concept="i" />
        <mention id="written_sl02.31" variable="h" concept="he" />
        <implicitrole id="written_sl02.31" parentvariable="r" parentconcept="reply-01" argument="ARG0" />
        <mention id="written_sl02.32" variable="h" concept="he" />
        <implicitrole id="written_sl02.34" parentvariable="c" parentconcept="converse-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sl02.7" variable="c" concept="club" />
        <implicitrole id="written_sl02.9" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_sl02.10" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sl02.8" variable="c" concept="culvert" />
        <mention id="written_sl02.23" variable="t" concept="thing" />
        <mention id="written_sl02.36" variable="c" concept="culvert" />
        <mention id="written_sl02.37" variable="i" concept="it" />
        <mention id="written_sl02.38" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sl02.10" variable="p2" concept="person" />
        <mention id="written_sl02.34" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sl02.10" variable="r" concept="recommend-01" />
        <mention id="written_sl02.10" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sl02.12" variable="d" concept="date-entity" />
        <mention id="written_sl02.13" variable="t" concept="time" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sl02.12" variable="p" concept="person" />
        <implicitrole id="written_sl02.25" parentvariable="l" parentconcept="lose-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sl02.14" variable="p" concept="person" />
        <implicitrole id="written_sl02.14" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sl02.15" variable="t" concept="they" />
        <implicitrole id="written_sl02.15" parentvariable="s2" parentconcept="show-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sl02.14" variable="s" concept="something" />
        <mention id="written_sl02.15" variable="i2" concept="it" />
        <mention id="written_sl02.15" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sl02.18" variable="t" concept="thing" />
        <mention id="written_sl02.19" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sl02.19" variable="y" concept="year" />
        <mention id="written_sl02.20" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sl02.21" variable="g" concept="go-on-15" />
        <mention id="written_sl02.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sl02.25" variable="l" concept="lose-02" />
        <mention id="written_sl02.26" variable="i2" concept="it" />
        <mention id="written_sl02.27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sl02.30" variable="m" concept="man" />
        <implicitrole id="written_sl02.30" parentvariable="h2" parentconcept="hammer-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sl02.34" variable="e" concept="epigram" />
        <mention id="written_sl02.35" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
