<document>
  <sentences docid="GUM_conversation_erasmus">
    <amr id="GUM_conversation_erasmus-1" order="1" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-2" order="2" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-3" order="3" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-4" order="4" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-5" order="5" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-6" order="6" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-7" order="7" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-8" order="8" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-9" order="9" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-10" order="10" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-11" order="11" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-12" order="12" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-13" order="13" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-14" order="14" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-15" order="15" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-16" order="16" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-17" order="17" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-18" order="18" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-19" order="19" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-20" order="20" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-21" order="21" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-22" order="22" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-23" order="23" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-24" order="24" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-25" order="25" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-26" order="26" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-27" order="27" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-28" order="28" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-29" order="29" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-30" order="30" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-31" order="31" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-32" order="32" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-33" order="33" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-34" order="34" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-35" order="35" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-36" order="36" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-37" order="37" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-38" order="38" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-39" order="39" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-40" order="40" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-41" order="41" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-42" order="42" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-43" order="43" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-44" order="44" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-45" order="45" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-46" order="46" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-47" order="47" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-48" order="48" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-49" order="49" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-50" order="50" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-51" order="51" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-52" order="52" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-53" order="53" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-54" order="54" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-55" order="55" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-56" order="56" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-57" order="57" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-58" order="58" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-59" order="59" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-60" order="60" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-61" order="61" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-62" order="62" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-63" order="63" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-64" order="64" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-65" order="65" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-66" order="66" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-67" order="67" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-68" order="68" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-69" order="69" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-70" order="70" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-71" order="71" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-72" order="72" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-73" order="73" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-74" order="74" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-75" order="75" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-76" order="76" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-77" order="77" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-78" order="78" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-79" order="79" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-80" order="80" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-81" order="81" speaker="Foster" />
    <amr id="GUM_conversation_erasmus-82" order="82" speaker="Foster" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_conversation_erasmus-1" variable="p" concept="person" />
        <implicitrole id="GUM_conversation_erasmus-2" parentvariable="d" parentconcept="debate-01" argument="ARG0" />
        <mention id="GUM_conversation_erasmus-8" variable="p2" concept="person" />
        <mention id="GUM_conversation_erasmus-11" variable="p2" concept="person" />
        <mention id="GUM_conversation_erasmus-12" variable="y" concept="you" />
        <mention id="GUM_conversation_erasmus-13" variable="y" concept="you" />
        <mention id="GUM_conversation_erasmus-14" variable="y" concept="you" />
        <mention id="GUM_conversation_erasmus-15" variable="y" concept="you" />
        <mention id="GUM_conversation_erasmus-16" variable="y" concept="you" />
        <mention id="GUM_conversation_erasmus-18" variable="p" concept="person" />
        <mention id="GUM_conversation_erasmus-19" variable="h" concept="he" />
        <mention id="GUM_conversation_erasmus-20" variable="p2" concept="person" />
        <mention id="GUM_conversation_erasmus-34" variable="p" concept="person" />
        <mention id="GUM_conversation_erasmus-36" variable="p" concept="person" />
        <mention id="GUM_conversation_erasmus-65" variable="p" concept="person" />
        <mention id="GUM_conversation_erasmus-79" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_conversation_erasmus-1" variable="p2" concept="person" />
        <implicitrole id="GUM_conversation_erasmus-2" parentvariable="d" parentconcept="debate-01" argument="ARG2" />
        <mention id="GUM_conversation_erasmus-8" variable="p3" concept="person" />
        <mention id="GUM_conversation_erasmus-9" variable="p" concept="person" />
        <mention id="GUM_conversation_erasmus-10" variable="p" concept="person" />
        <mention id="GUM_conversation_erasmus-11" variable="p" concept="person" />
        <mention id="GUM_conversation_erasmus-13" variable="i" concept="i" />
        <mention id="GUM_conversation_erasmus-16" variable="i" concept="i" />
        <mention id="GUM_conversation_erasmus-17" variable="p" concept="person" />
        <mention id="GUM_conversation_erasmus-19" variable="p" concept="person" />
        <mention id="GUM_conversation_erasmus-20" variable="y" concept="you" />
        <mention id="GUM_conversation_erasmus-37" variable="p" concept="person" />
        <mention id="GUM_conversation_erasmus-53" variable="p" concept="person" />
        <mention id="GUM_conversation_erasmus-54" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_conversation_erasmus-2" variable="y" concept="you" />
        <mention id="GUM_conversation_erasmus-4" variable="y" concept="you" />
        <mention id="GUM_conversation_erasmus-6" variable="y" concept="you" />
        <mention id="GUM_conversation_erasmus-8" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_erasmus-8" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="GUM_conversation_erasmus-52" variable="y" concept="you" />
        <mention id="GUM_conversation_erasmus-60" variable="y" concept="you" />
        <mention id="GUM_conversation_erasmus-65" variable="y" concept="you" />
        <implicitrole id="GUM_conversation_erasmus-72" parentvariable="r" parentconcept="remember-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_conversation_erasmus-2" variable="d" concept="debate-01" />
        <mention id="GUM_conversation_erasmus-9" variable="d" concept="debate-01" />
        <mention id="GUM_conversation_erasmus-10" variable="d" concept="debate-01" />
        <mention id="GUM_conversation_erasmus-18" variable="b" concept="battle-01" />
        <mention id="GUM_conversation_erasmus-64" variable="d" concept="debate-01" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="GUM_conversation_erasmus-2" parentvariable="d" parentconcept="debate-01" argument="ARG1" />
        <mention id="GUM_conversation_erasmus-3" variable="f" concept="free-04" />
        <mention id="GUM_conversation_erasmus-30" variable="w" concept="will-02" />
        <mention id="GUM_conversation_erasmus-32" variable="w" concept="will-02" />
        <mention id="GUM_conversation_erasmus-33" variable="w" concept="will-02" />
        <mention id="GUM_conversation_erasmus-56" variable="w" concept="will-02" />
        <mention id="GUM_conversation_erasmus-58" variable="w" concept="will-02" />
        <mention id="GUM_conversation_erasmus-62" variable="w" concept="will-02" />
        <mention id="GUM_conversation_erasmus-69" variable="w" concept="will-02" />
        <mention id="GUM_conversation_erasmus-80" variable="w2" concept="will-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_conversation_erasmus-3" variable="w" concept="will-02" />
        <mention id="GUM_conversation_erasmus-82" variable="w2" concept="will-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_conversation_erasmus-4" variable="i" concept="i" />
        <mention id="GUM_conversation_erasmus-8" variable="i" concept="i" />
        <mention id="GUM_conversation_erasmus-25" variable="i" concept="i" />
        <mention id="GUM_conversation_erasmus-28" variable="i" concept="i" />
        <mention id="GUM_conversation_erasmus-50" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_conversation_erasmus-4" variable="p" concept="page" />
        <mention id="GUM_conversation_erasmus-5" variable="i" concept="it" />
        <mention id="GUM_conversation_erasmus-6" variable="t" concept="this" />
        <mention id="GUM_conversation_erasmus-6" variable="p2" concept="page" />
        <implicitrole id="GUM_conversation_erasmus-6" parentvariable="m" parentconcept="meditate-01" argument="ARG1" />
        <mention id="GUM_conversation_erasmus-7" variable="i" concept="it" />
        <mention id="GUM_conversation_erasmus-7" variable="p" concept="page" />
        <mention id="GUM_conversation_erasmus-8" variable="t" concept="this" />
        <implicitrole id="GUM_conversation_erasmus-8" parentvariable="r" parentconcept="read-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_conversation_erasmus-4" variable="p2" concept="person" />
        <mention id="GUM_conversation_erasmus-22" variable="p" concept="person" />
        <mention id="GUM_conversation_erasmus-22" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_conversation_erasmus-4" variable="r" concept="read-01" />
        <implicitrole id="GUM_conversation_erasmus-5" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
        <mention id="GUM_conversation_erasmus-8" variable="r" concept="read-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_conversation_erasmus-5" variable="s2" concept="stage" />
        <mention id="GUM_conversation_erasmus-8" variable="s" concept="setting" />
        <mention id="GUM_conversation_erasmus-22" variable="s2" concept="stage" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_conversation_erasmus-8" variable="w" concept="we" />
        <mention id="GUM_conversation_erasmus-22" variable="w" concept="we" />
        <mention id="GUM_conversation_erasmus-66" variable="w" concept="we" />
        <mention id="GUM_conversation_erasmus-79" variable="w" concept="we" />
        <mention id="GUM_conversation_erasmus-80" variable="w" concept="we" />
        <mention id="GUM_conversation_erasmus-82" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_conversation_erasmus-10" variable="t2" concept="theme" />
        <mention id="GUM_conversation_erasmus-17" variable="s" concept="subject" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_conversation_erasmus-11" variable="t" concept="this" />
        <mention id="GUM_conversation_erasmus-12" variable="r" concept="recognize-02" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_conversation_erasmus-12" variable="t" concept="thing" />
        <mention id="GUM_conversation_erasmus-14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_conversation_erasmus-14" variable="i" concept="identify-01" />
        <mention id="GUM_conversation_erasmus-16" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <implicitrole id="GUM_conversation_erasmus-19" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <mention id="GUM_conversation_erasmus-20" variable="p" concept="possible-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_conversation_erasmus-21" variable="t" concept="think-01" />
        <mention id="GUM_conversation_erasmus-22" variable="t2" concept="this" />
        <mention id="GUM_conversation_erasmus-23" variable="t" concept="think-01" />
      </identchain>
      <identchain relationid="rel-18">
        <implicitrole id="GUM_conversation_erasmus-21" parentvariable="c" parentconcept="consent-01" argument="ARG1" />
        <mention id="GUM_conversation_erasmus-23" variable="d" concept="doctrine" />
        <mention id="GUM_conversation_erasmus-24" variable="d" concept="doctrine" />
        <mention id="GUM_conversation_erasmus-29" variable="i" concept="it" />
        <mention id="GUM_conversation_erasmus-29" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_conversation_erasmus-21" variable="c" concept="consent-01" />
        <mention id="GUM_conversation_erasmus-23" variable="c" concept="consent-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_conversation_erasmus-23" variable="s" concept="sin-01" />
        <mention id="GUM_conversation_erasmus-24" variable="s" concept="sin-01" />
        <mention id="GUM_conversation_erasmus-28" variable="s" concept="sin-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_conversation_erasmus-25" variable="p" concept="person" />
        <mention id="GUM_conversation_erasmus-28" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_conversation_erasmus-26" variable="i" concept="i" />
        <mention id="GUM_conversation_erasmus-27" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_conversation_erasmus-29" variable="n" concept="nature" />
        <mention id="GUM_conversation_erasmus-54" variable="n3" concept="nature" />
        <mention id="GUM_conversation_erasmus-56" variable="n" concept="nature" />
        <mention id="GUM_conversation_erasmus-57" variable="i" concept="it" />
        <mention id="GUM_conversation_erasmus-61" variable="n" concept="nature" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_conversation_erasmus-30" variable="g" concept="grace" />
        <mention id="GUM_conversation_erasmus-41" variable="g2" concept="grace" />
        <mention id="GUM_conversation_erasmus-48" variable="g2" concept="grace" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_conversation_erasmus-31" variable="m" concept="man" />
        <mention id="GUM_conversation_erasmus-33" variable="p2" concept="person" />
        <mention id="GUM_conversation_erasmus-35" variable="h" concept="he" />
        <mention id="GUM_conversation_erasmus-44" variable="m" concept="man" />
        <mention id="GUM_conversation_erasmus-45" variable="m" concept="man" />
        <implicitrole id="GUM_conversation_erasmus-45" parentvariable="j" parentconcept="judge-01" argument="ARG1" />
        <mention id="GUM_conversation_erasmus-47" variable="m" concept="man" />
        <mention id="GUM_conversation_erasmus-47" variable="m2" concept="man" />
        <mention id="GUM_conversation_erasmus-49" variable="m2" concept="man" />
        <implicitrole id="GUM_conversation_erasmus-49" parentvariable="d2" parentconcept="damn-01" argument="ARG1" />
        <mention id="GUM_conversation_erasmus-69" variable="m" concept="man" />
        <implicitrole id="GUM_conversation_erasmus-69" parentvariable="i" parentconcept="invite-01" argument="ARG1" />
        <mention id="GUM_conversation_erasmus-80" variable="m" concept="man" />
        <implicitrole id="GUM_conversation_erasmus-81" parentvariable="r" parentconcept="respond-01" argument="ARG0" />
        <implicitrole id="GUM_conversation_erasmus-81" parentvariable="r2" parentconcept="respond-01" argument="ARG0" />
        <implicitrole id="GUM_conversation_erasmus-82" parentvariable="w2" parentconcept="will-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_conversation_erasmus-32" variable="s" concept="salvation" />
        <mention id="GUM_conversation_erasmus-38" variable="s" concept="salvation" />
        <mention id="GUM_conversation_erasmus-49" variable="s" concept="salvation" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_conversation_erasmus-33" variable="p" concept="possible-01" />
        <mention id="GUM_conversation_erasmus-34" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_conversation_erasmus-33" variable="d" concept="deed" />
        <mention id="GUM_conversation_erasmus-69" variable="d" concept="deed" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_conversation_erasmus-38" variable="g" concept="god" />
        <mention id="GUM_conversation_erasmus-39" variable="g" concept="god" />
        <mention id="GUM_conversation_erasmus-40" variable="h" concept="he" />
        <mention id="GUM_conversation_erasmus-41" variable="h" concept="he" />
        <implicitrole id="GUM_conversation_erasmus-42" parentvariable="j" parentconcept="justify-01" argument="ARG0" />
        <implicitrole id="GUM_conversation_erasmus-42" parentvariable="s" parentconcept="save-02" argument="ARG0" />
        <mention id="GUM_conversation_erasmus-43" variable="h" concept="he" />
        <implicitrole id="GUM_conversation_erasmus-45" parentvariable="j" parentconcept="judge-01" argument="ARG0" />
        <implicitrole id="GUM_conversation_erasmus-47" parentvariable="p" parentconcept="provide-01" argument="ARG0" />
        <mention id="GUM_conversation_erasmus-48" variable="g" concept="god" />
        <implicitrole id="GUM_conversation_erasmus-49" parentvariable="e" parentconcept="elect-01" argument="ARG0" />
        <implicitrole id="GUM_conversation_erasmus-49" parentvariable="d2" parentconcept="damn-01" argument="ARG0" />
        <mention id="GUM_conversation_erasmus-54" variable="p2" concept="person" />
        <mention id="GUM_conversation_erasmus-57" variable="g" concept="god" />
        <mention id="GUM_conversation_erasmus-61" variable="g" concept="god" />
        <mention id="GUM_conversation_erasmus-69" variable="g" concept="god" />
        <mention id="GUM_conversation_erasmus-82" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_conversation_erasmus-44" variable="p2" concept="prerogative" />
        <mention id="GUM_conversation_erasmus-47" variable="p2" concept="prerogative" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_conversation_erasmus-45" variable="a" concept="accept-01" />
        <mention id="GUM_conversation_erasmus-46" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_conversation_erasmus-47" variable="p" concept="provide-01" />
        <implicitrole id="GUM_conversation_erasmus-48" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_conversation_erasmus-49" variable="d" concept="dogma" />
        <mention id="GUM_conversation_erasmus-53" variable="d" concept="doctrine" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_conversation_erasmus-50" variable="p" concept="paragraph" />
        <mention id="GUM_conversation_erasmus-51" variable="t" concept="this" />
        <mention id="GUM_conversation_erasmus-52" variable="o" concept="one" />
        <implicitrole id="GUM_conversation_erasmus-52" parentvariable="r2" parentconcept="read-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_conversation_erasmus-53" variable="a2" concept="argue-01" />
        <mention id="GUM_conversation_erasmus-54" variable="a2" concept="argue-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_conversation_erasmus-53" variable="a" concept="accept-01" />
        <implicitrole id="GUM_conversation_erasmus-54" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_conversation_erasmus-55" variable="p2" concept="person" />
        <mention id="GUM_conversation_erasmus-57" variable="p" concept="person" />
        <mention id="GUM_conversation_erasmus-61" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_conversation_erasmus-57" variable="h" concept="horse" />
        <implicitrole id="GUM_conversation_erasmus-58" parentvariable="r" parentconcept="ride-01" argument="ARG1" />
        <mention id="GUM_conversation_erasmus-59" variable="h" concept="horse" />
        <mention id="GUM_conversation_erasmus-61" variable="h2" concept="horse" />
        <implicitrole id="GUM_conversation_erasmus-62" parentvariable="r" parentconcept="ride-01" argument="ARG1" />
        <mention id="GUM_conversation_erasmus-63" variable="h" concept="horse" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_conversation_erasmus-57" variable="o" concept="or" />
        <mention id="GUM_conversation_erasmus-58" variable="p2" concept="person" />
        <implicitrole id="GUM_conversation_erasmus-59" parentvariable="o" parentconcept="obey-01" argument="ARG1" />
        <mention id="GUM_conversation_erasmus-61" variable="o" concept="or" />
        <mention id="GUM_conversation_erasmus-62" variable="p2" concept="person" />
        <implicitrole id="GUM_conversation_erasmus-63" parentvariable="o" parentconcept="obey-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_conversation_erasmus-57" variable="r" concept="resemble-01" />
        <mention id="GUM_conversation_erasmus-61" variable="r" concept="resemble-01" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_conversation_erasmus-59" variable="o" concept="obey-01" />
        <mention id="GUM_conversation_erasmus-60" variable="t" concept="that" />
        <mention id="GUM_conversation_erasmus-63" variable="o" concept="obey-01" />
        <mention id="GUM_conversation_erasmus-65" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_conversation_erasmus-65" variable="b" concept="book" />
        <mention id="GUM_conversation_erasmus-66" variable="b" concept="book" />
        <mention id="GUM_conversation_erasmus-70" variable="b" concept="book" />
        <implicitrole id="GUM_conversation_erasmus-72" parentvariable="s6" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_conversation_erasmus-79" variable="b" concept="book" />
        <mention id="GUM_conversation_erasmus-80" variable="b" concept="book" />
        <mention id="GUM_conversation_erasmus-82" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_conversation_erasmus-66" variable="p" concept="passage" />
        <mention id="GUM_conversation_erasmus-66" variable="p2" concept="passage" />
        <mention id="GUM_conversation_erasmus-68" variable="m" concept="many" />
        <mention id="GUM_conversation_erasmus-80" variable="p" concept="passage" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_conversation_erasmus-69" variable="a2" concept="and" />
        <mention id="GUM_conversation_erasmus-70" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_conversation_erasmus-69" variable="i" concept="invite-01" />
        <implicitrole id="GUM_conversation_erasmus-81" parentvariable="r" parentconcept="respond-01" argument="ARG1" />
        <implicitrole id="GUM_conversation_erasmus-81" parentvariable="r2" parentconcept="respond-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_conversation_erasmus-72" variable="p2" concept="person" />
        <mention id="GUM_conversation_erasmus-73" variable="h" concept="he" />
        <implicitrole id="GUM_conversation_erasmus-73" parentvariable="g" parentconcept="go-02" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_conversation_erasmus-72" variable="s" concept="some" />
        <implicitrole id="GUM_conversation_erasmus-72" parentvariable="w" parentconcept="walk-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_conversation_erasmus-73" variable="p" concept="person" />
        <mention id="GUM_conversation_erasmus-74" variable="t" concept="they" />
        <mention id="GUM_conversation_erasmus-75" variable="t" concept="they" />
        <mention id="GUM_conversation_erasmus-76" variable="y" concept="you" />
        <mention id="GUM_conversation_erasmus-77" variable="y" concept="you" />
        <mention id="GUM_conversation_erasmus-78" variable="d" concept="disciple" />
        <implicitrole id="GUM_conversation_erasmus-78" parentvariable="w" parentconcept="will-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_conversation_erasmus-73" variable="g" concept="go-02" />
        <mention id="GUM_conversation_erasmus-76" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_conversation_erasmus-74" variable="c" concept="choose-01" />
        <mention id="GUM_conversation_erasmus-75" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="GUM_conversation_erasmus-80" variable="h" concept="have-03" />
        <implicitrole id="GUM_conversation_erasmus-82" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
