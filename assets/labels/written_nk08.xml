<document>
  <sentences docid="written_nk08">
    <amr id="written_nk08.1" order="1" />
    <amr id="written_nk08.2" order="2" />
    <amr id="written_nk08.3" order="3" />
    <amr id="written_nk08.4" order="4" />
    <amr id="written_nk08.5" order="5" />
    <amr id="written_nk08.6" order="6" />
    <amr id="written_nk08.7" order="7" />
    <amr id="written_nk08.8" order="8" />
    <amr id="written_nk08.9" order="9" />
    <amr id="written_nk08.10" order="10" />
    <amr id="written_nk08.11" order="11" />
    <amr id="written_nk08.12" order="12" />
    <amr id="written_nk08.13" order="13" />
    <amr id="written_nk08.14" order="14" />
    <amr id="written_nk08.15" order="15" />
    <amr id="written_nk08.16" order="16" />
    <amr id="written_nk08.17" order="17" />
    <amr id="written_nk08.18" order="18" />
    <amr id="written_nk08.19" order="19" />
    <amr id="written_nk08.20" order="20" />
    <amr id="written_nk08.21" order="21" />
    <amr id="written_nk08.22" order="22" />
    <amr id="written_nk08.23" order="23" />
    <amr id="written_nk08.24" order="24" />
    <amr id="written_nk08.25" order="25" />
    <amr id="written_nk08.26" order="26" />
    <amr id="written_nk08.27" order="27" />
    <amr id="written_nk08.28" order="28" />
    <amr id="written_nk08.29" order="29" />
    <amr id="written_nk08.30" order="30" />
    <amr id="written_nk08.31" order="31" />
    <amr id="written_nk08.32" order="32" />
    <amr id="written_nk08.33" order="33" />
    <amr id="written_nk08.34" order="34" />
    <amr id="written_nk08.35" order="35" />
    <amr id="written_nk08.36" order="36" />
    <amr id="written_nk08.37" order="37" />
    <amr id="written_nk08.38" order="38" />
    <amr id="written_nk08.39" order="39" />
    <amr id="written_nk08.40" order="40" />
    <amr id="written_nk08.41" order="41" />
    <amr id="written_nk08.42" order="42" />
    <amr id="written_nk08.43" order="43" />
    <amr id="written_nk08.44" order="44" />
    <amr id="written_nk08.45" order="45" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_nk08.1" parentvariable="f" parentconcept="find-01" argument="ARG0" />
        <mention id="written_nk08.2" variable="y" concept="you" />
        <implicitrole id="written_nk08.3" parentvariable="b" parentconcept="breathe-01" argument="ARG0" />
        <implicitrole id="written_nk08.3" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <mention id="written_nk08.4" variable="y" concept="you" />
        <mention id="written_nk08.5" variable="y" concept="you" />
        <mention id="written_nk08.6" variable="y" concept="you" />
        <mention id="written_nk08.6" variable="y2" concept="you" />
        <mention id="written_nk08.7" variable="y" concept="you" />
        <mention id="written_nk08.8" variable="y" concept="you" />
        <mention id="written_nk08.9" variable="y" concept="you" />
        <implicitrole id="written_nk08.10" parentvariable="w" parentconcept="walk-01" argument="ARG0" />
        <implicitrole id="written_nk08.10" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <mention id="written_nk08.11" variable="y" concept="you" />
        <mention id="written_nk08.12" variable="y" concept="you" />
        <mention id="written_nk08.13" variable="y" concept="you" />
        <mention id="written_nk08.14" variable="y" concept="you" />
        <implicitrole id="written_nk08.15" parentvariable="n" parentconcept="notify-01" argument="ARG0" />
        <mention id="written_nk08.16" variable="y" concept="you" />
        <mention id="written_nk08.17" variable="y" concept="you" />
        <mention id="written_nk08.17" variable="y2" concept="you" />
        <mention id="written_nk08.18" variable="y" concept="you" />
        <mention id="written_nk08.19" variable="y" concept="you" />
        <mention id="written_nk08.20" variable="y" concept="you" />
        <mention id="written_nk08.21" variable="y" concept="you" />
        <mention id="written_nk08.21" variable="y2" concept="you" />
        <implicitrole id="written_nk08.22" parentvariable="m" parentconcept="make-01" argument="ARG0" />
        <mention id="written_nk08.23" variable="y" concept="you" />
        <mention id="written_nk08.24" variable="y" concept="you" />
        <mention id="written_nk08.25" variable="y" concept="you" />
        <mention id="written_nk08.26" variable="y" concept="you" />
        <mention id="written_nk08.28" variable="y" concept="you" />
        <implicitrole id="written_nk08.29" parentvariable="a2" parentconcept="ask-01" argument="ARG0" />
        <implicitrole id="written_nk08.29" parentvariable="b" parentconcept="beg-01" argument="ARG0" />
        <implicitrole id="written_nk08.30" parentvariable="m" parentconcept="mark-01" argument="ARG0" />
        <implicitrole id="written_nk08.30" parentvariable="a2" parentconcept="add-02" argument="ARG0" />
        <implicitrole id="written_nk08.31" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <implicitrole id="written_nk08.31" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
        <mention id="written_nk08.32" variable="y" concept="you" />
        <mention id="written_nk08.32" variable="y2" concept="you" />
        <mention id="written_nk08.34" variable="y" concept="you" />
        <mention id="written_nk08.35" variable="y" concept="you" />
        <mention id="written_nk08.35" variable="y2" concept="you" />
        <mention id="written_nk08.36" variable="y" concept="you" />
        <mention id="written_nk08.37" variable="y" concept="you" />
        <implicitrole id="written_nk08.39" parentvariable="h" parentconcept="have-04" argument="ARG0" />
        <mention id="written_nk08.40" variable="y" concept="you" />
        <implicitrole id="written_nk08.40" parentvariable="c2" parentconcept="call-02" argument="ARG1" />
        <mention id="written_nk08.41" variable="y" concept="you" />
        <implicitrole id="written_nk08.43" parentvariable="s2" parentconcept="send-01" argument="ARG0" />
        <mention id="written_nk08.45" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nk08.1" variable="d" concept="dog" />
        <mention id="written_nk08.5" variable="d" concept="dog" />
        <mention id="written_nk08.6" variable="h" concept="he" />
        <mention id="written_nk08.8" variable="h2" concept="he" />
        <implicitrole id="written_nk08.9" parentvariable="s" parentconcept="search-01" argument="ARG2" />
        <mention id="written_nk08.11" variable="h" concept="he" />
        <mention id="written_nk08.13" variable="d" concept="dog" />
        <mention id="written_nk08.16" variable="h" concept="he" />
        <mention id="written_nk08.17" variable="h" concept="he" />
        <mention id="written_nk08.25" variable="h" concept="he" />
        <implicitrole id="written_nk08.25" parentvariable="i" parentconcept="identify-01" argument="ARG1" />
        <implicitrole id="written_nk08.26" parentvariable="h" parentconcept="have-03" argument="ARG1" />
        <implicitrole id="written_nk08.27" parentvariable="s" parentconcept="sight-01" argument="ARG1" />
        <mention id="written_nk08.28" variable="a" concept="animal" />
        <mention id="written_nk08.29" variable="i" concept="it" />
        <implicitrole id="written_nk08.29" parentvariable="c" parentconcept="chase-01" argument="ARG1" />
        <mention id="written_nk08.32" variable="h" concept="he" />
        <mention id="written_nk08.34" variable="h" concept="he" />
        <mention id="written_nk08.36" variable="h" concept="he" />
        <implicitrole id="written_nk08.36" parentvariable="c3" parentconcept="change-01" argument="ARG1" />
        <mention id="written_nk08.37" variable="h2" concept="he" />
        <mention id="written_nk08.39" variable="h2" concept="he" />
        <implicitrole id="written_nk08.40" parentvariable="s2" parentconcept="search-01" argument="ARG2" />
        <mention id="written_nk08.45" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nk08.2" variable="h" concept="home" />
        <implicitrole id="written_nk08.5" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_nk08.7" variable="h2" concept="house" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nk08.2" variable="g" concept="gate" />
        <mention id="written_nk08.4" variable="g" concept="gate" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nk08.6" variable="p2" concept="porch" />
        <mention id="written_nk08.31" variable="p" concept="porch" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nk08.6" variable="s" concept="shirt" />
        <mention id="written_nk08.31" variable="s2" concept="shirt" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nk08.7" variable="o" concept="or" />
        <mention id="written_nk08.8" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nk08.7" variable="p" concept="person" />
        <mention id="written_nk08.45" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nk08.8" variable="l" concept="leash" />
        <mention id="written_nk08.37" variable="l" concept="leash" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nk08.8" variable="c" concept="chicken" />
        <mention id="written_nk08.10" variable="c" concept="chicken" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nk08.9" variable="r" concept="route" />
        <mention id="written_nk08.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nk08.12" variable="p2" concept="person" />
        <implicitrole id="written_nk08.12" parentvariable="s2" parentconcept="show-01" argument="ARG2" />
        <mention id="written_nk08.13" variable="s" concept="she" />
        <mention id="written_nk08.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nk08.12" variable="p3" concept="photo" />
        <mention id="written_nk08.23" variable="p" concept="photo" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nk08.15" variable="c" concept="company" />
        <mention id="written_nk08.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nk08.17" variable="r2" concept="rescue-01" />
        <mention id="written_nk08.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nk08.18" variable="g" concept="go-02" />
        <mention id="written_nk08.21" variable="v" concept="visit-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nk08.18" variable="s" concept="shelter" />
        <implicitrole id="written_nk08.21" parentvariable="h" parentconcept="hold-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nk08.19" variable="c" concept="clerk" />
        <mention id="written_nk08.20" variable="h" concept="he" />
        <implicitrole id="written_nk08.20" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nk08.20" variable="r" concept="report-01" />
        <mention id="written_nk08.40" variable="r" concept="report-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nk08.22" variable="p" concept="poster" />
        <mention id="written_nk08.24" variable="t2" concept="they" />
        <implicitrole id="written_nk08.25" parentvariable="l" parentconcept="leave-out-03" argument="ARG2" />
        <mention id="written_nk08.40" variable="s" concept="sign" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nk08.25" variable="m" concept="mark" />
        <mention id="written_nk08.26" variable="d" concept="detail" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nk08.25" variable="b" concept="belly" />
        <mention id="written_nk08.43" variable="b" concept="belly" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nk08.28" variable="m" concept="man" />
        <mention id="written_nk08.29" variable="h2" concept="he" />
        <mention id="written_nk08.40" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nk08.28" variable="r" concept="ring-01" />
        <mention id="written_nk08.40" variable="c2" concept="call-02" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nk08.30" variable="m2" concept="map" />
        <implicitrole id="written_nk08.30" parentvariable="a2" parentconcept="add-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nk08.43" variable="c" concept="caller" />
        <mention id="written_nk08.43" variable="s" concept="she" />
        <mention id="written_nk08.44" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
