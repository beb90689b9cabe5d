<document>
  <sentences docid="lpp_14">
    <amr id="lpp_1943.754" order="1" />
    <amr id="lpp_1943.755" order="2" />
    <amr id="lpp_1943.756" order="3" />
    <amr id="lpp_1943.757" order="4" />
    <amr id="lpp_1943.758" order="5" />
    <amr id="lpp_1943.759" order="6" />
    <amr id="lpp_1943.760" order="7" />
    <amr id="lpp_1943.761" order="8" />
    <amr id="lpp_1943.762" order="9" />
    <amr id="lpp_1943.763" order="10" />
    <amr id="lpp_1943.764" order="11" />
    <amr id="lpp_1943.765" order="12" />
    <amr id="lpp_1943.766" order="13" />
    <amr id="lpp_1943.767" order="14" />
    <amr id="lpp_1943.768" order="15" />
    <amr id="lpp_1943.769" order="16" />
    <amr id="lpp_1943.770" order="17" />
    <amr id="lpp_1943.771" order="18" />
    <amr id="lpp_1943.772" order="19" />
    <amr id="lpp_1943.773" order="20" />
    <amr id="lpp_1943.774" order="21" />
    <amr id="lpp_1943.775" order="22" />
    <amr id="lpp_1943.776" order="23" />
    <amr id="lpp_1943.777" order="24" />
    <amr id="lpp_1943.778" order="25" />
    <amr id="lpp_1943.779" order="26" />
    <amr id="lpp_1943.780" order="27" />
    <amr id="lpp_1943.781" order="28" />
    <amr id="lpp_1943.782" order="29" />
    <amr id="lpp_1943.783" order="30" />
    <amr id="lpp_1943.784" order="31" />
    <amr id="lpp_1943.785" order="32" />
    <amr id="lpp_1943.786" order="33" />
    <amr id="lpp_1943.787" order="34" />
    <amr id="lpp_1943.788" order="35" />
    <amr id="lpp_1943.789" order="36" />
    <amr id="lpp_1943.790" order="37" />
    <amr id="lpp_1943.791" order="38" />
    <amr id="lpp_1943.792" order="39" />
    <amr id="lpp_1943.793" order="40" />
    <amr id="lpp_1943.794" order="41" />
    <amr id="lpp_1943.795" order="42" />
    <amr id="lpp_1943.796" order="43" />
    <amr id="lpp_1943.797" order="44" />
    <amr id="lpp_1943.798" order="45" />
    <amr id="lpp_1943.799" order="46" />
    <amr id="lpp_1943.800" order="47" />
    <amr id="lpp_1943.801" order="48" />
    <amr id="lpp_1943.802" order="49" />
    <amr id="lpp_1943.803" order="50" />
    <amr id="lpp_1943.804" order="51" />
    <amr id="lpp_1943.805" order="52" />
    <amr id="lpp_1943.806" order="53" />
    <amr id="lpp_1943.807" order="54" />
    <amr id="lpp_1943.808" order="55" />
    <amr id="lpp_1943.809" order="56" />
    <amr id="lpp_1943.810" order="57" />
    <amr id="lpp_1943.811" order="58" />
    <amr id="lpp_1943.812" order="59" />
    <amr id="lpp_1943.813" order="60" />
    <amr id="lpp_1943.814" order="61" />
    <amr id="lpp_1943.815" order="62" />
    <amr id="lpp_1943.816" order="63" />
    <amr id="lpp_1943.817" order="64" />
    <amr id="lpp_1943.818" order="65" />
    <amr id="lpp_1943.819" order="66" />
    <amr id="lpp_1943.820" order="67" />
    <amr id="lpp_1943.821" order="68" />
    <amr id="lpp_1943.822" order="69" />
    <amr id="lpp_1943.823" order="70" />
    <amr id="lpp_1943.824" order="71" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.755" variable="p" concept="planet" />
        <mention id="lpp_1943.756" variable="i2" concept="it" />
        <mention id="lpp_1943.757" variable="i2" concept="it" />
        <mention id="lpp_1943.758" variable="p4" concept="planet" />
        <mention id="lpp_1943.766" variable="p2" concept="planet" />
        <mention id="lpp_1943.790" variable="p" concept="planet" />
        <mention id="lpp_1943.792" variable="p" concept="planet" />
        <mention id="lpp_1943.809" variable="p2" concept="planet" />
        <mention id="lpp_1943.822" variable="p" concept="planet" />
        <mention id="lpp_1943.823" variable="i" concept="it" />
        <mention id="lpp_1943.824" variable="p2" concept="planet" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.757" variable="l" concept="lamp" />
        <mention id="lpp_1943.758" variable="l2" concept="lamp" />
        <mention id="lpp_1943.762" variable="l3" concept="lamp" />
        <mention id="lpp_1943.763" variable="l" concept="lamp" />
        <mention id="lpp_1943.768" variable="l" concept="lamp" />
        <mention id="lpp_1943.772" variable="l" concept="lamp" />
        <mention id="lpp_1943.774" variable="l2" concept="lamp" />
        <mention id="lpp_1943.775" variable="i" concept="it" />
        <mention id="lpp_1943.781" variable="l" concept="lamp" />
        <mention id="lpp_1943.785" variable="l" concept="lamp" />
        <mention id="lpp_1943.793" variable="l2" concept="lamp" />
        <mention id="lpp_1943.803" variable="l2" concept="lamp" />
        <mention id="lpp_1943.817" variable="l" concept="lamp" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.757" variable="p" concept="person" />
        <mention id="lpp_1943.758" variable="p3" concept="person" />
        <mention id="lpp_1943.759" variable="m" concept="man" />
        <mention id="lpp_1943.760" variable="h" concept="he" />
        <mention id="lpp_1943.761" variable="h" concept="he" />
        <mention id="lpp_1943.762" variable="h" concept="he" />
        <mention id="lpp_1943.763" variable="h" concept="he" />
        <mention id="lpp_1943.766" variable="p" concept="person" />
        <implicitrole id="lpp_1943.766" parentvariable="r" parentconcept="respect-01" argument="ARG1" />
        <mention id="lpp_1943.768" variable="y" concept="you" />
        <mention id="lpp_1943.769" variable="p" concept="person" />
        <mention id="lpp_1943.772" variable="i" concept="i" />
        <mention id="lpp_1943.774" variable="h" concept="he" />
        <mention id="lpp_1943.775" variable="y" concept="you" />
        <mention id="lpp_1943.776" variable="p" concept="person" />
        <mention id="lpp_1943.778" variable="p" concept="person" />
        <mention id="lpp_1943.781" variable="h" concept="he" />
        <mention id="lpp_1943.782" variable="h" concept="he" />
        <mention id="lpp_1943.783" variable="i" concept="i" />
        <mention id="lpp_1943.785" variable="i" concept="i" />
        <mention id="lpp_1943.786" variable="i" concept="i" />
        <implicitrole id="lpp_1943.786" parentvariable="r2" parentconcept="relax-01" argument="ARG1" />
        <implicitrole id="lpp_1943.786" parentvariable="s" parentconcept="sleep-01" argument="ARG0" />
        <mention id="lpp_1943.788" variable="p" concept="person" />
        <mention id="lpp_1943.792" variable="i" concept="i" />
        <implicitrole id="lpp_1943.792" parentvariable="r" parentconcept="repose-01" argument="ARG1" />
        <mention id="lpp_1943.793" variable="i" concept="i" />
        <mention id="lpp_1943.795" variable="y" concept="you" />
        <mention id="lpp_1943.796" variable="p" concept="person" />
        <mention id="lpp_1943.803" variable="h" concept="he" />
        <mention id="lpp_1943.804" variable="p2" concept="person" />
        <mention id="lpp_1943.805" variable="p2" concept="person" />
        <mention id="lpp_1943.806" variable="y" concept="you" />
        <mention id="lpp_1943.807" variable="p" concept="person" />
        <mention id="lpp_1943.809" variable="y" concept="you" />
        <implicitrole id="lpp_1943.809" parentvariable="s3" parentconcept="stride-01" argument="ARG0" />
        <mention id="lpp_1943.810" variable="y" concept="you" />
        <implicitrole id="lpp_1943.810" parentvariable="w" parentconcept="walk-01" argument="ARG0" />
        <mention id="lpp_1943.811" variable="y" concept="you" />
        <mention id="lpp_1943.812" variable="p" concept="person" />
        <mention id="lpp_1943.813" variable="i" concept="i" />
        <implicitrole id="lpp_1943.813" parentvariable="l2" parentconcept="live-01" argument="ARG0" />
        <mention id="lpp_1943.814" variable="y" concept="you" />
        <mention id="lpp_1943.815" variable="p" concept="person" />
        <mention id="lpp_1943.817" variable="h" concept="he" />
        <mention id="lpp_1943.818" variable="m2" concept="man" />
        <mention id="lpp_1943.819" variable="h" concept="he" />
        <mention id="lpp_1943.820" variable="h" concept="he" />
        <mention id="lpp_1943.821" variable="m2" concept="man" />
        <mention id="lpp_1943.822" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.757" variable="a" concept="and" />
        <mention id="lpp_1943.758" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.758" variable="p2" concept="prince" />
        <mention id="lpp_1943.759" variable="h" concept="he" />
        <mention id="lpp_1943.766" variable="h" concept="he" />
        <implicitrole id="lpp_1943.766" parentvariable="r" parentconcept="respect-01" argument="ARG0" />
        <mention id="lpp_1943.777" variable="p" concept="prince" />
        <mention id="lpp_1943.791" variable="p" concept="prince" />
        <mention id="lpp_1943.804" variable="p" concept="prince" />
        <mention id="lpp_1943.805" variable="h" concept="he" />
        <implicitrole id="lpp_1943.805" parentvariable="s" parentconcept="seek-01" argument="ARG0" />
        <mention id="lpp_1943.806" variable="h" concept="he" />
        <mention id="lpp_1943.809" variable="p" concept="prince" />
        <mention id="lpp_1943.814" variable="p" concept="prince" />
        <mention id="lpp_1943.818" variable="p" concept="prince" />
        <mention id="lpp_1943.819" variable="i" concept="i" />
        <mention id="lpp_1943.821" variable="h" concept="he" />
        <implicitrole id="lpp_1943.821" parentvariable="s" parentconcept="sigh-02" argument="ARG0" />
        <implicitrole id="lpp_1943.821" parentvariable="r" parentconcept="regret-01" argument="ARG0" />
        <mention id="lpp_1943.824" variable="p" concept="prince" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.760" variable="a2" concept="and" />
        <mention id="lpp_1943.818" variable="o" concept="other" />
        <mention id="lpp_1943.819" variable="t" concept="they" />
        <mention id="lpp_1943.821" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.760" variable="k" concept="king" />
        <mention id="lpp_1943.818" variable="k" concept="king" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.760" variable="m" concept="man" />
        <mention id="lpp_1943.818" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.760" variable="b2" concept="businessman" />
        <mention id="lpp_1943.818" variable="b" concept="businessman" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.760" variable="p" concept="person" />
        <mention id="lpp_1943.818" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.760" variable="h2" concept="have-degree-91" />
        <implicitrole id="lpp_1943.761" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.761" variable="w" concept="work-01" />
        <mention id="lpp_1943.764" variable="t" concept="that" />
        <mention id="lpp_1943.765" variable="i" concept="it" />
        <mention id="lpp_1943.783" variable="p" concept="profession" />
        <mention id="lpp_1943.784" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.762" variable="s" concept="star" />
        <mention id="lpp_1943.763" variable="s3" concept="star" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.762" variable="f2" concept="flower" />
        <mention id="lpp_1943.763" variable="f2" concept="flower" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.762" variable="o" concept="or" />
        <mention id="lpp_1943.763" variable="o" concept="or" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.768" variable="p" concept="put-out-09" />
        <mention id="lpp_1943.769" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.769" variable="o" concept="order-01" />
        <mention id="lpp_1943.771" variable="o" concept="order-01" />
        <mention id="lpp_1943.772" variable="o" concept="order-01" />
        <mention id="lpp_1943.776" variable="o" concept="order-01" />
        <mention id="lpp_1943.787" variable="o" concept="order-01" />
        <mention id="lpp_1943.788" variable="o" concept="order-01" />
        <mention id="lpp_1943.790" variable="o" concept="order-01" />
        <mention id="lpp_1943.804" variable="o" concept="order-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.774" variable="l" concept="light-04" />
        <mention id="lpp_1943.775" variable="l" concept="light-04" />
        <mention id="lpp_1943.776" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="lpp_1943.784" variable="d" concept="day" />
        <mention id="lpp_1943.787" variable="t" concept="time" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="lpp_1943.788" variable="c" concept="change-01" />
        <mention id="lpp_1943.789" variable="t2" concept="that" />
        <mention id="lpp_1943.790" variable="c" concept="change-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="lpp_1943.790" variable="t" concept="turn-01" />
        <mention id="lpp_1943.792" variable="t" concept="turn-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="lpp_1943.794" variable="t" concept="that" />
        <mention id="lpp_1943.795" variable="l" concept="last-01" />
        <mention id="lpp_1943.796" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="lpp_1943.797" variable="t" concept="temporal-quantity" />
        <mention id="lpp_1943.798" variable="t" concept="temporal-quantity" />
        <mention id="lpp_1943.799" variable="t" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="lpp_1943.806" variable="w" concept="way" />
        <mention id="lpp_1943.812" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="lpp_1943.807" variable="w" concept="want-01" />
        <implicitrole id="lpp_1943.808" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="lpp_1943.819" variable="s" concept="seem-01" />
        <implicitrole id="lpp_1943.820" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
