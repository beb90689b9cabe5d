<document>
  <sentences docid="GUM_academic_lighting">
    <amr id="GUM_academic_lighting-1" order="1" />
    <amr id="GUM_academic_lighting-2" order="2" />
    <amr id="GUM_academic_lighting-3" order="3" />
    <amr id="GUM_academic_lighting-4" order="4" />
    <amr id="GUM_academic_lighting-5" order="5" />
    <amr id="GUM_academic_lighting-6" order="6" />
    <amr id="GUM_academic_lighting-7" order="7" />
    <amr id="GUM_academic_lighting-8" order="8" />
    <amr id="GUM_academic_lighting-9" order="9" />
    <amr id="GUM_academic_lighting-10" order="10" />
    <amr id="GUM_academic_lighting-11" order="11" />
    <amr id="GUM_academic_lighting-12" order="12" />
    <amr id="GUM_academic_lighting-13" order="13" />
    <amr id="GUM_academic_lighting-14" order="14" />
    <amr id="GUM_academic_lighting-15" order="15" />
    <amr id="GUM_academic_lighting-16" order="16" />
    <amr id="GUM_academic_lighting-17" order="17" />
    <amr id="GUM_academic_lighting-18" order="18" />
    <amr id="GUM_academic_lighting-19" order="19" />
    <amr id="GUM_academic_lighting-20" order="20" />
    <amr id="GUM_academic_lighting-21" order="21" />
    <amr id="GUM_academic_lighting-22" order="22" />
    <amr id="GUM_academic_lighting-23" order="23" />
    <amr id="GUM_academic_lighting-24" order="24" />
    <amr id="GUM_academic_lighting-25" order="25" />
    <amr id="GUM_academic_lighting-26" order="26" />
    <amr id="GUM_academic_lighting-27" order="27" />
    <amr id="GUM_academic_lighting-28" order="28" />
    <amr id="GUM_academic_lighting-29" order="29" />
    <amr id="GUM_academic_lighting-30" order="30" />
    <amr id="GUM_academic_lighting-31" order="31" />
    <amr id="GUM_academic_lighting-32" order="32" />
    <amr id="GUM_academic_lighting-33" order="33" />
    <amr id="GUM_academic_lighting-34" order="34" />
    <amr id="GUM_academic_lighting-35" order="35" />
    <amr id="GUM_academic_lighting-36" order="36" />
    <amr id="GUM_academic_lighting-37" order="37" />
    <amr id="GUM_academic_lighting-38" order="38" />
    <amr id="GUM_academic_lighting-39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_academic_lighting-1" variable="p" concept="product" />
        <mention id="GUM_academic_lighting-12" variable="p4" concept="product" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_academic_lighting-1" variable="b2" concept="bulb" />
        <mention id="GUM_academic_lighting-12" variable="b" concept="bulb" />
        <mention id="GUM_academic_lighting-39" variable="b" concept="bulb" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_academic_lighting-2" variable="a" concept="and" />
        <mention id="GUM_academic_lighting-38" variable="p" concept="proponent" />
        <mention id="GUM_academic_lighting-39" variable="p" concept="proponent" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_academic_lighting-3" variable="c2" concept="country" />
        <mention id="GUM_academic_lighting-7" variable="c2" concept="country" />
        <mention id="GUM_academic_lighting-14" variable="c" concept="country" />
        <mention id="GUM_academic_lighting-19" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_academic_lighting-5" variable="t" concept="today" />
        <mention id="GUM_academic_lighting-20" variable="t2" concept="today" />
        <mention id="GUM_academic_lighting-29" variable="t" concept="today" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_academic_lighting-5" variable="l" concept="light" />
        <mention id="GUM_academic_lighting-7" variable="l" concept="light-04" />
        <mention id="GUM_academic_lighting-8" variable="l2" concept="light-04" />
        <implicitrole id="GUM_academic_lighting-20" parentvariable="n3" parentconcept="need-01" argument="ARG1" />
        <mention id="GUM_academic_lighting-21" variable="l" concept="light-04" />
        <mention id="GUM_academic_lighting-24" variable="l2" concept="light-04" />
        <mention id="GUM_academic_lighting-26" variable="l" concept="light-04" />
        <mention id="GUM_academic_lighting-29" variable="l" concept="light-04" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_academic_lighting-7" variable="h" concept="household" />
        <mention id="GUM_academic_lighting-8" variable="h" concept="home" />
        <mention id="GUM_academic_lighting-9" variable="h2" concept="household" />
        <mention id="GUM_academic_lighting-21" variable="h" concept="household" />
        <mention id="GUM_academic_lighting-26" variable="h" concept="household" />
        <mention id="GUM_academic_lighting-29" variable="h2" concept="household" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_academic_lighting-7" variable="e" concept="energy" />
        <mention id="GUM_academic_lighting-14" variable="e2" concept="energy" />
        <mention id="GUM_academic_lighting-20" variable="e" concept="energy" />
        <mention id="GUM_academic_lighting-21" variable="e" concept="energy" />
        <mention id="GUM_academic_lighting-21" variable="e5" concept="energy" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_academic_lighting-7" variable="c" concept="consume-01" />
        <mention id="GUM_academic_lighting-21" variable="c" concept="consume-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_academic_lighting-9" variable="p" concept="product" />
        <mention id="GUM_academic_lighting-10" variable="c3" concept="company" />
        <mention id="GUM_academic_lighting-26" variable="b2" concept="bulb" />
        <mention id="GUM_academic_lighting-29" variable="s" concept="source" />
        <implicitrole id="GUM_academic_lighting-30" parentvariable="u" parentconcept="use-01" argument="ARG1" />
        <implicitrole id="GUM_academic_lighting-31" parentvariable="c2" parentconcept="contain-01" argument="ARG0" />
        <mention id="GUM_academic_lighting-35" variable="b" concept="bulb" />
        <mention id="GUM_academic_lighting-39" variable="b2" concept="bulb" />
        <implicitrole id="GUM_academic_lighting-39" parentvariable="h3" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_academic_lighting-10" variable="p" concept="problem" />
        <mention id="GUM_academic_lighting-11" variable="t" concept="this" />
        <mention id="GUM_academic_lighting-12" variable="p3" concept="problem" />
        <mention id="GUM_academic_lighting-31" variable="p" concept="problem" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_academic_lighting-10" variable="m" concept="mercury" />
        <mention id="GUM_academic_lighting-11" variable="m" concept="mercury" />
        <implicitrole id="GUM_academic_lighting-11" parentvariable="e" parentconcept="emit-01" argument="ARG0" />
        <mention id="GUM_academic_lighting-31" variable="m" concept="mercury" />
        <mention id="GUM_academic_lighting-32" variable="m2" concept="mercury" />
        <mention id="GUM_academic_lighting-32" variable="m" concept="mercury" />
        <mention id="GUM_academic_lighting-33" variable="i" concept="it" />
        <mention id="GUM_academic_lighting-34" variable="m" concept="mercury" />
        <implicitrole id="GUM_academic_lighting-34" parentvariable="e" parentconcept="emit-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_academic_lighting-11" variable="a" concept="affect-01" />
        <mention id="GUM_academic_lighting-34" variable="a2" concept="affect-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_academic_lighting-11" variable="r" concept="radiate-01" />
        <mention id="GUM_academic_lighting-34" variable="r" concept="radiate-01" />
        <mention id="GUM_academic_lighting-35" variable="r" concept="radiate-01" />
        <mention id="GUM_academic_lighting-36" variable="s2" concept="small-molecule" />
        <mention id="GUM_academic_lighting-37" variable="s2" concept="small-molecule" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_academic_lighting-12" variable="s2" concept="study-01" />
        <mention id="GUM_academic_lighting-38" variable="s" concept="study-01" />
        <mention id="GUM_academic_lighting-39" variable="s" concept="study-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_academic_lighting-12" variable="e" concept="environment" />
        <mention id="GUM_academic_lighting-33" variable="e" concept="environment" />
        <mention id="GUM_academic_lighting-39" variable="e2" concept="environment" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_academic_lighting-14" variable="e" concept="electricity" />
        <mention id="GUM_academic_lighting-15" variable="e" concept="electricity" />
        <mention id="GUM_academic_lighting-16" variable="e" concept="electricity" />
        <mention id="GUM_academic_lighting-19" variable="p" concept="power" />
        <mention id="GUM_academic_lighting-20" variable="e2" concept="electricity" />
        <mention id="GUM_academic_lighting-23" variable="e" concept="electricity" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_academic_lighting-16" variable="d2" concept="demand-01" />
        <mention id="GUM_academic_lighting-17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_academic_lighting-16" variable="r" concept="residential" />
        <mention id="GUM_academic_lighting-21" variable="s" concept="sector" />
        <mention id="GUM_academic_lighting-23" variable="s" concept="sector" />
        <mention id="GUM_academic_lighting-28" variable="r" concept="residential" />
        <mention id="GUM_academic_lighting-39" variable="r2" concept="residential" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_academic_lighting-18" variable="f" concept="figure" />
        <mention id="GUM_academic_lighting-20" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_academic_lighting-21" variable="f" concept="figure" />
        <mention id="GUM_academic_lighting-22" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_academic_lighting-24" variable="e" concept="energy" />
        <mention id="GUM_academic_lighting-25" variable="e2" concept="energy" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_academic_lighting-24" variable="b" concept="bulb" />
        <mention id="GUM_academic_lighting-25" variable="b" concept="bulb" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_academic_lighting-26" variable="t" concept="type" />
        <mention id="GUM_academic_lighting-26" variable="a" concept="and" />
        <mention id="GUM_academic_lighting-27" variable="t" concept="they" />
        <mention id="GUM_academic_lighting-38" variable="l" concept="light" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_academic_lighting-26" variable="d" concept="diode" />
        <mention id="GUM_academic_lighting-26" variable="p" concept="product" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_academic_lighting-26" variable="l3" concept="light" />
        <mention id="GUM_academic_lighting-26" variable="p2" concept="product" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_academic_lighting-28" variable="c" concept="choose-01" />
        <implicitrole id="GUM_academic_lighting-28" parentvariable="c2" parentconcept="cause-01" argument="ARG0" />
        <mention id="GUM_academic_lighting-38" variable="s2" concept="situation" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_academic_lighting-28" variable="e2" concept="efficient-01" />
        <mention id="GUM_academic_lighting-38" variable="e" concept="efficient-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_academic_lighting-30" variable="u" concept="use-01" />
        <implicitrole id="GUM_academic_lighting-30" parentvariable="d2" parentconcept="decrease-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_academic_lighting-35" variable="l" concept="light" />
        <mention id="GUM_academic_lighting-38" variable="l2" concept="light" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_academic_lighting-36" variable="s" concept="skin" />
        <implicitrole id="GUM_academic_lighting-36" parentvariable="r2" parentconcept="react-01" argument="ARG0" />
        <mention id="GUM_academic_lighting-37" variable="s" concept="skin" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_academic_lighting-36" variable="r2" concept="react-01" />
        <mention id="GUM_academic_lighting-36" variable="a4" concept="and" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_academic_lighting-36" variable="d" concept="disease" />
        <mention id="GUM_academic_lighting-36" variable="s3" concept="sunburn-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
