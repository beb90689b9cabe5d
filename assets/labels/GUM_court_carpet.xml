<document>
  <sentences docid="GUM_court_carpet">
    <amr id="GUM_court_carpet-1" order="1" speaker="Judge" />
    <amr id="GUM_court_carpet-2" order="2" speaker="Bailiff" />
    <amr id="GUM_court_carpet-3" order="3" speaker="Bailiff" />
    <amr id="GUM_court_carpet-4" order="4" speaker="Bailiff" />
    <amr id="GUM_court_carpet-5" order="5" speaker="Mitchell" />
    <amr id="GUM_court_carpet-6" order="6" speaker="Bailiff" />
    <amr id="GUM_court_carpet-7" order="7" speaker="Bailiff" />
    <amr id="GUM_court_carpet-8" order="8" speaker="X" />
    <amr id="GUM_court_carpet-9" order="9" speaker="X" />
    <amr id="GUM_court_carpet-10" order="10" speaker="Bailiff" />
    <amr id="GUM_court_carpet-11" order="11" speaker="Bailiff" />
    <amr id="GUM_court_carpet-12" order="12" speaker="Bailiff" />
    <amr id="GUM_court_carpet-13" order="13" speaker="Bailiff" />
    <amr id="GUM_court_carpet-14" order="14" speaker="Judge" />
    <amr id="GUM_court_carpet-15" order="15" speaker="Judge" />
    <amr id="GUM_court_carpet-16" order="16" speaker="Mitchell" />
    <amr id="GUM_court_carpet-17" order="17" speaker="Judge" />
    <amr id="GUM_court_carpet-18" order="18" speaker="Judge" />
    <amr id="GUM_court_carpet-19" order="19" speaker="Judge" />
    <amr id="GUM_court_carpet-20" order="20" speaker="Mitchell" />
    <amr id="GUM_court_carpet-21" order="21" speaker="Mitchell" />
    <amr id="GUM_court_carpet-22" order="22" speaker="Judge" />
    <amr id="GUM_court_carpet-23" order="23" speaker="Mitchell" />
    <amr id="GUM_court_carpet-24" order="24" speaker="Mitchell" />
    <amr id="GUM_court_carpet-25" order="25" speaker="Judge" />
    <amr id="GUM_court_carpet-26" order="26" speaker="Mitchell" />
    <amr id="GUM_court_carpet-27" order="27" speaker="Mitchell" />
    <amr id="GUM_court_carpet-28" order="28" speaker="Mitchell" />
    <amr id="GUM_court_carpet-29" order="29" speaker="Mitchell" />
    <amr id="GUM_court_carpet-30" order="30" speaker="Mitchell" />
    <amr id="GUM_court_carpet-31" order="31" speaker="Judge" />
    <amr id="GUM_court_carpet-32" order="32" speaker="Mitchell" />
    <amr id="GUM_court_carpet-33" order="33" speaker="Mitchell" />
    <amr id="GUM_court_carpet-34" order="34" speaker="Judge" />
    <amr id="GUM_court_carpet-35" order="35" speaker="Mitchell" />
    <amr id="GUM_court_carpet-36" order="36" speaker="Mitchell" />
    <amr id="GUM_court_carpet-37" order="37" speaker="Judge" />
    <amr id="GUM_court_carpet-38" order="38" speaker="Mitchell" />
    <amr id="GUM_court_carpet-39" order="39" speaker="Judge" />
    <amr id="GUM_court_carpet-40" order="40" speaker="Mitchell" />
    <amr id="GUM_court_carpet-41" order="41" speaker="Judge" />
    <amr id="GUM_court_carpet-42" order="42" speaker="Mitchell" />
    <amr id="GUM_court_carpet-43" order="43" speaker="Mitchell" />
    <amr id="GUM_court_carpet-44" order="44" speaker="Mitchell" />
    <amr id="GUM_court_carpet-45" order="45" speaker="Mitchell" />
    <amr id="GUM_court_carpet-46" order="46" speaker="Mitchell" />
    <amr id="GUM_court_carpet-47" order="47" speaker="Mitchell" />
    <amr id="GUM_court_carpet-48" order="48" speaker="Mitchell" />
    <amr id="GUM_court_carpet-49" order="49" speaker="Mitchell" />
    <amr id="GUM_court_carpet-50" order="50" speaker="Mitchell" />
    <amr id="GUM_court_carpet-51" order="51" speaker="Judge" />
    <amr id="GUM_court_carpet-52" order="52" speaker="Mitchell" />
    <amr id="GUM_court_carpet-53" order="53" speaker="Mitchell" />
    <amr id="GUM_court_carpet-54" order="54" speaker="Mitchell" />
    <amr id="GUM_court_carpet-55" order="55" speaker="Judge" />
    <amr id="GUM_court_carpet-56" order="56" speaker="Judge" />
    <amr id="GUM_court_carpet-57" order="57" speaker="Judge" />
    <amr id="GUM_court_carpet-58" order="58" speaker="Mitchell" />
    <amr id="GUM_court_carpet-59" order="59" speaker="Mitchell" />
    <amr id="GUM_court_carpet-60" order="60" speaker="Mitchell" />
    <amr id="GUM_court_carpet-61" order="61" speaker="Judge" />
    <amr id="GUM_court_carpet-62" order="62" speaker="Judge" />
    <amr id="GUM_court_carpet-63" order="63" speaker="Mitchell" />
    <amr id="GUM_court_carpet-64" order="64" speaker="Judge" />
    <amr id="GUM_court_carpet-65" order="65" speaker="Mitchell" />
    <amr id="GUM_court_carpet-66" order="66" speaker="Judge" />
    <amr id="GUM_court_carpet-67" order="67" speaker="Judge" />
    <amr id="GUM_court_carpet-68" order="68" speaker="Mitchell" />
    <amr id="GUM_court_carpet-69" order="69" speaker="Judge" />
    <amr id="GUM_court_carpet-70" order="70" speaker="Judge" />
    <amr id="GUM_court_carpet-71" order="71" speaker="Mitchell" />
    <amr id="GUM_court_carpet-72" order="72" speaker="Judge" />
    <amr id="GUM_court_carpet-73" order="73" speaker="Mitchell" />
    <amr id="GUM_court_carpet-74" order="74" speaker="Judge" />
    <amr id="GUM_court_carpet-75" order="75" speaker="Judge" />
    <amr id="GUM_court_carpet-76" order="76" speaker="Mitchell" />
    <amr id="GUM_court_carpet-77" order="77" speaker="Judge" />
    <amr id="GUM_court_carpet-78" order="78" speaker="Mitchell" />
    <amr id="GUM_court_carpet-79" order="79" speaker="Judge" />
    <amr id="GUM_court_carpet-80" order="80" speaker="Mitchell" />
    <amr id="GUM_court_carpet-81" order="81" speaker="Judge" />
    <amr id="GUM_court_carpet-82" order="82" speaker="Matthew" />
    <amr id="GUM_court_carpet-83" order="83" speaker="Matthew" />
    <amr id="GUM_court_carpet-84" order="84" speaker="Matthew" />
    <amr id="GUM_court_carpet-85" order="85" speaker="Matthew" />
    <amr id="GUM_court_carpet-86" order="86" speaker="Matthew" />
    <amr id="GUM_court_carpet-87" order="87" speaker="Matthew" />
    <amr id="GUM_court_carpet-88" order="88" speaker="Matthew" />
    <amr id="GUM_court_carpet-89" order="89" speaker="Matthew" />
    <amr id="GUM_court_carpet-90" order="90" speaker="Matthew" />
    <amr id="GUM_court_carpet-91" order="91" speaker="Matthew" />
    <amr id="GUM_court_carpet-92" order="92" speaker="Matthew" />
    <amr id="GUM_court_carpet-93" order="93" speaker="Judge" />
    <amr id="GUM_court_carpet-94" order="94" speaker="Judge" />
    <amr id="GUM_court_carpet-95" order="95" speaker="Matthew" />
    <amr id="GUM_court_carpet-96" order="96" speaker="Judge" />
    <amr id="GUM_court_carpet-97" order="97" speaker="Mitchell" />
    <amr id="GUM_court_carpet-98" order="98" speaker="Matthew" />
    <amr id="GUM_court_carpet-99" order="99" speaker="Judge" />
    <amr id="GUM_court_carpet-100" order="100" speaker="Judge" />
    <amr id="GUM_court_carpet-101" order="101" speaker="Matthew" />
    <amr id="GUM_court_carpet-102" order="102" speaker="Judge" />
    <amr id="GUM_court_carpet-103" order="103" speaker="Matthew" />
    <amr id="GUM_court_carpet-104" order="104" speaker="Judge" />
    <amr id="GUM_court_carpet-105" order="105" speaker="Matthew" />
    <amr id="GUM_court_carpet-106" order="106" speaker="Judge" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_court_carpet-1" variable="c" concept="case-03" />
        <mention id="GUM_court_carpet-2" variable="t" concept="this" />
        <mention id="GUM_court_carpet-3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_court_carpet-1" variable="p" concept="person" />
        <mention id="GUM_court_carpet-4" variable="p" concept="person" />
        <mention id="GUM_court_carpet-7" variable="y" concept="you" />
        <mention id="GUM_court_carpet-15" variable="p" concept="person" />
        <mention id="GUM_court_carpet-17" variable="y" concept="you" />
        <implicitrole id="GUM_court_carpet-17" parentvariable="l" parentconcept="labor-01" argument="ARG0" />
        <implicitrole id="GUM_court_carpet-17" parentvariable="i" parentconcept="install-01" argument="ARG0" />
        <mention id="GUM_court_carpet-19" variable="y" concept="you" />
        <implicitrole id="GUM_court_carpet-19" parentvariable="c" parentconcept="claim-01" argument="ARG0" />
        <mention id="GUM_court_carpet-20" variable="i" concept="i" />
        <mention id="GUM_court_carpet-21" variable="i" concept="i" />
        <mention id="GUM_court_carpet-22" variable="y" concept="you" />
        <mention id="GUM_court_carpet-24" variable="i" concept="i" />
        <mention id="GUM_court_carpet-26" variable="i" concept="i" />
        <implicitrole id="GUM_court_carpet-26" parentvariable="l" parentconcept="let-know-07" argument="ARG0" />
        <implicitrole id="GUM_court_carpet-26" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
        <mention id="GUM_court_carpet-27" variable="y" concept="you" />
        <mention id="GUM_court_carpet-28" variable="i" concept="i" />
        <mention id="GUM_court_carpet-29" variable="i" concept="i" />
        <implicitrole id="GUM_court_carpet-29" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <implicitrole id="GUM_court_carpet-29" parentvariable="m" parentconcept="make-05" argument="ARG0" />
        <mention id="GUM_court_carpet-30" variable="i" concept="i" />
        <mention id="GUM_court_carpet-33" variable="i" concept="i" />
        <mention id="GUM_court_carpet-34" variable="y" concept="you" />
        <mention id="GUM_court_carpet-34" variable="y2" concept="you" />
        <mention id="GUM_court_carpet-37" variable="y" concept="you" />
        <mention id="GUM_court_carpet-40" variable="i" concept="i" />
        <mention id="GUM_court_carpet-43" variable="i" concept="i" />
        <mention id="GUM_court_carpet-44" variable="i" concept="i" />
        <mention id="GUM_court_carpet-45" variable="i" concept="i" />
        <mention id="GUM_court_carpet-47" variable="i" concept="i" />
        <mention id="GUM_court_carpet-48" variable="i" concept="i" />
        <mention id="GUM_court_carpet-50" variable="i" concept="i" />
        <mention id="GUM_court_carpet-52" variable="i" concept="i" />
        <mention id="GUM_court_carpet-53" variable="i" concept="i" />
        <mention id="GUM_court_carpet-54" variable="i" concept="i" />
        <mention id="GUM_court_carpet-57" variable="y" concept="you" />
        <implicitrole id="GUM_court_carpet-63" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_court_carpet-64" variable="y" concept="you" />
        <mention id="GUM_court_carpet-65" variable="i" concept="i" />
        <mention id="GUM_court_carpet-66" variable="y" concept="you" />
        <mention id="GUM_court_carpet-67" variable="y" concept="you" />
        <mention id="GUM_court_carpet-70" variable="y" concept="you" />
        <implicitrole id="GUM_court_carpet-71" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_court_carpet-72" variable="y" concept="you" />
        <implicitrole id="GUM_court_carpet-75" parentvariable="d" parentconcept="dispute-01" argument="ARG0" />
        <implicitrole id="GUM_court_carpet-76" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_court_carpet-83" variable="p" concept="person" />
        <mention id="GUM_court_carpet-84" variable="p" concept="person" />
        <mention id="GUM_court_carpet-86" variable="p" concept="person" />
        <mention id="GUM_court_carpet-87" variable="p" concept="person" />
        <mention id="GUM_court_carpet-88" variable="p2" concept="person" />
        <mention id="GUM_court_carpet-91" variable="p4" concept="person" />
        <mention id="GUM_court_carpet-98" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_court_carpet-1" variable="p2" concept="person" />
        <mention id="GUM_court_carpet-10" variable="p" concept="party" />
        <mention id="GUM_court_carpet-11" variable="y" concept="you" />
        <mention id="GUM_court_carpet-17" variable="p" concept="person" />
        <mention id="GUM_court_carpet-20" variable="p" concept="person" />
        <mention id="GUM_court_carpet-26" variable="h" concept="he" />
        <mention id="GUM_court_carpet-26" variable="h2" concept="he" />
        <mention id="GUM_court_carpet-29" variable="h" concept="he" />
        <implicitrole id="GUM_court_carpet-29" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
        <implicitrole id="GUM_court_carpet-29" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
        <implicitrole id="GUM_court_carpet-29" parentvariable="p3" parentconcept="pay-01" argument="ARG0" />
        <implicitrole id="GUM_court_carpet-30" parentvariable="a" parentconcept="agree-01" argument="ARG2" />
        <mention id="GUM_court_carpet-33" variable="h" concept="he" />
        <mention id="GUM_court_carpet-34" variable="h2" concept="he" />
        <mention id="GUM_court_carpet-36" variable="h2" concept="he" />
        <mention id="GUM_court_carpet-40" variable="h" concept="he" />
        <implicitrole id="GUM_court_carpet-40" parentvariable="r" parentconcept="receive-01" argument="ARG2" />
        <mention id="GUM_court_carpet-43" variable="h" concept="he" />
        <implicitrole id="GUM_court_carpet-44" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
        <mention id="GUM_court_carpet-45" variable="h" concept="he" />
        <implicitrole id="GUM_court_carpet-45" parentvariable="h2" parentconcept="hand-01" argument="ARG0" />
        <implicitrole id="GUM_court_carpet-45" parentvariable="n" parentconcept="note-01" argument="ARG0" />
        <mention id="GUM_court_carpet-47" variable="h" concept="he" />
        <mention id="GUM_court_carpet-48" variable="h" concept="he" />
        <mention id="GUM_court_carpet-51" variable="h" concept="he" />
        <mention id="GUM_court_carpet-53" variable="h" concept="he" />
        <mention id="GUM_court_carpet-57" variable="p" concept="person" />
        <mention id="GUM_court_carpet-60" variable="h" concept="he" />
        <implicitrole id="GUM_court_carpet-75" parentvariable="d" parentconcept="dispute-01" argument="ARG1" />
        <mention id="GUM_court_carpet-78" variable="h" concept="he" />
        <mention id="GUM_court_carpet-81" variable="p" concept="person" />
        <mention id="GUM_court_carpet-82" variable="i" concept="i" />
        <mention id="GUM_court_carpet-84" variable="i" concept="i" />
        <implicitrole id="GUM_court_carpet-87" parentvariable="e" parentconcept="express-01" argument="ARG2" />
        <mention id="GUM_court_carpet-91" variable="i" concept="i" />
        <mention id="GUM_court_carpet-98" variable="i" concept="i" />
        <mention id="GUM_court_carpet-100" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_court_carpet-1" variable="c2" concept="company" />
        <mention id="GUM_court_carpet-70" variable="c" concept="company" />
        <mention id="GUM_court_carpet-84" variable="w2" concept="we" />
        <mention id="GUM_court_carpet-85" variable="w" concept="we" />
        <mention id="GUM_court_carpet-86" variable="w" concept="we" />
        <mention id="GUM_court_carpet-89" variable="w" concept="we" />
        <mention id="GUM_court_carpet-98" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_court_carpet-17" variable="a2" concept="action" />
        <mention id="GUM_court_carpet-19" variable="c" concept="claim-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_court_carpet-17" variable="l" concept="labor-01" />
        <implicitrole id="GUM_court_carpet-18" parentvariable="b" parentconcept="be-temporally-at-91" argument="ARG1" />
        <mention id="GUM_court_carpet-20" variable="j" concept="job" />
        <mention id="GUM_court_carpet-21" variable="j" concept="job" />
        <mention id="GUM_court_carpet-26" variable="j" concept="job" />
        <mention id="GUM_court_carpet-26" variable="j2" concept="job" />
        <mention id="GUM_court_carpet-26" variable="j3" concept="job" />
        <implicitrole id="GUM_court_carpet-26" parentvariable="p2" parentconcept="pay-01" argument="ARG3" />
        <mention id="GUM_court_carpet-27" variable="j" concept="job" />
        <implicitrole id="GUM_court_carpet-28" parentvariable="m" parentconcept="make-05" argument="ARG2" />
        <mention id="GUM_court_carpet-29" variable="j" concept="job" />
        <mention id="GUM_court_carpet-33" variable="j" concept="job" />
        <mention id="GUM_court_carpet-33" variable="i3" concept="it" />
        <mention id="GUM_court_carpet-34" variable="j" concept="job" />
        <implicitrole id="GUM_court_carpet-44" parentvariable="w" parentconcept="work-01" argument="ARG1" />
        <mention id="GUM_court_carpet-78" variable="j" concept="job" />
        <mention id="GUM_court_carpet-80" variable="j" concept="job" />
        <mention id="GUM_court_carpet-84" variable="w" concept="work-01" />
        <mention id="GUM_court_carpet-85" variable="t2" concept="this" />
        <mention id="GUM_court_carpet-85" variable="j" concept="job" />
        <mention id="GUM_court_carpet-86" variable="i" concept="it" />
        <mention id="GUM_court_carpet-86" variable="j" concept="job" />
        <mention id="GUM_court_carpet-87" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_court_carpet-19" variable="i" concept="i" />
        <mention id="GUM_court_carpet-22" variable="i" concept="i" />
        <mention id="GUM_court_carpet-51" variable="i" concept="i" />
        <mention id="GUM_court_carpet-54" variable="y" concept="you" />
        <mention id="GUM_court_carpet-56" variable="i" concept="i" />
        <mention id="GUM_court_carpet-63" variable="s2" concept="sir" />
        <mention id="GUM_court_carpet-70" variable="i" concept="i" />
        <mention id="GUM_court_carpet-71" variable="s2" concept="sir" />
        <mention id="GUM_court_carpet-72" variable="i" concept="i" />
        <mention id="GUM_court_carpet-76" variable="s2" concept="sir" />
        <mention id="GUM_court_carpet-81" variable="i" concept="i" />
        <mention id="GUM_court_carpet-82" variable="y" concept="you" />
        <mention id="GUM_court_carpet-82" variable="h" concept="honor" />
        <mention id="GUM_court_carpet-98" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_court_carpet-20" variable="c" concept="call-02" />
        <implicitrole id="GUM_court_carpet-21" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_court_carpet-26" variable="u" concept="university" />
        <mention id="GUM_court_carpet-84" variable="c" concept="college" />
        <mention id="GUM_court_carpet-89" variable="c" concept="college" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_court_carpet-28" variable="m" concept="make-05" />
        <mention id="GUM_court_carpet-29" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_court_carpet-29" variable="p2" concept="person" />
        <mention id="GUM_court_carpet-29" variable="p4" concept="person" />
        <implicitrole id="GUM_court_carpet-29" parentvariable="f2" parentconcept="fill-out-03" argument="ARG0" />
        <mention id="GUM_court_carpet-34" variable="p2" concept="person" />
        <mention id="GUM_court_carpet-36" variable="t" concept="they" />
        <mention id="GUM_court_carpet-45" variable="p3" concept="person" />
        <mention id="GUM_court_carpet-45" variable="p4" concept="person" />
        <mention id="GUM_court_carpet-98" variable="m2" concept="man" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_court_carpet-29" variable="f3" concept="form" />
        <mention id="GUM_court_carpet-36" variable="f2" concept="form" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_court_carpet-29" variable="b" concept="burden-01" />
        <implicitrole id="GUM_court_carpet-33" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
        <mention id="GUM_court_carpet-37" variable="c2" concept="cost-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_court_carpet-29" variable="o" concept="offer-01" />
        <mention id="GUM_court_carpet-30" variable="t" concept="that" />
        <mention id="GUM_court_carpet-31" variable="t" concept="that" />
        <mention id="GUM_court_carpet-33" variable="o" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_court_carpet-31" variable="p" concept="procedure" />
        <implicitrole id="GUM_court_carpet-32" parentvariable="h" parentconcept="have-polarity-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_court_carpet-33" variable="w2" concept="we" />
        <implicitrole id="GUM_court_carpet-33" parentvariable="a2" parentconcept="agree-01" argument="ARG0" />
        <mention id="GUM_court_carpet-40" variable="w" concept="we" />
        <mention id="GUM_court_carpet-48" variable="w" concept="we" />
        <mention id="GUM_court_carpet-53" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_court_carpet-34" variable="e" concept="employ-01" />
        <mention id="GUM_court_carpet-35" variable="t" concept="that" />
        <implicitrole id="GUM_court_carpet-37" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_court_carpet-37" variable="r" concept="reduce-01" />
        <mention id="GUM_court_carpet-38" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_court_carpet-40" variable="w2" concept="wage" />
        <mention id="GUM_court_carpet-92" variable="w2" concept="wage" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_court_carpet-40" variable="a" concept="agree-01" />
        <mention id="GUM_court_carpet-41" variable="a" concept="agree-01" />
        <mention id="GUM_court_carpet-48" variable="a2" concept="agree-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_court_carpet-40" variable="c" concept="check" />
        <implicitrole id="GUM_court_carpet-40" parentvariable="d" parentconcept="deduct-01" argument="ARG2" />
        <mention id="GUM_court_carpet-44" variable="c" concept="check" />
        <mention id="GUM_court_carpet-45" variable="i2" concept="it" />
        <mention id="GUM_court_carpet-48" variable="c3" concept="check" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_court_carpet-45" variable="d" concept="deduce-01" />
        <mention id="GUM_court_carpet-46" variable="c" concept="contribute-01" />
        <mention id="GUM_court_carpet-47" variable="t" concept="that" />
        <mention id="GUM_court_carpet-75" variable="p" concept="percentage-entity" />
        <mention id="GUM_court_carpet-76" variable="t" concept="that" />
        <mention id="GUM_court_carpet-76" variable="i" concept="it" />
        <mention id="GUM_court_carpet-78" variable="t" concept="that" />
        <mention id="GUM_court_carpet-92" variable="c" concept="contribute-01" />
        <mention id="GUM_court_carpet-93" variable="p" concept="percentage-entity" />
        <mention id="GUM_court_carpet-94" variable="i2" concept="it" />
        <mention id="GUM_court_carpet-97" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_court_carpet-46" variable="p" concept="person" />
        <mention id="GUM_court_carpet-92" variable="p3" concept="person" />
        <mention id="GUM_court_carpet-100" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_court_carpet-47" variable="p2" concept="pay-01" />
        <mention id="GUM_court_carpet-48" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_court_carpet-48" variable="w2" concept="window" />
        <mention id="GUM_court_carpet-51" variable="w" concept="window" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_court_carpet-48" variable="r" concept="roll-01" />
        <mention id="GUM_court_carpet-51" variable="r2" concept="roll-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_court_carpet-48" variable="d" concept="drive-01" />
        <mention id="GUM_court_carpet-51" variable="d" concept="drive-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_court_carpet-48" variable="a3" concept="and" />
        <mention id="GUM_court_carpet-49" variable="t2" concept="that" />
        <mention id="GUM_court_carpet-53" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_court_carpet-50" variable="l" concept="letter" />
        <mention id="GUM_court_carpet-54" variable="l2" concept="letter" />
        <mention id="GUM_court_carpet-56" variable="t" concept="that" />
        <mention id="GUM_court_carpet-57" variable="t" concept="that" />
        <mention id="GUM_court_carpet-60" variable="l" concept="letter" />
        <mention id="GUM_court_carpet-70" variable="l" concept="letter" />
        <mention id="GUM_court_carpet-72" variable="i2" concept="it" />
        <mention id="GUM_court_carpet-72" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_court_carpet-51" variable="t" concept="think-01" />
        <implicitrole id="GUM_court_carpet-52" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_court_carpet-53" variable="p" concept="person" />
        <mention id="GUM_court_carpet-61" variable="p" concept="person" />
        <mention id="GUM_court_carpet-65" variable="h2" concept="he" />
        <mention id="GUM_court_carpet-66" variable="h2" concept="he" />
        <mention id="GUM_court_carpet-70" variable="p" concept="person" />
        <mention id="GUM_court_carpet-72" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_court_carpet-61" variable="a" concept="attorney" />
        <mention id="GUM_court_carpet-62" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_court_carpet-67" variable="h" concept="have-rel-role-91" />
        <mention id="GUM_court_carpet-68" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_court_carpet-72" variable="s" concept="story" />
        <mention id="GUM_court_carpet-73" variable="t" concept="that" />
        <mention id="GUM_court_carpet-73" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_court_carpet-84" variable="s2" concept="school" />
        <mention id="GUM_court_carpet-87" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_court_carpet-87" variable="p2" concept="payroll" />
        <mention id="GUM_court_carpet-91" variable="p5" concept="payroll" />
        <mention id="GUM_court_carpet-92" variable="p6" concept="payroll" />
        <mention id="GUM_court_carpet-92" variable="p2" concept="payroll" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_court_carpet-88" variable="t2" concept="town" />
        <mention id="GUM_court_carpet-91" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_court_carpet-88" variable="w" concept="wage" />
        <mention id="GUM_court_carpet-89" variable="w2" concept="wage" />
        <mention id="GUM_court_carpet-90" variable="w" concept="wage" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_court_carpet-89" variable="s" concept="state" />
        <implicitrole id="GUM_court_carpet-89" parentvariable="r3" parentconcept="require-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_court_carpet-91" variable="p" concept="person" />
        <implicitrole id="GUM_court_carpet-91" parentvariable="d" parentconcept="do-02" argument="ARG2" />
        <mention id="GUM_court_carpet-92" variable="t3" concept="they" />
        <mention id="GUM_court_carpet-92" variable="t4" concept="they" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_court_carpet-91" variable="p2" concept="person" />
        <mention id="GUM_court_carpet-91" variable="w2" concept="we" />
        <mention id="GUM_court_carpet-92" variable="w" concept="we" />
        <implicitrole id="GUM_court_carpet-92" parentvariable="d2" parentconcept="deduct-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_court_carpet-93" variable="s" concept="security" />
        <mention id="GUM_court_carpet-97" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_court_carpet-98" variable="b" concept="break-down-12" />
        <mention id="GUM_court_carpet-98" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_court_carpet-100" variable="c" concept="contribute-01" />
        <mention id="GUM_court_carpet-101" variable="t" concept="that" />
        <mention id="GUM_court_carpet-101" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
