<document>
  <sentences docid="written_sm04">
    <amr id="written_sm04.1" order="1" />
    <amr id="written_sm04.2" order="2" />
    <amr id="written_sm04.3" order="3" />
    <amr id="written_sm04.4" order="4" />
    <amr id="written_sm04.5" order="5" />
    <amr id="written_sm04.6" order="6" />
    <amr id="written_sm04.7" order="7" />
    <amr id="written_sm04.8" order="8" />
    <amr id="written_sm04.9" order="9" />
    <amr id="written_sm04.10" order="10" />
    <amr id="written_sm04.11" order="11" />
    <amr id="written_sm04.12" order="12" />
    <amr id="written_sm04.13" order="13" />
    <amr id="written_sm04.14" order="14" />
    <amr id="written_sm04.15" order="15" />
    <amr id="written_sm04.16" order="16" />
    <amr id="written_sm04.17" order="17" />
    <amr id="written_sm04.18" order="18" />
    <amr id="written_sm04.19" order="19" />
    <amr id="written_sm04.20" order="20" />
    <amr id="written_sm04.21" order="21" />
    <amr id="written_sm04.22" order="22" />
    <amr id="written_sm04.23" order="23" />
    <amr id="written_sm04.24" order="24" />
    <amr id="written_sm04.25" order="25" />
    <amr id="written_sm04.26" order="26" />
    <amr id="written_sm04.27" order="27" />
    <amr id="written_sm04.28" order="28" />
    <amr id="written_sm04.29" order="29" />
    <amr id="written_sm04.30" order="30" />
    <amr id="written_sm04.31" order="31" />
    <amr id="written_sm04.32" order="32" />
    <amr id="written_sm04.33" order="33" />
    <amr id="written_sm04.34" order="34" />
    <amr id="written_sm04.35" order="35" />
    <amr id="written_sm04.36" order="36" />
    <amr id="written_sm04.37" order="37" />
    <amr id="written_sm04.38" order="38" />
    <amr id="written_sm04.39" order="39" />
    <amr id="written_sm04.40" order="40" />
    <amr id="written_sm04.41" order="41" />
    <amr id="written_sm04.42" order="42" />
    <amr id="written_sm04.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sm04.1" variable="w" concept="woman" />
        <mention id="written_sm04.1" variable="g" concept="girl" />
        <implicitrole id="written_sm04.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sm04.2" variable="s" concept="she" />
        <mention id="written_sm04.3" variable="s" concept="she" />
        <mention id="written_sm04.10" variable="y" concept="you" />
        <mention id="written_sm04.12" variable="m" concept="man" />
        <mention id="written_sm04.13" variable="p" concept="person" />
        <mention id="written_sm04.14" variable="s" concept="she" />
        <implicitrole id="written_sm04.14" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_sm04.15" variable="s" concept="she" />
        <implicitrole id="written_sm04.20" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_sm04.22" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <mention id="written_sm04.23" variable="i" concept="i" />
        <mention id="written_sm04.24" variable="y" concept="you" />
        <mention id="written_sm04.24" variable="s3" concept="she" />
        <mention id="written_sm04.26" variable="b" concept="baby" />
        <mention id="written_sm04.29" variable="p2" concept="person" />
        <mention id="written_sm04.31" variable="g" concept="girl" />
        <mention id="written_sm04.32" variable="s" concept="she" />
        <mention id="written_sm04.33" variable="y" concept="you" />
        <mention id="written_sm04.34" variable="s" concept="she" />
        <mention id="written_sm04.35" variable="s" concept="she" />
        <mention id="written_sm04.36" variable="s" concept="she" />
        <mention id="written_sm04.41" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sm04.1" variable="c" concept="carry-01" />
        <mention id="written_sm04.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sm04.1" variable="p2" concept="person" />
        <mention id="written_sm04.2" variable="p3" concept="person" />
        <mention id="written_sm04.23" variable="p" concept="person" />
        <mention id="written_sm04.24" variable="p" concept="person" />
        <mention id="written_sm04.40" variable="h3" concept="hero" />
        <mention id="written_sm04.41" variable="m" concept="man" />
        <mention id="written_sm04.42" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sm04.2" variable="p" concept="person" />
        <mention id="written_sm04.39" variable="p" concept="postmaster" />
        <mention id="written_sm04.40" variable="h" concept="he" />
        <mention id="written_sm04.41" variable="h" concept="he" />
        <mention id="written_sm04.42" variable="h" concept="he" />
        <mention id="written_sm04.43" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sm04.2" variable="b" concept="bag" />
        <mention id="written_sm04.36" variable="m" concept="mailbag" />
        <implicitrole id="written_sm04.36" parentvariable="e" parentconcept="empty-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sm04.3" variable="s2" concept="sledge" />
        <mention id="written_sm04.34" variable="s4" concept="sledge" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sm04.3" variable="d" concept="dog" />
        <implicitrole id="written_sm04.3" parentvariable="l" parentconcept="lead-02" argument="ARG1" />
        <mention id="written_sm04.32" variable="t3" concept="team" />
        <mention id="written_sm04.35" variable="d2" concept="dog" />
        <implicitrole id="written_sm04.36" parentvariable="l2" parentconcept="lead-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sm04.3" variable="p" concept="person" />
        <mention id="written_sm04.18" variable="p" concept="person" />
        <mention id="written_sm04.19" variable="a2" concept="animal" />
        <mention id="written_sm04.20" variable="s2" concept="she" />
        <mention id="written_sm04.22" variable="s" concept="she" />
        <mention id="written_sm04.23" variable="s" concept="she" />
        <mention id="written_sm04.26" variable="c" concept="cur" />
        <mention id="written_sm04.35" variable="p" concept="person" />
        <mention id="written_sm04.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sm04.4" variable="s" concept="suppose-01" />
        <mention id="written_sm04.4" variable="m2" concept="mistake-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sm04.4" variable="p2" concept="person" />
        <mention id="written_sm04.6" variable="p" concept="person" />
        <mention id="written_sm04.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sm04.7" variable="i" concept="ice" />
        <implicitrole id="written_sm04.7" parentvariable="l" parentconcept="like-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sm04.7" variable="g" concept="go-on-15" />
        <mention id="written_sm04.8" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sm04.9" variable="g" concept="gentleman" />
        <mention id="written_sm04.11" variable="i" concept="i" />
        <implicitrole id="written_sm04.11" parentvariable="t3" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_sm04.12" variable="i" concept="i" />
        <mention id="written_sm04.14" variable="h2" concept="he" />
        <mention id="written_sm04.15" variable="h" concept="he" />
        <mention id="written_sm04.17" variable="d" concept="doctor" />
        <mention id="written_sm04.20" variable="s3" concept="sir" />
        <mention id="written_sm04.21" variable="i2" concept="i" />
        <mention id="written_sm04.22" variable="i" concept="i" />
        <implicitrole id="written_sm04.22" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="written_sm04.24" variable="d" concept="doctor" />
        <mention id="written_sm04.25" variable="h2" concept="he" />
        <implicitrole id="written_sm04.25" parentvariable="d" parentconcept="discover-01" argument="ARG0" />
        <mention id="written_sm04.26" variable="h" concept="he" />
        <mention id="written_sm04.27" variable="h" concept="he" />
        <mention id="written_sm04.33" variable="d" concept="doctor" />
        <mention id="written_sm04.34" variable="h" concept="he" />
        <mention id="written_sm04.35" variable="h" concept="he" />
        <mention id="written_sm04.35" variable="h2" concept="he" />
        <mention id="written_sm04.36" variable="h" concept="he" />
        <mention id="written_sm04.37" variable="p2" concept="passenger" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sm04.9" variable="b" concept="box" />
        <mention id="written_sm04.14" variable="b" concept="box" />
        <mention id="written_sm04.26" variable="b2" concept="box" />
        <mention id="written_sm04.33" variable="b" concept="box" />
        <implicitrole id="written_sm04.33" parentvariable="h" parentconcept="hold-01" argument="ARG1" />
        <mention id="written_sm04.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sm04.10" variable="c2" concept="company" />
        <mention id="written_sm04.11" variable="t" concept="there" />
        <mention id="written_sm04.16" variable="c" concept="city" />
        <mention id="written_sm04.38" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sm04.12" variable="s2" concept="short-07" />
        <mention id="written_sm04.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sm04.14" variable="c2" concept="child" />
        <mention id="written_sm04.25" variable="c3" concept="child" />
        <mention id="written_sm04.38" variable="p" concept="patient" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sm04.14" variable="s2" concept="serum" />
        <mention id="written_sm04.38" variable="m" concept="medicine" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sm04.15" variable="t" concept="they" />
        <mention id="written_sm04.18" variable="t" concept="they" />
        <mention id="written_sm04.38" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sm04.16" variable="l" concept="lake" />
        <mention id="written_sm04.28" variable="l2" concept="lake" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sm04.20" variable="i" concept="ice" />
        <mention id="written_sm04.21" variable="i" concept="it" />
        <mention id="written_sm04.28" variable="i" concept="ice" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sm04.22" variable="g" concept="give-01" />
        <mention id="written_sm04.22" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sm04.28" variable="s" concept="spring" />
        <mention id="written_sm04.29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sm04.29" variable="p" concept="person" />
        <implicitrole id="written_sm04.29" parentvariable="s" parentconcept="sell-01" argument="ARG0" />
        <mention id="written_sm04.30" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_sm04.29" variable="h2" concept="horse" />
        <implicitrole id="written_sm04.30" parentvariable="p" parentconcept="price-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_sm04.29" variable="p3" concept="person" />
        <mention id="written_sm04.30" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_sm04.30" variable="n" concept="neighbor-01" />
        <implicitrole id="written_sm04.30" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <implicitrole id="written_sm04.30" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_sm04.31" variable="h" concept="hole" />
        <implicitrole id="written_sm04.35" parentvariable="d" parentconcept="draw-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_sm04.33" variable="g" concept="gasp-01" />
        <mention id="written_sm04.34" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="written_sm04.36" variable="r2" concept="road" />
        <mention id="written_sm04.37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="written_sm04.39" variable="l" concept="letter" />
        <mention id="written_sm04.42" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="written_sm04.39" variable="m" concept="medal" />
        <mention id="written_sm04.42" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
