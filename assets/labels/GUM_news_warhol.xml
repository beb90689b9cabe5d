<document>
  <sentences docid="GUM_news_warhol">
    <amr id="GUM_news_warhol-1" order="1" />
    <amr id="GUM_news_warhol-2" order="2" />
    <amr id="GUM_news_warhol-3" order="3" />
    <amr id="GUM_news_warhol-4" order="4" />
    <amr id="GUM_news_warhol-5" order="5" />
    <amr id="GUM_news_warhol-6" order="6" />
    <amr id="GUM_news_warhol-7" order="7" />
    <amr id="GUM_news_warhol-8" order="8" />
    <amr id="GUM_news_warhol-9" order="9" />
    <amr id="GUM_news_warhol-10" order="10" />
    <amr id="GUM_news_warhol-11" order="11" />
    <amr id="GUM_news_warhol-12" order="12" />
    <amr id="GUM_news_warhol-13" order="13" />
    <amr id="GUM_news_warhol-14" order="14" />
    <amr id="GUM_news_warhol-15" order="15" />
    <amr id="GUM_news_warhol-16" order="16" />
    <amr id="GUM_news_warhol-17" order="17" />
    <amr id="GUM_news_warhol-18" order="18" />
    <amr id="GUM_news_warhol-19" order="19" />
    <amr id="GUM_news_warhol-20" order="20" />
    <amr id="GUM_news_warhol-21" order="21" />
    <amr id="GUM_news_warhol-22" order="22" />
    <amr id="GUM_news_warhol-23" order="23" />
    <amr id="GUM_news_warhol-24" order="24" />
    <amr id="GUM_news_warhol-25" order="25" />
    <amr id="GUM_news_warhol-26" order="26" />
    <amr id="GUM_news_warhol-27" order="27" />
    <amr id="GUM_news_warhol-28" order="28" />
    <amr id="GUM_news_warhol-29" order="29" />
    <amr id="GUM_news_warhol-30" order="30" />
    <amr id="GUM_news_warhol-31" order="31" />
    <amr id="GUM_news_warhol-32" order="32" />
    <amr id="GUM_news_warhol-33" order="33" />
    <amr id="GUM_news_warhol-34" order="34" />
    <amr id="GUM_news_warhol-35" order="35" />
    <amr id="GUM_news_warhol-36" order="36" />
    <amr id="GUM_news_warhol-37" order="37" />
    <amr id="GUM_news_warhol-38" order="38" />
    <amr id="GUM_news_warhol-39" order="39" />
    <amr id="GUM_news_warhol-40" order="40" />
    <amr id="GUM_news_warhol-41" order="41" />
    <amr id="GUM_news_warhol-42" order="42" />
    <amr id="GUM_news_warhol-43" order="43" />
    <amr id="GUM_news_warhol-44" order="44" />
    <amr id="GUM_news_warhol-45" order="45" />
    <amr id="GUM_news_warhol-46" order="46" />
    <amr id="GUM_news_warhol-47" order="47" />
    <amr id="GUM_news_warhol-48" order="48" />
    <amr id="GUM_news_warhol-49" order="49" />
    <amr id="GUM_news_warhol-50" order="50" />
    <amr id="GUM_news_warhol-51" order="51" />
    <amr id="GUM_news_warhol-52" order="52" />
    <amr id="GUM_news_warhol-53" order="53" />
    <amr id="GUM_news_warhol-54" order="54" />
    <amr id="GUM_news_warhol-55" order="55" />
    <amr id="GUM_news_warhol-56" order="56" />
    <amr id="GUM_news_warhol-57" order="57" />
    <amr id="GUM_news_warhol-58" order="58" />
    <amr id="GUM_news_warhol-59" order="59" />
    <amr id="GUM_news_warhol-60" order="60" />
    <amr id="GUM_news_warhol-61" order="61" />
    <amr id="GUM_news_warhol-62" order="62" />
    <amr id="GUM_news_warhol-63" order="63" />
    <amr id="GUM_news_warhol-64" order="64" />
    <amr id="GUM_news_warhol-65" order="65" />
    <amr id="GUM_news_warhol-66" order="66" />
    <amr id="GUM_news_warhol-67" order="67" />
    <amr id="GUM_news_warhol-68" order="68" />
    <amr id="GUM_news_warhol-69" order="69" />
    <amr id="GUM_news_warhol-70" order="70" />
    <amr id="GUM_news_warhol-71" order="71" />
    <amr id="GUM_news_warhol-72" order="72" />
    <amr id="GUM_news_warhol-73" order="73" />
    <amr id="GUM_news_warhol-74" order="74" />
    <amr id="GUM_news_warhol-75" order="75" />
    <amr id="GUM_news_warhol-76" order="76" />
    <amr id="GUM_news_warhol-77" order="77" />
    <amr id="GUM_news_warhol-78" order="78" />
    <amr id="GUM_news_warhol-79" order="79" />
    <amr id="GUM_news_warhol-80" order="80" />
    <amr id="GUM_news_warhol-81" order="81" />
    <amr id="GUM_news_warhol-82" order="82" />
    <amr id="GUM_news_warhol-83" order="83" />
    <amr id="GUM_news_warhol-84" order="84" />
    <amr id="GUM_news_warhol-85" order="85" />
    <amr id="GUM_news_warhol-86" order="86" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_warhol-1" variable="p2" concept="person" />
        <mention id="GUM_news_warhol-3" variable="p4" concept="person" />
        <mention id="GUM_news_warhol-4" variable="p" concept="person" />
        <mention id="GUM_news_warhol-5" variable="p3" concept="person" />
        <mention id="GUM_news_warhol-8" variable="p2" concept="person" />
        <mention id="GUM_news_warhol-9" variable="p2" concept="person" />
        <mention id="GUM_news_warhol-9" variable="p4" concept="person" />
        <mention id="GUM_news_warhol-11" variable="p4" concept="person" />
        <mention id="GUM_news_warhol-19" variable="p2" concept="person" />
        <mention id="GUM_news_warhol-20" variable="p2" concept="person" />
        <mention id="GUM_news_warhol-20" variable="p4" concept="person" />
        <mention id="GUM_news_warhol-25" variable="p3" concept="person" />
        <mention id="GUM_news_warhol-28" variable="p3" concept="person" />
        <mention id="GUM_news_warhol-29" variable="p" concept="person" />
        <mention id="GUM_news_warhol-29" variable="p4" concept="person" />
        <mention id="GUM_news_warhol-32" variable="p3" concept="person" />
        <mention id="GUM_news_warhol-37" variable="p2" concept="person" />
        <mention id="GUM_news_warhol-39" variable="p2" concept="person" />
        <mention id="GUM_news_warhol-40" variable="h2" concept="he" />
        <mention id="GUM_news_warhol-44" variable="h3" concept="he" />
        <mention id="GUM_news_warhol-45" variable="p2" concept="person" />
        <mention id="GUM_news_warhol-46" variable="p" concept="person" />
        <mention id="GUM_news_warhol-47" variable="h" concept="he" />
        <mention id="GUM_news_warhol-49" variable="h" concept="he" />
        <mention id="GUM_news_warhol-50" variable="h" concept="he" />
        <mention id="GUM_news_warhol-52" variable="p3" concept="person" />
        <mention id="GUM_news_warhol-53" variable="h3" concept="he" />
        <mention id="GUM_news_warhol-54" variable="h" concept="he" />
        <implicitrole id="GUM_news_warhol-54" parentvariable="p" parentconcept="paint-02" argument="ARG0" />
        <mention id="GUM_news_warhol-55" variable="p" concept="person" />
        <mention id="GUM_news_warhol-56" variable="p2" concept="person" />
        <mention id="GUM_news_warhol-57" variable="p" concept="person" />
        <mention id="GUM_news_warhol-58" variable="p3" concept="person" />
        <mention id="GUM_news_warhol-60" variable="p2" concept="person" />
        <mention id="GUM_news_warhol-61" variable="h" concept="he" />
        <mention id="GUM_news_warhol-62" variable="h" concept="he" />
        <implicitrole id="GUM_news_warhol-62" parentvariable="a" parentconcept="approach-02" argument="ARG0" />
        <mention id="GUM_news_warhol-63" variable="h" concept="he" />
        <mention id="GUM_news_warhol-64" variable="h" concept="he" />
        <mention id="GUM_news_warhol-68" variable="p" concept="person" />
        <mention id="GUM_news_warhol-69" variable="h" concept="he" />
        <mention id="GUM_news_warhol-70" variable="p2" concept="person" />
        <mention id="GUM_news_warhol-71" variable="p" concept="person" />
        <mention id="GUM_news_warhol-72" variable="h" concept="he" />
        <mention id="GUM_news_warhol-78" variable="h" concept="he" />
        <mention id="GUM_news_warhol-81" variable="p3" concept="person" />
        <mention id="GUM_news_warhol-85" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_warhol-1" variable="l" concept="legacy" />
        <mention id="GUM_news_warhol-9" variable="l" concept="legacy" />
        <mention id="GUM_news_warhol-45" variable="l" concept="legacy" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_warhol-3" variable="p2" concept="person" />
        <mention id="GUM_news_warhol-41" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_warhol-3" variable="u" concept="university" />
        <mention id="GUM_news_warhol-5" variable="u" concept="university" />
        <mention id="GUM_news_warhol-8" variable="u" concept="university" />
        <mention id="GUM_news_warhol-9" variable="u" concept="university" />
        <mention id="GUM_news_warhol-11" variable="u" concept="university" />
        <mention id="GUM_news_warhol-12" variable="u" concept="university" />
        <mention id="GUM_news_warhol-13" variable="u" concept="university" />
        <mention id="GUM_news_warhol-15" variable="u" concept="university" />
        <implicitrole id="GUM_news_warhol-16" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_news_warhol-16" parentvariable="d" parentconcept="donate-01" argument="ARG2" />
        <mention id="GUM_news_warhol-22" variable="u" concept="university" />
        <mention id="GUM_news_warhol-26" variable="u" concept="university" />
        <mention id="GUM_news_warhol-29" variable="u" concept="university" />
        <mention id="GUM_news_warhol-41" variable="u" concept="university" />
        <mention id="GUM_news_warhol-42" variable="u" concept="university" />
        <mention id="GUM_news_warhol-46" variable="u" concept="university" />
        <mention id="GUM_news_warhol-53" variable="u" concept="university" />
        <mention id="GUM_news_warhol-59" variable="u" concept="university" />
        <mention id="GUM_news_warhol-65" variable="u" concept="university" />
        <mention id="GUM_news_warhol-66" variable="u" concept="university" />
        <mention id="GUM_news_warhol-70" variable="u" concept="university" />
        <mention id="GUM_news_warhol-77" variable="u" concept="university" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_warhol-3" variable="o" concept="organization" />
        <mention id="GUM_news_warhol-17" variable="o" concept="organization" />
        <mention id="GUM_news_warhol-18" variable="f" concept="foundation" />
        <mention id="GUM_news_warhol-25" variable="o2" concept="organization" />
        <implicitrole id="GUM_news_warhol-26" parentvariable="r" parentconcept="receive-01" argument="ARG2" />
        <mention id="GUM_news_warhol-27" variable="o" concept="organization" />
        <implicitrole id="GUM_news_warhol-27" parentvariable="i2" parentconcept="invite-01" argument="ARG0" />
        <implicitrole id="GUM_news_warhol-27" parentvariable="a3" parentconcept="accept-01" argument="ARG2" />
        <implicitrole id="GUM_news_warhol-28" parentvariable="r" parentconcept="require-01" argument="ARG0" />
        <implicitrole id="GUM_news_warhol-28" parentvariable="d" parentconcept="donate-01" argument="ARG0" />
        <mention id="GUM_news_warhol-30" variable="f" concept="foundation" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_warhol-5" variable="p" concept="product" />
        <mention id="GUM_news_warhol-11" variable="p" concept="product" />
        <mention id="GUM_news_warhol-15" variable="p" concept="product" />
        <mention id="GUM_news_warhol-16" variable="p5" concept="product" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_warhol-5" variable="p2" concept="print" />
        <mention id="GUM_news_warhol-11" variable="p3" concept="print" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_warhol-5" variable="e" concept="exhibit-01" />
        <mention id="GUM_news_warhol-8" variable="e" concept="exhibit-01" />
        <mention id="GUM_news_warhol-10" variable="e" concept="exhibit-01" />
        <implicitrole id="GUM_news_warhol-10" parentvariable="o" parentconcept="open-01" argument="ARG1" />
        <implicitrole id="GUM_news_warhol-11" parentvariable="o" parentconcept="open-01" argument="ARG1" />
        <mention id="GUM_news_warhol-11" variable="d2" concept="display-01" />
        <mention id="GUM_news_warhol-12" variable="e" concept="exhibit-01" />
        <mention id="GUM_news_warhol-13" variable="e" concept="exhibit-01" />
        <mention id="GUM_news_warhol-15" variable="e" concept="exhibit-01" />
        <mention id="GUM_news_warhol-16" variable="e" concept="exhibit-01" />
        <mention id="GUM_news_warhol-22" variable="e" concept="event" />
        <mention id="GUM_news_warhol-29" variable="e" concept="exhibit-01" />
        <mention id="GUM_news_warhol-41" variable="e" concept="exhibit-01" />
        <mention id="GUM_news_warhol-42" variable="e" concept="exhibit-01" />
        <mention id="GUM_news_warhol-46" variable="e" concept="exhibit-01" />
        <mention id="GUM_news_warhol-65" variable="e" concept="exhibit-01" />
        <mention id="GUM_news_warhol-66" variable="e" concept="exhibit-01" />
        <implicitrole id="GUM_news_warhol-67" parentvariable="a" parentconcept="attend-01" argument="ARG1" />
        <mention id="GUM_news_warhol-68" variable="i" concept="it" />
        <mention id="GUM_news_warhol-82" variable="e2" concept="exhibit-01" />
        <mention id="GUM_news_warhol-83" variable="e" concept="exhibit-01" />
        <mention id="GUM_news_warhol-83" variable="e2" concept="exhibit-01" />
        <mention id="GUM_news_warhol-85" variable="e2" concept="exhibit-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_warhol-5" variable="o" concept="open-01" />
        <mention id="GUM_news_warhol-8" variable="o" concept="open-01" />
        <mention id="GUM_news_warhol-10" variable="o" concept="open-01" />
        <mention id="GUM_news_warhol-11" variable="o" concept="open-01" />
        <mention id="GUM_news_warhol-46" variable="o2" concept="open-01" />
        <mention id="GUM_news_warhol-66" variable="o2" concept="open-01" />
        <mention id="GUM_news_warhol-77" variable="o" concept="open-01" />
        <mention id="GUM_news_warhol-78" variable="o3" concept="open-01" />
        <implicitrole id="GUM_news_warhol-81" parentvariable="a" parentconcept="attend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_warhol-5" variable="d" concept="date-entity" />
        <mention id="GUM_news_warhol-8" variable="n3" concept="night" />
        <mention id="GUM_news_warhol-66" variable="d" concept="date-entity" />
        <mention id="GUM_news_warhol-77" variable="n" concept="night" />
        <mention id="GUM_news_warhol-81" variable="d2" concept="date-entity" />
        <mention id="GUM_news_warhol-84" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_warhol-7" variable="c2" concept="country" />
        <mention id="GUM_news_warhol-9" variable="c" concept="country" />
        <mention id="GUM_news_warhol-19" variable="c" concept="country" />
        <mention id="GUM_news_warhol-37" variable="c3" concept="country" />
        <mention id="GUM_news_warhol-43" variable="c2" concept="country" />
        <mention id="GUM_news_warhol-48" variable="c3" concept="country" />
        <mention id="GUM_news_warhol-49" variable="c6" concept="country" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_warhol-7" variable="s" concept="state" />
        <mention id="GUM_news_warhol-12" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_warhol-7" variable="c" concept="city" />
        <mention id="GUM_news_warhol-12" variable="c" concept="city" />
        <mention id="GUM_news_warhol-42" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_warhol-9" variable="g" concept="gallery" />
        <mention id="GUM_news_warhol-11" variable="g" concept="gallery" />
        <mention id="GUM_news_warhol-15" variable="s" concept="slash" />
        <mention id="GUM_news_warhol-18" variable="g" concept="gallery" />
        <implicitrole id="GUM_news_warhol-18" parentvariable="d2" parentconcept="donate-01" argument="ARG2" />
        <mention id="GUM_news_warhol-74" variable="g2" concept="gallery" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_warhol-9" variable="p" concept="program" />
        <mention id="GUM_news_warhol-16" variable="p4" concept="program" />
        <mention id="GUM_news_warhol-19" variable="l" concept="law" />
        <mention id="GUM_news_warhol-20" variable="p" concept="program" />
        <mention id="GUM_news_warhol-25" variable="p2" concept="program" />
        <mention id="GUM_news_warhol-33" variable="o" concept="organization" />
        <mention id="GUM_news_warhol-35" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_warhol-10" variable="p2" concept="publication" />
        <implicitrole id="GUM_news_warhol-13" parentvariable="i" parentconcept="interview-01" argument="ARG0" />
        <mention id="GUM_news_warhol-24" variable="p2" concept="publication" />
        <mention id="GUM_news_warhol-24" variable="w" concept="we" />
        <mention id="GUM_news_warhol-42" variable="p" concept="publication" />
        <mention id="GUM_news_warhol-46" variable="p3" concept="publication" />
        <mention id="GUM_news_warhol-81" variable="p5" concept="publication" />
        <mention id="GUM_news_warhol-84" variable="p2" concept="publication" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_warhol-12" variable="d3" concept="date-entity" />
        <mention id="GUM_news_warhol-22" variable="d3" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_warhol-12" variable="d2" concept="date-entity" />
        <mention id="GUM_news_warhol-22" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_warhol-13" variable="p" concept="person" />
        <mention id="GUM_news_warhol-16" variable="p" concept="person" />
        <mention id="GUM_news_warhol-22" variable="p" concept="person" />
        <mention id="GUM_news_warhol-25" variable="p" concept="person" />
        <mention id="GUM_news_warhol-39" variable="p" concept="person" />
        <mention id="GUM_news_warhol-40" variable="p" concept="person" />
        <mention id="GUM_news_warhol-56" variable="p" concept="person" />
        <mention id="GUM_news_warhol-57" variable="s" concept="she" />
        <mention id="GUM_news_warhol-58" variable="p" concept="person" />
        <mention id="GUM_news_warhol-60" variable="p" concept="person" />
        <mention id="GUM_news_warhol-64" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_warhol-15" variable="t" concept="thing" />
        <mention id="GUM_news_warhol-17" variable="o2" concept="organization" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_warhol-16" variable="d" concept="donate-01" />
        <mention id="GUM_news_warhol-17" variable="d" concept="donate-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_news_warhol-16" variable="p3" concept="photography" />
        <mention id="GUM_news_warhol-20" variable="p5" concept="photography" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_news_warhol-18" variable="p" concept="person" />
        <mention id="GUM_news_warhol-48" variable="p" concept="person" />
        <mention id="GUM_news_warhol-52" variable="p" concept="person" />
        <mention id="GUM_news_warhol-78" variable="p2" concept="person" />
        <mention id="GUM_news_warhol-79" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_news_warhol-19" variable="g" concept="gallery" />
        <mention id="GUM_news_warhol-20" variable="g" concept="gallery" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_news_warhol-19" variable="a" concept="and" />
        <mention id="GUM_news_warhol-20" variable="c" concept="collect-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_news_warhol-19" variable="d" concept="date-entity" />
        <mention id="GUM_news_warhol-25" variable="d3" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_news_warhol-20" variable="e2" concept="envision-01" />
        <implicitrole id="GUM_news_warhol-20" parentvariable="e4" parentconcept="educate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_news_warhol-27" variable="p" concept="person" />
        <mention id="GUM_news_warhol-28" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_news_warhol-27" variable="u" concept="university" />
        <mention id="GUM_news_warhol-28" variable="r2" concept="recipient" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_news_warhol-28" variable="p2" concept="photograph" />
        <mention id="GUM_news_warhol-30" variable="p" concept="product" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_news_warhol-31" variable="p" concept="possible-01" />
        <implicitrole id="GUM_news_warhol-32" parentvariable="e" parentconcept="exemplify-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_news_warhol-32" variable="f" concept="facility" />
        <implicitrole id="GUM_news_warhol-32" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_news_warhol-32" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_news_warhol-32" variable="u" concept="university" />
        <mention id="GUM_news_warhol-36" variable="u" concept="university" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_news_warhol-32" variable="e2" concept="exhibit-01" />
        <implicitrole id="GUM_news_warhol-32" parentvariable="a" parentconcept="attend-01" argument="ARG1" />
        <mention id="GUM_news_warhol-33" variable="e" concept="exhibit-01" />
        <mention id="GUM_news_warhol-36" variable="e" concept="exhibit-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_news_warhol-32" variable="p" concept="person" />
        <mention id="GUM_news_warhol-37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_news_warhol-34" variable="s" concept="superstar" />
        <mention id="GUM_news_warhol-35" variable="c2" concept="celebrity" />
        <mention id="GUM_news_warhol-38" variable="s" concept="star" />
        <mention id="GUM_news_warhol-39" variable="c" concept="celebrity" />
        <mention id="GUM_news_warhol-40" variable="c" concept="celebrity" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_news_warhol-43" variable="p" concept="product" />
        <mention id="GUM_news_warhol-44" variable="i" concept="image" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_news_warhol-43" variable="u" concept="unknown" />
        <mention id="GUM_news_warhol-44" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_news_warhol-46" variable="w" concept="worship-01" />
        <mention id="GUM_news_warhol-54" variable="f" concept="fascinate-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_news_warhol-47" variable="a" concept="art" />
        <mention id="GUM_news_warhol-48" variable="a" concept="art" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_news_warhol-48" variable="c2" concept="culture" />
        <mention id="GUM_news_warhol-49" variable="c5" concept="culture" />
        <mention id="GUM_news_warhol-50" variable="c" concept="culture" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_news_warhol-48" variable="c" concept="concern-02" />
        <mention id="GUM_news_warhol-49" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_news_warhol-49" variable="p" concept="person" />
        <mention id="GUM_news_warhol-53" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_news_warhol-49" variable="p2" concept="picture" />
        <mention id="GUM_news_warhol-53" variable="p4" concept="picture" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_news_warhol-49" variable="p3" concept="product" />
        <mention id="GUM_news_warhol-50" variable="p" concept="part" />
        <implicitrole id="GUM_news_warhol-51" parentvariable="i" parentconcept="increase-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_news_warhol-50" variable="w" concept="we" />
        <mention id="GUM_news_warhol-51" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_news_warhol-52" variable="p2" concept="person" />
        <implicitrole id="GUM_news_warhol-52" parentvariable="k2" parentconcept="know-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_news_warhol-53" variable="p" concept="person" />
        <mention id="GUM_news_warhol-54" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_news_warhol-53" variable="p3" concept="photography" />
        <mention id="GUM_news_warhol-54" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_news_warhol-54" variable="p" concept="paint-02" />
        <mention id="GUM_news_warhol-58" variable="a2" concept="apply-02" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_news_warhol-55" variable="c3" concept="camera" />
        <mention id="GUM_news_warhol-56" variable="p4" concept="product" />
        <mention id="GUM_news_warhol-57" variable="c" concept="camera" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="GUM_news_warhol-58" variable="p4" concept="photograph" />
        <mention id="GUM_news_warhol-58" variable="i" concept="image" />
        <implicitrole id="GUM_news_warhol-58" parentvariable="a2" parentconcept="apply-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="GUM_news_warhol-61" variable="w2" concept="work-01" />
        <mention id="GUM_news_warhol-62" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="GUM_news_warhol-61" variable="w" concept="way" />
        <mention id="GUM_news_warhol-62" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="GUM_news_warhol-61" variable="a2" concept="and" />
        <implicitrole id="GUM_news_warhol-61" parentvariable="p6" parentconcept="pick-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="GUM_news_warhol-64" variable="a2" concept="and" />
        <mention id="GUM_news_warhol-64" variable="w2" concept="way" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="GUM_news_warhol-66" variable="p" concept="person" />
        <mention id="GUM_news_warhol-67" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="GUM_news_warhol-66" variable="a3" concept="attend-01" />
        <mention id="GUM_news_warhol-67" variable="a" concept="attend-01" />
      </identchain>
      <identchain relationid="rel-58">
        <mention id="GUM_news_warhol-70" variable="p" concept="person" />
        <mention id="GUM_news_warhol-71" variable="h" concept="he" />
        <mention id="GUM_news_warhol-73" variable="p" concept="person" />
        <mention id="GUM_news_warhol-75" variable="p" concept="person" />
        <mention id="GUM_news_warhol-76" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-59">
        <mention id="GUM_news_warhol-71" variable="z" concept="zeitgeist" />
        <mention id="GUM_news_warhol-77" variable="z" concept="zeitgeist" />
      </identchain>
      <identchain relationid="rel-60">
        <mention id="GUM_news_warhol-73" variable="w" concept="worship-place" />
        <mention id="GUM_news_warhol-74" variable="g" concept="game" />
        <mention id="GUM_news_warhol-75" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-61">
        <mention id="GUM_news_warhol-74" variable="b" concept="balloon" />
        <mention id="GUM_news_warhol-74" variable="b3" concept="balloon" />
        <mention id="GUM_news_warhol-76" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-62">
        <mention id="GUM_news_warhol-77" variable="e" concept="element" />
        <mention id="GUM_news_warhol-78" variable="f" concept="feature" />
        <mention id="GUM_news_warhol-78" variable="t2" concept="touch" />
      </identchain>
      <identchain relationid="rel-63">
        <mention id="GUM_news_warhol-78" variable="p4" concept="person" />
        <implicitrole id="GUM_news_warhol-78" parentvariable="n2" parentconcept="note-01" argument="ARG2" />
        <mention id="GUM_news_warhol-81" variable="p2" concept="person" />
        <mention id="GUM_news_warhol-83" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-64">
        <mention id="GUM_news_warhol-78" variable="o2" concept="organization" />
        <mention id="GUM_news_warhol-78" variable="s" concept="studio" />
      </identchain>
      <identchain relationid="rel-65">
        <mention id="GUM_news_warhol-81" variable="p4" concept="product" />
        <mention id="GUM_news_warhol-82" variable="p" concept="product" />
      </identchain>
      <identchain relationid="rel-66">
        <mention id="GUM_news_warhol-84" variable="p" concept="person" />
        <mention id="GUM_news_warhol-85" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-67">
        <mention id="GUM_news_warhol-84" variable="r" concept="record-01" />
        <mention id="GUM_news_warhol-86" variable="s" concept="snap-01" />
      </identchain>
      <identchain relationid="rel-68">
        <mention id="GUM_news_warhol-85" variable="e" concept="event" />
        <mention id="GUM_news_warhol-85" variable="t2" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
