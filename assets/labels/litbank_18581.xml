<document>
  <sentences docid="litbank_18581">
    <amr id="litbank_18581.1" order="1" />
    <amr id="litbank_18581.2" order="2" />
    <amr id="litbank_18581.3" order="3" />
    <amr id="litbank_18581.4" order="4" />
    <amr id="litbank_18581.5" order="5" />
    <amr id="litbank_18581.6" order="6" />
    <amr id="litbank_18581.7" order="7" />
    <amr id="litbank_18581.8" order="8" />
    <amr id="litbank_18581.9" order="9" />
    <amr id="litbank_18581.10" order="10" />
    <amr id="litbank_18581.11" order="11" />
    <amr id="litbank_18581.12" order="12" />
    <amr id="litbank_18581.13" order="13" />
    <amr id="litbank_18581.14" order="14" />
    <amr id="litbank_18581.15" order="15" />
    <amr id="litbank_18581.16" order="16" />
    <amr id="litbank_18581.17" order="17" />
    <amr id="litbank_18581.18" order="18" />
    <amr id="litbank_18581.19" order="19" />
    <amr id="litbank_18581.20" order="20" />
    <amr id="litbank_18581.21" order="21" />
    <amr id="litbank_18581.22" order="22" />
    <amr id="litbank_18581.23" order="23" />
    <amr id="litbank_18581.24" order="24" />
    <amr id="litbank_18581.25" order="25" />
    <amr id="litbank_18581.26" order="26" />
    <amr id="litbank_18581.27" order="27" />
    <amr id="litbank_18581.28" order="28" />
    <amr id="litbank_18581.29" order="29" />
    <amr id="litbank_18581.30" order="30" />
    <amr id="litbank_18581.31" order="31" />
    <amr id="litbank_18581.32" order="32" />
    <amr id="litbank_18581.33" order="33" />
    <amr id="litbank_18581.34" order="34" />
    <amr id="litbank_18581.35" order="35" />
    <amr id="litbank_18581.36" order="36" />
    <amr id="litbank_18581.37" order="37" />
    <amr id="litbank_18581.38" order="38" />
    <amr id="litbank_18581.39" order="39" />
    <amr id="litbank_18581.40" order="40" />
    <amr id="litbank_18581.41" order="41" />
    <amr id="litbank_18581.42" order="42" />
    <amr id="litbank_18581.43" order="43" />
    <amr id="litbank_18581.44" order="44" />
    <amr id="litbank_18581.45" order="45" />
    <amr id="litbank_18581.46" order="46" />
    <amr id="litbank_18581.47" order="47" />
    <amr id="litbank_18581.48" order="48" />
    <amr id="litbank_18581.49" order="49" />
    <amr id="litbank_18581.50" order="50" />
    <amr id="litbank_18581.51" order="51" />
    <amr id="litbank_18581.52" order="52" />
    <amr id="litbank_18581.53" order="53" />
    <amr id="litbank_18581.54" order="54" />
    <amr id="litbank_18581.55" order="55" />
    <amr id="litbank_18581.56" order="56" />
    <amr id="litbank_18581.57" order="57" />
    <amr id="litbank_18581.58" order="58" />
    <amr id="litbank_18581.59" order="59" />
    <amr id="litbank_18581.60" order="60" />
    <amr id="litbank_18581.61" order="61" />
    <amr id="litbank_18581.62" order="62" />
    <amr id="litbank_18581.63" order="63" />
    <amr id="litbank_18581.64" order="64" />
    <amr id="litbank_18581.65" order="65" />
    <amr id="litbank_18581.66" order="66" />
    <amr id="litbank_18581.67" order="67" />
    <amr id="litbank_18581.68" order="68" />
    <amr id="litbank_18581.69" order="69" />
    <amr id="litbank_18581.70" order="70" />
    <amr id="litbank_18581.71" order="71" />
    <amr id="litbank_18581.72" order="72" />
    <amr id="litbank_18581.73" order="73" />
    <amr id="litbank_18581.74" order="74" />
    <amr id="litbank_18581.75" order="75" />
    <amr id="litbank_18581.76" order="76" />
    <amr id="litbank_18581.77" order="77" />
    <amr id="litbank_18581.78" order="78" />
    <amr id="litbank_18581.79" order="79" />
    <amr id="litbank_18581.80" order="80" />
    <amr id="litbank_18581.81" order="81" />
    <amr id="litbank_18581.82" order="82" />
    <amr id="litbank_18581.83" order="83" />
    <amr id="litbank_18581.84" order="84" />
    <amr id="litbank_18581.85" order="85" />
    <amr id="litbank_18581.86" order="86" />
    <amr id="litbank_18581.87" order="87" />
    <amr id="litbank_18581.88" order="88" />
    <amr id="litbank_18581.89" order="89" />
    <amr id="litbank_18581.90" order="90" />
    <amr id="litbank_18581.91" order="91" />
    <amr id="litbank_18581.92" order="92" />
    <amr id="litbank_18581.93" order="93" />
    <amr id="litbank_18581.94" order="94" />
    <amr id="litbank_18581.95" order="95" />
    <amr id="litbank_18581.96" order="96" />
    <amr id="litbank_18581.97" order="97" />
    <amr id="litbank_18581.98" order="98" />
    <amr id="litbank_18581.99" order="99" />
    <amr id="litbank_18581.100" order="100" />
    <amr id="litbank_18581.101" order="101" />
    <amr id="litbank_18581.102" order="102" />
    <amr id="litbank_18581.103" order="103" />
    <amr id="litbank_18581.104" order="104" />
    <amr id="litbank_18581.105" order="105" />
    <amr id="litbank_18581.106" order="106" />
    <amr id="litbank_18581.107" order="107" />
    <amr id="litbank_18581.108" order="108" />
    <amr id="litbank_18581.109" order="109" />
    <amr id="litbank_18581.110" order="110" />
    <amr id="litbank_18581.111" order="111" />
    <amr id="litbank_18581.112" order="112" />
    <amr id="litbank_18581.113" order="113" />
    <amr id="litbank_18581.114" order="114" />
    <amr id="litbank_18581.115" order="115" />
    <amr id="litbank_18581.116" order="116" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_18581.2" variable="h" concept="heir" />
        <mention id="litbank_18581.12" variable="p2" concept="person" />
        <mention id="litbank_18581.13" variable="p" concept="person" />
        <mention id="litbank_18581.16" variable="h" concept="he" />
        <mention id="litbank_18581.17" variable="h2" concept="he" />
        <mention id="litbank_18581.33" variable="b2" concept="boy" />
        <mention id="litbank_18581.37" variable="b" concept="boy" />
        <mention id="litbank_18581.40" variable="h" concept="he" />
        <mention id="litbank_18581.42" variable="p" concept="person" />
        <mention id="litbank_18581.43" variable="h" concept="he" />
        <mention id="litbank_18581.48" variable="p2" concept="person" />
        <mention id="litbank_18581.52" variable="p" concept="person" />
        <implicitrole id="litbank_18581.53" parentvariable="h" parentconcept="have-degree-91" argument="ARG1" />
        <mention id="litbank_18581.55" variable="h" concept="he" />
        <mention id="litbank_18581.57" variable="h" concept="he" />
        <mention id="litbank_18581.58" variable="b" concept="boy" />
        <implicitrole id="litbank_18581.58" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG0" />
        <implicitrole id="litbank_18581.61" parentvariable="r" parentconcept="recognize-02" argument="ARG1" />
        <implicitrole id="litbank_18581.61" parentvariable="l" parentconcept="live-01" argument="ARG0" />
        <implicitrole id="litbank_18581.61" parentvariable="t2" parentconcept="think-01" argument="ARG1" />
        <implicitrole id="litbank_18581.61" parentvariable="r2" parentconcept="regard-01" argument="ARG1" />
        <implicitrole id="litbank_18581.61" parentvariable="d" parentconcept="die-01" argument="ARG1" />
        <mention id="litbank_18581.75" variable="b" concept="boy" />
        <mention id="litbank_18581.82" variable="b" concept="boy" />
        <mention id="litbank_18581.83" variable="p3" concept="person" />
        <mention id="litbank_18581.84" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_18581.3" variable="p" concept="person" />
        <mention id="litbank_18581.4" variable="i" concept="i" />
        <mention id="litbank_18581.5" variable="i" concept="i" />
        <mention id="litbank_18581.6" variable="p2" concept="person" />
        <mention id="litbank_18581.6" variable="i" concept="i" />
        <implicitrole id="litbank_18581.6" parentvariable="e" parentconcept="end-01" argument="ARG1" />
        <mention id="litbank_18581.7" variable="p3" concept="person" />
        <mention id="litbank_18581.8" variable="y" concept="you" />
        <mention id="litbank_18581.9" variable="y" concept="you" />
        <mention id="litbank_18581.11" variable="i" concept="i" />
        <implicitrole id="litbank_18581.11" parentvariable="s" parentconcept="sorrow-01" argument="ARG0" />
        <mention id="litbank_18581.12" variable="i" concept="i" />
        <implicitrole id="litbank_18581.12" parentvariable="l2" parentconcept="lose-02" argument="ARG0" />
        <mention id="litbank_18581.13" variable="y" concept="you" />
        <mention id="litbank_18581.14" variable="y" concept="you" />
        <mention id="litbank_18581.15" variable="i" concept="i" />
        <mention id="litbank_18581.16" variable="p2" concept="person" />
        <implicitrole id="litbank_18581.16" parentvariable="e" parentconcept="employ-01" argument="ARG0" />
        <mention id="litbank_18581.17" variable="i2" concept="i" />
        <mention id="litbank_18581.17" variable="p6" concept="person" />
        <mention id="litbank_18581.18" variable="y" concept="you" />
        <mention id="litbank_18581.18" variable="p2" concept="person" />
        <mention id="litbank_18581.19" variable="p" concept="person" />
        <mention id="litbank_18581.20" variable="p" concept="person" />
        <mention id="litbank_18581.21" variable="p3" concept="person" />
        <mention id="litbank_18581.26" variable="p2" concept="person" />
        <implicitrole id="litbank_18581.26" parentvariable="h5" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_18581.27" variable="p2" concept="person" />
        <mention id="litbank_18581.28" variable="p2" concept="person" />
        <mention id="litbank_18581.29" variable="p2" concept="person" />
        <mention id="litbank_18581.31" variable="p" concept="person" />
        <mention id="litbank_18581.32" variable="h" concept="he" />
        <mention id="litbank_18581.33" variable="i" concept="i" />
        <mention id="litbank_18581.34" variable="p2" concept="person" />
        <mention id="litbank_18581.38" variable="p" concept="person" />
        <mention id="litbank_18581.39" variable="i" concept="i" />
        <mention id="litbank_18581.40" variable="i" concept="i" />
        <mention id="litbank_18581.41" variable="p3" concept="person" />
        <mention id="litbank_18581.44" variable="y" concept="you" />
        <mention id="litbank_18581.45" variable="m" concept="man" />
        <mention id="litbank_18581.47" variable="p" concept="person" />
        <mention id="litbank_18581.49" variable="p" concept="person" />
        <mention id="litbank_18581.50" variable="p" concept="person" />
        <mention id="litbank_18581.56" variable="i" concept="i" />
        <mention id="litbank_18581.57" variable="i" concept="i" />
        <implicitrole id="litbank_18581.57" parentvariable="s2" parentconcept="see-01" argument="ARG0" />
        <mention id="litbank_18581.58" variable="y" concept="you" />
        <mention id="litbank_18581.59" variable="p" concept="person" />
        <mention id="litbank_18581.60" variable="i" concept="i" />
        <mention id="litbank_18581.61" variable="y" concept="you" />
        <mention id="litbank_18581.66" variable="p" concept="person" />
        <mention id="litbank_18581.67" variable="i" concept="i" />
        <mention id="litbank_18581.68" variable="i" concept="i" />
        <implicitrole id="litbank_18581.69" parentvariable="l" parentconcept="leave-02" argument="ARG0" />
        <mention id="litbank_18581.70" variable="y" concept="you" />
        <mention id="litbank_18581.70" variable="s2" concept="sir" />
        <mention id="litbank_18581.72" variable="p" concept="person" />
        <mention id="litbank_18581.73" variable="h" concept="he" />
        <mention id="litbank_18581.74" variable="p" concept="person" />
        <mention id="litbank_18581.75" variable="h" concept="he" />
        <mention id="litbank_18581.76" variable="s2" concept="sir" />
        <mention id="litbank_18581.78" variable="y" concept="you" />
        <mention id="litbank_18581.79" variable="i" concept="i" />
        <implicitrole id="litbank_18581.81" parentvariable="b" parentconcept="bequeath-01" argument="ARG0" />
        <mention id="litbank_18581.82" variable="i2" concept="i" />
        <implicitrole id="litbank_18581.83" parentvariable="f" parentconcept="forget-01" argument="ARG0" />
        <mention id="litbank_18581.84" variable="y" concept="you" />
        <mention id="litbank_18581.85" variable="y" concept="you" />
        <mention id="litbank_18581.85" variable="p6" concept="person" />
        <implicitrole id="litbank_18581.85" parentvariable="h" parentconcept="happy-01" argument="ARG1" />
        <implicitrole id="litbank_18581.85" parentvariable="d" parentconcept="desire-01" argument="ARG0" />
        <implicitrole id="litbank_18581.85" parentvariable="e" parentconcept="expect-01" argument="ARG0" />
        <mention id="litbank_18581.86" variable="p" concept="person" />
        <implicitrole id="litbank_18581.87" parentvariable="c" parentconcept="convince-01" argument="ARG1" />
        <implicitrole id="litbank_18581.87" parentvariable="d" parentconcept="destroy-01" argument="ARG0" />
        <implicitrole id="litbank_18581.87" parentvariable="l" parentconcept="leave-02" argument="ARG0" />
        <mention id="litbank_18581.88" variable="p2" concept="person" />
        <mention id="litbank_18581.89" variable="p2" concept="person" />
        <mention id="litbank_18581.92" variable="p" concept="person" />
        <mention id="litbank_18581.94" variable="i" concept="i" />
        <mention id="litbank_18581.95" variable="p2" concept="person" />
        <implicitrole id="litbank_18581.95" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="litbank_18581.96" variable="i" concept="i" />
        <mention id="litbank_18581.97" variable="i" concept="i" />
        <implicitrole id="litbank_18581.98" parentvariable="h" parentconcept="help-01" argument="ARG2" />
        <mention id="litbank_18581.99" variable="p" concept="person" />
        <mention id="litbank_18581.101" variable="p2" concept="person" />
        <mention id="litbank_18581.101" variable="p3" concept="person" />
        <implicitrole id="litbank_18581.101" parentvariable="e" parentconcept="express-01" argument="ARG0" />
        <mention id="litbank_18581.108" variable="p" concept="person" />
        <mention id="litbank_18581.112" variable="p" concept="person" />
        <implicitrole id="litbank_18581.112" parentvariable="c" parentconcept="cherish-01" argument="ARG0" />
        <mention id="litbank_18581.113" variable="h2" concept="he" />
        <mention id="litbank_18581.115" variable="h" concept="he" />
        <mention id="litbank_18581.116" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="litbank_18581.3" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_18581.4" variable="p" concept="person" />
        <mention id="litbank_18581.6" variable="c" concept="child" />
        <mention id="litbank_18581.7" variable="p" concept="person" />
        <mention id="litbank_18581.10" variable="p" concept="person" />
        <mention id="litbank_18581.13" variable="i" concept="i" />
        <mention id="litbank_18581.14" variable="i" concept="i" />
        <mention id="litbank_18581.16" variable="y" concept="you" />
        <mention id="litbank_18581.17" variable="p5" concept="person" />
        <mention id="litbank_18581.18" variable="s2" concept="she" />
        <mention id="litbank_18581.19" variable="i" concept="i" />
        <implicitrole id="litbank_18581.19" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_18581.26" variable="p3" concept="person" />
        <mention id="litbank_18581.29" variable="p" concept="person" />
        <mention id="litbank_18581.32" variable="p" concept="person" />
        <mention id="litbank_18581.45" variable="p" concept="person" />
        <mention id="litbank_18581.46" variable="s" concept="she" />
        <implicitrole id="litbank_18581.47" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_18581.48" variable="i" concept="i" />
        <mention id="litbank_18581.49" variable="p2" concept="person" />
        <implicitrole id="litbank_18581.50" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_18581.51" variable="i" concept="i" />
        <mention id="litbank_18581.53" variable="y2" concept="you" />
        <mention id="litbank_18581.55" variable="i" concept="i" />
        <mention id="litbank_18581.56" variable="c" concept="city" />
        <mention id="litbank_18581.62" variable="p" concept="person" />
        <mention id="litbank_18581.63" variable="p2" concept="person" />
        <mention id="litbank_18581.64" variable="p" concept="person" />
        <mention id="litbank_18581.65" variable="y" concept="you" />
        <implicitrole id="litbank_18581.65" parentvariable="f2" parentconcept="favor-01" argument="ARG0" />
        <mention id="litbank_18581.67" variable="p2" concept="person" />
        <mention id="litbank_18581.71" variable="p4" concept="person" />
        <mention id="litbank_18581.71" variable="p3" concept="person" />
        <mention id="litbank_18581.71" variable="p" concept="person" />
        <mention id="litbank_18581.72" variable="i" concept="i" />
        <mention id="litbank_18581.73" variable="i" concept="i" />
        <mention id="litbank_18581.75" variable="y" concept="you" />
        <mention id="litbank_18581.77" variable="p2" concept="person" />
        <mention id="litbank_18581.81" variable="p2" concept="person" />
        <mention id="litbank_18581.83" variable="p" concept="person" />
        <mention id="litbank_18581.87" variable="p2" concept="person" />
        <mention id="litbank_18581.88" variable="p" concept="person" />
        <mention id="litbank_18581.89" variable="c" concept="city" />
        <mention id="litbank_18581.90" variable="g" concept="girl" />
        <mention id="litbank_18581.91" variable="s" concept="she" />
        <mention id="litbank_18581.95" variable="p" concept="person" />
        <mention id="litbank_18581.96" variable="c" concept="child" />
        <mention id="litbank_18581.99" variable="p3" concept="person" />
        <mention id="litbank_18581.100" variable="p2" concept="person" />
        <mention id="litbank_18581.101" variable="p4" concept="person" />
        <implicitrole id="litbank_18581.101" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_18581.102" variable="s" concept="she" />
        <mention id="litbank_18581.103" variable="p" concept="person" />
        <mention id="litbank_18581.104" variable="s" concept="she" />
        <mention id="litbank_18581.105" variable="y" concept="you" />
        <mention id="litbank_18581.109" variable="p" concept="person" />
        <mention id="litbank_18581.110" variable="s2" concept="she" />
        <mention id="litbank_18581.111" variable="p" concept="person" />
        <implicitrole id="litbank_18581.112" parentvariable="l" parentconcept="love-01" argument="ARG0" />
        <mention id="litbank_18581.116" variable="y" concept="you" />
        <implicitrole id="litbank_18581.116" parentvariable="p3" parentconcept="protect-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_18581.3" variable="d" concept="date-entity" />
        <mention id="litbank_18581.101" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_18581.6" variable="e" concept="end-01" />
        <mention id="litbank_18581.116" variable="e" concept="end-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_18581.12" variable="p" concept="person" />
        <mention id="litbank_18581.57" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_18581.12" variable="l2" concept="lose-02" />
        <mention id="litbank_18581.13" variable="l2" concept="lose-02" />
        <implicitrole id="litbank_18581.14" parentvariable="r" parentconcept="reconcile-01" argument="ARG2" />
        <implicitrole id="litbank_18581.14" parentvariable="r2" parentconcept="regret-01" argument="ARG1" />
        <mention id="litbank_18581.15" variable="i2" concept="it" />
        <mention id="litbank_18581.16" variable="a2" concept="abduct-02" />
        <mention id="litbank_18581.33" variable="l" concept="lose-02" />
        <mention id="litbank_18581.34" variable="i" concept="it" />
        <mention id="litbank_18581.82" variable="l" concept="lose-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_18581.20" variable="i" concept="i" />
        <mention id="litbank_18581.21" variable="p" concept="person" />
        <mention id="litbank_18581.22" variable="h" concept="he" />
        <mention id="litbank_18581.24" variable="h" concept="he" />
        <mention id="litbank_18581.25" variable="h2" concept="he" />
        <mention id="litbank_18581.26" variable="h2" concept="he" />
        <mention id="litbank_18581.28" variable="p" concept="person" />
        <mention id="litbank_18581.29" variable="h" concept="he" />
        <mention id="litbank_18581.30" variable="p" concept="person" />
        <implicitrole id="litbank_18581.32" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG0" />
        <mention id="litbank_18581.34" variable="p" concept="person" />
        <mention id="litbank_18581.41" variable="p" concept="person" />
        <mention id="litbank_18581.42" variable="i" concept="i" />
        <mention id="litbank_18581.45" variable="p2" concept="person" />
        <mention id="litbank_18581.46" variable="p2" concept="person" />
        <mention id="litbank_18581.47" variable="y" concept="you" />
        <mention id="litbank_18581.58" variable="p" concept="person" />
        <mention id="litbank_18581.59" variable="h2" concept="he" />
        <mention id="litbank_18581.62" variable="p2" concept="person" />
        <mention id="litbank_18581.63" variable="p" concept="person" />
        <mention id="litbank_18581.64" variable="p3" concept="person" />
        <mention id="litbank_18581.65" variable="i" concept="i" />
        <implicitrole id="litbank_18581.65" parentvariable="f2" parentconcept="favor-01" argument="ARG1" />
        <mention id="litbank_18581.66" variable="i" concept="i" />
        <implicitrole id="litbank_18581.66" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_18581.67" variable="p" concept="person" />
        <mention id="litbank_18581.70" variable="p" concept="person" />
        <mention id="litbank_18581.71" variable="i" concept="i" />
        <mention id="litbank_18581.76" variable="p" concept="person" />
        <mention id="litbank_18581.77" variable="y" concept="you" />
        <mention id="litbank_18581.78" variable="p" concept="person" />
        <mention id="litbank_18581.81" variable="y" concept="you" />
        <mention id="litbank_18581.83" variable="y" concept="you" />
        <mention id="litbank_18581.84" variable="p" concept="person" />
        <mention id="litbank_18581.85" variable="i" concept="i" />
        <mention id="litbank_18581.85" variable="i2" concept="i" />
        <mention id="litbank_18581.86" variable="p2" concept="person" />
        <mention id="litbank_18581.87" variable="y" concept="you" />
        <mention id="litbank_18581.89" variable="p" concept="person" />
        <mention id="litbank_18581.90" variable="h" concept="he" />
        <mention id="litbank_18581.91" variable="i" concept="i" />
        <mention id="litbank_18581.93" variable="p" concept="person" />
        <mention id="litbank_18581.98" variable="p" concept="person" />
        <mention id="litbank_18581.99" variable="p2" concept="person" />
        <mention id="litbank_18581.100" variable="p" concept="person" />
        <mention id="litbank_18581.101" variable="p" concept="person" />
        <mention id="litbank_18581.102" variable="i" concept="i" />
        <implicitrole id="litbank_18581.102" parentvariable="l" parentconcept="lead-01" argument="ARG0" />
        <implicitrole id="litbank_18581.103" parentvariable="p2" parentconcept="proffer-01" argument="ARG0" />
        <mention id="litbank_18581.104" variable="y" concept="you" />
        <mention id="litbank_18581.107" variable="i" concept="i" />
        <mention id="litbank_18581.110" variable="p" concept="person" />
        <mention id="litbank_18581.111" variable="h" concept="he" />
        <mention id="litbank_18581.111" variable="h2" concept="he" />
        <mention id="litbank_18581.112" variable="h2" concept="he" />
        <mention id="litbank_18581.115" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_18581.21" variable="l" concept="library" />
        <mention id="litbank_18581.99" variable="r" concept="room" />
        <mention id="litbank_18581.100" variable="l" concept="library" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_18581.21" variable="v" concept="voice" />
        <mention id="litbank_18581.25" variable="v" concept="voice" />
        <mention id="litbank_18581.63" variable="v" concept="voice" />
        <mention id="litbank_18581.70" variable="v" concept="voice" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_18581.21" variable="h" concept="hand" />
        <mention id="litbank_18581.29" variable="h2" concept="hand" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_18581.23" variable="i" concept="it" />
        <mention id="litbank_18581.24" variable="f" concept="face" />
        <mention id="litbank_18581.30" variable="f" concept="face" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_18581.27" variable="b" concept="both" />
        <mention id="litbank_18581.32" variable="a" concept="and" />
        <mention id="litbank_18581.33" variable="y" concept="you" />
        <mention id="litbank_18581.67" variable="a2" concept="and" />
        <mention id="litbank_18581.69" variable="y" concept="you" />
        <mention id="litbank_18581.77" variable="a2" concept="and" />
        <mention id="litbank_18581.81" variable="a" concept="and" />
        <mention id="litbank_18581.83" variable="a" concept="and" />
        <mention id="litbank_18581.87" variable="a3" concept="and" />
        <mention id="litbank_18581.99" variable="a2" concept="and" />
        <implicitrole id="litbank_18581.99" parentvariable="a3" parentconcept="assist-01" argument="ARG0" />
        <mention id="litbank_18581.100" variable="a" concept="and" />
        <mention id="litbank_18581.101" variable="w" concept="we" />
        <mention id="litbank_18581.102" variable="w" concept="we" />
        <mention id="litbank_18581.106" variable="w" concept="we" />
        <mention id="litbank_18581.108" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_18581.29" variable="s" concept="shudder-01" />
        <mention id="litbank_18581.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_18581.35" variable="i" concept="it" />
        <mention id="litbank_18581.36" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_18581.37" variable="d" concept="die-01" />
        <mention id="litbank_18581.39" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_18581.40" variable="h2" concept="hope-01" />
        <mention id="litbank_18581.47" variable="h" concept="hope-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_18581.40" variable="c" concept="clasp-01" />
        <mention id="litbank_18581.41" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_18581.40" variable="l" concept="live-01" />
        <mention id="litbank_18581.48" variable="l" concept="live-01" />
        <mention id="litbank_18581.49" variable="i" concept="it" />
        <mention id="litbank_18581.51" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_18581.58" variable="a" concept="and" />
        <mention id="litbank_18581.59" variable="t" concept="that" />
        <mention id="litbank_18581.60" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_18581.62" variable="h2" concept="heart" />
        <mention id="litbank_18581.64" variable="i" concept="it" />
        <mention id="litbank_18581.65" variable="h" concept="heart" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_18581.65" variable="w" concept="wish-01" />
        <mention id="litbank_18581.66" variable="w" concept="wish-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_18581.65" variable="f" concept="find-01" />
        <mention id="litbank_18581.66" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_18581.67" variable="h" concept="hope-01" />
        <mention id="litbank_18581.108" variable="w" concept="wish-01" />
        <mention id="litbank_18581.112" variable="h3" concept="hope-01" />
        <mention id="litbank_18581.113" variable="h" concept="hope-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_18581.67" variable="u" concept="unite-01" />
        <mention id="litbank_18581.68" variable="t" concept="that" />
        <mention id="litbank_18581.75" variable="m2" concept="marry-01" />
        <mention id="litbank_18581.108" variable="u2" concept="unite-01" />
        <mention id="litbank_18581.109" variable="i" concept="it" />
        <mention id="litbank_18581.113" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_18581.68" variable="f" concept="fortune" />
        <mention id="litbank_18581.69" variable="i" concept="it" />
        <mention id="litbank_18581.75" variable="p" concept="property" />
        <mention id="litbank_18581.77" variable="p3" concept="property" />
        <mention id="litbank_18581.81" variable="p" concept="property" />
        <mention id="litbank_18581.82" variable="i" concept="it" />
        <mention id="litbank_18581.83" variable="p2" concept="property" />
        <mention id="litbank_18581.85" variable="p" concept="property" />
        <mention id="litbank_18581.87" variable="p" concept="property" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_18581.75" variable="g" concept="go-01" />
        <mention id="litbank_18581.76" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_18581.77" variable="h" concept="hold-01" />
        <implicitrole id="litbank_18581.78" parentvariable="s" parentconcept="specify-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_18581.79" variable="w" concept="will" />
        <mention id="litbank_18581.80" variable="b3" concept="both" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_18581.86" variable="i" concept="it" />
        <mention id="litbank_18581.87" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_18581.87" variable="w" concept="will" />
        <mention id="litbank_18581.88" variable="w" concept="will-02" />
        <implicitrole id="litbank_18581.88" parentvariable="c" parentconcept="change-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_18581.95" variable="h" concept="help-01" />
        <mention id="litbank_18581.96" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_18581.102" variable="s2" concept="seat-01" />
        <mention id="litbank_18581.103" variable="s" concept="seat" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_18581.102" variable="t2" concept="talk-01" />
        <mention id="litbank_18581.106" variable="i" concept="interview-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_18581.110" variable="m" concept="mortify-01" />
        <mention id="litbank_18581.111" variable="m2" concept="mortify-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
