<document>
  <sentences docid="litbank_472">
    <amr id="litbank_472.1" order="1" />
    <amr id="litbank_472.2" order="2" />
    <amr id="litbank_472.3" order="3" />
    <amr id="litbank_472.4" order="4" />
    <amr id="litbank_472.5" order="5" />
    <amr id="litbank_472.6" order="6" />
    <amr id="litbank_472.7" order="7" />
    <amr id="litbank_472.8" order="8" />
    <amr id="litbank_472.9" order="9" />
    <amr id="litbank_472.10" order="10" />
    <amr id="litbank_472.11" order="11" />
    <amr id="litbank_472.12" order="12" />
    <amr id="litbank_472.13" order="13" />
    <amr id="litbank_472.14" order="14" />
    <amr id="litbank_472.15" order="15" />
    <amr id="litbank_472.16" order="16" />
    <amr id="litbank_472.17" order="17" />
    <amr id="litbank_472.18" order="18" />
    <amr id="litbank_472.19" order="19" />
    <amr id="litbank_472.20" order="20" />
    <amr id="litbank_472.21" order="21" />
    <amr id="litbank_472.22" order="22" />
    <amr id="litbank_472.23" order="23" />
    <amr id="litbank_472.24" order="24" />
    <amr id="litbank_472.25" order="25" />
    <amr id="litbank_472.26" order="26" />
    <amr id="litbank_472.27" order="27" />
    <amr id="litbank_472.28" order="28" />
    <amr id="litbank_472.29" order="29" />
    <amr id="litbank_472.30" order="30" />
    <amr id="litbank_472.31" order="31" />
    <amr id="litbank_472.32" order="32" />
    <amr id="litbank_472.33" order="33" />
    <amr id="litbank_472.34" order="34" />
    <amr id="litbank_472.35" order="35" />
    <amr id="litbank_472.36" order="36" />
    <amr id="litbank_472.37" order="37" />
    <amr id="litbank_472.38" order="38" />
    <amr id="litbank_472.39" order="39" />
    <amr id="litbank_472.40" order="40" />
    <amr id="litbank_472.41" order="41" />
    <amr id="litbank_472.42" order="42" />
    <amr id="litbank_472.43" order="43" />
    <amr id="litbank_472.44" order="44" />
    <amr id="litbank_472.45" order="45" />
    <amr id="litbank_472.46" order="46" />
    <amr id="litbank_472.47" order="47" />
    <amr id="litbank_472.48" order="48" />
    <amr id="litbank_472.49" order="49" />
    <amr id="litbank_472.50" order="50" />
    <amr id="litbank_472.51" order="51" />
    <amr id="litbank_472.52" order="52" />
    <amr id="litbank_472.53" order="53" />
    <amr id="litbank_472.54" order="54" />
    <amr id="litbank_472.55" order="55" />
    <amr id="litbank_472.56" order="56" />
    <amr id="litbank_472.57" order="57" />
    <amr id="litbank_472.58" order="58" />
    <amr id="litbank_472.59" order="59" />
    <amr id="litbank_472.60" order="60" />
    <amr id="litbank_472.61" order="61" />
    <amr id="litbank_472.62" order="62" />
    <amr id="litbank_472.63" order="63" />
    <amr id="litbank_472.64" order="64" />
    <amr id="litbank_472.65" order="65" />
    <amr id="litbank_472.66" order="66" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_472.1" variable="s2" concept="south" />
        <mention id="litbank_472.9" variable="s2" concept="state" />
        <mention id="litbank_472.10" variable="s" concept="state" />
        <mention id="litbank_472.11" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_472.1" variable="t2" concept="time" />
        <mention id="litbank_472.2" variable="t" concept="time" />
        <mention id="litbank_472.25" variable="t2" concept="time" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_472.5" variable="r2" concept="road" />
        <mention id="litbank_472.6" variable="s2" concept="street" />
        <mention id="litbank_472.11" variable="s" concept="street" />
        <mention id="litbank_472.58" variable="r" concept="road" />
        <mention id="litbank_472.59" variable="r" concept="road" />
        <mention id="litbank_472.60" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_472.5" variable="h" concept="house" />
        <mention id="litbank_472.17" variable="h2" concept="house" />
        <mention id="litbank_472.18" variable="h3" concept="house" />
        <mention id="litbank_472.19" variable="h" concept="house" />
        <mention id="litbank_472.26" variable="h2" concept="house" />
        <mention id="litbank_472.27" variable="b2" concept="building" />
        <mention id="litbank_472.28" variable="h4" concept="house" />
        <mention id="litbank_472.36" variable="h" concept="house" />
        <mention id="litbank_472.59" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_472.5" variable="m" concept="man" />
        <mention id="litbank_472.6" variable="h" concept="he" />
        <implicitrole id="litbank_472.6" parentvariable="w" parentconcept="walk-01" argument="ARG0" />
        <mention id="litbank_472.7" variable="h" concept="he" />
        <mention id="litbank_472.8" variable="h" concept="he" />
        <mention id="litbank_472.9" variable="p" concept="person" />
        <mention id="litbank_472.10" variable="b" concept="bigbug" />
        <mention id="litbank_472.11" variable="g2" concept="gentleman" />
        <mention id="litbank_472.12" variable="h" concept="he" />
        <mention id="litbank_472.16" variable="h" concept="he" />
        <mention id="litbank_472.17" variable="p" concept="person" />
        <mention id="litbank_472.17" variable="h" concept="he" />
        <implicitrole id="litbank_472.17" parentvariable="w" parentconcept="walk-01" argument="ARG0" />
        <mention id="litbank_472.19" variable="p2" concept="person" />
        <mention id="litbank_472.23" variable="p" concept="person" />
        <mention id="litbank_472.25" variable="p" concept="person" />
        <mention id="litbank_472.27" variable="p2" concept="person" />
        <mention id="litbank_472.28" variable="h" concept="he" />
        <mention id="litbank_472.28" variable="h3" concept="he" />
        <implicitrole id="litbank_472.28" parentvariable="s3" parentconcept="sell-01" argument="ARG2" />
        <mention id="litbank_472.29" variable="h" concept="he" />
        <mention id="litbank_472.30" variable="h" concept="he" />
        <mention id="litbank_472.31" variable="h" concept="he" />
        <mention id="litbank_472.32" variable="p" concept="person" />
        <mention id="litbank_472.33" variable="h" concept="he" />
        <mention id="litbank_472.34" variable="h" concept="he" />
        <mention id="litbank_472.35" variable="p2" concept="person" />
        <mention id="litbank_472.36" variable="p" concept="person" />
        <mention id="litbank_472.37" variable="h" concept="he" />
        <implicitrole id="litbank_472.37" parentvariable="t2" parentconcept="turn-01" argument="ARG1" />
        <mention id="litbank_472.38" variable="h" concept="he" />
        <mention id="litbank_472.39" variable="m" concept="man" />
        <mention id="litbank_472.41" variable="p3" concept="person" />
        <implicitrole id="litbank_472.42" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_472.43" variable="p" concept="person" />
        <mention id="litbank_472.44" variable="i" concept="i" />
        <mention id="litbank_472.51" variable="p" concept="person" />
        <mention id="litbank_472.56" variable="p" concept="person" />
        <mention id="litbank_472.57" variable="h" concept="he" />
        <mention id="litbank_472.58" variable="p" concept="person" />
        <mention id="litbank_472.59" variable="p" concept="person" />
        <mention id="litbank_472.60" variable="p" concept="person" />
        <mention id="litbank_472.61" variable="p" concept="person" />
        <mention id="litbank_472.62" variable="h2" concept="he" />
        <mention id="litbank_472.62" variable="h3" concept="he" />
        <mention id="litbank_472.63" variable="h" concept="he" />
        <mention id="litbank_472.65" variable="h" concept="he" />
        <mention id="litbank_472.66" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_472.5" variable="w" concept="war" />
        <mention id="litbank_472.25" variable="w" concept="war" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_472.5" variable="d4" concept="date-entity" />
        <mention id="litbank_472.6" variable="d3" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_472.6" variable="t2" concept="town" />
        <implicitrole id="litbank_472.6" parentvariable="s3" parentconcept="see-01" argument="ARG1" />
        <implicitrole id="litbank_472.13" parentvariable="c2" parentconcept="change-01" argument="ARG1" />
        <mention id="litbank_472.14" variable="t" concept="town" />
        <mention id="litbank_472.17" variable="c3" concept="city" />
        <mention id="litbank_472.18" variable="t2" concept="town" />
        <mention id="litbank_472.25" variable="t" concept="town" />
        <mention id="litbank_472.55" variable="t" concept="town" />
        <mention id="litbank_472.57" variable="t3" concept="town" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_472.9" variable="c" concept="clerk" />
        <mention id="litbank_472.9" variable="c4" concept="clerk" />
        <mention id="litbank_472.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_472.14" variable="b2" concept="building" />
        <mention id="litbank_472.25" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_472.14" variable="m2" concept="mark-02" />
        <mention id="litbank_472.25" variable="m" concept="mark-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_472.18" variable="s2" concept="square" />
        <mention id="litbank_472.26" variable="s2" concept="square" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_472.23" variable="b" concept="bell" />
        <mention id="litbank_472.24" variable="b2" concept="bell" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_472.24" variable="c" concept="constable" />
        <mention id="litbank_472.25" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_472.24" variable="r" concept="ring-01" />
        <mention id="litbank_472.24" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_472.28" variable="p2" concept="person" />
        <mention id="litbank_472.29" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_472.30" variable="h2" concept="hall" />
        <mention id="litbank_472.31" variable="u" concept="upstairs" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_472.30" variable="s" concept="step" />
        <mention id="litbank_472.31" variable="s3" concept="stairway" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_472.31" variable="n" concept="negro" />
        <mention id="litbank_472.33" variable="v" concept="victim" />
        <implicitrole id="litbank_472.34" parentvariable="m" parentconcept="murder-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <implicitrole id="litbank_472.31" parentvariable="s2" parentconcept="shoot-02" argument="ARG0" />
        <mention id="litbank_472.34" variable="p" concept="person" />
        <implicitrole id="litbank_472.35" parentvariable="p4" parentconcept="punish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_472.31" variable="s2" concept="shoot-02" />
        <mention id="litbank_472.32" variable="s" concept="shoot-02" />
        <mention id="litbank_472.34" variable="m" concept="murder-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_472.34" variable="s2" concept="serve-01" />
        <mention id="litbank_472.35" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_472.37" variable="p3" concept="person" />
        <mention id="litbank_472.44" variable="p2" concept="person" />
        <mention id="litbank_472.45" variable="j" concept="jedge" />
        <mention id="litbank_472.45" variable="h2" concept="he" />
        <mention id="litbank_472.46" variable="h" concept="he" />
        <mention id="litbank_472.47" variable="h" concept="he" />
        <mention id="litbank_472.50" variable="j" concept="jedge" />
        <mention id="litbank_472.56" variable="l2" concept="lawyer" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_472.37" variable="b2" concept="building" />
        <mention id="litbank_472.56" variable="o" concept="office" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_472.39" variable="m2" concept="man" />
        <mention id="litbank_472.40" variable="h" concept="he" />
        <mention id="litbank_472.41" variable="p" concept="person" />
        <mention id="litbank_472.42" variable="h" concept="he" />
        <mention id="litbank_472.44" variable="y" concept="you" />
        <mention id="litbank_472.47" variable="p" concept="person" />
        <mention id="litbank_472.51" variable="p2" concept="person" />
        <implicitrole id="litbank_472.51" parentvariable="r" parentconcept="remark-01" argument="ARG0" />
        <mention id="litbank_472.56" variable="u" concept="undertaker" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_472.39" variable="s" concept="shop" />
        <mention id="litbank_472.56" variable="s" concept="shop" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_472.39" variable="v" concept="varnish-01" />
        <mention id="litbank_472.40" variable="t" concept="task" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_472.39" variable="e" concept="enter-01" />
        <mention id="litbank_472.41" variable="e3" concept="enter-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_472.40" variable="w" concept="whistle-01" />
        <mention id="litbank_472.41" variable="e2" concept="effusion" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_472.42" variable="s" concept="say-01" />
        <implicitrole id="litbank_472.43" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_472.48" variable="m" concept="man" />
        <mention id="litbank_472.49" variable="h" concept="he" />
        <mention id="litbank_472.50" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_472.53" variable="b" concept="bury-01" />
        <mention id="litbank_472.54" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_472.54" variable="w" concept="we" />
        <mention id="litbank_472.55" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_472.57" variable="f4" concept="facility" />
        <mention id="litbank_472.57" variable="h5" concept="hotel" />
        <mention id="litbank_472.58" variable="h2" concept="hotel" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_472.58" variable="b" concept="block" />
        <mention id="litbank_472.59" variable="l" concept="location" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_472.59" variable="w" concept="woman" />
        <mention id="litbank_472.60" variable="s" concept="she" />
        <mention id="litbank_472.61" variable="w" concept="woman" />
        <implicitrole id="litbank_472.61" parentvariable="g" parentconcept="glance-01" argument="ARG1" />
        <mention id="litbank_472.62" variable="s2" concept="she" />
        <mention id="litbank_472.63" variable="g" concept="girl" />
        <mention id="litbank_472.64" variable="s" concept="she" />
        <mention id="litbank_472.65" variable="s2" concept="she" />
        <mention id="litbank_472.66" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_472.61" variable="g" concept="glance-01" />
        <mention id="litbank_472.66" variable="g" concept="glimpse-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
