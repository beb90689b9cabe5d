<document>
  <sentences docid="GUM_textbook_spacetime">
    <amr id="GUM_textbook_spacetime-1" order="1" />
    <amr id="GUM_textbook_spacetime-2" order="2" />
    <amr id="GUM_textbook_spacetime-3" order="3" />
    <amr id="GUM_textbook_spacetime-4" order="4" />
    <amr id="GUM_textbook_spacetime-5" order="5" />
    <amr id="GUM_textbook_spacetime-6" order="6" />
    <amr id="GUM_textbook_spacetime-7" order="7" />
    <amr id="GUM_textbook_spacetime-8" order="8" />
    <amr id="GUM_textbook_spacetime-9" order="9" />
    <amr id="GUM_textbook_spacetime-10" order="10" />
    <amr id="GUM_textbook_spacetime-11" order="11" />
    <amr id="GUM_textbook_spacetime-12" order="12" />
    <amr id="GUM_textbook_spacetime-13" order="13" />
    <amr id="GUM_textbook_spacetime-14" order="14" />
    <amr id="GUM_textbook_spacetime-15" order="15" />
    <amr id="GUM_textbook_spacetime-16" order="16" />
    <amr id="GUM_textbook_spacetime-17" order="17" />
    <amr id="GUM_textbook_spacetime-18" order="18" />
    <amr id="GUM_textbook_spacetime-19" order="19" />
    <amr id="GUM_textbook_spacetime-20" order="20" />
    <amr id="GUM_textbook_spacetime-21" order="21" />
    <amr id="GUM_textbook_spacetime-22" order="22" />
    <amr id="GUM_textbook_spacetime-23" order="23" />
    <amr id="GUM_textbook_spacetime-24" order="24" />
    <amr id="GUM_textbook_spacetime-25" order="25" />
    <amr id="GUM_textbook_spacetime-26" order="26" />
    <amr id="GUM_textbook_spacetime-27" order="27" />
    <amr id="GUM_textbook_spacetime-28" order="28" />
    <amr id="GUM_textbook_spacetime-29" order="29" />
    <amr id="GUM_textbook_spacetime-30" order="30" />
    <amr id="GUM_textbook_spacetime-31" order="31" />
    <amr id="GUM_textbook_spacetime-32" order="32" />
    <amr id="GUM_textbook_spacetime-33" order="33" />
    <amr id="GUM_textbook_spacetime-34" order="34" />
    <amr id="GUM_textbook_spacetime-35" order="35" />
    <amr id="GUM_textbook_spacetime-36" order="36" />
    <amr id="GUM_textbook_spacetime-37" order="37" />
    <amr id="GUM_textbook_spacetime-38" order="38" />
    <amr id="GUM_textbook_spacetime-39" order="39" />
    <amr id="GUM_textbook_spacetime-40" order="40" />
    <amr id="GUM_textbook_spacetime-41" order="41" />
    <amr id="GUM_textbook_spacetime-42" order="42" />
    <amr id="GUM_textbook_spacetime-43" order="43" />
    <amr id="GUM_textbook_spacetime-44" order="44" />
    <amr id="GUM_textbook_spacetime-45" order="45" />
    <amr id="GUM_textbook_spacetime-46" order="46" />
    <amr id="GUM_textbook_spacetime-47" order="47" />
    <amr id="GUM_textbook_spacetime-48" order="48" />
    <amr id="GUM_textbook_spacetime-49" order="49" />
    <amr id="GUM_textbook_spacetime-50" order="50" />
    <amr id="GUM_textbook_spacetime-51" order="51" />
    <amr id="GUM_textbook_spacetime-52" order="52" />
    <amr id="GUM_textbook_spacetime-53" order="53" />
    <amr id="GUM_textbook_spacetime-54" order="54" />
    <amr id="GUM_textbook_spacetime-55" order="55" />
    <amr id="GUM_textbook_spacetime-56" order="56" />
    <amr id="GUM_textbook_spacetime-57" order="57" />
    <amr id="GUM_textbook_spacetime-58" order="58" />
    <amr id="GUM_textbook_spacetime-59" order="59" />
    <amr id="GUM_textbook_spacetime-60" order="60" />
    <amr id="GUM_textbook_spacetime-61" order="61" />
    <amr id="GUM_textbook_spacetime-62" order="62" />
    <amr id="GUM_textbook_spacetime-63" order="63" />
    <amr id="GUM_textbook_spacetime-64" order="64" />
    <amr id="GUM_textbook_spacetime-65" order="65" />
    <amr id="GUM_textbook_spacetime-66" order="66" />
    <amr id="GUM_textbook_spacetime-67" order="67" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_textbook_spacetime-1" variable="s" concept="spacetime" />
        <mention id="GUM_textbook_spacetime-4" variable="s" concept="spacetime" />
        <mention id="GUM_textbook_spacetime-5" variable="s2" concept="spacetime" />
        <mention id="GUM_textbook_spacetime-20" variable="s3" concept="spacetime" />
        <mention id="GUM_textbook_spacetime-21" variable="s" concept="spacetime" />
        <mention id="GUM_textbook_spacetime-22" variable="s" concept="spacetime" />
        <mention id="GUM_textbook_spacetime-23" variable="s" concept="spacetime" />
        <mention id="GUM_textbook_spacetime-25" variable="s2" concept="spacetime" />
        <mention id="GUM_textbook_spacetime-25" variable="s3" concept="spacetime" />
        <implicitrole id="GUM_textbook_spacetime-25" parentvariable="c2" parentconcept="curve-01" argument="ARG1" />
        <mention id="GUM_textbook_spacetime-26" variable="s" concept="spacetime" />
        <implicitrole id="GUM_textbook_spacetime-27" parentvariable="d" parentconcept="distort-01" argument="ARG1" />
        <mention id="GUM_textbook_spacetime-31" variable="s2" concept="spacetime" />
        <implicitrole id="GUM_textbook_spacetime-32" parentvariable="d2" parentconcept="distort-01" argument="ARG1" />
        <mention id="GUM_textbook_spacetime-34" variable="s" concept="spacetime" />
        <mention id="GUM_textbook_spacetime-35" variable="s3" concept="spacetime" />
        <mention id="GUM_textbook_spacetime-38" variable="s2" concept="spacetime" />
        <mention id="GUM_textbook_spacetime-46" variable="s" concept="spacetime" />
        <mention id="GUM_textbook_spacetime-50" variable="s" concept="spacetime" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_textbook_spacetime-1" variable="g" concept="gravity" />
        <mention id="GUM_textbook_spacetime-4" variable="g" concept="gravity" />
        <mention id="GUM_textbook_spacetime-7" variable="g" concept="gravity" />
        <mention id="GUM_textbook_spacetime-23" variable="g" concept="gravity" />
        <mention id="GUM_textbook_spacetime-28" variable="g" concept="gravity" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_textbook_spacetime-4" variable="p" concept="person" />
        <mention id="GUM_textbook_spacetime-5" variable="p3" concept="person" />
        <mention id="GUM_textbook_spacetime-8" variable="p2" concept="person" />
        <mention id="GUM_textbook_spacetime-14" variable="p" concept="person" />
        <mention id="GUM_textbook_spacetime-20" variable="p" concept="person" />
        <mention id="GUM_textbook_spacetime-22" variable="p2" concept="person" />
        <mention id="GUM_textbook_spacetime-33" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_textbook_spacetime-4" variable="v" concept="view-02" />
        <mention id="GUM_textbook_spacetime-5" variable="c2" concept="concept" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_textbook_spacetime-5" variable="p" concept="person" />
        <mention id="GUM_textbook_spacetime-19" variable="p" concept="person" />
        <mention id="GUM_textbook_spacetime-28" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_textbook_spacetime-5" variable="c" concept="concept" />
        <mention id="GUM_textbook_spacetime-28" variable="v" concept="view-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_textbook_spacetime-6" variable="l" concept="light" />
        <mention id="GUM_textbook_spacetime-7" variable="l" concept="light" />
        <mention id="GUM_textbook_spacetime-8" variable="l2" concept="light" />
        <mention id="GUM_textbook_spacetime-9" variable="p" concept="person" />
        <mention id="GUM_textbook_spacetime-24" variable="l" concept="light" />
        <mention id="GUM_textbook_spacetime-53" variable="l" concept="light" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_textbook_spacetime-6" variable="p2" concept="planet" />
        <mention id="GUM_textbook_spacetime-10" variable="p" concept="planet" />
        <mention id="GUM_textbook_spacetime-12" variable="p2" concept="planet" />
        <mention id="GUM_textbook_spacetime-30" variable="p3" concept="planet" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_textbook_spacetime-8" variable="a" concept="affect-01" />
        <mention id="GUM_textbook_spacetime-14" variable="i" concept="insight" />
        <mention id="GUM_textbook_spacetime-22" variable="t" concept="theory" />
        <mention id="GUM_textbook_spacetime-29" variable="r" concept="relativity" />
        <mention id="GUM_textbook_spacetime-30" variable="r" concept="relativity" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_textbook_spacetime-8" variable="a2" concept="and" />
        <mention id="GUM_textbook_spacetime-8" variable="a4" concept="and" />
        <mention id="GUM_textbook_spacetime-14" variable="a" concept="and" />
        <mention id="GUM_textbook_spacetime-19" variable="a2" concept="and" />
        <implicitrole id="GUM_textbook_spacetime-20" parentvariable="c4" parentconcept="consider-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_textbook_spacetime-8" variable="s" concept="space" />
        <mention id="GUM_textbook_spacetime-13" variable="s" concept="space" />
        <mention id="GUM_textbook_spacetime-14" variable="s" concept="space" />
        <mention id="GUM_textbook_spacetime-18" variable="s" concept="space" />
        <mention id="GUM_textbook_spacetime-19" variable="s" concept="space" />
        <mention id="GUM_textbook_spacetime-20" variable="s2" concept="space" />
        <mention id="GUM_textbook_spacetime-40" variable="s" concept="space" />
        <mention id="GUM_textbook_spacetime-43" variable="s2" concept="space" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_textbook_spacetime-8" variable="t2" concept="time" />
        <mention id="GUM_textbook_spacetime-8" variable="t4" concept="time" />
        <mention id="GUM_textbook_spacetime-13" variable="t" concept="time" />
        <mention id="GUM_textbook_spacetime-14" variable="t2" concept="time" />
        <mention id="GUM_textbook_spacetime-17" variable="i" concept="in-time" />
        <mention id="GUM_textbook_spacetime-18" variable="t" concept="time" />
        <mention id="GUM_textbook_spacetime-19" variable="t" concept="time" />
        <mention id="GUM_textbook_spacetime-20" variable="t" concept="time" />
        <mention id="GUM_textbook_spacetime-43" variable="t2" concept="time" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_textbook_spacetime-8" variable="p3" concept="present-02" />
        <implicitrole id="GUM_textbook_spacetime-8" parentvariable="a5" parentconcept="affect-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_textbook_spacetime-9" variable="c" concept="contrast-01" />
        <mention id="GUM_textbook_spacetime-10" variable="i" concept="idea" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_textbook_spacetime-13" variable="m" concept="mass" />
        <mention id="GUM_textbook_spacetime-35" variable="m" concept="mass" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_textbook_spacetime-14" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-14" variable="w2" concept="we" />
        <mention id="GUM_textbook_spacetime-20" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-20" variable="w3" concept="we" />
        <mention id="GUM_textbook_spacetime-21" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-33" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-35" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-36" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-38" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-40" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-50" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-51" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-52" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-53" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-54" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-55" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-56" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-57" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-58" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-59" variable="w2" concept="we" />
        <mention id="GUM_textbook_spacetime-60" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-62" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-63" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-64" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-65" variable="w" concept="we" />
        <mention id="GUM_textbook_spacetime-67" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_textbook_spacetime-14" variable="t" concept="thing" />
        <implicitrole id="GUM_textbook_spacetime-15" parentvariable="e" parentconcept="exemplify-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_textbook_spacetime-15" variable="f" concept="fire" />
        <mention id="GUM_textbook_spacetime-17" variable="f" concept="fire" />
        <mention id="GUM_textbook_spacetime-17" variable="e2" concept="event" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_textbook_spacetime-15" variable="p" concept="person" />
        <implicitrole id="GUM_textbook_spacetime-15" parentvariable="t" parentconcept="try-01" argument="ARG0" />
        <mention id="GUM_textbook_spacetime-31" variable="r" concept="roommate" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_textbook_spacetime-15" variable="p3" concept="person" />
        <implicitrole id="GUM_textbook_spacetime-16" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <implicitrole id="GUM_textbook_spacetime-17" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_textbook_spacetime-16" variable="t" concept="town" />
        <implicitrole id="GUM_textbook_spacetime-16" parentvariable="s" parentconcept="street-address-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_textbook_spacetime-19" variable="d" concept="depend-01" />
        <mention id="GUM_textbook_spacetime-19" variable="v" concept="view-02" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_textbook_spacetime-22" variable="o" concept="or" />
        <mention id="GUM_textbook_spacetime-23" variable="c" concept="curve-01" />
        <mention id="GUM_textbook_spacetime-25" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_textbook_spacetime-22" variable="m" concept="matter" />
        <mention id="GUM_textbook_spacetime-24" variable="m" concept="matter" />
        <mention id="GUM_textbook_spacetime-25" variable="m" concept="matter" />
        <mention id="GUM_textbook_spacetime-25" variable="m3" concept="matter" />
        <implicitrole id="GUM_textbook_spacetime-25" parentvariable="m2" parentconcept="move-01" argument="ARG1" />
        <mention id="GUM_textbook_spacetime-26" variable="m2" concept="material" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_textbook_spacetime-24" variable="s" concept="something" />
        <mention id="GUM_textbook_spacetime-24" variable="o" concept="or" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_textbook_spacetime-27" variable="b" concept="book" />
        <mention id="GUM_textbook_spacetime-31" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_textbook_spacetime-32" variable="s4" concept="surface" />
        <mention id="GUM_textbook_spacetime-32" variable="s2" concept="surface" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_textbook_spacetime-36" variable="a" concept="analogy" />
        <mention id="GUM_textbook_spacetime-53" variable="a" concept="analogy" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_textbook_spacetime-37" variable="c" concept="city" />
        <mention id="GUM_textbook_spacetime-37" variable="m2" concept="metropolis" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_textbook_spacetime-37" variable="s2" concept="squeeze-01" />
        <implicitrole id="GUM_textbook_spacetime-38" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_textbook_spacetime-39" variable="f" concept="figure" />
        <implicitrole id="GUM_textbook_spacetime-41" parentvariable="s" parentconcept="show-01" argument="ARG0" />
        <implicitrole id="GUM_textbook_spacetime-41" parentvariable="s4" parentconcept="show-01" argument="ARG0" />
        <mention id="GUM_textbook_spacetime-45" variable="f" concept="figure" />
        <mention id="GUM_textbook_spacetime-47" variable="d" concept="diagram" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_textbook_spacetime-39" variable="m" concept="motorist" />
        <mention id="GUM_textbook_spacetime-40" variable="m" concept="motorist" />
        <mention id="GUM_textbook_spacetime-41" variable="h" concept="he" />
        <implicitrole id="GUM_textbook_spacetime-41" parentvariable="t2" parentconcept="travel-01" argument="ARG0" />
        <mention id="GUM_textbook_spacetime-42" variable="h" concept="he" />
        <mention id="GUM_textbook_spacetime-43" variable="h" concept="he" />
        <mention id="GUM_textbook_spacetime-44" variable="h" concept="he" />
        <mention id="GUM_textbook_spacetime-47" variable="m" concept="motorist" />
        <implicitrole id="GUM_textbook_spacetime-48" parentvariable="t" parentconcept="travel-01" argument="ARG0" />
        <mention id="GUM_textbook_spacetime-49" variable="m" concept="motorist" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_textbook_spacetime-39" variable="p" concept="progress-01" />
        <mention id="GUM_textbook_spacetime-47" variable="p" concept="progress-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_textbook_spacetime-39" variable="d" concept="drive-01" />
        <mention id="GUM_textbook_spacetime-40" variable="t" concept="travel-01" />
        <mention id="GUM_textbook_spacetime-47" variable="t2" concept="travel-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_textbook_spacetime-39" variable="s3" concept="state" />
        <mention id="GUM_textbook_spacetime-47" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_textbook_spacetime-39" variable="c" concept="countryside" />
        <mention id="GUM_textbook_spacetime-40" variable="t2" concept="terrain" />
        <mention id="GUM_textbook_spacetime-47" variable="l" concept="landscape" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_textbook_spacetime-41" variable="t" concept="time" />
        <mention id="GUM_textbook_spacetime-49" variable="t" concept="time" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_textbook_spacetime-41" variable="l" concept="leave-11" />
        <mention id="GUM_textbook_spacetime-49" variable="l" concept="leave-11" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_textbook_spacetime-41" variable="h2" concept="home" />
        <mention id="GUM_textbook_spacetime-49" variable="p2" concept="point" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_textbook_spacetime-41" variable="a3" concept="axis" />
        <mention id="GUM_textbook_spacetime-49" variable="a2" concept="axis" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_textbook_spacetime-41" variable="d" concept="distance" />
        <mention id="GUM_textbook_spacetime-48" variable="d" concept="distance" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_textbook_spacetime-41" variable="a4" concept="axis" />
        <mention id="GUM_textbook_spacetime-48" variable="a2" concept="axis" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_textbook_spacetime-42" variable="d" concept="drive-01" />
        <implicitrole id="GUM_textbook_spacetime-44" parentvariable="h2" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_textbook_spacetime-42" variable="l" concept="location" />
        <mention id="GUM_textbook_spacetime-43" variable="l2" concept="location" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_textbook_spacetime-42" variable="s" concept="speed" />
        <mention id="GUM_textbook_spacetime-42" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_textbook_spacetime-42" variable="c" concept="car" />
        <implicitrole id="GUM_textbook_spacetime-43" parentvariable="r" parentconcept="receive-01" argument="ARG2" />
        <mention id="GUM_textbook_spacetime-44" variable="c2" concept="car" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_textbook_spacetime-43" variable="l" concept="location" />
        <mention id="GUM_textbook_spacetime-44" variable="l2" concept="location" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_textbook_spacetime-50" variable="i" concept="illustrate-01" />
        <mention id="GUM_textbook_spacetime-51" variable="c" concept="case-04" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_textbook_spacetime-51" variable="s" concept="sheet" />
        <mention id="GUM_textbook_spacetime-52" variable="s2" concept="sheet" />
        <mention id="GUM_textbook_spacetime-55" variable="s3" concept="sheet" />
        <mention id="GUM_textbook_spacetime-56" variable="s2" concept="sheet" />
        <mention id="GUM_textbook_spacetime-57" variable="s3" concept="sheet" />
        <mention id="GUM_textbook_spacetime-58" variable="s2" concept="sheet" />
        <mention id="GUM_textbook_spacetime-61" variable="s" concept="sheet" />
        <mention id="GUM_textbook_spacetime-62" variable="s" concept="sheet" />
        <mention id="GUM_textbook_spacetime-64" variable="s" concept="sheet" />
        <mention id="GUM_textbook_spacetime-66" variable="s3" concept="sheet" />
        <mention id="GUM_textbook_spacetime-67" variable="s3" concept="sheet" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_textbook_spacetime-54" variable="a" concept="ant" />
        <mention id="GUM_textbook_spacetime-55" variable="a2" concept="ant" />
        <mention id="GUM_textbook_spacetime-56" variable="a2" concept="ant" />
        <mention id="GUM_textbook_spacetime-58" variable="a" concept="ant" />
        <mention id="GUM_textbook_spacetime-59" variable="a" concept="ant" />
        <mention id="GUM_textbook_spacetime-62" variable="a" concept="ant" />
        <mention id="GUM_textbook_spacetime-63" variable="a" concept="ant" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_textbook_spacetime-56" variable="l" concept="line" />
        <mention id="GUM_textbook_spacetime-59" variable="l" concept="line" />
        <mention id="GUM_textbook_spacetime-63" variable="l2" concept="line" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="GUM_textbook_spacetime-57" variable="g" concept="grain" />
        <mention id="GUM_textbook_spacetime-58" variable="s" concept="sand" />
        <mention id="GUM_textbook_spacetime-59" variable="g2" concept="grain" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="GUM_textbook_spacetime-57" variable="s" concept="sand" />
        <mention id="GUM_textbook_spacetime-59" variable="s3" concept="sand" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="GUM_textbook_spacetime-60" variable="s" concept="something" />
        <mention id="GUM_textbook_spacetime-60" variable="p" concept="pebble" />
        <mention id="GUM_textbook_spacetime-61" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="GUM_textbook_spacetime-61" variable="o" concept="or" />
        <mention id="GUM_textbook_spacetime-62" variable="d" concept="distort-01" />
        <mention id="GUM_textbook_spacetime-63" variable="d" concept="distort-01" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="GUM_textbook_spacetime-61" variable="a" concept="around" />
        <mention id="GUM_textbook_spacetime-62" variable="r" concept="region" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="GUM_textbook_spacetime-62" variable="p" concept="path" />
        <mention id="GUM_textbook_spacetime-63" variable="p" concept="path" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="GUM_textbook_spacetime-62" variable="a2" concept="alter-01" />
        <mention id="GUM_textbook_spacetime-63" variable="d2" concept="deviate-01" />
        <mention id="GUM_textbook_spacetime-64" variable="e" concept="effect-03" />
      </identchain>
      <identchain relationid="rel-58">
        <mention id="GUM_textbook_spacetime-65" variable="p" concept="paperweight" />
        <mention id="GUM_textbook_spacetime-66" variable="o2" concept="object" />
        <mention id="GUM_textbook_spacetime-67" variable="p2" concept="paperweight" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
