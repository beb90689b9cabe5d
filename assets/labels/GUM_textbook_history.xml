<document>
  <sentences docid="GUM_textbook_history">
    <amr id="GUM_textbook_history-1" order="1" />
    <amr id="GUM_textbook_history-2" order="2" />
    <amr id="GUM_textbook_history-3" order="3" />
    <amr id="GUM_textbook_history-4" order="4" />
    <amr id="GUM_textbook_history-5" order="5" />
    <amr id="GUM_textbook_history-6" order="6" />
    <amr id="GUM_textbook_history-7" order="7" />
    <amr id="GUM_textbook_history-8" order="8" />
    <amr id="GUM_textbook_history-9" order="9" />
    <amr id="GUM_textbook_history-10" order="10" />
    <amr id="GUM_textbook_history-11" order="11" />
    <amr id="GUM_textbook_history-12" order="12" />
    <amr id="GUM_textbook_history-13" order="13" />
    <amr id="GUM_textbook_history-14" order="14" />
    <amr id="GUM_textbook_history-15" order="15" />
    <amr id="GUM_textbook_history-16" order="16" />
    <amr id="GUM_textbook_history-17" order="17" />
    <amr id="GUM_textbook_history-18" order="18" />
    <amr id="GUM_textbook_history-19" order="19" />
    <amr id="GUM_textbook_history-20" order="20" />
    <amr id="GUM_textbook_history-21" order="21" />
    <amr id="GUM_textbook_history-22" order="22" />
    <amr id="GUM_textbook_history-23" order="23" />
    <amr id="GUM_textbook_history-24" order="24" />
    <amr id="GUM_textbook_history-25" order="25" />
    <amr id="GUM_textbook_history-26" order="26" />
    <amr id="GUM_textbook_history-27" order="27" />
    <amr id="GUM_textbook_history-28" order="28" />
    <amr id="GUM_textbook_history-29" order="29" />
    <amr id="GUM_textbook_history-30" order="30" />
    <amr id="GUM_textbook_history-31" order="31" />
    <amr id="GUM_textbook_history-32" order="32" />
    <amr id="GUM_textbook_history-33" order="33" />
    <amr id="GUM_textbook_history-34" order="34" />
    <amr id="GUM_textbook_history-35" order="35" />
    <amr id="GUM_textbook_history-36" order="36" />
    <amr id="GUM_textbook_history-37" order="37" />
    <amr id="GUM_textbook_history-38" order="38" />
    <amr id="GUM_textbook_history-39" order="39" />
    <amr id="GUM_textbook_history-40" order="40" />
    <amr id="GUM_textbook_history-41" order="41" />
    <amr id="GUM_textbook_history-42" order="42" />
    <amr id="GUM_textbook_history-43" order="43" />
    <amr id="GUM_textbook_history-44" order="44" />
    <amr id="GUM_textbook_history-45" order="45" />
    <amr id="GUM_textbook_history-46" order="46" />
    <amr id="GUM_textbook_history-47" order="47" />
    <amr id="GUM_textbook_history-48" order="48" />
    <amr id="GUM_textbook_history-49" order="49" />
    <amr id="GUM_textbook_history-50" order="50" />
    <amr id="GUM_textbook_history-51" order="51" />
    <amr id="GUM_textbook_history-52" order="52" />
    <amr id="GUM_textbook_history-53" order="53" />
    <amr id="GUM_textbook_history-54" order="54" />
    <amr id="GUM_textbook_history-55" order="55" />
    <amr id="GUM_textbook_history-56" order="56" />
    <amr id="GUM_textbook_history-57" order="57" />
    <amr id="GUM_textbook_history-58" order="58" />
    <amr id="GUM_textbook_history-59" order="59" />
    <amr id="GUM_textbook_history-60" order="60" />
    <amr id="GUM_textbook_history-61" order="61" />
    <amr id="GUM_textbook_history-62" order="62" />
    <amr id="GUM_textbook_history-63" order="63" />
    <amr id="GUM_textbook_history-64" order="64" />
    <amr id="GUM_textbook_history-65" order="65" />
    <amr id="GUM_textbook_history-66" order="66" />
    <amr id="GUM_textbook_history-67" order="67" />
    <amr id="GUM_textbook_history-68" order="68" />
    <amr id="GUM_textbook_history-69" order="69" />
    <amr id="GUM_textbook_history-70" order="70" />
    <amr id="GUM_textbook_history-71" order="71" />
    <amr id="GUM_textbook_history-72" order="72" />
    <amr id="GUM_textbook_history-73" order="73" />
    <amr id="GUM_textbook_history-74" order="74" />
    <amr id="GUM_textbook_history-75" order="75" />
    <amr id="GUM_textbook_history-76" order="76" />
    <amr id="GUM_textbook_history-77" order="77" />
    <amr id="GUM_textbook_history-78" order="78" />
    <amr id="GUM_textbook_history-79" order="79" />
    <amr id="GUM_textbook_history-80" order="80" />
    <amr id="GUM_textbook_history-81" order="81" />
    <amr id="GUM_textbook_history-82" order="82" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_textbook_history-1" variable="w" concept="world-region" />
        <mention id="GUM_textbook_history-2" variable="c" concept="continent" />
        <mention id="GUM_textbook_history-5" variable="c2" concept="country" />
        <implicitrole id="GUM_textbook_history-5" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="GUM_textbook_history-11" variable="t" concept="thing" />
        <mention id="GUM_textbook_history-11" variable="w" concept="world-region" />
        <implicitrole id="GUM_textbook_history-11" parentvariable="m" parentconcept="migrate-01" argument="ARG2" />
        <implicitrole id="GUM_textbook_history-13" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="GUM_textbook_history-19" variable="w" concept="world-region" />
        <mention id="GUM_textbook_history-23" variable="c" concept="continent" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_textbook_history-5" variable="c" concept="civilization" />
        <mention id="GUM_textbook_history-6" variable="c" concept="civilization" />
        <mention id="GUM_textbook_history-21" variable="c" concept="civilization" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_textbook_history-5" variable="a" concept="arrive-01" />
        <mention id="GUM_textbook_history-65" variable="a" concept="arrive-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_textbook_history-5" variable="p" concept="person" />
        <mention id="GUM_textbook_history-65" variable="p" concept="person" />
        <mention id="GUM_textbook_history-66" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_textbook_history-10" variable="b2" concept="bridge" />
        <mention id="GUM_textbook_history-11" variable="b" concept="bridge" />
        <mention id="GUM_textbook_history-12" variable="w2" concept="world-region" />
        <mention id="GUM_textbook_history-70" variable="d" concept="disease" />
        <mention id="GUM_textbook_history-71" variable="b" concept="bridge" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_textbook_history-10" variable="c2" concept="continent" />
        <mention id="GUM_textbook_history-14" variable="c" concept="continent" />
        <mention id="GUM_textbook_history-71" variable="c" concept="continent" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_textbook_history-10" variable="c3" concept="continent" />
        <mention id="GUM_textbook_history-15" variable="c2" concept="continent" />
        <mention id="GUM_textbook_history-15" variable="c8" concept="continent" />
        <mention id="GUM_textbook_history-71" variable="c2" concept="continent" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_textbook_history-12" variable="s" concept="strait" />
        <mention id="GUM_textbook_history-13" variable="s2" concept="strait" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_textbook_history-13" variable="p" concept="person" />
        <mention id="GUM_textbook_history-15" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_textbook_history-13" variable="c" concept="come-01" />
        <mention id="GUM_textbook_history-14" variable="m2" concept="migrate-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_textbook_history-15" variable="w" concept="world-region" />
        <mention id="GUM_textbook_history-16" variable="c2" concept="continent" />
        <mention id="GUM_textbook_history-22" variable="c3" concept="continent" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_textbook_history-15" variable="c6" concept="city" />
        <mention id="GUM_textbook_history-47" variable="c5" concept="city" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_textbook_history-15" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_history-38" variable="e3" concept="ethnic-group" />
        <mention id="GUM_textbook_history-39" variable="e2" concept="ethnic-group" />
        <mention id="GUM_textbook_history-76" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_textbook_history-16" variable="c" concept="coast" />
        <mention id="GUM_textbook_history-16" variable="c3" concept="coast" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_textbook_history-17" variable="d" concept="domesticate-01" />
        <mention id="GUM_textbook_history-18" variable="r" concept="revolution-03" />
        <implicitrole id="GUM_textbook_history-18" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_textbook_history-18" variable="a" concept="and" />
        <mention id="GUM_textbook_history-19" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_textbook_history-19" variable="w2" concept="world-region" />
        <mention id="GUM_textbook_history-24" variable="w" concept="world-region" />
        <mention id="GUM_textbook_history-25" variable="r" concept="region" />
        <implicitrole id="GUM_textbook_history-25" parentvariable="m" parentconcept="mark-01" argument="ARG1" />
        <mention id="GUM_textbook_history-30" variable="a" concept="area" />
        <mention id="GUM_textbook_history-32" variable="w" concept="world-region" />
        <mention id="GUM_textbook_history-40" variable="w" concept="world-region" />
        <mention id="GUM_textbook_history-44" variable="a" concept="area" />
        <mention id="GUM_textbook_history-46" variable="w" concept="world-region" />
        <mention id="GUM_textbook_history-53" variable="w" concept="world-region" />
        <mention id="GUM_textbook_history-54" variable="w" concept="world-region" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_textbook_history-19" variable="f" concept="figure" />
        <mention id="GUM_textbook_history-20" variable="f" concept="figure" />
        <mention id="GUM_textbook_history-21" variable="m" concept="map" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_textbook_history-21" variable="w" concept="world-region" />
        <mention id="GUM_textbook_history-29" variable="w3" concept="world-region" />
        <mention id="GUM_textbook_history-78" variable="w" concept="world-region" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_textbook_history-23" variable="p" concept="person" />
        <mention id="GUM_textbook_history-23" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_history-32" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_history-33" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_history-34" variable="t" concept="they" />
        <mention id="GUM_textbook_history-35" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_history-36" variable="t" concept="they" />
        <mention id="GUM_textbook_history-37" variable="t" concept="they" />
        <implicitrole id="GUM_textbook_history-37" parentvariable="p" parentconcept="provide-01" argument="ARG2" />
        <mention id="GUM_textbook_history-38" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_history-39" variable="p" concept="person" />
        <mention id="GUM_textbook_history-39" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_history-40" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_history-42" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_history-46" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_history-56" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_history-81" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_textbook_history-24" variable="c3" concept="country" />
        <mention id="GUM_textbook_history-33" variable="c2" concept="country" />
        <mention id="GUM_textbook_history-56" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_textbook_history-25" variable="c2" concept="civilization" />
        <mention id="GUM_textbook_history-32" variable="c" concept="culture" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_textbook_history-26" variable="p2" concept="person" />
        <mention id="GUM_textbook_history-26" variable="t" concept="they" />
        <implicitrole id="GUM_textbook_history-26" parentvariable="s" parentconcept="sacrifice-01" argument="ARG0" />
        <mention id="GUM_textbook_history-27" variable="t2" concept="they" />
        <mention id="GUM_textbook_history-28" variable="t" concept="they" />
        <mention id="GUM_textbook_history-29" variable="p" concept="people" />
        <mention id="GUM_textbook_history-29" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_textbook_history-26" variable="g" concept="god" />
        <implicitrole id="GUM_textbook_history-26" parentvariable="s" parentconcept="sacrifice-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_textbook_history-27" variable="c" concept="corn" />
        <mention id="GUM_textbook_history-27" variable="m2" concept="maize" />
        <mention id="GUM_textbook_history-36" variable="m" concept="maize" />
        <mention id="GUM_textbook_history-39" variable="m" concept="maize" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_textbook_history-28" variable="c" concept="calendar" />
        <mention id="GUM_textbook_history-56" variable="c" concept="calendar" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_textbook_history-29" variable="l" concept="language" />
        <mention id="GUM_textbook_history-56" variable="l" concept="language" />
        <mention id="GUM_textbook_history-78" variable="s" concept="system" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_textbook_history-30" variable="t" concept="trade-01" />
        <mention id="GUM_textbook_history-31" variable="c5" concept="commerce" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_textbook_history-33" variable="c" concept="country-region" />
        <mention id="GUM_textbook_history-53" variable="c3" concept="country-region" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_textbook_history-33" variable="a3" concept="about" />
        <mention id="GUM_textbook_history-38" variable="a3" concept="about" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_textbook_history-34" variable="f" concept="figure" />
        <mention id="GUM_textbook_history-41" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_textbook_history-34" variable="s" concept="sculpture" />
        <mention id="GUM_textbook_history-42" variable="h" concept="head" />
        <mention id="GUM_textbook_history-43" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_textbook_history-35" variable="c" concept="city" />
        <mention id="GUM_textbook_history-38" variable="c4" concept="city" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_textbook_history-38" variable="e2" concept="ethnic-group" />
        <mention id="GUM_textbook_history-39" variable="e3" concept="ethnic-group" />
        <mention id="GUM_textbook_history-45" variable="p" concept="person" />
        <mention id="GUM_textbook_history-54" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_history-55" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_history-56" variable="e2" concept="ethnic-group" />
        <mention id="GUM_textbook_history-57" variable="t" concept="they" />
        <mention id="GUM_textbook_history-58" variable="t" concept="they" />
        <mention id="GUM_textbook_history-59" variable="t2" concept="they" />
        <mention id="GUM_textbook_history-59" variable="t3" concept="they" />
        <mention id="GUM_textbook_history-65" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_history-66" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_history-67" variable="n" concept="native" />
        <mention id="GUM_textbook_history-80" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_textbook_history-39" variable="s" concept="serpent" />
        <implicitrole id="GUM_textbook_history-39" parentvariable="c" parentconcept="call-01" argument="ARG1" />
        <implicitrole id="GUM_textbook_history-39" parentvariable="i" parentconcept="important-01" argument="ARG1" />
        <mention id="GUM_textbook_history-61" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_textbook_history-43" variable="a2" concept="and" />
        <mention id="GUM_textbook_history-44" variable="f" concept="feature" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_textbook_history-44" variable="t2" concept="today" />
        <mention id="GUM_textbook_history-68" variable="t" concept="today" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_textbook_history-46" variable="c" concept="city" />
        <mention id="GUM_textbook_history-47" variable="c" concept="city" />
        <mention id="GUM_textbook_history-48" variable="s" concept="settlement" />
        <mention id="GUM_textbook_history-53" variable="c2" concept="city" />
        <mention id="GUM_textbook_history-54" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_textbook_history-49" variable="a3" concept="agriculture" />
        <implicitrole id="GUM_textbook_history-49" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_textbook_history-50" variable="t" concept="temple" />
        <mention id="GUM_textbook_history-51" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_textbook_history-57" variable="t2" concept="trade-01" />
        <mention id="GUM_textbook_history-58" variable="t3" concept="trade-01" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_textbook_history-58" variable="c4" concept="city" />
        <mention id="GUM_textbook_history-61" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_textbook_history-58" variable="f2" concept="figure" />
        <mention id="GUM_textbook_history-60" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_textbook_history-65" variable="f" concept="find-01" />
        <implicitrole id="GUM_textbook_history-66" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_textbook_history-66" variable="b" concept="book" />
        <mention id="GUM_textbook_history-66" variable="c3" concept="codex" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
