<document>
  <sentences docid="litbank_940">
    <amr id="litbank_940.1" order="1" />
    <amr id="litbank_940.2" order="2" />
    <amr id="litbank_940.3" order="3" />
    <amr id="litbank_940.4" order="4" />
    <amr id="litbank_940.5" order="5" />
    <amr id="litbank_940.6" order="6" />
    <amr id="litbank_940.7" order="7" />
    <amr id="litbank_940.8" order="8" />
    <amr id="litbank_940.9" order="9" />
    <amr id="litbank_940.10" order="10" />
    <amr id="litbank_940.11" order="11" />
    <amr id="litbank_940.12" order="12" />
    <amr id="litbank_940.13" order="13" />
    <amr id="litbank_940.14" order="14" />
    <amr id="litbank_940.15" order="15" />
    <amr id="litbank_940.16" order="16" />
    <amr id="litbank_940.17" order="17" />
    <amr id="litbank_940.18" order="18" />
    <amr id="litbank_940.19" order="19" />
    <amr id="litbank_940.20" order="20" />
    <amr id="litbank_940.21" order="21" />
    <amr id="litbank_940.22" order="22" />
    <amr id="litbank_940.23" order="23" />
    <amr id="litbank_940.24" order="24" />
    <amr id="litbank_940.25" order="25" />
    <amr id="litbank_940.26" order="26" />
    <amr id="litbank_940.27" order="27" />
    <amr id="litbank_940.28" order="28" />
    <amr id="litbank_940.29" order="29" />
    <amr id="litbank_940.30" order="30" />
    <amr id="litbank_940.31" order="31" />
    <amr id="litbank_940.32" order="32" />
    <amr id="litbank_940.33" order="33" />
    <amr id="litbank_940.34" order="34" />
    <amr id="litbank_940.35" order="35" />
    <amr id="litbank_940.36" order="36" />
    <amr id="litbank_940.37" order="37" />
    <amr id="litbank_940.38" order="38" />
    <amr id="litbank_940.39" order="39" />
    <amr id="litbank_940.40" order="40" />
    <amr id="litbank_940.41" order="41" />
    <amr id="litbank_940.42" order="42" />
    <amr id="litbank_940.43" order="43" />
    <amr id="litbank_940.44" order="44" />
    <amr id="litbank_940.45" order="45" />
    <amr id="litbank_940.46" order="46" />
    <amr id="litbank_940.47" order="47" />
    <amr id="litbank_940.48" order="48" />
    <amr id="litbank_940.49" order="49" />
    <amr id="litbank_940.50" order="50" />
    <amr id="litbank_940.51" order="51" />
    <amr id="litbank_940.52" order="52" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_940.1" variable="i" concept="i" />
        <mention id="litbank_940.1" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_940.2" variable="w2" concept="wilderness" />
        <mention id="litbank_940.32" variable="w" concept="wilderness" />
        <mention id="litbank_940.51" variable="w2" concept="wilderness" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_940.3" variable="c" concept="country" />
        <mention id="litbank_940.23" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_940.3" variable="c2" concept="country" />
        <mention id="litbank_940.23" variable="c" concept="country" />
        <mention id="litbank_940.24" variable="s" concept="she" />
        <mention id="litbank_940.24" variable="c3" concept="country" />
        <mention id="litbank_940.25" variable="s2" concept="she" />
        <mention id="litbank_940.26" variable="s" concept="she" />
        <implicitrole id="litbank_940.26" parentvariable="a" parentconcept="abase-01" argument="ARG1" />
        <mention id="litbank_940.27" variable="c2" concept="country" />
        <mention id="litbank_940.38" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_940.4" variable="a" concept="and" />
        <mention id="litbank_940.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_940.6" variable="r" concept="river" />
        <mention id="litbank_940.17" variable="r" concept="river" />
        <mention id="litbank_940.17" variable="r4" concept="river" />
        <mention id="litbank_940.39" variable="r3" concept="river" />
        <mention id="litbank_940.48" variable="r2" concept="river" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_940.6" variable="l3" concept="lake" />
        <mention id="litbank_940.39" variable="l2" concept="lake" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_940.6" variable="c2" concept="country" />
        <mention id="litbank_940.7" variable="t" concept="there" />
        <mention id="litbank_940.18" variable="d" concept="district" />
        <mention id="litbank_940.19" variable="i" concept="it" />
        <mention id="litbank_940.22" variable="r" concept="region" />
        <mention id="litbank_940.22" variable="i" concept="it" />
        <mention id="litbank_940.23" variable="s" concept="scene" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_940.8" variable="r" concept="river" />
        <mention id="litbank_940.14" variable="l3" concept="lake" />
        <mention id="litbank_940.39" variable="r2" concept="river" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_940.8" variable="s2" concept="sheet" />
        <mention id="litbank_940.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_940.8" variable="p2" concept="person" />
        <implicitrole id="litbank_940.11" parentvariable="u" parentconcept="unite-01" argument="ARG1" />
        <mention id="litbank_940.18" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_940.9" variable="l" concept="lake" />
        <mention id="litbank_940.10" variable="i" concept="it" />
        <mention id="litbank_940.11" variable="i" concept="it" />
        <mention id="litbank_940.13" variable="s" concept="sheet" />
        <mention id="litbank_940.14" variable="l" concept="lake" />
        <mention id="litbank_940.16" variable="l" concept="lake" />
        <mention id="litbank_940.40" variable="l" concept="lake" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_940.10" variable="p" concept="person" />
        <implicitrole id="litbank_940.11" parentvariable="u" parentconcept="unite-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_940.17" variable="o2" concept="or" />
        <mention id="litbank_940.17" variable="t4" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_940.17" variable="p" concept="portage" />
        <mention id="litbank_940.39" variable="p2" concept="portage" />
        <mention id="litbank_940.48" variable="p3" concept="portage" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_940.18" variable="w" concept="we" />
        <mention id="litbank_940.23" variable="w" concept="we" />
        <mention id="litbank_940.37" variable="p" concept="person" />
        <implicitrole id="litbank_940.41" parentvariable="m" parentconcept="mention-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_940.21" variable="a3" concept="army" />
        <implicitrole id="litbank_940.21" parentvariable="r" parentconcept="return-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_940.23" variable="w2" concept="war-01" />
        <mention id="litbank_940.34" variable="c" concept="contest" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_940.24" variable="l" concept="lower-05" />
        <mention id="litbank_940.26" variable="a" concept="abase-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_940.24" variable="i" concept="imbecility" />
        <mention id="litbank_940.26" variable="i2" concept="imbecility" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_940.26" variable="c" concept="colonist" />
        <mention id="litbank_940.27" variable="t" concept="they" />
        <mention id="litbank_940.29" variable="c" concept="colonist" />
        <mention id="litbank_940.30" variable="t2" concept="they" />
        <mention id="litbank_940.31" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_940.27" variable="a" concept="army" />
        <mention id="litbank_940.27" variable="a2" concept="army" />
        <implicitrole id="litbank_940.27" parentvariable="s3" parentconcept="save-02" argument="ARG1" />
        <implicitrole id="litbank_940.27" parentvariable="a6" parentconcept="annihilate-01" argument="ARG1" />
        <mention id="litbank_940.35" variable="a" concept="army" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_940.27" variable="p2" concept="person" />
        <mention id="litbank_940.35" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_940.27" variable="b3" concept="boy" />
        <implicitrole id="litbank_940.27" parentvariable="f" parentconcept="fame-01" argument="ARG1" />
        <mention id="litbank_940.35" variable="p" concept="person" />
        <mention id="litbank_940.36" variable="p" concept="person" />
        <mention id="litbank_940.37" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_940.27" variable="r3" concept="route-01" />
        <mention id="litbank_940.28" variable="d" concept="disaster" />
        <mention id="litbank_940.35" variable="o" concept="occasion" />
        <mention id="litbank_940.36" variable="b" concept="battle-01" />
        <mention id="litbank_940.37" variable="b" concept="battle-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_940.29" variable="s" concept="savage" />
        <mention id="litbank_940.30" variable="p" concept="person" />
        <mention id="litbank_940.31" variable="n3" concept="native" />
        <implicitrole id="litbank_940.31" parentvariable="m2" parentconcept="massacre-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_940.34" variable="c2" concept="class" />
        <implicitrole id="litbank_940.34" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_940.34" variable="c4" concept="crown" />
        <mention id="litbank_940.43" variable="c" concept="crown" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_940.34" variable="c5" concept="country" />
        <mention id="litbank_940.37" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_940.36" variable="r" concept="reputation" />
        <mention id="litbank_940.37" variable="r2" concept="reputation" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_940.39" variable="p" concept="person" />
        <mention id="litbank_940.44" variable="p2" concept="person" />
        <mention id="litbank_940.46" variable="f" concept="frenchman" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_940.39" variable="f" concept="fort" />
        <implicitrole id="litbank_940.40" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <mention id="litbank_940.43" variable="p2" concept="park" />
        <mention id="litbank_940.45" variable="l2" concept="latter" />
        <mention id="litbank_940.48" variable="f2" concept="fort" />
        <mention id="litbank_940.48" variable="c2" concept="camp" />
        <mention id="litbank_940.52" variable="c4" concept="camp" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_940.39" variable="a" concept="army" />
        <mention id="litbank_940.44" variable="p" concept="power" />
        <mention id="litbank_940.46" variable="a2" concept="army" />
        <mention id="litbank_940.47" variable="a7" concept="antagonist" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_940.39" variable="i" concept="intelligence" />
        <mention id="litbank_940.39" variable="i2" concept="it" />
        <mention id="litbank_940.40" variable="n2" concept="news" />
        <mention id="litbank_940.48" variable="i" concept="intelligence" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_940.40" variable="p2" concept="person" />
        <implicitrole id="litbank_940.40" parentvariable="r2" parentconcept="request-01" argument="ARG0" />
        <mention id="litbank_940.44" variable="s" concept="scotchman" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_940.40" variable="w" concept="work-01" />
        <implicitrole id="litbank_940.40" parentvariable="r3" parentconcept="reinforce-01" argument="ARG1" />
        <mention id="litbank_940.48" variable="p2" concept="person" />
        <mention id="litbank_940.48" variable="p" concept="post" />
        <implicitrole id="litbank_940.48" parentvariable="d" parentconcept="depart-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_940.40" variable="r" concept="run-02" />
        <mention id="litbank_940.42" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_940.41" variable="p" concept="post" />
        <mention id="litbank_940.42" variable="t" concept="they" />
        <mention id="litbank_940.43" variable="f2" concept="fastness" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_940.45" variable="p" concept="person" />
        <mention id="litbank_940.46" variable="p2" concept="person" />
        <mention id="litbank_940.49" variable="p3" concept="person" />
        <implicitrole id="litbank_940.49" parentvariable="s" parentconcept="select-01" argument="ARG0" />
        <implicitrole id="litbank_940.49" parentvariable="o2" parentconcept="order-01" argument="ARG0" />
        <mention id="litbank_940.50" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_940.48" variable="d2" concept="detachment" />
        <mention id="litbank_940.49" variable="c3" concept="corps" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_940.48" variable="r" concept="rumor-01" />
        <mention id="litbank_940.49" variable="r" concept="rumor-01" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_940.48" variable="d" concept="depart-01" />
        <mention id="litbank_940.49" variable="d" concept="depart-01" />
        <implicitrole id="litbank_940.51" parentvariable="p2" parentconcept="prepare-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_940.51" variable="v2" concept="veteran" />
        <mention id="litbank_940.51" variable="h3" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
