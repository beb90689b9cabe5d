<document>
  <sentences docid="litbank_174">
    <amr id="litbank_174.1" order="1" />
    <amr id="litbank_174.2" order="2" />
    <amr id="litbank_174.3" order="3" />
    <amr id="litbank_174.4" order="4" />
    <amr id="litbank_174.5" order="5" />
    <amr id="litbank_174.6" order="6" />
    <amr id="litbank_174.7" order="7" />
    <amr id="litbank_174.8" order="8" />
    <amr id="litbank_174.9" order="9" />
    <amr id="litbank_174.10" order="10" />
    <amr id="litbank_174.11" order="11" />
    <amr id="litbank_174.12" order="12" />
    <amr id="litbank_174.13" order="13" />
    <amr id="litbank_174.14" order="14" />
    <amr id="litbank_174.15" order="15" />
    <amr id="litbank_174.16" order="16" />
    <amr id="litbank_174.17" order="17" />
    <amr id="litbank_174.18" order="18" />
    <amr id="litbank_174.19" order="19" />
    <amr id="litbank_174.20" order="20" />
    <amr id="litbank_174.21" order="21" />
    <amr id="litbank_174.22" order="22" />
    <amr id="litbank_174.23" order="23" />
    <amr id="litbank_174.24" order="24" />
    <amr id="litbank_174.25" order="25" />
    <amr id="litbank_174.26" order="26" />
    <amr id="litbank_174.27" order="27" />
    <amr id="litbank_174.28" order="28" />
    <amr id="litbank_174.29" order="29" />
    <amr id="litbank_174.30" order="30" />
    <amr id="litbank_174.31" order="31" />
    <amr id="litbank_174.32" order="32" />
    <amr id="litbank_174.33" order="33" />
    <amr id="litbank_174.34" order="34" />
    <amr id="litbank_174.35" order="35" />
    <amr id="litbank_174.36" order="36" />
    <amr id="litbank_174.37" order="37" />
    <amr id="litbank_174.38" order="38" />
    <amr id="litbank_174.39" order="39" />
    <amr id="litbank_174.40" order="40" />
    <amr id="litbank_174.41" order="41" />
    <amr id="litbank_174.42" order="42" />
    <amr id="litbank_174.43" order="43" />
    <amr id="litbank_174.44" order="44" />
    <amr id="litbank_174.45" order="45" />
    <amr id="litbank_174.46" order="46" />
    <amr id="litbank_174.47" order="47" />
    <amr id="litbank_174.48" order="48" />
    <amr id="litbank_174.49" order="49" />
    <amr id="litbank_174.50" order="50" />
    <amr id="litbank_174.51" order="51" />
    <amr id="litbank_174.52" order="52" />
    <amr id="litbank_174.53" order="53" />
    <amr id="litbank_174.54" order="54" />
    <amr id="litbank_174.55" order="55" />
    <amr id="litbank_174.56" order="56" />
    <amr id="litbank_174.57" order="57" />
    <amr id="litbank_174.58" order="58" />
    <amr id="litbank_174.59" order="59" />
    <amr id="litbank_174.60" order="60" />
    <amr id="litbank_174.61" order="61" />
    <amr id="litbank_174.62" order="62" />
    <amr id="litbank_174.63" order="63" />
    <amr id="litbank_174.64" order="64" />
    <amr id="litbank_174.65" order="65" />
    <amr id="litbank_174.66" order="66" />
    <amr id="litbank_174.67" order="67" />
    <amr id="litbank_174.68" order="68" />
    <amr id="litbank_174.69" order="69" />
    <amr id="litbank_174.70" order="70" />
    <amr id="litbank_174.71" order="71" />
    <amr id="litbank_174.72" order="72" />
    <amr id="litbank_174.73" order="73" />
    <amr id="litbank_174.74" order="74" />
    <amr id="litbank_174.75" order="75" />
    <amr id="litbank_174.76" order="76" />
    <amr id="litbank_174.77" order="77" />
    <amr id="litbank_174.78" order="78" />
    <amr id="litbank_174.79" order="79" />
    <amr id="litbank_174.80" order="80" />
    <amr id="litbank_174.81" order="81" />
    <amr id="litbank_174.82" order="82" />
    <amr id="litbank_174.83" order="83" />
    <amr id="litbank_174.84" order="84" />
    <amr id="litbank_174.85" order="85" />
    <amr id="litbank_174.86" order="86" />
    <amr id="litbank_174.87" order="87" />
    <amr id="litbank_174.88" order="88" />
    <amr id="litbank_174.89" order="89" />
    <amr id="litbank_174.90" order="90" />
    <amr id="litbank_174.91" order="91" />
    <amr id="litbank_174.92" order="92" />
    <amr id="litbank_174.93" order="93" />
    <amr id="litbank_174.94" order="94" />
    <amr id="litbank_174.95" order="95" />
    <amr id="litbank_174.96" order="96" />
    <amr id="litbank_174.97" order="97" />
    <amr id="litbank_174.98" order="98" />
    <amr id="litbank_174.99" order="99" />
    <amr id="litbank_174.100" order="100" />
    <amr id="litbank_174.101" order="101" />
    <amr id="litbank_174.102" order="102" />
    <amr id="litbank_174.103" order="103" />
    <amr id="litbank_174.104" order="104" />
    <amr id="litbank_174.105" order="105" />
    <amr id="litbank_174.106" order="106" />
    <amr id="litbank_174.107" order="107" />
    <amr id="litbank_174.108" order="108" />
    <amr id="litbank_174.109" order="109" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_174.1" variable="s" concept="studio" />
        <mention id="litbank_174.5" variable="r" concept="room" />
        <mention id="litbank_174.59" variable="s" concept="studio" />
        <implicitrole id="litbank_174.86" parentvariable="g" parentconcept="go-out-17" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_174.1" variable="g" concept="garden" />
        <mention id="litbank_174.81" variable="g" concept="garden" />
        <mention id="litbank_174.86" variable="g2" concept="garden" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_174.1" variable="d2" concept="door" />
        <mention id="litbank_174.81" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_174.2" variable="l" concept="lord" />
        <mention id="litbank_174.2" variable="h6" concept="he" />
        <implicitrole id="litbank_174.2" parentvariable="s4" parentconcept="smoke-02" argument="ARG0" />
        <mention id="litbank_174.8" variable="p" concept="person" />
        <mention id="litbank_174.11" variable="i" concept="i" />
        <mention id="litbank_174.15" variable="p" concept="person" />
        <mention id="litbank_174.15" variable="h" concept="he" />
        <mention id="litbank_174.17" variable="i" concept="i" />
        <mention id="litbank_174.24" variable="y" concept="you" />
        <mention id="litbank_174.26" variable="p" concept="person" />
        <mention id="litbank_174.27" variable="y" concept="you" />
        <mention id="litbank_174.29" variable="i" concept="i" />
        <mention id="litbank_174.30" variable="i" concept="i" />
        <mention id="litbank_174.39" variable="i" concept="i" />
        <implicitrole id="litbank_174.39" parentvariable="f2" parentconcept="fascinate-01" argument="ARG1" />
        <mention id="litbank_174.40" variable="i" concept="i" />
        <implicitrole id="litbank_174.42" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_174.43" variable="p" concept="person" />
        <mention id="litbank_174.47" variable="y" concept="you" />
        <mention id="litbank_174.48" variable="y" concept="you" />
        <mention id="litbank_174.56" variable="p3" concept="person" />
        <mention id="litbank_174.59" variable="p" concept="person" />
        <mention id="litbank_174.61" variable="y" concept="you" />
        <mention id="litbank_174.72" variable="y" concept="you" />
        <mention id="litbank_174.73" variable="p" concept="person" />
        <mention id="litbank_174.74" variable="i" concept="i" />
        <mention id="litbank_174.75" variable="i" concept="i" />
        <mention id="litbank_174.77" variable="i" concept="i" />
        <implicitrole id="litbank_174.77" parentvariable="h2" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="litbank_174.78" variable="i" concept="i" />
        <mention id="litbank_174.79" variable="i" concept="i" />
        <mention id="litbank_174.80" variable="i" concept="i" />
        <mention id="litbank_174.81" variable="p2" concept="person" />
        <implicitrole id="litbank_174.81" parentvariable="m" parentconcept="marry-01" argument="ARG1" />
        <mention id="litbank_174.82" variable="y" concept="you" />
        <mention id="litbank_174.83" variable="y" concept="you" />
        <mention id="litbank_174.84" variable="y" concept="you" />
        <mention id="litbank_174.85" variable="y" concept="you" />
        <mention id="litbank_174.86" variable="p" concept="person" />
        <mention id="litbank_174.86" variable="i2" concept="i" />
        <mention id="litbank_174.89" variable="p2" concept="person" />
        <mention id="litbank_174.90" variable="h" concept="he" />
        <implicitrole id="litbank_174.90" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="litbank_174.94" variable="p" concept="person" />
        <mention id="litbank_174.95" variable="i" concept="i" />
        <mention id="litbank_174.96" variable="i" concept="i" />
        <mention id="litbank_174.97" variable="i" concept="i" />
        <mention id="litbank_174.98" variable="y" concept="you" />
        <mention id="litbank_174.102" variable="p6" concept="person" />
        <mention id="litbank_174.106" variable="p" concept="person" />
        <mention id="litbank_174.108" variable="h" concept="he" />
        <mention id="litbank_174.109" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_174.2" variable="d" concept="divan" />
        <mention id="litbank_174.26" variable="d" concept="divan" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_174.3" variable="g" concept="grass" />
        <mention id="litbank_174.88" variable="g" concept="grass" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_174.4" variable="c" concept="city" />
        <mention id="litbank_174.69" variable="t2" concept="town" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_174.5" variable="m2" concept="man" />
        <mention id="litbank_174.6" variable="f2" concept="form" />
        <mention id="litbank_174.29" variable="p3" concept="person" />
        <mention id="litbank_174.30" variable="h" concept="he" />
        <mention id="litbank_174.39" variable="p" concept="person" />
        <mention id="litbank_174.41" variable="h3" concept="he" />
        <mention id="litbank_174.42" variable="h" concept="he" />
        <mention id="litbank_174.44" variable="h" concept="he" />
        <mention id="litbank_174.46" variable="h" concept="he" />
        <mention id="litbank_174.56" variable="p2" concept="person" />
        <mention id="litbank_174.57" variable="p" concept="person" />
        <mention id="litbank_174.58" variable="h" concept="he" />
        <mention id="litbank_174.60" variable="h" concept="he" />
        <mention id="litbank_174.96" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_174.5" variable="p3" concept="person" />
        <mention id="litbank_174.5" variable="w" concept="whose" />
        <mention id="litbank_174.6" variable="p3" concept="person" />
        <implicitrole id="litbank_174.6" parentvariable="s" parentconcept="smile-01" argument="ARG0" />
        <mention id="litbank_174.7" variable="h" concept="he" />
        <mention id="litbank_174.8" variable="p2" concept="person" />
        <mention id="litbank_174.9" variable="y" concept="you" />
        <mention id="litbank_174.13" variable="h" concept="he" />
        <mention id="litbank_174.14" variable="i" concept="i" />
        <implicitrole id="litbank_174.15" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <implicitrole id="litbank_174.16" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <mention id="litbank_174.17" variable="f" concept="fellow" />
        <mention id="litbank_174.18" variable="y" concept="you" />
        <mention id="litbank_174.20" variable="y" concept="you" />
        <mention id="litbank_174.21" variable="y" concept="you" />
        <mention id="litbank_174.22" variable="y" concept="you" />
        <mention id="litbank_174.23" variable="y" concept="you" />
        <mention id="litbank_174.24" variable="h" concept="he" />
        <mention id="litbank_174.25" variable="i" concept="i" />
        <mention id="litbank_174.27" variable="i" concept="i" />
        <mention id="litbank_174.28" variable="y" concept="you" />
        <mention id="litbank_174.29" variable="p" concept="person" />
        <mention id="litbank_174.30" variable="p2" concept="person" />
        <mention id="litbank_174.34" variable="y" concept="you" />
        <mention id="litbank_174.39" variable="y" concept="you" />
        <mention id="litbank_174.42" variable="p" concept="person" />
        <mention id="litbank_174.43" variable="a2" concept="artist" />
        <mention id="litbank_174.44" variable="i" concept="i" />
        <mention id="litbank_174.45" variable="i" concept="i" />
        <mention id="litbank_174.46" variable="i" concept="i" />
        <mention id="litbank_174.48" variable="i" concept="i" />
        <mention id="litbank_174.56" variable="i" concept="i" />
        <mention id="litbank_174.59" variable="p2" concept="person" />
        <implicitrole id="litbank_174.59" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_174.61" variable="i2" concept="i" />
        <mention id="litbank_174.63" variable="i" concept="i" />
        <mention id="litbank_174.64" variable="i" concept="i" />
        <implicitrole id="litbank_174.65" parentvariable="s" parentconcept="surrender-01" argument="ARG0" />
        <mention id="litbank_174.66" variable="i" concept="i" />
        <mention id="litbank_174.69" variable="i" concept="i" />
        <mention id="litbank_174.70" variable="i" concept="i" />
        <mention id="litbank_174.71" variable="i" concept="i" />
        <mention id="litbank_174.72" variable="i" concept="i" />
        <mention id="litbank_174.73" variable="p2" concept="person" />
        <mention id="litbank_174.74" variable="y" concept="you" />
        <mention id="litbank_174.81" variable="p" concept="person" />
        <mention id="litbank_174.82" variable="i" concept="i" />
        <mention id="litbank_174.90" variable="p" concept="person" />
        <mention id="litbank_174.92" variable="p" concept="person" />
        <mention id="litbank_174.93" variable="y" concept="you" />
        <mention id="litbank_174.94" variable="i" concept="i" />
        <implicitrole id="litbank_174.94" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_174.95" variable="y" concept="you" />
        <mention id="litbank_174.96" variable="y" concept="you" />
        <mention id="litbank_174.98" variable="i" concept="i" />
        <mention id="litbank_174.99" variable="y" concept="you" />
        <mention id="litbank_174.100" variable="y" concept="you" />
        <mention id="litbank_174.102" variable="p" concept="person" />
        <mention id="litbank_174.105" variable="i" concept="i" />
        <implicitrole id="litbank_174.108" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_174.109" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_174.5" variable="p" concept="portrait" />
        <mention id="litbank_174.8" variable="i" concept="it" />
        <mention id="litbank_174.9" variable="i" concept="it" />
        <mention id="litbank_174.13" variable="i" concept="it" />
        <mention id="litbank_174.14" variable="i2" concept="it" />
        <mention id="litbank_174.16" variable="i" concept="it" />
        <mention id="litbank_174.23" variable="t" concept="this" />
        <mention id="litbank_174.24" variable="i" concept="it" />
        <mention id="litbank_174.25" variable="i2" concept="it" />
        <mention id="litbank_174.28" variable="i" concept="it" />
        <mention id="litbank_174.39" variable="p2" concept="picture" />
        <mention id="litbank_174.96" variable="p" concept="picture" />
        <mention id="litbank_174.100" variable="i" concept="it" />
        <mention id="litbank_174.105" variable="p" concept="picture" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_174.6" variable="f" concept="face" />
        <mention id="litbank_174.6" variable="t" concept="there" />
        <mention id="litbank_174.29" variable="f" concept="face" />
        <mention id="litbank_174.109" variable="f" concept="face" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_174.7" variable="e" concept="eye" />
        <mention id="litbank_174.92" variable="e" concept="eye" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_174.9" variable="c" concept="city" />
        <mention id="litbank_174.12" variable="l" concept="location" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_174.10" variable="o" concept="organization" />
        <mention id="litbank_174.11" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_174.11" variable="p" concept="person" />
        <mention id="litbank_174.11" variable="p6" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_174.11" variable="p3" concept="picture" />
        <mention id="litbank_174.11" variable="p4" concept="picture" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_174.13" variable="s" concept="send-01" />
        <mention id="litbank_174.14" variable="s" concept="send-01" />
        <mention id="litbank_174.16" variable="s" concept="send-01" />
        <implicitrole id="litbank_174.17" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_174.20" variable="w" concept="world" />
        <mention id="litbank_174.22" variable="w" concept="world" />
        <mention id="litbank_174.51" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_174.20" variable="r" concept="reputation" />
        <mention id="litbank_174.21" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_174.24" variable="l" concept="laugh-01" />
        <mention id="litbank_174.26" variable="l" concept="laugh-01" />
        <mention id="litbank_174.27" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_174.25" variable="p" concept="put-01" />
        <mention id="litbank_174.27" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_174.34" variable="m" concept="man" />
        <mention id="litbank_174.35" variable="t" concept="they" />
        <mention id="litbank_174.37" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_174.36" variable="c" concept="church" />
        <mention id="litbank_174.37" variable="c2" concept="church" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_174.39" variable="t" concept="think-01" />
        <mention id="litbank_174.40" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_174.41" variable="w" concept="we" />
        <mention id="litbank_174.86" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_174.42" variable="r" concept="resemble-01" />
        <mention id="litbank_174.44" variable="r" concept="resemble-01" />
        <mention id="litbank_174.45" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_174.51" variable="a" concept="and" />
        <mention id="litbank_174.52" variable="t" concept="they" />
        <mention id="litbank_174.53" variable="t" concept="they" />
        <mention id="litbank_174.54" variable="t" concept="they" />
        <mention id="litbank_174.55" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_174.58" variable="t" concept="that" />
        <mention id="litbank_174.60" variable="t" concept="that" />
        <mention id="litbank_174.61" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_174.58" variable="n" concept="name-01" />
        <implicitrole id="litbank_174.59" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_174.61" variable="i" concept="intend-01" />
        <mention id="litbank_174.62" variable="c2" concept="concern-02" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_174.62" variable="a" concept="amr-unknown" />
        <implicitrole id="litbank_174.63" parentvariable="e" parentconcept="explain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_174.64" variable="p" concept="person" />
        <mention id="litbank_174.65" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_174.64" variable="t" concept="tell-01" />
        <mention id="litbank_174.65" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_174.66" variable="s" concept="secrecy" />
        <mention id="litbank_174.67" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_174.69" variable="t" concept="tell-01" />
        <mention id="litbank_174.71" variable="i2" concept="it" />
        <mention id="litbank_174.72" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-35">
        <implicitrole id="litbank_174.74" parentvariable="m" parentconcept="marry-01" argument="ARG2" />
        <mention id="litbank_174.75" variable="p" concept="person" />
        <mention id="litbank_174.75" variable="p2" concept="person" />
        <mention id="litbank_174.77" variable="p" concept="person" />
        <implicitrole id="litbank_174.77" parentvariable="h2" parentconcept="have-degree-91" argument="ARG1" />
        <mention id="litbank_174.78" variable="s" concept="she" />
        <mention id="litbank_174.79" variable="s" concept="she" />
        <mention id="litbank_174.80" variable="s" concept="she" />
        <implicitrole id="litbank_174.82" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_174.74" variable="m" concept="marry-01" />
        <mention id="litbank_174.81" variable="m" concept="marry-01" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_174.76" variable="w" concept="we" />
        <mention id="litbank_174.76" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_174.76" variable="t" concept="tell-01" />
        <mention id="litbank_174.77" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_174.79" variable="m" concept="make-01" />
        <mention id="litbank_174.80" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_174.90" variable="q" concept="question-01" />
        <mention id="litbank_174.91" variable="t" concept="that" />
        <implicitrole id="litbank_174.93" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <mention id="litbank_174.95" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_174.91" variable="a" concept="amr-unknown" />
        <implicitrole id="litbank_174.92" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_174.96" variable="e2" concept="exhibit-01" />
        <mention id="litbank_174.100" variable="i2" concept="it" />
        <mention id="litbank_174.105" variable="e" concept="exhibit-01" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_174.96" variable="t" concept="thing" />
        <mention id="litbank_174.97" variable="r" concept="reason" />
        <mention id="litbank_174.98" variable="r" concept="reason" />
        <mention id="litbank_174.105" variable="f" concept="fear-01" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_174.98" variable="t" concept="tell-01" />
        <implicitrole id="litbank_174.99" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_174.100" variable="c" concept="cause-01" />
        <mention id="litbank_174.101" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_174.102" variable="p5" concept="person" />
        <mention id="litbank_174.103" variable="p" concept="person" />
        <mention id="litbank_174.104" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_174.102" variable="a" concept="artist" />
        <mention id="litbank_174.104" variable="p" concept="person" />
        <implicitrole id="litbank_174.104" parentvariable="r2" parentconcept="reveal-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_174.105" variable="s2" concept="secret" />
        <mention id="litbank_174.107" variable="t" concept="that" />
        <implicitrole id="litbank_174.109" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_174.107" variable="a" concept="and" />
        <implicitrole id="litbank_174.108" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
