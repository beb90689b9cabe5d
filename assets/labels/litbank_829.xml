<document>
  <sentences docid="litbank_829">
    <amr id="litbank_829.1" order="1" />
    <amr id="litbank_829.2" order="2" />
    <amr id="litbank_829.3" order="3" />
    <amr id="litbank_829.4" order="4" />
    <amr id="litbank_829.5" order="5" />
    <amr id="litbank_829.6" order="6" />
    <amr id="litbank_829.7" order="7" />
    <amr id="litbank_829.8" order="8" />
    <amr id="litbank_829.9" order="9" />
    <amr id="litbank_829.10" order="10" />
    <amr id="litbank_829.11" order="11" />
    <amr id="litbank_829.12" order="12" />
    <amr id="litbank_829.13" order="13" />
    <amr id="litbank_829.14" order="14" />
    <amr id="litbank_829.15" order="15" />
    <amr id="litbank_829.16" order="16" />
    <amr id="litbank_829.17" order="17" />
    <amr id="litbank_829.18" order="18" />
    <amr id="litbank_829.19" order="19" />
    <amr id="litbank_829.20" order="20" />
    <amr id="litbank_829.21" order="21" />
    <amr id="litbank_829.22" order="22" />
    <amr id="litbank_829.23" order="23" />
    <amr id="litbank_829.24" order="24" />
    <amr id="litbank_829.25" order="25" />
    <amr id="litbank_829.26" order="26" />
    <amr id="litbank_829.27" order="27" />
    <amr id="litbank_829.28" order="28" />
    <amr id="litbank_829.29" order="29" />
    <amr id="litbank_829.30" order="30" />
    <amr id="litbank_829.31" order="31" />
    <amr id="litbank_829.32" order="32" />
    <amr id="litbank_829.33" order="33" />
    <amr id="litbank_829.34" order="34" />
    <amr id="litbank_829.35" order="35" />
    <amr id="litbank_829.36" order="36" />
    <amr id="litbank_829.37" order="37" />
    <amr id="litbank_829.38" order="38" />
    <amr id="litbank_829.39" order="39" />
    <amr id="litbank_829.40" order="40" />
    <amr id="litbank_829.41" order="41" />
    <amr id="litbank_829.42" order="42" />
    <amr id="litbank_829.43" order="43" />
    <amr id="litbank_829.44" order="44" />
    <amr id="litbank_829.45" order="45" />
    <amr id="litbank_829.46" order="46" />
    <amr id="litbank_829.47" order="47" />
    <amr id="litbank_829.48" order="48" />
    <amr id="litbank_829.49" order="49" />
    <amr id="litbank_829.50" order="50" />
    <amr id="litbank_829.51" order="51" />
    <amr id="litbank_829.52" order="52" />
    <amr id="litbank_829.53" order="53" />
    <amr id="litbank_829.54" order="54" />
    <amr id="litbank_829.55" order="55" />
    <amr id="litbank_829.56" order="56" />
    <amr id="litbank_829.57" order="57" />
    <amr id="litbank_829.58" order="58" />
    <amr id="litbank_829.59" order="59" />
    <amr id="litbank_829.60" order="60" />
    <amr id="litbank_829.61" order="61" />
    <amr id="litbank_829.62" order="62" />
    <amr id="litbank_829.63" order="63" />
    <amr id="litbank_829.64" order="64" />
    <amr id="litbank_829.65" order="65" />
    <amr id="litbank_829.66" order="66" />
    <amr id="litbank_829.67" order="67" />
    <amr id="litbank_829.68" order="68" />
    <amr id="litbank_829.69" order="69" />
    <amr id="litbank_829.70" order="70" />
    <amr id="litbank_829.71" order="71" />
    <amr id="litbank_829.72" order="72" />
    <amr id="litbank_829.73" order="73" />
    <amr id="litbank_829.74" order="74" />
    <amr id="litbank_829.75" order="75" />
    <amr id="litbank_829.76" order="76" />
    <amr id="litbank_829.77" order="77" />
    <amr id="litbank_829.78" order="78" />
    <amr id="litbank_829.79" order="79" />
    <amr id="litbank_829.80" order="80" />
    <amr id="litbank_829.81" order="81" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_829.2" variable="c" concept="city" />
        <mention id="litbank_829.7" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_829.4" variable="p" concept="person" />
        <mention id="litbank_829.5" variable="h" concept="he" />
        <mention id="litbank_829.6" variable="h" concept="he" />
        <implicitrole id="litbank_829.7" parentvariable="g" parentconcept="get-03" argument="ARG1" />
        <implicitrole id="litbank_829.7" parentvariable="i2" parentconcept="imprison-01" argument="ARG1" />
        <implicitrole id="litbank_829.7" parentvariable="c" parentconcept="carry-01" argument="ARG1" />
        <mention id="litbank_829.8" variable="i" concept="i" />
        <implicitrole id="litbank_829.8" parentvariable="i2" parentconcept="include-91" argument="ARG1" />
        <mention id="litbank_829.9" variable="i" concept="i" />
        <mention id="litbank_829.9" variable="i2" concept="i" />
        <mention id="litbank_829.9" variable="i3" concept="i" />
        <implicitrole id="litbank_829.9" parentvariable="a6" parentconcept="apprentice-01" argument="ARG0" />
        <mention id="litbank_829.10" variable="i2" concept="i" />
        <implicitrole id="litbank_829.10" parentvariable="l" parentconcept="lay-01" argument="ARG0" />
        <mention id="litbank_829.11" variable="i" concept="i" />
        <mention id="litbank_829.11" variable="i2" concept="i" />
        <mention id="litbank_829.12" variable="i" concept="i" />
        <mention id="litbank_829.13" variable="i" concept="i" />
        <implicitrole id="litbank_829.13" parentvariable="r2" parentconcept="recommend-01" argument="ARG1" />
        <mention id="litbank_829.14" variable="i" concept="i" />
        <mention id="litbank_829.15" variable="i" concept="i" />
        <mention id="litbank_829.16" variable="i" concept="i" />
        <mention id="litbank_829.17" variable="i" concept="i" />
        <mention id="litbank_829.18" variable="i" concept="i" />
        <mention id="litbank_829.19" variable="i2" concept="i" />
        <implicitrole id="litbank_829.19" parentvariable="v" parentconcept="voyage-01" argument="ARG0" />
        <mention id="litbank_829.20" variable="i" concept="i" />
        <mention id="litbank_829.21" variable="i" concept="i" />
        <implicitrole id="litbank_829.21" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="litbank_829.27" variable="i3" concept="i" />
        <implicitrole id="litbank_829.27" parentvariable="i4" parentconcept="include-91" argument="ARG1" />
        <mention id="litbank_829.28" variable="i" concept="i" />
        <mention id="litbank_829.30" variable="i" concept="i" />
        <mention id="litbank_829.30" variable="i2" concept="i" />
        <mention id="litbank_829.31" variable="i" concept="i" />
        <mention id="litbank_829.32" variable="i" concept="i" />
        <mention id="litbank_829.33" variable="i" concept="i" />
        <mention id="litbank_829.34" variable="i" concept="i" />
        <mention id="litbank_829.35" variable="i" concept="i" />
        <implicitrole id="litbank_829.35" parentvariable="i2" parentconcept="incline-01" argument="ARG0" />
        <mention id="litbank_829.36" variable="i" concept="i" />
        <mention id="litbank_829.37" variable="i" concept="i" />
        <mention id="litbank_829.38" variable="i" concept="i" />
        <mention id="litbank_829.39" variable="i" concept="i" />
        <mention id="litbank_829.40" variable="i" concept="i" />
        <mention id="litbank_829.41" variable="i" concept="i" />
        <mention id="litbank_829.42" variable="i" concept="i" />
        <implicitrole id="litbank_829.43" parentvariable="a2" parentconcept="astonish-01" argument="ARG1" />
        <implicitrole id="litbank_829.43" parentvariable="r" parentconcept="roar-01" argument="ARG0" />
        <implicitrole id="litbank_829.43" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
        <mention id="litbank_829.44" variable="i3" concept="i" />
        <implicitrole id="litbank_829.44" parentvariable="a4" parentconcept="admire-01" argument="ARG1" />
        <mention id="litbank_829.45" variable="i" concept="i" />
        <mention id="litbank_829.46" variable="i" concept="i" />
        <mention id="litbank_829.46" variable="i2" concept="i" />
        <implicitrole id="litbank_829.46" parentvariable="p2" parentconcept="pull-01" argument="ARG0" />
        <implicitrole id="litbank_829.46" parentvariable="p3" parentconcept="pain-01" argument="ARG1" />
        <mention id="litbank_829.47" variable="i" concept="i" />
        <mention id="litbank_829.47" variable="i2" concept="i" />
        <mention id="litbank_829.47" variable="i6" concept="i" />
        <mention id="litbank_829.47" variable="i7" concept="i" />
        <implicitrole id="litbank_829.47" parentvariable="p3" parentconcept="prick-01" argument="ARG1" />
        <mention id="litbank_829.48" variable="i" concept="i" />
        <implicitrole id="litbank_829.48" parentvariable="g" parentconcept="groan-01" argument="ARG0" />
        <mention id="litbank_829.49" variable="i" concept="i" />
        <mention id="litbank_829.49" variable="i2" concept="i" />
        <mention id="litbank_829.50" variable="i" concept="i" />
        <mention id="litbank_829.51" variable="i2" concept="i" />
        <mention id="litbank_829.51" variable="i3" concept="i" />
        <mention id="litbank_829.51" variable="i7" concept="i" />
        <mention id="litbank_829.52" variable="i" concept="i" />
        <mention id="litbank_829.52" variable="i2" concept="i" />
        <mention id="litbank_829.52" variable="i5" concept="i" />
        <implicitrole id="litbank_829.52" parentvariable="o2" parentconcept="observe-01" argument="ARG0" />
        <mention id="litbank_829.53" variable="i2" concept="i" />
        <mention id="litbank_829.54" variable="i" concept="i" />
        <implicitrole id="litbank_829.54" parentvariable="t" parentconcept="threaten-01" argument="ARG2" />
        <mention id="litbank_829.55" variable="i" concept="i" />
        <mention id="litbank_829.55" variable="i2" concept="i" />
        <mention id="litbank_829.56" variable="i" concept="i" />
        <implicitrole id="litbank_829.56" parentvariable="l2" parentconcept="learn-01" argument="ARG0" />
        <mention id="litbank_829.57" variable="i2" concept="i" />
        <mention id="litbank_829.58" variable="i" concept="i" />
        <mention id="litbank_829.60" variable="i" concept="i" />
        <mention id="litbank_829.61" variable="i" concept="i" />
        <mention id="litbank_829.62" variable="i" concept="i" />
        <mention id="litbank_829.63" variable="i" concept="i" />
        <mention id="litbank_829.63" variable="i5" concept="i" />
        <mention id="litbank_829.63" variable="i6" concept="i" />
        <mention id="litbank_829.64" variable="i" concept="i" />
        <mention id="litbank_829.65" variable="i" concept="i" />
        <mention id="litbank_829.66" variable="i" concept="i" />
        <mention id="litbank_829.67" variable="i" concept="i" />
        <mention id="litbank_829.68" variable="i" concept="i" />
        <implicitrole id="litbank_829.68" parentvariable="i2" parentconcept="imagine-01" argument="ARG0" />
        <mention id="litbank_829.69" variable="i" concept="i" />
        <mention id="litbank_829.70" variable="i" concept="i" />
        <mention id="litbank_829.71" variable="i2" concept="i" />
        <mention id="litbank_829.71" variable="i3" concept="i" />
        <mention id="litbank_829.72" variable="i" concept="i" />
        <mention id="litbank_829.72" variable="i3" concept="i" />
        <mention id="litbank_829.72" variable="i4" concept="i" />
        <implicitrole id="litbank_829.72" parentvariable="f3" parentconcept="find-01" argument="ARG0" />
        <mention id="litbank_829.73" variable="i" concept="i" />
        <mention id="litbank_829.74" variable="i" concept="i" />
        <mention id="litbank_829.75" variable="i" concept="i" />
        <mention id="litbank_829.76" variable="i" concept="i" />
        <mention id="litbank_829.76" variable="i4" concept="i" />
        <mention id="litbank_829.78" variable="i" concept="i" />
        <mention id="litbank_829.78" variable="i2" concept="i" />
        <mention id="litbank_829.78" variable="i3" concept="i" />
        <mention id="litbank_829.79" variable="i" concept="i" />
        <mention id="litbank_829.80" variable="i" concept="i" />
        <mention id="litbank_829.81" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_829.6" variable="s2" concept="swim-01" />
        <mention id="litbank_829.31" variable="s" concept="swim-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_829.7" variable="s2" concept="shore" />
        <mention id="litbank_829.33" variable="s3" concept="shore" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_829.8" variable="p" concept="person" />
        <mention id="litbank_829.9" variable="h" concept="he" />
        <implicitrole id="litbank_829.9" parentvariable="m2" parentconcept="maintain-01" argument="ARG0" />
        <mention id="litbank_829.10" variable="p3" concept="person" />
        <mention id="litbank_829.11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_829.9" variable="p" concept="person" />
        <mention id="litbank_829.11" variable="p7" concept="person" />
        <mention id="litbank_829.12" variable="p" concept="person" />
        <mention id="litbank_829.13" variable="p" concept="person" />
        <mention id="litbank_829.15" variable="m2" concept="master" />
        <mention id="litbank_829.15" variable="b5" concept="bates" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_829.9" variable="c6" concept="city" />
        <mention id="litbank_829.13" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_829.11" variable="c" concept="city" />
        <mention id="litbank_829.12" variable="c4" concept="city" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_829.12" variable="t" concept="team" />
        <implicitrole id="litbank_829.12" parentvariable="h3" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_829.13" variable="s" concept="settle-03" />
        <implicitrole id="litbank_829.13" parentvariable="e" parentconcept="encourage-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_829.14" variable="l" concept="location" />
        <mention id="litbank_829.20" variable="r2" concept="road" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_829.14" variable="p" concept="person" />
        <mention id="litbank_829.16" variable="p" concept="person" />
        <mention id="litbank_829.19" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_829.16" variable="s" concept="sea" />
        <mention id="litbank_829.19" variable="s" concept="sea" />
        <mention id="litbank_829.27" variable="s2" concept="sea" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_829.17" variable="v" concept="voyage-01" />
        <mention id="litbank_829.19" variable="v2" concept="voyage-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_829.17" variable="w" concept="world-region" />
        <mention id="litbank_829.23" variable="w3" concept="world-region" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_829.20" variable="m2" concept="move-01" />
        <mention id="litbank_829.20" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_829.21" variable="s" concept="ship" />
        <implicitrole id="litbank_829.22" parentvariable="s" parentconcept="sail-01" argument="ARG1" />
        <mention id="litbank_829.26" variable="s6" concept="ship" />
        <mention id="litbank_829.27" variable="s3" concept="ship" />
        <mention id="litbank_829.28" variable="s2" concept="ship" />
        <mention id="litbank_829.30" variable="v" concept="vessel" />
        <mention id="litbank_829.35" variable="s2" concept="ship" />
        <mention id="litbank_829.55" variable="s4" concept="ship" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_829.21" variable="v" concept="voyage-01" />
        <mention id="litbank_829.22" variable="v2" concept="voyage-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_829.21" variable="s2" concept="sea" />
        <mention id="litbank_829.23" variable="s2" concept="sea" />
        <mention id="litbank_829.23" variable="t3" concept="thence" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_829.22" variable="w" concept="we" />
        <mention id="litbank_829.23" variable="w" concept="we" />
        <mention id="litbank_829.24" variable="w" concept="we" />
        <implicitrole id="litbank_829.24" parentvariable="o" parentconcept="observe-01" argument="ARG0" />
        <mention id="litbank_829.25" variable="w" concept="we" />
        <mention id="litbank_829.26" variable="w3" concept="we" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_829.23" variable="p2" concept="person" />
        <mention id="litbank_829.45" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_829.23" variable="s4" concept="storm" />
        <mention id="litbank_829.32" variable="s2" concept="storm" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_829.24" variable="l" concept="latitude" />
        <mention id="litbank_829.26" variable="p" concept="part" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_829.25" variable="c" concept="crew" />
        <mention id="litbank_829.27" variable="c" concept="crew" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_829.25" variable="r" concept="rest" />
        <mention id="litbank_829.26" variable="s2" concept="seaman" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_829.26" variable="r" concept="rock" />
        <implicitrole id="litbank_829.26" parentvariable="d3" parentconcept="drive-02" argument="ARG2" />
        <mention id="litbank_829.27" variable="r" concept="rock" />
        <mention id="litbank_829.30" variable="r" concept="rock" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_829.26" variable="w2" concept="wind" />
        <implicitrole id="litbank_829.26" parentvariable="d3" parentconcept="drive-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_829.27" variable="p" concept="person" />
        <mention id="litbank_829.28" variable="w" concept="we" />
        <mention id="litbank_829.29" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_829.27" variable="b" concept="boat" />
        <implicitrole id="litbank_829.28" parentvariable="r" parentconcept="row-01" argument="ARG1" />
        <mention id="litbank_829.29" variable="b" concept="boat" />
        <mention id="litbank_829.30" variable="b2" concept="boat" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_829.31" variable="f" concept="fortune" />
        <mention id="litbank_829.50" variable="f" concept="fortune" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_829.34" variable="o" concept="or" />
        <implicitrole id="litbank_829.34" parentvariable="o2" parentconcept="observe-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_829.35" variable="l" concept="leave-11" />
        <mention id="litbank_829.55" variable="l3" concept="leave-11" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_829.37" variable="g" concept="ground" />
        <mention id="litbank_829.43" variable="g2" concept="ground" />
        <mention id="litbank_829.46" variable="g2" concept="ground" />
        <mention id="litbank_829.51" variable="g" concept="ground" />
        <mention id="litbank_829.67" variable="g" concept="ground" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_829.37" variable="h" concept="hair" />
        <mention id="litbank_829.46" variable="h2" concept="hair" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_829.38" variable="b" concept="body" />
        <mention id="litbank_829.47" variable="b3" concept="body" />
        <mention id="litbank_829.67" variable="b" concept="body" />
        <mention id="litbank_829.70" variable="b" concept="body" />
        <mention id="litbank_829.73" variable="b" concept="body" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_829.39" variable="s" concept="sun" />
        <mention id="litbank_829.55" variable="s" concept="sun" />
        <mention id="litbank_829.55" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_829.39" variable="e" concept="eye" />
        <mention id="litbank_829.41" variable="e" concept="eye" />
        <mention id="litbank_829.72" variable="e2" concept="eye" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_829.41" variable="b" concept="breast" />
        <mention id="litbank_829.65" variable="b" concept="breast" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_829.41" variable="s" concept="something" />
        <mention id="litbank_829.41" variable="c3" concept="creature" />
        <mention id="litbank_829.42" variable="o" concept="ordinal-entity" />
        <mention id="litbank_829.49" variable="h5" concept="he" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_829.42" variable="t" concept="thing" />
        <mention id="litbank_829.43" variable="t" concept="they" />
        <implicitrole id="litbank_829.43" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="litbank_829.44" variable="t" concept="they" />
        <implicitrole id="litbank_829.44" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="litbank_829.46" variable="t2" concept="they" />
        <mention id="litbank_829.47" variable="c2" concept="creature" />
        <mention id="litbank_829.47" variable="t2" concept="they" />
        <implicitrole id="litbank_829.47" parentvariable="d" parentconcept="discharge-01" argument="ARG0" />
        <mention id="litbank_829.48" variable="t" concept="they" />
        <implicitrole id="litbank_829.48" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
        <mention id="litbank_829.49" variable="p4" concept="person" />
        <mention id="litbank_829.49" variable="t2" concept="they" />
        <mention id="litbank_829.51" variable="p" concept="person" />
        <mention id="litbank_829.51" variable="t" concept="they" />
        <mention id="litbank_829.51" variable="p4" concept="person" />
        <mention id="litbank_829.51" variable="t6" concept="they" />
        <mention id="litbank_829.52" variable="p4" concept="person" />
        <mention id="litbank_829.56" variable="t" concept="they" />
        <mention id="litbank_829.57" variable="p2" concept="person" />
        <mention id="litbank_829.61" variable="t" concept="they" />
        <implicitrole id="litbank_829.62" parentvariable="s" parentconcept="signal-07" argument="ARG2" />
        <mention id="litbank_829.63" variable="t" concept="they" />
        <mention id="litbank_829.63" variable="p" concept="person" />
        <mention id="litbank_829.64" variable="t" concept="they" />
        <mention id="litbank_829.65" variable="t" concept="they" />
        <mention id="litbank_829.66" variable="t" concept="they" />
        <mention id="litbank_829.67" variable="t4" concept="they" />
        <mention id="litbank_829.68" variable="t3" concept="they" />
        <implicitrole id="litbank_829.68" parentvariable="p4" parentconcept="promise-01" argument="ARG1" />
        <mention id="litbank_829.69" variable="p" concept="people" />
        <mention id="litbank_829.70" variable="m" concept="mortal" />
        <implicitrole id="litbank_829.70" parentvariable="s" parentconcept="sight-01" argument="ARG0" />
        <mention id="litbank_829.71" variable="t2" concept="they" />
        <mention id="litbank_829.76" variable="t2" concept="they" />
        <mention id="litbank_829.76" variable="p" concept="person" />
        <mention id="litbank_829.76" variable="t5" concept="they" />
        <mention id="litbank_829.79" variable="t" concept="they" />
        <mention id="litbank_829.80" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_829.43" variable="p" concept="person" />
        <implicitrole id="litbank_829.43" parentvariable="f2" parentconcept="fall-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_829.43" variable="s2" concept="side" />
        <mention id="litbank_829.48" variable="s4" concept="side" />
        <mention id="litbank_829.57" variable="s4" concept="side" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_829.44" variable="t2" concept="they" />
        <implicitrole id="litbank_829.44" parentvariable="s3" parentconcept="sight-01" argument="ARG0" />
        <implicitrole id="litbank_829.44" parentvariable="l" parentconcept="lift-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_829.44" variable="f2" concept="face" />
        <mention id="litbank_829.46" variable="f3" concept="face" />
        <mention id="litbank_829.47" variable="f4" concept="face" />
        <mention id="litbank_829.72" variable="f2" concept="face" />
        <mention id="litbank_829.76" variable="f2" concept="face" />
        <mention id="litbank_829.79" variable="f" concept="face" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_829.44" variable="p" concept="person" />
        <mention id="litbank_829.44" variable="w" concept="word" />
        <implicitrole id="litbank_829.44" parentvariable="m2" parentconcept="mean-01" argument="ARG1" />
        <mention id="litbank_829.65" variable="p" concept="person" />
        <mention id="litbank_829.66" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_829.45" variable="l" concept="lie-07" />
        <implicitrole id="litbank_829.45" parentvariable="b" parentconcept="believe-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_829.46" variable="a2" concept="arm" />
        <mention id="litbank_829.46" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_829.46" variable="h3" concept="head" />
        <mention id="litbank_829.51" variable="h5" concept="head" />
        <mention id="litbank_829.52" variable="h" concept="head" />
        <mention id="litbank_829.73" variable="h3" concept="head" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_829.47" variable="h2" concept="hand" />
        <mention id="litbank_829.47" variable="h3" concept="hand" />
        <mention id="litbank_829.49" variable="h2" concept="hand" />
        <mention id="litbank_829.55" variable="h" concept="hand" />
        <mention id="litbank_829.70" variable="h2" concept="hand" />
        <mention id="litbank_829.73" variable="h2" concept="hand" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_829.48" variable="s2" concept="some" />
        <implicitrole id="litbank_829.48" parentvariable="p2" parentconcept="pierce-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_829.51" variable="s2" concept="stage" />
        <implicitrole id="litbank_829.51" parentvariable="m3" parentconcept="mount-01" argument="ARG1" />
        <mention id="litbank_829.57" variable="s" concept="stage" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_829.51" variable="t5" concept="thing" />
        <mention id="litbank_829.52" variable="p2" concept="person" />
        <mention id="litbank_829.52" variable="p5" concept="person" />
        <mention id="litbank_829.52" variable="h2" concept="he" />
        <mention id="litbank_829.53" variable="h" concept="he" />
        <mention id="litbank_829.54" variable="h" concept="he" />
        <implicitrole id="litbank_829.54" parentvariable="t" parentconcept="threaten-01" argument="ARG0" />
        <implicitrole id="litbank_829.54" parentvariable="p5" parentconcept="promise-01" argument="ARG0" />
        <mention id="litbank_829.56" variable="p" concept="person" />
        <mention id="litbank_829.57" variable="h" concept="he" />
        <mention id="litbank_829.71" variable="p" concept="person" />
        <mention id="litbank_829.72" variable="e" concept="excellency" />
        <mention id="litbank_829.72" variable="h" concept="he" />
        <mention id="litbank_829.72" variable="h2" concept="he" />
        <implicitrole id="litbank_829.72" parentvariable="a9" parentconcept="apply-02" argument="ARG0" />
        <mention id="litbank_829.73" variable="e" concept="excellency" />
        <mention id="litbank_829.73" variable="h4" concept="he" />
        <mention id="litbank_829.74" variable="h" concept="he" />
        <mention id="litbank_829.75" variable="h" concept="he" />
        <mention id="litbank_829.77" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="litbank_829.51" variable="s5" concept="speak-01" />
        <mention id="litbank_829.52" variable="o" concept="oration" />
        <implicitrole id="litbank_829.55" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="litbank_829.52" variable="p" concept="person" />
        <mention id="litbank_829.52" variable="w" concept="word" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="litbank_829.53" variable="p4" concept="person" />
        <implicitrole id="litbank_829.53" parentvariable="s5" parentconcept="support-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="litbank_829.55" variable="m5" concept="mouth" />
        <mention id="litbank_829.57" variable="m3" concept="mouth" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="litbank_829.57" variable="l" concept="ladder" />
        <implicitrole id="litbank_829.57" parentvariable="m2" parentconcept="mount-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="litbank_829.57" variable="m" concept="meat" />
        <mention id="litbank_829.58" variable="f" concept="flesh" />
      </identchain>
      <identchain relationid="rel-58">
        <mention id="litbank_829.57" variable="k" concept="king" />
        <mention id="litbank_829.71" variable="m" concept="majesty" />
        <mention id="litbank_829.71" variable="h2" concept="he" />
        <mention id="litbank_829.72" variable="m4" concept="majesty" />
        <mention id="litbank_829.72" variable="h4" concept="he" />
        <mention id="litbank_829.81" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-59">
        <mention id="litbank_829.59" variable="a" concept="and" />
        <mention id="litbank_829.60" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-60">
        <mention id="litbank_829.60" variable="e" concept="eat-01" />
        <mention id="litbank_829.63" variable="e" concept="eat-01" />
      </identchain>
      <identchain relationid="rel-61">
        <mention id="litbank_829.63" variable="h" concept="hogshead" />
        <implicitrole id="litbank_829.63" parentvariable="r" parentconcept="roll-01" argument="ARG1" />
        <mention id="litbank_829.63" variable="i7" concept="it" />
      </identchain>
      <identchain relationid="rel-62">
        <mention id="litbank_829.66" variable="h" concept="hogshead" />
        <mention id="litbank_829.66" variable="v" concept="vessel" />
        <mention id="litbank_829.81" variable="h3" concept="hogshead" />
      </identchain>
      <identchain relationid="rel-63">
        <mention id="litbank_829.67" variable="a" concept="and" />
        <mention id="litbank_829.68" variable="i2" concept="imagine-01" />
      </identchain>
      <identchain relationid="rel-64">
        <mention id="litbank_829.72" variable="r2" concept="retinue" />
        <mention id="litbank_829.73" variable="t" concept="train" />
        <mention id="litbank_829.77" variable="t" concept="train" />
      </identchain>
      <identchain relationid="rel-65">
        <mention id="litbank_829.72" variable="s2" concept="speak-01" />
        <implicitrole id="litbank_829.73" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-66">
        <mention id="litbank_829.72" variable="c7" concept="convey-01" />
        <mention id="litbank_829.74" variable="c" concept="carry-01" />
      </identchain>
      <identchain relationid="rel-67">
        <mention id="litbank_829.76" variable="h" concept="hand" />
        <mention id="litbank_829.79" variable="h" concept="hand" />
      </identchain>
      <identchain relationid="rel-68">
        <mention id="litbank_829.76" variable="s" concept="smart" />
        <mention id="litbank_829.79" variable="s" concept="smart" />
      </identchain>
      <identchain relationid="rel-69">
        <mention id="litbank_829.76" variable="a6" concept="arrow" />
        <mention id="litbank_829.79" variable="a3" concept="arrow" />
      </identchain>
      <identchain relationid="rel-70">
        <mention id="litbank_829.76" variable="g" concept="give-01" />
        <mention id="litbank_829.77" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-71">
        <mention id="litbank_829.78" variable="p" concept="person" />
        <mention id="litbank_829.78" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-72">
        <mention id="litbank_829.80" variable="s" concept="sleep-01" />
        <mention id="litbank_829.81" variable="s" concept="sleep-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
