<document>
  <sentences docid="GUM_textbook_cognition">
    <amr id="GUM_textbook_cognition-1" order="1" />
    <amr id="GUM_textbook_cognition-2" order="2" />
    <amr id="GUM_textbook_cognition-3" order="3" />
    <amr id="GUM_textbook_cognition-4" order="4" />
    <amr id="GUM_textbook_cognition-5" order="5" />
    <amr id="GUM_textbook_cognition-6" order="6" />
    <amr id="GUM_textbook_cognition-7" order="7" />
    <amr id="GUM_textbook_cognition-8" order="8" />
    <amr id="GUM_textbook_cognition-9" order="9" />
    <amr id="GUM_textbook_cognition-10" order="10" />
    <amr id="GUM_textbook_cognition-11" order="11" />
    <amr id="GUM_textbook_cognition-12" order="12" />
    <amr id="GUM_textbook_cognition-13" order="13" />
    <amr id="GUM_textbook_cognition-14" order="14" />
    <amr id="GUM_textbook_cognition-15" order="15" />
    <amr id="GUM_textbook_cognition-16" order="16" />
    <amr id="GUM_textbook_cognition-17" order="17" />
    <amr id="GUM_textbook_cognition-18" order="18" />
    <amr id="GUM_textbook_cognition-19" order="19" />
    <amr id="GUM_textbook_cognition-20" order="20" />
    <amr id="GUM_textbook_cognition-21" order="21" />
    <amr id="GUM_textbook_cognition-22" order="22" />
    <amr id="GUM_textbook_cognition-23" order="23" />
    <amr id="GUM_textbook_cognition-24" order="24" />
    <amr id="GUM_textbook_cognition-25" order="25" />
    <amr id="GUM_textbook_cognition-26" order="26" />
    <amr id="GUM_textbook_cognition-27" order="27" />
    <amr id="GUM_textbook_cognition-28" order="28" />
    <amr id="GUM_textbook_cognition-29" order="29" />
    <amr id="GUM_textbook_cognition-30" order="30" />
    <amr id="GUM_textbook_cognition-31" order="31" />
    <amr id="GUM_textbook_cognition-32" order="32" />
    <amr id="GUM_textbook_cognition-33" order="33" />
    <amr id="GUM_textbook_cognition-34" order="34" />
    <amr id="GUM_textbook_cognition-35" order="35" />
    <amr id="GUM_textbook_cognition-36" order="36" />
    <amr id="GUM_textbook_cognition-37" order="37" />
    <amr id="GUM_textbook_cognition-38" order="38" />
    <amr id="GUM_textbook_cognition-39" order="39" />
    <amr id="GUM_textbook_cognition-40" order="40" />
    <amr id="GUM_textbook_cognition-41" order="41" />
    <amr id="GUM_textbook_cognition-42" order="42" />
    <amr id="GUM_textbook_cognition-43" order="43" />
    <amr id="GUM_textbook_cognition-44" order="44" />
    <amr id="GUM_textbook_cognition-45" order="45" />
    <amr id="GUM_textbook_cognition-46" order="46" />
    <amr id="GUM_textbook_cognition-47" order="47" />
    <amr id="GUM_textbook_cognition-48" order="48" />
    <amr id="GUM_textbook_cognition-49" order="49" />
    <amr id="GUM_textbook_cognition-50" order="50" />
    <amr id="GUM_textbook_cognition-51" order="51" />
    <amr id="GUM_textbook_cognition-52" order="52" />
    <amr id="GUM_textbook_cognition-53" order="53" />
    <amr id="GUM_textbook_cognition-54" order="54" />
    <amr id="GUM_textbook_cognition-55" order="55" />
    <amr id="GUM_textbook_cognition-56" order="56" />
    <amr id="GUM_textbook_cognition-57" order="57" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_textbook_cognition-3" variable="c" concept="cognition" />
        <mention id="GUM_textbook_cognition-10" variable="c2" concept="cognition" />
        <mention id="GUM_textbook_cognition-11" variable="c" concept="cognition" />
        <mention id="GUM_textbook_cognition-12" variable="c" concept="cognition" />
        <mention id="GUM_textbook_cognition-13" variable="c" concept="cognition" />
        <mention id="GUM_textbook_cognition-18" variable="c" concept="cognition" />
        <mention id="GUM_textbook_cognition-19" variable="c" concept="cognition" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_textbook_cognition-4" variable="c" concept="concept" />
        <mention id="GUM_textbook_cognition-24" variable="c" concept="concept" />
        <mention id="GUM_textbook_cognition-34" variable="c3" concept="concept" />
        <mention id="GUM_textbook_cognition-35" variable="c" concept="concept" />
        <mention id="GUM_textbook_cognition-36" variable="c4" concept="concept" />
        <mention id="GUM_textbook_cognition-37" variable="c" concept="concept" />
        <mention id="GUM_textbook_cognition-38" variable="c2" concept="concept" />
        <mention id="GUM_textbook_cognition-38" variable="c6" concept="concept" />
        <mention id="GUM_textbook_cognition-43" variable="c2" concept="concept" />
        <mention id="GUM_textbook_cognition-47" variable="c" concept="concept" />
        <mention id="GUM_textbook_cognition-49" variable="c" concept="concept" />
        <mention id="GUM_textbook_cognition-57" variable="c2" concept="concept" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_textbook_cognition-4" variable="p" concept="prototype" />
        <mention id="GUM_textbook_cognition-24" variable="p" concept="prototype" />
        <mention id="GUM_textbook_cognition-48" variable="p" concept="prototype" />
        <mention id="GUM_textbook_cognition-49" variable="p" concept="prototype" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_textbook_cognition-6" variable="m" concept="mind" />
        <mention id="GUM_textbook_cognition-37" variable="m" concept="mind" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_textbook_cognition-7" variable="b" concept="brain" />
        <mention id="GUM_textbook_cognition-8" variable="b" concept="brain" />
        <mention id="GUM_textbook_cognition-26" variable="b2" concept="brain" />
        <mention id="GUM_textbook_cognition-27" variable="b" concept="brain" />
        <implicitrole id="GUM_textbook_cognition-27" parentvariable="s" parentconcept="store-01" argument="ARG0" />
        <mention id="GUM_textbook_cognition-28" variable="b" concept="brain" />
        <mention id="GUM_textbook_cognition-29" variable="b" concept="brain" />
        <implicitrole id="GUM_textbook_cognition-29" parentvariable="f2" parentconcept="form-01" argument="ARG0" />
        <mention id="GUM_textbook_cognition-33" variable="b" concept="brain" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_textbook_cognition-8" variable="a2" concept="activity-06" />
        <implicitrole id="GUM_textbook_cognition-9" parentvariable="h" parentconcept="have-concession-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_textbook_cognition-9" variable="b" concept="brain" />
        <mention id="GUM_textbook_cognition-41" variable="b" concept="brain" />
        <mention id="GUM_textbook_cognition-42" variable="b" concept="brain" />
        <mention id="GUM_textbook_cognition-48" variable="b" concept="brain" />
        <implicitrole id="GUM_textbook_cognition-48" parentvariable="i2" parentconcept="identify-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_textbook_cognition-9" variable="n" concept="notice-01" />
        <mention id="GUM_textbook_cognition-10" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_textbook_cognition-11" variable="s2" concept="solve-01" />
        <mention id="GUM_textbook_cognition-21" variable="s2" concept="solve-01" />
        <mention id="GUM_textbook_cognition-22" variable="s2" concept="solve-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_textbook_cognition-11" variable="l" concept="language" />
        <mention id="GUM_textbook_cognition-21" variable="l" concept="language" />
        <mention id="GUM_textbook_cognition-27" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_textbook_cognition-11" variable="m" concept="memory" />
        <mention id="GUM_textbook_cognition-27" variable="m" concept="memory" />
        <mention id="GUM_textbook_cognition-30" variable="m" concept="memory" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_textbook_cognition-12" variable="w2" concept="we" />
        <mention id="GUM_textbook_cognition-21" variable="w" concept="we" />
        <mention id="GUM_textbook_cognition-23" variable="w" concept="we" />
        <mention id="GUM_textbook_cognition-30" variable="w" concept="we" />
        <mention id="GUM_textbook_cognition-32" variable="w" concept="we" />
        <mention id="GUM_textbook_cognition-38" variable="w" concept="we" />
        <mention id="GUM_textbook_cognition-38" variable="w2" concept="we" />
        <mention id="GUM_textbook_cognition-47" variable="w" concept="we" />
        <mention id="GUM_textbook_cognition-57" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_textbook_cognition-12" variable="b" concept="brain" />
        <mention id="GUM_textbook_cognition-32" variable="b" concept="brain" />
        <implicitrole id="GUM_textbook_cognition-32" parentvariable="p" parentconcept="process-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_textbook_cognition-15" variable="e" concept="errand" />
        <mention id="GUM_textbook_cognition-17" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_textbook_cognition-20" variable="p2" concept="psychology" />
        <mention id="GUM_textbook_cognition-21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_textbook_cognition-20" variable="p3" concept="psychology" />
        <mention id="GUM_textbook_cognition-44" variable="p2" concept="psychology" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_textbook_cognition-21" variable="e2" concept="emotion" />
        <mention id="GUM_textbook_cognition-30" variable="e" concept="emotion" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_textbook_cognition-22" variable="p" concept="psychologist" />
        <mention id="GUM_textbook_cognition-23" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_textbook_cognition-26" variable="m" concept="mind" />
        <mention id="GUM_textbook_cognition-33" variable="m" concept="mind" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_textbook_cognition-26" variable="i2" concept="impulse" />
        <mention id="GUM_textbook_cognition-27" variable="i" concept="information" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_textbook_cognition-26" variable="s2" concept="sense" />
        <implicitrole id="GUM_textbook_cognition-26" parentvariable="t2" parentconcept="transmit-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_textbook_cognition-26" variable="e" concept="environment" />
        <mention id="GUM_textbook_cognition-28" variable="e" concept="environment" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_textbook_cognition-27" variable="a" concept="and" />
        <mention id="GUM_textbook_cognition-28" variable="p" concept="process-02" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_textbook_cognition-27" variable="t2" concept="thing" />
        <implicitrole id="GUM_textbook_cognition-27" parentvariable="u2" parentconcept="use-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_textbook_cognition-29" variable="f" concept="figure" />
        <mention id="GUM_textbook_cognition-31" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_textbook_cognition-29" variable="a2" concept="and" />
        <mention id="GUM_textbook_cognition-32" variable="a3" concept="and" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_textbook_cognition-33" variable="c" concept="cabinet" />
        <mention id="GUM_textbook_cognition-34" variable="c2" concept="cabinet" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_textbook_cognition-36" variable="d" concept="detail" />
        <implicitrole id="GUM_textbook_cognition-36" parentvariable="c2" parentconcept="combine-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_textbook_cognition-39" variable="c" concept="country" />
        <mention id="GUM_textbook_cognition-41" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_textbook_cognition-39" variable="h" concept="history" />
        <mention id="GUM_textbook_cognition-41" variable="h" concept="history" />
        <implicitrole id="GUM_textbook_cognition-42" parentvariable="r2" parentconcept="relate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_textbook_cognition-40" variable="i" concept="information" />
        <mention id="GUM_textbook_cognition-41" variable="d" concept="detail" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_textbook_cognition-41" variable="a" concept="and" />
        <mention id="GUM_textbook_cognition-42" variable="p2" concept="process-02" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_textbook_cognition-50" variable="d" concept="disobey-01" />
        <mention id="GUM_textbook_cognition-51" variable="d" concept="disobey-01" />
        <mention id="GUM_textbook_cognition-56" variable="d" concept="disobey-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_textbook_cognition-50" variable="p3" concept="person" />
        <mention id="GUM_textbook_cognition-51" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_textbook_cognition-52" variable="p2" concept="person" />
        <mention id="GUM_textbook_cognition-54" variable="p" concept="person" />
        <mention id="GUM_textbook_cognition-55" variable="p" concept="person" />
        <mention id="GUM_textbook_cognition-56" variable="h" concept="he" />
        <mention id="GUM_textbook_cognition-56" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_textbook_cognition-52" variable="f" concept="figure" />
        <mention id="GUM_textbook_cognition-53" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_textbook_cognition-54" variable="c2" concept="country" />
        <mention id="GUM_textbook_cognition-55" variable="c" concept="country" />
        <mention id="GUM_textbook_cognition-55" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_textbook_cognition-54" variable="c" concept="country" />
        <mention id="GUM_textbook_cognition-55" variable="c4" concept="country" />
        <implicitrole id="GUM_textbook_cognition-55" parentvariable="d" parentconcept="depend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_textbook_cognition-56" variable="l" concept="life" />
        <implicitrole id="GUM_textbook_cognition-56" parentvariable="e" parentconcept="exemplify-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
