<document>
  <sentences docid="GUM_vlog_appearance">
    <amr id="GUM_vlog_appearance-1" order="1" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-2" order="2" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-3" order="3" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-4" order="4" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-5" order="5" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-6" order="6" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-7" order="7" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-8" order="8" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-9" order="9" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-10" order="10" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-11" order="11" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-12" order="12" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-13" order="13" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-14" order="14" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-15" order="15" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-16" order="16" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-17" order="17" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-18" order="18" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-19" order="19" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-20" order="20" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-21" order="21" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-22" order="22" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-23" order="23" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-24" order="24" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-25" order="25" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-26" order="26" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-27" order="27" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-28" order="28" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-29" order="29" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-30" order="30" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-31" order="31" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-32" order="32" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-33" order="33" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-34" order="34" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-35" order="35" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-36" order="36" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-37" order="37" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-38" order="38" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-39" order="39" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-40" order="40" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-41" order="41" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-42" order="42" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-43" order="43" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-44" order="44" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-45" order="45" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-46" order="46" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-47" order="47" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-48" order="48" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-49" order="49" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-50" order="50" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-51" order="51" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-52" order="52" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-53" order="53" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-54" order="54" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-55" order="55" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-56" order="56" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-57" order="57" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-58" order="58" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-59" order="59" speaker="Carrie" />
    <amr id="GUM_vlog_appearance-60" order="60" speaker="Carrie" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_vlog_appearance-1" variable="y" concept="you" />
        <mention id="GUM_vlog_appearance-1" variable="e" concept="everybody" />
        <mention id="GUM_vlog_appearance-3" variable="y" concept="you" />
        <mention id="GUM_vlog_appearance-9" variable="y" concept="you" />
        <implicitrole id="GUM_vlog_appearance-12" parentvariable="m" parentconcept="mention-01" argument="ARG2" />
        <mention id="GUM_vlog_appearance-24" variable="y" concept="you" />
        <mention id="GUM_vlog_appearance-33" variable="y" concept="you" />
        <mention id="GUM_vlog_appearance-43" variable="y" concept="you" />
        <mention id="GUM_vlog_appearance-45" variable="y" concept="you" />
        <implicitrole id="GUM_vlog_appearance-45" parentvariable="t" parentconcept="talk-01" argument="ARG2" />
        <mention id="GUM_vlog_appearance-51" variable="y" concept="you" />
        <implicitrole id="GUM_vlog_appearance-53" parentvariable="c" parentconcept="chat-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_vlog_appearance-1" variable="v" concept="vlog" />
        <mention id="GUM_vlog_appearance-3" variable="v" concept="vlog" />
        <mention id="GUM_vlog_appearance-49" variable="v" concept="video" />
        <mention id="GUM_vlog_appearance-49" variable="v2" concept="vlog" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="GUM_vlog_appearance-1" parentvariable="w" parentconcept="welcome-01" argument="ARG0" />
        <mention id="GUM_vlog_appearance-3" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-4" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-5" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-6" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-7" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-9" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-10" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_appearance-10" parentvariable="s" parentconcept="sorry-01" argument="ARG1" />
        <mention id="GUM_vlog_appearance-11" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-12" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-13" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-14" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-14" variable="i2" concept="i" />
        <mention id="GUM_vlog_appearance-15" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-16" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-17" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-18" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-19" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-21" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-22" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-23" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-24" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-24" variable="i4" concept="i" />
        <mention id="GUM_vlog_appearance-25" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-26" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-27" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-28" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-30" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-30" variable="i2" concept="i" />
        <mention id="GUM_vlog_appearance-31" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-32" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-33" variable="g" concept="girl" />
        <mention id="GUM_vlog_appearance-34" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-36" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-37" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_appearance-37" parentvariable="b" parentconcept="better-01" argument="ARG1" />
        <mention id="GUM_vlog_appearance-38" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_appearance-38" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <implicitrole id="GUM_vlog_appearance-38" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="GUM_vlog_appearance-40" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-41" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-42" variable="i3" concept="i" />
        <implicitrole id="GUM_vlog_appearance-42" parentvariable="o" parentconcept="obsess-01" argument="ARG0" />
        <mention id="GUM_vlog_appearance-43" variable="i2" concept="i" />
        <mention id="GUM_vlog_appearance-44" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_appearance-44" parentvariable="c3" parentconcept="come-01" argument="ARG1" />
        <mention id="GUM_vlog_appearance-45" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-46" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-47" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-48" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-49" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-50" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-51" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-52" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-53" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-55" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-56" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-57" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-58" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-58" variable="i2" concept="i" />
        <mention id="GUM_vlog_appearance-59" variable="i" concept="i" />
        <mention id="GUM_vlog_appearance-60" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_vlog_appearance-2" variable="t" concept="today" />
        <mention id="GUM_vlog_appearance-6" variable="t" concept="today" />
        <mention id="GUM_vlog_appearance-47" variable="t" concept="today" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_vlog_appearance-3" variable="o" concept="outside" />
        <mention id="GUM_vlog_appearance-3" variable="o2" concept="outside" />
        <mention id="GUM_vlog_appearance-3" variable="t4" concept="there" />
        <mention id="GUM_vlog_appearance-3" variable="o4" concept="outside" />
        <mention id="GUM_vlog_appearance-48" variable="o" concept="outside" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_vlog_appearance-3" variable="s3" concept="snack" />
        <mention id="GUM_vlog_appearance-5" variable="s" concept="snack" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_vlog_appearance-3" variable="v2" concept="video" />
        <mention id="GUM_vlog_appearance-48" variable="v" concept="video" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_vlog_appearance-3" variable="c3" concept="channel" />
        <mention id="GUM_vlog_appearance-48" variable="c" concept="channel" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_vlog_appearance-3" variable="f2" concept="film-01" />
        <mention id="GUM_vlog_appearance-48" variable="f" concept="film-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_vlog_appearance-4" variable="p" concept="person" />
        <mention id="GUM_vlog_appearance-5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_vlog_appearance-8" variable="p" concept="patch" />
        <mention id="GUM_vlog_appearance-9" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_vlog_appearance-11" variable="f" concept="face" />
        <mention id="GUM_vlog_appearance-28" variable="f" concept="face" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_vlog_appearance-11" variable="b" concept="break-out-06" />
        <mention id="GUM_vlog_appearance-12" variable="i2" concept="it" />
        <mention id="GUM_vlog_appearance-13" variable="i2" concept="it" />
        <mention id="GUM_vlog_appearance-18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_vlog_appearance-18" variable="a3" concept="appear-02" />
        <mention id="GUM_vlog_appearance-19" variable="i2" concept="it" />
        <mention id="GUM_vlog_appearance-21" variable="w" concept="way" />
        <mention id="GUM_vlog_appearance-22" variable="t2" concept="thing" />
        <mention id="GUM_vlog_appearance-23" variable="a2" concept="appear-01" />
        <mention id="GUM_vlog_appearance-27" variable="w3" concept="way" />
        <mention id="GUM_vlog_appearance-41" variable="a" concept="appear-02" />
        <mention id="GUM_vlog_appearance-42" variable="i2" concept="it" />
        <implicitrole id="GUM_vlog_appearance-42" parentvariable="o" parentconcept="obsess-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_vlog_appearance-20" variable="w" concept="we" />
        <mention id="GUM_vlog_appearance-60" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_vlog_appearance-23" variable="g" concept="grapple-01" />
        <mention id="GUM_vlog_appearance-24" variable="t2" concept="that" />
        <mention id="GUM_vlog_appearance-24" variable="t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_vlog_appearance-23" variable="h3" concept="health" />
        <mention id="GUM_vlog_appearance-39" variable="h" concept="health" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_vlog_appearance-24" variable="f" concept="feel-01" />
        <mention id="GUM_vlog_appearance-25" variable="f" concept="feel-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_vlog_appearance-25" variable="u" concept="ugly" />
        <mention id="GUM_vlog_appearance-26" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_vlog_appearance-26" variable="u" concept="ugly" />
        <mention id="GUM_vlog_appearance-27" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_vlog_appearance-27" variable="t" concept="time" />
        <mention id="GUM_vlog_appearance-41" variable="t" concept="thing" />
        <mention id="GUM_vlog_appearance-41" variable="t3" concept="time" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_vlog_appearance-30" variable="g" concept="gentle-01" />
        <implicitrole id="GUM_vlog_appearance-30" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_vlog_appearance-30" variable="w" concept="week" />
        <mention id="GUM_vlog_appearance-50" variable="w2" concept="week" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_vlog_appearance-30" variable="m3" concept="move-01" />
        <implicitrole id="GUM_vlog_appearance-30" parentvariable="g2" parentconcept="good-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_vlog_appearance-31" variable="t" concept="therapy" />
        <mention id="GUM_vlog_appearance-34" variable="t2" concept="therapy" />
        <mention id="GUM_vlog_appearance-35" variable="t3" concept="therapy" />
        <implicitrole id="GUM_vlog_appearance-37" parentvariable="s" parentconcept="start-01" argument="ARG1" />
        <mention id="GUM_vlog_appearance-38" variable="t3" concept="this" />
        <mention id="GUM_vlog_appearance-39" variable="t" concept="this" />
        <mention id="GUM_vlog_appearance-41" variable="t4" concept="therapy" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_vlog_appearance-33" variable="t" concept="trauma" />
        <mention id="GUM_vlog_appearance-33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_vlog_appearance-36" variable="t" concept="thing" />
        <mention id="GUM_vlog_appearance-36" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_vlog_appearance-37" variable="s2" concept="step-01" />
        <implicitrole id="GUM_vlog_appearance-37" parentvariable="m" parentconcept="make-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_vlog_appearance-38" variable="p" concept="person" />
        <implicitrole id="GUM_vlog_appearance-40" parentvariable="t" parentconcept="thank-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_vlog_appearance-55" variable="t" concept="try-01" />
        <mention id="GUM_vlog_appearance-56" variable="t" concept="try-01" />
        <mention id="GUM_vlog_appearance-57" variable="t" concept="try-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_vlog_appearance-58" variable="n" concept="need-01" />
        <mention id="GUM_vlog_appearance-59" variable="w" concept="way" />
        <mention id="GUM_vlog_appearance-59" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
