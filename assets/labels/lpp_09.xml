<document>
  <sentences docid="lpp_09">
    <amr id="lpp_1943.432" order="1" />
    <amr id="lpp_1943.433" order="2" />
    <amr id="lpp_1943.434" order="3" />
    <amr id="lpp_1943.435" order="4" />
    <amr id="lpp_1943.436" order="5" />
    <amr id="lpp_1943.437" order="6" />
    <amr id="lpp_1943.438" order="7" />
    <amr id="lpp_1943.439" order="8" />
    <amr id="lpp_1943.440" order="9" />
    <amr id="lpp_1943.441" order="10" />
    <amr id="lpp_1943.442" order="11" />
    <amr id="lpp_1943.443" order="12" />
    <amr id="lpp_1943.444" order="13" />
    <amr id="lpp_1943.445" order="14" />
    <amr id="lpp_1943.446" order="15" />
    <amr id="lpp_1943.447" order="16" />
    <amr id="lpp_1943.448" order="17" />
    <amr id="lpp_1943.449" order="18" />
    <amr id="lpp_1943.450" order="19" />
    <amr id="lpp_1943.451" order="20" />
    <amr id="lpp_1943.452" order="21" />
    <amr id="lpp_1943.453" order="22" />
    <amr id="lpp_1943.454" order="23" />
    <amr id="lpp_1943.455" order="24" />
    <amr id="lpp_1943.456" order="25" />
    <amr id="lpp_1943.457" order="26" />
    <amr id="lpp_1943.458" order="27" />
    <amr id="lpp_1943.459" order="28" />
    <amr id="lpp_1943.460" order="29" />
    <amr id="lpp_1943.461" order="30" />
    <amr id="lpp_1943.462" order="31" />
    <amr id="lpp_1943.463" order="32" />
    <amr id="lpp_1943.464" order="33" />
    <amr id="lpp_1943.465" order="34" />
    <amr id="lpp_1943.466" order="35" />
    <amr id="lpp_1943.467" order="36" />
    <amr id="lpp_1943.468" order="37" />
    <amr id="lpp_1943.469" order="38" />
    <amr id="lpp_1943.470" order="39" />
    <amr id="lpp_1943.471" order="40" />
    <amr id="lpp_1943.472" order="41" />
    <amr id="lpp_1943.473" order="42" />
    <amr id="lpp_1943.474" order="43" />
    <amr id="lpp_1943.475" order="44" />
    <amr id="lpp_1943.476" order="45" />
    <amr id="lpp_1943.477" order="46" />
    <amr id="lpp_1943.478" order="47" />
    <amr id="lpp_1943.479" order="48" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.433" variable="h" concept="he" />
        <mention id="lpp_1943.434" variable="h" concept="he" />
        <mention id="lpp_1943.435" variable="h" concept="he" />
        <mention id="lpp_1943.436" variable="h" concept="he" />
        <implicitrole id="lpp_1943.436" parentvariable="h2" parentconcept="heat-01" argument="ARG0" />
        <mention id="lpp_1943.437" variable="h2" concept="he" />
        <mention id="lpp_1943.438" variable="h" concept="he" />
        <mention id="lpp_1943.439" variable="h" concept="he" />
        <mention id="lpp_1943.444" variable="p2" concept="prince" />
        <implicitrole id="lpp_1943.444" parentvariable="d2" parentconcept="deject-01" argument="ARG1" />
        <mention id="lpp_1943.445" variable="h" concept="he" />
        <mention id="lpp_1943.446" variable="h" concept="he" />
        <mention id="lpp_1943.447" variable="h" concept="he" />
        <mention id="lpp_1943.448" variable="h" concept="he" />
        <mention id="lpp_1943.450" variable="h" concept="he" />
        <mention id="lpp_1943.453" variable="h" concept="he" />
        <mention id="lpp_1943.454" variable="y" concept="you" />
        <mention id="lpp_1943.455" variable="y" concept="you" />
        <mention id="lpp_1943.456" variable="h" concept="he" />
        <implicitrole id="lpp_1943.456" parentvariable="r" parentconcept="reproach-01" argument="ARG1" />
        <mention id="lpp_1943.457" variable="h" concept="he" />
        <mention id="lpp_1943.458" variable="h" concept="he" />
        <mention id="lpp_1943.459" variable="h" concept="he" />
        <mention id="lpp_1943.460" variable="y" concept="you" />
        <mention id="lpp_1943.462" variable="y" concept="you" />
        <mention id="lpp_1943.463" variable="y" concept="you" />
        <mention id="lpp_1943.472" variable="y" concept="you" />
        <mention id="lpp_1943.475" variable="y" concept="you" />
        <mention id="lpp_1943.476" variable="y" concept="you" />
        <mention id="lpp_1943.477" variable="y" concept="you" />
        <mention id="lpp_1943.478" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.433" variable="e" concept="escape-01" />
        <mention id="lpp_1943.434" variable="d" concept="depart-01" />
        <mention id="lpp_1943.476" variable="g" concept="go-02" />
        <mention id="lpp_1943.477" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="lpp_1943.433" parentvariable="e" parentconcept="escape-01" argument="ARG1" />
        <mention id="lpp_1943.434" variable="p2" concept="planet" />
        <implicitrole id="lpp_1943.434" parentvariable="d" parentconcept="depart-01" argument="ARG1" />
        <implicitrole id="lpp_1943.445" parentvariable="r" parentconcept="return-01" argument="ARG4" />
        <implicitrole id="lpp_1943.476" parentvariable="g" parentconcept="go-02" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.434" variable="d2" concept="date-entity" />
        <mention id="lpp_1943.446" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.435" variable="v" concept="volcano" />
        <mention id="lpp_1943.436" variable="v" concept="volcano" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.437" variable="v" concept="volcano" />
        <mention id="lpp_1943.439" variable="v" concept="volcano" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.440" variable="v" concept="volcano" />
        <mention id="lpp_1943.441" variable="v" concept="volcano" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.442" variable="v" concept="volcano" />
        <mention id="lpp_1943.443" variable="t4" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.442" variable="w" concept="we" />
        <mention id="lpp_1943.443" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.442" variable="h" concept="have-degree-91" />
        <mention id="lpp_1943.443" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.447" variable="f" concept="flower-01" />
        <mention id="lpp_1943.448" variable="f" concept="flower" />
        <mention id="lpp_1943.449" variable="s" concept="she" />
        <implicitrole id="lpp_1943.450" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="lpp_1943.451" variable="f" concept="flower" />
        <mention id="lpp_1943.452" variable="s" concept="she" />
        <mention id="lpp_1943.453" variable="s2" concept="she" />
        <mention id="lpp_1943.454" variable="i" concept="i" />
        <implicitrole id="lpp_1943.456" parentvariable="r" parentconcept="reproach-01" argument="ARG0" />
        <mention id="lpp_1943.459" variable="f" concept="flower-01" />
        <mention id="lpp_1943.460" variable="i3" concept="i" />
        <mention id="lpp_1943.462" variable="i" concept="i" />
        <mention id="lpp_1943.464" variable="i" concept="i" />
        <mention id="lpp_1943.466" variable="i" concept="i" />
        <mention id="lpp_1943.467" variable="i" concept="i" />
        <mention id="lpp_1943.469" variable="i" concept="i" />
        <mention id="lpp_1943.471" variable="i" concept="i" />
        <mention id="lpp_1943.472" variable="i" concept="i" />
        <mention id="lpp_1943.473" variable="i" concept="i" />
        <mention id="lpp_1943.474" variable="s2" concept="she" />
        <mention id="lpp_1943.475" variable="s" concept="she" />
        <mention id="lpp_1943.478" variable="s" concept="she" />
        <mention id="lpp_1943.479" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.447" variable="g" concept="globe" />
        <mention id="lpp_1943.457" variable="g" concept="globe" />
        <mention id="lpp_1943.463" variable="g" concept="globe" />
        <mention id="lpp_1943.464" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.448" variable="s" concept="say-01" />
        <implicitrole id="lpp_1943.449" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.451" variable="c" concept="cough-01" />
        <mention id="lpp_1943.452" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.452" variable="c" concept="cold" />
        <mention id="lpp_1943.466" variable="c3" concept="cold" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.453" variable="s4" concept="silly" />
        <implicitrole id="lpp_1943.454" parentvariable="f" parentconcept="forgive-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.455" variable="t" concept="try-01" />
        <mention id="lpp_1943.463" variable="t" concept="try-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.455" variable="h" concept="happy-01" />
        <mention id="lpp_1943.463" variable="h" concept="happy-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="lpp_1943.459" variable="l" concept="love-01" />
        <mention id="lpp_1943.460" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="lpp_1943.460" variable="k" concept="know-01" />
        <mention id="lpp_1943.461" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="lpp_1943.469" variable="b2" concept="butterfly" />
        <mention id="lpp_1943.470" variable="t2" concept="they" />
        <mention id="lpp_1943.471" variable="b" concept="butterfly" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="lpp_1943.469" variable="c" concept="caterpillar" />
        <mention id="lpp_1943.471" variable="c2" concept="caterpillar" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="lpp_1943.473" variable="c" concept="claw" />
        <mention id="lpp_1943.474" variable="t" concept="thorn" />
      </identchain>
    </identity>
  </relations>
</document>
