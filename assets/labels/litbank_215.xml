<document>
  <sentences docid="litbank_215">
    <amr id="litbank_215.1" order="1" />
    <amr id="litbank_215.2" order="2" />
    <amr id="litbank_215.3" order="3" />
    <amr id="litbank_215.4" order="4" />
    <amr id="litbank_215.5" order="5" />
    <amr id="litbank_215.6" order="6" />
    <amr id="litbank_215.7" order="7" />
    <amr id="litbank_215.8" order="8" />
    <amr id="litbank_215.9" order="9" />
    <amr id="litbank_215.10" order="10" />
    <amr id="litbank_215.11" order="11" />
    <amr id="litbank_215.12" order="12" />
    <amr id="litbank_215.13" order="13" />
    <amr id="litbank_215.14" order="14" />
    <amr id="litbank_215.15" order="15" />
    <amr id="litbank_215.16" order="16" />
    <amr id="litbank_215.17" order="17" />
    <amr id="litbank_215.18" order="18" />
    <amr id="litbank_215.19" order="19" />
    <amr id="litbank_215.20" order="20" />
    <amr id="litbank_215.21" order="21" />
    <amr id="litbank_215.22" order="22" />
    <amr id="litbank_215.23" order="23" />
    <amr id="litbank_215.24" order="24" />
    <amr id="litbank_215.25" order="25" />
    <amr id="litbank_215.26" order="26" />
    <amr id="litbank_215.27" order="27" />
    <amr id="litbank_215.28" order="28" />
    <amr id="litbank_215.29" order="29" />
    <amr id="litbank_215.30" order="30" />
    <amr id="litbank_215.31" order="31" />
    <amr id="litbank_215.32" order="32" />
    <amr id="litbank_215.33" order="33" />
    <amr id="litbank_215.34" order="34" />
    <amr id="litbank_215.35" order="35" />
    <amr id="litbank_215.36" order="36" />
    <amr id="litbank_215.37" order="37" />
    <amr id="litbank_215.38" order="38" />
    <amr id="litbank_215.39" order="39" />
    <amr id="litbank_215.40" order="40" />
    <amr id="litbank_215.41" order="41" />
    <amr id="litbank_215.42" order="42" />
    <amr id="litbank_215.43" order="43" />
    <amr id="litbank_215.44" order="44" />
    <amr id="litbank_215.45" order="45" />
    <amr id="litbank_215.46" order="46" />
    <amr id="litbank_215.47" order="47" />
    <amr id="litbank_215.48" order="48" />
    <amr id="litbank_215.49" order="49" />
    <amr id="litbank_215.50" order="50" />
    <amr id="litbank_215.51" order="51" />
    <amr id="litbank_215.52" order="52" />
    <amr id="litbank_215.53" order="53" />
    <amr id="litbank_215.54" order="54" />
    <amr id="litbank_215.55" order="55" />
    <amr id="litbank_215.56" order="56" />
    <amr id="litbank_215.57" order="57" />
    <amr id="litbank_215.58" order="58" />
    <amr id="litbank_215.59" order="59" />
    <amr id="litbank_215.60" order="60" />
    <amr id="litbank_215.61" order="61" />
    <amr id="litbank_215.62" order="62" />
    <amr id="litbank_215.63" order="63" />
    <amr id="litbank_215.64" order="64" />
    <amr id="litbank_215.65" order="65" />
    <amr id="litbank_215.66" order="66" />
    <amr id="litbank_215.67" order="67" />
    <amr id="litbank_215.68" order="68" />
    <amr id="litbank_215.69" order="69" />
    <amr id="litbank_215.70" order="70" />
    <amr id="litbank_215.71" order="71" />
    <amr id="litbank_215.72" order="72" />
    <amr id="litbank_215.73" order="73" />
    <amr id="litbank_215.74" order="74" />
    <amr id="litbank_215.75" order="75" />
    <amr id="litbank_215.76" order="76" />
    <amr id="litbank_215.77" order="77" />
    <amr id="litbank_215.78" order="78" />
    <amr id="litbank_215.79" order="79" />
    <amr id="litbank_215.80" order="80" />
    <amr id="litbank_215.81" order="81" />
    <amr id="litbank_215.82" order="82" />
    <amr id="litbank_215.83" order="83" />
    <amr id="litbank_215.84" order="84" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_215.2" variable="p" concept="person" />
        <mention id="litbank_215.5" variable="p" concept="person" />
        <mention id="litbank_215.12" variable="p" concept="person" />
        <mention id="litbank_215.13" variable="h" concept="he" />
        <mention id="litbank_215.17" variable="a" concept="animal" />
        <mention id="litbank_215.18" variable="h" concept="he" />
        <mention id="litbank_215.19" variable="h" concept="he" />
        <mention id="litbank_215.19" variable="h8" concept="he" />
        <implicitrole id="litbank_215.19" parentvariable="h3" parentconcept="hunt-01" argument="ARG0" />
        <mention id="litbank_215.20" variable="h" concept="he" />
        <implicitrole id="litbank_215.20" parentvariable="i2" parentconcept="ignore-01" argument="ARG0" />
        <mention id="litbank_215.21" variable="p" concept="person" />
        <mention id="litbank_215.22" variable="h2" concept="he" />
        <mention id="litbank_215.23" variable="h2" concept="he" />
        <implicitrole id="litbank_215.23" parentvariable="l" parentconcept="live-01" argument="ARG0" />
        <implicitrole id="litbank_215.23" parentvariable="r" parentconcept="respect-01" argument="ARG1" />
        <implicitrole id="litbank_215.23" parentvariable="c2" parentconcept="carry-01" argument="ARG0" />
        <mention id="litbank_215.24" variable="h" concept="he" />
        <mention id="litbank_215.25" variable="h" concept="he" />
        <implicitrole id="litbank_215.25" parentvariable="s" parentconcept="save-02" argument="ARG0" />
        <mention id="litbank_215.26" variable="h3" concept="he" />
        <implicitrole id="litbank_215.26" parentvariable="l" parentconcept="love-01" argument="ARG0" />
        <mention id="litbank_215.27" variable="a2" concept="animal" />
        <mention id="litbank_215.28" variable="p" concept="person" />
        <implicitrole id="litbank_215.28" parentvariable="a2" parentconcept="acquaint-01" argument="ARG2" />
        <mention id="litbank_215.34" variable="p" concept="person" />
        <mention id="litbank_215.37" variable="a3" concept="animal" />
        <mention id="litbank_215.37" variable="g" concept="goods" />
        <mention id="litbank_215.38" variable="h" concept="he" />
        <mention id="litbank_215.39" variable="p" concept="person" />
        <mention id="litbank_215.40" variable="h" concept="he" />
        <implicitrole id="litbank_215.41" parentvariable="m" parentconcept="menace-01" argument="ARG0" />
        <mention id="litbank_215.42" variable="h" concept="he" />
        <mention id="litbank_215.43" variable="h" concept="he" />
        <mention id="litbank_215.44" variable="h" concept="he" />
        <implicitrole id="litbank_215.44" parentvariable="m2" parentconcept="meet-03" argument="ARG1" />
        <mention id="litbank_215.45" variable="p" concept="person" />
        <mention id="litbank_215.46" variable="h" concept="he" />
        <mention id="litbank_215.47" variable="h" concept="he" />
        <mention id="litbank_215.48" variable="h" concept="he" />
        <mention id="litbank_215.49" variable="h2" concept="he" />
        <mention id="litbank_215.50" variable="h2" concept="he" />
        <mention id="litbank_215.51" variable="h" concept="he" />
        <mention id="litbank_215.52" variable="p" concept="person" />
        <mention id="litbank_215.53" variable="h" concept="he" />
        <implicitrole id="litbank_215.54" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <implicitrole id="litbank_215.54" parentvariable="m2" parentconcept="mangle-01" argument="ARG0" />
        <implicitrole id="litbank_215.54" parentvariable="s3" parentconcept="struggle-01" argument="ARG0" />
        <implicitrole id="litbank_215.55" parentvariable="t" parentconcept="take-01" argument="ARG1" />
        <mention id="litbank_215.64" variable="h" concept="he" />
        <mention id="litbank_215.68" variable="a2" concept="animal" />
        <mention id="litbank_215.69" variable="h" concept="he" />
        <mention id="litbank_215.70" variable="h" concept="he" />
        <mention id="litbank_215.71" variable="h" concept="he" />
        <mention id="litbank_215.72" variable="h" concept="he" />
        <mention id="litbank_215.73" variable="h" concept="he" />
        <mention id="litbank_215.74" variable="h" concept="he" />
        <mention id="litbank_215.75" variable="h" concept="he" />
        <mention id="litbank_215.76" variable="h" concept="he" />
        <mention id="litbank_215.77" variable="h" concept="he" />
        <mention id="litbank_215.78" variable="a2" concept="animal" />
        <implicitrole id="litbank_215.78" parentvariable="b" parentconcept="bark-01" argument="ARG0" />
        <implicitrole id="litbank_215.78" parentvariable="g" parentconcept="growl-01" argument="ARG0" />
        <mention id="litbank_215.79" variable="h" concept="he" />
        <mention id="litbank_215.80" variable="p" concept="person" />
        <mention id="litbank_215.81" variable="h" concept="he" />
        <mention id="litbank_215.82" variable="h" concept="he" />
        <mention id="litbank_215.83" variable="h" concept="he" />
        <mention id="litbank_215.84" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_215.3" variable="m3" concept="man" />
        <mention id="litbank_215.4" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_215.3" variable="w2" concept="world-region" />
        <mention id="litbank_215.27" variable="c" concept="country-region" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_215.3" variable="f" concept="find-01" />
        <mention id="litbank_215.3" variable="f2" concept="find-01" />
        <mention id="litbank_215.27" variable="s" concept="strike-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_215.4" variable="d" concept="dog" />
        <mention id="litbank_215.4" variable="d3" concept="dog" />
        <implicitrole id="litbank_215.4" parentvariable="t2" parentconcept="toil-01" argument="ARG0" />
        <implicitrole id="litbank_215.4" parentvariable="p" parentconcept="protect-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_215.5" variable="h" concept="house" />
        <mention id="litbank_215.6" variable="i" concept="it" />
        <mention id="litbank_215.7" variable="i" concept="it" />
        <mention id="litbank_215.8" variable="h" concept="house" />
        <mention id="litbank_215.12" variable="d" concept="demesne" />
        <mention id="litbank_215.13" variable="h2" concept="here" />
        <mention id="litbank_215.13" variable="h3" concept="here" />
        <mention id="litbank_215.14" variable="p2" concept="place" />
        <mention id="litbank_215.15" variable="h2" concept="house" />
        <mention id="litbank_215.18" variable="r" concept="realm" />
        <mention id="litbank_215.20" variable="p3" concept="place" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_215.6" variable="p2" concept="person" />
        <mention id="litbank_215.11" variable="p4" concept="person" />
        <mention id="litbank_215.19" variable="p2" concept="person" />
        <mention id="litbank_215.19" variable="p6" concept="person" />
        <mention id="litbank_215.19" variable="p7" concept="person" />
        <mention id="litbank_215.19" variable="p9" concept="person" />
        <implicitrole id="litbank_215.19" parentvariable="h6" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_215.19" parentvariable="h9" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_215.20" variable="p4" concept="person" />
        <mention id="litbank_215.21" variable="p2" concept="person" />
        <mention id="litbank_215.33" variable="p" concept="person" />
        <mention id="litbank_215.50" variable="p" concept="person" />
        <mention id="litbank_215.76" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_215.10" variable="p2" concept="patch" />
        <mention id="litbank_215.19" variable="p11" concept="patch" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_215.11" variable="b" concept="boy" />
        <mention id="litbank_215.19" variable="p3" concept="person" />
        <mention id="litbank_215.33" variable="b2" concept="boy" />
        <mention id="litbank_215.76" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_215.11" variable="t" concept="tank" />
        <mention id="litbank_215.19" variable="t" concept="tank" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_215.13" variable="t" concept="temporal-quantity" />
        <mention id="litbank_215.24" variable="t" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_215.13" variable="l2" concept="life" />
        <mention id="litbank_215.46" variable="l" concept="life" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_215.14" variable="d" concept="dog" />
        <mention id="litbank_215.14" variable="d2" concept="dog" />
        <implicitrole id="litbank_215.14" parentvariable="c2" parentconcept="count-04" argument="ARG1" />
        <mention id="litbank_215.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_215.15" variable="a3" concept="animal" />
        <mention id="litbank_215.16" variable="p2" concept="person" />
        <mention id="litbank_215.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_215.15" variable="a4" concept="animal" />
        <mention id="litbank_215.16" variable="p3" concept="person" />
        <mention id="litbank_215.20" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_215.16" variable="a" concept="and" />
        <mention id="litbank_215.20" variable="a3" concept="and" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_215.16" variable="t" concept="terrier" />
        <implicitrole id="litbank_215.16" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="litbank_215.20" variable="t" concept="terrier" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_215.22" variable="m2" concept="mass-quantity" />
        <mention id="litbank_215.23" variable="m" concept="monetary-quantity" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_215.28" variable="p2" concept="person" />
        <mention id="litbank_215.29" variable="p" concept="person" />
        <implicitrole id="litbank_215.29" parentvariable="s" parentconcept="sin-01" argument="ARG0" />
        <mention id="litbank_215.30" variable="h" concept="he" />
        <mention id="litbank_215.31" variable="h2" concept="he" />
        <mention id="litbank_215.33" variable="p2" concept="person" />
        <mention id="litbank_215.34" variable="h" concept="he" />
        <mention id="litbank_215.36" variable="p" concept="person" />
        <mention id="litbank_215.37" variable="y" concept="you" />
        <mention id="litbank_215.37" variable="p2" concept="person" />
        <mention id="litbank_215.38" variable="p" concept="person" />
        <implicitrole id="litbank_215.41" parentvariable="p" parentconcept="place-01" argument="ARG0" />
        <mention id="litbank_215.60" variable="m" concept="mug" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_215.28" variable="p4" concept="person" />
        <mention id="litbank_215.32" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_215.30" variable="p" concept="play-01" />
        <mention id="litbank_215.31" variable="g" concept="gamble-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_215.31" variable="w" concept="weak-02" />
        <implicitrole id="litbank_215.31" parentvariable="m2" parentconcept="make-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_215.33" variable="d" concept="date-entity" />
        <mention id="litbank_215.57" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_215.34" variable="a" concept="and" />
        <mention id="litbank_215.35" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_215.35" variable="m" concept="man" />
        <mention id="litbank_215.36" variable="m" concept="man" />
        <mention id="litbank_215.37" variable="s2" concept="stranger" />
        <implicitrole id="litbank_215.37" parentvariable="d" parentconcept="deliver-01" argument="ARG2" />
        <mention id="litbank_215.38" variable="y" concept="you" />
        <mention id="litbank_215.38" variable="s2" concept="stranger" />
        <mention id="litbank_215.41" variable="s" concept="stranger" />
        <implicitrole id="litbank_215.43" parentvariable="t" parentconcept="tighten-01" argument="ARG0" />
        <mention id="litbank_215.44" variable="m" concept="man" />
        <mention id="litbank_215.52" variable="m" concept="man" />
        <implicitrole id="litbank_215.53" parentvariable="c2" parentconcept="choke-01" argument="ARG0" />
        <mention id="litbank_215.54" variable="m" concept="man" />
        <implicitrole id="litbank_215.54" parentvariable="s3" parentconcept="struggle-01" argument="ARG1" />
        <mention id="litbank_215.55" variable="i" concept="i" />
        <mention id="litbank_215.57" variable="m" concept="man" />
        <implicitrole id="litbank_215.57" parentvariable="s" parentconcept="speak-01" argument="ARG0" />
        <implicitrole id="litbank_215.57" parentvariable="r" parentconcept="ride-01" argument="ARG0" />
        <mention id="litbank_215.58" variable="h" concept="he" />
        <mention id="litbank_215.59" variable="h2" concept="he" />
        <implicitrole id="litbank_215.62" parentvariable="r" parentconcept="reply-01" argument="ARG0" />
        <mention id="litbank_215.63" variable="i" concept="i" />
        <mention id="litbank_215.65" variable="p" concept="person" />
        <mention id="litbank_215.66" variable="y" concept="you" />
        <mention id="litbank_215.66" variable="i2" concept="i" />
        <mention id="litbank_215.67" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_215.35" variable="s3" concept="station" />
        <mention id="litbank_215.35" variable="l" concept="location" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_215.37" variable="r" concept="rope" />
        <mention id="litbank_215.38" variable="i" concept="it" />
        <mention id="litbank_215.39" variable="r" concept="rope" />
        <mention id="litbank_215.41" variable="r" concept="rope" />
        <mention id="litbank_215.43" variable="r" concept="rope" />
        <mention id="litbank_215.45" variable="r" concept="rope" />
        <mention id="litbank_215.70" variable="r2" concept="rope" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_215.37" variable="n2" concept="neck" />
        <mention id="litbank_215.43" variable="n" concept="neck" />
        <mention id="litbank_215.69" variable="n" concept="neck" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_215.37" variable="c" concept="collar" />
        <mention id="litbank_215.69" variable="c3" concept="collar" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_215.37" variable="d2" concept="double-01" />
        <mention id="litbank_215.40" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_215.41" variable="g" concept="growl-01" />
        <mention id="litbank_215.42" variable="i" concept="intimate-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_215.44" variable="t" concept="throat" />
        <mention id="litbank_215.52" variable="t" concept="throat" />
        <mention id="litbank_215.68" variable="t2" concept="throat" />
        <mention id="litbank_215.78" variable="t3" concept="throat" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_215.45" variable="t3" concept="tongue" />
        <mention id="litbank_215.48" variable="t" concept="tongue" />
        <mention id="litbank_215.68" variable="t3" concept="tongue" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_215.47" variable="c2" concept="car" />
        <mention id="litbank_215.48" variable="c" concept="conveyance" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_215.47" variable="e2" concept="eye" />
        <mention id="litbank_215.51" variable="e" concept="eye" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_215.53" variable="h2" concept="hand" />
        <mention id="litbank_215.54" variable="h3" concept="hand" />
        <mention id="litbank_215.59" variable="h" concept="hand" />
        <mention id="litbank_215.65" variable="h" concept="hand" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_215.54" variable="f" concept="fit" />
        <implicitrole id="litbank_215.56" parentvariable="c2" parentconcept="cure-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_215.55" variable="c" concept="city" />
        <mention id="litbank_215.56" variable="t2" concept="there" />
        <mention id="litbank_215.57" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_215.57" variable="r" concept="ride-01" />
        <mention id="litbank_215.58" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_215.57" variable="s2" concept="shed" />
        <mention id="litbank_215.76" variable="s4" concept="shed" />
        <implicitrole id="litbank_215.79" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_215.57" variable="s3" concept="saloon" />
        <mention id="litbank_215.61" variable="s" concept="saloon" />
        <mention id="litbank_215.64" variable="s" concept="saloon" />
        <mention id="litbank_215.66" variable="s" concept="saloon" />
        <mention id="litbank_215.77" variable="s" concept="saloon" />
        <mention id="litbank_215.79" variable="s" concept="saloon" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_215.59" variable="h3" concept="handkerchief" />
        <mention id="litbank_215.65" variable="w" concept="wrapping" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_215.60" variable="g" concept="get-01" />
        <implicitrole id="litbank_215.61" parentvariable="d" parentconcept="demand-01" argument="ARG1" />
        <implicitrole id="litbank_215.62" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_215.61" variable="p" concept="person" />
        <mention id="litbank_215.64" variable="p" concept="person" />
        <mention id="litbank_215.66" variable="p" concept="person" />
        <mention id="litbank_215.67" variable="h" concept="he" />
        <mention id="litbank_215.77" variable="p2" concept="person" />
        <mention id="litbank_215.79" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_215.66" variable="g" concept="get-01" />
        <mention id="litbank_215.66" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_215.68" variable="p" concept="person" />
        <mention id="litbank_215.69" variable="t2" concept="they" />
        <implicitrole id="litbank_215.69" parentvariable="t" parentconcept="throw-01" argument="ARG0" />
        <implicitrole id="litbank_215.69" parentvariable="c2" parentconcept="choke-01" argument="ARG0" />
        <implicitrole id="litbank_215.70" parentvariable="r" parentconcept="remove-01" argument="ARG0" />
        <implicitrole id="litbank_215.70" parentvariable="f" parentconcept="fling-01" argument="ARG0" />
        <mention id="litbank_215.73" variable="m" concept="man" />
        <mention id="litbank_215.74" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_215.70" variable="c" concept="crate" />
        <mention id="litbank_215.71" variable="t" concept="there" />
        <mention id="litbank_215.74" variable="c" concept="crate" />
        <mention id="litbank_215.79" variable="c2" concept="crate" />
        <mention id="litbank_215.82" variable="c" concept="crate" />
        <mention id="litbank_215.83" variable="c" concept="crate" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_215.71" variable="n" concept="night" />
        <mention id="litbank_215.76" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_215.74" variable="k" concept="keep-02" />
        <implicitrole id="litbank_215.75" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_215.76" variable="d2" concept="door" />
        <implicitrole id="litbank_215.76" parentvariable="o2" parentconcept="open-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_215.79" variable="m" concept="man" />
        <mention id="litbank_215.80" variable="p2" concept="person" />
        <mention id="litbank_215.80" variable="c2" concept="creature" />
        <mention id="litbank_215.81" variable="t" concept="they" />
        <implicitrole id="litbank_215.81" parentvariable="w" parentconcept="want-01" argument="ARG0" />
        <implicitrole id="litbank_215.82" parentvariable="l2" parentconcept="lift-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_215.81" variable="a2" concept="assail-01" />
        <mention id="litbank_215.81" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="litbank_215.83" variable="a" concept="and" />
        <implicitrole id="litbank_215.83" parentvariable="p" parentconcept="pass-03" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
