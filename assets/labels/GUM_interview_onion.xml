<document>
  <sentences docid="GUM_interview_onion">
    <amr id="GUM_interview_onion-1" order="1" />
    <amr id="GUM_interview_onion-2" order="2" />
    <amr id="GUM_interview_onion-3" order="3" />
    <amr id="GUM_interview_onion-4" order="4" />
    <amr id="GUM_interview_onion-5" order="5" />
    <amr id="GUM_interview_onion-6" order="6" speaker="David Shankbone" />
    <amr id="GUM_interview_onion-7" order="7" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-8" order="8" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-9" order="9" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-10" order="10" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-11" order="11" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-12" order="12" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-13" order="13" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-14" order="14" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-15" order="15" speaker="David Shankbone" />
    <amr id="GUM_interview_onion-16" order="16" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-17" order="17" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-18" order="18" />
    <amr id="GUM_interview_onion-19" order="19" />
    <amr id="GUM_interview_onion-20" order="20" />
    <amr id="GUM_interview_onion-21" order="21" speaker="David Shankbone" />
    <amr id="GUM_interview_onion-22" order="22" speaker="David Shankbone" />
    <amr id="GUM_interview_onion-23" order="23" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-24" order="24" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-25" order="25" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-26" order="26" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-27" order="27" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-28" order="28" speaker="David Shankbone" />
    <amr id="GUM_interview_onion-29" order="29" speaker="David Shankbone" />
    <amr id="GUM_interview_onion-30" order="30" speaker="David Shankbone" />
    <amr id="GUM_interview_onion-31" order="31" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-32" order="32" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-33" order="33" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-34" order="34" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-35" order="35" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-36" order="36" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-37" order="37" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-38" order="38" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-39" order="39" speaker="Sean Mills" />
    <amr id="GUM_interview_onion-40" order="40" speaker="Sean Mills" />
    <amr id="GUM_interview_onion-41" order="41" speaker="Sean Mills" />
    <amr id="GUM_interview_onion-42" order="42" speaker="Sean Mills" />
    <amr id="GUM_interview_onion-43" order="43" speaker="Sean Mills" />
    <amr id="GUM_interview_onion-44" order="44" speaker="Sean Mills" />
    <amr id="GUM_interview_onion-45" order="45" speaker="Sean Mills" />
    <amr id="GUM_interview_onion-46" order="46" speaker="David Shankbone" />
    <amr id="GUM_interview_onion-47" order="47" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-48" order="48" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-49" order="49" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-50" order="50" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-51" order="51" speaker="Sean Mills" />
    <amr id="GUM_interview_onion-52" order="52" speaker="Sean Mills" />
    <amr id="GUM_interview_onion-53" order="53" speaker="Sean Mills" />
    <amr id="GUM_interview_onion-54" order="54" speaker="Sean Mills" />
    <amr id="GUM_interview_onion-55" order="55" speaker="David Shankbone" />
    <amr id="GUM_interview_onion-56" order="56" speaker="Sean Mills" />
    <amr id="GUM_interview_onion-57" order="57" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-58" order="58" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-59" order="59" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-60" order="60" speaker="David Shankbone" />
    <amr id="GUM_interview_onion-61" order="61" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-62" order="62" speaker="Chet Clem" />
    <amr id="GUM_interview_onion-63" order="63" speaker="Sean Mills" />
    <amr id="GUM_interview_onion-64" order="64" speaker="Sean Mills" />
    <amr id="GUM_interview_onion-65" order="65" speaker="Sean Mills" />
    <amr id="GUM_interview_onion-66" order="66" speaker="Sean Mills" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_onion-1" variable="n" concept="newspaper" />
        <mention id="GUM_interview_onion-3" variable="n" concept="newspaper" />
        <implicitrole id="GUM_interview_onion-4" parentvariable="i" parentconcept="interview-01" argument="ARG1" />
        <mention id="GUM_interview_onion-7" variable="h" concept="here" />
        <implicitrole id="GUM_interview_onion-19" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_interview_onion-19" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_interview_onion-22" variable="p" concept="publication" />
        <mention id="GUM_interview_onion-34" variable="p2" concept="paper" />
        <mention id="GUM_interview_onion-43" variable="n" concept="newspaper" />
        <implicitrole id="GUM_interview_onion-51" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_interview_onion-59" variable="p" concept="publication" />
        <mention id="GUM_interview_onion-63" variable="p2" concept="publication" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_onion-1" variable="i" concept="interview-01" />
        <mention id="GUM_interview_onion-4" variable="i" concept="interview-01" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="GUM_interview_onion-1" parentvariable="i" parentconcept="interview-01" argument="ARG0" />
        <mention id="GUM_interview_onion-4" variable="p" concept="person" />
        <mention id="GUM_interview_onion-20" variable="p" concept="person" />
        <mention id="GUM_interview_onion-49" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_onion-6" variable="y" concept="you" />
        <mention id="GUM_interview_onion-7" variable="w" concept="we" />
        <mention id="GUM_interview_onion-8" variable="w" concept="we" />
        <mention id="GUM_interview_onion-9" variable="w" concept="we" />
        <mention id="GUM_interview_onion-10" variable="w" concept="we" />
        <mention id="GUM_interview_onion-11" variable="w2" concept="we" />
        <mention id="GUM_interview_onion-12" variable="w" concept="we" />
        <mention id="GUM_interview_onion-13" variable="w" concept="we" />
        <mention id="GUM_interview_onion-15" variable="y" concept="you" />
        <mention id="GUM_interview_onion-16" variable="w3" concept="we" />
        <mention id="GUM_interview_onion-17" variable="w" concept="we" />
        <mention id="GUM_interview_onion-24" variable="w" concept="we" />
        <mention id="GUM_interview_onion-25" variable="w" concept="we" />
        <mention id="GUM_interview_onion-26" variable="w" concept="we" />
        <mention id="GUM_interview_onion-27" variable="w" concept="we" />
        <mention id="GUM_interview_onion-30" variable="y" concept="you" />
        <mention id="GUM_interview_onion-31" variable="w" concept="we" />
        <mention id="GUM_interview_onion-32" variable="w" concept="we" />
        <mention id="GUM_interview_onion-35" variable="w" concept="we" />
        <mention id="GUM_interview_onion-36" variable="w" concept="we" />
        <mention id="GUM_interview_onion-37" variable="w" concept="we" />
        <mention id="GUM_interview_onion-39" variable="w" concept="we" />
        <mention id="GUM_interview_onion-41" variable="w2" concept="we" />
        <mention id="GUM_interview_onion-43" variable="w" concept="we" />
        <mention id="GUM_interview_onion-44" variable="w2" concept="we" />
        <mention id="GUM_interview_onion-45" variable="w" concept="we" />
        <mention id="GUM_interview_onion-46" variable="g" concept="guy" />
        <mention id="GUM_interview_onion-52" variable="w" concept="we" />
        <mention id="GUM_interview_onion-60" variable="y" concept="you" />
        <mention id="GUM_interview_onion-61" variable="w" concept="we" />
        <implicitrole id="GUM_interview_onion-61" parentvariable="k" parentconcept="kick-01" argument="ARG0" />
        <mention id="GUM_interview_onion-63" variable="w" concept="we" />
        <mention id="GUM_interview_onion-65" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_onion-10" variable="i" concept="idea" />
        <mention id="GUM_interview_onion-11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_onion-10" variable="d" concept="date-entity" />
        <mention id="GUM_interview_onion-11" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_onion-10" variable="s" concept="staff" />
        <mention id="GUM_interview_onion-11" variable="s" concept="staff" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_onion-13" variable="p2" concept="person" />
        <mention id="GUM_interview_onion-14" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_onion-13" variable="i" concept="it" />
        <mention id="GUM_interview_onion-13" variable="i2" concept="it" />
        <implicitrole id="GUM_interview_onion-13" parentvariable="a5" parentconcept="add-02" argument="ARG2" />
        <mention id="GUM_interview_onion-14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_onion-15" variable="p" concept="person" />
        <mention id="GUM_interview_onion-16" variable="p" concept="person" />
        <mention id="GUM_interview_onion-16" variable="p2" concept="person" />
        <implicitrole id="GUM_interview_onion-16" parentvariable="a" parentconcept="assign-01" argument="ARG2" />
        <mention id="GUM_interview_onion-30" variable="p" concept="person" />
        <mention id="GUM_interview_onion-32" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_onion-16" variable="s2" concept="story" />
        <implicitrole id="GUM_interview_onion-16" parentvariable="a" parentconcept="assign-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_onion-17" variable="s5" concept="story" />
        <mention id="GUM_interview_onion-21" variable="s3" concept="story" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_onion-17" variable="p4" concept="person" />
        <mention id="GUM_interview_onion-21" variable="p2" concept="person" />
        <mention id="GUM_interview_onion-27" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_onion-18" variable="h" concept="headline-01" />
        <mention id="GUM_interview_onion-46" variable="h" concept="headline" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_onion-19" variable="p" concept="person" />
        <mention id="GUM_interview_onion-48" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_onion-19" variable="p2" concept="person" />
        <mention id="GUM_interview_onion-39" variable="i" concept="i" />
        <mention id="GUM_interview_onion-40" variable="i" concept="i" />
        <mention id="GUM_interview_onion-51" variable="i2" concept="i" />
        <mention id="GUM_interview_onion-54" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_onion-21" variable="h" concept="have-03" />
        <implicitrole id="GUM_interview_onion-22" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_onion-28" variable="p6" concept="person" />
        <implicitrole id="GUM_interview_onion-28" parentvariable="i" parentconcept="interview-01" argument="ARG0" />
        <mention id="GUM_interview_onion-40" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_onion-28" variable="p" concept="person" />
        <mention id="GUM_interview_onion-40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_onion-28" variable="c" concept="company" />
        <mention id="GUM_interview_onion-28" variable="t" concept="they" />
        <mention id="GUM_interview_onion-29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_onion-28" variable="h2" concept="humor" />
        <mention id="GUM_interview_onion-29" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_onion-28" variable="d" concept="decide-01" />
        <implicitrole id="GUM_interview_onion-30" parentvariable="r2" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_onion-28" variable="s" concept="say-01" />
        <mention id="GUM_interview_onion-40" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_onion-32" variable="u" concept="understand-01" />
        <mention id="GUM_interview_onion-33" variable="u" concept="understand-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_onion-32" variable="r" concept="room" />
        <mention id="GUM_interview_onion-33" variable="r" concept="room" />
        <mention id="GUM_interview_onion-34" variable="r" concept="room" />
        <mention id="GUM_interview_onion-50" variable="r2" concept="room" />
        <mention id="GUM_interview_onion-59" variable="r" concept="room" />
        <mention id="GUM_interview_onion-59" variable="r2" concept="room" />
        <mention id="GUM_interview_onion-65" variable="r2" concept="room" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_onion-35" variable="a" concept="article" />
        <mention id="GUM_interview_onion-36" variable="t" concept="that" />
        <mention id="GUM_interview_onion-45" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_onion-35" variable="p" concept="person" />
        <mention id="GUM_interview_onion-37" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_onion-37" variable="o" concept="or" />
        <mention id="GUM_interview_onion-38" variable="t" concept="that" />
        <mention id="GUM_interview_onion-39" variable="t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_onion-39" variable="t2" concept="take-04" />
        <mention id="GUM_interview_onion-44" variable="t" concept="take-04" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_onion-40" variable="i2" concept="it" />
        <mention id="GUM_interview_onion-41" variable="w" concept="want-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_interview_onion-45" variable="s2" concept="something" />
        <mention id="GUM_interview_onion-45" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_interview_onion-46" variable="g2" concept="go-through-20" />
        <mention id="GUM_interview_onion-47" variable="i" concept="it" />
        <mention id="GUM_interview_onion-49" variable="i" concept="it" />
        <implicitrole id="GUM_interview_onion-50" parentvariable="r" parentconcept="resemble-01" argument="ARG1" />
        <mention id="GUM_interview_onion-51" variable="i" concept="it" />
        <mention id="GUM_interview_onion-53" variable="i" concept="it" />
        <mention id="GUM_interview_onion-54" variable="i" concept="it" />
        <mention id="GUM_interview_onion-55" variable="i" concept="it" />
        <mention id="GUM_interview_onion-56" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_interview_onion-52" variable="t5" concept="thing" />
        <mention id="GUM_interview_onion-52" variable="t3" concept="this" />
        <mention id="GUM_interview_onion-53" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_interview_onion-57" variable="t" concept="thing" />
        <mention id="GUM_interview_onion-58" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_interview_onion-59" variable="j" concept="joke" />
        <mention id="GUM_interview_onion-60" variable="j" concept="joke-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_interview_onion-60" variable="s" concept="someone" />
        <mention id="GUM_interview_onion-61" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
