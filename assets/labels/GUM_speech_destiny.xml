<document>
  <sentences docid="GUM_speech_destiny">
    <amr id="GUM_speech_destiny-1" order="1" />
    <amr id="GUM_speech_destiny-2" order="2" />
    <amr id="GUM_speech_destiny-3" order="3" />
    <amr id="GUM_speech_destiny-4" order="4" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-5" order="5" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-6" order="6" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-7" order="7" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-8" order="8" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-9" order="9" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-10" order="10" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-11" order="11" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-12" order="12" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-13" order="13" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-14" order="14" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-15" order="15" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-16" order="16" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-17" order="17" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-18" order="18" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-19" order="19" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-20" order="20" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-21" order="21" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-22" order="22" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-23" order="23" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-24" order="24" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-25" order="25" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-26" order="26" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-27" order="27" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-28" order="28" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-29" order="29" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-30" order="30" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-31" order="31" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-32" order="32" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-33" order="33" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-34" order="34" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-35" order="35" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-36" order="36" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-37" order="37" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-38" order="38" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-39" order="39" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-40" order="40" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-41" order="41" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-42" order="42" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-43" order="43" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-44" order="44" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-45" order="45" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-46" order="46" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-47" order="47" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-48" order="48" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-49" order="49" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-50" order="50" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-51" order="51" speaker="Jawaharlal Nehru" />
    <amr id="GUM_speech_destiny-52" order="52" speaker="Jawaharlal Nehru" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_speech_destiny-1" variable="t" concept="tryst" />
        <mention id="GUM_speech_destiny-4" variable="t" concept="tryst" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_speech_destiny-1" variable="p" concept="person" />
        <mention id="GUM_speech_destiny-4" variable="d" concept="destiny" />
        <mention id="GUM_speech_destiny-29" variable="d2" concept="destiny" />
        <mention id="GUM_speech_destiny-47" variable="d" concept="destiny" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_speech_destiny-2" variable="p" concept="person" />
        <implicitrole id="GUM_speech_destiny-2" parentvariable="i" parentconcept="inaugurate-01" argument="ARG1" />
        <implicitrole id="GUM_speech_destiny-34" parentvariable="w" parentconcept="wish-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_speech_destiny-2" variable="c" concept="country" />
        <mention id="GUM_speech_destiny-5" variable="c" concept="country" />
        <mention id="GUM_speech_destiny-6" variable="n2" concept="nation" />
        <mention id="GUM_speech_destiny-7" variable="c" concept="country" />
        <mention id="GUM_speech_destiny-8" variable="c" concept="country" />
        <mention id="GUM_speech_destiny-9" variable="s" concept="she" />
        <mention id="GUM_speech_destiny-10" variable="c" concept="country" />
        <implicitrole id="GUM_speech_destiny-10" parentvariable="d" parentconcept="discover-01" argument="ARG0" />
        <mention id="GUM_speech_destiny-14" variable="c" concept="country" />
        <mention id="GUM_speech_destiny-19" variable="c" concept="country" />
        <mention id="GUM_speech_destiny-24" variable="c2" concept="country" />
        <mention id="GUM_speech_destiny-26" variable="c" concept="country" />
        <mention id="GUM_speech_destiny-28" variable="c2" concept="country" />
        <mention id="GUM_speech_destiny-29" variable="c2" concept="country" />
        <mention id="GUM_speech_destiny-29" variable="c3" concept="country" />
        <mention id="GUM_speech_destiny-32" variable="c" concept="country" />
        <mention id="GUM_speech_destiny-37" variable="n" concept="nation" />
        <mention id="GUM_speech_destiny-37" variable="c" concept="country" />
        <mention id="GUM_speech_destiny-38" variable="c2" concept="country" />
        <mention id="GUM_speech_destiny-40" variable="c" concept="country" />
        <mention id="GUM_speech_destiny-45" variable="c2" concept="country" />
        <mention id="GUM_speech_destiny-47" variable="c" concept="country" />
        <mention id="GUM_speech_destiny-48" variable="c2" concept="country" />
        <mention id="GUM_speech_destiny-49" variable="c" concept="country" />
        <mention id="GUM_speech_destiny-52" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_speech_destiny-3" variable="d" concept="date-entity" />
        <mention id="GUM_speech_destiny-10" variable="t" concept="today" />
        <mention id="GUM_speech_destiny-11" variable="t2" concept="today" />
        <mention id="GUM_speech_destiny-18" variable="t2" concept="today" />
        <mention id="GUM_speech_destiny-29" variable="d" concept="day" />
        <mention id="GUM_speech_destiny-37" variable="d2" concept="day" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_speech_destiny-4" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-6" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-7" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-10" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-11" variable="w" concept="we" />
        <implicitrole id="GUM_speech_destiny-11" parentvariable="a4" parentconcept="achieve-01" argument="ARG0" />
        <mention id="GUM_speech_destiny-12" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-15" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-17" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-18" variable="w" concept="we" />
        <implicitrole id="GUM_speech_destiny-18" parentvariable="s" parentconcept="strive-01" argument="ARG0" />
        <implicitrole id="GUM_speech_destiny-19" parentvariable="s" parentconcept="serve-01" argument="ARG0" />
        <mention id="GUM_speech_destiny-21" variable="w2" concept="we" />
        <mention id="GUM_speech_destiny-22" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-23" variable="w" concept="we" />
        <implicitrole id="GUM_speech_destiny-24" parentvariable="d" parentconcept="dream-01" argument="ARG0" />
        <mention id="GUM_speech_destiny-26" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-28" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-30" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-31" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-32" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-35" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-36" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-37" variable="w" concept="we" />
        <implicitrole id="GUM_speech_destiny-37" parentvariable="s" parentconcept="surround-01" argument="ARG2" />
        <mention id="GUM_speech_destiny-38" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-38" variable="w3" concept="we" />
        <mention id="GUM_speech_destiny-39" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-40" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-41" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-42" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-43" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-44" variable="w" concept="we" />
        <implicitrole id="GUM_speech_destiny-45" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
        <implicitrole id="GUM_speech_destiny-45" parentvariable="f2" parentconcept="fight-01" argument="ARG0" />
        <implicitrole id="GUM_speech_destiny-45" parentvariable="b2" parentconcept="build-up-05" argument="ARG0" />
        <implicitrole id="GUM_speech_destiny-45" parentvariable="c3" parentconcept="create-01" argument="ARG0" />
        <mention id="GUM_speech_destiny-46" variable="w" concept="we" />
        <implicitrole id="GUM_speech_destiny-46" parentvariable="w2" parentconcept="work-01" argument="ARG0" />
        <mention id="GUM_speech_destiny-47" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-48" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-49" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-50" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-51" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-52" variable="w" concept="we" />
        <mention id="GUM_speech_destiny-52" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_speech_destiny-4" variable="p" concept="pledge-01" />
        <mention id="GUM_speech_destiny-7" variable="p" concept="pledge-01" />
        <mention id="GUM_speech_destiny-18" variable="p3" concept="pledge-01" />
        <mention id="GUM_speech_destiny-47" variable="p" concept="pledge-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_speech_destiny-4" variable="t3" concept="time" />
        <mention id="GUM_speech_destiny-5" variable="s" concept="stroke" />
        <mention id="GUM_speech_destiny-6" variable="m" concept="moment" />
        <mention id="GUM_speech_destiny-7" variable="m2" concept="moment" />
        <mention id="GUM_speech_destiny-27" variable="t2" concept="this" />
        <mention id="GUM_speech_destiny-32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_speech_destiny-5" variable="w" concept="world" />
        <mention id="GUM_speech_destiny-24" variable="w" concept="world" />
        <mention id="GUM_speech_destiny-25" variable="w" concept="world" />
        <mention id="GUM_speech_destiny-32" variable="w2" concept="world" />
        <mention id="GUM_speech_destiny-51" variable="w2" concept="world" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_speech_destiny-5" variable="f" concept="free-04" />
        <mention id="GUM_speech_destiny-13" variable="f" concept="free-04" />
        <mention id="GUM_speech_destiny-15" variable="f" concept="free-04" />
        <mention id="GUM_speech_destiny-25" variable="f" concept="free-04" />
        <mention id="GUM_speech_destiny-36" variable="f" concept="free-04" />
        <mention id="GUM_speech_destiny-37" variable="f3" concept="free-04" />
        <mention id="GUM_speech_destiny-39" variable="f" concept="free-04" />
        <mention id="GUM_speech_destiny-40" variable="f" concept="free-04" />
        <mention id="GUM_speech_destiny-45" variable="f" concept="free-04" />
        <mention id="GUM_speech_destiny-51" variable="f2" concept="free-04" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_speech_destiny-6" variable="h" concept="history" />
        <mention id="GUM_speech_destiny-8" variable="h" concept="history" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_speech_destiny-7" variable="p2" concept="person" />
        <mention id="GUM_speech_destiny-14" variable="p" concept="people" />
        <mention id="GUM_speech_destiny-26" variable="p" concept="person" />
        <implicitrole id="GUM_speech_destiny-26" parentvariable="a" parentconcept="appeal-02" argument="ARG1" />
        <mention id="GUM_speech_destiny-28" variable="c" concept="child" />
        <mention id="GUM_speech_destiny-35" variable="p3" concept="person" />
        <mention id="GUM_speech_destiny-47" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_speech_destiny-7" variable="s" concept="serve-01" />
        <mention id="GUM_speech_destiny-19" variable="s" concept="serve-01" />
        <mention id="GUM_speech_destiny-20" variable="i" concept="it" />
        <mention id="GUM_speech_destiny-52" variable="s" concept="serve-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_speech_destiny-8" variable="q" concept="quest-01" />
        <mention id="GUM_speech_destiny-9" variable="q" concept="quest" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_speech_destiny-11" variable="o2" concept="opportunity" />
        <mention id="GUM_speech_destiny-12" variable="o" concept="opportunity" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_speech_destiny-12" variable="f" concept="future" />
        <mention id="GUM_speech_destiny-17" variable="f" concept="future" />
        <mention id="GUM_speech_destiny-18" variable="f2" concept="future" />
        <mention id="GUM_speech_destiny-43" variable="f" concept="future" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_speech_destiny-13" variable="r" concept="responsible-03" />
        <mention id="GUM_speech_destiny-14" variable="r2" concept="responsible-03" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_speech_destiny-15" variable="p" concept="pain-01" />
        <mention id="GUM_speech_destiny-15" variable="s" concept="sorrrow" />
        <implicitrole id="GUM_speech_destiny-16" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_speech_destiny-17" variable="p" concept="past" />
        <mention id="GUM_speech_destiny-30" variable="p" concept="past" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_speech_destiny-18" variable="p2" concept="pledge-01" />
        <mention id="GUM_speech_destiny-30" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_speech_destiny-20" variable="p" concept="poverty" />
        <mention id="GUM_speech_destiny-20" variable="p2" concept="poverty" />
        <mention id="GUM_speech_destiny-45" variable="p3" concept="poverty" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_speech_destiny-20" variable="i2" concept="ignorant-02" />
        <mention id="GUM_speech_destiny-45" variable="i" concept="ignorant-02" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_speech_destiny-20" variable="d" concept="disease" />
        <mention id="GUM_speech_destiny-45" variable="d" concept="disease" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_speech_destiny-21" variable="w" concept="wipe-01" />
        <mention id="GUM_speech_destiny-22" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_speech_destiny-22" variable="o" concept="over-01" />
        <implicitrole id="GUM_speech_destiny-23" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_speech_destiny-23" variable="d" concept="dream-01" />
        <mention id="GUM_speech_destiny-24" variable="d" concept="dream-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_speech_destiny-24" variable="a2" concept="and" />
        <implicitrole id="GUM_speech_destiny-24" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
        <mention id="GUM_speech_destiny-51" variable="a2" concept="and" />
        <implicitrole id="GUM_speech_destiny-51" parentvariable="g" parentconcept="greet-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_speech_destiny-24" variable="a4" concept="any" />
        <implicitrole id="GUM_speech_destiny-24" parentvariable="l" parentconcept="live-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_speech_destiny-32" variable="c2" concept="continent" />
        <mention id="GUM_speech_destiny-33" variable="w" concept="world-region" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_speech_destiny-33" variable="s" concept="star" />
        <mention id="GUM_speech_destiny-33" variable="s2" concept="star" />
        <mention id="GUM_speech_destiny-34" variable="s2" concept="star" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_speech_destiny-33" variable="f" concept="free-04" />
        <mention id="GUM_speech_destiny-35" variable="f" concept="free-04" />
        <mention id="GUM_speech_destiny-37" variable="f" concept="free-04" />
        <mention id="GUM_speech_destiny-41" variable="f" concept="free-04" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_speech_destiny-33" variable="h" concept="hope-01" />
        <mention id="GUM_speech_destiny-34" variable="h" concept="hope-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_speech_destiny-35" variable="r" concept="rejoice-01" />
        <implicitrole id="GUM_speech_destiny-36" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_speech_destiny-37" variable="a" concept="architect" />
        <mention id="GUM_speech_destiny-37" variable="p" concept="person" />
        <mention id="GUM_speech_destiny-38" variable="h" concept="he" />
        <mention id="GUM_speech_destiny-38" variable="s2" concept="son" />
        <implicitrole id="GUM_speech_destiny-38" parentvariable="f" parentconcept="follow-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_speech_destiny-37" variable="t3" concept="torch" />
        <mention id="GUM_speech_destiny-39" variable="t" concept="torch" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_speech_destiny-38" variable="m" concept="message" />
        <mention id="GUM_speech_destiny-38" variable="m2" concept="message" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_speech_destiny-41" variable="a" concept="and" />
        <mention id="GUM_speech_destiny-42" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_speech_destiny-48" variable="c" concept="citizen" />
        <mention id="GUM_speech_destiny-48" variable="s" concept="standard" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
