<document>
  <sentences docid="GUM_interview_herrick">
    <amr id="GUM_interview_herrick-1" order="1" />
    <amr id="GUM_interview_herrick-2" order="2" />
    <amr id="GUM_interview_herrick-3" order="3" />
    <amr id="GUM_interview_herrick-4" order="4" />
    <amr id="GUM_interview_herrick-5" order="5" />
    <amr id="GUM_interview_herrick-6" order="6" />
    <amr id="GUM_interview_herrick-7" order="7" />
    <amr id="GUM_interview_herrick-8" order="8" />
    <amr id="GUM_interview_herrick-9" order="9" speaker="Wikinews" />
    <amr id="GUM_interview_herrick-10" order="10" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-11" order="11" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-12" order="12" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-13" order="13" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-14" order="14" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-15" order="15" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-16" order="16" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-17" order="17" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-18" order="18" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-19" order="19" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-20" order="20" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-21" order="21" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-22" order="22" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-23" order="23" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-24" order="24" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-25" order="25" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-26" order="26" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-27" order="27" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-28" order="28" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-29" order="29" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-30" order="30" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-31" order="31" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-32" order="32" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-33" order="33" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-34" order="34" speaker="Jack Herrick" />
    <amr id="GUM_interview_herrick-35" order="35" speaker="Wikinews" />
    <amr id="GUM_interview_herrick-36" order="36" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-37" order="37" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-38" order="38" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-39" order="39" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-40" order="40" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-41" order="41" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-42" order="42" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-43" order="43" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-44" order="44" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-45" order="45" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-46" order="46" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-47" order="47" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-48" order="48" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-49" order="49" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-50" order="50" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-51" order="51" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-52" order="52" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-53" order="53" speaker="Wikinews" />
    <amr id="GUM_interview_herrick-54" order="54" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-55" order="55" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-56" order="56" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-57" order="57" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-58" order="58" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-59" order="59" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-60" order="60" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-61" order="61" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-62" order="62" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-63" order="63" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-64" order="64" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-65" order="65" speaker="Wikinews" />
    <amr id="GUM_interview_herrick-66" order="66" speaker="Wikinews" />
    <amr id="GUM_interview_herrick-67" order="67" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-68" order="68" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-69" order="69" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-70" order="70" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-71" order="71" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-72" order="72" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-73" order="73" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-74" order="74" speaker="Jack Harris" />
    <amr id="GUM_interview_herrick-75" order="75" speaker="Jack Harris" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_herrick-1" variable="p2" concept="person" />
        <mention id="GUM_interview_herrick-3" variable="p" concept="person" />
        <mention id="GUM_interview_herrick-5" variable="p3" concept="person" />
        <implicitrole id="GUM_interview_herrick-5" parentvariable="d" parentconcept="discuss-01" argument="ARG2" />
        <implicitrole id="GUM_interview_herrick-5" parentvariable="c" parentconcept="create-01" argument="ARG0" />
        <mention id="GUM_interview_herrick-6" variable="p" concept="person" />
        <mention id="GUM_interview_herrick-9" variable="y" concept="you" />
        <mention id="GUM_interview_herrick-35" variable="y" concept="you" />
        <mention id="GUM_interview_herrick-36" variable="i" concept="i" />
        <mention id="GUM_interview_herrick-39" variable="i" concept="i" />
        <mention id="GUM_interview_herrick-41" variable="i2" concept="i" />
        <mention id="GUM_interview_herrick-42" variable="i" concept="i" />
        <mention id="GUM_interview_herrick-45" variable="i" concept="i" />
        <mention id="GUM_interview_herrick-49" variable="i2" concept="i" />
        <mention id="GUM_interview_herrick-50" variable="i" concept="i" />
        <mention id="GUM_interview_herrick-51" variable="i" concept="i" />
        <mention id="GUM_interview_herrick-52" variable="i" concept="i" />
        <mention id="GUM_interview_herrick-53" variable="y" concept="you" />
        <mention id="GUM_interview_herrick-55" variable="i" concept="i" />
        <mention id="GUM_interview_herrick-59" variable="i" concept="i" />
        <mention id="GUM_interview_herrick-60" variable="i" concept="i" />
        <mention id="GUM_interview_herrick-61" variable="i" concept="i" />
        <mention id="GUM_interview_herrick-63" variable="i" concept="i" />
        <mention id="GUM_interview_herrick-66" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_herrick-1" variable="i" concept="interview-01" />
        <mention id="GUM_interview_herrick-5" variable="i" concept="interview-01" />
        <mention id="GUM_interview_herrick-6" variable="i" concept="interview-01" />
        <mention id="GUM_interview_herrick-7" variable="i" concept="interview-01" />
        <mention id="GUM_interview_herrick-8" variable="i" concept="interview-01" />
        <mention id="GUM_interview_herrick-19" variable="i" concept="interview-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_herrick-1" variable="w" concept="website" />
        <mention id="GUM_interview_herrick-4" variable="w3" concept="website" />
        <mention id="GUM_interview_herrick-5" variable="s" concept="site" />
        <mention id="GUM_interview_herrick-6" variable="w" concept="website" />
        <mention id="GUM_interview_herrick-6" variable="s2" concept="site" />
        <mention id="GUM_interview_herrick-9" variable="w" concept="website" />
        <mention id="GUM_interview_herrick-9" variable="s" concept="site" />
        <mention id="GUM_interview_herrick-11" variable="w2" concept="website" />
        <mention id="GUM_interview_herrick-13" variable="p" concept="publication" />
        <mention id="GUM_interview_herrick-20" variable="p2" concept="publication" />
        <implicitrole id="GUM_interview_herrick-21" parentvariable="v" parentconcept="volunteer-01" argument="ARG2" />
        <mention id="GUM_interview_herrick-25" variable="w" concept="website" />
        <implicitrole id="GUM_interview_herrick-25" parentvariable="e" parentconcept="edit-01" argument="ARG1" />
        <implicitrole id="GUM_interview_herrick-25" parentvariable="e3" parentconcept="edit-01" argument="ARG1" />
        <implicitrole id="GUM_interview_herrick-28" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="GUM_interview_herrick-34" variable="p2" concept="publication" />
        <mention id="GUM_interview_herrick-35" variable="w" concept="website" />
        <mention id="GUM_interview_herrick-40" variable="p2" concept="publication" />
        <mention id="GUM_interview_herrick-41" variable="w" concept="website" />
        <mention id="GUM_interview_herrick-52" variable="w2" concept="website" />
        <mention id="GUM_interview_herrick-56" variable="w" concept="website" />
        <mention id="GUM_interview_herrick-56" variable="s2" concept="site" />
        <implicitrole id="GUM_interview_herrick-58" parentvariable="v" parentconcept="volunteer-01" argument="ARG2" />
        <implicitrole id="GUM_interview_herrick-61" parentvariable="s2" parentconcept="start-01" argument="ARG1" />
        <mention id="GUM_interview_herrick-65" variable="w" concept="website" />
        <mention id="GUM_interview_herrick-66" variable="s" concept="site" />
        <mention id="GUM_interview_herrick-67" variable="w" concept="website" />
        <mention id="GUM_interview_herrick-68" variable="w" concept="website" />
        <mention id="GUM_interview_herrick-70" variable="w" concept="website" />
        <implicitrole id="GUM_interview_herrick-73" parentvariable="j" parentconcept="join-01" argument="ARG1" />
        <implicitrole id="GUM_interview_herrick-74" parentvariable="r" parentconcept="read-01" argument="ARG1" />
        <implicitrole id="GUM_interview_herrick-74" parentvariable="e" parentconcept="edit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_herrick-1" variable="p" concept="publication" />
        <mention id="GUM_interview_herrick-5" variable="p2" concept="publication" />
        <mention id="GUM_interview_herrick-9" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_herrick-4" variable="w" concept="world" />
        <mention id="GUM_interview_herrick-11" variable="w" concept="world" />
        <mention id="GUM_interview_herrick-21" variable="w2" concept="world" />
        <mention id="GUM_interview_herrick-39" variable="w" concept="world" />
        <mention id="GUM_interview_herrick-43" variable="w4" concept="world" />
        <mention id="GUM_interview_herrick-49" variable="w" concept="world" />
        <mention id="GUM_interview_herrick-51" variable="w2" concept="world" />
        <mention id="GUM_interview_herrick-71" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_herrick-4" variable="m" concept="manual" />
        <mention id="GUM_interview_herrick-11" variable="m" concept="manual" />
        <mention id="GUM_interview_herrick-39" variable="m" concept="manual" />
        <mention id="GUM_interview_herrick-41" variable="m" concept="manual" />
        <mention id="GUM_interview_herrick-42" variable="r2" concept="resource" />
        <mention id="GUM_interview_herrick-49" variable="m" concept="manual" />
        <mention id="GUM_interview_herrick-50" variable="r" concept="resource" />
        <mention id="GUM_interview_herrick-51" variable="r2" concept="resource" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_herrick-4" variable="b" concept="build-01" />
        <mention id="GUM_interview_herrick-11" variable="b" concept="build-01" />
        <mention id="GUM_interview_herrick-58" variable="m" concept="mission" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_herrick-5" variable="c" concept="create-01" />
        <mention id="GUM_interview_herrick-6" variable="c2" concept="create-01" />
        <mention id="GUM_interview_herrick-35" variable="c2" concept="create-01" />
        <mention id="GUM_interview_herrick-52" variable="b" concept="build-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_herrick-6" variable="d" concept="decide-01" />
        <mention id="GUM_interview_herrick-35" variable="d" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_herrick-6" variable="g" concept="grow-01" />
        <mention id="GUM_interview_herrick-66" variable="g" concept="grow-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_herrick-6" variable="c4" concept="choose-01" />
        <mention id="GUM_interview_herrick-53" variable="d" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_herrick-6" variable="u" concept="use-01" />
        <mention id="GUM_interview_herrick-53" variable="u" concept="use-01" />
        <mention id="GUM_interview_herrick-54" variable="u" concept="use-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_herrick-6" variable="l" concept="license-01" />
        <mention id="GUM_interview_herrick-53" variable="l" concept="license-01" />
        <mention id="GUM_interview_herrick-54" variable="l" concept="license-01" />
        <mention id="GUM_interview_herrick-57" variable="l" concept="license-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_herrick-6" variable="o" concept="organization" />
        <mention id="GUM_interview_herrick-29" variable="o3" concept="organization" />
        <mention id="GUM_interview_herrick-53" variable="o" concept="organization" />
        <mention id="GUM_interview_herrick-54" variable="o" concept="organization" />
        <mention id="GUM_interview_herrick-57" variable="o2" concept="organization" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_herrick-12" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-13" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-14" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-16" variable="w" concept="we" />
        <implicitrole id="GUM_interview_herrick-16" parentvariable="a" parentconcept="achieve-01" argument="ARG0" />
        <mention id="GUM_interview_herrick-17" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-18" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-21" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-22" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-23" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-26" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-28" variable="w" concept="we" />
        <implicitrole id="GUM_interview_herrick-28" parentvariable="d" parentconcept="donate-01" argument="ARG2" />
        <mention id="GUM_interview_herrick-29" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-31" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-33" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-54" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-56" variable="w2" concept="we" />
        <mention id="GUM_interview_herrick-57" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-58" variable="c" concept="company" />
        <mention id="GUM_interview_herrick-58" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-59" variable="w" concept="we" />
        <implicitrole id="GUM_interview_herrick-59" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
        <mention id="GUM_interview_herrick-61" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-62" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-63" variable="w" concept="we" />
        <implicitrole id="GUM_interview_herrick-64" parentvariable="p" parentconcept="provide-01" argument="ARG2" />
        <mention id="GUM_interview_herrick-73" variable="w" concept="we" />
        <mention id="GUM_interview_herrick-74" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_herrick-12" variable="g" concept="goal" />
        <mention id="GUM_interview_herrick-13" variable="g" concept="goal" />
        <mention id="GUM_interview_herrick-16" variable="g" concept="goal" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_herrick-12" variable="i" concept="instruct-01" />
        <mention id="GUM_interview_herrick-37" variable="i3" concept="instruct-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_herrick-15" variable="h" concept="hope-01" />
        <mention id="GUM_interview_herrick-16" variable="t4" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_herrick-17" variable="p3" concept="publication" />
        <mention id="GUM_interview_herrick-20" variable="p" concept="publication" />
        <mention id="GUM_interview_herrick-22" variable="p" concept="publication" />
        <implicitrole id="GUM_interview_herrick-23" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="GUM_interview_herrick-51" variable="p2" concept="publication" />
        <mention id="GUM_interview_herrick-75" variable="p" concept="publication" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_herrick-18" variable="p3" concept="product" />
        <mention id="GUM_interview_herrick-67" variable="p" concept="product" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_herrick-18" variable="c" concept="company" />
        <mention id="GUM_interview_herrick-68" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_herrick-18" variable="p" concept="person" />
        <mention id="GUM_interview_herrick-65" variable="p" concept="person" />
        <mention id="GUM_interview_herrick-67" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_herrick-21" variable="c" concept="community" />
        <mention id="GUM_interview_herrick-29" variable="c" concept="community" />
        <mention id="GUM_interview_herrick-33" variable="c2" concept="community" />
        <mention id="GUM_interview_herrick-54" variable="c" concept="community" />
        <mention id="GUM_interview_herrick-58" variable="c2" concept="community" />
        <implicitrole id="GUM_interview_herrick-59" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_herrick-21" variable="p" concept="person" />
        <mention id="GUM_interview_herrick-56" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_herrick-21" variable="f" concept="full-09" />
        <mention id="GUM_interview_herrick-22" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_herrick-23" variable="h" concept="have-degree-91" />
        <implicitrole id="GUM_interview_herrick-25" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_herrick-24" variable="w" concept="website" />
        <implicitrole id="GUM_interview_herrick-24" parentvariable="a" parentconcept="administrate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_herrick-24" variable="l" concept="language" />
        <mention id="GUM_interview_herrick-46" variable="l3" concept="language" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_herrick-26" variable="r" concept="run-01" />
        <mention id="GUM_interview_herrick-27" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_herrick-27" variable="o" concept="organization" />
        <mention id="GUM_interview_herrick-29" variable="o2" concept="organization" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_interview_herrick-28" variable="a" concept="advertise-01" />
        <mention id="GUM_interview_herrick-29" variable="a2" concept="advertise-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_interview_herrick-29" variable="r" concept="revenue" />
        <mention id="GUM_interview_herrick-31" variable="r" concept="revenue" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_interview_herrick-33" variable="f" concept="focus-01" />
        <implicitrole id="GUM_interview_herrick-34" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_interview_herrick-37" variable="a" concept="activity-06" />
        <mention id="GUM_interview_herrick-38" variable="a3" concept="activity-06" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_interview_herrick-42" variable="w" concept="website" />
        <mention id="GUM_interview_herrick-43" variable="w" concept="website" />
        <mention id="GUM_interview_herrick-44" variable="w" concept="website" />
        <mention id="GUM_interview_herrick-45" variable="p3" concept="publication" />
        <mention id="GUM_interview_herrick-50" variable="w" concept="website" />
        <mention id="GUM_interview_herrick-52" variable="w" concept="website" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_interview_herrick-42" variable="r" concept="run-01" />
        <mention id="GUM_interview_herrick-45" variable="r" concept="run-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_interview_herrick-44" variable="c2" concept="content" />
        <mention id="GUM_interview_herrick-45" variable="c" concept="content" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_interview_herrick-45" variable="a" concept="and" />
        <mention id="GUM_interview_herrick-46" variable="m" concept="model" />
        <mention id="GUM_interview_herrick-47" variable="p" concept="pay-01" />
        <mention id="GUM_interview_herrick-50" variable="m" concept="model" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_interview_herrick-46" variable="w" concept="work-09" />
        <implicitrole id="GUM_interview_herrick-47" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_interview_herrick-46" variable="c2" concept="company" />
        <mention id="GUM_interview_herrick-48" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_interview_herrick-47" variable="s2" concept="sacrifice-01" />
        <mention id="GUM_interview_herrick-49" variable="s" concept="sacrifice-01" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_interview_herrick-49" variable="i" concept="interest-01" />
        <implicitrole id="GUM_interview_herrick-50" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_interview_herrick-51" variable="r" concept="recognize-02" />
        <implicitrole id="GUM_interview_herrick-52" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_interview_herrick-54" variable="r" concept="right-05" />
        <mention id="GUM_interview_herrick-58" variable="r" concept="right-05" />
        <mention id="GUM_interview_herrick-59" variable="r" concept="right-05" />
        <mention id="GUM_interview_herrick-60" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_interview_herrick-56" variable="a" concept="and" />
        <mention id="GUM_interview_herrick-57" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_interview_herrick-56" variable="c" concept="content" />
        <mention id="GUM_interview_herrick-57" variable="c2" concept="content" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_interview_herrick-56" variable="s" concept="software" />
        <mention id="GUM_interview_herrick-57" variable="s" concept="software" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_interview_herrick-60" variable="h" concept="hope-01" />
        <mention id="GUM_interview_herrick-61" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_interview_herrick-60" variable="i2" concept="internet" />
        <mention id="GUM_interview_herrick-72" variable="i" concept="internet" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_interview_herrick-61" variable="k" concept="know-01" />
        <implicitrole id="GUM_interview_herrick-62" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_interview_herrick-63" variable="l" concept="license" />
        <mention id="GUM_interview_herrick-64" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="GUM_interview_herrick-68" variable="p" concept="popular-02" />
        <mention id="GUM_interview_herrick-70" variable="p" concept="popular-02" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="GUM_interview_herrick-71" variable="p" concept="person" />
        <mention id="GUM_interview_herrick-72" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="GUM_interview_herrick-71" variable="i" concept="information" />
        <mention id="GUM_interview_herrick-72" variable="i2" concept="information" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="GUM_interview_herrick-73" variable="c" concept="circle" />
        <mention id="GUM_interview_herrick-74" variable="c2" concept="cycle-02" />
        <mention id="GUM_interview_herrick-75" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="GUM_interview_herrick-73" variable="a3" concept="article" />
        <mention id="GUM_interview_herrick-73" variable="a6" concept="article" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
