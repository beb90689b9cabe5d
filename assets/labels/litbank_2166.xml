<document>
  <sentences docid="litbank_2166">
    <amr id="litbank_2166.1" order="1" />
    <amr id="litbank_2166.2" order="2" />
    <amr id="litbank_2166.3" order="3" />
    <amr id="litbank_2166.4" order="4" />
    <amr id="litbank_2166.5" order="5" />
    <amr id="litbank_2166.6" order="6" />
    <amr id="litbank_2166.7" order="7" />
    <amr id="litbank_2166.8" order="8" />
    <amr id="litbank_2166.9" order="9" />
    <amr id="litbank_2166.10" order="10" />
    <amr id="litbank_2166.11" order="11" />
    <amr id="litbank_2166.12" order="12" />
    <amr id="litbank_2166.13" order="13" />
    <amr id="litbank_2166.14" order="14" />
    <amr id="litbank_2166.15" order="15" />
    <amr id="litbank_2166.16" order="16" />
    <amr id="litbank_2166.17" order="17" />
    <amr id="litbank_2166.18" order="18" />
    <amr id="litbank_2166.19" order="19" />
    <amr id="litbank_2166.20" order="20" />
    <amr id="litbank_2166.21" order="21" />
    <amr id="litbank_2166.22" order="22" />
    <amr id="litbank_2166.23" order="23" />
    <amr id="litbank_2166.24" order="24" />
    <amr id="litbank_2166.25" order="25" />
    <amr id="litbank_2166.26" order="26" />
    <amr id="litbank_2166.27" order="27" />
    <amr id="litbank_2166.28" order="28" />
    <amr id="litbank_2166.29" order="29" />
    <amr id="litbank_2166.30" order="30" />
    <amr id="litbank_2166.31" order="31" />
    <amr id="litbank_2166.32" order="32" />
    <amr id="litbank_2166.33" order="33" />
    <amr id="litbank_2166.34" order="34" />
    <amr id="litbank_2166.35" order="35" />
    <amr id="litbank_2166.36" order="36" />
    <amr id="litbank_2166.37" order="37" />
    <amr id="litbank_2166.38" order="38" />
    <amr id="litbank_2166.39" order="39" />
    <amr id="litbank_2166.40" order="40" />
    <amr id="litbank_2166.41" order="41" />
    <amr id="litbank_2166.42" order="42" />
    <amr id="litbank_2166.43" order="43" />
    <amr id="litbank_2166.44" order="44" />
    <amr id="litbank_2166.45" order="45" />
    <amr id="litbank_2166.46" order="46" />
    <amr id="litbank_2166.47" order="47" />
    <amr id="litbank_2166.48" order="48" />
    <amr id="litbank_2166.49" order="49" />
    <amr id="litbank_2166.50" order="50" />
    <amr id="litbank_2166.51" order="51" />
    <amr id="litbank_2166.52" order="52" />
    <amr id="litbank_2166.53" order="53" />
    <amr id="litbank_2166.54" order="54" />
    <amr id="litbank_2166.55" order="55" />
    <amr id="litbank_2166.56" order="56" />
    <amr id="litbank_2166.57" order="57" />
    <amr id="litbank_2166.58" order="58" />
    <amr id="litbank_2166.59" order="59" />
    <amr id="litbank_2166.60" order="60" />
    <amr id="litbank_2166.61" order="61" />
    <amr id="litbank_2166.62" order="62" />
    <amr id="litbank_2166.63" order="63" />
    <amr id="litbank_2166.64" order="64" />
    <amr id="litbank_2166.65" order="65" />
    <amr id="litbank_2166.66" order="66" />
    <amr id="litbank_2166.67" order="67" />
    <amr id="litbank_2166.68" order="68" />
    <amr id="litbank_2166.69" order="69" />
    <amr id="litbank_2166.70" order="70" />
    <amr id="litbank_2166.71" order="71" />
    <amr id="litbank_2166.72" order="72" />
    <amr id="litbank_2166.73" order="73" />
    <amr id="litbank_2166.74" order="74" />
    <amr id="litbank_2166.75" order="75" />
    <amr id="litbank_2166.76" order="76" />
    <amr id="litbank_2166.77" order="77" />
    <amr id="litbank_2166.78" order="78" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_2166.1" variable="i" concept="i" />
        <mention id="litbank_2166.2" variable="i" concept="i" />
        <mention id="litbank_2166.3" variable="i" concept="i" />
        <mention id="litbank_2166.4" variable="i" concept="i" />
        <mention id="litbank_2166.5" variable="i" concept="i" />
        <mention id="litbank_2166.6" variable="i" concept="i" />
        <mention id="litbank_2166.7" variable="i" concept="i" />
        <mention id="litbank_2166.8" variable="i" concept="i" />
        <mention id="litbank_2166.9" variable="i" concept="i" />
        <mention id="litbank_2166.10" variable="i" concept="i" />
        <mention id="litbank_2166.11" variable="i" concept="i" />
        <mention id="litbank_2166.12" variable="i" concept="i" />
        <mention id="litbank_2166.13" variable="i" concept="i" />
        <mention id="litbank_2166.14" variable="i" concept="i" />
        <mention id="litbank_2166.16" variable="i2" concept="i" />
        <mention id="litbank_2166.17" variable="i2" concept="i" />
        <mention id="litbank_2166.19" variable="i" concept="i" />
        <mention id="litbank_2166.21" variable="i" concept="i" />
        <implicitrole id="litbank_2166.22" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2166.25" variable="i" concept="i" />
        <mention id="litbank_2166.26" variable="i" concept="i" />
        <mention id="litbank_2166.27" variable="i" concept="i" />
        <mention id="litbank_2166.28" variable="i2" concept="i" />
        <mention id="litbank_2166.29" variable="i" concept="i" />
        <implicitrole id="litbank_2166.32" parentvariable="s" parentconcept="start-01" argument="ARG0" />
        <mention id="litbank_2166.33" variable="i" concept="i" />
        <mention id="litbank_2166.33" variable="p" concept="person" />
        <mention id="litbank_2166.34" variable="i" concept="i" />
        <mention id="litbank_2166.36" variable="i" concept="i" />
        <mention id="litbank_2166.37" variable="i" concept="i" />
        <mention id="litbank_2166.38" variable="i" concept="i" />
        <mention id="litbank_2166.39" variable="i" concept="i" />
        <mention id="litbank_2166.40" variable="i" concept="i" />
        <mention id="litbank_2166.41" variable="i" concept="i" />
        <implicitrole id="litbank_2166.41" parentvariable="d" parentconcept="defend-01" argument="ARG1" />
        <mention id="litbank_2166.42" variable="i" concept="i" />
        <mention id="litbank_2166.43" variable="i" concept="i" />
        <mention id="litbank_2166.43" variable="m" concept="man" />
        <mention id="litbank_2166.44" variable="i" concept="i" />
        <mention id="litbank_2166.45" variable="i" concept="i" />
        <mention id="litbank_2166.46" variable="i" concept="i" />
        <mention id="litbank_2166.48" variable="i" concept="i" />
        <mention id="litbank_2166.49" variable="i" concept="i" />
        <mention id="litbank_2166.50" variable="i" concept="i" />
        <mention id="litbank_2166.51" variable="i" concept="i" />
        <mention id="litbank_2166.51" variable="i3" concept="i" />
        <mention id="litbank_2166.52" variable="i" concept="i" />
        <mention id="litbank_2166.53" variable="i2" concept="i" />
        <mention id="litbank_2166.54" variable="i" concept="i" />
        <mention id="litbank_2166.56" variable="i" concept="i" />
        <implicitrole id="litbank_2166.56" parentvariable="r" parentconcept="remind-01" argument="ARG2" />
        <mention id="litbank_2166.57" variable="i" concept="i" />
        <mention id="litbank_2166.57" variable="i2" concept="i" />
        <mention id="litbank_2166.59" variable="i" concept="i" />
        <mention id="litbank_2166.59" variable="i4" concept="i" />
        <mention id="litbank_2166.60" variable="i" concept="i" />
        <mention id="litbank_2166.61" variable="i" concept="i" />
        <mention id="litbank_2166.63" variable="i" concept="i" />
        <mention id="litbank_2166.64" variable="i" concept="i" />
        <mention id="litbank_2166.65" variable="i" concept="i" />
        <mention id="litbank_2166.66" variable="i" concept="i" />
        <mention id="litbank_2166.67" variable="i" concept="i" />
        <mention id="litbank_2166.68" variable="i" concept="i" />
        <mention id="litbank_2166.70" variable="i" concept="i" />
        <mention id="litbank_2166.72" variable="i" concept="i" />
        <mention id="litbank_2166.76" variable="i" concept="i" />
        <implicitrole id="litbank_2166.76" parentvariable="m" parentconcept="mistake-02" argument="ARG0" />
        <mention id="litbank_2166.77" variable="i2" concept="i" />
        <mention id="litbank_2166.78" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_2166.1" variable="p" concept="person" />
        <mention id="litbank_2166.12" variable="p" concept="person" />
        <mention id="litbank_2166.46" variable="p" concept="person" />
        <mention id="litbank_2166.54" variable="g" concept="gentleman" />
        <mention id="litbank_2166.55" variable="h2" concept="he" />
        <mention id="litbank_2166.56" variable="h2" concept="he" />
        <implicitrole id="litbank_2166.56" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="litbank_2166.59" variable="p2" concept="person" />
        <mention id="litbank_2166.60" variable="p" concept="person" />
        <mention id="litbank_2166.60" variable="m" concept="man" />
        <mention id="litbank_2166.61" variable="h" concept="he" />
        <mention id="litbank_2166.62" variable="p" concept="person" />
        <implicitrole id="litbank_2166.62" parentvariable="d2" parentconcept="differ-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_2166.1" variable="h" concept="history" />
        <mention id="litbank_2166.2" variable="i2" concept="it" />
        <mention id="litbank_2166.9" variable="b" concept="book" />
        <mention id="litbank_2166.20" variable="h2" concept="history" />
        <implicitrole id="litbank_2166.20" parentvariable="r3" parentconcept="read-01" argument="ARG3" />
        <mention id="litbank_2166.21" variable="s" concept="story" />
        <mention id="litbank_2166.21" variable="s2" concept="story" />
        <mention id="litbank_2166.22" variable="i2" concept="it" />
        <mention id="litbank_2166.26" variable="h" concept="history" />
        <implicitrole id="litbank_2166.32" parentvariable="s" parentconcept="start-01" argument="ARG1" />
        <mention id="litbank_2166.37" variable="t" concept="tale" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_2166.1" variable="w" concept="write-01" />
        <mention id="litbank_2166.9" variable="w2" concept="write-01" />
        <implicitrole id="litbank_2166.9" parentvariable="b2" parentconcept="be-located-at-91" argument="ARG1" />
        <implicitrole id="litbank_2166.12" parentvariable="a" parentconcept="ask-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_2166.1" variable="m2" concept="meet-03" />
        <mention id="litbank_2166.46" variable="m" concept="meet-02" />
        <mention id="litbank_2166.47" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_2166.3" variable="l" concept="life" />
        <mention id="litbank_2166.16" variable="l3" concept="life" />
        <mention id="litbank_2166.38" variable="l" concept="life" />
        <mention id="litbank_2166.64" variable="l2" concept="life" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_2166.6" variable="p" concept="pile" />
        <mention id="litbank_2166.7" variable="i2" concept="it" />
        <mention id="litbank_2166.7" variable="p2" concept="pile" />
        <implicitrole id="litbank_2166.7" parentvariable="g2" parentconcept="go-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_2166.12" variable="p2" concept="person" />
        <mention id="litbank_2166.46" variable="p2" concept="person" />
        <mention id="litbank_2166.62" variable="m" concept="man" />
        <mention id="litbank_2166.63" variable="h" concept="he" />
        <implicitrole id="litbank_2166.63" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG0" />
        <mention id="litbank_2166.68" variable="m2" concept="man" />
        <mention id="litbank_2166.72" variable="o" concept="officer" />
        <mention id="litbank_2166.72" variable="p" concept="person" />
        <mention id="litbank_2166.73" variable="h" concept="he" />
        <mention id="litbank_2166.74" variable="h" concept="he" />
        <mention id="litbank_2166.75" variable="h2" concept="he" />
        <mention id="litbank_2166.76" variable="h" concept="he" />
        <mention id="litbank_2166.77" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_2166.12" variable="a2" concept="and" />
        <mention id="litbank_2166.46" variable="a" concept="and" />
        <mention id="litbank_2166.53" variable="p" concept="passenger" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_2166.13" variable="h" concept="here" />
        <mention id="litbank_2166.13" variable="c" concept="city" />
        <mention id="litbank_2166.33" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_2166.13" variable="p" concept="pain-01" />
        <mention id="litbank_2166.14" variable="t" concept="trouble" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_2166.14" variable="l2" concept="lion" />
        <implicitrole id="litbank_2166.16" parentvariable="c" parentconcept="chew-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_2166.16" variable="c" concept="chew-01" />
        <mention id="litbank_2166.17" variable="i" concept="it" />
        <implicitrole id="litbank_2166.17" parentvariable="l" parentconcept="like-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_2166.19" variable="p" concept="person" />
        <mention id="litbank_2166.20" variable="p5" concept="person" />
        <mention id="litbank_2166.37" variable="p" concept="person" />
        <mention id="litbank_2166.37" variable="b2" concept="boy" />
        <implicitrole id="litbank_2166.37" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_2166.19" variable="t" concept="there" />
        <mention id="litbank_2166.19" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_2166.21" variable="t" concept="tell-01" />
        <mention id="litbank_2166.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_2166.24" variable="p" concept="person" />
        <mention id="litbank_2166.25" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_2166.25" variable="a" concept="age-01" />
        <implicitrole id="litbank_2166.25" parentvariable="c2" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_2166.27" variable="y" concept="yoke" />
        <mention id="litbank_2166.28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_2166.33" variable="s2" concept="state" />
        <mention id="litbank_2166.51" variable="c4" concept="city" />
        <mention id="litbank_2166.52" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_2166.35" variable="a" concept="amr-unknown" />
        <implicitrole id="litbank_2166.36" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <mention id="litbank_2166.65" variable="t" concept="truth-value" />
        <mention id="litbank_2166.66" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_2166.39" variable="r" concept="remain-01" />
        <implicitrole id="litbank_2166.40" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_2166.42" variable="a3" concept="almighty" />
        <mention id="litbank_2166.67" variable="g" concept="god" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_2166.42" variable="w" concept="we" />
        <mention id="litbank_2166.42" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_2166.42" variable="d" concept="defend-01" />
        <mention id="litbank_2166.42" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_2166.43" variable="f" concept="fight-01" />
        <mention id="litbank_2166.44" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_2166.44" variable="p2" concept="person" />
        <mention id="litbank_2166.45" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_2166.48" variable="h" concept="hunt-01" />
        <mention id="litbank_2166.49" variable="t" concept="trip-03" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_2166.51" variable="c5" concept="city" />
        <mention id="litbank_2166.52" variable="f" concept="facility" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_2166.51" variable="r" concept="road" />
        <mention id="litbank_2166.52" variable="a2" concept="aboard" />
        <mention id="litbank_2166.53" variable="o" concept="on-board" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_2166.52" variable="p" concept="passenger" />
        <mention id="litbank_2166.53" variable="p2" concept="passenger" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_2166.57" variable="g" concept="gentry" />
        <mention id="litbank_2166.57" variable="g2" concept="gentry" />
        <mention id="litbank_2166.58" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_2166.57" variable="p3" concept="picture" />
        <mention id="litbank_2166.59" variable="p4" concept="picture" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_2166.63" variable="m3" concept="man" />
        <mention id="litbank_2166.64" variable="t2" concept="they" />
        <mention id="litbank_2166.64" variable="f" concept="fellow" />
        <implicitrole id="litbank_2166.64" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_2166.63" variable="s" concept="suspect-01" />
        <implicitrole id="litbank_2166.63" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_2166.63" variable="n" concept="navy" />
        <mention id="litbank_2166.63" variable="n2" concept="navy" />
        <mention id="litbank_2166.66" variable="m2" concept="military" />
        <mention id="litbank_2166.68" variable="n" concept="navy" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_2166.66" variable="p" concept="person" />
        <mention id="litbank_2166.66" variable="t2" concept="they" />
        <mention id="litbank_2166.67" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_2166.68" variable="s" concept="she" />
        <mention id="litbank_2166.68" variable="p2" concept="person" />
        <implicitrole id="litbank_2166.68" parentvariable="e" parentconcept="employ-01" argument="ARG0" />
        <implicitrole id="litbank_2166.68" parentvariable="s2" parentconcept="serve-01" argument="ARG2" />
        <mention id="litbank_2166.69" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_2166.68" variable="h" concept="have-org-role-91" />
        <implicitrole id="litbank_2166.68" parentvariable="a4" parentconcept="ascertain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_2166.69" variable="p" concept="person" />
        <mention id="litbank_2166.70" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_2166.69" variable="t" concept="this" />
        <mention id="litbank_2166.69" variable="s" concept="shoot-02" />
        <mention id="litbank_2166.70" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-41">
        <implicitrole id="litbank_2166.74" parentvariable="w" parentconcept="wear-01" argument="ARG1" />
        <mention id="litbank_2166.75" variable="i" concept="it" />
        <mention id="litbank_2166.76" variable="i2" concept="it" />
        <mention id="litbank_2166.77" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_2166.74" variable="e" concept="eye" />
        <mention id="litbank_2166.75" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_2166.76" variable="t" concept="think-01" />
        <mention id="litbank_2166.76" variable="m" concept="mistake-02" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_2166.77" variable="t2" concept="tooth" />
        <mention id="litbank_2166.77" variable="t4" concept="tooth" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
