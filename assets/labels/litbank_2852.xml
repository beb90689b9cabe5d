<document>
  <sentences docid="litbank_2852">
    <amr id="litbank_2852.1" order="1" />
    <amr id="litbank_2852.2" order="2" />
    <amr id="litbank_2852.3" order="3" />
    <amr id="litbank_2852.4" order="4" />
    <amr id="litbank_2852.5" order="5" />
    <amr id="litbank_2852.6" order="6" />
    <amr id="litbank_2852.7" order="7" />
    <amr id="litbank_2852.8" order="8" />
    <amr id="litbank_2852.9" order="9" />
    <amr id="litbank_2852.10" order="10" />
    <amr id="litbank_2852.11" order="11" />
    <amr id="litbank_2852.12" order="12" />
    <amr id="litbank_2852.13" order="13" />
    <amr id="litbank_2852.14" order="14" />
    <amr id="litbank_2852.15" order="15" />
    <amr id="litbank_2852.16" order="16" />
    <amr id="litbank_2852.17" order="17" />
    <amr id="litbank_2852.18" order="18" />
    <amr id="litbank_2852.19" order="19" />
    <amr id="litbank_2852.20" order="20" />
    <amr id="litbank_2852.21" order="21" />
    <amr id="litbank_2852.22" order="22" />
    <amr id="litbank_2852.23" order="23" />
    <amr id="litbank_2852.24" order="24" />
    <amr id="litbank_2852.25" order="25" />
    <amr id="litbank_2852.26" order="26" />
    <amr id="litbank_2852.27" order="27" />
    <amr id="litbank_2852.28" order="28" />
    <amr id="litbank_2852.29" order="29" />
    <amr id="litbank_2852.30" order="30" />
    <amr id="litbank_2852.31" order="31" />
    <amr id="litbank_2852.32" order="32" />
    <amr id="litbank_2852.33" order="33" />
    <amr id="litbank_2852.34" order="34" />
    <amr id="litbank_2852.35" order="35" />
    <amr id="litbank_2852.36" order="36" />
    <amr id="litbank_2852.37" order="37" />
    <amr id="litbank_2852.38" order="38" />
    <amr id="litbank_2852.39" order="39" />
    <amr id="litbank_2852.40" order="40" />
    <amr id="litbank_2852.41" order="41" />
    <amr id="litbank_2852.42" order="42" />
    <amr id="litbank_2852.43" order="43" />
    <amr id="litbank_2852.44" order="44" />
    <amr id="litbank_2852.45" order="45" />
    <amr id="litbank_2852.46" order="46" />
    <amr id="litbank_2852.47" order="47" />
    <amr id="litbank_2852.48" order="48" />
    <amr id="litbank_2852.49" order="49" />
    <amr id="litbank_2852.50" order="50" />
    <amr id="litbank_2852.51" order="51" />
    <amr id="litbank_2852.52" order="52" />
    <amr id="litbank_2852.53" order="53" />
    <amr id="litbank_2852.54" order="54" />
    <amr id="litbank_2852.55" order="55" />
    <amr id="litbank_2852.56" order="56" />
    <amr id="litbank_2852.57" order="57" />
    <amr id="litbank_2852.58" order="58" />
    <amr id="litbank_2852.59" order="59" />
    <amr id="litbank_2852.60" order="60" />
    <amr id="litbank_2852.61" order="61" />
    <amr id="litbank_2852.62" order="62" />
    <amr id="litbank_2852.63" order="63" />
    <amr id="litbank_2852.64" order="64" />
    <amr id="litbank_2852.65" order="65" />
    <amr id="litbank_2852.66" order="66" />
    <amr id="litbank_2852.67" order="67" />
    <amr id="litbank_2852.68" order="68" />
    <amr id="litbank_2852.69" order="69" />
    <amr id="litbank_2852.70" order="70" />
    <amr id="litbank_2852.71" order="71" />
    <amr id="litbank_2852.72" order="72" />
    <amr id="litbank_2852.73" order="73" />
    <amr id="litbank_2852.74" order="74" />
    <amr id="litbank_2852.75" order="75" />
    <amr id="litbank_2852.76" order="76" />
    <amr id="litbank_2852.77" order="77" />
    <amr id="litbank_2852.78" order="78" />
    <amr id="litbank_2852.79" order="79" />
    <amr id="litbank_2852.80" order="80" />
    <amr id="litbank_2852.81" order="81" />
    <amr id="litbank_2852.82" order="82" />
    <amr id="litbank_2852.83" order="83" />
    <amr id="litbank_2852.84" order="84" />
    <amr id="litbank_2852.85" order="85" />
    <amr id="litbank_2852.86" order="86" />
    <amr id="litbank_2852.87" order="87" />
    <amr id="litbank_2852.88" order="88" />
    <amr id="litbank_2852.89" order="89" />
    <amr id="litbank_2852.90" order="90" />
    <amr id="litbank_2852.91" order="91" />
    <amr id="litbank_2852.92" order="92" />
    <amr id="litbank_2852.93" order="93" />
    <amr id="litbank_2852.94" order="94" />
    <amr id="litbank_2852.95" order="95" />
    <amr id="litbank_2852.96" order="96" />
    <amr id="litbank_2852.97" order="97" />
    <amr id="litbank_2852.98" order="98" />
    <amr id="litbank_2852.99" order="99" />
    <amr id="litbank_2852.100" order="100" />
    <amr id="litbank_2852.101" order="101" />
    <amr id="litbank_2852.102" order="102" />
    <amr id="litbank_2852.103" order="103" />
    <amr id="litbank_2852.104" order="104" />
    <amr id="litbank_2852.105" order="105" />
    <amr id="litbank_2852.106" order="106" />
    <amr id="litbank_2852.107" order="107" />
    <amr id="litbank_2852.108" order="108" />
    <amr id="litbank_2852.109" order="109" />
    <amr id="litbank_2852.110" order="110" />
    <amr id="litbank_2852.111" order="111" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_2852.2" variable="p" concept="person" />
        <mention id="litbank_2852.2" variable="p2" concept="person" />
        <mention id="litbank_2852.9" variable="p" concept="person" />
        <mention id="litbank_2852.10" variable="y" concept="you" />
        <mention id="litbank_2852.11" variable="y" concept="you" />
        <mention id="litbank_2852.12" variable="i" concept="i" />
        <mention id="litbank_2852.12" variable="h2" concept="he" />
        <mention id="litbank_2852.13" variable="i" concept="i" />
        <mention id="litbank_2852.15" variable="i" concept="i" />
        <mention id="litbank_2852.16" variable="p3" concept="person" />
        <mention id="litbank_2852.17" variable="p" concept="person" />
        <mention id="litbank_2852.23" variable="p" concept="person" />
        <mention id="litbank_2852.25" variable="p" concept="person" />
        <mention id="litbank_2852.26" variable="i" concept="i" />
        <implicitrole id="litbank_2852.26" parentvariable="a2" parentconcept="achieve-01" argument="ARG0" />
        <mention id="litbank_2852.29" variable="i" concept="i" />
        <mention id="litbank_2852.29" variable="i2" concept="i" />
        <mention id="litbank_2852.30" variable="h" concept="he" />
        <mention id="litbank_2852.30" variable="h2" concept="he" />
        <implicitrole id="litbank_2852.30" parentvariable="a5" parentconcept="admire-01" argument="ARG1" />
        <mention id="litbank_2852.31" variable="h3" concept="he" />
        <implicitrole id="litbank_2852.31" parentvariable="a2" parentconcept="approve-01" argument="ARG0" />
        <mention id="litbank_2852.32" variable="h" concept="he" />
        <mention id="litbank_2852.33" variable="h" concept="he" />
        <mention id="litbank_2852.34" variable="h" concept="he" />
        <mention id="litbank_2852.40" variable="i" concept="i" />
        <mention id="litbank_2852.41" variable="i" concept="i" />
        <mention id="litbank_2852.48" variable="i" concept="i" />
        <mention id="litbank_2852.49" variable="i" concept="i" />
        <mention id="litbank_2852.50" variable="y" concept="you" />
        <mention id="litbank_2852.55" variable="i" concept="i" />
        <mention id="litbank_2852.58" variable="i" concept="i" />
        <mention id="litbank_2852.71" variable="i" concept="i" />
        <mention id="litbank_2852.72" variable="p" concept="person" />
        <mention id="litbank_2852.73" variable="y" concept="you" />
        <mention id="litbank_2852.85" variable="p" concept="person" />
        <mention id="litbank_2852.86" variable="i" concept="i" />
        <mention id="litbank_2852.87" variable="i" concept="i" />
        <mention id="litbank_2852.88" variable="i" concept="i" />
        <mention id="litbank_2852.92" variable="i" concept="i" />
        <mention id="litbank_2852.94" variable="h" concept="he" />
        <mention id="litbank_2852.95" variable="h2" concept="he" />
        <mention id="litbank_2852.96" variable="h" concept="he" />
        <implicitrole id="litbank_2852.96" parentvariable="g" parentconcept="glance-01" argument="ARG1" />
        <mention id="litbank_2852.97" variable="f" concept="fellow" />
        <mention id="litbank_2852.98" variable="i" concept="i" />
        <mention id="litbank_2852.99" variable="i" concept="i" />
        <mention id="litbank_2852.100" variable="i" concept="i" />
        <implicitrole id="litbank_2852.101" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2852.102" variable="p" concept="person" />
        <mention id="litbank_2852.108" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_2852.3" variable="i" concept="i" />
        <mention id="litbank_2852.8" variable="p" concept="person" />
        <mention id="litbank_2852.9" variable="i" concept="i" />
        <mention id="litbank_2852.10" variable="i" concept="i" />
        <mention id="litbank_2852.11" variable="i" concept="i" />
        <mention id="litbank_2852.13" variable="p" concept="person" />
        <mention id="litbank_2852.15" variable="y" concept="you" />
        <mention id="litbank_2852.16" variable="i" concept="i" />
        <mention id="litbank_2852.16" variable="i2" concept="i" />
        <mention id="litbank_2852.19" variable="i" concept="i" />
        <mention id="litbank_2852.21" variable="i2" concept="i" />
        <mention id="litbank_2852.24" variable="i" concept="i" />
        <mention id="litbank_2852.25" variable="p2" concept="person" />
        <mention id="litbank_2852.27" variable="y" concept="you" />
        <mention id="litbank_2852.29" variable="f" concept="fellow" />
        <mention id="litbank_2852.30" variable="i" concept="i" />
        <mention id="litbank_2852.31" variable="i" concept="i" />
        <mention id="litbank_2852.32" variable="i" concept="i" />
        <mention id="litbank_2852.37" variable="i" concept="i" />
        <mention id="litbank_2852.38" variable="i" concept="i" />
        <mention id="litbank_2852.39" variable="i" concept="i" />
        <mention id="litbank_2852.40" variable="p" concept="person" />
        <implicitrole id="litbank_2852.40" parentvariable="c" parentconcept="conclude-01" argument="ARG0" />
        <mention id="litbank_2852.41" variable="y" concept="you" />
        <mention id="litbank_2852.42" variable="y" concept="you" />
        <mention id="litbank_2852.45" variable="i" concept="i" />
        <mention id="litbank_2852.48" variable="p" concept="person" />
        <mention id="litbank_2852.55" variable="y" concept="you" />
        <mention id="litbank_2852.56" variable="y" concept="you" />
        <mention id="litbank_2852.56" variable="y2" concept="you" />
        <mention id="litbank_2852.57" variable="i" concept="i" />
        <mention id="litbank_2852.59" variable="y" concept="you" />
        <mention id="litbank_2852.67" variable="y" concept="you" />
        <mention id="litbank_2852.71" variable="p3" concept="person" />
        <mention id="litbank_2852.72" variable="i" concept="i" />
        <implicitrole id="litbank_2852.73" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_2852.73" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <mention id="litbank_2852.74" variable="i" concept="i" />
        <mention id="litbank_2852.76" variable="i" concept="i" />
        <mention id="litbank_2852.85" variable="p2" concept="person" />
        <implicitrole id="litbank_2852.85" parentvariable="o" parentconcept="observe-02" argument="ARG0" />
        <mention id="litbank_2852.96" variable="i" concept="i" />
        <mention id="litbank_2852.97" variable="i" concept="i" />
        <mention id="litbank_2852.99" variable="p" concept="person" />
        <mention id="litbank_2852.100" variable="y" concept="you" />
        <mention id="litbank_2852.101" variable="p" concept="person" />
        <mention id="litbank_2852.104" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_2852.3" variable="w" concept="we" />
        <mention id="litbank_2852.13" variable="w" concept="we" />
        <mention id="litbank_2852.14" variable="w" concept="we" />
        <mention id="litbank_2852.36" variable="w" concept="we" />
        <mention id="litbank_2852.52" variable="w" concept="we" />
        <implicitrole id="litbank_2852.52" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="litbank_2852.53" variable="w" concept="we" />
        <mention id="litbank_2852.58" variable="w" concept="we" />
        <mention id="litbank_2852.63" variable="w" concept="we" />
        <mention id="litbank_2852.64" variable="w" concept="we" />
        <mention id="litbank_2852.65" variable="w" concept="we" />
        <mention id="litbank_2852.75" variable="w" concept="we" />
        <mention id="litbank_2852.98" variable="w" concept="we" />
        <mention id="litbank_2852.104" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_2852.3" variable="p2" concept="person" />
        <mention id="litbank_2852.6" variable="p" concept="person" />
        <mention id="litbank_2852.13" variable="p2" concept="person" />
        <mention id="litbank_2852.14" variable="h2" concept="he" />
        <mention id="litbank_2852.15" variable="m" concept="man" />
        <mention id="litbank_2852.16" variable="p2" concept="person" />
        <implicitrole id="litbank_2852.16" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <implicitrole id="litbank_2852.16" parentvariable="a" parentconcept="appreciate-02" argument="ARG1" />
        <mention id="litbank_2852.19" variable="h" concept="he" />
        <mention id="litbank_2852.22" variable="h" concept="he" />
        <mention id="litbank_2852.24" variable="h" concept="he" />
        <mention id="litbank_2852.43" variable="m" concept="man" />
        <mention id="litbank_2852.44" variable="h" concept="he" />
        <mention id="litbank_2852.52" variable="p" concept="person" />
        <mention id="litbank_2852.57" variable="m" concept="man" />
        <implicitrole id="litbank_2852.60" parentvariable="p" parentconcept="present-01" argument="ARG2" />
        <mention id="litbank_2852.61" variable="h2" concept="he" />
        <mention id="litbank_2852.62" variable="d" concept="doctor" />
        <implicitrole id="litbank_2852.64" parentvariable="p" parentconcept="practice-01" argument="ARG0" />
        <mention id="litbank_2852.67" variable="h" concept="he" />
        <mention id="litbank_2852.68" variable="h" concept="he" />
        <mention id="litbank_2852.69" variable="h" concept="he" />
        <mention id="litbank_2852.70" variable="h" concept="he" />
        <mention id="litbank_2852.71" variable="f2" concept="fellow" />
        <mention id="litbank_2852.73" variable="m2" concept="man" />
        <mention id="litbank_2852.75" variable="p2" concept="person" />
        <mention id="litbank_2852.76" variable="h" concept="he" />
        <mention id="litbank_2852.77" variable="p" concept="person" />
        <implicitrole id="litbank_2852.78" parentvariable="h" parentconcept="have-org-role-91" argument="ARG0" />
        <mention id="litbank_2852.79" variable="p" concept="person" />
        <mention id="litbank_2852.80" variable="p" concept="person" />
        <implicitrole id="litbank_2852.81" parentvariable="a" parentconcept="author-01" argument="ARG0" />
        <implicitrole id="litbank_2852.83" parentvariable="p" parentconcept="publication-91" argument="ARG0" />
        <implicitrole id="litbank_2852.84" parentvariable="h" parentconcept="have-org-role-91" argument="ARG0" />
        <mention id="litbank_2852.85" variable="d" concept="doctor" />
        <mention id="litbank_2852.90" variable="p" concept="person" />
        <mention id="litbank_2852.98" variable="p" concept="person" />
        <mention id="litbank_2852.100" variable="h2" concept="he" />
        <mention id="litbank_2852.102" variable="d" concept="doctor" />
        <mention id="litbank_2852.103" variable="y" concept="you" />
        <mention id="litbank_2852.104" variable="p" concept="person" />
        <mention id="litbank_2852.105" variable="h" concept="he" />
        <mention id="litbank_2852.106" variable="h" concept="he" />
        <mention id="litbank_2852.107" variable="h" concept="he" />
        <mention id="litbank_2852.108" variable="h" concept="he" />
        <mention id="litbank_2852.109" variable="h" concept="he" />
        <mention id="litbank_2852.110" variable="i" concept="i" />
        <mention id="litbank_2852.111" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_2852.3" variable="s2" concept="stick" />
        <mention id="litbank_2852.4" variable="i" concept="it" />
        <mention id="litbank_2852.7" variable="i" concept="it" />
        <mention id="litbank_2852.8" variable="i" concept="it" />
        <mention id="litbank_2852.13" variable="s" concept="stick" />
        <mention id="litbank_2852.14" variable="s2" concept="souvenir" />
        <mention id="litbank_2852.15" variable="i2" concept="it" />
        <mention id="litbank_2852.16" variable="m2" concept="mark" />
        <mention id="litbank_2852.21" variable="s" concept="stick" />
        <mention id="litbank_2852.32" variable="s" concept="stick" />
        <mention id="litbank_2852.33" variable="c4" concept="cane" />
        <mention id="litbank_2852.33" variable="i2" concept="it" />
        <implicitrole id="litbank_2852.34" parentvariable="i" parentconcept="interest-01" argument="ARG2" />
        <mention id="litbank_2852.35" variable="s" concept="stick" />
        <mention id="litbank_2852.36" variable="i" concept="it" />
        <implicitrole id="litbank_2852.60" parentvariable="p" parentconcept="present-01" argument="ARG1" />
        <mention id="litbank_2852.70" variable="s" concept="stick" />
        <mention id="litbank_2852.90" variable="s" concept="stick" />
        <mention id="litbank_2852.91" variable="s" concept="stick" />
        <mention id="litbank_2852.108" variable="s" concept="stick" />
        <mention id="litbank_2852.110" variable="i2" concept="it" />
        <mention id="litbank_2852.111" variable="s" concept="stick" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_2852.4" variable="h" concept="head" />
        <mention id="litbank_2852.5" variable="h" concept="head" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_2852.5" variable="b" concept="band" />
        <mention id="litbank_2852.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_2852.6" variable="p2" concept="person" />
        <mention id="litbank_2852.16" variable="p" concept="person" />
        <implicitrole id="litbank_2852.16" parentvariable="a" parentconcept="appreciate-02" argument="ARG0" />
        <mention id="litbank_2852.24" variable="p4" concept="person" />
        <mention id="litbank_2852.24" variable="p3" concept="person" />
        <implicitrole id="litbank_2852.60" parentvariable="p" parentconcept="present-01" argument="ARG0" />
        <mention id="litbank_2852.61" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_2852.6" variable="o" concept="organization" />
        <mention id="litbank_2852.24" variable="o2" concept="organization" />
        <mention id="litbank_2852.49" variable="h4" concept="hospital" />
        <mention id="litbank_2852.53" variable="h" concept="hospital" />
        <mention id="litbank_2852.62" variable="h" concept="hospital" />
        <mention id="litbank_2852.64" variable="h" concept="hospital" />
        <mention id="litbank_2852.67" variable="h2" concept="hospital" />
        <mention id="litbank_2852.69" variable="h2" concept="hospital" />
        <implicitrole id="litbank_2852.70" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="litbank_2852.78" variable="h2" concept="hospital" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_2852.6" variable="t4" concept="thing" />
        <mention id="litbank_2852.77" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_2852.16" variable="m4" concept="method" />
        <mention id="litbank_2852.30" variable="m2" concept="method" />
        <mention id="litbank_2852.31" variable="s" concept="system" />
        <mention id="litbank_2852.55" variable="m" concept="method" />
        <mention id="litbank_2852.56" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_2852.19" variable="f" concept="favor-01" />
        <mention id="litbank_2852.20" variable="s" concept="so" />
        <implicitrole id="litbank_2852.21" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_2852.24" variable="o" concept="organization" />
        <implicitrole id="litbank_2852.24" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="litbank_2852.85" variable="h" concept="hunt-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_2852.24" variable="p2" concept="present-01" />
        <mention id="litbank_2852.60" variable="p" concept="present-01" />
        <implicitrole id="litbank_2852.62" parentvariable="b" parentconcept="be-temporally-at-91" argument="ARG1" />
        <mention id="litbank_2852.63" variable="p" concept="present-01" />
        <mention id="litbank_2852.65" variable="p" concept="present-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_2852.25" variable="c2" concept="cigarette" />
        <mention id="litbank_2852.33" variable="c" concept="cigarette" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_2852.33" variable="w" concept="window" />
        <mention id="litbank_2852.95" variable="w" concept="window" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_2852.34" variable="s2" concept="settee" />
        <mention id="litbank_2852.72" variable="s" concept="settee" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_2852.41" variable="s" concept="say-01" />
        <implicitrole id="litbank_2852.41" parentvariable="m" parentconcept="mean-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_2852.49" variable="h2" concept="hospital" />
        <mention id="litbank_2852.49" variable="h5" concept="hospital" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_2852.49" variable="a" concept="and" />
        <implicitrole id="litbank_2852.50" parentvariable="r" parentconcept="right-06" argument="ARG2" />
        <mention id="litbank_2852.51" variable="d" concept="direction" />
        <mention id="litbank_2852.52" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_2852.57" variable="t2" concept="town" />
        <mention id="litbank_2852.64" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_2852.57" variable="c2" concept="country" />
        <mention id="litbank_2852.64" variable="c2" concept="country" />
        <mention id="litbank_2852.67" variable="c3" concept="country" />
        <mention id="litbank_2852.88" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_2852.57" variable="c" concept="conclude-01" />
        <mention id="litbank_2852.58" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_2852.62" variable="w" concept="withdraw-01" />
        <mention id="litbank_2852.70" variable="l" concept="leave-11" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_2852.64" variable="c" concept="change-01" />
        <mention id="litbank_2852.65" variable="c" concept="change-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_2852.65" variable="o" concept="occasion" />
        <mention id="litbank_2852.66" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_2852.67" variable="c2" concept="city" />
        <mention id="litbank_2852.88" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_2852.67" variable="s" concept="staff" />
        <mention id="litbank_2852.69" variable="s4" concept="staff" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_2852.71" variable="d" concept="dog" />
        <mention id="litbank_2852.89" variable="d" concept="dog" />
        <mention id="litbank_2852.90" variable="h" concept="he" />
        <mention id="litbank_2852.91" variable="d" concept="dog" />
        <mention id="litbank_2852.92" variable="d" concept="dog" />
        <mention id="litbank_2852.93" variable="i" concept="it" />
        <mention id="litbank_2852.93" variable="i2" concept="it" />
        <mention id="litbank_2852.98" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_2852.77" variable="v" concept="village" />
        <mention id="litbank_2852.84" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_2852.88" variable="w" concept="world" />
        <mention id="litbank_2852.111" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_2852.88" variable="r2" concept="room" />
        <mention id="litbank_2852.94" variable="r2" concept="room" />
        <implicitrole id="litbank_2852.103" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="litbank_2852.108" parentvariable="e2" parentconcept="enter-01" argument="ARG1" />
        <mention id="litbank_2852.110" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_2852.91" variable="m2" concept="mark" />
        <mention id="litbank_2852.92" variable="m" concept="mark" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_2852.93" variable="s2" concept="spaniel" />
        <mention id="litbank_2852.97" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_2852.97" variable="s2" concept="sure-02" />
        <implicitrole id="litbank_2852.98" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_2852.105" variable="e" concept="eye" />
        <mention id="litbank_2852.108" variable="e" concept="eye" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
