<document>
  <sentences docid="lpp_10">
    <amr id="lpp_1943.480" order="1" />
    <amr id="lpp_1943.481" order="2" />
    <amr id="lpp_1943.482" order="3" />
    <amr id="lpp_1943.483" order="4" />
    <amr id="lpp_1943.484" order="5" />
    <amr id="lpp_1943.485" order="6" />
    <amr id="lpp_1943.486" order="7" />
    <amr id="lpp_1943.487" order="8" />
    <amr id="lpp_1943.488" order="9" />
    <amr id="lpp_1943.489" order="10" />
    <amr id="lpp_1943.490" order="11" />
    <amr id="lpp_1943.491" order="12" />
    <amr id="lpp_1943.492" order="13" />
    <amr id="lpp_1943.493" order="14" />
    <amr id="lpp_1943.494" order="15" />
    <amr id="lpp_1943.495" order="16" />
    <amr id="lpp_1943.496" order="17" />
    <amr id="lpp_1943.497" order="18" />
    <amr id="lpp_1943.498" order="19" />
    <amr id="lpp_1943.499" order="20" />
    <amr id="lpp_1943.500" order="21" />
    <amr id="lpp_1943.501" order="22" />
    <amr id="lpp_1943.502" order="23" />
    <amr id="lpp_1943.503" order="24" />
    <amr id="lpp_1943.504" order="25" />
    <amr id="lpp_1943.505" order="26" />
    <amr id="lpp_1943.506" order="27" />
    <amr id="lpp_1943.507" order="28" />
    <amr id="lpp_1943.508" order="29" />
    <amr id="lpp_1943.509" order="30" />
    <amr id="lpp_1943.510" order="31" />
    <amr id="lpp_1943.511" order="32" />
    <amr id="lpp_1943.512" order="33" />
    <amr id="lpp_1943.513" order="34" />
    <amr id="lpp_1943.514" order="35" />
    <amr id="lpp_1943.515" order="36" />
    <amr id="lpp_1943.516" order="37" />
    <amr id="lpp_1943.517" order="38" />
    <amr id="lpp_1943.518" order="39" />
    <amr id="lpp_1943.519" order="40" />
    <amr id="lpp_1943.520" order="41" />
    <amr id="lpp_1943.521" order="42" />
    <amr id="lpp_1943.522" order="43" />
    <amr id="lpp_1943.523" order="44" />
    <amr id="lpp_1943.524" order="45" />
    <amr id="lpp_1943.525" order="46" />
    <amr id="lpp_1943.526" order="47" />
    <amr id="lpp_1943.527" order="48" />
    <amr id="lpp_1943.528" order="49" />
    <amr id="lpp_1943.529" order="50" />
    <amr id="lpp_1943.530" order="51" />
    <amr id="lpp_1943.531" order="52" />
    <amr id="lpp_1943.532" order="53" />
    <amr id="lpp_1943.533" order="54" />
    <amr id="lpp_1943.534" order="55" />
    <amr id="lpp_1943.535" order="56" />
    <amr id="lpp_1943.536" order="57" />
    <amr id="lpp_1943.537" order="58" />
    <amr id="lpp_1943.538" order="59" />
    <amr id="lpp_1943.539" order="60" />
    <amr id="lpp_1943.540" order="61" />
    <amr id="lpp_1943.541" order="62" />
    <amr id="lpp_1943.542" order="63" />
    <amr id="lpp_1943.543" order="64" />
    <amr id="lpp_1943.544" order="65" />
    <amr id="lpp_1943.545" order="66" />
    <amr id="lpp_1943.546" order="67" />
    <amr id="lpp_1943.547" order="68" />
    <amr id="lpp_1943.548" order="69" />
    <amr id="lpp_1943.549" order="70" />
    <amr id="lpp_1943.550" order="71" />
    <amr id="lpp_1943.551" order="72" />
    <amr id="lpp_1943.552" order="73" />
    <amr id="lpp_1943.553" order="74" />
    <amr id="lpp_1943.554" order="75" />
    <amr id="lpp_1943.555" order="76" />
    <amr id="lpp_1943.556" order="77" />
    <amr id="lpp_1943.557" order="78" />
    <amr id="lpp_1943.558" order="79" />
    <amr id="lpp_1943.559" order="80" />
    <amr id="lpp_1943.560" order="81" />
    <amr id="lpp_1943.561" order="82" />
    <amr id="lpp_1943.562" order="83" />
    <amr id="lpp_1943.563" order="84" />
    <amr id="lpp_1943.564" order="85" />
    <amr id="lpp_1943.565" order="86" />
    <amr id="lpp_1943.566" order="87" />
    <amr id="lpp_1943.567" order="88" />
    <amr id="lpp_1943.568" order="89" />
    <amr id="lpp_1943.569" order="90" />
    <amr id="lpp_1943.570" order="91" />
    <amr id="lpp_1943.571" order="92" />
    <amr id="lpp_1943.572" order="93" />
    <amr id="lpp_1943.573" order="94" />
    <amr id="lpp_1943.574" order="95" />
    <amr id="lpp_1943.575" order="96" />
    <amr id="lpp_1943.576" order="97" />
    <amr id="lpp_1943.577" order="98" />
    <amr id="lpp_1943.578" order="99" />
    <amr id="lpp_1943.579" order="100" />
    <amr id="lpp_1943.580" order="101" />
    <amr id="lpp_1943.581" order="102" />
    <amr id="lpp_1943.582" order="103" />
    <amr id="lpp_1943.583" order="104" />
    <amr id="lpp_1943.584" order="105" />
    <amr id="lpp_1943.585" order="106" />
    <amr id="lpp_1943.586" order="107" />
    <amr id="lpp_1943.587" order="108" />
    <amr id="lpp_1943.588" order="109" />
    <amr id="lpp_1943.589" order="110" />
    <amr id="lpp_1943.590" order="111" />
    <amr id="lpp_1943.591" order="112" />
    <amr id="lpp_1943.592" order="113" />
    <amr id="lpp_1943.593" order="114" />
    <amr id="lpp_1943.594" order="115" />
    <amr id="lpp_1943.595" order="116" />
    <amr id="lpp_1943.596" order="117" />
    <amr id="lpp_1943.597" order="118" />
    <amr id="lpp_1943.598" order="119" />
    <amr id="lpp_1943.599" order="120" />
    <amr id="lpp_1943.600" order="121" />
    <amr id="lpp_1943.601" order="122" />
    <amr id="lpp_1943.602" order="123" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.481" variable="h" concept="he" />
        <mention id="lpp_1943.482" variable="h" concept="he" />
        <mention id="lpp_1943.486" variable="p" concept="prince" />
        <mention id="lpp_1943.487" variable="p" concept="prince" />
        <mention id="lpp_1943.488" variable="h" concept="he" />
        <mention id="lpp_1943.490" variable="y" concept="you" />
        <mention id="lpp_1943.491" variable="p" concept="prince" />
        <mention id="lpp_1943.492" variable="h" concept="he" />
        <mention id="lpp_1943.493" variable="h" concept="he" />
        <mention id="lpp_1943.494" variable="y" concept="you" />
        <mention id="lpp_1943.495" variable="i" concept="i" />
        <mention id="lpp_1943.496" variable="p" concept="prince" />
        <mention id="lpp_1943.497" variable="i" concept="i" />
        <mention id="lpp_1943.499" variable="y" concept="you" />
        <mention id="lpp_1943.502" variable="y" concept="you" />
        <mention id="lpp_1943.503" variable="y2" concept="you" />
        <implicitrole id="lpp_1943.504" parentvariable="o2" parentconcept="order-01" argument="ARG1" />
        <mention id="lpp_1943.505" variable="i" concept="i" />
        <mention id="lpp_1943.506" variable="p" concept="prince" />
        <mention id="lpp_1943.509" variable="y" concept="you" />
        <implicitrole id="lpp_1943.509" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="lpp_1943.517" variable="p" concept="prince" />
        <mention id="lpp_1943.518" variable="h" concept="he" />
        <implicitrole id="lpp_1943.518" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="lpp_1943.519" variable="p" concept="prince" />
        <mention id="lpp_1943.522" variable="h" concept="he" />
        <mention id="lpp_1943.523" variable="h2" concept="he" />
        <implicitrole id="lpp_1943.524" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="lpp_1943.528" variable="p" concept="prince" />
        <mention id="lpp_1943.535" variable="p" concept="prince" />
        <mention id="lpp_1943.536" variable="h" concept="he" />
        <mention id="lpp_1943.537" variable="h" concept="he" />
        <mention id="lpp_1943.537" variable="i" concept="i" />
        <mention id="lpp_1943.541" variable="p" concept="prince" />
        <mention id="lpp_1943.547" variable="p" concept="prince" />
        <mention id="lpp_1943.548" variable="y" concept="you" />
        <mention id="lpp_1943.551" variable="p" concept="prince" />
        <mention id="lpp_1943.557" variable="y" concept="you" />
        <mention id="lpp_1943.558" variable="p" concept="prince" />
        <mention id="lpp_1943.559" variable="h" concept="he" />
        <mention id="lpp_1943.560" variable="h2" concept="he" />
        <mention id="lpp_1943.561" variable="h" concept="he" />
        <implicitrole id="lpp_1943.561" parentvariable="d2" parentconcept="do-02" argument="ARG0" />
        <mention id="lpp_1943.562" variable="i" concept="i" />
        <mention id="lpp_1943.563" variable="y" concept="you" />
        <mention id="lpp_1943.564" variable="y" concept="you" />
        <mention id="lpp_1943.565" variable="y" concept="you" />
        <implicitrole id="lpp_1943.568" parentvariable="j" parentconcept="judge-01" argument="ARG0" />
        <mention id="lpp_1943.569" variable="h" concept="he" />
        <mention id="lpp_1943.574" variable="p" concept="prince" />
        <mention id="lpp_1943.576" variable="y" concept="you" />
        <mention id="lpp_1943.579" variable="y" concept="you" />
        <mention id="lpp_1943.580" variable="p" concept="prince" />
        <mention id="lpp_1943.581" variable="i" concept="i" />
        <mention id="lpp_1943.586" variable="y" concept="you" />
        <mention id="lpp_1943.587" variable="y" concept="you" />
        <mention id="lpp_1943.588" variable="y" concept="you" />
        <mention id="lpp_1943.589" variable="y" concept="you" />
        <mention id="lpp_1943.591" variable="p" concept="prince" />
        <mention id="lpp_1943.592" variable="i" concept="i" />
        <mention id="lpp_1943.594" variable="p" concept="prince" />
        <mention id="lpp_1943.595" variable="h" concept="he" />
        <implicitrole id="lpp_1943.595" parentvariable="o2" parentconcept="obey-01" argument="ARG0" />
        <mention id="lpp_1943.596" variable="i" concept="i" />
        <mention id="lpp_1943.597" variable="i2" concept="i" />
        <mention id="lpp_1943.598" variable="p" concept="prince" />
        <mention id="lpp_1943.599" variable="h" concept="he" />
        <mention id="lpp_1943.600" variable="y" concept="you" />
        <mention id="lpp_1943.602" variable="p" concept="prince" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.481" variable="a3" concept="and" />
        <mention id="lpp_1943.482" variable="t2" concept="they" />
        <mention id="lpp_1943.483" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.483" variable="k" concept="king" />
        <mention id="lpp_1943.484" variable="h" concept="he" />
        <mention id="lpp_1943.486" variable="k" concept="king" />
        <mention id="lpp_1943.487" variable="h" concept="he" />
        <mention id="lpp_1943.490" variable="k" concept="king" />
        <mention id="lpp_1943.491" variable="k" concept="king" />
        <mention id="lpp_1943.493" variable="m" concept="monarch" />
        <mention id="lpp_1943.494" variable="i" concept="i" />
        <mention id="lpp_1943.498" variable="k" concept="king" />
        <mention id="lpp_1943.499" variable="i" concept="i" />
        <mention id="lpp_1943.500" variable="i" concept="i" />
        <mention id="lpp_1943.501" variable="i" concept="i" />
        <implicitrole id="lpp_1943.504" parentvariable="o2" parentconcept="order-01" argument="ARG0" />
        <mention id="lpp_1943.508" variable="k" concept="king" />
        <mention id="lpp_1943.509" variable="i" concept="i" />
        <mention id="lpp_1943.510" variable="h" concept="he" />
        <mention id="lpp_1943.511" variable="k" concept="king" />
        <mention id="lpp_1943.512" variable="h" concept="he" />
        <mention id="lpp_1943.513" variable="h2" concept="he" />
        <mention id="lpp_1943.514" variable="h" concept="he" />
        <implicitrole id="lpp_1943.514" parentvariable="o" parentconcept="order-01" argument="ARG0" />
        <mention id="lpp_1943.515" variable="h" concept="he" />
        <mention id="lpp_1943.516" variable="i2" concept="i" />
        <implicitrole id="lpp_1943.517" parentvariable="p2" parentconcept="permit-01" argument="ARG0" />
        <implicitrole id="lpp_1943.517" parentvariable="i" parentconcept="inquire-01" argument="ARG2" />
        <mention id="lpp_1943.518" variable="k" concept="king" />
        <mention id="lpp_1943.521" variable="k" concept="king" />
        <mention id="lpp_1943.522" variable="p" concept="person" />
        <mention id="lpp_1943.523" variable="k" concept="king" />
        <mention id="lpp_1943.524" variable="p" concept="person" />
        <mention id="lpp_1943.525" variable="k" concept="king" />
        <mention id="lpp_1943.527" variable="k" concept="king" />
        <mention id="lpp_1943.529" variable="k" concept="king" />
        <mention id="lpp_1943.530" variable="h" concept="he" />
        <mention id="lpp_1943.531" variable="y" concept="you" />
        <mention id="lpp_1943.532" variable="k" concept="king" />
        <mention id="lpp_1943.534" variable="i" concept="i" />
        <mention id="lpp_1943.537" variable="k" concept="king" />
        <mention id="lpp_1943.538" variable="y" concept="you" />
        <mention id="lpp_1943.539" variable="k" concept="king" />
        <mention id="lpp_1943.540" variable="i" concept="i" />
        <mention id="lpp_1943.541" variable="y" concept="you" />
        <mention id="lpp_1943.543" variable="k" concept="king" />
        <mention id="lpp_1943.545" variable="y" concept="you" />
        <mention id="lpp_1943.546" variable="i" concept="i" />
        <implicitrole id="lpp_1943.546" parentvariable="o2" parentconcept="order-01" argument="ARG0" />
        <mention id="lpp_1943.547" variable="h" concept="he" />
        <mention id="lpp_1943.549" variable="i" concept="i" />
        <mention id="lpp_1943.550" variable="i" concept="i" />
        <mention id="lpp_1943.553" variable="k" concept="king" />
        <mention id="lpp_1943.557" variable="i" concept="i" />
        <mention id="lpp_1943.561" variable="k" concept="king" />
        <mention id="lpp_1943.563" variable="k" concept="king" />
        <mention id="lpp_1943.565" variable="i" concept="i" />
        <mention id="lpp_1943.569" variable="k" concept="king" />
        <mention id="lpp_1943.570" variable="i" concept="i" />
        <mention id="lpp_1943.571" variable="i" concept="i" />
        <mention id="lpp_1943.573" variable="i" concept="i" />
        <mention id="lpp_1943.576" variable="k" concept="king" />
        <mention id="lpp_1943.583" variable="k" concept="king" />
        <mention id="lpp_1943.584" variable="i" concept="i" />
        <mention id="lpp_1943.585" variable="i" concept="i" />
        <mention id="lpp_1943.593" variable="k" concept="king" />
        <mention id="lpp_1943.594" variable="m" concept="monarch" />
        <mention id="lpp_1943.595" variable="p2" concept="person" />
        <mention id="lpp_1943.596" variable="h" concept="he" />
        <mention id="lpp_1943.598" variable="k" concept="king" />
        <mention id="lpp_1943.600" variable="k" concept="king" />
        <mention id="lpp_1943.601" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.483" variable="t2" concept="thing" />
        <implicitrole id="lpp_1943.486" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="lpp_1943.491" variable="p3" concept="planet" />
        <mention id="lpp_1943.520" variable="p" concept="planet" />
        <mention id="lpp_1943.527" variable="p" concept="planet" />
        <mention id="lpp_1943.561" variable="h2" concept="here" />
        <implicitrole id="lpp_1943.563" parentvariable="g" parentconcept="go-02" argument="ARG3" />
        <implicitrole id="lpp_1943.564" parentvariable="g" parentconcept="go-02" argument="ARG3" />
        <mention id="lpp_1943.568" variable="h" concept="here" />
        <mention id="lpp_1943.572" variable="h" concept="here" />
        <mention id="lpp_1943.574" variable="p2" concept="planet" />
        <mention id="lpp_1943.581" variable="p" concept="planet" />
        <mention id="lpp_1943.584" variable="p" concept="planet" />
        <implicitrole id="lpp_1943.594" parentvariable="d" parentconcept="depart-01" argument="ARG1" />
        <implicitrole id="lpp_1943.596" parentvariable="g" parentconcept="go-02" argument="ARG3" />
        <implicitrole id="lpp_1943.599" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.488" variable="k2" concept="king" />
        <mention id="lpp_1943.489" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.491" variable="r2" concept="robe" />
        <mention id="lpp_1943.518" variable="m3" concept="mantle" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.492" variable="y" concept="yawn-01" />
        <mention id="lpp_1943.494" variable="d" concept="do-02" />
        <mention id="lpp_1943.495" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.497" variable="j" concept="journey-01" />
        <mention id="lpp_1943.602" variable="j" concept="journey-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.503" variable="y" concept="yawn-01" />
        <mention id="lpp_1943.504" variable="i2" concept="it" />
        <implicitrole id="lpp_1943.506" parentvariable="p2" parentconcept="possible-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.504" variable="o2" concept="order-01" />
        <mention id="lpp_1943.505" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.511" variable="a" concept="authority" />
        <mention id="lpp_1943.535" variable="p2" concept="power" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.514" variable="t" concept="thing" />
        <mention id="lpp_1943.546" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.515" variable="o2" concept="obey-01" />
        <implicitrole id="lpp_1943.516" parentvariable="f" parentconcept="fault-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.517" variable="s" concept="sit-down-02" />
        <mention id="lpp_1943.518" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.522" variable="a" concept="ask-01" />
        <mention id="lpp_1943.523" variable="a2" concept="ask-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.524" variable="r" concept="rule-03" />
        <mention id="lpp_1943.530" variable="r" concept="rule-03" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.525" variable="e" concept="everything" />
        <mention id="lpp_1943.526" variable="e" concept="everything" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.527" variable="a" concept="and" />
        <mention id="lpp_1943.528" variable="t" concept="that" />
        <mention id="lpp_1943.529" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="lpp_1943.527" variable="s" concept="star" />
        <mention id="lpp_1943.531" variable="s" concept="star" />
        <mention id="lpp_1943.532" variable="t" concept="they" />
        <mention id="lpp_1943.533" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="lpp_1943.531" variable="o" concept="obey-01" />
        <mention id="lpp_1943.532" variable="d" concept="do-02" />
        <mention id="lpp_1943.533" variable="o" concept="obey-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="lpp_1943.537" variable="s2" concept="sunset" />
        <mention id="lpp_1943.547" variable="s" concept="sunset" />
        <mention id="lpp_1943.548" variable="s" concept="sunset" />
        <mention id="lpp_1943.549" variable="i2" concept="it" />
        <mention id="lpp_1943.551" variable="t" concept="that" />
        <mention id="lpp_1943.556" variable="t3" concept="that" />
        <mention id="lpp_1943.559" variable="s" concept="sunset" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="lpp_1943.538" variable="s" concept="sun" />
        <implicitrole id="lpp_1943.549" parentvariable="c" parentconcept="command-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="lpp_1943.539" variable="p" concept="person" />
        <mention id="lpp_1943.540" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="lpp_1943.568" variable="n" concept="nobody" />
        <mention id="lpp_1943.569" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="lpp_1943.569" variable="w" concept="we" />
        <mention id="lpp_1943.590" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="lpp_1943.574" variable="s2" concept="side" />
        <mention id="lpp_1943.575" variable="s" concept="side" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="lpp_1943.576" variable="j" concept="judge-01" />
        <mention id="lpp_1943.577" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="lpp_1943.584" variable="r2" concept="rat" />
        <mention id="lpp_1943.585" variable="h2" concept="he" />
        <mention id="lpp_1943.586" variable="r" concept="rat" />
        <mention id="lpp_1943.587" variable="h" concept="he" />
        <mention id="lpp_1943.588" variable="h" concept="he" />
        <mention id="lpp_1943.589" variable="h" concept="he" />
        <mention id="lpp_1943.590" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="lpp_1943.592" variable="g" concept="go-02" />
        <mention id="lpp_1943.594" variable="d" concept="depart-01" />
        <mention id="lpp_1943.599" variable="l" concept="leave-11" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="lpp_1943.595" variable="o" concept="order-01" />
        <implicitrole id="lpp_1943.596" parentvariable="e2" parentconcept="exemplify-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
