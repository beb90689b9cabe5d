<document>
  <sentences docid="written_sm08">
    <amr id="written_sm08.1" order="1" />
    <amr id="written_sm08.2" order="2" />
    <amr id="written_sm08.3" order="3" />
    <amr id="written_sm08.4" order="4" />
    <amr id="written_sm08.5" order="5" />
    <amr id="written_sm08.6" order="6" />
    <amr id="written_sm08.7" order="7" />
    <amr id="written_sm08.8" order="8" />
    <amr id="written_sm08.9" order="9" />
    <amr id="written_sm08.10" order="10" />
    <amr id="written_sm08.11" order="11" />
    <amr id="written_sm08.12" order="12" />
    <amr id="written_sm08.13" order="13" />
    <amr id="written_sm08.14" order="14" />
    <amr id="written_sm08.15" order="15" />
    <amr id="written_sm08.16" order="16" />
    <amr id="written_sm08.17" order="17" />
    <amr id="written_sm08.18" order="18" />
    <amr id="written_sm08.19" order="19" />
    <amr id="written_sm08.20" order="20" />
    <amr id="written_sm08.21" order="21" />
    <amr id="written_sm08.22" order="22" />
    <amr id="written_sm08.23" order="23" />
    <amr id="written_sm08.24" order="24" />
    <amr id="written_sm08.25" order="25" />
    <amr id="written_sm08.26" order="26" />
    <amr id="written_sm08.27" order="27" />
    <amr id="written_sm08.28" order="28" />
    <amr id="written_sm08.29" order="29" />
    <amr id="written_sm08.30" order="30" />
    <amr id="written_sm08.31" order="31" />
    <amr id="written_sm08.32" order="32" />
    <amr id="written_sm08.33" order="33" />
    <amr id="written_sm08.34" order="34" />
    <amr id="written_sm08.35" order="35" />
    <amr id="written_sm08.36" order="36" />
    <amr id="written_sm08.37" order="37" />
    <amr id="written_sm08.38" order="38" />
    <amr id="written_sm08.39" order="39" />
    <amr id="written_sm08.40" order="40" />
    <amr id="written_sm08.41" order="41" />
    <amr id="written_sm08.42" order="42" />
    <amr id="written_sm08.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sm08.1" variable="p" concept="person" />
        <mention id="written_sm08.2" variable="s" concept="she" />
        <implicitrole id="written_sm08.6" parentvariable="t2" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_sm08.35" variable="p" concept="person" />
        <mention id="written_sm08.41" variable="p" concept="person" />
        <mention id="written_sm08.42" variable="s2" concept="she" />
        <mention id="written_sm08.43" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_sm08.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sm08.2" variable="a2" concept="and" />
        <mention id="written_sm08.4" variable="w" concept="we" />
        <mention id="written_sm08.5" variable="w" concept="we" />
        <implicitrole id="written_sm08.5" parentvariable="c" parentconcept="cost-01" argument="ARG3" />
        <mention id="written_sm08.6" variable="w" concept="we" />
        <mention id="written_sm08.8" variable="t" concept="they" />
        <mention id="written_sm08.20" variable="t" concept="they" />
        <mention id="written_sm08.21" variable="w" concept="we" />
        <mention id="written_sm08.24" variable="t" concept="they" />
        <mention id="written_sm08.26" variable="t" concept="they" />
        <mention id="written_sm08.35" variable="t" concept="they" />
        <mention id="written_sm08.36" variable="t" concept="they" />
        <mention id="written_sm08.38" variable="t" concept="they" />
        <mention id="written_sm08.39" variable="t" concept="they" />
        <implicitrole id="written_sm08.41" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sm08.42" variable="y" concept="you" />
        <implicitrole id="written_sm08.43" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sm08.2" variable="p" concept="person" />
        <mention id="written_sm08.4" variable="p" concept="person" />
        <mention id="written_sm08.18" variable="p" concept="person" />
        <mention id="written_sm08.19" variable="h" concept="he" />
        <mention id="written_sm08.24" variable="h" concept="he" />
        <mention id="written_sm08.26" variable="p2" concept="person" />
        <mention id="written_sm08.33" variable="p" concept="person" />
        <mention id="written_sm08.34" variable="h" concept="he" />
        <mention id="written_sm08.37" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sm08.2" variable="p2" concept="person" />
        <mention id="written_sm08.6" variable="i" concept="i" />
        <mention id="written_sm08.7" variable="p" concept="person" />
        <mention id="written_sm08.19" variable="p2" concept="person" />
        <mention id="written_sm08.20" variable="p" concept="person" />
        <mention id="written_sm08.28" variable="p" concept="person" />
        <implicitrole id="written_sm08.31" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_sm08.37" variable="p" concept="person" />
        <mention id="written_sm08.43" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sm08.2" variable="t" concept="tell-01" />
        <mention id="written_sm08.6" variable="t2" concept="tell-01" />
        <mention id="written_sm08.42" variable="t2" concept="tell-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sm08.2" variable="c2" concept="carriage" />
        <mention id="written_sm08.3" variable="i" concept="it" />
        <mention id="written_sm08.10" variable="c" concept="carriage" />
        <mention id="written_sm08.33" variable="c" concept="carriage" />
        <implicitrole id="written_sm08.37" parentvariable="b2" parentconcept="brake-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sm08.3" variable="m" concept="mountain" />
        <mention id="written_sm08.11" variable="m" concept="mountain" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sm08.4" variable="p2" concept="pull-01" />
        <mention id="written_sm08.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sm08.6" variable="d" concept="do-02" />
        <mention id="written_sm08.6" variable="i2" concept="it" />
        <mention id="written_sm08.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sm08.8" variable="s" concept="siding" />
        <mention id="written_sm08.34" variable="s2" concept="siding" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sm08.9" variable="h" concept="hut" />
        <mention id="written_sm08.24" variable="h2" concept="hut" />
        <implicitrole id="written_sm08.26" parentvariable="l" parentconcept="lead-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sm08.9" variable="s3" concept="sheep" />
        <mention id="written_sm08.10" variable="t" concept="they" />
        <mention id="written_sm08.31" variable="s2" concept="sheep" />
        <mention id="written_sm08.40" variable="f" concept="flock" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sm08.10" variable="d" concept="dog" />
        <mention id="written_sm08.25" variable="d" concept="dog" />
        <mention id="written_sm08.36" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sm08.11" variable="s" concept="sheepdog" />
        <mention id="written_sm08.12" variable="t" concept="they" />
        <mention id="written_sm08.13" variable="t" concept="they" />
        <mention id="written_sm08.14" variable="t" concept="they" />
        <mention id="written_sm08.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sm08.15" variable="s" concept="sit-01" />
        <mention id="written_sm08.16" variable="w" concept="way" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sm08.16" variable="b" concept="botanist" />
        <mention id="written_sm08.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sm08.23" variable="h" concept="have-condition-91" />
        <implicitrole id="written_sm08.24" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sm08.24" variable="g" concept="girl" />
        <mention id="written_sm08.25" variable="s" concept="she" />
        <mention id="written_sm08.26" variable="s2" concept="she" />
        <mention id="written_sm08.30" variable="s" concept="she" />
        <mention id="written_sm08.31" variable="g2" concept="girl" />
        <mention id="written_sm08.32" variable="s" concept="she" />
        <mention id="written_sm08.35" variable="p2" concept="person" />
        <mention id="written_sm08.36" variable="s" concept="she" />
        <implicitrole id="written_sm08.40" parentvariable="h2" parentconcept="help-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sm08.24" variable="g2" concept="gun" />
        <mention id="written_sm08.36" variable="g" concept="gun" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sm08.27" variable="m" concept="man" />
        <mention id="written_sm08.28" variable="h" concept="he" />
        <mention id="written_sm08.29" variable="h2" concept="he" />
        <mention id="written_sm08.35" variable="s" concept="shepherd" />
        <mention id="written_sm08.39" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sm08.30" variable="c" concept="cause-01" />
        <mention id="written_sm08.31" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sm08.34" variable="w" concept="wedge" />
        <mention id="written_sm08.36" variable="w" concept="wedge" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sm08.38" variable="t2" concept="town" />
        <implicitrole id="written_sm08.41" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sm08.39" variable="a" concept="arrest-01" />
        <implicitrole id="written_sm08.39" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
