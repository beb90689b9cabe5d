<document>
  <sentences docid="litbank_2095">
    <amr id="litbank_2095.1" order="1" />
    <amr id="litbank_2095.2" order="2" />
    <amr id="litbank_2095.3" order="3" />
    <amr id="litbank_2095.4" order="4" />
    <amr id="litbank_2095.5" order="5" />
    <amr id="litbank_2095.6" order="6" />
    <amr id="litbank_2095.7" order="7" />
    <amr id="litbank_2095.8" order="8" />
    <amr id="litbank_2095.9" order="9" />
    <amr id="litbank_2095.10" order="10" />
    <amr id="litbank_2095.11" order="11" />
    <amr id="litbank_2095.12" order="12" />
    <amr id="litbank_2095.13" order="13" />
    <amr id="litbank_2095.14" order="14" />
    <amr id="litbank_2095.15" order="15" />
    <amr id="litbank_2095.16" order="16" />
    <amr id="litbank_2095.17" order="17" />
    <amr id="litbank_2095.18" order="18" />
    <amr id="litbank_2095.19" order="19" />
    <amr id="litbank_2095.20" order="20" />
    <amr id="litbank_2095.21" order="21" />
    <amr id="litbank_2095.22" order="22" />
    <amr id="litbank_2095.23" order="23" />
    <amr id="litbank_2095.24" order="24" />
    <amr id="litbank_2095.25" order="25" />
    <amr id="litbank_2095.26" order="26" />
    <amr id="litbank_2095.27" order="27" />
    <amr id="litbank_2095.28" order="28" />
    <amr id="litbank_2095.29" order="29" />
    <amr id="litbank_2095.30" order="30" />
    <amr id="litbank_2095.31" order="31" />
    <amr id="litbank_2095.32" order="32" />
    <amr id="litbank_2095.33" order="33" />
    <amr id="litbank_2095.34" order="34" />
    <amr id="litbank_2095.35" order="35" />
    <amr id="litbank_2095.36" order="36" />
    <amr id="litbank_2095.37" order="37" />
    <amr id="litbank_2095.38" order="38" />
    <amr id="litbank_2095.39" order="39" />
    <amr id="litbank_2095.40" order="40" />
    <amr id="litbank_2095.41" order="41" />
    <amr id="litbank_2095.42" order="42" />
    <amr id="litbank_2095.43" order="43" />
    <amr id="litbank_2095.44" order="44" />
    <amr id="litbank_2095.45" order="45" />
    <amr id="litbank_2095.46" order="46" />
    <amr id="litbank_2095.47" order="47" />
    <amr id="litbank_2095.48" order="48" />
    <amr id="litbank_2095.49" order="49" />
    <amr id="litbank_2095.50" order="50" />
    <amr id="litbank_2095.51" order="51" />
    <amr id="litbank_2095.52" order="52" />
    <amr id="litbank_2095.53" order="53" />
    <amr id="litbank_2095.54" order="54" />
    <amr id="litbank_2095.55" order="55" />
    <amr id="litbank_2095.56" order="56" />
    <amr id="litbank_2095.57" order="57" />
    <amr id="litbank_2095.58" order="58" />
    <amr id="litbank_2095.59" order="59" />
    <amr id="litbank_2095.60" order="60" />
    <amr id="litbank_2095.61" order="61" />
    <amr id="litbank_2095.62" order="62" />
    <amr id="litbank_2095.63" order="63" />
    <amr id="litbank_2095.64" order="64" />
    <amr id="litbank_2095.65" order="65" />
    <amr id="litbank_2095.66" order="66" />
    <amr id="litbank_2095.67" order="67" />
    <amr id="litbank_2095.68" order="68" />
    <amr id="litbank_2095.69" order="69" />
    <amr id="litbank_2095.70" order="70" />
    <amr id="litbank_2095.71" order="71" />
    <amr id="litbank_2095.72" order="72" />
    <amr id="litbank_2095.73" order="73" />
    <amr id="litbank_2095.74" order="74" />
    <amr id="litbank_2095.75" order="75" />
    <amr id="litbank_2095.76" order="76" />
    <amr id="litbank_2095.77" order="77" />
    <amr id="litbank_2095.78" order="78" />
    <amr id="litbank_2095.79" order="79" />
    <amr id="litbank_2095.80" order="80" />
    <amr id="litbank_2095.81" order="81" />
    <amr id="litbank_2095.82" order="82" />
    <amr id="litbank_2095.83" order="83" />
    <amr id="litbank_2095.84" order="84" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_2095.2" variable="c2" concept="country-region" />
        <mention id="litbank_2095.4" variable="s2" concept="state" />
        <mention id="litbank_2095.6" variable="c2" concept="country-region" />
        <mention id="litbank_2095.10" variable="s3" concept="state" />
        <mention id="litbank_2095.24" variable="c" concept="country-region" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_2095.3" variable="c2" concept="child" />
        <implicitrole id="litbank_2095.3" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_2095.4" variable="a" concept="amount-01" />
        <mention id="litbank_2095.5" variable="f" concept="fact" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_2095.4" variable="a2" concept="and" />
        <mention id="litbank_2095.10" variable="a2" concept="and" />
        <mention id="litbank_2095.24" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_2095.6" variable="c" concept="class" />
        <mention id="litbank_2095.6" variable="s" concept="slave" />
        <implicitrole id="litbank_2095.6" parentvariable="h" parentconcept="hire-01" argument="ARG0" />
        <implicitrole id="litbank_2095.6" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="litbank_2095.6" parentvariable="p3" parentconcept="pay-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_2095.6" variable="p2" concept="person" />
        <implicitrole id="litbank_2095.6" parentvariable="p3" parentconcept="pay-01" argument="ARG2" />
        <implicitrole id="litbank_2095.8" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_2095.7" variable="c" concept="class" />
        <mention id="litbank_2095.8" variable="t" concept="this" />
        <mention id="litbank_2095.9" variable="w2" concept="woman" />
        <mention id="litbank_2095.12" variable="c" concept="class" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_2095.9" variable="i" concept="include-91" />
        <implicitrole id="litbank_2095.9" parentvariable="f2" parentconcept="furnish-01" argument="ARG1" />
        <implicitrole id="litbank_2095.9" parentvariable="o" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_2095.10" variable="w2" concept="we" />
        <mention id="litbank_2095.14" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_2095.10" variable="w3" concept="woman" />
        <mention id="litbank_2095.11" variable="w3" concept="woman" />
        <implicitrole id="litbank_2095.11" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_2095.11" variable="w" concept="woman" />
        <implicitrole id="litbank_2095.11" parentvariable="b" parentconcept="become-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_2095.12" variable="a3" concept="and" />
        <mention id="litbank_2095.22" variable="a5" concept="and" />
        <mention id="litbank_2095.23" variable="g" concept="gather-03" />
        <mention id="litbank_2095.24" variable="a" concept="and" />
        <mention id="litbank_2095.25" variable="t" concept="this" />
        <mention id="litbank_2095.26" variable="a3" concept="assemble-02" />
        <mention id="litbank_2095.28" variable="p4" concept="party" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_2095.13" variable="c2" concept="city" />
        <mention id="litbank_2095.17" variable="c2" concept="city" />
        <mention id="litbank_2095.28" variable="c" concept="city" />
        <mention id="litbank_2095.30" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_2095.13" variable="s2" concept="state" />
        <mention id="litbank_2095.46" variable="s3" concept="state" />
        <mention id="litbank_2095.70" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_2095.13" variable="p" concept="person" />
        <mention id="litbank_2095.14" variable="p" concept="person" />
        <mention id="litbank_2095.15" variable="s" concept="she" />
        <mention id="litbank_2095.16" variable="p" concept="person" />
        <mention id="litbank_2095.17" variable="w" concept="woman" />
        <mention id="litbank_2095.18" variable="p" concept="person" />
        <mention id="litbank_2095.18" variable="p4" concept="person" />
        <mention id="litbank_2095.19" variable="p" concept="person" />
        <implicitrole id="litbank_2095.19" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_2095.20" variable="p" concept="person" />
        <mention id="litbank_2095.21" variable="p" concept="person" />
        <mention id="litbank_2095.22" variable="s" concept="she" />
        <implicitrole id="litbank_2095.22" parentvariable="e3" parentconcept="enable-01" argument="ARG2" />
        <mention id="litbank_2095.28" variable="p3" concept="person" />
        <mention id="litbank_2095.34" variable="p3" concept="person" />
        <mention id="litbank_2095.35" variable="p2" concept="person" />
        <mention id="litbank_2095.36" variable="p2" concept="person" />
        <mention id="litbank_2095.41" variable="p" concept="person" />
        <mention id="litbank_2095.64" variable="p" concept="person" />
        <mention id="litbank_2095.65" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_2095.13" variable="p4" concept="person" />
        <implicitrole id="litbank_2095.21" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
        <mention id="litbank_2095.38" variable="p" concept="person" />
        <mention id="litbank_2095.43" variable="p" concept="person" />
        <mention id="litbank_2095.44" variable="h" concept="he" />
        <mention id="litbank_2095.45" variable="h" concept="he" />
        <mention id="litbank_2095.46" variable="p2" concept="person" />
        <mention id="litbank_2095.47" variable="h" concept="he" />
        <mention id="litbank_2095.48" variable="h2" concept="he" />
        <mention id="litbank_2095.49" variable="h" concept="he" />
        <mention id="litbank_2095.57" variable="p" concept="person" />
        <implicitrole id="litbank_2095.57" parentvariable="t3" parentconcept="treat-01" argument="ARG0" />
        <implicitrole id="litbank_2095.57" parentvariable="k" parentconcept="kind-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_2095.16" variable="s" concept="slaveholder" />
        <mention id="litbank_2095.17" variable="m2" concept="man" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_2095.16" variable="p2" concept="person" />
        <mention id="litbank_2095.18" variable="a2" concept="and" />
        <mention id="litbank_2095.19" variable="p2" concept="person" />
        <implicitrole id="litbank_2095.19" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_2095.20" variable="p2" concept="person" />
        <mention id="litbank_2095.21" variable="g" concept="girl" />
        <mention id="litbank_2095.22" variable="p2" concept="person" />
        <mention id="litbank_2095.22" variable="p3" concept="person" />
        <mention id="litbank_2095.41" variable="p2" concept="person" />
        <mention id="litbank_2095.64" variable="p2" concept="person" />
        <implicitrole id="litbank_2095.65" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_2095.16" variable="h" concept="have-rel-role-91" />
        <mention id="litbank_2095.16" variable="r" concept="relation-03" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_2095.17" variable="b" concept="business" />
        <mention id="litbank_2095.17" variable="v" concept="vocation" />
        <mention id="litbank_2095.18" variable="b" concept="business" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_2095.18" variable="p2" concept="person" />
        <mention id="litbank_2095.28" variable="p2" concept="person" />
        <mention id="litbank_2095.30" variable="p" concept="person" />
        <mention id="litbank_2095.31" variable="s" concept="she" />
        <implicitrole id="litbank_2095.31" parentvariable="w" parentconcept="wear-01" argument="ARG0" />
        <mention id="litbank_2095.32" variable="s" concept="she" />
        <mention id="litbank_2095.33" variable="p2" concept="person" />
        <mention id="litbank_2095.34" variable="p2" concept="person" />
        <mention id="litbank_2095.35" variable="q" concept="quadroon" />
        <mention id="litbank_2095.36" variable="q" concept="quadroon" />
        <mention id="litbank_2095.42" variable="q" concept="quadroon" />
        <mention id="litbank_2095.42" variable="s" concept="she" />
        <mention id="litbank_2095.56" variable="s" concept="slave" />
        <implicitrole id="litbank_2095.56" parentvariable="p2" parentconcept="promise-01" argument="ARG1" />
        <mention id="litbank_2095.67" variable="p" concept="person" />
        <mention id="litbank_2095.68" variable="q" concept="quadroon" />
        <mention id="litbank_2095.69" variable="s2" concept="she" />
        <mention id="litbank_2095.70" variable="p" concept="person" />
        <mention id="litbank_2095.71" variable="a" concept="albino" />
        <mention id="litbank_2095.72" variable="g" concept="girl" />
        <mention id="litbank_2095.73" variable="s" concept="she" />
        <mention id="litbank_2095.76" variable="t" concept="this" />
        <mention id="litbank_2095.77" variable="s2" concept="she" />
        <mention id="litbank_2095.78" variable="a" concept="article" />
        <mention id="litbank_2095.79" variable="s2" concept="she" />
        <mention id="litbank_2095.82" variable="s2" concept="she" />
        <mention id="litbank_2095.84" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_2095.18" variable="p3" concept="person" />
        <mention id="litbank_2095.33" variable="p" concept="person" />
        <mention id="litbank_2095.66" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_2095.27" variable="p" concept="person" />
        <implicitrole id="litbank_2095.27" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_2095.27" variable="p2" concept="person" />
        <implicitrole id="litbank_2095.27" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_2095.28" variable="p" concept="person" />
        <mention id="litbank_2095.29" variable="m" concept="man" />
        <mention id="litbank_2095.34" variable="p" concept="person" />
        <mention id="litbank_2095.35" variable="m" concept="man" />
        <mention id="litbank_2095.36" variable="p" concept="person" />
        <mention id="litbank_2095.37" variable="h" concept="he" />
        <mention id="litbank_2095.42" variable="p2" concept="person" />
        <implicitrole id="litbank_2095.42" parentvariable="m" parentconcept="make-02" argument="ARG0" />
        <mention id="litbank_2095.54" variable="o" concept="one" />
        <mention id="litbank_2095.55" variable="p" concept="person" />
        <mention id="litbank_2095.55" variable="t" concept="this" />
        <mention id="litbank_2095.56" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_2095.28" variable="p5" concept="party" />
        <mention id="litbank_2095.31" variable="o" concept="occasion" />
        <implicitrole id="litbank_2095.34" parentvariable="p5" parentconcept="present-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_2095.32" variable="h" concept="hair" />
        <mention id="litbank_2095.69" variable="h3" concept="hair" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_2095.35" variable="h" concept="home" />
        <mention id="litbank_2095.35" variable="h2" concept="house" />
        <mention id="litbank_2095.36" variable="c" concept="cottage" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_2095.36" variable="n3" concept="night" />
        <mention id="litbank_2095.42" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_2095.37" variable="t" concept="thing" />
        <implicitrole id="litbank_2095.41" parentvariable="a2" parentconcept="advertise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-30">
        <implicitrole id="litbank_2095.37" parentvariable="a2" parentconcept="advertise-01" argument="ARG1" />
        <mention id="litbank_2095.38" variable="s" concept="sell-01" />
        <mention id="litbank_2095.41" variable="s2" concept="sell-01" />
        <mention id="litbank_2095.50" variable="s" concept="sell-01" />
        <mention id="litbank_2095.51" variable="s2" concept="sell-01" />
        <mention id="litbank_2095.51" variable="s" concept="sell-01" />
        <mention id="litbank_2095.52" variable="t" concept="there" />
        <implicitrole id="litbank_2095.52" parentvariable="a2" parentconcept="attend-01" argument="ARG1" />
        <mention id="litbank_2095.53" variable="s" concept="sell-01" />
        <mention id="litbank_2095.54" variable="s" concept="sell-01" />
        <mention id="litbank_2095.56" variable="t" concept="there" />
        <mention id="litbank_2095.64" variable="s" concept="sell-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_2095.38" variable="n" concept="negro" />
        <implicitrole id="litbank_2095.38" parentvariable="w" parentconcept="warrant-01" argument="ARG1" />
        <mention id="litbank_2095.39" variable="t" concept="they" />
        <mention id="litbank_2095.41" variable="s" concept="slave" />
        <mention id="litbank_2095.50" variable="n" concept="negro" />
        <mention id="litbank_2095.51" variable="p2" concept="property" />
        <mention id="litbank_2095.53" variable="s2" concept="slave" />
        <implicitrole id="litbank_2095.61" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_2095.38" variable="d" concept="date-entity" />
        <mention id="litbank_2095.51" variable="d" concept="day" />
        <mention id="litbank_2095.64" variable="d2" concept="day" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_2095.42" variable="p" concept="promise-01" />
        <mention id="litbank_2095.56" variable="p2" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_2095.43" variable="s" concept="slave" />
        <mention id="litbank_2095.44" variable="s" concept="slave" />
        <mention id="litbank_2095.49" variable="s" concept="slave" />
        <mention id="litbank_2095.57" variable="s2" concept="slave" />
        <mention id="litbank_2095.58" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_2095.51" variable="n" concept="number" />
        <mention id="litbank_2095.68" variable="c2" concept="crowd" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_2095.59" variable="s2" concept="slave" />
        <mention id="litbank_2095.60" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_2095.61" variable="b" concept="block" />
        <mention id="litbank_2095.65" variable="b" concept="block" />
        <mention id="litbank_2095.66" variable="s" concept="stand" />
        <mention id="litbank_2095.69" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_2095.62" variable="p3" concept="person" />
        <implicitrole id="litbank_2095.62" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_2095.62" variable="p" concept="person" />
        <implicitrole id="litbank_2095.62" parentvariable="h4" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_2095.63" variable="c" concept="child" />
        <implicitrole id="litbank_2095.63" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_2095.64" variable="p3" concept="place" />
        <implicitrole id="litbank_2095.64" parentvariable="p4" parentconcept="present-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_2095.67" variable="a2" concept="auctioneer" />
        <mention id="litbank_2095.70" variable="a" concept="auctioneer" />
        <implicitrole id="litbank_2095.71" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_2095.77" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2095.79" variable="i" concept="i" />
        <implicitrole id="litbank_2095.81" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_2095.71" variable="g" concept="gentleman" />
        <mention id="litbank_2095.74" variable="y" concept="you" />
        <mention id="litbank_2095.77" variable="g" concept="gentleman" />
        <mention id="litbank_2095.78" variable="y" concept="you" />
        <mention id="litbank_2095.79" variable="g2" concept="gentleman" />
        <mention id="litbank_2095.81" variable="g" concept="gentleman" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_2095.75" variable="m" concept="monetary-quantity" />
        <mention id="litbank_2095.76" variable="m" concept="monetary-quantity" />
        <mention id="litbank_2095.77" variable="s3" concept="sum" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_2095.79" variable="p" concept="paper" />
        <mention id="litbank_2095.82" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_2095.80" variable="t" concept="thing" />
        <mention id="litbank_2095.81" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
