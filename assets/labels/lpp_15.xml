<document>
  <sentences docid="lpp_15">
    <amr id="lpp_1943.825" order="1" />
    <amr id="lpp_1943.826" order="2" />
    <amr id="lpp_1943.827" order="3" />
    <amr id="lpp_1943.828" order="4" />
    <amr id="lpp_1943.829" order="5" />
    <amr id="lpp_1943.830" order="6" />
    <amr id="lpp_1943.831" order="7" />
    <amr id="lpp_1943.832" order="8" />
    <amr id="lpp_1943.833" order="9" />
    <amr id="lpp_1943.834" order="10" />
    <amr id="lpp_1943.835" order="11" />
    <amr id="lpp_1943.836" order="12" />
    <amr id="lpp_1943.837" order="13" />
    <amr id="lpp_1943.838" order="14" />
    <amr id="lpp_1943.839" order="15" />
    <amr id="lpp_1943.840" order="16" />
    <amr id="lpp_1943.841" order="17" />
    <amr id="lpp_1943.842" order="18" />
    <amr id="lpp_1943.843" order="19" />
    <amr id="lpp_1943.844" order="20" />
    <amr id="lpp_1943.845" order="21" />
    <amr id="lpp_1943.846" order="22" />
    <amr id="lpp_1943.847" order="23" />
    <amr id="lpp_1943.848" order="24" />
    <amr id="lpp_1943.849" order="25" />
    <amr id="lpp_1943.850" order="26" />
    <amr id="lpp_1943.851" order="27" />
    <amr id="lpp_1943.852" order="28" />
    <amr id="lpp_1943.853" order="29" />
    <amr id="lpp_1943.854" order="30" />
    <amr id="lpp_1943.855" order="31" />
    <amr id="lpp_1943.856" order="32" />
    <amr id="lpp_1943.857" order="33" />
    <amr id="lpp_1943.858" order="34" />
    <amr id="lpp_1943.859" order="35" />
    <amr id="lpp_1943.860" order="36" />
    <amr id="lpp_1943.861" order="37" />
    <amr id="lpp_1943.862" order="38" />
    <amr id="lpp_1943.863" order="39" />
    <amr id="lpp_1943.864" order="40" />
    <amr id="lpp_1943.865" order="41" />
    <amr id="lpp_1943.866" order="42" />
    <amr id="lpp_1943.867" order="43" />
    <amr id="lpp_1943.868" order="44" />
    <amr id="lpp_1943.869" order="45" />
    <amr id="lpp_1943.870" order="46" />
    <amr id="lpp_1943.871" order="47" />
    <amr id="lpp_1943.872" order="48" />
    <amr id="lpp_1943.873" order="49" />
    <amr id="lpp_1943.874" order="50" />
    <amr id="lpp_1943.875" order="51" />
    <amr id="lpp_1943.876" order="52" />
    <amr id="lpp_1943.877" order="53" />
    <amr id="lpp_1943.878" order="54" />
    <amr id="lpp_1943.879" order="55" />
    <amr id="lpp_1943.880" order="56" />
    <amr id="lpp_1943.881" order="57" />
    <amr id="lpp_1943.882" order="58" />
    <amr id="lpp_1943.883" order="59" />
    <amr id="lpp_1943.884" order="60" />
    <amr id="lpp_1943.885" order="61" />
    <amr id="lpp_1943.886" order="62" />
    <amr id="lpp_1943.887" order="63" />
    <amr id="lpp_1943.888" order="64" />
    <amr id="lpp_1943.889" order="65" />
    <amr id="lpp_1943.890" order="66" />
    <amr id="lpp_1943.891" order="67" />
    <amr id="lpp_1943.892" order="68" />
    <amr id="lpp_1943.893" order="69" />
    <amr id="lpp_1943.894" order="70" />
    <amr id="lpp_1943.895" order="71" />
    <amr id="lpp_1943.896" order="72" />
    <amr id="lpp_1943.897" order="73" />
    <amr id="lpp_1943.898" order="74" />
    <amr id="lpp_1943.899" order="75" />
    <amr id="lpp_1943.900" order="76" />
    <amr id="lpp_1943.901" order="77" />
    <amr id="lpp_1943.902" order="78" />
    <amr id="lpp_1943.903" order="79" />
    <amr id="lpp_1943.904" order="80" />
    <amr id="lpp_1943.905" order="81" />
    <amr id="lpp_1943.906" order="82" />
    <amr id="lpp_1943.907" order="83" />
    <amr id="lpp_1943.908" order="84" />
    <amr id="lpp_1943.909" order="85" />
    <amr id="lpp_1943.910" order="86" />
    <amr id="lpp_1943.911" order="87" />
    <amr id="lpp_1943.912" order="88" />
    <amr id="lpp_1943.913" order="89" />
    <amr id="lpp_1943.914" order="90" />
    <amr id="lpp_1943.915" order="91" />
    <amr id="lpp_1943.916" order="92" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.826" variable="p" concept="planet" />
        <mention id="lpp_1943.827" variable="i2" concept="it" />
        <implicitrole id="lpp_1943.829" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="lpp_1943.840" variable="p" concept="planet" />
        <mention id="lpp_1943.841" variable="i" concept="it" />
        <mention id="lpp_1943.842" variable="p" concept="planet" />
        <mention id="lpp_1943.843" variable="i" concept="it" />
        <mention id="lpp_1943.847" variable="i" concept="it" />
        <mention id="lpp_1943.854" variable="p3" concept="planet" />
        <implicitrole id="lpp_1943.916" parentvariable="g" parentconcept="go-02" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.827" variable="g" concept="gentleman" />
        <mention id="lpp_1943.828" variable="y" concept="you" />
        <mention id="lpp_1943.829" variable="h" concept="he" />
        <mention id="lpp_1943.832" variable="g" concept="gentleman" />
        <mention id="lpp_1943.834" variable="y" concept="you" />
        <mention id="lpp_1943.835" variable="g" concept="gentleman" />
        <mention id="lpp_1943.840" variable="g" concept="geographer" />
        <mention id="lpp_1943.842" variable="y" concept="you" />
        <mention id="lpp_1943.844" variable="g" concept="geographer" />
        <mention id="lpp_1943.848" variable="g" concept="geographer" />
        <mention id="lpp_1943.850" variable="i" concept="i" />
        <mention id="lpp_1943.851" variable="y2" concept="you" />
        <mention id="lpp_1943.852" variable="g" concept="geographer" />
        <mention id="lpp_1943.853" variable="i" concept="i" />
        <mention id="lpp_1943.854" variable="i" concept="i" />
        <mention id="lpp_1943.875" variable="g" concept="geographer" />
        <implicitrole id="lpp_1943.875" parentvariable="e" parentconcept="excite-01" argument="ARG1" />
        <mention id="lpp_1943.878" variable="i" concept="i" />
        <mention id="lpp_1943.879" variable="g" concept="geographer" />
        <mention id="lpp_1943.882" variable="g" concept="geographer" />
        <mention id="lpp_1943.888" variable="g" concept="geographer" />
        <mention id="lpp_1943.890" variable="g" concept="geographer" />
        <mention id="lpp_1943.893" variable="g" concept="geographer" />
        <mention id="lpp_1943.895" variable="g" concept="geographer" />
        <mention id="lpp_1943.902" variable="g" concept="geographer" />
        <mention id="lpp_1943.913" variable="y" concept="you" />
        <mention id="lpp_1943.914" variable="g" concept="geographer" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.829" variable="p2" concept="prince" />
        <mention id="lpp_1943.830" variable="p2" concept="prince" />
        <mention id="lpp_1943.831" variable="h" concept="he" />
        <mention id="lpp_1943.832" variable="h" concept="he" />
        <mention id="lpp_1943.833" variable="p" concept="prince" />
        <mention id="lpp_1943.835" variable="h" concept="he" />
        <mention id="lpp_1943.836" variable="p" concept="prince" />
        <mention id="lpp_1943.838" variable="p" concept="prince" />
        <mention id="lpp_1943.840" variable="h" concept="he" />
        <mention id="lpp_1943.841" variable="h" concept="he" />
        <mention id="lpp_1943.842" variable="h" concept="he" />
        <mention id="lpp_1943.844" variable="y" concept="you" />
        <mention id="lpp_1943.846" variable="p" concept="prince" />
        <mention id="lpp_1943.848" variable="y" concept="you" />
        <mention id="lpp_1943.850" variable="y" concept="you" />
        <mention id="lpp_1943.864" variable="p" concept="prince" />
        <mention id="lpp_1943.867" variable="p" concept="prince" />
        <mention id="lpp_1943.876" variable="y" concept="you" />
        <mention id="lpp_1943.877" variable="y" concept="you" />
        <mention id="lpp_1943.878" variable="y" concept="you" />
        <implicitrole id="lpp_1943.882" parentvariable="r" parentconcept="request-response-91" argument="ARG2" />
        <mention id="lpp_1943.883" variable="p" concept="prince" />
        <mention id="lpp_1943.885" variable="i" concept="i" />
        <mention id="lpp_1943.889" variable="i" concept="i" />
        <mention id="lpp_1943.892" variable="i" concept="i" />
        <mention id="lpp_1943.900" variable="p2" concept="prince" />
        <mention id="lpp_1943.905" variable="p" concept="prince" />
        <implicitrole id="lpp_1943.905" parentvariable="a2" parentconcept="ask-01" argument="ARG0" />
        <mention id="lpp_1943.907" variable="i" concept="i" />
        <mention id="lpp_1943.909" variable="p" concept="prince" />
        <mention id="lpp_1943.910" variable="i" concept="i" />
        <mention id="lpp_1943.911" variable="h" concept="he" />
        <implicitrole id="lpp_1943.911" parentvariable="r" parentconcept="regret-01" argument="ARG0" />
        <mention id="lpp_1943.912" variable="h" concept="he" />
        <mention id="lpp_1943.913" variable="h" concept="he" />
        <mention id="lpp_1943.916" variable="p" concept="prince" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.833" variable="b" concept="book" />
        <mention id="lpp_1943.879" variable="r" concept="register-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.836" variable="g" concept="geographer" />
        <mention id="lpp_1943.837" variable="g" concept="geographer" />
        <mention id="lpp_1943.855" variable="g" concept="geographer" />
        <mention id="lpp_1943.856" variable="g" concept="geographer" />
        <mention id="lpp_1943.857" variable="h" concept="he" />
        <mention id="lpp_1943.858" variable="h" concept="he" />
        <mention id="lpp_1943.859" variable="h" concept="he" />
        <mention id="lpp_1943.860" variable="g" concept="geographer" />
        <mention id="lpp_1943.862" variable="g2" concept="geographer" />
        <mention id="lpp_1943.866" variable="g" concept="geographer" />
        <implicitrole id="lpp_1943.869" parentvariable="o2" parentconcept="order-01" argument="ARG0" />
        <implicitrole id="lpp_1943.873" parentvariable="f" parentconcept="furnish-01" argument="ARG2" />
        <implicitrole id="lpp_1943.880" parentvariable="p" parentconcept="put-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.837" variable="s4" concept="scholar" />
        <mention id="lpp_1943.838" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.843" variable="h" concept="have-03" />
        <implicitrole id="lpp_1943.844" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.847" variable="h2" concept="have-03" />
        <implicitrole id="lpp_1943.848" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.849" variable="a4" concept="and" />
        <mention id="lpp_1943.850" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.858" variable="p" concept="person" />
        <mention id="lpp_1943.859" variable="t" concept="they" />
        <implicitrole id="lpp_1943.859" parentvariable="r" parentconcept="recall-02" argument="ARG0" />
        <mention id="lpp_1943.860" variable="t5" concept="they" />
        <mention id="lpp_1943.880" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.860" variable="p2" concept="person" />
        <mention id="lpp_1943.860" variable="p" concept="person" />
        <implicitrole id="lpp_1943.860" parentvariable="r2" parentconcept="recall-02" argument="ARG0" />
        <mention id="lpp_1943.869" variable="p" concept="person" />
        <mention id="lpp_1943.873" variable="p" concept="person" />
        <implicitrole id="lpp_1943.873" parentvariable="p2" parentconcept="prove-01" argument="ARG0" />
        <implicitrole id="lpp_1943.874" parentvariable="r" parentconcept="require-01" argument="ARG2" />
        <implicitrole id="lpp_1943.874" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
        <implicitrole id="lpp_1943.874" parentvariable="d" parentconcept="discover-01" argument="ARG0" />
        <mention id="lpp_1943.881" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.860" variable="c" concept="character" />
        <mention id="lpp_1943.869" variable="c" concept="character" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.860" variable="o" concept="order-02" />
        <mention id="lpp_1943.861" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.862" variable="b3" concept="bring-01" />
        <implicitrole id="lpp_1943.863" parentvariable="s" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.863" variable="c" concept="cause-01" />
        <mention id="lpp_1943.864" variable="t" concept="that" />
        <mention id="lpp_1943.865" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.865" variable="s3" concept="see-01" />
        <mention id="lpp_1943.866" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.867" variable="k" concept="know-02" />
        <mention id="lpp_1943.868" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.869" variable="t" concept="thing" />
        <mention id="lpp_1943.870" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="lpp_1943.870" variable="g" concept="go-02" />
        <mention id="lpp_1943.872" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="lpp_1943.873" variable="r" concept="require-01" />
        <implicitrole id="lpp_1943.874" parentvariable="e2" parentconcept="exemplify-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="lpp_1943.873" variable="f" concept="furnish-01" />
        <mention id="lpp_1943.881" variable="f" concept="furnish-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="lpp_1943.873" variable="p2" concept="prove-01" />
        <mention id="lpp_1943.881" variable="p" concept="prove-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="lpp_1943.878" variable="p" concept="planet" />
        <mention id="lpp_1943.883" variable="l2" concept="location" />
        <mention id="lpp_1943.884" variable="i" concept="it" />
        <mention id="lpp_1943.892" variable="p" concept="planet" />
        <mention id="lpp_1943.910" variable="p" concept="planet" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="lpp_1943.880" variable="t" concept="thing" />
        <mention id="lpp_1943.881" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="lpp_1943.889" variable="t" concept="thing" />
        <mention id="lpp_1943.892" variable="t" concept="thing" />
        <mention id="lpp_1943.907" variable="f2" concept="flower" />
        <implicitrole id="lpp_1943.907" parentvariable="d" parentconcept="disappear-01" argument="ARG1" />
        <mention id="lpp_1943.909" variable="f2" concept="flower" />
        <mention id="lpp_1943.910" variable="s" concept="she" />
        <mention id="lpp_1943.916" variable="f2" concept="flower" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="lpp_1943.890" variable="t" concept="thing" />
        <mention id="lpp_1943.893" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="lpp_1943.890" variable="w" concept="we" />
        <mention id="lpp_1943.893" variable="w" concept="we" />
        <mention id="lpp_1943.899" variable="w2" concept="we" />
        <mention id="lpp_1943.902" variable="w" concept="we" />
        <mention id="lpp_1943.903" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="lpp_1943.890" variable="r" concept="record-01" />
        <mention id="lpp_1943.891" variable="t2" concept="that" />
        <mention id="lpp_1943.893" variable="r" concept="record-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="lpp_1943.893" variable="e" concept="ephemeral" />
        <mention id="lpp_1943.894" variable="e" concept="ephemeral" />
        <mention id="lpp_1943.901" variable="e" concept="ephemeral" />
        <mention id="lpp_1943.905" variable="e" concept="ephemeral" />
        <mention id="lpp_1943.906" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="lpp_1943.895" variable="g2" concept="geography" />
        <mention id="lpp_1943.896" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="lpp_1943.903" variable="m3" concept="mountain" />
        <mention id="lpp_1943.904" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="lpp_1943.907" variable="e2" concept="endanger-01" />
        <mention id="lpp_1943.908" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="lpp_1943.910" variable="l" concept="leave-12" />
        <implicitrole id="lpp_1943.911" parentvariable="r" parentconcept="regret-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="lpp_1943.914" variable="p2" concept="planet" />
        <mention id="lpp_1943.915" variable="i" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
