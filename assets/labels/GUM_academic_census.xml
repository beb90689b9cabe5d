<document>
  <sentences docid="GUM_academic_census">
    <amr id="GUM_academic_census-1" order="1" />
    <amr id="GUM_academic_census-2" order="2" />
    <amr id="GUM_academic_census-3" order="3" />
    <amr id="GUM_academic_census-4" order="4" />
    <amr id="GUM_academic_census-5" order="5" />
    <amr id="GUM_academic_census-6" order="6" />
    <amr id="GUM_academic_census-7" order="7" />
    <amr id="GUM_academic_census-8" order="8" />
    <amr id="GUM_academic_census-9" order="9" />
    <amr id="GUM_academic_census-10" order="10" />
    <amr id="GUM_academic_census-11" order="11" />
    <amr id="GUM_academic_census-12" order="12" />
    <amr id="GUM_academic_census-13" order="13" />
    <amr id="GUM_academic_census-14" order="14" />
    <amr id="GUM_academic_census-15" order="15" />
    <amr id="GUM_academic_census-16" order="16" />
    <amr id="GUM_academic_census-17" order="17" />
    <amr id="GUM_academic_census-18" order="18" />
    <amr id="GUM_academic_census-19" order="19" />
    <amr id="GUM_academic_census-20" order="20" />
    <amr id="GUM_academic_census-21" order="21" />
    <amr id="GUM_academic_census-22" order="22" />
    <amr id="GUM_academic_census-23" order="23" />
    <amr id="GUM_academic_census-24" order="24" />
    <amr id="GUM_academic_census-25" order="25" />
    <amr id="GUM_academic_census-26" order="26" />
    <amr id="GUM_academic_census-27" order="27" />
    <amr id="GUM_academic_census-28" order="28" />
    <amr id="GUM_academic_census-29" order="29" />
    <amr id="GUM_academic_census-30" order="30" />
    <amr id="GUM_academic_census-31" order="31" />
    <amr id="GUM_academic_census-32" order="32" />
    <amr id="GUM_academic_census-33" order="33" />
    <amr id="GUM_academic_census-34" order="34" />
    <amr id="GUM_academic_census-35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_academic_census-2" variable="f" concept="faculty" />
        <mention id="GUM_academic_census-2" variable="f2" concept="faculty" />
        <implicitrole id="GUM_academic_census-3" parentvariable="e3" parentconcept="effort-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_academic_census-2" variable="a2" concept="and" />
        <mention id="GUM_academic_census-3" variable="e3" concept="effort-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_academic_census-5" variable="d" concept="diversity" />
        <mention id="GUM_academic_census-6" variable="d" concept="diversity" />
        <implicitrole id="GUM_academic_census-6" parentvariable="a" parentconcept="affect-01" argument="ARG0" />
        <mention id="GUM_academic_census-17" variable="d" concept="diversity" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_academic_census-6" variable="w" concept="workforce" />
        <mention id="GUM_academic_census-14" variable="w" concept="workforce" />
        <mention id="GUM_academic_census-20" variable="w" concept="workforce" />
        <mention id="GUM_academic_census-28" variable="w" concept="workforce" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_academic_census-7" variable="s4" concept="science" />
        <mention id="GUM_academic_census-12" variable="s" concept="science" />
        <mention id="GUM_academic_census-15" variable="s" concept="science" />
        <mention id="GUM_academic_census-19" variable="s2" concept="science" />
        <mention id="GUM_academic_census-34" variable="f" concept="field" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_academic_census-8" variable="f" concept="faculty" />
        <mention id="GUM_academic_census-28" variable="f" concept="faculty" />
        <mention id="GUM_academic_census-35" variable="f" concept="faculty" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_academic_census-10" variable="c2" concept="compute-01" />
        <mention id="GUM_academic_census-10" variable="c6" concept="compute-01" />
        <mention id="GUM_academic_census-19" variable="c2" concept="compute-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_academic_census-11" variable="c" concept="census" />
        <mention id="GUM_academic_census-13" variable="c2" concept="census" />
        <mention id="GUM_academic_census-24" variable="c" concept="census" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_academic_census-11" variable="s3" concept="society" />
        <implicitrole id="GUM_academic_census-11" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_academic_census-12" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_academic_census-13" variable="a" concept="assemble-01" />
        <mention id="GUM_academic_census-13" variable="t2" concept="task" />
        <implicitrole id="GUM_academic_census-13" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_academic_census-13" variable="s2" concept="study-01" />
        <implicitrole id="GUM_academic_census-13" parentvariable="s3" parentconcept="sample-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_academic_census-13" variable="t4" concept="thing" />
        <mention id="GUM_academic_census-14" variable="t" concept="thing" />
        <implicitrole id="GUM_academic_census-14" parentvariable="u" parentconcept="useful-05" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_academic_census-15" variable="r" concept="record-01" />
        <mention id="GUM_academic_census-16" variable="s2" concept="set" />
        <mention id="GUM_academic_census-17" variable="s2" concept="set" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_academic_census-15" variable="f" concept="field" />
        <mention id="GUM_academic_census-15" variable="f2" concept="field" />
        <mention id="GUM_academic_census-17" variable="f2" concept="field" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_academic_census-15" variable="p" concept="publication" />
        <mention id="GUM_academic_census-26" variable="p" concept="publication" />
        <mention id="GUM_academic_census-34" variable="p" concept="publication" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_academic_census-19" variable="o" concept="organization" />
        <implicitrole id="GUM_academic_census-19" parentvariable="s" parentconcept="survey-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_academic_census-23" variable="r2" concept="retain-01" />
        <mention id="GUM_academic_census-28" variable="r" concept="retain-01" />
        <mention id="GUM_academic_census-35" variable="r2" concept="retain-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_academic_census-24" variable="w" concept="we" />
        <mention id="GUM_academic_census-31" variable="w" concept="we" />
        <mention id="GUM_academic_census-32" variable="w" concept="we" />
        <implicitrole id="GUM_academic_census-32" parentvariable="d2" parentconcept="design-01" argument="ARG0" />
        <implicitrole id="GUM_academic_census-32" parentvariable="i" parentconcept="implement-01" argument="ARG0" />
        <mention id="GUM_academic_census-33" variable="w" concept="we" />
        <mention id="GUM_academic_census-35" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_academic_census-24" variable="s" concept="system" />
        <implicitrole id="GUM_academic_census-24" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="GUM_academic_census-25" variable="s" concept="system" />
        <mention id="GUM_academic_census-26" variable="s" concept="system" />
        <mention id="GUM_academic_census-27" variable="s" concept="system" />
        <mention id="GUM_academic_census-28" variable="s" concept="system" />
        <mention id="GUM_academic_census-29" variable="s" concept="system" />
        <mention id="GUM_academic_census-32" variable="f" concept="framework" />
        <mention id="GUM_academic_census-35" variable="s" concept="system" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_academic_census-24" variable="c2" concept="crawl-01" />
        <mention id="GUM_academic_census-32" variable="c" concept="crawl-01" />
        <mention id="GUM_academic_census-34" variable="c" concept="crawl-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_academic_census-24" variable="w3" concept="web" />
        <mention id="GUM_academic_census-24" variable="w2" concept="website" />
        <mention id="GUM_academic_census-32" variable="w2" concept="web" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_academic_census-24" variable="d" concept="data" />
        <mention id="GUM_academic_census-27" variable="i" concept="information" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_academic_census-26" variable="c2" concept="collect-01" />
        <mention id="GUM_academic_census-26" variable="t3" concept="this" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_academic_census-26" variable="d" concept="data" />
        <mention id="GUM_academic_census-27" variable="c2" concept="census" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_academic_census-26" variable="f" concept="field" />
        <mention id="GUM_academic_census-27" variable="f3" concept="field" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_academic_census-27" variable="c" concept="compose-01" />
        <mention id="GUM_academic_census-28" variable="c2" concept="compose-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_academic_census-29" variable="m2" concept="move-01" />
        <mention id="GUM_academic_census-29" variable="f2" concept="flow-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_academic_census-31" variable="s" concept="study-01" />
        <mention id="GUM_academic_census-33" variable="w2" concept="work-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_academic_census-34" variable="d4" concept="date-entity" />
        <mention id="GUM_academic_census-35" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_academic_census-34" variable="c7" concept="census" />
        <mention id="GUM_academic_census-35" variable="c2" concept="census" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
