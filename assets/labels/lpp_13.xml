<document>
  <sentences docid="lpp_13">
    <amr id="lpp_1943.648" order="1" />
    <amr id="lpp_1943.649" order="2" />
    <amr id="lpp_1943.650" order="3" />
    <amr id="lpp_1943.651" order="4" />
    <amr id="lpp_1943.652" order="5" />
    <amr id="lpp_1943.653" order="6" />
    <amr id="lpp_1943.654" order="7" />
    <amr id="lpp_1943.655" order="8" />
    <amr id="lpp_1943.656" order="9" />
    <amr id="lpp_1943.657" order="10" />
    <amr id="lpp_1943.658" order="11" />
    <amr id="lpp_1943.659" order="12" />
    <amr id="lpp_1943.660" order="13" />
    <amr id="lpp_1943.661" order="14" />
    <amr id="lpp_1943.662" order="15" />
    <amr id="lpp_1943.663" order="16" />
    <amr id="lpp_1943.664" order="17" />
    <amr id="lpp_1943.665" order="18" />
    <amr id="lpp_1943.666" order="19" />
    <amr id="lpp_1943.667" order="20" />
    <amr id="lpp_1943.668" order="21" />
    <amr id="lpp_1943.669" order="22" />
    <amr id="lpp_1943.670" order="23" />
    <amr id="lpp_1943.671" order="24" />
    <amr id="lpp_1943.672" order="25" />
    <amr id="lpp_1943.673" order="26" />
    <amr id="lpp_1943.674" order="27" />
    <amr id="lpp_1943.675" order="28" />
    <amr id="lpp_1943.676" order="29" />
    <amr id="lpp_1943.677" order="30" />
    <amr id="lpp_1943.678" order="31" />
    <amr id="lpp_1943.679" order="32" />
    <amr id="lpp_1943.680" order="33" />
    <amr id="lpp_1943.681" order="34" />
    <amr id="lpp_1943.682" order="35" />
    <amr id="lpp_1943.683" order="36" />
    <amr id="lpp_1943.684" order="37" />
    <amr id="lpp_1943.685" order="38" />
    <amr id="lpp_1943.686" order="39" />
    <amr id="lpp_1943.687" order="40" />
    <amr id="lpp_1943.688" order="41" />
    <amr id="lpp_1943.689" order="42" />
    <amr id="lpp_1943.690" order="43" />
    <amr id="lpp_1943.691" order="44" />
    <amr id="lpp_1943.692" order="45" />
    <amr id="lpp_1943.693" order="46" />
    <amr id="lpp_1943.694" order="47" />
    <amr id="lpp_1943.695" order="48" />
    <amr id="lpp_1943.696" order="49" />
    <amr id="lpp_1943.697" order="50" />
    <amr id="lpp_1943.698" order="51" />
    <amr id="lpp_1943.699" order="52" />
    <amr id="lpp_1943.700" order="53" />
    <amr id="lpp_1943.701" order="54" />
    <amr id="lpp_1943.702" order="55" />
    <amr id="lpp_1943.703" order="56" />
    <amr id="lpp_1943.704" order="57" />
    <amr id="lpp_1943.705" order="58" />
    <amr id="lpp_1943.706" order="59" />
    <amr id="lpp_1943.707" order="60" />
    <amr id="lpp_1943.708" order="61" />
    <amr id="lpp_1943.709" order="62" />
    <amr id="lpp_1943.710" order="63" />
    <amr id="lpp_1943.711" order="64" />
    <amr id="lpp_1943.712" order="65" />
    <amr id="lpp_1943.713" order="66" />
    <amr id="lpp_1943.714" order="67" />
    <amr id="lpp_1943.715" order="68" />
    <amr id="lpp_1943.716" order="69" />
    <amr id="lpp_1943.717" order="70" />
    <amr id="lpp_1943.718" order="71" />
    <amr id="lpp_1943.719" order="72" />
    <amr id="lpp_1943.720" order="73" />
    <amr id="lpp_1943.721" order="74" />
    <amr id="lpp_1943.722" order="75" />
    <amr id="lpp_1943.723" order="76" />
    <amr id="lpp_1943.724" order="77" />
    <amr id="lpp_1943.725" order="78" />
    <amr id="lpp_1943.726" order="79" />
    <amr id="lpp_1943.727" order="80" />
    <amr id="lpp_1943.728" order="81" />
    <amr id="lpp_1943.729" order="82" />
    <amr id="lpp_1943.730" order="83" />
    <amr id="lpp_1943.731" order="84" />
    <amr id="lpp_1943.732" order="85" />
    <amr id="lpp_1943.733" order="86" />
    <amr id="lpp_1943.734" order="87" />
    <amr id="lpp_1943.735" order="88" />
    <amr id="lpp_1943.736" order="89" />
    <amr id="lpp_1943.737" order="90" />
    <amr id="lpp_1943.738" order="91" />
    <amr id="lpp_1943.739" order="92" />
    <amr id="lpp_1943.740" order="93" />
    <amr id="lpp_1943.741" order="94" />
    <amr id="lpp_1943.742" order="95" />
    <amr id="lpp_1943.743" order="96" />
    <amr id="lpp_1943.744" order="97" />
    <amr id="lpp_1943.745" order="98" />
    <amr id="lpp_1943.746" order="99" />
    <amr id="lpp_1943.747" order="100" />
    <amr id="lpp_1943.748" order="101" />
    <amr id="lpp_1943.749" order="102" />
    <amr id="lpp_1943.750" order="103" />
    <amr id="lpp_1943.751" order="104" />
    <amr id="lpp_1943.752" order="105" />
    <amr id="lpp_1943.753" order="106" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.649" variable="b3" concept="businessman" />
        <mention id="lpp_1943.650" variable="m" concept="man" />
        <mention id="lpp_1943.651" variable="h" concept="he" />
        <mention id="lpp_1943.652" variable="y" concept="you" />
        <mention id="lpp_1943.659" variable="i" concept="i" />
        <mention id="lpp_1943.666" variable="i" concept="i" />
        <mention id="lpp_1943.667" variable="i" concept="i" />
        <implicitrole id="lpp_1943.667" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="lpp_1943.668" variable="i" concept="i" />
        <mention id="lpp_1943.669" variable="i" concept="i" />
        <mention id="lpp_1943.672" variable="b" concept="businessman" />
        <mention id="lpp_1943.673" variable="i" concept="i" />
        <implicitrole id="lpp_1943.674" parentvariable="d" parentconcept="disturb-01" argument="ARG1" />
        <mention id="lpp_1943.675" variable="i" concept="i" />
        <mention id="lpp_1943.676" variable="i" concept="i" />
        <mention id="lpp_1943.677" variable="i" concept="i" />
        <mention id="lpp_1943.678" variable="i" concept="i" />
        <implicitrole id="lpp_1943.679" parentvariable="d" parentconcept="disturb-01" argument="ARG1" />
        <mention id="lpp_1943.680" variable="i" concept="i" />
        <mention id="lpp_1943.682" variable="b" concept="businessman" />
        <mention id="lpp_1943.683" variable="h" concept="he" />
        <mention id="lpp_1943.690" variable="i" concept="i" />
        <mention id="lpp_1943.691" variable="i" concept="i" />
        <implicitrole id="lpp_1943.691" parentvariable="d2" parentconcept="dream-01" argument="ARG0" />
        <mention id="lpp_1943.693" variable="y" concept="you" />
        <mention id="lpp_1943.696" variable="y" concept="you" />
        <mention id="lpp_1943.698" variable="i" concept="i" />
        <mention id="lpp_1943.699" variable="y" concept="you" />
        <mention id="lpp_1943.700" variable="i" concept="i" />
        <mention id="lpp_1943.703" variable="i" concept="i" />
        <mention id="lpp_1943.704" variable="y" concept="you" />
        <mention id="lpp_1943.709" variable="y" concept="you" />
        <mention id="lpp_1943.710" variable="i" concept="i" />
        <mention id="lpp_1943.711" variable="y" concept="you" />
        <mention id="lpp_1943.712" variable="i" concept="i" />
        <mention id="lpp_1943.713" variable="m" concept="man" />
        <mention id="lpp_1943.716" variable="b3" concept="businessman" />
        <mention id="lpp_1943.719" variable="i" concept="i" />
        <mention id="lpp_1943.725" variable="i" concept="i" />
        <mention id="lpp_1943.727" variable="y" concept="you" />
        <mention id="lpp_1943.728" variable="b" concept="businessman" />
        <mention id="lpp_1943.729" variable="i" concept="i" />
        <mention id="lpp_1943.731" variable="i" concept="i" />
        <mention id="lpp_1943.735" variable="y" concept="you" />
        <mention id="lpp_1943.737" variable="i" concept="i" />
        <mention id="lpp_1943.739" variable="i" concept="i" />
        <mention id="lpp_1943.740" variable="i" concept="i" />
        <mention id="lpp_1943.742" variable="b2" concept="businessman" />
        <mention id="lpp_1943.747" variable="b" concept="businessman" />
        <mention id="lpp_1943.750" variable="y" concept="you" />
        <mention id="lpp_1943.751" variable="b" concept="businessman" />
        <implicitrole id="lpp_1943.751" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.649" variable="p" concept="planet" />
        <implicitrole id="lpp_1943.650" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="lpp_1943.673" variable="p" concept="planet" />
        <implicitrole id="lpp_1943.752" parentvariable="g" parentconcept="go-02" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.650" variable="p" concept="prince" />
        <mention id="lpp_1943.651" variable="p" concept="prince" />
        <mention id="lpp_1943.663" variable="p" concept="prince" />
        <mention id="lpp_1943.665" variable="y" concept="you" />
        <mention id="lpp_1943.671" variable="p" concept="prince" />
        <implicitrole id="lpp_1943.679" parentvariable="d" parentconcept="disturb-01" argument="ARG0" />
        <implicitrole id="lpp_1943.682" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="lpp_1943.706" variable="i" concept="i" />
        <mention id="lpp_1943.713" variable="p" concept="prince" />
        <mention id="lpp_1943.714" variable="h2" concept="he" />
        <implicitrole id="lpp_1943.714" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="lpp_1943.717" variable="i" concept="i" />
        <mention id="lpp_1943.726" variable="p" concept="prince" />
        <mention id="lpp_1943.732" variable="p" concept="prince" />
        <mention id="lpp_1943.733" variable="h" concept="he" />
        <mention id="lpp_1943.734" variable="i" concept="i" />
        <mention id="lpp_1943.743" variable="p" concept="prince" />
        <mention id="lpp_1943.746" variable="p" concept="prince" />
        <mention id="lpp_1943.747" variable="h" concept="he" />
        <mention id="lpp_1943.748" variable="i" concept="i" />
        <mention id="lpp_1943.749" variable="i" concept="i" />
        <mention id="lpp_1943.752" variable="p" concept="prince" />
        <mention id="lpp_1943.753" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.652" variable="c" concept="cigarette" />
        <mention id="lpp_1943.659" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.668" variable="m" concept="matter" />
        <mention id="lpp_1943.690" variable="m" concept="matter" />
        <mention id="lpp_1943.698" variable="m" concept="matter" />
        <mention id="lpp_1943.731" variable="m2" concept="matter" />
        <mention id="lpp_1943.746" variable="m" concept="matter" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.674" variable="g4" concept="goose" />
        <implicitrole id="lpp_1943.674" parentvariable="d" parentconcept="disturb-01" argument="ARG0" />
        <mention id="lpp_1943.675" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.681" variable="a" concept="amr-unknown" />
        <mention id="lpp_1943.682" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.683" variable="o3" concept="object" />
        <mention id="lpp_1943.686" variable="o" concept="object" />
        <mention id="lpp_1943.689" variable="o" concept="object" />
        <mention id="lpp_1943.693" variable="s" concept="star" />
        <mention id="lpp_1943.694" variable="t2" concept="that" />
        <mention id="lpp_1943.695" variable="s" concept="star" />
        <mention id="lpp_1943.696" variable="s" concept="star" />
        <implicitrole id="lpp_1943.697" parentvariable="h" parentconcept="have-quant-91" argument="ARG1" />
        <mention id="lpp_1943.699" variable="s" concept="star" />
        <mention id="lpp_1943.700" variable="t" concept="they" />
        <mention id="lpp_1943.703" variable="t" concept="they" />
        <mention id="lpp_1943.704" variable="s" concept="star" />
        <mention id="lpp_1943.709" variable="s" concept="star" />
        <mention id="lpp_1943.715" variable="s" concept="star" />
        <mention id="lpp_1943.716" variable="t" concept="they" />
        <implicitrole id="lpp_1943.718" parentvariable="b" parentconcept="belong-01" argument="ARG0" />
        <mention id="lpp_1943.719" variable="t" concept="they" />
        <mention id="lpp_1943.725" variable="s" concept="star" />
        <mention id="lpp_1943.727" variable="t" concept="they" />
        <mention id="lpp_1943.728" variable="t" concept="they" />
        <mention id="lpp_1943.729" variable="t" concept="they" />
        <mention id="lpp_1943.735" variable="s" concept="star" />
        <mention id="lpp_1943.737" variable="t" concept="they" />
        <mention id="lpp_1943.739" variable="s" concept="star" />
        <mention id="lpp_1943.750" variable="s" concept="star" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.696" variable="d" concept="do-02" />
        <mention id="lpp_1943.699" variable="d" concept="do-02" />
        <mention id="lpp_1943.700" variable="d" concept="do-02" />
        <mention id="lpp_1943.727" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.703" variable="o" concept="own-01" />
        <mention id="lpp_1943.704" variable="o" concept="own-01" />
        <mention id="lpp_1943.709" variable="o" concept="own-01" />
        <mention id="lpp_1943.710" variable="i2" concept="it" />
        <mention id="lpp_1943.725" variable="o2" concept="own-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.707" variable="r" concept="reign-01" />
        <mention id="lpp_1943.708" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.710" variable="r" concept="rich" />
        <mention id="lpp_1943.711" variable="r" concept="rich" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.716" variable="b2" concept="belong-01" />
        <implicitrole id="lpp_1943.717" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.719" variable="t2" concept="think-01" />
        <mention id="lpp_1943.720" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.725" variable="c" concept="cause-01" />
        <mention id="lpp_1943.726" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.729" variable="a" concept="and" />
        <mention id="lpp_1943.730" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.737" variable="p" concept="put-01" />
        <mention id="lpp_1943.738" variable="t" concept="that" />
        <mention id="lpp_1943.739" variable="t" concept="that" />
        <mention id="lpp_1943.741" variable="t" concept="that" />
        <mention id="lpp_1943.742" variable="t" concept="that" />
        <mention id="lpp_1943.743" variable="i" concept="it" />
        <mention id="lpp_1943.744" variable="i" concept="it" />
        <mention id="lpp_1943.745" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.739" variable="p" concept="paper" />
        <mention id="lpp_1943.740" variable="p2" concept="paper" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="lpp_1943.746" variable="g" concept="grown-up" />
        <mention id="lpp_1943.753" variable="g2" concept="grown-up" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="lpp_1943.747" variable="f2" concept="flower" />
        <mention id="lpp_1943.749" variable="f2" concept="flower" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="lpp_1943.748" variable="v" concept="volcano" />
        <mention id="lpp_1943.749" variable="v" concept="volcano" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="lpp_1943.749" variable="a" concept="and" />
        <mention id="lpp_1943.749" variable="a2" concept="and" />
      </identchain>
    </identity>
  </relations>
</document>
