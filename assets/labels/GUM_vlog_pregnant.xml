<document>
  <sentences docid="GUM_vlog_pregnant">
    <amr id="GUM_vlog_pregnant-1" order="1" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-2" order="2" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-3" order="3" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-4" order="4" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-5" order="5" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-6" order="6" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-7" order="7" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-8" order="8" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-9" order="9" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-10" order="10" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-11" order="11" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-12" order="12" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-13" order="13" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-14" order="14" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-15" order="15" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-16" order="16" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-17" order="17" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-18" order="18" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-19" order="19" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-20" order="20" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-21" order="21" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-22" order="22" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-23" order="23" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-24" order="24" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-25" order="25" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-26" order="26" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-27" order="27" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-28" order="28" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-29" order="29" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-30" order="30" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-31" order="31" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-32" order="32" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-33" order="33" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-34" order="34" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-35" order="35" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-36" order="36" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-37" order="37" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-38" order="38" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-39" order="39" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-40" order="40" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-41" order="41" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-42" order="42" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-43" order="43" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-44" order="44" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-45" order="45" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-46" order="46" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-47" order="47" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-48" order="48" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-49" order="49" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-50" order="50" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-51" order="51" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-52" order="52" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-53" order="53" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-54" order="54" speaker="Mary Forester" />
    <amr id="GUM_vlog_pregnant-55" order="55" speaker="Mary Forester" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_vlog_pregnant-1" variable="e" concept="everyone" />
        <mention id="GUM_vlog_pregnant-5" variable="y" concept="you" />
        <mention id="GUM_vlog_pregnant-9" variable="y" concept="you" />
        <mention id="GUM_vlog_pregnant-34" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_vlog_pregnant-2" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-3" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-4" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-5" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-6" variable="i2" concept="i" />
        <implicitrole id="GUM_vlog_pregnant-6" parentvariable="f" parentconcept="feel-01" argument="ARG0" />
        <mention id="GUM_vlog_pregnant-7" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-9" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-10" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-11" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_pregnant-11" parentvariable="k2" parentconcept="know-01" argument="ARG0" />
        <mention id="GUM_vlog_pregnant-12" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-13" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-15" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-16" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-17" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-18" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_pregnant-19" parentvariable="s" parentconcept="shock-01" argument="ARG1" />
        <mention id="GUM_vlog_pregnant-20" variable="i2" concept="i" />
        <mention id="GUM_vlog_pregnant-21" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-22" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-23" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-25" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-25" variable="i2" concept="i" />
        <mention id="GUM_vlog_pregnant-26" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-27" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_pregnant-27" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <mention id="GUM_vlog_pregnant-28" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_pregnant-29" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <implicitrole id="GUM_vlog_pregnant-29" parentvariable="a2" parentconcept="accept-01" argument="ARG0" />
        <implicitrole id="GUM_vlog_pregnant-30" parentvariable="s2" parentconcept="shock-01" argument="ARG1" />
        <mention id="GUM_vlog_pregnant-31" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-32" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-33" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-34" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-35" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-36" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-37" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-38" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-39" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-40" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-41" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-42" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-43" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-44" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-45" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-46" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-47" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-47" variable="i2" concept="i" />
        <mention id="GUM_vlog_pregnant-48" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-49" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-50" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-52" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-54" variable="i" concept="i" />
        <mention id="GUM_vlog_pregnant-55" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_vlog_pregnant-2" variable="c" concept="crisp" />
        <mention id="GUM_vlog_pregnant-3" variable="s" concept="square" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_vlog_pregnant-5" variable="p" concept="pregnant" />
        <implicitrole id="GUM_vlog_pregnant-7" parentvariable="f" parentconcept="find-out-03" argument="ARG1" />
        <mention id="GUM_vlog_pregnant-12" variable="t2" concept="this" />
        <implicitrole id="GUM_vlog_pregnant-12" parentvariable="r4" parentconcept="react-01" argument="ARG1" />
        <mention id="GUM_vlog_pregnant-13" variable="t" concept="this" />
        <mention id="GUM_vlog_pregnant-18" variable="e" concept="event" />
        <mention id="GUM_vlog_pregnant-19" variable="i" concept="it" />
        <mention id="GUM_vlog_pregnant-20" variable="i" concept="it" />
        <mention id="GUM_vlog_pregnant-21" variable="i2" concept="it" />
        <mention id="GUM_vlog_pregnant-23" variable="t2" concept="this" />
        <implicitrole id="GUM_vlog_pregnant-23" parentvariable="d" parentconcept="document-01" argument="ARG1" />
        <implicitrole id="GUM_vlog_pregnant-27" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="GUM_vlog_pregnant-28" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <mention id="GUM_vlog_pregnant-29" variable="i" concept="it" />
        <implicitrole id="GUM_vlog_pregnant-29" parentvariable="a2" parentconcept="accept-01" argument="ARG1" />
        <mention id="GUM_vlog_pregnant-31" variable="i2" concept="it" />
        <implicitrole id="GUM_vlog_pregnant-31" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="GUM_vlog_pregnant-32" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
        <mention id="GUM_vlog_pregnant-34" variable="t2" concept="this" />
        <mention id="GUM_vlog_pregnant-38" variable="i2" concept="it" />
        <mention id="GUM_vlog_pregnant-52" variable="i4" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_vlog_pregnant-5" variable="f" concept="find-out-03" />
        <mention id="GUM_vlog_pregnant-7" variable="f" concept="find-out-03" />
        <mention id="GUM_vlog_pregnant-9" variable="i2" concept="it" />
        <mention id="GUM_vlog_pregnant-10" variable="f" concept="find-out-03" />
        <mention id="GUM_vlog_pregnant-16" variable="f" concept="find-out-03" />
        <mention id="GUM_vlog_pregnant-25" variable="f2" concept="find-out-03" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_vlog_pregnant-6" variable="s" concept="say-01" />
        <implicitrole id="GUM_vlog_pregnant-6" parentvariable="f" parentconcept="feel-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_vlog_pregnant-6" variable="w2" concept="word" />
        <mention id="GUM_vlog_pregnant-6" variable="p2" concept="pregnant" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_vlog_pregnant-7" variable="d" concept="date-entity" />
        <mention id="GUM_vlog_pregnant-8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_vlog_pregnant-9" variable="d" concept="date-entity" />
        <mention id="GUM_vlog_pregnant-10" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_vlog_pregnant-10" variable="p" concept="period" />
        <mention id="GUM_vlog_pregnant-11" variable="p" concept="period" />
        <mention id="GUM_vlog_pregnant-11" variable="p3" concept="period" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_vlog_pregnant-11" variable="w2" concept="we" />
        <mention id="GUM_vlog_pregnant-15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_vlog_pregnant-17" variable="p" concept="person" />
        <mention id="GUM_vlog_pregnant-27" variable="p" concept="person" />
        <mention id="GUM_vlog_pregnant-28" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_vlog_pregnant-19" variable="s" concept="shock-01" />
        <mention id="GUM_vlog_pregnant-30" variable="s2" concept="shock-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_vlog_pregnant-20" variable="c2" concept="change-01" />
        <mention id="GUM_vlog_pregnant-20" variable="c3" concept="change-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_vlog_pregnant-23" variable="d3" concept="decide-01" />
        <mention id="GUM_vlog_pregnant-34" variable="d" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_vlog_pregnant-23" variable="d4" concept="document-01" />
        <mention id="GUM_vlog_pregnant-34" variable="d2" concept="document-01" />
        <implicitrole id="GUM_vlog_pregnant-34" parentvariable="d3" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_vlog_pregnant-25" variable="p" concept="person" />
        <mention id="GUM_vlog_pregnant-25" variable="e2" concept="everyone" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_vlog_pregnant-25" variable="w2" concept="watch-01" />
        <implicitrole id="GUM_vlog_pregnant-25" parentvariable="f3" parentconcept="frighten-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_vlog_pregnant-26" variable="f" concept="feel-01" />
        <mention id="GUM_vlog_pregnant-29" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_vlog_pregnant-33" variable="t" concept="thing" />
        <mention id="GUM_vlog_pregnant-34" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_vlog_pregnant-35" variable="o" concept="or" />
        <mention id="GUM_vlog_pregnant-35" variable="t" concept="that" />
        <mention id="GUM_vlog_pregnant-36" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_vlog_pregnant-40" variable="a" concept="appoint-01" />
        <mention id="GUM_vlog_pregnant-40" variable="a3" concept="appoint-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_vlog_pregnant-40" variable="b" concept="book-03" />
        <implicitrole id="GUM_vlog_pregnant-40" parentvariable="w" parentconcept="waste-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_vlog_pregnant-43" variable="f" concept="feel-01" />
        <mention id="GUM_vlog_pregnant-43" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_vlog_pregnant-49" variable="t" concept="toast" />
        <mention id="GUM_vlog_pregnant-49" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_vlog_pregnant-50" variable="c2" concept="carb" />
        <mention id="GUM_vlog_pregnant-50" variable="t" concept="that" />
        <mention id="GUM_vlog_pregnant-51" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_vlog_pregnant-51" variable="c" concept="crave-01" />
        <mention id="GUM_vlog_pregnant-52" variable="i2" concept="it" />
        <mention id="GUM_vlog_pregnant-52" variable="t3" concept="this" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_vlog_pregnant-54" variable="h3" concept="headache" />
        <mention id="GUM_vlog_pregnant-55" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_vlog_pregnant-55" variable="o" concept="one" />
        <implicitrole id="GUM_vlog_pregnant-55" parentvariable="h6" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
