<document>
  <sentences docid="GUM_textbook_anthropology">
    <amr id="GUM_textbook_anthropology-1" order="1" />
    <amr id="GUM_textbook_anthropology-2" order="2" />
    <amr id="GUM_textbook_anthropology-3" order="3" />
    <amr id="GUM_textbook_anthropology-4" order="4" />
    <amr id="GUM_textbook_anthropology-5" order="5" />
    <amr id="GUM_textbook_anthropology-6" order="6" />
    <amr id="GUM_textbook_anthropology-7" order="7" />
    <amr id="GUM_textbook_anthropology-8" order="8" />
    <amr id="GUM_textbook_anthropology-9" order="9" />
    <amr id="GUM_textbook_anthropology-10" order="10" />
    <amr id="GUM_textbook_anthropology-11" order="11" />
    <amr id="GUM_textbook_anthropology-12" order="12" />
    <amr id="GUM_textbook_anthropology-13" order="13" />
    <amr id="GUM_textbook_anthropology-14" order="14" />
    <amr id="GUM_textbook_anthropology-15" order="15" />
    <amr id="GUM_textbook_anthropology-16" order="16" />
    <amr id="GUM_textbook_anthropology-17" order="17" />
    <amr id="GUM_textbook_anthropology-18" order="18" />
    <amr id="GUM_textbook_anthropology-19" order="19" />
    <amr id="GUM_textbook_anthropology-20" order="20" />
    <amr id="GUM_textbook_anthropology-21" order="21" />
    <amr id="GUM_textbook_anthropology-22" order="22" />
    <amr id="GUM_textbook_anthropology-23" order="23" />
    <amr id="GUM_textbook_anthropology-24" order="24" />
    <amr id="GUM_textbook_anthropology-25" order="25" />
    <amr id="GUM_textbook_anthropology-26" order="26" />
    <amr id="GUM_textbook_anthropology-27" order="27" />
    <amr id="GUM_textbook_anthropology-28" order="28" />
    <amr id="GUM_textbook_anthropology-29" order="29" />
    <amr id="GUM_textbook_anthropology-30" order="30" />
    <amr id="GUM_textbook_anthropology-31" order="31" />
    <amr id="GUM_textbook_anthropology-32" order="32" />
    <amr id="GUM_textbook_anthropology-33" order="33" />
    <amr id="GUM_textbook_anthropology-34" order="34" />
    <amr id="GUM_textbook_anthropology-35" order="35" />
    <amr id="GUM_textbook_anthropology-36" order="36" />
    <amr id="GUM_textbook_anthropology-37" order="37" />
    <amr id="GUM_textbook_anthropology-38" order="38" />
    <amr id="GUM_textbook_anthropology-39" order="39" />
    <amr id="GUM_textbook_anthropology-40" order="40" />
    <amr id="GUM_textbook_anthropology-41" order="41" />
    <amr id="GUM_textbook_anthropology-42" order="42" />
    <amr id="GUM_textbook_anthropology-43" order="43" />
    <amr id="GUM_textbook_anthropology-44" order="44" />
    <amr id="GUM_textbook_anthropology-45" order="45" />
    <amr id="GUM_textbook_anthropology-46" order="46" />
    <amr id="GUM_textbook_anthropology-47" order="47" />
    <amr id="GUM_textbook_anthropology-48" order="48" />
    <amr id="GUM_textbook_anthropology-49" order="49" />
    <amr id="GUM_textbook_anthropology-50" order="50" />
    <amr id="GUM_textbook_anthropology-51" order="51" />
    <amr id="GUM_textbook_anthropology-52" order="52" />
    <amr id="GUM_textbook_anthropology-53" order="53" />
    <amr id="GUM_textbook_anthropology-54" order="54" />
    <amr id="GUM_textbook_anthropology-55" order="55" />
    <amr id="GUM_textbook_anthropology-56" order="56" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_textbook_anthropology-1" variable="s" concept="scenario" />
        <mention id="GUM_textbook_anthropology-4" variable="s" concept="scenario" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_textbook_anthropology-2" variable="c2" concept="class" />
        <mention id="GUM_textbook_anthropology-3" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_textbook_anthropology-2" variable="p2" concept="person" />
        <mention id="GUM_textbook_anthropology-3" variable="p" concept="person" />
        <implicitrole id="GUM_textbook_anthropology-3" parentvariable="a2" parentconcept="announce-01" argument="ARG0" />
        <mention id="GUM_textbook_anthropology-5" variable="p" concept="person" />
        <mention id="GUM_textbook_anthropology-6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_textbook_anthropology-2" variable="y" concept="you" />
        <mention id="GUM_textbook_anthropology-2" variable="c3" concept="class" />
        <implicitrole id="GUM_textbook_anthropology-2" parentvariable="s2" parentconcept="say-01" argument="ARG2" />
        <mention id="GUM_textbook_anthropology-3" variable="c2" concept="class" />
        <mention id="GUM_textbook_anthropology-5" variable="y" concept="you" />
        <mention id="GUM_textbook_anthropology-5" variable="c" concept="class" />
        <implicitrole id="GUM_textbook_anthropology-5" parentvariable="a" parentconcept="announce-01" argument="ARG2" />
        <mention id="GUM_textbook_anthropology-6" variable="c2" concept="class" />
        <implicitrole id="GUM_textbook_anthropology-6" parentvariable="p2" parentconcept="protest-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_textbook_anthropology-2" variable="s2" concept="say-01" />
        <mention id="GUM_textbook_anthropology-3" variable="a2" concept="announce-01" />
        <implicitrole id="GUM_textbook_anthropology-3" parentvariable="p2" parentconcept="protest-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_textbook_anthropology-5" variable="a" concept="announce-01" />
        <implicitrole id="GUM_textbook_anthropology-6" parentvariable="p2" parentconcept="protest-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_textbook_anthropology-9" variable="c" concept="culture" />
        <mention id="GUM_textbook_anthropology-24" variable="c" concept="culture" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_textbook_anthropology-9" variable="c2" concept="country" />
        <mention id="GUM_textbook_anthropology-24" variable="c2" concept="country" />
        <mention id="GUM_textbook_anthropology-28" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_textbook_anthropology-9" variable="w" concept="wink-01" />
        <mention id="GUM_textbook_anthropology-21" variable="w" concept="wink-01" />
        <mention id="GUM_textbook_anthropology-22" variable="w" concept="wink-01" />
        <implicitrole id="GUM_textbook_anthropology-22" parentvariable="p" parentconcept="practice-01" argument="ARG1" />
        <mention id="GUM_textbook_anthropology-23" variable="w" concept="wink-01" />
        <mention id="GUM_textbook_anthropology-28" variable="w" concept="wink-01" />
        <mention id="GUM_textbook_anthropology-33" variable="w" concept="wink-01" />
        <mention id="GUM_textbook_anthropology-53" variable="w" concept="wink-01" />
        <mention id="GUM_textbook_anthropology-55" variable="w" concept="wink-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_textbook_anthropology-9" variable="b" concept="blink-01" />
        <mention id="GUM_textbook_anthropology-12" variable="b" concept="blink-01" />
        <mention id="GUM_textbook_anthropology-13" variable="b" concept="blink-01" />
        <mention id="GUM_textbook_anthropology-14" variable="b2" concept="blink-01" />
        <mention id="GUM_textbook_anthropology-17" variable="b" concept="blink-01" />
        <mention id="GUM_textbook_anthropology-18" variable="b" concept="blink-01" />
        <mention id="GUM_textbook_anthropology-31" variable="b2" concept="blink-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_textbook_anthropology-9" variable="m" concept="meaning" />
        <mention id="GUM_textbook_anthropology-23" variable="m" concept="meaning" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_textbook_anthropology-9" variable="i" concept="interact-01" />
        <mention id="GUM_textbook_anthropology-23" variable="i" concept="interact-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_textbook_anthropology-12" variable="h" concept="human" />
        <mention id="GUM_textbook_anthropology-13" variable="h" concept="human" />
        <mention id="GUM_textbook_anthropology-14" variable="h" concept="human" />
        <mention id="GUM_textbook_anthropology-15" variable="h" concept="human" />
        <mention id="GUM_textbook_anthropology-16" variable="p" concept="person" />
        <mention id="GUM_textbook_anthropology-17" variable="w" concept="we" />
        <mention id="GUM_textbook_anthropology-17" variable="e" concept="everyone" />
        <mention id="GUM_textbook_anthropology-22" variable="h" concept="human" />
        <mention id="GUM_textbook_anthropology-23" variable="p" concept="person" />
        <mention id="GUM_textbook_anthropology-30" variable="p" concept="person" />
        <mention id="GUM_textbook_anthropology-30" variable="h" concept="human" />
        <mention id="GUM_textbook_anthropology-32" variable="p" concept="person" />
        <mention id="GUM_textbook_anthropology-32" variable="h" concept="human" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_textbook_anthropology-16" variable="b" concept="blink-01" />
        <implicitrole id="GUM_textbook_anthropology-16" parentvariable="r" parentconcept="realize-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_textbook_anthropology-19" variable="b" concept="blink-01" />
        <mention id="GUM_textbook_anthropology-19" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_textbook_anthropology-24" variable="w" concept="wink-01" />
        <mention id="GUM_textbook_anthropology-25" variable="w" concept="wink-01" />
        <mention id="GUM_textbook_anthropology-26" variable="w" concept="wink-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_textbook_anthropology-27" variable="s" concept="someone" />
        <implicitrole id="GUM_textbook_anthropology-27" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_textbook_anthropology-27" variable="p2" concept="person" />
        <implicitrole id="GUM_textbook_anthropology-27" parentvariable="w" parentconcept="wink-01" argument="ARG2" />
        <implicitrole id="GUM_textbook_anthropology-27" parentvariable="d" parentconcept="date-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_textbook_anthropology-28" variable="p" concept="person" />
        <mention id="GUM_textbook_anthropology-53" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_textbook_anthropology-28" variable="c3" concept="culture" />
        <mention id="GUM_textbook_anthropology-29" variable="c" concept="culture" />
        <mention id="GUM_textbook_anthropology-41" variable="c6" concept="culture" />
        <mention id="GUM_textbook_anthropology-51" variable="c" concept="culture" />
        <mention id="GUM_textbook_anthropology-56" variable="c" concept="culture" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_textbook_anthropology-30" variable="b2" concept="behave-01" />
        <mention id="GUM_textbook_anthropology-30" variable="b3" concept="behave-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_textbook_anthropology-32" variable="b" concept="behave-01" />
        <mention id="GUM_textbook_anthropology-32" variable="b2" concept="behave-01" />
        <mention id="GUM_textbook_anthropology-34" variable="b" concept="behave-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_textbook_anthropology-32" variable="c" concept="culture" />
        <mention id="GUM_textbook_anthropology-34" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_textbook_anthropology-34" variable="p" concept="pass-05" />
        <mention id="GUM_textbook_anthropology-35" variable="p" concept="process-02" />
        <mention id="GUM_textbook_anthropology-36" variable="e" concept="enculturation" />
        <mention id="GUM_textbook_anthropology-38" variable="e" concept="enculturation" />
        <mention id="GUM_textbook_anthropology-39" variable="e2" concept="enculturation" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_textbook_anthropology-37" variable="p2" concept="person" />
        <mention id="GUM_textbook_anthropology-38" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_textbook_anthropology-37" variable="d" concept="differ-02" />
        <mention id="GUM_textbook_anthropology-38" variable="d" concept="distinction" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_textbook_anthropology-38" variable="s" concept="school" />
        <mention id="GUM_textbook_anthropology-38" variable="i" concept="institution" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_textbook_anthropology-43" variable="h" concept="home" />
        <mention id="GUM_textbook_anthropology-44" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_textbook_anthropology-44" variable="g" concept="gender" />
        <mention id="GUM_textbook_anthropology-49" variable="g" concept="gender" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_textbook_anthropology-44" variable="f" concept="family" />
        <mention id="GUM_textbook_anthropology-49" variable="f" concept="family" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_textbook_anthropology-46" variable="f" concept="family" />
        <mention id="GUM_textbook_anthropology-47" variable="f" concept="family" />
        <implicitrole id="GUM_textbook_anthropology-47" parentvariable="r" parentconcept="raise-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_textbook_anthropology-47" variable="h" concept="home" />
        <mention id="GUM_textbook_anthropology-48" variable="h" concept="home" />
        <mention id="GUM_textbook_anthropology-49" variable="h2" concept="house" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_textbook_anthropology-49" variable="s" concept="set" />
        <mention id="GUM_textbook_anthropology-50" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_textbook_anthropology-53" variable="a" concept="aspect" />
        <mention id="GUM_textbook_anthropology-53" variable="a2" concept="and" />
        <mention id="GUM_textbook_anthropology-54" variable="b" concept="both" />
        <mention id="GUM_textbook_anthropology-55" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_textbook_anthropology-53" variable="a3" concept="act-02" />
        <mention id="GUM_textbook_anthropology-55" variable="a2" concept="act-02" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_textbook_anthropology-53" variable="m2" concept="meaning" />
        <mention id="GUM_textbook_anthropology-55" variable="t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
