<document>
  <sentences docid="litbank_105">
    <amr id="litbank_105.1" order="1" />
    <amr id="litbank_105.2" order="2" />
    <amr id="litbank_105.3" order="3" />
    <amr id="litbank_105.4" order="4" />
    <amr id="litbank_105.5" order="5" />
    <amr id="litbank_105.6" order="6" />
    <amr id="litbank_105.7" order="7" />
    <amr id="litbank_105.8" order="8" />
    <amr id="litbank_105.9" order="9" />
    <amr id="litbank_105.10" order="10" />
    <amr id="litbank_105.11" order="11" />
    <amr id="litbank_105.12" order="12" />
    <amr id="litbank_105.13" order="13" />
    <amr id="litbank_105.14" order="14" />
    <amr id="litbank_105.15" order="15" />
    <amr id="litbank_105.16" order="16" />
    <amr id="litbank_105.17" order="17" />
    <amr id="litbank_105.18" order="18" />
    <amr id="litbank_105.19" order="19" />
    <amr id="litbank_105.20" order="20" />
    <amr id="litbank_105.21" order="21" />
    <amr id="litbank_105.22" order="22" />
    <amr id="litbank_105.23" order="23" />
    <amr id="litbank_105.24" order="24" />
    <amr id="litbank_105.25" order="25" />
    <amr id="litbank_105.26" order="26" />
    <amr id="litbank_105.27" order="27" />
    <amr id="litbank_105.28" order="28" />
    <amr id="litbank_105.29" order="29" />
    <amr id="litbank_105.30" order="30" />
    <amr id="litbank_105.31" order="31" />
    <amr id="litbank_105.32" order="32" />
    <amr id="litbank_105.33" order="33" />
    <amr id="litbank_105.34" order="34" />
    <amr id="litbank_105.35" order="35" />
    <amr id="litbank_105.36" order="36" />
    <amr id="litbank_105.37" order="37" />
    <amr id="litbank_105.38" order="38" />
    <amr id="litbank_105.39" order="39" />
    <amr id="litbank_105.40" order="40" />
    <amr id="litbank_105.41" order="41" />
    <amr id="litbank_105.42" order="42" />
    <amr id="litbank_105.43" order="43" />
    <amr id="litbank_105.44" order="44" />
    <amr id="litbank_105.45" order="45" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_105.1" variable="p" concept="person" />
        <mention id="litbank_105.1" variable="h4" concept="he" />
        <mention id="litbank_105.2" variable="f2" concept="family" />
        <implicitrole id="litbank_105.2" parentvariable="f" parentconcept="favor-01" argument="ARG0" />
        <mention id="litbank_105.3" variable="p" concept="person" />
        <mention id="litbank_105.4" variable="p5" concept="person" />
        <mention id="litbank_105.4" variable="h6" concept="he" />
        <implicitrole id="litbank_105.4" parentvariable="i3" parentconcept="insert-01" argument="ARG0" />
        <mention id="litbank_105.5" variable="p6" concept="person" />
        <mention id="litbank_105.6" variable="p2" concept="person" />
        <mention id="litbank_105.7" variable="h2" concept="he" />
        <mention id="litbank_105.8" variable="h4" concept="he" />
        <mention id="litbank_105.9" variable="h" concept="he" />
        <mention id="litbank_105.9" variable="p" concept="person" />
        <mention id="litbank_105.10" variable="h" concept="he" />
        <mention id="litbank_105.12" variable="h2" concept="he" />
        <mention id="litbank_105.13" variable="p2" concept="person" />
        <mention id="litbank_105.15" variable="p2" concept="person" />
        <mention id="litbank_105.16" variable="o" concept="one" />
        <mention id="litbank_105.17" variable="p4" concept="person" />
        <mention id="litbank_105.18" variable="p2" concept="person" />
        <mention id="litbank_105.19" variable="h" concept="he" />
        <mention id="litbank_105.20" variable="h2" concept="he" />
        <mention id="litbank_105.21" variable="h2" concept="he" />
        <implicitrole id="litbank_105.21" parentvariable="v" parentconcept="value-02" argument="ARG0" />
        <mention id="litbank_105.22" variable="p6" concept="person" />
        <mention id="litbank_105.25" variable="p3" concept="person" />
        <implicitrole id="litbank_105.25" parentvariable="e6" parentconcept="esteem-01" argument="ARG0" />
        <mention id="litbank_105.26" variable="h" concept="he" />
        <mention id="litbank_105.29" variable="p3" concept="person" />
        <mention id="litbank_105.29" variable="h4" concept="he" />
        <mention id="litbank_105.30" variable="h2" concept="he" />
        <mention id="litbank_105.31" variable="p3" concept="person" />
        <mention id="litbank_105.34" variable="p" concept="person" />
        <mention id="litbank_105.37" variable="p3" concept="person" />
        <mention id="litbank_105.39" variable="p3" concept="person" />
        <mention id="litbank_105.40" variable="p2" concept="person" />
        <mention id="litbank_105.41" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_105.1" variable="b3" concept="building" />
        <mention id="litbank_105.2" variable="b" concept="building" />
        <mention id="litbank_105.5" variable="b3" concept="building" />
        <mention id="litbank_105.32" variable="b" concept="building" />
        <mention id="litbank_105.33" variable="h2" concept="home" />
        <mention id="litbank_105.43" variable="b" concept="building" />
        <implicitrole id="litbank_105.43" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="litbank_105.44" parentvariable="i" parentconcept="invite-01" argument="ARG2" />
        <implicitrole id="litbank_105.44" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_105.1" variable="c2" concept="county" />
        <mention id="litbank_105.4" variable="c3" concept="county" />
        <mention id="litbank_105.5" variable="c4" concept="county" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_105.1" variable="b2" concept="baronetage" />
        <mention id="litbank_105.1" variable="t2" concept="there" />
        <mention id="litbank_105.1" variable="t5" concept="there" />
        <mention id="litbank_105.2" variable="v" concept="volume" />
        <mention id="litbank_105.26" variable="w" concept="work" />
        <mention id="litbank_105.36" variable="b" concept="book" />
        <mention id="litbank_105.37" variable="b2" concept="book" />
        <implicitrole id="litbank_105.37" parentvariable="o" parentconcept="open-01" argument="ARG1" />
        <mention id="litbank_105.38" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_105.2" variable="t" concept="this" />
        <mention id="litbank_105.2" variable="p" concept="page" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_105.3" variable="p2" concept="person" />
        <mention id="litbank_105.3" variable="l" concept="lady" />
        <mention id="litbank_105.3" variable="p4" concept="person" />
        <mention id="litbank_105.4" variable="p9" concept="person" />
        <mention id="litbank_105.10" variable="p" concept="person" />
        <mention id="litbank_105.11" variable="p" concept="person" />
        <implicitrole id="litbank_105.11" parentvariable="j" parentconcept="judge-01" argument="ARG0" />
        <mention id="litbank_105.12" variable="s" concept="she" />
        <mention id="litbank_105.12" variable="s3" concept="she" />
        <mention id="litbank_105.13" variable="p" concept="person" />
        <mention id="litbank_105.14" variable="s3" concept="she" />
        <mention id="litbank_105.14" variable="p" concept="person" />
        <implicitrole id="litbank_105.14" parentvariable="g3" parentconcept="give-01" argument="ARG0" />
        <implicitrole id="litbank_105.14" parentvariable="a" parentconcept="attach-01" argument="ARG2" />
        <implicitrole id="litbank_105.15" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_105.16" variable="p2" concept="person" />
        <mention id="litbank_105.20" variable="p2" concept="person" />
        <mention id="litbank_105.24" variable="p3" concept="person" />
        <mention id="litbank_105.41" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_105.3" variable="p5" concept="person" />
        <mention id="litbank_105.19" variable="p" concept="person" />
        <mention id="litbank_105.20" variable="p" concept="person" />
        <mention id="litbank_105.22" variable="p7" concept="person" />
        <mention id="litbank_105.27" variable="p" concept="person" />
        <mention id="litbank_105.29" variable="p" concept="person" />
        <mention id="litbank_105.29" variable="p4" concept="person" />
        <mention id="litbank_105.31" variable="p" concept="person" />
        <mention id="litbank_105.32" variable="s2" concept="she" />
        <mention id="litbank_105.32" variable="p3" concept="person" />
        <mention id="litbank_105.33" variable="s" concept="she" />
        <mention id="litbank_105.34" variable="s2" concept="she" />
        <mention id="litbank_105.35" variable="s" concept="she" />
        <mention id="litbank_105.35" variable="s5" concept="she" />
        <mention id="litbank_105.36" variable="s" concept="she" />
        <mention id="litbank_105.37" variable="s" concept="she" />
        <mention id="litbank_105.38" variable="s" concept="she" />
        <mention id="litbank_105.39" variable="s" concept="she" />
        <mention id="litbank_105.39" variable="s4" concept="she" />
        <mention id="litbank_105.40" variable="s" concept="she" />
        <mention id="litbank_105.41" variable="p5" concept="person" />
        <mention id="litbank_105.42" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_105.3" variable="p6" concept="person" />
        <mention id="litbank_105.22" variable="p2" concept="person" />
        <mention id="litbank_105.22" variable="p8" concept="person" />
        <implicitrole id="litbank_105.23" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG0" />
        <implicitrole id="litbank_105.23" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG0" />
        <mention id="litbank_105.24" variable="p4" concept="person" />
        <mention id="litbank_105.25" variable="p" concept="person" />
        <implicitrole id="litbank_105.25" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_105.26" variable="s" concept="she" />
        <mention id="litbank_105.30" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_105.3" variable="p7" concept="person" />
        <mention id="litbank_105.4" variable="p8" concept="person" />
        <mention id="litbank_105.22" variable="p" concept="person" />
        <mention id="litbank_105.22" variable="p3" concept="person" />
        <mention id="litbank_105.27" variable="p2" concept="person" />
        <mention id="litbank_105.30" variable="p2" concept="person" />
        <mention id="litbank_105.37" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_105.3" variable="d2" concept="die-01" />
        <mention id="litbank_105.4" variable="l" concept="lose-02" />
        <mention id="litbank_105.16" variable="d" concept="die-01" />
        <mention id="litbank_105.41" variable="d2" concept="die-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_105.4" variable="f" concept="family" />
        <mention id="litbank_105.29" variable="f3" concept="family" />
        <mention id="litbank_105.38" variable="f" concept="family" />
        <mention id="litbank_105.41" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_105.4" variable="p" concept="paragraph" />
        <implicitrole id="litbank_105.4" parentvariable="i3" parentconcept="insert-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_105.4" variable="m2" concept="marry-01" />
        <mention id="litbank_105.27" variable="c2" concept="connect-01" />
        <mention id="litbank_105.37" variable="m2" concept="marry-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_105.5" variable="f2" concept="family" />
        <mention id="litbank_105.5" variable="t4" concept="they" />
        <implicitrole id="litbank_105.5" parentvariable="m2" parentconcept="mention-01" argument="ARG1" />
        <mention id="litbank_105.45" variable="d2" concept="doctor" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_105.5" variable="p7" concept="person" />
        <mention id="litbank_105.39" variable="p" concept="person" />
        <mention id="litbank_105.40" variable="h3" concept="he" />
        <implicitrole id="litbank_105.40" parentvariable="m2" parentconcept="marry-01" argument="ARG2" />
        <mention id="litbank_105.41" variable="p4" concept="person" />
        <implicitrole id="litbank_105.41" parentvariable="a3" parentconcept="acquaint-01" argument="ARG2" />
        <mention id="litbank_105.42" variable="h" concept="he" />
        <mention id="litbank_105.43" variable="h" concept="he" />
        <mention id="litbank_105.44" variable="h" concept="he" />
        <mention id="litbank_105.45" variable="h" concept="he" />
        <mention id="litbank_105.45" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_105.12" variable="w" concept="world" />
        <mention id="litbank_105.34" variable="w2" concept="world" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_105.12" variable="p3" concept="person" />
        <mention id="litbank_105.13" variable="g" concept="girl" />
        <implicitrole id="litbank_105.13" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_105.13" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_105.14" variable="p2" concept="person" />
        <mention id="litbank_105.18" variable="p3" concept="person" />
        <mention id="litbank_105.24" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_105.14" variable="w" concept="woman" />
        <implicitrole id="litbank_105.14" parentvariable="a4" parentconcept="advise-01" argument="ARG0" />
        <implicitrole id="litbank_105.14" parentvariable="k" parentconcept="kind-01" argument="ARG0" />
        <mention id="litbank_105.15" variable="p" concept="person" />
        <mention id="litbank_105.16" variable="p4" concept="person" />
        <mention id="litbank_105.17" variable="p" concept="person" />
        <mention id="litbank_105.23" variable="p" concept="person" />
        <mention id="litbank_105.24" variable="p" concept="person" />
        <mention id="litbank_105.30" variable="p3" concept="person" />
        <mention id="litbank_105.33" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_105.15" variable="a" concept="and" />
        <mention id="litbank_105.16" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_105.17" variable="c4" concept="continue-01" />
        <mention id="litbank_105.18" variable="r" concept="remain-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_105.20" variable="t2" concept="they" />
        <mention id="litbank_105.41" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_105.25" variable="b2" concept="bloom-01" />
        <mention id="litbank_105.25" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_105.30" variable="n3" concept="neighborhood" />
        <mention id="litbank_105.34" variable="n" concept="neighborhood" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_105.34" variable="c2" concept="city" />
        <mention id="litbank_105.41" variable="c2" concept="city" />
        <mention id="litbank_105.44" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_105.38" variable="d" concept="disappoint-01" />
        <mention id="litbank_105.39" variable="d" concept="disappoint-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_105.44" variable="m" concept="marry-01" />
        <mention id="litbank_105.45" variable="u" concept="unite-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
