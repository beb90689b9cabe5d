<document>
  <sentences docid="GUM_academic_enjambment">
    <amr id="GUM_academic_enjambment-1" order="1" />
    <amr id="GUM_academic_enjambment-2" order="2" />
    <amr id="GUM_academic_enjambment-3" order="3" />
    <amr id="GUM_academic_enjambment-4" order="4" />
    <amr id="GUM_academic_enjambment-5" order="5" />
    <amr id="GUM_academic_enjambment-6" order="6" />
    <amr id="GUM_academic_enjambment-7" order="7" />
    <amr id="GUM_academic_enjambment-8" order="8" />
    <amr id="GUM_academic_enjambment-9" order="9" />
    <amr id="GUM_academic_enjambment-10" order="10" />
    <amr id="GUM_academic_enjambment-11" order="11" />
    <amr id="GUM_academic_enjambment-12" order="12" />
    <amr id="GUM_academic_enjambment-13" order="13" />
    <amr id="GUM_academic_enjambment-14" order="14" />
    <amr id="GUM_academic_enjambment-15" order="15" />
    <amr id="GUM_academic_enjambment-16" order="16" />
    <amr id="GUM_academic_enjambment-17" order="17" />
    <amr id="GUM_academic_enjambment-18" order="18" />
    <amr id="GUM_academic_enjambment-19" order="19" />
    <amr id="GUM_academic_enjambment-20" order="20" />
    <amr id="GUM_academic_enjambment-21" order="21" />
    <amr id="GUM_academic_enjambment-22" order="22" />
    <amr id="GUM_academic_enjambment-23" order="23" />
    <amr id="GUM_academic_enjambment-24" order="24" />
    <amr id="GUM_academic_enjambment-25" order="25" />
    <amr id="GUM_academic_enjambment-26" order="26" />
    <amr id="GUM_academic_enjambment-27" order="27" />
    <amr id="GUM_academic_enjambment-28" order="28" />
    <amr id="GUM_academic_enjambment-29" order="29" />
    <amr id="GUM_academic_enjambment-30" order="30" />
    <amr id="GUM_academic_enjambment-31" order="31" />
    <amr id="GUM_academic_enjambment-32" order="32" />
    <amr id="GUM_academic_enjambment-33" order="33" />
    <amr id="GUM_academic_enjambment-34" order="34" />
    <amr id="GUM_academic_enjambment-35" order="35" />
    <amr id="GUM_academic_enjambment-36" order="36" />
    <amr id="GUM_academic_enjambment-37" order="37" />
    <amr id="GUM_academic_enjambment-38" order="38" />
    <amr id="GUM_academic_enjambment-39" order="39" />
    <amr id="GUM_academic_enjambment-40" order="40" />
    <amr id="GUM_academic_enjambment-41" order="41" />
    <amr id="GUM_academic_enjambment-42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_academic_enjambment-1" variable="c" concept="country" />
        <mention id="GUM_academic_enjambment-7" variable="c" concept="country" />
        <mention id="GUM_academic_enjambment-13" variable="c2" concept="country" />
        <mention id="GUM_academic_enjambment-20" variable="l" concept="language" />
        <mention id="GUM_academic_enjambment-29" variable="c4" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_academic_enjambment-4" variable="f" concept="facility" />
        <mention id="GUM_academic_enjambment-10" variable="f" concept="facility" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_academic_enjambment-4" variable="c" concept="company" />
        <mention id="GUM_academic_enjambment-10" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_academic_enjambment-4" variable="c2" concept="country" />
        <mention id="GUM_academic_enjambment-10" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_academic_enjambment-5" variable="p" concept="person" />
        <mention id="GUM_academic_enjambment-13" variable="p6" concept="publication" />
        <mention id="GUM_academic_enjambment-41" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_academic_enjambment-12" variable="e" concept="enjambment" />
        <mention id="GUM_academic_enjambment-13" variable="e3" concept="enjambment" />
        <implicitrole id="GUM_academic_enjambment-13" parentvariable="u" parentconcept="use-01" argument="ARG1" />
        <mention id="GUM_academic_enjambment-14" variable="e" concept="enjambment" />
        <mention id="GUM_academic_enjambment-15" variable="e" concept="enjambment" />
        <mention id="GUM_academic_enjambment-16" variable="e" concept="enjambment" />
        <implicitrole id="GUM_academic_enjambment-17" parentvariable="t" parentconcept="trigger-01" argument="ARG1" />
        <implicitrole id="GUM_academic_enjambment-17" parentvariable="i" parentconcept="identify-01" argument="ARG1" />
        <implicitrole id="GUM_academic_enjambment-18" parentvariable="p" parentconcept="permit-01" argument="ARG0" />
        <mention id="GUM_academic_enjambment-19" variable="e2" concept="enjambment" />
        <mention id="GUM_academic_enjambment-20" variable="e2" concept="enjambment" />
        <mention id="GUM_academic_enjambment-22" variable="e" concept="enjambment" />
        <mention id="GUM_academic_enjambment-29" variable="e" concept="encabalgamiento" />
        <mention id="GUM_academic_enjambment-30" variable="e3" concept="enjambment" />
        <mention id="GUM_academic_enjambment-37" variable="e2" concept="enjambment" />
        <mention id="GUM_academic_enjambment-39" variable="e3" concept="enjambment" />
        <mention id="GUM_academic_enjambment-40" variable="e2" concept="enjambment" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_academic_enjambment-12" variable="u" concept="unit" />
        <mention id="GUM_academic_enjambment-12" variable="p2" concept="phrase" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_academic_enjambment-12" variable="l2" concept="line" />
        <mention id="GUM_academic_enjambment-12" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_academic_enjambment-12" variable="p4" concept="poetry" />
        <mention id="GUM_academic_enjambment-27" variable="p" concept="poetry" />
        <mention id="GUM_academic_enjambment-30" variable="p3" concept="poetry" />
        <mention id="GUM_academic_enjambment-38" variable="p6" concept="poetry" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_academic_enjambment-12" variable="p3" concept="publication" />
        <mention id="GUM_academic_enjambment-13" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_academic_enjambment-12" variable="a" concept="affect-01" />
        <mention id="GUM_academic_enjambment-18" variable="a" concept="affect-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_academic_enjambment-12" variable="e3" concept="element" />
        <implicitrole id="GUM_academic_enjambment-12" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_academic_enjambment-13" variable="p3" concept="person" />
        <mention id="GUM_academic_enjambment-30" variable="p2" concept="person" />
        <implicitrole id="GUM_academic_enjambment-30" parentvariable="e" parentconcept="experiment-01" argument="ARG0" />
        <mention id="GUM_academic_enjambment-32" variable="p2" concept="person" />
        <mention id="GUM_academic_enjambment-37" variable="p" concept="person" />
        <mention id="GUM_academic_enjambment-38" variable="p5" concept="person" />
        <mention id="GUM_academic_enjambment-40" variable="p2" concept="person" />
        <mention id="GUM_academic_enjambment-41" variable="h" concept="he" />
        <mention id="GUM_academic_enjambment-42" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_academic_enjambment-13" variable="p7" concept="person" />
        <mention id="GUM_academic_enjambment-38" variable="p" concept="person" />
        <mention id="GUM_academic_enjambment-39" variable="p" concept="person" />
        <mention id="GUM_academic_enjambment-42" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_academic_enjambment-13" variable="d4" concept="date-entity" />
        <mention id="GUM_academic_enjambment-38" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_academic_enjambment-13" variable="d3" concept="date-entity" />
        <mention id="GUM_academic_enjambment-41" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_academic_enjambment-13" variable="d6" concept="date-entity" />
        <mention id="GUM_academic_enjambment-18" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_academic_enjambment-13" variable="p11" concept="person" />
        <mention id="GUM_academic_enjambment-18" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_academic_enjambment-14" variable="s" concept="study-01" />
        <mention id="GUM_academic_enjambment-15" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_academic_enjambment-15" variable="w" concept="we" />
        <mention id="GUM_academic_enjambment-20" variable="w" concept="we" />
        <mention id="GUM_academic_enjambment-22" variable="w" concept="we" />
        <implicitrole id="GUM_academic_enjambment-22" parentvariable="a" parentconcept="adopt-01" argument="ARG0" />
        <mention id="GUM_academic_enjambment-23" variable="w" concept="we" />
        <implicitrole id="GUM_academic_enjambment-23" parentvariable="d" parentconcept="describe-01" argument="ARG0" />
        <mention id="GUM_academic_enjambment-24" variable="w" concept="we" />
        <implicitrole id="GUM_academic_enjambment-24" parentvariable="d" parentconcept="discuss-01" argument="ARG0" />
        <implicitrole id="GUM_academic_enjambment-24" parentvariable="f" parentconcept="find-01" argument="ARG0" />
        <mention id="GUM_academic_enjambment-32" variable="w" concept="we" />
        <mention id="GUM_academic_enjambment-34" variable="w" concept="we" />
        <mention id="GUM_academic_enjambment-36" variable="w" concept="we" />
        <mention id="GUM_academic_enjambment-37" variable="w" concept="we" />
        <implicitrole id="GUM_academic_enjambment-39" parentvariable="t" parentconcept="translate-01" argument="ARG0" />
        <mention id="GUM_academic_enjambment-42" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_academic_enjambment-15" variable="s" concept="software" />
        <mention id="GUM_academic_enjambment-23" variable="s" concept="system" />
        <mention id="GUM_academic_enjambment-23" variable="s2" concept="system" />
        <mention id="GUM_academic_enjambment-37" variable="s3" concept="system" />
        <mention id="GUM_academic_enjambment-42" variable="s" concept="system" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_academic_enjambment-15" variable="l" concept="language" />
        <mention id="GUM_academic_enjambment-26" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_academic_enjambment-15" variable="c2" concept="corpus" />
        <mention id="GUM_academic_enjambment-23" variable="c" concept="corpus" />
        <mention id="GUM_academic_enjambment-24" variable="c" concept="corpus" />
        <mention id="GUM_academic_enjambment-25" variable="c2" concept="corpus" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_academic_enjambment-17" variable="u" concept="unit" />
        <implicitrole id="GUM_academic_enjambment-17" parentvariable="s5" parentconcept="split-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_academic_enjambment-17" variable="a2" concept="and" />
        <implicitrole id="GUM_academic_enjambment-17" parentvariable="s4" parentconcept="suffice-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_academic_enjambment-20" variable="s" concept="study-01" />
        <mention id="GUM_academic_enjambment-25" variable="p2" concept="project" />
        <mention id="GUM_academic_enjambment-37" variable="p3" concept="project" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_academic_enjambment-21" variable="a" concept="abstract" />
        <mention id="GUM_academic_enjambment-25" variable="h" concept="here" />
        <mention id="GUM_academic_enjambment-39" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_academic_enjambment-25" variable="w" concept="website" />
        <mention id="GUM_academic_enjambment-37" variable="s2" concept="site" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_academic_enjambment-27" variable="m" concept="match-01" />
        <mention id="GUM_academic_enjambment-28" variable="t" concept="trend-01" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_academic_enjambment-29" variable="o" concept="or" />
        <mention id="GUM_academic_enjambment-29" variable="u" concept="unit" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_academic_enjambment-31" variable="e" concept="enjambment" />
        <mention id="GUM_academic_enjambment-32" variable="l" concept="lexical" />
        <mention id="GUM_academic_enjambment-32" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_academic_enjambment-33" variable="e" concept="enjambment" />
        <mention id="GUM_academic_enjambment-34" variable="e" concept="enjambment" />
        <mention id="GUM_academic_enjambment-34" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_academic_enjambment-35" variable="c" concept="clause" />
        <mention id="GUM_academic_enjambment-36" variable="e" concept="enjambment" />
        <mention id="GUM_academic_enjambment-36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_academic_enjambment-37" variable="e" concept="environment" />
        <mention id="GUM_academic_enjambment-38" variable="e2" concept="environment" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_academic_enjambment-37" variable="t2" concept="type" />
        <mention id="GUM_academic_enjambment-38" variable="t" concept="type" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_academic_enjambment-38" variable="o" concept="occur-01" />
        <mention id="GUM_academic_enjambment-39" variable="c3" concept="case" />
        <mention id="GUM_academic_enjambment-39" variable="c2" concept="case" />
        <mention id="GUM_academic_enjambment-42" variable="c" concept="case-03" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_academic_enjambment-39" variable="e" concept="enlace" />
        <mention id="GUM_academic_enjambment-39" variable="e2" concept="expand-01" />
        <mention id="GUM_academic_enjambment-42" variable="e" concept="expand-01" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_academic_enjambment-41" variable="t" concept="typology" />
        <mention id="GUM_academic_enjambment-42" variable="t" concept="type" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
