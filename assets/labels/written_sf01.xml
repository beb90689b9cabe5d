<document>
  <sentences docid="written_sf01">
    <amr id="written_sf01.1" order="1" />
    <amr id="written_sf01.2" order="2" />
    <amr id="written_sf01.3" order="3" />
    <amr id="written_sf01.4" order="4" />
    <amr id="written_sf01.5" order="5" />
    <amr id="written_sf01.6" order="6" />
    <amr id="written_sf01.7" order="7" />
    <amr id="written_sf01.8" order="8" />
    <amr id="written_sf01.9" order="9" />
    <amr id="written_sf01.10" order="10" />
    <amr id="written_sf01.11" order="11" />
    <amr id="written_sf01.12" order="12" />
    <amr id="written_sf01.13" order="13" />
    <amr id="written_sf01.14" order="14" />
    <amr id="written_sf01.15" order="15" />
    <amr id="written_sf01.16" order="16" />
    <amr id="written_sf01.17" order="17" />
    <amr id="written_sf01.18" order="18" />
    <amr id="written_sf01.19" order="19" />
    <amr id="written_sf01.20" order="20" />
    <amr id="written_sf01.21" order="21" />
    <amr id="written_sf01.22" order="22" />
    <amr id="written_sf01.23" order="23" />
    <amr id="written_sf01.24" order="24" />
    <amr id="written_sf01.25" order="25" />
    <amr id="written_sf01.26" order="26" />
    <amr id="written_sf01.27" order="27" />
    <amr id="written_sf01.28" order="28" />
    <amr id="written_sf01.29" order="29" />
    <amr id="written_sf01.30" order="30" />
    <amr id="written_sf01.31" order="31" />
    <amr id="written_sf01.32" order="32" />
    <amr id="written_sf01.33" order="33" />
    <amr id="written_sf01.34" order="34" />
    <amr id="written_sf01.35" order="35" />
    <amr id="written_sf01.36" order="36" />
    <amr id="written_sf01.37" order="37" />
    <amr id="written_sf01.38" order="38" />
    <amr id="written_sf01.39" order="39" />
    <amr id="written_sf01.40" order="40" />
    <amr id="written_sf01.41" order="41" />
    <amr id="written_sf01.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sf01.1" variable="i" concept="i" />
        <mention id="written_sf01.2" variable="i" concept="i" />
        <mention id="written_sf01.4" variable="y" concept="you" />
        <mention id="written_sf01.5" variable="i" concept="i" />
        <mention id="written_sf01.6" variable="i" concept="i" />
        <mention id="written_sf01.7" variable="y" concept="you" />
        <mention id="written_sf01.10" variable="y" concept="you" />
        <mention id="written_sf01.20" variable="i" concept="i" />
        <mention id="written_sf01.24" variable="i" concept="i" />
        <mention id="written_sf01.25" variable="i" concept="i" />
        <mention id="written_sf01.25" variable="i2" concept="i" />
        <mention id="written_sf01.26" variable="y" concept="you" />
        <mention id="written_sf01.28" variable="i" concept="i" />
        <mention id="written_sf01.29" variable="i" concept="i" />
        <mention id="written_sf01.30" variable="y" concept="you" />
        <mention id="written_sf01.31" variable="i" concept="i" />
        <mention id="written_sf01.33" variable="i" concept="i" />
        <mention id="written_sf01.40" variable="i" concept="i" />
        <mention id="written_sf01.41" variable="i" concept="i" />
        <mention id="written_sf01.42" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sf01.1" variable="m2" concept="man" />
        <mention id="written_sf01.2" variable="y" concept="you" />
        <implicitrole id="written_sf01.2" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sf01.5" variable="h" concept="he" />
        <mention id="written_sf01.6" variable="h" concept="he" />
        <mention id="written_sf01.8" variable="i" concept="i" />
        <mention id="written_sf01.9" variable="i" concept="i" />
        <mention id="written_sf01.14" variable="i" concept="i" />
        <mention id="written_sf01.17" variable="i" concept="i" />
        <implicitrole id="written_sf01.25" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <mention id="written_sf01.28" variable="h" concept="he" />
        <mention id="written_sf01.29" variable="h" concept="he" />
        <mention id="written_sf01.30" variable="h" concept="he" />
        <mention id="written_sf01.31" variable="h" concept="he" />
        <mention id="written_sf01.33" variable="y" concept="you" />
        <implicitrole id="written_sf01.33" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sf01.38" variable="h" concept="he" />
        <implicitrole id="written_sf01.38" parentvariable="r" parentconcept="reply-01" argument="ARG0" />
        <mention id="written_sf01.40" variable="h" concept="he" />
        <mention id="written_sf01.41" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sf01.1" variable="m" concept="marsh" />
        <mention id="written_sf01.7" variable="h" concept="here" />
        <mention id="written_sf01.35" variable="m" concept="marsh" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sf01.1" variable="l2" concept="light" />
        <mention id="written_sf01.38" variable="l3" concept="light" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sf01.1" variable="s2" concept="signpost" />
        <mention id="written_sf01.38" variable="b" concept="board" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sf01.3" variable="c" concept="city" />
        <mention id="written_sf01.42" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sf01.3" variable="r" concept="road" />
        <mention id="written_sf01.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sf01.8" variable="p" concept="post" />
        <mention id="written_sf01.9" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sf01.9" variable="p" concept="paint-02" />
        <mention id="written_sf01.10" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sf01.12" variable="p" concept="person" />
        <implicitrole id="written_sf01.13" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sf01.14" variable="p" concept="put-01" />
        <mention id="written_sf01.15" variable="t" concept="that" />
        <mention id="written_sf01.16" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sf01.16" variable="p" concept="person" />
        <mention id="written_sf01.17" variable="h" concept="he" />
        <mention id="written_sf01.18" variable="h" concept="he" />
        <mention id="written_sf01.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sf01.17" variable="d" concept="dismiss-01" />
        <mention id="written_sf01.18" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sf01.20" variable="p" concept="person" />
        <mention id="written_sf01.21" variable="t" concept="they" />
        <mention id="written_sf01.22" variable="t" concept="they" />
        <mention id="written_sf01.23" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sf01.21" variable="i" concept="imagine-01" />
        <mention id="written_sf01.21" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sf01.23" variable="i" concept="innkeeper" />
        <mention id="written_sf01.23" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sf01.25" variable="d2" concept="distance" />
        <mention id="written_sf01.28" variable="f" concept="figure" />
        <mention id="written_sf01.37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sf01.31" variable="a2" concept="and" />
        <mention id="written_sf01.40" variable="s" concept="supper" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sf01.33" variable="m" concept="mistake-02" />
        <mention id="written_sf01.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sf01.37" variable="p" concept="possible-01" />
        <implicitrole id="written_sf01.38" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
