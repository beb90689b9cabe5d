<document>
  <sentences docid="written_sf04">
    <amr id="written_sf04.1" order="1" />
    <amr id="written_sf04.2" order="2" />
    <amr id="written_sf04.3" order="3" />
    <amr id="written_sf04.4" order="4" />
    <amr id="written_sf04.5" order="5" />
    <amr id="written_sf04.6" order="6" />
    <amr id="written_sf04.7" order="7" />
    <amr id="written_sf04.8" order="8" />
    <amr id="written_sf04.9" order="9" />
    <amr id="written_sf04.10" order="10" />
    <amr id="written_sf04.11" order="11" />
    <amr id="written_sf04.12" order="12" />
    <amr id="written_sf04.13" order="13" />
    <amr id="written_sf04.14" order="14" />
    <amr id="written_sf04.15" order="15" />
    <amr id="written_sf04.16" order="16" />
    <amr id="written_sf04.17" order="17" />
    <amr id="written_sf04.18" order="18" />
    <amr id="written_sf04.19" order="19" />
    <amr id="written_sf04.20" order="20" />
    <amr id="written_sf04.21" order="21" />
    <amr id="written_sf04.22" order="22" />
    <amr id="written_sf04.23" order="23" />
    <amr id="written_sf04.24" order="24" />
    <amr id="written_sf04.25" order="25" />
    <amr id="written_sf04.26" order="26" />
    <amr id="written_sf04.27" order="27" />
    <amr id="written_sf04.28" order="28" />
    <amr id="written_sf04.29" order="29" />
    <amr id="written_sf04.30" order="30" />
    <amr id="written_sf04.31" order="31" />
    <amr id="written_sf04.32" order="32" />
    <amr id="written_sf04.33" order="33" />
    <amr id="written_sf04.34" order="34" />
    <amr id="written_sf04.35" order="35" />
    <amr id="written_sf04.36" order="36" />
    <amr id="written_sf04.37" order="37" />
    <amr id="written_sf04.38" order="38" />
    <amr id="written_sf04.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sf04.1" variable="s" concept="scholar" />
        <mention id="written_sf04.2" variable="h" concept="he" />
        <mention id="written_sf04.3" variable="h" concept="he" />
        <mention id="written_sf04.4" variable="h" concept="he" />
        <mention id="written_sf04.5" variable="h2" concept="he" />
        <implicitrole id="written_sf04.6" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="written_sf04.7" variable="h" concept="he" />
        <mention id="written_sf04.8" variable="m" concept="master" />
        <implicitrole id="written_sf04.8" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sf04.14" variable="m" concept="man" />
        <mention id="written_sf04.20" variable="h" concept="he" />
        <mention id="written_sf04.26" variable="s2" concept="scholar" />
        <implicitrole id="written_sf04.27" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <implicitrole id="written_sf04.27" parentvariable="c" parentconcept="cry-01" argument="ARG2" />
        <implicitrole id="written_sf04.29" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_sf04.32" variable="h" concept="he" />
        <mention id="written_sf04.33" variable="h" concept="he" />
        <mention id="written_sf04.34" variable="h" concept="he" />
        <implicitrole id="written_sf04.38" parentvariable="a2" parentconcept="advise-01" argument="ARG0" />
        <mention id="written_sf04.39" variable="m" concept="master" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sf04.5" variable="p2" concept="person" />
        <mention id="written_sf04.6" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sf04.6" variable="p" concept="person" />
        <mention id="written_sf04.7" variable="s" concept="she" />
        <mention id="written_sf04.8" variable="s2" concept="she" />
        <mention id="written_sf04.10" variable="s" concept="she" />
        <mention id="written_sf04.11" variable="i" concept="i" />
        <mention id="written_sf04.12" variable="i" concept="i" />
        <mention id="written_sf04.13" variable="i" concept="i" />
        <implicitrole id="written_sf04.14" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sf04.15" variable="y" concept="you" />
        <mention id="written_sf04.16" variable="y" concept="you" />
        <mention id="written_sf04.18" variable="y" concept="you" />
        <mention id="written_sf04.19" variable="s" concept="she" />
        <mention id="written_sf04.20" variable="s2" concept="she" />
        <mention id="written_sf04.24" variable="w" concept="widow" />
        <mention id="written_sf04.25" variable="s2" concept="she" />
        <mention id="written_sf04.26" variable="s" concept="she" />
        <mention id="written_sf04.27" variable="s" concept="she" />
        <mention id="written_sf04.28" variable="i" concept="i" />
        <mention id="written_sf04.29" variable="y" concept="you" />
        <mention id="written_sf04.30" variable="i" concept="i" />
        <mention id="written_sf04.32" variable="s" concept="she" />
        <mention id="written_sf04.34" variable="s2" concept="she" />
        <implicitrole id="written_sf04.34" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sf04.35" variable="s2" concept="she" />
        <mention id="written_sf04.36" variable="y" concept="you" />
        <mention id="written_sf04.38" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sf04.8" variable="a" concept="art" />
        <mention id="written_sf04.9" variable="a" concept="art" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sf04.11" variable="p" concept="person" />
        <mention id="written_sf04.12" variable="h" concept="he" />
        <mention id="written_sf04.28" variable="s2" concept="someone" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sf04.12" variable="a" concept="and" />
        <mention id="written_sf04.13" variable="i2" concept="it" />
        <mention id="written_sf04.14" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sf04.12" variable="c" concept="cough-01" />
        <mention id="written_sf04.30" variable="c" concept="cough" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sf04.17" variable="t" concept="thing" />
        <mention id="written_sf04.18" variable="t" concept="they" />
        <mention id="written_sf04.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sf04.20" variable="p2" concept="person" />
        <mention id="written_sf04.25" variable="c" concept="cousin" />
        <mention id="written_sf04.25" variable="h" concept="he" />
        <mention id="written_sf04.34" variable="c" concept="cousin" />
        <mention id="written_sf04.36" variable="h" concept="he" />
        <mention id="written_sf04.37" variable="h" concept="he" />
        <mention id="written_sf04.38" variable="c" concept="cousin" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sf04.21" variable="m" concept="memory" />
        <mention id="written_sf04.22" variable="t" concept="they" />
        <mention id="written_sf04.22" variable="t2" concept="they" />
        <implicitrole id="written_sf04.23" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sf04.23" variable="t" concept="tremble-01" />
        <mention id="written_sf04.24" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sf04.25" variable="w" concept="wedding" />
        <mention id="written_sf04.27" variable="i" concept="it" />
        <mention id="written_sf04.37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sf04.32" variable="a" concept="and" />
        <implicitrole id="written_sf04.33" parentvariable="n2" parentconcept="new-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sf04.32" variable="c" concept="call-01" />
        <implicitrole id="written_sf04.34" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sf04.34" variable="l" concept="live-01" />
        <mention id="written_sf04.35" variable="s3" concept="so" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sf04.36" variable="a" concept="and" />
        <mention id="written_sf04.38" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sf04.39" variable="d" concept="die-01" />
        <implicitrole id="written_sf04.39" parentvariable="n" parentconcept="notice-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
