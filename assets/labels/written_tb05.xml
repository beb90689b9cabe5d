<document>
  <sentences docid="written_tb05">
    <amr id="written_tb05.1" order="1" />
    <amr id="written_tb05.2" order="2" />
    <amr id="written_tb05.3" order="3" />
    <amr id="written_tb05.4" order="4" />
    <amr id="written_tb05.5" order="5" />
    <amr id="written_tb05.6" order="6" />
    <amr id="written_tb05.7" order="7" />
    <amr id="written_tb05.8" order="8" />
    <amr id="written_tb05.9" order="9" />
    <amr id="written_tb05.10" order="10" />
    <amr id="written_tb05.11" order="11" />
    <amr id="written_tb05.12" order="12" />
    <amr id="written_tb05.13" order="13" />
    <amr id="written_tb05.14" order="14" />
    <amr id="written_tb05.15" order="15" />
    <amr id="written_tb05.16" order="16" />
    <amr id="written_tb05.17" order="17" />
    <amr id="written_tb05.18" order="18" />
    <amr id="written_tb05.19" order="19" />
    <amr id="written_tb05.20" order="20" />
    <amr id="written_tb05.21" order="21" />
    <amr id="written_tb05.22" order="22" />
    <amr id="written_tb05.23" order="23" />
    <amr id="written_tb05.24" order="24" />
    <amr id="written_tb05.25" order="25" />
    <amr id="written_tb05.26" order="26" />
    <amr id="written_tb05.27" order="27" />
    <amr id="written_tb05.28" order="28" />
    <amr id="written_tb05.29" order="29" />
    <amr id="written_tb05.30" order="30" />
    <amr id="written_tb05.31" order="31" />
    <amr id="written_tb05.32" order="32" />
    <amr id="written_tb05.33" order="33" />
    <amr id="written_tb05.34" order="34" />
    <amr id="written_tb05.35" order="35" />
    <amr id="written_tb05.36" order="36" />
    <amr id="written_tb05.37" order="37" />
    <amr id="written_tb05.38" order="38" />
    <amr id="written_tb05.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tb05.1" variable="i" concept="i" />
        <mention id="written_tb05.2" variable="i" concept="i" />
        <mention id="written_tb05.6" variable="s3" concept="sir" />
        <mention id="written_tb05.7" variable="i" concept="i" />
        <mention id="written_tb05.11" variable="i2" concept="i" />
        <mention id="written_tb05.12" variable="i" concept="i" />
        <mention id="written_tb05.14" variable="i" concept="i" />
        <mention id="written_tb05.15" variable="i" concept="i" />
        <mention id="written_tb05.17" variable="i" concept="i" />
        <mention id="written_tb05.19" variable="y" concept="you" />
        <mention id="written_tb05.20" variable="y" concept="you" />
        <mention id="written_tb05.22" variable="y" concept="you" />
        <mention id="written_tb05.23" variable="i" concept="i" />
        <mention id="written_tb05.28" variable="i" concept="i" />
        <mention id="written_tb05.31" variable="i" concept="i" />
        <mention id="written_tb05.33" variable="i" concept="i" />
        <implicitrole id="written_tb05.33" parentvariable="c2" parentconcept="come-01" argument="ARG1" />
        <mention id="written_tb05.35" variable="i" concept="i" />
        <mention id="written_tb05.36" variable="i" concept="i" />
        <mention id="written_tb05.37" variable="i" concept="i" />
        <implicitrole id="written_tb05.37" parentvariable="c2" parentconcept="cause-01" argument="ARG0" />
        <mention id="written_tb05.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tb05.1" variable="f" concept="facility" />
        <implicitrole id="written_tb05.9" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tb05.1" variable="h" concept="house" />
        <mention id="written_tb05.2" variable="t2" concept="there" />
        <implicitrole id="written_tb05.2" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_tb05.8" variable="h2" concept="here" />
        <implicitrole id="written_tb05.33" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tb05.2" variable="b" concept="boy" />
        <mention id="written_tb05.3" variable="h" concept="he" />
        <mention id="written_tb05.5" variable="h" concept="he" />
        <implicitrole id="written_tb05.6" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tb05.8" variable="i" concept="i" />
        <mention id="written_tb05.9" variable="i" concept="i" />
        <mention id="written_tb05.12" variable="h" concept="he" />
        <mention id="written_tb05.13" variable="h" concept="he" />
        <mention id="written_tb05.14" variable="h" concept="he" />
        <mention id="written_tb05.15" variable="h" concept="he" />
        <mention id="written_tb05.15" variable="h2" concept="he" />
        <mention id="written_tb05.16" variable="h" concept="he" />
        <mention id="written_tb05.17" variable="h" concept="he" />
        <mention id="written_tb05.18" variable="h" concept="he" />
        <implicitrole id="written_tb05.23" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_tb05.28" variable="c" concept="child" />
        <mention id="written_tb05.30" variable="g" concept="gentleman" />
        <mention id="written_tb05.31" variable="h2" concept="he" />
        <implicitrole id="written_tb05.32" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_tb05.36" variable="p" concept="person" />
        <mention id="written_tb05.37" variable="h" concept="he" />
        <mention id="written_tb05.38" variable="h" concept="he" />
        <mention id="written_tb05.39" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tb05.2" variable="c2" concept="crocodile" />
        <mention id="written_tb05.6" variable="i" concept="it" />
        <mention id="written_tb05.9" variable="i2" concept="it" />
        <mention id="written_tb05.10" variable="i" concept="it" />
        <mention id="written_tb05.12" variable="b" concept="beast" />
        <implicitrole id="written_tb05.18" parentvariable="o" parentconcept="observe-01" argument="ARG1" />
        <implicitrole id="written_tb05.18" parentvariable="e" parentconcept="experiment-01" argument="ARG1" />
        <mention id="written_tb05.19" variable="i" concept="it" />
        <mention id="written_tb05.26" variable="m" concept="monster" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tb05.3" variable="c" concept="cap" />
        <mention id="written_tb05.29" variable="c" concept="cap" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tb05.4" variable="w" concept="we" />
        <mention id="written_tb05.12" variable="w2" concept="we" />
        <mention id="written_tb05.12" variable="a3" concept="and" />
        <mention id="written_tb05.13" variable="w" concept="we" />
        <mention id="written_tb05.18" variable="w" concept="we" />
        <mention id="written_tb05.25" variable="w" concept="we" />
        <mention id="written_tb05.27" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tb05.4" variable="r" concept="railing" />
        <mention id="written_tb05.23" variable="r" concept="rail" />
        <mention id="written_tb05.34" variable="r2" concept="railing" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tb05.9" variable="d" concept="die-01" />
        <implicitrole id="written_tb05.9" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tb05.9" variable="p" concept="person" />
        <mention id="written_tb05.10" variable="t" concept="they" />
        <mention id="written_tb05.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tb05.9" variable="a" concept="and" />
        <mention id="written_tb05.11" variable="t" concept="theory" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tb05.12" variable="w" concept="watch-01" />
        <mention id="written_tb05.18" variable="o" concept="observe-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tb05.19" variable="u" concept="umbrella" />
        <mention id="written_tb05.21" variable="i" concept="it" />
        <mention id="written_tb05.22" variable="i" concept="it" />
        <mention id="written_tb05.25" variable="u" concept="umbrella" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tb05.22" variable="l" concept="like-01" />
        <mention id="written_tb05.23" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tb05.24" variable="t2" concept="thing" />
        <mention id="written_tb05.39" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tb05.27" variable="p" concept="person" />
        <implicitrole id="written_tb05.28" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <implicitrole id="written_tb05.28" parentvariable="g2" parentconcept="give-01" argument="ARG2" />
        <mention id="written_tb05.29" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tb05.27" variable="a3" concept="and" />
        <mention id="written_tb05.29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tb05.31" variable="a" concept="and" />
        <mention id="written_tb05.32" variable="f" concept="falsehood" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
