<document>
  <sentences docid="GUM_court_property">
    <amr id="GUM_court_property-1" order="1" speaker="Bailiff" />
    <amr id="GUM_court_property-2" order="2" speaker="Bailiff" />
    <amr id="GUM_court_property-3" order="3" speaker="Bailiff" />
    <amr id="GUM_court_property-4" order="4" speaker="Bailiff" />
    <amr id="GUM_court_property-5" order="5" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-6" order="6" speaker="Clerk" />
    <amr id="GUM_court_property-7" order="7" speaker="Clerk" />
    <amr id="GUM_court_property-8" order="8" speaker="Clerk" />
    <amr id="GUM_court_property-9" order="9" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-10" order="10" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-11" order="11" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-12" order="12" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-13" order="13" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-14" order="14" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-15" order="15" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-16" order="16" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-17" order="17" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-18" order="18" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-19" order="19" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-20" order="20" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-21" order="21" speaker="Bradley Sova" />
    <amr id="GUM_court_property-22" order="22" speaker="Bradley Sova" />
    <amr id="GUM_court_property-23" order="23" speaker="Bradley Sova" />
    <amr id="GUM_court_property-24" order="24" speaker="Bradley Sova" />
    <amr id="GUM_court_property-25" order="25" speaker="Bradley Sova" />
    <amr id="GUM_court_property-26" order="26" speaker="Bradley Sova" />
    <amr id="GUM_court_property-27" order="27" speaker="Bradley Sova" />
    <amr id="GUM_court_property-28" order="28" speaker="Bradley Sova" />
    <amr id="GUM_court_property-29" order="29" speaker="Bradley Sova" />
    <amr id="GUM_court_property-30" order="30" speaker="Bradley Sova" />
    <amr id="GUM_court_property-31" order="31" speaker="Bradley Sova" />
    <amr id="GUM_court_property-32" order="32" speaker="Bradley Sova" />
    <amr id="GUM_court_property-33" order="33" speaker="Bradley Sova" />
    <amr id="GUM_court_property-34" order="34" speaker="Bradley Sova" />
    <amr id="GUM_court_property-35" order="35" speaker="Bradley Sova" />
    <amr id="GUM_court_property-36" order="36" speaker="Bradley Sova" />
    <amr id="GUM_court_property-37" order="37" speaker="Bradley Sova" />
    <amr id="GUM_court_property-38" order="38" speaker="Bradley Sova" />
    <amr id="GUM_court_property-39" order="39" speaker="Bradley Sova" />
    <amr id="GUM_court_property-40" order="40" speaker="Bradley Sova" />
    <amr id="GUM_court_property-41" order="41" speaker="Bradley Sova" />
    <amr id="GUM_court_property-42" order="42" speaker="Bradley Sova" />
    <amr id="GUM_court_property-43" order="43" speaker="Bradley Sova" />
    <amr id="GUM_court_property-44" order="44" speaker="Bradley Sova" />
    <amr id="GUM_court_property-45" order="45" speaker="Bradley Sova" />
    <amr id="GUM_court_property-46" order="46" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-47" order="47" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-48" order="48" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-49" order="49" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-50" order="50" speaker="Mark ERecktenwald" />
    <amr id="GUM_court_property-51" order="51" speaker="Bradley Sova" />
    <amr id="GUM_court_property-52" order="52" speaker="Bradley Sova" />
    <amr id="GUM_court_property-53" order="53" speaker="Bradley Sova" />
    <amr id="GUM_court_property-54" order="54" speaker="Bradley Sova" />
    <amr id="GUM_court_property-55" order="55" speaker="Bradley Sova" />
    <amr id="GUM_court_property-56" order="56" speaker="Bradley Sova" />
    <amr id="GUM_court_property-57" order="57" speaker="Bradley Sova" />
    <amr id="GUM_court_property-58" order="58" speaker="James SKawashima" />
    <amr id="GUM_court_property-59" order="59" speaker="James SKawashima" />
    <amr id="GUM_court_property-60" order="60" speaker="James SKawashima" />
    <amr id="GUM_court_property-61" order="61" speaker="James SKawashima" />
    <amr id="GUM_court_property-62" order="62" speaker="Bradley Sova" />
    <amr id="GUM_court_property-63" order="63" speaker="Bradley Sova" />
    <amr id="GUM_court_property-64" order="64" speaker="Bradley Sova" />
    <amr id="GUM_court_property-65" order="65" speaker="Bradley Sova" />
    <amr id="GUM_court_property-66" order="66" speaker="Bradley Sova" />
    <amr id="GUM_court_property-67" order="67" speaker="Shanlyn ASPark" />
    <amr id="GUM_court_property-68" order="68" speaker="Bradley Sova" />
    <amr id="GUM_court_property-69" order="69" speaker="Shanlyn ASPark" />
    <amr id="GUM_court_property-70" order="70" speaker="Shanlyn ASPark" />
    <amr id="GUM_court_property-71" order="71" speaker="Bradley Sova" />
    <amr id="GUM_court_property-72" order="72" speaker="Bradley Sova" />
    <amr id="GUM_court_property-73" order="73" speaker="Shanlyn ASPark" />
    <amr id="GUM_court_property-74" order="74" speaker="Bradley Sova" />
    <amr id="GUM_court_property-75" order="75" speaker="Bradley Sova" />
    <amr id="GUM_court_property-76" order="76" speaker="Bradley Sova" />
    <amr id="GUM_court_property-77" order="77" speaker="Shanlyn ASPark" />
    <amr id="GUM_court_property-78" order="78" speaker="Bradley Sova" />
    <amr id="GUM_court_property-79" order="79" speaker="Bradley Sova" />
    <amr id="GUM_court_property-80" order="80" speaker="Bradley Sova" />
    <amr id="GUM_court_property-81" order="81" speaker="Bradley Sova" />
    <amr id="GUM_court_property-82" order="82" speaker="Shanlyn ASPark" />
    <amr id="GUM_court_property-83" order="83" speaker="Shanlyn ASPark" />
    <amr id="GUM_court_property-84" order="84" speaker="Shanlyn ASPark" />
    <amr id="GUM_court_property-85" order="85" speaker="Shanlyn ASPark" />
    <amr id="GUM_court_property-86" order="86" speaker="Bradley Sova" />
    <amr id="GUM_court_property-87" order="87" speaker="Bradley Sova" />
    <amr id="GUM_court_property-88" order="88" speaker="Bradley Sova" />
    <amr id="GUM_court_property-89" order="89" speaker="Shanlyn ASPark" />
    <amr id="GUM_court_property-90" order="90" speaker="Bradley Sova" />
    <amr id="GUM_court_property-91" order="91" speaker="Bradley Sova" />
    <amr id="GUM_court_property-92" order="92" speaker="Bradley Sova" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_court_property-1" variable="y" concept="you" />
        <mention id="GUM_court_property-2" variable="p" concept="person" />
        <mention id="GUM_court_property-4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_court_property-2" variable="g" concept="government-organization" />
        <implicitrole id="GUM_court_property-2" parentvariable="h3" parentconcept="hear-01" argument="ARG0" />
        <implicitrole id="GUM_court_property-11" parentvariable="p" parentconcept="proceeding-02" argument="ARG3" />
        <mention id="GUM_court_property-12" variable="w2" concept="we" />
        <mention id="GUM_court_property-13" variable="w2" concept="we" />
        <mention id="GUM_court_property-16" variable="c" concept="court" />
        <mention id="GUM_court_property-17" variable="w2" concept="we" />
        <mention id="GUM_court_property-19" variable="w2" concept="we" />
        <mention id="GUM_court_property-21" variable="c" concept="court" />
        <mention id="GUM_court_property-50" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_court_property-5" variable="c2" concept="case-03" />
        <mention id="GUM_court_property-6" variable="p" concept="publication" />
        <implicitrole id="GUM_court_property-11" parentvariable="p" parentconcept="proceeding-02" argument="ARG2" />
        <mention id="GUM_court_property-23" variable="c" concept="case-03" />
        <mention id="GUM_court_property-25" variable="h" concept="here" />
        <mention id="GUM_court_property-26" variable="m" concept="matter" />
        <mention id="GUM_court_property-30" variable="c3" concept="case-03" />
        <mention id="GUM_court_property-30" variable="h" concept="here" />
        <mention id="GUM_court_property-49" variable="h2" concept="here" />
        <mention id="GUM_court_property-70" variable="h" concept="here" />
        <mention id="GUM_court_property-73" variable="h" concept="here" />
        <mention id="GUM_court_property-75" variable="h" concept="here" />
        <mention id="GUM_court_property-78" variable="h" concept="here" />
        <mention id="GUM_court_property-80" variable="h" concept="here" />
        <mention id="GUM_court_property-87" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_court_property-6" variable="p2" concept="person" />
        <mention id="GUM_court_property-92" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_court_property-6" variable="p3" concept="person" />
        <mention id="GUM_court_property-92" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_court_property-6" variable="p9" concept="plaintiff" />
        <mention id="GUM_court_property-7" variable="p3" concept="plaintiff" />
        <mention id="GUM_court_property-7" variable="a5" concept="appellees" />
        <implicitrole id="GUM_court_property-30" parentvariable="a" parentconcept="assert-02" argument="ARG0" />
        <implicitrole id="GUM_court_property-31" parentvariable="i" parentconcept="interest-01" argument="ARG1" />
        <implicitrole id="GUM_court_property-31" parentvariable="i2" parentconcept="interest-01" argument="ARG1" />
        <mention id="GUM_court_property-35" variable="p" concept="plaintiff" />
        <mention id="GUM_court_property-36" variable="p" concept="plaintiff" />
        <implicitrole id="GUM_court_property-39" parentvariable="c" parentconcept="claim-01" argument="ARG0" />
        <implicitrole id="GUM_court_property-45" parentvariable="a" parentconcept="afford-02" argument="ARG2" />
        <implicitrole id="GUM_court_property-49" parentvariable="k" parentconcept="keep-01" argument="ARG0" />
        <implicitrole id="GUM_court_property-74" parentvariable="p3" parentconcept="provide-01" argument="ARG2" />
        <mention id="GUM_court_property-77" variable="p" concept="plaintiff" />
        <implicitrole id="GUM_court_property-78" parentvariable="a" parentconcept="available-02" argument="ARG1" />
        <mention id="GUM_court_property-83" variable="t" concept="they" />
        <implicitrole id="GUM_court_property-84" parentvariable="f" parentconcept="file-01" argument="ARG0" />
        <implicitrole id="GUM_court_property-87" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <implicitrole id="GUM_court_property-89" parentvariable="c" parentconcept="contact-01" argument="ARG0" />
        <implicitrole id="GUM_court_property-89" parentvariable="s" parentconcept="speak-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_court_property-6" variable="a2" concept="appellant" />
        <mention id="GUM_court_property-7" variable="a3" concept="appellant" />
        <mention id="GUM_court_property-37" variable="a" concept="appellant" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_court_property-6" variable="d" concept="defendant" />
        <mention id="GUM_court_property-7" variable="d" concept="defendant" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_court_property-6" variable="p7" concept="person" />
        <mention id="GUM_court_property-89" variable="p" concept="person" />
        <mention id="GUM_court_property-90" variable="p" concept="person" />
        <mention id="GUM_court_property-92" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_court_property-6" variable="s" concept="state" />
        <mention id="GUM_court_property-6" variable="s2" concept="state" />
        <mention id="GUM_court_property-35" variable="c" concept="county" />
        <mention id="GUM_court_property-37" variable="g" concept="government-organization" />
        <implicitrole id="GUM_court_property-37" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <implicitrole id="GUM_court_property-37" parentvariable="e" parentconcept="evict-01" argument="ARG0" />
        <mention id="GUM_court_property-45" variable="c" concept="county" />
        <implicitrole id="GUM_court_property-73" parentvariable="v" parentconcept="violate-01" argument="ARG0" />
        <implicitrole id="GUM_court_property-74" parentvariable="f" parentconcept="fail-01" argument="ARG1" />
        <implicitrole id="GUM_court_property-77" parentvariable="c" parentconcept="confiscate-01" argument="ARG0" />
        <implicitrole id="GUM_court_property-87" parentvariable="s2" parentconcept="sweep-01" argument="ARG0" />
        <implicitrole id="GUM_court_property-89" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_court_property-7" variable="p" concept="person" />
        <mention id="GUM_court_property-14" variable="c" concept="counselor" />
        <mention id="GUM_court_property-17" variable="p" concept="person" />
        <implicitrole id="GUM_court_property-17" parentvariable="r2" parentconcept="rebut-01" argument="ARG0" />
        <mention id="GUM_court_property-20" variable="p2" concept="person" />
        <mention id="GUM_court_property-22" variable="i" concept="i" />
        <mention id="GUM_court_property-25" variable="i" concept="i" />
        <mention id="GUM_court_property-33" variable="i" concept="i" />
        <mention id="GUM_court_property-34" variable="i" concept="i" />
        <mention id="GUM_court_property-46" variable="y" concept="you" />
        <mention id="GUM_court_property-47" variable="y" concept="you" />
        <mention id="GUM_court_property-48" variable="y" concept="you" />
        <mention id="GUM_court_property-49" variable="y" concept="you" />
        <mention id="GUM_court_property-51" variable="i" concept="i" />
        <mention id="GUM_court_property-54" variable="i" concept="i" />
        <mention id="GUM_court_property-55" variable="i" concept="i" />
        <mention id="GUM_court_property-58" variable="y" concept="you" />
        <mention id="GUM_court_property-59" variable="y" concept="you" />
        <mention id="GUM_court_property-62" variable="i" concept="i" />
        <mention id="GUM_court_property-64" variable="i2" concept="i" />
        <mention id="GUM_court_property-66" variable="i" concept="i" />
        <mention id="GUM_court_property-67" variable="y" concept="you" />
        <mention id="GUM_court_property-73" variable="y" concept="you" />
        <mention id="GUM_court_property-74" variable="i" concept="i" />
        <mention id="GUM_court_property-78" variable="i" concept="i" />
        <mention id="GUM_court_property-85" variable="y" concept="you" />
        <mention id="GUM_court_property-86" variable="i" concept="i" />
        <mention id="GUM_court_property-91" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_court_property-7" variable="p2" concept="person" />
        <mention id="GUM_court_property-18" variable="p" concept="person" />
        <mention id="GUM_court_property-19" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_court_property-11" variable="t" concept="today" />
        <mention id="GUM_court_property-13" variable="t2" concept="today" />
        <mention id="GUM_court_property-22" variable="t" concept="today" />
        <mention id="GUM_court_property-33" variable="t2" concept="today" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_court_property-12" variable="i" concept="i" />
        <mention id="GUM_court_property-13" variable="i" concept="i" />
        <mention id="GUM_court_property-14" variable="i" concept="i" />
        <mention id="GUM_court_property-46" variable="i2" concept="i" />
        <mention id="GUM_court_property-47" variable="i" concept="i" />
        <mention id="GUM_court_property-49" variable="i" concept="i" />
        <mention id="GUM_court_property-50" variable="i" concept="i" />
        <mention id="GUM_court_property-51" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_court_property-12" variable="a" concept="and" />
        <mention id="GUM_court_property-12" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_court_property-14" variable="y" concept="you" />
        <mention id="GUM_court_property-16" variable="s" concept="side" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_court_property-22" variable="f" concept="focus-01" />
        <mention id="GUM_court_property-25" variable="d" concept="discuss-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_court_property-22" variable="i2" concept="issue-02" />
        <implicitrole id="GUM_court_property-25" parentvariable="d" parentconcept="discuss-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_court_property-23" variable="i" concept="interest" />
        <mention id="GUM_court_property-24" variable="i" concept="interest" />
        <mention id="GUM_court_property-25" variable="i2" concept="interest" />
        <mention id="GUM_court_property-31" variable="i" concept="interest-01" />
        <mention id="GUM_court_property-52" variable="i" concept="interest-01" />
        <mention id="GUM_court_property-57" variable="i" concept="interest-01" />
        <mention id="GUM_court_property-65" variable="i" concept="interest-01" />
        <mention id="GUM_court_property-80" variable="r" concept="right-05" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_court_property-25" variable="p" concept="possess-01" />
        <mention id="GUM_court_property-52" variable="p" concept="possess-01" />
        <mention id="GUM_court_property-53" variable="t" concept="this" />
        <mention id="GUM_court_property-53" variable="p" concept="possess-01" />
        <mention id="GUM_court_property-57" variable="p" concept="possess-01" />
        <mention id="GUM_court_property-65" variable="p" concept="possess-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_court_property-25" variable="p2" concept="property" />
        <mention id="GUM_court_property-31" variable="p" concept="property" />
        <mention id="GUM_court_property-32" variable="p5" concept="property" />
        <mention id="GUM_court_property-35" variable="p4" concept="property" />
        <mention id="GUM_court_property-47" variable="c2" concept="chattel" />
        <mention id="GUM_court_property-48" variable="i" concept="it" />
        <mention id="GUM_court_property-49" variable="i3" concept="it" />
        <mention id="GUM_court_property-52" variable="p2" concept="property" />
        <mention id="GUM_court_property-53" variable="p2" concept="property" />
        <implicitrole id="GUM_court_property-53" parentvariable="m" parentconcept="maintain-01" argument="ARG1" />
        <mention id="GUM_court_property-54" variable="p" concept="property" />
        <mention id="GUM_court_property-57" variable="p2" concept="property" />
        <implicitrole id="GUM_court_property-58" parentvariable="p3" parentconcept="place-01" argument="ARG1" />
        <mention id="GUM_court_property-59" variable="p" concept="property" />
        <mention id="GUM_court_property-60" variable="p" concept="property" />
        <mention id="GUM_court_property-65" variable="p2" concept="property" />
        <mention id="GUM_court_property-67" variable="p3" concept="property" />
        <mention id="GUM_court_property-68" variable="p5" concept="property" />
        <implicitrole id="GUM_court_property-68" parentvariable="s" parentconcept="store-01" argument="ARG1" />
        <mention id="GUM_court_property-77" variable="p2" concept="property" />
        <mention id="GUM_court_property-79" variable="p3" concept="property" />
        <mention id="GUM_court_property-80" variable="p2" concept="property" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_court_property-25" variable="p4" concept="process-02" />
        <mention id="GUM_court_property-27" variable="p" concept="process-02" />
        <mention id="GUM_court_property-28" variable="p2" concept="process-02" />
        <mention id="GUM_court_property-32" variable="p2" concept="process-02" />
        <mention id="GUM_court_property-43" variable="p4" concept="process-02" />
        <mention id="GUM_court_property-44" variable="p2" concept="process-02" />
        <mention id="GUM_court_property-47" variable="p3" concept="process-02" />
        <mention id="GUM_court_property-48" variable="p2" concept="process-02" />
        <mention id="GUM_court_property-73" variable="p" concept="process-02" />
        <mention id="GUM_court_property-74" variable="p2" concept="process-02" />
        <mention id="GUM_court_property-75" variable="p2" concept="process-02" />
        <mention id="GUM_court_property-80" variable="p" concept="process-02" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_court_property-25" variable="c4" concept="chapter" />
        <mention id="GUM_court_property-75" variable="c3" concept="chapter" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_court_property-25" variable="c2" concept="case-03" />
        <mention id="GUM_court_property-75" variable="c" concept="case-03" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_court_property-26" variable="w" concept="we" />
        <mention id="GUM_court_property-64" variable="w" concept="we" />
        <mention id="GUM_court_property-75" variable="w" concept="we" />
        <mention id="GUM_court_property-80" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_court_property-26" variable="g" concept="government-organization" />
        <mention id="GUM_court_property-32" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_court_property-28" variable="i" concept="interest" />
        <mention id="GUM_court_property-29" variable="i" concept="interest" />
        <mention id="GUM_court_property-29" variable="i2" concept="interest" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_court_property-30" variable="i" concept="interest" />
        <mention id="GUM_court_property-46" variable="i" concept="interest" />
        <mention id="GUM_court_property-64" variable="i" concept="issue-02" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_court_property-31" variable="i2" concept="interest-01" />
        <mention id="GUM_court_property-34" variable="i2" concept="interest" />
        <mention id="GUM_court_property-35" variable="i" concept="interest-01" />
        <mention id="GUM_court_property-36" variable="i" concept="interest" />
        <mention id="GUM_court_property-38" variable="t" concept="this" />
        <mention id="GUM_court_property-39" variable="i" concept="it" />
        <mention id="GUM_court_property-44" variable="i" concept="interest" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_court_property-31" variable="l" concept="land" />
        <mention id="GUM_court_property-34" variable="l" concept="land" />
        <mention id="GUM_court_property-35" variable="l" concept="land" />
        <mention id="GUM_court_property-43" variable="p" concept="property" />
        <mention id="GUM_court_property-53" variable="l2" concept="land" />
        <mention id="GUM_court_property-54" variable="l2" concept="land" />
        <mention id="GUM_court_property-55" variable="l" concept="land" />
        <mention id="GUM_court_property-62" variable="l" concept="land" />
        <mention id="GUM_court_property-63" variable="l" concept="land" />
        <mention id="GUM_court_property-65" variable="l" concept="land" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_court_property-32" variable="p3" concept="property" />
        <mention id="GUM_court_property-34" variable="p3" concept="property" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_court_property-32" variable="s" concept="something" />
        <mention id="GUM_court_property-33" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_court_property-33" variable="r2" concept="record" />
        <mention id="GUM_court_property-34" variable="r" concept="record" />
        <mention id="GUM_court_property-91" variable="r" concept="record-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_court_property-33" variable="l" concept="law" />
        <mention id="GUM_court_property-40" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_court_property-34" variable="r3" concept="right-05" />
        <mention id="GUM_court_property-43" variable="r" concept="right-05" />
        <mention id="GUM_court_property-55" variable="r" concept="right-05" />
        <mention id="GUM_court_property-56" variable="t" concept="this" />
        <mention id="GUM_court_property-65" variable="c2" concept="capable-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_court_property-35" variable="l2" concept="land" />
        <mention id="GUM_court_property-37" variable="p2" concept="property" />
        <mention id="GUM_court_property-45" variable="l" concept="land" />
        <mention id="GUM_court_property-49" variable="p2" concept="property" />
        <mention id="GUM_court_property-79" variable="p4" concept="property" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_court_property-37" variable="e" concept="evict-01" />
        <mention id="GUM_court_property-79" variable="a4" concept="act-02" />
        <mention id="GUM_court_property-87" variable="s2" concept="sweep-01" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_court_property-39" variable="e" concept="entitle-01" />
        <mention id="GUM_court_property-40" variable="e" concept="entitle-01" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_court_property-41" variable="c2" concept="city" />
        <mention id="GUM_court_property-42" variable="a" concept="appeal-01" />
        <mention id="GUM_court_property-66" variable="c2" concept="case-03" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_court_property-41" variable="g" concept="government-organization" />
        <mention id="GUM_court_property-42" variable="c" concept="court" />
        <mention id="GUM_court_property-48" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_court_property-41" variable="e" concept="exist-01" />
        <implicitrole id="GUM_court_property-41" parentvariable="r" parentconcept="recognize-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_court_property-41" variable="s2" concept="sidewalk" />
        <mention id="GUM_court_property-42" variable="s2" concept="sidewalk" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_court_property-46" variable="d" concept="divorce-02" />
        <mention id="GUM_court_property-49" variable="d" concept="distinguish-01" />
        <mention id="GUM_court_property-59" variable="s" concept="separate-01" />
        <mention id="GUM_court_property-59" variable="d2" concept="distinguish-01" />
        <mention id="GUM_court_property-61" variable="s" concept="separate-01" />
        <mention id="GUM_court_property-64" variable="d" concept="distinguish-01" />
        <mention id="GUM_court_property-66" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_court_property-47" variable="a" concept="analyze-01" />
        <mention id="GUM_court_property-48" variable="a4" concept="analyze-01" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_court_property-48" variable="c" concept="case-03" />
        <mention id="GUM_court_property-50" variable="c2" concept="case-03" />
        <mention id="GUM_court_property-55" variable="c" concept="case-03" />
        <mention id="GUM_court_property-59" variable="c3" concept="case-03" />
        <mention id="GUM_court_property-60" variable="t" concept="they" />
        <mention id="GUM_court_property-62" variable="c2" concept="case" />
        <mention id="GUM_court_property-79" variable="c" concept="case-03" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_court_property-49" variable="s2" concept="suggest-01" />
        <mention id="GUM_court_property-51" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_court_property-49" variable="i2" concept="interest" />
        <mention id="GUM_court_property-50" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_court_property-53" variable="t2" concept="trespass-01" />
        <mention id="GUM_court_property-60" variable="t2" concept="trespass-01" />
        <mention id="GUM_court_property-60" variable="t3" concept="trespass-01" />
        <mention id="GUM_court_property-63" variable="t" concept="trespass-01" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_court_property-53" variable="s2" concept="statute" />
        <mention id="GUM_court_property-63" variable="s" concept="statute" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_court_property-55" variable="p2" concept="property" />
        <mention id="GUM_court_property-62" variable="p2" concept="property" />
        <mention id="GUM_court_property-63" variable="p" concept="property" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_court_property-59" variable="r2" concept="right" />
        <mention id="GUM_court_property-79" variable="r2" concept="right-05" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="GUM_court_property-67" variable="p" concept="process-02" />
        <mention id="GUM_court_property-68" variable="p2" concept="process-02" />
        <mention id="GUM_court_property-68" variable="p" concept="process-02" />
        <mention id="GUM_court_property-70" variable="t" concept="that" />
        <mention id="GUM_court_property-71" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="GUM_court_property-68" variable="a2" concept="and" />
        <mention id="GUM_court_property-74" variable="p4" concept="procedure" />
        <mention id="GUM_court_property-75" variable="p3" concept="procedure" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="GUM_court_property-73" variable="v" concept="violate-01" />
        <mention id="GUM_court_property-74" variable="v" concept="violate-01" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="GUM_court_property-73" variable="a" concept="acknowledge-01" />
        <mention id="GUM_court_property-74" variable="c" concept="concede-01" />
        <mention id="GUM_court_property-76" variable="c2" concept="concede-01" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="GUM_court_property-78" variable="p" concept="procedure" />
        <mention id="GUM_court_property-81" variable="a" concept="alternative" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="GUM_court_property-79" variable="a" concept="acknowledge-01" />
        <mention id="GUM_court_property-80" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="GUM_court_property-84" variable="f" concept="file-01" />
        <mention id="GUM_court_property-85" variable="t" concept="that" />
        <mention id="GUM_court_property-86" variable="t2" concept="that" />
        <mention id="GUM_court_property-87" variable="t" concept="that" />
        <mention id="GUM_court_property-88" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-58">
        <mention id="GUM_court_property-89" variable="c" concept="contact-01" />
        <mention id="GUM_court_property-90" variable="c" concept="contact-01" />
        <mention id="GUM_court_property-91" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-59">
        <mention id="GUM_court_property-89" variable="s" concept="speak-01" />
        <mention id="GUM_court_property-92" variable="s" concept="speak-01" />
      </identchain>
      <identchain relationid="rel-60">
        <mention id="GUM_court_property-91" variable="d" concept="date-entity" />
        <mention id="GUM_court_property-92" variable="t" concept="time" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
