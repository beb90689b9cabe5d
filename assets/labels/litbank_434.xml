<document>
  <sentences docid="litbank_434">
    <amr id="litbank_434.1" order="1" />
    <amr id="litbank_434.2" order="2" />
    <amr id="litbank_434.3" order="3" />
    <amr id="litbank_434.4" order="4" />
    <amr id="litbank_434.5" order="5" />
    <amr id="litbank_434.6" order="6" />
    <amr id="litbank_434.7" order="7" />
    <amr id="litbank_434.8" order="8" />
    <amr id="litbank_434.9" order="9" />
    <amr id="litbank_434.10" order="10" />
    <amr id="litbank_434.11" order="11" />
    <amr id="litbank_434.12" order="12" />
    <amr id="litbank_434.13" order="13" />
    <amr id="litbank_434.14" order="14" />
    <amr id="litbank_434.15" order="15" />
    <amr id="litbank_434.16" order="16" />
    <amr id="litbank_434.17" order="17" />
    <amr id="litbank_434.18" order="18" />
    <amr id="litbank_434.19" order="19" />
    <amr id="litbank_434.20" order="20" />
    <amr id="litbank_434.21" order="21" />
    <amr id="litbank_434.22" order="22" />
    <amr id="litbank_434.23" order="23" />
    <amr id="litbank_434.24" order="24" />
    <amr id="litbank_434.25" order="25" />
    <amr id="litbank_434.26" order="26" />
    <amr id="litbank_434.27" order="27" />
    <amr id="litbank_434.28" order="28" />
    <amr id="litbank_434.29" order="29" />
    <amr id="litbank_434.30" order="30" />
    <amr id="litbank_434.31" order="31" />
    <amr id="litbank_434.32" order="32" />
    <amr id="litbank_434.33" order="33" />
    <amr id="litbank_434.34" order="34" />
    <amr id="litbank_434.35" order="35" />
    <amr id="litbank_434.36" order="36" />
    <amr id="litbank_434.37" order="37" />
    <amr id="litbank_434.38" order="38" />
    <amr id="litbank_434.39" order="39" />
    <amr id="litbank_434.40" order="40" />
    <amr id="litbank_434.41" order="41" />
    <amr id="litbank_434.42" order="42" />
    <amr id="litbank_434.43" order="43" />
    <amr id="litbank_434.44" order="44" />
    <amr id="litbank_434.45" order="45" />
    <amr id="litbank_434.46" order="46" />
    <amr id="litbank_434.47" order="47" />
    <amr id="litbank_434.48" order="48" />
    <amr id="litbank_434.49" order="49" />
    <amr id="litbank_434.50" order="50" />
    <amr id="litbank_434.51" order="51" />
    <amr id="litbank_434.52" order="52" />
    <amr id="litbank_434.53" order="53" />
    <amr id="litbank_434.54" order="54" />
    <amr id="litbank_434.55" order="55" />
    <amr id="litbank_434.56" order="56" />
    <amr id="litbank_434.57" order="57" />
    <amr id="litbank_434.58" order="58" />
    <amr id="litbank_434.59" order="59" />
    <amr id="litbank_434.60" order="60" />
    <amr id="litbank_434.61" order="61" />
    <amr id="litbank_434.62" order="62" />
    <amr id="litbank_434.63" order="63" />
    <amr id="litbank_434.64" order="64" />
    <amr id="litbank_434.65" order="65" />
    <amr id="litbank_434.66" order="66" />
    <amr id="litbank_434.67" order="67" />
    <amr id="litbank_434.68" order="68" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_434.1" variable="s" concept="spinster" />
        <mention id="litbank_434.2" variable="i" concept="i" />
        <mention id="litbank_434.2" variable="i2" concept="i" />
        <mention id="litbank_434.3" variable="i" concept="i" />
        <mention id="litbank_434.4" variable="i" concept="i" />
        <mention id="litbank_434.5" variable="i" concept="i" />
        <mention id="litbank_434.6" variable="i" concept="i" />
        <mention id="litbank_434.7" variable="i" concept="i" />
        <mention id="litbank_434.8" variable="i" concept="i" />
        <mention id="litbank_434.10" variable="i" concept="i" />
        <mention id="litbank_434.11" variable="i3" concept="i" />
        <implicitrole id="litbank_434.11" parentvariable="m" parentconcept="mention-01" argument="ARG1" />
        <mention id="litbank_434.12" variable="i" concept="i" />
        <mention id="litbank_434.13" variable="i" concept="i" />
        <mention id="litbank_434.14" variable="i" concept="i" />
        <mention id="litbank_434.16" variable="i" concept="i" />
        <mention id="litbank_434.17" variable="i" concept="i" />
        <mention id="litbank_434.19" variable="i" concept="i" />
        <mention id="litbank_434.20" variable="i" concept="i" />
        <mention id="litbank_434.21" variable="i" concept="i" />
        <mention id="litbank_434.22" variable="i" concept="i" />
        <implicitrole id="litbank_434.22" parentvariable="s" parentconcept="sign-01" argument="ARG0" />
        <implicitrole id="litbank_434.24" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
        <implicitrole id="litbank_434.24" parentvariable="t2" parentconcept="take-01" argument="ARG0" />
        <mention id="litbank_434.25" variable="i" concept="i" />
        <mention id="litbank_434.26" variable="i" concept="i" />
        <implicitrole id="litbank_434.26" parentvariable="s" parentconcept="supervise-01" argument="ARG0" />
        <mention id="litbank_434.27" variable="i" concept="i" />
        <mention id="litbank_434.29" variable="i" concept="i" />
        <mention id="litbank_434.34" variable="i" concept="i" />
        <mention id="litbank_434.35" variable="i" concept="i" />
        <mention id="litbank_434.40" variable="i3" concept="i" />
        <mention id="litbank_434.41" variable="i" concept="i" />
        <implicitrole id="litbank_434.41" parentvariable="c2" parentconcept="credit-01" argument="ARG0" />
        <mention id="litbank_434.42" variable="i" concept="i" />
        <implicitrole id="litbank_434.42" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_434.43" variable="i" concept="i" />
        <mention id="litbank_434.44" variable="i" concept="i" />
        <mention id="litbank_434.45" variable="i2" concept="i" />
        <mention id="litbank_434.47" variable="i" concept="i" />
        <mention id="litbank_434.48" variable="i" concept="i" />
        <mention id="litbank_434.49" variable="i2" concept="i" />
        <mention id="litbank_434.50" variable="i" concept="i" />
        <mention id="litbank_434.52" variable="i" concept="i" />
        <mention id="litbank_434.53" variable="i" concept="i" />
        <mention id="litbank_434.56" variable="i" concept="i" />
        <mention id="litbank_434.57" variable="i" concept="i" />
        <mention id="litbank_434.58" variable="i" concept="i" />
        <mention id="litbank_434.59" variable="i" concept="i" />
        <implicitrole id="litbank_434.59" parentvariable="h2" parentconcept="hear-01" argument="ARG0" />
        <mention id="litbank_434.60" variable="i2" concept="i" />
        <mention id="litbank_434.60" variable="i3" concept="i" />
        <mention id="litbank_434.63" variable="i" concept="i" />
        <mention id="litbank_434.65" variable="i2" concept="i" />
        <mention id="litbank_434.66" variable="i" concept="i" />
        <mention id="litbank_434.67" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_434.1" variable="h" concept="house" />
        <mention id="litbank_434.1" variable="h2" concept="house" />
        <mention id="litbank_434.4" variable="l2" concept="location" />
        <mention id="litbank_434.10" variable="l" concept="location" />
        <mention id="litbank_434.30" variable="h" concept="house" />
        <mention id="litbank_434.31" variable="l" concept="location" />
        <mention id="litbank_434.32" variable="p" concept="property" />
        <mention id="litbank_434.33" variable="i2" concept="it" />
        <mention id="litbank_434.36" variable="p" concept="property" />
        <mention id="litbank_434.38" variable="i" concept="it" />
        <mention id="litbank_434.46" variable="p7" concept="property" />
        <mention id="litbank_434.50" variable="l" concept="location" />
        <mention id="litbank_434.67" variable="h3" concept="here" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_434.1" variable="c3" concept="city" />
        <mention id="litbank_434.1" variable="t4" concept="town" />
        <mention id="litbank_434.2" variable="t6" concept="town" />
        <mention id="litbank_434.30" variable="t" concept="town" />
        <mention id="litbank_434.62" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_434.1" variable="s2" concept="story" />
        <mention id="litbank_434.1" variable="t2" concept="this" />
        <mention id="litbank_434.13" variable="s3" concept="story" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_434.1" variable="d3" concept="date-entity" />
        <mention id="litbank_434.9" variable="d" concept="date-entity" />
        <mention id="litbank_434.10" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_434.2" variable="p3" concept="person" />
        <implicitrole id="litbank_434.2" parentvariable="p4" parentconcept="perspire-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_434.6" variable="t" concept="turn-02" />
        <mention id="litbank_434.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_434.6" variable="h" concept="hair" />
        <mention id="litbank_434.6" variable="h2" concept="hair" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_434.6" variable="p" concept="person" />
        <mention id="litbank_434.7" variable="s2" concept="she" />
        <implicitrole id="litbank_434.8" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_434.9" variable="p" concept="person" />
        <mention id="litbank_434.10" variable="s" concept="she" />
        <mention id="litbank_434.54" variable="p" concept="person" />
        <mention id="litbank_434.58" variable="p" concept="person" />
        <mention id="litbank_434.60" variable="p4" concept="person" />
        <mention id="litbank_434.62" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_434.12" variable="p" concept="person" />
        <implicitrole id="litbank_434.12" parentvariable="c" parentconcept="credit-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_434.14" variable="t" concept="time" />
        <mention id="litbank_434.15" variable="t3" concept="then" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_434.14" variable="p2" concept="person" />
        <mention id="litbank_434.19" variable="t" concept="they" />
        <mention id="litbank_434.20" variable="t2" concept="they" />
        <mention id="litbank_434.21" variable="t" concept="they" />
        <mention id="litbank_434.21" variable="c" concept="child" />
        <implicitrole id="litbank_434.22" parentvariable="w2" parentconcept="write-01" argument="ARG2" />
        <implicitrole id="litbank_434.22" parentvariable="w" parentconcept="welcome-01" argument="ARG0" />
        <mention id="litbank_434.26" variable="t" concept="they" />
        <implicitrole id="litbank_434.29" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_434.37" variable="a" concept="and" />
        <mention id="litbank_434.41" variable="a" concept="and" />
        <mention id="litbank_434.48" variable="c2" concept="child" />
        <mention id="litbank_434.50" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_434.15" variable="p" concept="person" />
        <mention id="litbank_434.18" variable="p2" concept="person" />
        <mention id="litbank_434.23" variable="p" concept="person" />
        <mention id="litbank_434.26" variable="p" concept="person" />
        <implicitrole id="litbank_434.26" parentvariable="s" parentconcept="supervise-01" argument="ARG1" />
        <mention id="litbank_434.27" variable="p" concept="person" />
        <mention id="litbank_434.30" variable="p" concept="person" />
        <mention id="litbank_434.37" variable="p2" concept="person" />
        <mention id="litbank_434.38" variable="p" concept="person" />
        <mention id="litbank_434.41" variable="p" concept="person" />
        <mention id="litbank_434.47" variable="p" concept="person" />
        <implicitrole id="litbank_434.47" parentvariable="a2" parentconcept="attend-02" argument="ARG0" />
        <mention id="litbank_434.50" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_434.15" variable="p2" concept="person" />
        <mention id="litbank_434.18" variable="p3" concept="person" />
        <mention id="litbank_434.23" variable="p2" concept="person" />
        <mention id="litbank_434.24" variable="p" concept="person" />
        <mention id="litbank_434.30" variable="p2" concept="person" />
        <mention id="litbank_434.37" variable="p" concept="person" />
        <mention id="litbank_434.41" variable="p2" concept="person" />
        <mention id="litbank_434.50" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_434.19" variable="s" concept="send-01" />
        <mention id="litbank_434.20" variable="t5" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_434.24" variable="d" concept="date-entity" />
        <mention id="litbank_434.26" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_434.27" variable="c" concept="car" />
        <mention id="litbank_434.52" variable="c" concept="car" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_434.30" variable="w" concept="we" />
        <mention id="litbank_434.31" variable="w" concept="we" />
        <mention id="litbank_434.32" variable="w" concept="we" />
        <mention id="litbank_434.40" variable="w" concept="we" />
        <mention id="litbank_434.46" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_434.30" variable="c2" concept="compromise-01" />
        <mention id="litbank_434.31" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_434.34" variable="h2" concept="house" />
        <mention id="litbank_434.35" variable="h2" concept="house" />
        <mention id="litbank_434.36" variable="h" concept="house" />
        <mention id="litbank_434.39" variable="h2" concept="house" />
        <mention id="litbank_434.40" variable="p" concept="place" />
        <mention id="litbank_434.41" variable="t3" concept="there" />
        <mention id="litbank_434.42" variable="t4" concept="there" />
        <mention id="litbank_434.46" variable="h2" concept="house" />
        <mention id="litbank_434.51" variable="h" concept="house" />
        <mention id="litbank_434.61" variable="h" concept="house" />
        <mention id="litbank_434.65" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_434.34" variable="p" concept="person" />
        <mention id="litbank_434.65" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_434.34" variable="l" concept="lodge" />
        <mention id="litbank_434.35" variable="l" concept="lodge" />
        <mention id="litbank_434.65" variable="l" concept="lodge" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_434.36" variable="b" concept="building" />
        <mention id="litbank_434.62" variable="o" concept="organization" />
        <mention id="litbank_434.63" variable="c9" concept="club" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_434.41" variable="t" concept="this" />
        <mention id="litbank_434.41" variable="b" concept="blame-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_434.42" variable="c" concept="catastrophe" />
        <implicitrole id="litbank_434.42" parentvariable="t2" parentconcept="teach-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_434.42" variable="p" concept="person" />
        <mention id="litbank_434.43" variable="p3" concept="person" />
        <mention id="litbank_434.43" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_434.44" variable="a" concept="acquaint-01" />
        <mention id="litbank_434.45" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_434.46" variable="p" concept="person" />
        <mention id="litbank_434.48" variable="p" concept="person" />
        <mention id="litbank_434.48" variable="p3" concept="person" />
        <implicitrole id="litbank_434.48" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_434.46" variable="c" concept="company" />
        <mention id="litbank_434.48" variable="b" concept="bank" />
        <implicitrole id="litbank_434.48" parentvariable="i2" parentconcept="invest-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_434.46" variable="p4" concept="person" />
        <mention id="litbank_434.47" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_434.46" variable="f" concept="family" />
        <mention id="litbank_434.62" variable="f" concept="family" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_434.47" variable="a" concept="attend-02" />
        <mention id="litbank_434.47" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_434.48" variable="p2" concept="person" />
        <implicitrole id="litbank_434.48" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_434.48" variable="s" concept="story" />
        <mention id="litbank_434.49" variable="s" concept="story" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_434.55" variable="n" concept="night" />
        <mention id="litbank_434.56" variable="n" concept="night" />
        <mention id="litbank_434.57" variable="d" concept="date-entity" />
        <implicitrole id="litbank_434.58" parentvariable="f" parentconcept="follow-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_434.60" variable="p2" concept="person" />
        <implicitrole id="litbank_434.60" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_434.60" parentvariable="m" parentconcept="make-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_434.60" variable="d2" concept="down-03" />
        <mention id="litbank_434.61" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_434.62" variable="p2" concept="person" />
        <implicitrole id="litbank_434.62" parentvariable="h" parentconcept="have-org-role-91" argument="ARG0" />
        <mention id="litbank_434.63" variable="p4" concept="person" />
        <mention id="litbank_434.64" variable="p" concept="person" />
        <mention id="litbank_434.65" variable="p" concept="person" />
        <mention id="litbank_434.66" variable="m" concept="man" />
        <implicitrole id="litbank_434.66" parentvariable="h2" parentconcept="hesitate-01" argument="ARG0" />
        <mention id="litbank_434.67" variable="h" concept="he" />
        <mention id="litbank_434.68" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
