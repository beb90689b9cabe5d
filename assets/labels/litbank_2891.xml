<document>
  <sentences docid="litbank_2891">
    <amr id="litbank_2891.1" order="1" />
    <amr id="litbank_2891.2" order="2" />
    <amr id="litbank_2891.3" order="3" />
    <amr id="litbank_2891.4" order="4" />
    <amr id="litbank_2891.5" order="5" />
    <amr id="litbank_2891.6" order="6" />
    <amr id="litbank_2891.7" order="7" />
    <amr id="litbank_2891.8" order="8" />
    <amr id="litbank_2891.9" order="9" />
    <amr id="litbank_2891.10" order="10" />
    <amr id="litbank_2891.11" order="11" />
    <amr id="litbank_2891.12" order="12" />
    <amr id="litbank_2891.13" order="13" />
    <amr id="litbank_2891.14" order="14" />
    <amr id="litbank_2891.15" order="15" />
    <amr id="litbank_2891.16" order="16" />
    <amr id="litbank_2891.17" order="17" />
    <amr id="litbank_2891.18" order="18" />
    <amr id="litbank_2891.19" order="19" />
    <amr id="litbank_2891.20" order="20" />
    <amr id="litbank_2891.21" order="21" />
    <amr id="litbank_2891.22" order="22" />
    <amr id="litbank_2891.23" order="23" />
    <amr id="litbank_2891.24" order="24" />
    <amr id="litbank_2891.25" order="25" />
    <amr id="litbank_2891.26" order="26" />
    <amr id="litbank_2891.27" order="27" />
    <amr id="litbank_2891.28" order="28" />
    <amr id="litbank_2891.29" order="29" />
    <amr id="litbank_2891.30" order="30" />
    <amr id="litbank_2891.31" order="31" />
    <amr id="litbank_2891.32" order="32" />
    <amr id="litbank_2891.33" order="33" />
    <amr id="litbank_2891.34" order="34" />
    <amr id="litbank_2891.35" order="35" />
    <amr id="litbank_2891.36" order="36" />
    <amr id="litbank_2891.37" order="37" />
    <amr id="litbank_2891.38" order="38" />
    <amr id="litbank_2891.39" order="39" />
    <amr id="litbank_2891.40" order="40" />
    <amr id="litbank_2891.41" order="41" />
    <amr id="litbank_2891.42" order="42" />
    <amr id="litbank_2891.43" order="43" />
    <amr id="litbank_2891.44" order="44" />
    <amr id="litbank_2891.45" order="45" />
    <amr id="litbank_2891.46" order="46" />
    <amr id="litbank_2891.47" order="47" />
    <amr id="litbank_2891.48" order="48" />
    <amr id="litbank_2891.49" order="49" />
    <amr id="litbank_2891.50" order="50" />
    <amr id="litbank_2891.51" order="51" />
    <amr id="litbank_2891.52" order="52" />
    <amr id="litbank_2891.53" order="53" />
    <amr id="litbank_2891.54" order="54" />
    <amr id="litbank_2891.55" order="55" />
    <amr id="litbank_2891.56" order="56" />
    <amr id="litbank_2891.57" order="57" />
    <amr id="litbank_2891.58" order="58" />
    <amr id="litbank_2891.59" order="59" />
    <amr id="litbank_2891.60" order="60" />
    <amr id="litbank_2891.61" order="61" />
    <amr id="litbank_2891.62" order="62" />
    <amr id="litbank_2891.63" order="63" />
    <amr id="litbank_2891.64" order="64" />
    <amr id="litbank_2891.65" order="65" />
    <amr id="litbank_2891.66" order="66" />
    <amr id="litbank_2891.67" order="67" />
    <amr id="litbank_2891.68" order="68" />
    <amr id="litbank_2891.69" order="69" />
    <amr id="litbank_2891.70" order="70" />
    <amr id="litbank_2891.71" order="71" />
    <amr id="litbank_2891.72" order="72" />
    <amr id="litbank_2891.73" order="73" />
    <amr id="litbank_2891.74" order="74" />
    <amr id="litbank_2891.75" order="75" />
    <amr id="litbank_2891.76" order="76" />
    <amr id="litbank_2891.77" order="77" />
    <amr id="litbank_2891.78" order="78" />
    <amr id="litbank_2891.79" order="79" />
    <amr id="litbank_2891.80" order="80" />
    <amr id="litbank_2891.81" order="81" />
    <amr id="litbank_2891.82" order="82" />
    <amr id="litbank_2891.83" order="83" />
    <amr id="litbank_2891.84" order="84" />
    <amr id="litbank_2891.85" order="85" />
    <amr id="litbank_2891.86" order="86" />
    <amr id="litbank_2891.87" order="87" />
    <amr id="litbank_2891.88" order="88" />
    <amr id="litbank_2891.89" order="89" />
    <amr id="litbank_2891.90" order="90" />
    <amr id="litbank_2891.91" order="91" />
    <amr id="litbank_2891.92" order="92" />
    <amr id="litbank_2891.93" order="93" />
    <amr id="litbank_2891.94" order="94" />
    <amr id="litbank_2891.95" order="95" />
    <amr id="litbank_2891.96" order="96" />
    <amr id="litbank_2891.97" order="97" />
    <amr id="litbank_2891.98" order="98" />
    <amr id="litbank_2891.99" order="99" />
    <amr id="litbank_2891.100" order="100" />
    <amr id="litbank_2891.101" order="101" />
    <amr id="litbank_2891.102" order="102" />
    <amr id="litbank_2891.103" order="103" />
    <amr id="litbank_2891.104" order="104" />
    <amr id="litbank_2891.105" order="105" />
    <amr id="litbank_2891.106" order="106" />
    <amr id="litbank_2891.107" order="107" />
    <amr id="litbank_2891.108" order="108" />
    <amr id="litbank_2891.109" order="109" />
    <amr id="litbank_2891.110" order="110" />
    <amr id="litbank_2891.111" order="111" />
    <amr id="litbank_2891.112" order="112" />
    <amr id="litbank_2891.113" order="113" />
    <amr id="litbank_2891.114" order="114" />
    <amr id="litbank_2891.115" order="115" />
    <amr id="litbank_2891.116" order="116" />
    <amr id="litbank_2891.117" order="117" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_2891.1" variable="p3" concept="person" />
        <implicitrole id="litbank_2891.3" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2891.12" variable="i" concept="i" />
        <mention id="litbank_2891.15" variable="i" concept="i" />
        <implicitrole id="litbank_2891.15" parentvariable="h3" parentconcept="host-01" argument="ARG1" />
        <mention id="litbank_2891.16" variable="i" concept="i" />
        <mention id="litbank_2891.18" variable="i" concept="i" />
        <mention id="litbank_2891.20" variable="i" concept="i" />
        <mention id="litbank_2891.21" variable="i" concept="i" />
        <mention id="litbank_2891.26" variable="i" concept="i" />
        <mention id="litbank_2891.27" variable="i" concept="i" />
        <mention id="litbank_2891.30" variable="i" concept="i" />
        <mention id="litbank_2891.34" variable="i" concept="i" />
        <mention id="litbank_2891.37" variable="i" concept="i" />
        <mention id="litbank_2891.39" variable="i" concept="i" />
        <mention id="litbank_2891.42" variable="i2" concept="i" />
        <mention id="litbank_2891.43" variable="i2" concept="i" />
        <mention id="litbank_2891.45" variable="i" concept="i" />
        <implicitrole id="litbank_2891.53" parentvariable="l" parentconcept="love-01" argument="ARG0" />
        <implicitrole id="litbank_2891.54" parentvariable="l" parentconcept="love-01" argument="ARG0" />
        <implicitrole id="litbank_2891.55" parentvariable="l" parentconcept="love-01" argument="ARG0" />
        <implicitrole id="litbank_2891.55" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_2891.57" variable="i" concept="i" />
        <mention id="litbank_2891.58" variable="p" concept="person" />
        <mention id="litbank_2891.59" variable="i" concept="i" />
        <mention id="litbank_2891.60" variable="i" concept="i" />
        <mention id="litbank_2891.61" variable="i" concept="i" />
        <mention id="litbank_2891.63" variable="i" concept="i" />
        <mention id="litbank_2891.64" variable="i" concept="i" />
        <mention id="litbank_2891.65" variable="i" concept="i" />
        <implicitrole id="litbank_2891.66" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2891.67" variable="i" concept="i" />
        <mention id="litbank_2891.68" variable="i" concept="i" />
        <mention id="litbank_2891.69" variable="i" concept="i" />
        <mention id="litbank_2891.70" variable="i" concept="i" />
        <mention id="litbank_2891.71" variable="i3" concept="i" />
        <mention id="litbank_2891.72" variable="i" concept="i" />
        <mention id="litbank_2891.76" variable="i" concept="i" />
        <mention id="litbank_2891.76" variable="i2" concept="i" />
        <implicitrole id="litbank_2891.78" parentvariable="t" parentconcept="thank-01" argument="ARG0" />
        <mention id="litbank_2891.80" variable="p" concept="person" />
        <mention id="litbank_2891.81" variable="i" concept="i" />
        <mention id="litbank_2891.82" variable="p2" concept="person" />
        <mention id="litbank_2891.94" variable="s2" concept="she" />
        <mention id="litbank_2891.98" variable="p" concept="person" />
        <mention id="litbank_2891.105" variable="p2" concept="person" />
        <mention id="litbank_2891.108" variable="p" concept="person" />
        <mention id="litbank_2891.108" variable="s2" concept="she" />
        <mention id="litbank_2891.112" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_2891.1" variable="p2" concept="person" />
        <mention id="litbank_2891.3" variable="p" concept="person" />
        <mention id="litbank_2891.20" variable="y" concept="you" />
        <mention id="litbank_2891.21" variable="y" concept="you" />
        <mention id="litbank_2891.23" variable="y" concept="you" />
        <implicitrole id="litbank_2891.24" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="litbank_2891.26" variable="y" concept="you" />
        <mention id="litbank_2891.42" variable="y" concept="you" />
        <mention id="litbank_2891.42" variable="p2" concept="person" />
        <implicitrole id="litbank_2891.53" parentvariable="l" parentconcept="love-01" argument="ARG1" />
        <mention id="litbank_2891.55" variable="y" concept="you" />
        <mention id="litbank_2891.56" variable="y" concept="you" />
        <mention id="litbank_2891.59" variable="p" concept="person" />
        <mention id="litbank_2891.66" variable="p" concept="person" />
        <mention id="litbank_2891.70" variable="y" concept="you" />
        <mention id="litbank_2891.78" variable="y" concept="you" />
        <mention id="litbank_2891.79" variable="y" concept="you" />
        <mention id="litbank_2891.80" variable="y" concept="you" />
        <mention id="litbank_2891.81" variable="p" concept="person" />
        <implicitrole id="litbank_2891.81" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2891.82" variable="p" concept="person" />
        <mention id="litbank_2891.84" variable="i" concept="i" />
        <mention id="litbank_2891.85" variable="i" concept="i" />
        <mention id="litbank_2891.87" variable="i" concept="i" />
        <mention id="litbank_2891.88" variable="s2" concept="she" />
        <implicitrole id="litbank_2891.90" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_2891.90" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_2891.91" variable="p2" concept="person" />
        <mention id="litbank_2891.94" variable="p" concept="person" />
        <mention id="litbank_2891.94" variable="p2" concept="person" />
        <mention id="litbank_2891.95" variable="i" concept="i" />
        <mention id="litbank_2891.96" variable="i" concept="i" />
        <mention id="litbank_2891.98" variable="i" concept="i" />
        <mention id="litbank_2891.100" variable="p" concept="person" />
        <mention id="litbank_2891.108" variable="i" concept="i" />
        <mention id="litbank_2891.110" variable="i" concept="i" />
        <mention id="litbank_2891.112" variable="i" concept="i" />
        <mention id="litbank_2891.113" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_2891.2" variable="e" concept="end-01" />
        <mention id="litbank_2891.3" variable="i" concept="it" />
        <mention id="litbank_2891.4" variable="i" concept="it" />
        <implicitrole id="litbank_2891.5" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <mention id="litbank_2891.10" variable="h" concept="house" />
        <mention id="litbank_2891.11" variable="h" concept="house" />
        <mention id="litbank_2891.16" variable="i2" concept="it" />
        <mention id="litbank_2891.17" variable="h" concept="house" />
        <implicitrole id="litbank_2891.21" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_2891.24" variable="h3" concept="here" />
        <mention id="litbank_2891.29" variable="h" concept="house" />
        <mention id="litbank_2891.36" variable="h" concept="here" />
        <implicitrole id="litbank_2891.44" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_2891.47" variable="i" concept="it" />
        <mention id="litbank_2891.58" variable="f" concept="facility" />
        <mention id="litbank_2891.73" variable="h4" concept="house" />
        <mention id="litbank_2891.74" variable="h" concept="here" />
        <mention id="litbank_2891.74" variable="i" concept="it" />
        <mention id="litbank_2891.80" variable="f" concept="facility" />
        <mention id="litbank_2891.81" variable="h4" concept="here" />
        <implicitrole id="litbank_2891.108" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_2891.3" variable="w" concept="we" />
        <mention id="litbank_2891.16" variable="w2" concept="we" />
        <mention id="litbank_2891.17" variable="w" concept="we" />
        <mention id="litbank_2891.18" variable="w" concept="we" />
        <mention id="litbank_2891.47" variable="w" concept="we" />
        <mention id="litbank_2891.66" variable="w" concept="we" />
        <mention id="litbank_2891.86" variable="w" concept="we" />
        <mention id="litbank_2891.97" variable="w" concept="we" />
        <mention id="litbank_2891.98" variable="a" concept="and" />
        <implicitrole id="litbank_2891.101" parentvariable="s" parentconcept="see-01" argument="ARG0" />
        <mention id="litbank_2891.102" variable="w" concept="we" />
        <mention id="litbank_2891.104" variable="w2" concept="we" />
        <mention id="litbank_2891.105" variable="w" concept="we" />
        <mention id="litbank_2891.108" variable="w" concept="we" />
        <mention id="litbank_2891.114" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_2891.5" variable="p3" concept="person" />
        <mention id="litbank_2891.81" variable="p2" concept="person" />
        <mention id="litbank_2891.87" variable="p" concept="person" />
        <mention id="litbank_2891.111" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="litbank_2891.5" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_2891.15" variable="a" concept="and" />
        <mention id="litbank_2891.17" variable="t" concept="they" />
        <mention id="litbank_2891.18" variable="t" concept="they" />
        <mention id="litbank_2891.21" variable="t2" concept="they" />
        <implicitrole id="litbank_2891.24" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_2891.81" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_2891.86" variable="a" concept="and" />
        <mention id="litbank_2891.87" variable="t" concept="they" />
        <mention id="litbank_2891.97" variable="f" concept="family" />
        <mention id="litbank_2891.104" variable="f" concept="family" />
        <mention id="litbank_2891.105" variable="t2" concept="they" />
        <mention id="litbank_2891.105" variable="t4" concept="thing" />
        <mention id="litbank_2891.106" variable="t" concept="they" />
        <mention id="litbank_2891.108" variable="t" concept="they" />
        <implicitrole id="litbank_2891.108" parentvariable="a" parentconcept="ask-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_2891.5" variable="w" concept="we" />
        <mention id="litbank_2891.24" variable="w" concept="we" />
        <mention id="litbank_2891.51" variable="w" concept="we" />
        <mention id="litbank_2891.73" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_2891.6" variable="h" concept="hall" />
        <mention id="litbank_2891.7" variable="h" concept="hall" />
        <mention id="litbank_2891.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_2891.8" variable="f" concept="floor" />
        <mention id="litbank_2891.9" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_2891.10" variable="g" concept="garden" />
        <mention id="litbank_2891.11" variable="g" concept="garden" />
        <mention id="litbank_2891.17" variable="g3" concept="garden" />
        <mention id="litbank_2891.30" variable="g" concept="garden" />
        <mention id="litbank_2891.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_2891.11" variable="m" concept="meadow" />
        <mention id="litbank_2891.34" variable="m" concept="meadow" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_2891.11" variable="e" concept="elm" />
        <mention id="litbank_2891.12" variable="t" concept="tree" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_2891.13" variable="v" concept="vine" />
        <mention id="litbank_2891.28" variable="v" concept="vine" />
        <mention id="litbank_2891.29" variable="v" concept="vine" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_2891.15" variable="p2" concept="person" />
        <mention id="litbank_2891.18" variable="p2" concept="person" />
        <mention id="litbank_2891.39" variable="p2" concept="person" />
        <mention id="litbank_2891.64" variable="p" concept="person" />
        <mention id="litbank_2891.65" variable="h" concept="he" />
        <implicitrole id="litbank_2891.65" parentvariable="s4" parentconcept="set-02" argument="ARG0" />
        <mention id="litbank_2891.71" variable="p2" concept="person" />
        <implicitrole id="litbank_2891.71" parentvariable="k" parentconcept="knock-01" argument="ARG0" />
        <mention id="litbank_2891.86" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_2891.15" variable="p" concept="person" />
        <mention id="litbank_2891.18" variable="p" concept="person" />
        <mention id="litbank_2891.30" variable="p" concept="person" />
        <mention id="litbank_2891.31" variable="s" concept="she" />
        <mention id="litbank_2891.32" variable="s" concept="she" />
        <mention id="litbank_2891.33" variable="s" concept="she" />
        <mention id="litbank_2891.34" variable="s" concept="she" />
        <mention id="litbank_2891.35" variable="s" concept="she" />
        <mention id="litbank_2891.35" variable="s3" concept="she" />
        <mention id="litbank_2891.41" variable="p" concept="person" />
        <mention id="litbank_2891.44" variable="p" concept="person" />
        <mention id="litbank_2891.46" variable="p" concept="person" />
        <mention id="litbank_2891.61" variable="p" concept="person" />
        <mention id="litbank_2891.86" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_2891.17" variable="s" concept="settle-02" />
        <implicitrole id="litbank_2891.18" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_2891.21" variable="p" concept="person" />
        <mention id="litbank_2891.22" variable="h" concept="he" />
        <mention id="litbank_2891.23" variable="h3" concept="he" />
        <mention id="litbank_2891.23" variable="s3" concept="schoolboy" />
        <mention id="litbank_2891.24" variable="h5" concept="he" />
        <mention id="litbank_2891.25" variable="p" concept="person" />
        <mention id="litbank_2891.54" variable="p" concept="person" />
        <mention id="litbank_2891.108" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_2891.22" variable="c" concept="city" />
        <mention id="litbank_2891.113" variable="c" concept="city" />
        <mention id="litbank_2891.117" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_2891.22" variable="g" concept="get-01" />
        <mention id="litbank_2891.23" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_2891.24" variable="p" concept="person" />
        <mention id="litbank_2891.37" variable="p2" concept="person" />
        <mention id="litbank_2891.38" variable="h" concept="he" />
        <mention id="litbank_2891.73" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_2891.25" variable="f" concept="family" />
        <mention id="litbank_2891.37" variable="t" concept="they" />
        <mention id="litbank_2891.40" variable="t3" concept="they" />
        <mention id="litbank_2891.43" variable="s2" concept="string-entity" />
        <mention id="litbank_2891.60" variable="t" concept="they" />
        <mention id="litbank_2891.62" variable="t" concept="they" />
        <mention id="litbank_2891.64" variable="t2" concept="they" />
        <mention id="litbank_2891.72" variable="t" concept="they" />
        <mention id="litbank_2891.74" variable="c" concept="clan" />
        <mention id="litbank_2891.76" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_2891.27" variable="l" concept="letter" />
        <implicitrole id="litbank_2891.27" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <mention id="litbank_2891.56" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_2891.34" variable="l" concept="lawn" />
        <mention id="litbank_2891.50" variable="l" concept="lawn" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_2891.35" variable="h2" concept="hay" />
        <mention id="litbank_2891.41" variable="h" concept="hay" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_2891.37" variable="p" concept="practice-01" />
        <implicitrole id="litbank_2891.38" parentvariable="s3" parentconcept="stop-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_2891.37" variable="c" concept="croquet" />
        <implicitrole id="litbank_2891.37" parentvariable="p" parentconcept="practice-01" argument="ARG1" />
        <implicitrole id="litbank_2891.39" parentvariable="p" parentconcept="practice-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_2891.40" variable="p" concept="person" />
        <mention id="litbank_2891.46" variable="p2" concept="person" />
        <mention id="litbank_2891.75" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_2891.42" variable="a4" concept="and" />
        <implicitrole id="litbank_2891.42" parentvariable="p" parentconcept="put-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_2891.47" variable="e3" concept="eye" />
        <mention id="litbank_2891.48" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_2891.49" variable="r" concept="rose" />
        <mention id="litbank_2891.50" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_2891.50" variable="a2" concept="and" />
        <mention id="litbank_2891.51" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_2891.55" variable="p" concept="person" />
        <mention id="litbank_2891.82" variable="p4" concept="person" />
        <mention id="litbank_2891.84" variable="p2" concept="person" />
        <mention id="litbank_2891.85" variable="y" concept="you" />
        <mention id="litbank_2891.90" variable="p" concept="person" />
        <mention id="litbank_2891.91" variable="i" concept="i" />
        <mention id="litbank_2891.100" variable="i" concept="i" />
        <mention id="litbank_2891.110" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_2891.65" variable="e3" concept="equal-01" />
        <mention id="litbank_2891.70" variable="e" concept="equal-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_2891.70" variable="n" concept="notion" />
        <mention id="litbank_2891.71" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_2891.71" variable="k" concept="knock-01" />
        <mention id="litbank_2891.71" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_2891.81" variable="l" concept="love-01" />
        <mention id="litbank_2891.88" variable="i" concept="it" />
        <mention id="litbank_2891.89" variable="i" concept="it" />
        <mention id="litbank_2891.92" variable="i" concept="it" />
        <mention id="litbank_2891.100" variable="b" concept="business" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_2891.86" variable="m" concept="meet-02" />
        <mention id="litbank_2891.97" variable="m" concept="meet-02" />
        <mention id="litbank_2891.104" variable="c" concept="come-across-21" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_2891.94" variable="l" concept="letter" />
        <mention id="litbank_2891.96" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_2891.97" variable="c2" concept="city" />
        <mention id="litbank_2891.105" variable="c2" concept="city" />
        <implicitrole id="litbank_2891.106" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_2891.97" variable="c" concept="city" />
        <mention id="litbank_2891.98" variable="c2" concept="city" />
        <mention id="litbank_2891.98" variable="c3" concept="city" />
        <mention id="litbank_2891.105" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_2891.98" variable="c" concept="cathedral" />
        <mention id="litbank_2891.101" variable="i" concept="it" />
        <implicitrole id="litbank_2891.101" parentvariable="s" parentconcept="see-01" argument="ARG1" />
        <mention id="litbank_2891.102" variable="t" concept="thing" />
        <mention id="litbank_2891.103" variable="c" concept="cathedral" />
        <mention id="litbank_2891.103" variable="s" concept="structure" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_2891.98" variable="a3" concept="and" />
        <mention id="litbank_2891.99" variable="s" concept="see" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_2891.114" variable="p" concept="promontory" />
        <mention id="litbank_2891.116" variable="p" concept="promontory" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_2891.116" variable="f" concept="flat" />
        <mention id="litbank_2891.117" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
