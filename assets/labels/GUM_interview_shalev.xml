<document>
  <sentences docid="GUM_interview_shalev">
    <amr id="GUM_interview_shalev-1" order="1" />
    <amr id="GUM_interview_shalev-2" order="2" />
    <amr id="GUM_interview_shalev-3" order="3" />
    <amr id="GUM_interview_shalev-4" order="4" />
    <amr id="GUM_interview_shalev-5" order="5" />
    <amr id="GUM_interview_shalev-6" order="6" />
    <amr id="GUM_interview_shalev-7" order="7" />
    <amr id="GUM_interview_shalev-8" order="8" />
    <amr id="GUM_interview_shalev-9" order="9" speaker="Wikinews" />
    <amr id="GUM_interview_shalev-10" order="10" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-11" order="11" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-12" order="12" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-13" order="13" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-14" order="14" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-15" order="15" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-16" order="16" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-17" order="17" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-18" order="18" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-19" order="19" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-20" order="20" speaker="Wikinews" />
    <amr id="GUM_interview_shalev-21" order="21" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-22" order="22" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-23" order="23" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-24" order="24" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-25" order="25" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-26" order="26" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-27" order="27" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-28" order="28" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-29" order="29" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-30" order="30" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-31" order="31" speaker="Wikinews" />
    <amr id="GUM_interview_shalev-32" order="32" speaker="Wikinews" />
    <amr id="GUM_interview_shalev-33" order="33" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-34" order="34" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-35" order="35" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-36" order="36" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-37" order="37" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-38" order="38" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-39" order="39" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-40" order="40" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-41" order="41" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-42" order="42" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-43" order="43" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-44" order="44" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-45" order="45" speaker="Wikinews" />
    <amr id="GUM_interview_shalev-46" order="46" speaker="Wikinews" />
    <amr id="GUM_interview_shalev-47" order="47" speaker="Wikinews" />
    <amr id="GUM_interview_shalev-48" order="48" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-49" order="49" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-50" order="50" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-51" order="51" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-52" order="52" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-53" order="53" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-54" order="54" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-55" order="55" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-56" order="56" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-57" order="57" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-58" order="58" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-59" order="59" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-60" order="60" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-61" order="61" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-62" order="62" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-63" order="63" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-64" order="64" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-65" order="65" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-66" order="66" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-67" order="67" speaker="Wikinews" />
    <amr id="GUM_interview_shalev-68" order="68" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-69" order="69" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-70" order="70" speaker="Aner Shalev" />
    <amr id="GUM_interview_shalev-71" order="71" speaker="Aner Shalev" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_shalev-1" variable="p" concept="publication" />
        <mention id="GUM_interview_shalev-6" variable="p" concept="publication" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_shalev-1" variable="i" concept="interview-01" />
        <mention id="GUM_interview_shalev-6" variable="i" concept="interview-01" />
        <mention id="GUM_interview_shalev-7" variable="i" concept="interview-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_shalev-1" variable="p2" concept="person" />
        <mention id="GUM_interview_shalev-3" variable="p" concept="person" />
        <mention id="GUM_interview_shalev-4" variable="p" concept="person" />
        <mention id="GUM_interview_shalev-5" variable="p" concept="person" />
        <mention id="GUM_interview_shalev-6" variable="h" concept="he" />
        <mention id="GUM_interview_shalev-8" variable="p" concept="person" />
        <mention id="GUM_interview_shalev-9" variable="y" concept="you" />
        <mention id="GUM_interview_shalev-10" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-14" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-19" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-20" variable="y" concept="you" />
        <mention id="GUM_interview_shalev-22" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-23" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-30" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-32" variable="y" concept="you" />
        <mention id="GUM_interview_shalev-33" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-37" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-39" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-45" variable="y" concept="you" />
        <mention id="GUM_interview_shalev-46" variable="y" concept="you" />
        <mention id="GUM_interview_shalev-47" variable="y" concept="you" />
        <mention id="GUM_interview_shalev-48" variable="i2" concept="i" />
        <mention id="GUM_interview_shalev-49" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-50" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-51" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-52" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-53" variable="i3" concept="i" />
        <implicitrole id="GUM_interview_shalev-53" parentvariable="a2" parentconcept="add-02" argument="ARG0" />
        <mention id="GUM_interview_shalev-54" variable="i2" concept="i" />
        <implicitrole id="GUM_interview_shalev-55" parentvariable="c" parentconcept="call-01" argument="ARG0" />
        <implicitrole id="GUM_interview_shalev-55" parentvariable="c2" parentconcept="call-01" argument="ARG0" />
        <implicitrole id="GUM_interview_shalev-58" parentvariable="e" parentconcept="experiment-01" argument="ARG0" />
        <mention id="GUM_interview_shalev-59" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-60" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-62" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-66" variable="i2" concept="i" />
        <mention id="GUM_interview_shalev-67" variable="y" concept="you" />
        <mention id="GUM_interview_shalev-68" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-69" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-70" variable="i" concept="i" />
        <mention id="GUM_interview_shalev-71" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_shalev-1" variable="c" concept="country" />
        <mention id="GUM_interview_shalev-3" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_shalev-5" variable="c" concept="city" />
        <mention id="GUM_interview_shalev-9" variable="c" concept="city" />
        <mention id="GUM_interview_shalev-9" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_shalev-9" variable="t" concept="talk-01" />
        <mention id="GUM_interview_shalev-10" variable="i2" concept="it" />
        <mention id="GUM_interview_shalev-19" variable="t" concept="talk-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_shalev-11" variable="t" concept="topic" />
        <mention id="GUM_interview_shalev-11" variable="t2" concept="theory" />
        <mention id="GUM_interview_shalev-19" variable="t4" concept="theory" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_shalev-11" variable="g" concept="group" />
        <mention id="GUM_interview_shalev-13" variable="g" concept="group" />
        <mention id="GUM_interview_shalev-19" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_shalev-13" variable="s" concept="study-01" />
        <mention id="GUM_interview_shalev-14" variable="i2" concept="it" />
        <mention id="GUM_interview_shalev-15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_shalev-15" variable="d" concept="do-02" />
        <mention id="GUM_interview_shalev-16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_shalev-18" variable="t" concept="topic" />
        <mention id="GUM_interview_shalev-18" variable="t2" concept="theory" />
        <mention id="GUM_interview_shalev-19" variable="t3" concept="theory" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_shalev-18" variable="m" concept="mathematics" />
        <mention id="GUM_interview_shalev-20" variable="m" concept="mathematics" />
        <mention id="GUM_interview_shalev-21" variable="i" concept="it" />
        <mention id="GUM_interview_shalev-22" variable="m" concept="mathematics" />
        <implicitrole id="GUM_interview_shalev-22" parentvariable="b" parentconcept="beautiful-02" argument="ARG1" />
        <mention id="GUM_interview_shalev-23" variable="m" concept="mathematics" />
        <mention id="GUM_interview_shalev-25" variable="m" concept="mathematics" />
        <mention id="GUM_interview_shalev-28" variable="i" concept="it" />
        <mention id="GUM_interview_shalev-31" variable="m3" concept="math" />
        <implicitrole id="GUM_interview_shalev-33" parentvariable="t3" parentconcept="teach-01" argument="ARG1" />
        <mention id="GUM_interview_shalev-34" variable="m" concept="mathematics" />
        <mention id="GUM_interview_shalev-35" variable="i" concept="it" />
        <mention id="GUM_interview_shalev-36" variable="m" concept="mathematics" />
        <mention id="GUM_interview_shalev-37" variable="m" concept="mathematics" />
        <implicitrole id="GUM_interview_shalev-37" parentvariable="i2" parentconcept="important-01" argument="ARG2" />
        <implicitrole id="GUM_interview_shalev-37" parentvariable="f" parentconcept="fail-01" argument="ARG2" />
        <mention id="GUM_interview_shalev-39" variable="m" concept="mathematics" />
        <mention id="GUM_interview_shalev-39" variable="m3" concept="mathematics" />
        <mention id="GUM_interview_shalev-43" variable="m2" concept="mathematics" />
        <mention id="GUM_interview_shalev-54" variable="m" concept="mathematics" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_shalev-20" variable="c" concept="choose-01" />
        <implicitrole id="GUM_interview_shalev-21" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
        <mention id="GUM_interview_shalev-30" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_shalev-22" variable="b" concept="beautiful-02" />
        <mention id="GUM_interview_shalev-30" variable="b" concept="beautiful-02" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_shalev-22" variable="i2" concept="imagine-01" />
        <mention id="GUM_interview_shalev-26" variable="i" concept="imagine-01" />
        <mention id="GUM_interview_shalev-30" variable="i2" concept="imagine-01" />
        <mention id="GUM_interview_shalev-35" variable="i2" concept="imagine-01" />
        <mention id="GUM_interview_shalev-40" variable="i" concept="imagine-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_shalev-23" variable="f" concept="free-04" />
        <mention id="GUM_interview_shalev-30" variable="f" concept="free-04" />
        <mention id="GUM_interview_shalev-35" variable="f" concept="free-04" />
        <mention id="GUM_interview_shalev-40" variable="f" concept="free-04" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_shalev-24" variable="w" concept="world" />
        <mention id="GUM_interview_shalev-27" variable="w" concept="world" />
        <mention id="GUM_interview_shalev-39" variable="w2" concept="world" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_shalev-31" variable="a" concept="and" />
        <mention id="GUM_interview_shalev-33" variable="t2" concept="they" />
        <implicitrole id="GUM_interview_shalev-33" parentvariable="t3" parentconcept="teach-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_shalev-31" variable="d" concept="dislike-01" />
        <mention id="GUM_interview_shalev-32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_shalev-35" variable="p" concept="person" />
        <mention id="GUM_interview_shalev-36" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_shalev-37" variable="l" concept="language" />
        <mention id="GUM_interview_shalev-41" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_shalev-37" variable="p" concept="person" />
        <mention id="GUM_interview_shalev-38" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_shalev-39" variable="l" concept="literature" />
        <mention id="GUM_interview_shalev-39" variable="l2" concept="literature" />
        <mention id="GUM_interview_shalev-41" variable="l2" concept="literature" />
        <mention id="GUM_interview_shalev-43" variable="l2" concept="literature" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_shalev-39" variable="w" concept="write-01" />
        <mention id="GUM_interview_shalev-41" variable="w" concept="write-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_shalev-42" variable="f" concept="field" />
        <mention id="GUM_interview_shalev-43" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_shalev-46" variable="n" concept="novel" />
        <mention id="GUM_interview_shalev-62" variable="m2" concept="movie" />
        <mention id="GUM_interview_shalev-63" variable="i" concept="it" />
        <implicitrole id="GUM_interview_shalev-64" parentvariable="e" parentconcept="end-01" argument="ARG1" />
        <mention id="GUM_interview_shalev-65" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_shalev-47" variable="b" concept="begin-01" />
        <mention id="GUM_interview_shalev-53" variable="c3" concept="come-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_shalev-48" variable="d" concept="dream-01" />
        <mention id="GUM_interview_shalev-49" variable="d" concept="dream-01" />
        <mention id="GUM_interview_shalev-50" variable="d" concept="dream-01" />
        <mention id="GUM_interview_shalev-51" variable="t" concept="they" />
        <mention id="GUM_interview_shalev-52" variable="t" concept="they" />
        <mention id="GUM_interview_shalev-53" variable="d2" concept="dream-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_shalev-50" variable="w" concept="write-01" />
        <mention id="GUM_interview_shalev-51" variable="w" concept="write-01" />
        <mention id="GUM_interview_shalev-53" variable="i" concept="it" />
        <mention id="GUM_interview_shalev-53" variable="w2" concept="write-01" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_shalev-54" variable="b3" concept="book" />
        <mention id="GUM_interview_shalev-57" variable="i" concept="it" />
        <mention id="GUM_interview_shalev-58" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_interview_shalev-55" variable="p" concept="part" />
        <mention id="GUM_interview_shalev-56" variable="p" concept="part" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_interview_shalev-55" variable="p2" concept="part" />
        <mention id="GUM_interview_shalev-57" variable="p" concept="part" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_interview_shalev-59" variable="b" concept="book" />
        <mention id="GUM_interview_shalev-60" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_interview_shalev-60" variable="s" concept="story" />
        <mention id="GUM_interview_shalev-61" variable="s" concept="story" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_interview_shalev-62" variable="s2" concept="structure" />
        <mention id="GUM_interview_shalev-66" variable="s3" concept="structure" />
        <mention id="GUM_interview_shalev-67" variable="s" concept="structure" />
        <mention id="GUM_interview_shalev-71" variable="s" concept="structure" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_interview_shalev-62" variable="n" concept="narrative" />
        <mention id="GUM_interview_shalev-63" variable="n" concept="narrative" />
        <mention id="GUM_interview_shalev-70" variable="n2" concept="narrative" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_interview_shalev-62" variable="e" concept="email" />
        <mention id="GUM_interview_shalev-63" variable="e" concept="email" />
        <mention id="GUM_interview_shalev-70" variable="e" concept="email" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_interview_shalev-66" variable="a" concept="and" />
        <mention id="GUM_interview_shalev-66" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_interview_shalev-68" variable="s" concept="story" />
        <implicitrole id="GUM_interview_shalev-68" parentvariable="b" parentconcept="begin-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_interview_shalev-69" variable="p" concept="person" />
        <mention id="GUM_interview_shalev-69" variable="s3" concept="someone" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_interview_shalev-70" variable="t2" concept="they" />
        <implicitrole id="GUM_interview_shalev-71" parentvariable="r" parentconcept="relation-03" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
