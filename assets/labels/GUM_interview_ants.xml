<document>
  <sentences docid="GUM_interview_ants">
    <amr id="GUM_interview_ants-1" order="1" />
    <amr id="GUM_interview_ants-2" order="2" />
    <amr id="GUM_interview_ants-3" order="3" />
    <amr id="GUM_interview_ants-4" order="4" />
    <amr id="GUM_interview_ants-5" order="5" />
    <amr id="GUM_interview_ants-6" order="6" />
    <amr id="GUM_interview_ants-7" order="7" />
    <amr id="GUM_interview_ants-8" order="8" />
    <amr id="GUM_interview_ants-9" order="9" />
    <amr id="GUM_interview_ants-10" order="10" />
    <amr id="GUM_interview_ants-11" order="11" />
    <amr id="GUM_interview_ants-12" order="12" />
    <amr id="GUM_interview_ants-13" order="13" />
    <amr id="GUM_interview_ants-14" order="14" />
    <amr id="GUM_interview_ants-15" order="15" />
    <amr id="GUM_interview_ants-16" order="16" />
    <amr id="GUM_interview_ants-17" order="17" />
    <amr id="GUM_interview_ants-18" order="18" />
    <amr id="GUM_interview_ants-19" order="19" />
    <amr id="GUM_interview_ants-20" order="20" />
    <amr id="GUM_interview_ants-21" order="21" />
    <amr id="GUM_interview_ants-22" order="22" />
    <amr id="GUM_interview_ants-23" order="23" />
    <amr id="GUM_interview_ants-24" order="24" speaker="Wikinews" />
    <amr id="GUM_interview_ants-25" order="25" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-26" order="26" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-27" order="27" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-28" order="28" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-29" order="29" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-30" order="30" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-31" order="31" speaker="Wikinews" />
    <amr id="GUM_interview_ants-32" order="32" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-33" order="33" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-34" order="34" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-35" order="35" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-36" order="36" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-37" order="37" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-38" order="38" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-39" order="39" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-40" order="40" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-41" order="41" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-42" order="42" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-43" order="43" />
    <amr id="GUM_interview_ants-44" order="44" />
    <amr id="GUM_interview_ants-45" order="45" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-46" order="46" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-47" order="47" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-48" order="48" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-49" order="49" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-50" order="50" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-51" order="51" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-52" order="52" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-53" order="53" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-54" order="54" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-55" order="55" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-56" order="56" speaker="Wikinews" />
    <amr id="GUM_interview_ants-57" order="57" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-58" order="58" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-59" order="59" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-60" order="60" speaker="Nick Bos" />
    <amr id="GUM_interview_ants-61" order="61" speaker="Nick Bos" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_ants-1" variable="p" concept="person" />
        <mention id="GUM_interview_ants-5" variable="p" concept="person" />
        <mention id="GUM_interview_ants-6" variable="p" concept="person" />
        <mention id="GUM_interview_ants-7" variable="i" concept="i" />
        <mention id="GUM_interview_ants-16" variable="p" concept="person" />
        <mention id="GUM_interview_ants-17" variable="h" concept="he" />
        <mention id="GUM_interview_ants-18" variable="h" concept="he" />
        <mention id="GUM_interview_ants-21" variable="h" concept="he" />
        <mention id="GUM_interview_ants-24" variable="y" concept="you" />
        <mention id="GUM_interview_ants-25" variable="i" concept="i" />
        <mention id="GUM_interview_ants-26" variable="i" concept="i" />
        <mention id="GUM_interview_ants-27" variable="i" concept="i" />
        <mention id="GUM_interview_ants-28" variable="i" concept="i" />
        <mention id="GUM_interview_ants-29" variable="i" concept="i" />
        <mention id="GUM_interview_ants-30" variable="i" concept="i" />
        <mention id="GUM_interview_ants-33" variable="i" concept="i" />
        <mention id="GUM_interview_ants-34" variable="i" concept="i" />
        <mention id="GUM_interview_ants-56" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_ants-1" variable="p2" concept="publication" />
        <mention id="GUM_interview_ants-21" variable="p" concept="publication" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_ants-1" variable="a" concept="ant" />
        <mention id="GUM_interview_ants-6" variable="a3" concept="ant" />
        <mention id="GUM_interview_ants-15" variable="a" concept="ant" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_ants-1" variable="t" concept="tell-01" />
        <mention id="GUM_interview_ants-21" variable="d" concept="discuss-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_ants-1" variable="m" concept="medicate-01" />
        <mention id="GUM_interview_ants-6" variable="m" concept="medicate-01" />
        <mention id="GUM_interview_ants-15" variable="m" concept="medicate-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_ants-3" variable="s" concept="species" />
        <mention id="GUM_interview_ants-8" variable="s" concept="species" />
        <mention id="GUM_interview_ants-9" variable="a" concept="ant" />
        <mention id="GUM_interview_ants-10" variable="i" concept="it" />
        <mention id="GUM_interview_ants-14" variable="s" concept="species" />
        <mention id="GUM_interview_ants-35" variable="s" concept="species" />
        <mention id="GUM_interview_ants-60" variable="s" concept="species" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_ants-5" variable="u" concept="university" />
        <mention id="GUM_interview_ants-17" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_ants-5" variable="i" concept="insect" />
        <mention id="GUM_interview_ants-30" variable="i2" concept="insect" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_ants-6" variable="p3" concept="paper" />
        <mention id="GUM_interview_ants-21" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_ants-6" variable="a" concept="and" />
        <mention id="GUM_interview_ants-8" variable="t" concept="team" />
        <implicitrole id="GUM_interview_ants-11" parentvariable="i" parentconcept="infect-01" argument="ARG0" />
        <implicitrole id="GUM_interview_ants-31" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <implicitrole id="GUM_interview_ants-31" parentvariable="i" parentconcept="investigate-01" argument="ARG0" />
        <mention id="GUM_interview_ants-33" variable="w2" concept="we" />
        <mention id="GUM_interview_ants-35" variable="w" concept="we" />
        <mention id="GUM_interview_ants-36" variable="w" concept="we" />
        <mention id="GUM_interview_ants-38" variable="w" concept="we" />
        <mention id="GUM_interview_ants-39" variable="w" concept="we" />
        <mention id="GUM_interview_ants-40" variable="w" concept="we" />
        <implicitrole id="GUM_interview_ants-41" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <implicitrole id="GUM_interview_ants-41" parentvariable="d2" parentconcept="dry-02" argument="ARG0" />
        <mention id="GUM_interview_ants-42" variable="w" concept="we" />
        <mention id="GUM_interview_ants-45" variable="w" concept="we" />
        <implicitrole id="GUM_interview_ants-46" parentvariable="o" parentconcept="obtain-01" argument="ARG0" />
        <mention id="GUM_interview_ants-47" variable="w" concept="we" />
        <implicitrole id="GUM_interview_ants-48" parentvariable="i" parentconcept="infect-01" argument="ARG0" />
        <mention id="GUM_interview_ants-49" variable="w" concept="we" />
        <mention id="GUM_interview_ants-50" variable="w" concept="we" />
        <mention id="GUM_interview_ants-51" variable="w" concept="we" />
        <implicitrole id="GUM_interview_ants-53" parentvariable="m" parentconcept="measure-01" argument="ARG0" />
        <mention id="GUM_interview_ants-54" variable="w" concept="we" />
        <mention id="GUM_interview_ants-55" variable="w" concept="we" />
        <mention id="GUM_interview_ants-57" variable="w" concept="we" />
        <mention id="GUM_interview_ants-58" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <implicitrole id="GUM_interview_ants-8" parentvariable="u" parentconcept="use-01" argument="ARG2" />
        <mention id="GUM_interview_ants-31" variable="i" concept="investigate-01" />
        <implicitrole id="GUM_interview_ants-56" parentvariable="r2" parentconcept="result-01" argument="ARG1" />
        <mention id="GUM_interview_ants-58" variable="e" concept="experiment-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_ants-11" variable="a" concept="ant" />
        <mention id="GUM_interview_ants-12" variable="a" concept="ant" />
        <mention id="GUM_interview_ants-13" variable="a2" concept="ant" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_ants-11" variable="f" concept="fungus" />
        <implicitrole id="GUM_interview_ants-12" parentvariable="i" parentconcept="infect-01" argument="ARG2" />
        <mention id="GUM_interview_ants-22" variable="s" concept="species" />
        <mention id="GUM_interview_ants-40" variable="f" concept="fungus" />
        <implicitrole id="GUM_interview_ants-40" parentvariable="i" parentconcept="infect-01" argument="ARG2" />
        <mention id="GUM_interview_ants-42" variable="f3" concept="fungus" />
        <implicitrole id="GUM_interview_ants-45" parentvariable="i" parentconcept="infect-01" argument="ARG2" />
        <implicitrole id="GUM_interview_ants-46" parentvariable="i3" parentconcept="infect-01" argument="ARG2" />
        <implicitrole id="GUM_interview_ants-48" parentvariable="i" parentconcept="infect-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_ants-11" variable="i" concept="infect-01" />
        <mention id="GUM_interview_ants-12" variable="i" concept="infect-01" />
        <mention id="GUM_interview_ants-13" variable="i" concept="infect-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_ants-12" variable="p" concept="peroxide" />
        <mention id="GUM_interview_ants-13" variable="p" concept="peroxide" />
        <implicitrole id="GUM_interview_ants-14" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
        <mention id="GUM_interview_ants-46" variable="p2" concept="peroxide" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_ants-12" variable="f" concept="food" />
        <mention id="GUM_interview_ants-39" variable="f2" concept="food" />
        <mention id="GUM_interview_ants-46" variable="s2" concept="source-02" />
        <mention id="GUM_interview_ants-47" variable="f2" concept="food" />
        <mention id="GUM_interview_ants-51" variable="f" concept="food" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_ants-16" variable="u" concept="university" />
        <mention id="GUM_interview_ants-29" variable="u" concept="university" />
        <mention id="GUM_interview_ants-30" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_ants-18" variable="p" concept="publication" />
        <mention id="GUM_interview_ants-19" variable="b" concept="blog" />
        <implicitrole id="GUM_interview_ants-19" parentvariable="a2" parentconcept="address-02" argument="ARG0" />
        <mention id="GUM_interview_ants-20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_ants-20" variable="a2" concept="ant" />
        <mention id="GUM_interview_ants-24" variable="a3" concept="ant" />
        <mention id="GUM_interview_ants-29" variable="a" concept="ant" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_ants-25" variable="a" concept="and" />
        <mention id="GUM_interview_ants-26" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_ants-25" variable="a4" concept="ant" />
        <mention id="GUM_interview_ants-26" variable="a2" concept="ant" />
        <implicitrole id="GUM_interview_ants-26" parentvariable="o" parentconcept="observe-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_ants-26" variable="a" concept="and" />
        <mention id="GUM_interview_ants-27" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_ants-31" variable="u" concept="use-01" />
        <mention id="GUM_interview_ants-32" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_ants-35" variable="c2" concept="colony" />
        <implicitrole id="GUM_interview_ants-35" parentvariable="s2" parentconcept="search-01" argument="ARG2" />
        <mention id="GUM_interview_ants-36" variable="a" concept="ant" />
        <mention id="GUM_interview_ants-38" variable="a" concept="ant" />
        <mention id="GUM_interview_ants-39" variable="a2" concept="ant" />
        <implicitrole id="GUM_interview_ants-39" parentvariable="f" parentconcept="forage-01" argument="ARG0" />
        <mention id="GUM_interview_ants-40" variable="a" concept="ant" />
        <mention id="GUM_interview_ants-41" variable="a2" concept="ant" />
        <mention id="GUM_interview_ants-42" variable="a5" concept="ant" />
        <implicitrole id="GUM_interview_ants-42" parentvariable="f" parentconcept="forage-01" argument="ARG0" />
        <mention id="GUM_interview_ants-43" variable="s" concept="subject" />
        <mention id="GUM_interview_ants-45" variable="a" concept="ant" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_ants-36" variable="s" concept="string-entity" />
        <mention id="GUM_interview_ants-36" variable="c" concept="concrete" />
        <mention id="GUM_interview_ants-37" variable="i" concept="it" />
        <implicitrole id="GUM_interview_ants-38" parentvariable="c" parentconcept="carve-out-03" argument="ARG2" />
        <mention id="GUM_interview_ants-43" variable="c" concept="concrete" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_ants-36" variable="n" concept="nest" />
        <mention id="GUM_interview_ants-41" variable="n" concept="nest" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_ants-38" variable="s" concept="square" />
        <implicitrole id="GUM_interview_ants-38" parentvariable="e" parentconcept="escape-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_ants-39" variable="p" concept="pot" />
        <mention id="GUM_interview_ants-39" variable="a" concept="arena" />
        <mention id="GUM_interview_ants-42" variable="a2" concept="arena" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_ants-39" variable="f3" concept="food" />
        <mention id="GUM_interview_ants-47" variable="f" concept="food" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_ants-39" variable="m2" concept="medicine" />
        <mention id="GUM_interview_ants-45" variable="m" concept="medicine" />
        <mention id="GUM_interview_ants-47" variable="m" concept="medicine" />
        <mention id="GUM_interview_ants-51" variable="m2" concept="medicine" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_interview_ants-40" variable="s" concept="solution" />
        <mention id="GUM_interview_ants-41" variable="s" concept="solution" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_interview_ants-40" variable="i" concept="infect-01" />
        <mention id="GUM_interview_ants-42" variable="e3" concept="expose-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_interview_ants-42" variable="c" concept="count-01" />
        <mention id="GUM_interview_ants-45" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_interview_ants-46" variable="r" concept="result-01" />
        <mention id="GUM_interview_ants-47" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_interview_ants-46" variable="a" concept="ant" />
        <mention id="GUM_interview_ants-46" variable="a3" concept="ant" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_interview_ants-46" variable="p" concept="protein" />
        <implicitrole id="GUM_interview_ants-46" parentvariable="f" parentconcept="feed-01" argument="ARG1" />
        <mention id="GUM_interview_ants-51" variable="s" concept="small-molecule" />
        <mention id="GUM_interview_ants-52" variable="s" concept="small-molecule" />
        <mention id="GUM_interview_ants-53" variable="s" concept="small-molecule" />
        <mention id="GUM_interview_ants-54" variable="s" concept="small-molecule" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_interview_ants-47" variable="c" concept="colony" />
        <mention id="GUM_interview_ants-48" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_interview_ants-49" variable="c" concept="count-01" />
        <mention id="GUM_interview_ants-50" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_interview_ants-53" variable="s2" concept="spore" />
        <mention id="GUM_interview_ants-54" variable="s2" concept="spore" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_interview_ants-56" variable="t" concept="thing" />
        <mention id="GUM_interview_ants-57" variable="t" concept="thing" />
        <mention id="GUM_interview_ants-59" variable="t3" concept="thing" />
        <mention id="GUM_interview_ants-60" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_interview_ants-58" variable="c3" concept="conduct-01" />
        <mention id="GUM_interview_ants-59" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_interview_ants-60" variable="p" concept="prove-01" />
        <implicitrole id="GUM_interview_ants-61" parentvariable="e" parentconcept="extrapolate-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
