<document>
  <sentences docid="written_sg01">
    <amr id="written_sg01.1" order="1" />
    <amr id="written_sg01.2" order="2" />
    <amr id="written_sg01.3" order="3" />
    <amr id="written_sg01.4" order="4" />
    <amr id="written_sg01.5" order="5" />
    <amr id="written_sg01.6" order="6" />
    <amr id="written_sg01.7" order="7" />
    <amr id="written_sg01.8" order="8" />
    <amr id="written_sg01.9" order="9" />
    <amr id="written_sg01.10" order="10" />
    <amr id="written_sg01.11" order="11" />
    <amr id="written_sg01.12" order="12" />
    <amr id="written_sg01.13" order="13" />
    <amr id="written_sg01.14" order="14" />
    <amr id="written_sg01.15" order="15" />
    <amr id="written_sg01.16" order="16" />
    <amr id="written_sg01.17" order="17" />
    <amr id="written_sg01.18" order="18" />
    <amr id="written_sg01.19" order="19" />
    <amr id="written_sg01.20" order="20" />
    <amr id="written_sg01.21" order="21" />
    <amr id="written_sg01.22" order="22" />
    <amr id="written_sg01.23" order="23" />
    <amr id="written_sg01.24" order="24" />
    <amr id="written_sg01.25" order="25" />
    <amr id="written_sg01.26" order="26" />
    <amr id="written_sg01.27" order="27" />
    <amr id="written_sg01.28" order="28" />
    <amr id="written_sg01.29" order="29" />
    <amr id="written_sg01.30" order="30" />
    <amr id="written_sg01.31" order="31" />
    <amr id="written_sg01.32" order="32" />
    <amr id="written_sg01.33" order="33" />
    <amr id="written_sg01.34" order="34" />
    <amr id="written_sg01.35" order="35" />
    <amr id="written_sg01.36" order="36" />
    <amr id="written_sg01.37" order="37" />
    <amr id="written_sg01.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_sg01.1" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sg01.1" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sg01.1" parentvariable="a2" parentconcept="age-01" argument="ARG1" />
        <implicitrole id="written_sg01.1" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_sg01.2" variable="i" concept="i" />
        <mention id="written_sg01.3" variable="i" concept="i" />
        <mention id="written_sg01.4" variable="i" concept="i" />
        <mention id="written_sg01.6" variable="i" concept="i" />
        <mention id="written_sg01.8" variable="y" concept="you" />
        <mention id="written_sg01.9" variable="i" concept="i" />
        <mention id="written_sg01.10" variable="y" concept="you" />
        <mention id="written_sg01.11" variable="y" concept="you" />
        <mention id="written_sg01.13" variable="i" concept="i" />
        <mention id="written_sg01.17" variable="i" concept="i" />
        <mention id="written_sg01.21" variable="i" concept="i" />
        <mention id="written_sg01.22" variable="i" concept="i" />
        <mention id="written_sg01.23" variable="i" concept="i" />
        <mention id="written_sg01.24" variable="i" concept="i" />
        <mention id="written_sg01.25" variable="y" concept="you" />
        <mention id="written_sg01.26" variable="i" concept="i" />
        <mention id="written_sg01.32" variable="y" concept="you" />
        <mention id="written_sg01.34" variable="i2" concept="i" />
        <mention id="written_sg01.35" variable="i" concept="i" />
        <mention id="written_sg01.36" variable="i" concept="i" />
        <mention id="written_sg01.38" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sg01.1" variable="p2" concept="person" />
        <mention id="written_sg01.10" variable="p" concept="person" />
        <mention id="written_sg01.34" variable="p" concept="person" />
        <mention id="written_sg01.35" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sg01.1" variable="p3" concept="person" />
        <mention id="written_sg01.24" variable="p" concept="person" />
        <mention id="written_sg01.26" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sg01.2" variable="f" concept="forest" />
        <mention id="written_sg01.14" variable="w" concept="woods" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sg01.4" variable="c2" concept="clearing" />
        <implicitrole id="written_sg01.22" parentvariable="r" parentconcept="return-01" argument="ARG4" />
        <mention id="written_sg01.36" variable="c2" concept="clearing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sg01.4" variable="h" concept="hill" />
        <mention id="written_sg01.5" variable="i" concept="it" />
        <mention id="written_sg01.17" variable="i2" concept="it" />
        <mention id="written_sg01.19" variable="i" concept="it" />
        <mention id="written_sg01.22" variable="m" concept="mound" />
        <mention id="written_sg01.36" variable="h" concept="hill" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sg01.5" variable="m" concept="man" />
        <mention id="written_sg01.6" variable="y" concept="you" />
        <implicitrole id="written_sg01.6" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sg01.7" variable="i" concept="i" />
        <mention id="written_sg01.9" variable="h" concept="he" />
        <mention id="written_sg01.10" variable="i" concept="i" />
        <mention id="written_sg01.12" variable="h" concept="he" />
        <mention id="written_sg01.17" variable="y" concept="you" />
        <implicitrole id="written_sg01.17" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sg01.18" variable="i" concept="i" />
        <mention id="written_sg01.19" variable="y" concept="you" />
        <mention id="written_sg01.20" variable="i" concept="i" />
        <implicitrole id="written_sg01.21" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <mention id="written_sg01.22" variable="h" concept="he" />
        <implicitrole id="written_sg01.22" parentvariable="b" parentconcept="bake-01" argument="ARG0" />
        <mention id="written_sg01.23" variable="h" concept="he" />
        <mention id="written_sg01.24" variable="h2" concept="he" />
        <mention id="written_sg01.27" variable="h" concept="he" />
        <mention id="written_sg01.28" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sg01.6" variable="d" concept="devil" />
        <mention id="written_sg01.7" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sg01.13" variable="p" concept="person" />
        <mention id="written_sg01.14" variable="t" concept="they" />
        <mention id="written_sg01.15" variable="t" concept="they" />
        <mention id="written_sg01.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sg01.17" variable="l" concept="let-01" />
        <implicitrole id="written_sg01.18" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sg01.19" variable="p" concept="put-out-09" />
        <implicitrole id="written_sg01.20" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sg01.20" variable="c" concept="cause-01" />
        <mention id="written_sg01.21" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sg01.24" variable="d" concept="die-01" />
        <mention id="written_sg01.25" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sg01.26" variable="a" concept="and" />
        <mention id="written_sg01.27" variable="s" concept="symptom" />
        <mention id="written_sg01.28" variable="t" concept="that" />
        <mention id="written_sg01.29" variable="i" concept="it" />
        <mention id="written_sg01.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sg01.28" variable="p" concept="person" />
        <mention id="written_sg01.29" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sg01.30" variable="s" concept="something" />
        <implicitrole id="written_sg01.32" parentvariable="s" parentconcept="see-01" argument="ARG1" />
        <mention id="written_sg01.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sg01.34" variable="p3" concept="person" />
        <mention id="written_sg01.38" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sg01.34" variable="h3" concept="have-03" />
        <mention id="written_sg01.36" variable="n" concept="news" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sg01.37" variable="c" concept="circle" />
        <mention id="written_sg01.38" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sg01.37" variable="g" concept="grass" />
        <mention id="written_sg01.38" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
