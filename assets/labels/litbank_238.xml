<document>
  <sentences docid="litbank_238">
    <amr id="litbank_238.1" order="1" />
    <amr id="litbank_238.2" order="2" />
    <amr id="litbank_238.3" order="3" />
    <amr id="litbank_238.4" order="4" />
    <amr id="litbank_238.5" order="5" />
    <amr id="litbank_238.6" order="6" />
    <amr id="litbank_238.7" order="7" />
    <amr id="litbank_238.8" order="8" />
    <amr id="litbank_238.9" order="9" />
    <amr id="litbank_238.10" order="10" />
    <amr id="litbank_238.11" order="11" />
    <amr id="litbank_238.12" order="12" />
    <amr id="litbank_238.13" order="13" />
    <amr id="litbank_238.14" order="14" />
    <amr id="litbank_238.15" order="15" />
    <amr id="litbank_238.16" order="16" />
    <amr id="litbank_238.17" order="17" />
    <amr id="litbank_238.18" order="18" />
    <amr id="litbank_238.19" order="19" />
    <amr id="litbank_238.20" order="20" />
    <amr id="litbank_238.21" order="21" />
    <amr id="litbank_238.22" order="22" />
    <amr id="litbank_238.23" order="23" />
    <amr id="litbank_238.24" order="24" />
    <amr id="litbank_238.25" order="25" />
    <amr id="litbank_238.26" order="26" />
    <amr id="litbank_238.27" order="27" />
    <amr id="litbank_238.28" order="28" />
    <amr id="litbank_238.29" order="29" />
    <amr id="litbank_238.30" order="30" />
    <amr id="litbank_238.31" order="31" />
    <amr id="litbank_238.32" order="32" />
    <amr id="litbank_238.33" order="33" />
    <amr id="litbank_238.34" order="34" />
    <amr id="litbank_238.35" order="35" />
    <amr id="litbank_238.36" order="36" />
    <amr id="litbank_238.37" order="37" />
    <amr id="litbank_238.38" order="38" />
    <amr id="litbank_238.39" order="39" />
    <amr id="litbank_238.40" order="40" />
    <amr id="litbank_238.41" order="41" />
    <amr id="litbank_238.42" order="42" />
    <amr id="litbank_238.43" order="43" />
    <amr id="litbank_238.44" order="44" />
    <amr id="litbank_238.45" order="45" />
    <amr id="litbank_238.46" order="46" />
    <amr id="litbank_238.47" order="47" />
    <amr id="litbank_238.48" order="48" />
    <amr id="litbank_238.49" order="49" />
    <amr id="litbank_238.50" order="50" />
    <amr id="litbank_238.51" order="51" />
    <amr id="litbank_238.52" order="52" />
    <amr id="litbank_238.53" order="53" />
    <amr id="litbank_238.54" order="54" />
    <amr id="litbank_238.55" order="55" />
    <amr id="litbank_238.56" order="56" />
    <amr id="litbank_238.57" order="57" />
    <amr id="litbank_238.58" order="58" />
    <amr id="litbank_238.59" order="59" />
    <amr id="litbank_238.60" order="60" />
    <amr id="litbank_238.61" order="61" />
    <amr id="litbank_238.62" order="62" />
    <amr id="litbank_238.63" order="63" />
    <amr id="litbank_238.64" order="64" />
    <amr id="litbank_238.65" order="65" />
    <amr id="litbank_238.66" order="66" />
    <amr id="litbank_238.67" order="67" />
    <amr id="litbank_238.68" order="68" />
    <amr id="litbank_238.69" order="69" />
    <amr id="litbank_238.70" order="70" />
    <amr id="litbank_238.71" order="71" />
    <amr id="litbank_238.72" order="72" />
    <amr id="litbank_238.73" order="73" />
    <amr id="litbank_238.74" order="74" />
    <amr id="litbank_238.75" order="75" />
    <amr id="litbank_238.76" order="76" />
    <amr id="litbank_238.77" order="77" />
    <amr id="litbank_238.78" order="78" />
    <amr id="litbank_238.79" order="79" />
    <amr id="litbank_238.80" order="80" />
    <amr id="litbank_238.81" order="81" />
    <amr id="litbank_238.82" order="82" />
    <amr id="litbank_238.83" order="83" />
    <amr id="litbank_238.84" order="84" />
    <amr id="litbank_238.85" order="85" />
    <amr id="litbank_238.86" order="86" />
    <amr id="litbank_238.87" order="87" />
    <amr id="litbank_238.88" order="88" />
    <amr id="litbank_238.89" order="89" />
    <amr id="litbank_238.90" order="90" />
    <amr id="litbank_238.91" order="91" />
    <amr id="litbank_238.92" order="92" />
    <amr id="litbank_238.93" order="93" />
    <amr id="litbank_238.94" order="94" />
    <amr id="litbank_238.95" order="95" />
    <amr id="litbank_238.96" order="96" />
    <amr id="litbank_238.97" order="97" />
    <amr id="litbank_238.98" order="98" />
    <amr id="litbank_238.99" order="99" />
    <amr id="litbank_238.100" order="100" />
    <amr id="litbank_238.101" order="101" />
    <amr id="litbank_238.102" order="102" />
    <amr id="litbank_238.103" order="103" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_238.1" variable="f" concept="facility" />
        <mention id="litbank_238.2" variable="h" concept="here" />
        <mention id="litbank_238.53" variable="l" concept="location" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_238.1" variable="c" concept="city" />
        <mention id="litbank_238.12" variable="c" concept="city" />
        <mention id="litbank_238.20" variable="c" concept="city" />
        <mention id="litbank_238.49" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_238.2" variable="p" concept="person" />
        <mention id="litbank_238.8" variable="y" concept="you" />
        <mention id="litbank_238.9" variable="p" concept="person" />
        <mention id="litbank_238.20" variable="y" concept="you" />
        <mention id="litbank_238.22" variable="y" concept="you" />
        <mention id="litbank_238.22" variable="y2" concept="you" />
        <mention id="litbank_238.23" variable="y" concept="you" />
        <mention id="litbank_238.24" variable="y" concept="you" />
        <mention id="litbank_238.25" variable="y" concept="you" />
        <mention id="litbank_238.26" variable="y" concept="you" />
        <implicitrole id="litbank_238.26" parentvariable="i2" parentconcept="invite-01" argument="ARG0" />
        <implicitrole id="litbank_238.26" parentvariable="p" parentconcept="plan-01" argument="ARG0" />
        <mention id="litbank_238.27" variable="y" concept="you" />
        <mention id="litbank_238.29" variable="y" concept="you" />
        <implicitrole id="litbank_238.29" parentvariable="w" parentconcept="wish-01" argument="ARG0" />
        <mention id="litbank_238.30" variable="y" concept="you" />
        <mention id="litbank_238.31" variable="y" concept="you" />
        <mention id="litbank_238.33" variable="y" concept="you" />
        <mention id="litbank_238.35" variable="p2" concept="person" />
        <mention id="litbank_238.37" variable="p3" concept="person" />
        <mention id="litbank_238.47" variable="y2" concept="you" />
        <mention id="litbank_238.51" variable="y" concept="you" />
        <mention id="litbank_238.58" variable="y" concept="you" />
        <mention id="litbank_238.62" variable="p" concept="person" />
        <mention id="litbank_238.64" variable="y" concept="you" />
        <mention id="litbank_238.72" variable="y" concept="you" />
        <mention id="litbank_238.74" variable="y" concept="you" />
        <mention id="litbank_238.78" variable="y" concept="you" />
        <mention id="litbank_238.79" variable="p3" concept="person" />
        <mention id="litbank_238.79" variable="p4" concept="person" />
        <mention id="litbank_238.80" variable="y" concept="you" />
        <mention id="litbank_238.86" variable="y2" concept="you" />
        <mention id="litbank_238.92" variable="y" concept="you" />
        <mention id="litbank_238.95" variable="y" concept="you" />
        <mention id="litbank_238.100" variable="y" concept="you" />
        <mention id="litbank_238.101" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_238.2" variable="l" concept="letter" />
        <mention id="litbank_238.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_238.3" variable="i" concept="i" />
        <mention id="litbank_238.4" variable="i" concept="i" />
        <implicitrole id="litbank_238.4" parentvariable="d" parentconcept="disburse-01" argument="ARG0" />
        <mention id="litbank_238.5" variable="p" concept="person" />
        <mention id="litbank_238.6" variable="i" concept="i" />
        <mention id="litbank_238.7" variable="i" concept="i" />
        <implicitrole id="litbank_238.8" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="litbank_238.9" variable="i" concept="i" />
        <mention id="litbank_238.10" variable="i" concept="i" />
        <mention id="litbank_238.11" variable="p2" concept="person" />
        <mention id="litbank_238.12" variable="s" concept="she" />
        <mention id="litbank_238.13" variable="s2" concept="she" />
        <mention id="litbank_238.14" variable="s" concept="she" />
        <mention id="litbank_238.17" variable="s" concept="she" />
        <mention id="litbank_238.18" variable="i" concept="i" />
        <mention id="litbank_238.19" variable="i" concept="i" />
        <mention id="litbank_238.19" variable="i3" concept="i" />
        <mention id="litbank_238.20" variable="i" concept="i" />
        <mention id="litbank_238.21" variable="i" concept="i" />
        <mention id="litbank_238.22" variable="i" concept="i" />
        <mention id="litbank_238.23" variable="i" concept="i" />
        <mention id="litbank_238.25" variable="i" concept="i" />
        <mention id="litbank_238.25" variable="i2" concept="i" />
        <implicitrole id="litbank_238.25" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="litbank_238.26" variable="i" concept="i" />
        <mention id="litbank_238.28" variable="i" concept="i" />
        <mention id="litbank_238.29" variable="i" concept="i" />
        <mention id="litbank_238.29" variable="i2" concept="i" />
        <implicitrole id="litbank_238.29" parentvariable="t2" parentconcept="telegraph-01" argument="ARG1" />
        <mention id="litbank_238.30" variable="p" concept="person" />
        <implicitrole id="litbank_238.31" parentvariable="i" parentconcept="invite-01" argument="ARG1" />
        <mention id="litbank_238.33" variable="i" concept="i" />
        <mention id="litbank_238.35" variable="p" concept="person" />
        <mention id="litbank_238.35" variable="i" concept="i" />
        <mention id="litbank_238.37" variable="i" concept="i" />
        <mention id="litbank_238.39" variable="i" concept="i" />
        <mention id="litbank_238.40" variable="i2" concept="i" />
        <mention id="litbank_238.41" variable="i" concept="i" />
        <mention id="litbank_238.42" variable="i" concept="i" />
        <mention id="litbank_238.43" variable="i" concept="i" />
        <mention id="litbank_238.49" variable="m2" concept="mistress" />
        <mention id="litbank_238.50" variable="i" concept="i" />
        <mention id="litbank_238.51" variable="i3" concept="i" />
        <mention id="litbank_238.52" variable="i" concept="i" />
        <mention id="litbank_238.53" variable="i" concept="i" />
        <implicitrole id="litbank_238.53" parentvariable="e" parentconcept="eat-01" argument="ARG0" />
        <mention id="litbank_238.54" variable="i" concept="i" />
        <mention id="litbank_238.55" variable="i" concept="i" />
        <mention id="litbank_238.57" variable="i" concept="i" />
        <mention id="litbank_238.58" variable="i" concept="i" />
        <mention id="litbank_238.59" variable="i2" concept="i" />
        <mention id="litbank_238.62" variable="i" concept="i" />
        <mention id="litbank_238.62" variable="i2" concept="i" />
        <mention id="litbank_238.64" variable="i" concept="i" />
        <mention id="litbank_238.65" variable="i" concept="i" />
        <implicitrole id="litbank_238.66" parentvariable="g" parentconcept="get-03" argument="ARG1" />
        <implicitrole id="litbank_238.66" parentvariable="r" parentconcept="read-up-02" argument="ARG0" />
        <implicitrole id="litbank_238.66" parentvariable="v" parentconcept="visit-01" argument="ARG0" />
        <implicitrole id="litbank_238.66" parentvariable="w" parentconcept="want-01" argument="ARG0" />
        <mention id="litbank_238.67" variable="i" concept="i" />
        <implicitrole id="litbank_238.67" parentvariable="u" parentconcept="undertake-01" argument="ARG0" />
        <mention id="litbank_238.68" variable="i" concept="i" />
        <mention id="litbank_238.71" variable="i" concept="i" />
        <mention id="litbank_238.74" variable="i" concept="i" />
        <implicitrole id="litbank_238.74" parentvariable="e2" parentconcept="eat-01" argument="ARG0" />
        <mention id="litbank_238.77" variable="i" concept="i" />
        <mention id="litbank_238.78" variable="i" concept="i" />
        <mention id="litbank_238.80" variable="i" concept="i" />
        <mention id="litbank_238.81" variable="i" concept="i" />
        <mention id="litbank_238.82" variable="i" concept="i" />
        <implicitrole id="litbank_238.83" parentvariable="s2" parentconcept="stare-01" argument="ARG1" />
        <mention id="litbank_238.84" variable="i" concept="i" />
        <mention id="litbank_238.85" variable="i" concept="i" />
        <mention id="litbank_238.86" variable="i" concept="i" />
        <mention id="litbank_238.87" variable="i" concept="i" />
        <mention id="litbank_238.87" variable="i3" concept="i" />
        <mention id="litbank_238.88" variable="i" concept="i" />
        <mention id="litbank_238.89" variable="i" concept="i" />
        <mention id="litbank_238.89" variable="s2" concept="she" />
        <mention id="litbank_238.95" variable="i" concept="i" />
        <mention id="litbank_238.96" variable="i" concept="i" />
        <mention id="litbank_238.99" variable="i" concept="i" />
        <mention id="litbank_238.100" variable="p" concept="person" />
        <mention id="litbank_238.101" variable="i" concept="i" />
        <mention id="litbank_238.103" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_238.4" variable="p" concept="person" />
        <mention id="litbank_238.9" variable="p2" concept="person" />
        <mention id="litbank_238.13" variable="p" concept="person" />
        <mention id="litbank_238.13" variable="i2" concept="i" />
        <mention id="litbank_238.16" variable="i" concept="i" />
        <mention id="litbank_238.18" variable="h2" concept="he" />
        <mention id="litbank_238.19" variable="p" concept="person" />
        <mention id="litbank_238.20" variable="p3" concept="person" />
        <mention id="litbank_238.20" variable="h" concept="he" />
        <mention id="litbank_238.22" variable="p3" concept="person" />
        <mention id="litbank_238.79" variable="p" concept="person" />
        <mention id="litbank_238.86" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_238.4" variable="o" concept="organization" />
        <mention id="litbank_238.17" variable="o" concept="organization" />
        <mention id="litbank_238.23" variable="a" concept="asylum" />
        <mention id="litbank_238.36" variable="h" concept="home" />
        <implicitrole id="litbank_238.37" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="litbank_238.46" variable="b2" concept="building" />
        <mention id="litbank_238.51" variable="h3" concept="here" />
        <implicitrole id="litbank_238.53" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_238.54" variable="h" concept="here" />
        <implicitrole id="litbank_238.57" parentvariable="e" parentconcept="explore-01" argument="ARG1" />
        <mention id="litbank_238.58" variable="p" concept="place" />
        <mention id="litbank_238.67" variable="h" concept="here" />
        <mention id="litbank_238.74" variable="i3" concept="institution" />
        <mention id="litbank_238.79" variable="o" concept="organization" />
        <mention id="litbank_238.79" variable="h3" concept="here" />
        <mention id="litbank_238.82" variable="i3" concept="institution" />
        <mention id="litbank_238.87" variable="i4" concept="institution" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_238.4" variable="m3" concept="money" />
        <mention id="litbank_238.95" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_238.6" variable="p" concept="person" />
        <mention id="litbank_238.9" variable="a" concept="and" />
        <mention id="litbank_238.10" variable="f2" concept="family" />
        <mention id="litbank_238.14" variable="w" concept="we" />
        <mention id="litbank_238.17" variable="w" concept="we" />
        <mention id="litbank_238.19" variable="y" concept="you" />
        <mention id="litbank_238.35" variable="y" concept="you" />
        <mention id="litbank_238.79" variable="a2" concept="and" />
        <mention id="litbank_238.80" variable="f2" concept="family" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_238.7" variable="c2" concept="child" />
        <mention id="litbank_238.24" variable="c" concept="child" />
        <mention id="litbank_238.59" variable="p" concept="person" />
        <mention id="litbank_238.62" variable="c2" concept="child" />
        <mention id="litbank_238.63" variable="f" concept="face" />
        <mention id="litbank_238.68" variable="h2" concept="human" />
        <mention id="litbank_238.77" variable="c2" concept="child" />
        <implicitrole id="litbank_238.78" parentvariable="s2" parentconcept="speak-01" argument="ARG2" />
        <mention id="litbank_238.79" variable="a3" concept="and" />
        <mention id="litbank_238.83" variable="c" concept="child" />
        <mention id="litbank_238.88" variable="c2" concept="child" />
        <mention id="litbank_238.89" variable="w" concept="we" />
        <mention id="litbank_238.90" variable="t" concept="they" />
        <mention id="litbank_238.90" variable="t2" concept="they" />
        <implicitrole id="litbank_238.91" parentvariable="r" parentconcept="run-02" argument="ARG0" />
        <implicitrole id="litbank_238.91" parentvariable="s" parentconcept="shout-01" argument="ARG0" />
        <implicitrole id="litbank_238.91" parentvariable="c" parentconcept="coast-01" argument="ARG0" />
        <mention id="litbank_238.93" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_238.8" variable="d" concept="doctor" />
        <mention id="litbank_238.86" variable="p" concept="person" />
        <implicitrole id="litbank_238.86" parentvariable="w2" parentconcept="wonderful-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_238.13" variable="p2" concept="person" />
        <mention id="litbank_238.22" variable="p" concept="politician" />
        <implicitrole id="litbank_238.22" parentvariable="v3" parentconcept="view-02" argument="ARG0" />
        <mention id="litbank_238.32" variable="p" concept="person" />
        <mention id="litbank_238.33" variable="h" concept="he" />
        <mention id="litbank_238.64" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_238.21" variable="l" concept="life" />
        <mention id="litbank_238.23" variable="l" concept="life" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_238.25" variable="p" concept="position" />
        <mention id="litbank_238.64" variable="t" concept="thing" />
        <mention id="litbank_238.67" variable="i2" concept="it" />
        <mention id="litbank_238.69" variable="t" concept="thing" />
        <mention id="litbank_238.70" variable="i" concept="it" />
        <mention id="litbank_238.71" variable="j" concept="job" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_238.26" variable="c3" concept="city" />
        <mention id="litbank_238.32" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_238.26" variable="i2" concept="invite-01" />
        <mention id="litbank_238.31" variable="i" concept="invite-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_238.28" variable="a" concept="and" />
        <mention id="litbank_238.29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_238.37" variable="p" concept="person" />
        <mention id="litbank_238.40" variable="p" concept="person" />
        <mention id="litbank_238.41" variable="h" concept="he" />
        <mention id="litbank_238.44" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_238.37" variable="p2" concept="person" />
        <mention id="litbank_238.45" variable="p" concept="person" />
        <mention id="litbank_238.47" variable="s" concept="she" />
        <mention id="litbank_238.48" variable="s" concept="she" />
        <mention id="litbank_238.49" variable="s" concept="she" />
        <mention id="litbank_238.50" variable="s2" concept="she" />
        <mention id="litbank_238.51" variable="s" concept="she" />
        <mention id="litbank_238.52" variable="p" concept="person" />
        <mention id="litbank_238.53" variable="s2" concept="she" />
        <implicitrole id="litbank_238.53" parentvariable="s3" parentconcept="see-01" argument="ARG0" />
        <mention id="litbank_238.73" variable="p" concept="person" />
        <mention id="litbank_238.99" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_238.39" variable="w2" concept="watchman" />
        <mention id="litbank_238.41" variable="w" concept="watchman" />
        <mention id="litbank_238.42" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_238.39" variable="a" concept="and" />
        <mention id="litbank_238.40" variable="t" concept="they" />
        <mention id="litbank_238.41" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_238.46" variable="c" concept="crib" />
        <implicitrole id="litbank_238.48" parentvariable="t" parentconcept="tuck-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_238.49" variable="w" concept="we" />
        <mention id="litbank_238.54" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_238.50" variable="s3" concept="staff" />
        <mention id="litbank_238.76" variable="s" concept="staff" />
        <mention id="litbank_238.82" variable="s2" concept="staff" />
        <mention id="litbank_238.85" variable="p" concept="person" />
        <mention id="litbank_238.86" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_238.51" variable="f" concept="family" />
        <mention id="litbank_238.52" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_238.55" variable="g2" concept="girl" />
        <mention id="litbank_238.56" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_238.59" variable="b" concept="breakfast-01" />
        <mention id="litbank_238.78" variable="b" concept="breakfast-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_238.60" variable="t4" concept="text" />
        <mention id="litbank_238.61" variable="t2" concept="touch" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_238.78" variable="s2" concept="speak-01" />
        <mention id="litbank_238.79" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_238.79" variable="c" concept="change-01" />
        <mention id="litbank_238.82" variable="i2" concept="innovate-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_238.80" variable="f" concept="feature-01" />
        <mention id="litbank_238.81" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_238.86" variable="p3" concept="person" />
        <mention id="litbank_238.87" variable="p" concept="person" />
        <mention id="litbank_238.102" variable="p" concept="person" />
        <mention id="litbank_238.103" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_238.88" variable="a2" concept="afternoon" />
        <mention id="litbank_238.96" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_238.91" variable="o" concept="or" />
        <mention id="litbank_238.92" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_238.97" variable="w" concept="window" />
        <mention id="litbank_238.102" variable="w" concept="window" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_238.97" variable="b" concept="baby" />
        <mention id="litbank_238.98" variable="t" concept="tot" />
        <mention id="litbank_238.102" variable="b" concept="baby" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_238.97" variable="d" concept="dormitory" />
        <mention id="litbank_238.102" variable="d" concept="dormitory" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
