<document>
  <sentences docid="written_sl06">
    <amr id="written_sl06.1" order="1" />
    <amr id="written_sl06.2" order="2" />
    <amr id="written_sl06.3" order="3" />
    <amr id="written_sl06.4" order="4" />
    <amr id="written_sl06.5" order="5" />
    <amr id="written_sl06.6" order="6" />
    <amr id="written_sl06.7" order="7" />
    <amr id="written_sl06.8" order="8" />
    <amr id="written_sl06.9" order="9" />
    <amr id="written_sl06.10" order="10" />
    <amr id="written_sl06.11" order="11" />
    <amr id="written_sl06.12" order="12" />
    <amr id="written_sl06.13" order="13" />
    <amr id="written_sl06.14" order="14" />
    <amr id="written_sl06.15" order="15" />
    <amr id="written_sl06.16" order="16" />
    <amr id="written_sl06.17" order="17" />
    <amr id="written_sl06.18" order="18" />
    <amr id="written_sl06.19" order="19" />
    <amr id="written_sl06.20" order="20" />
    <amr id="written_sl06.21" order="21" />
    <amr id="written_sl06.22" order="22" />
    <amr id="written_sl06.23" order="23" />
    <amr id="written_sl06.24" order="24" />
    <amr id="written_sl06.25" order="25" />
    <amr id="written_sl06.26" order="26" />
    <amr id="written_sl06.27" order="27" />
    <amr id="written_sl06.28" order="28" />
    <amr id="written_sl06.29" order="29" />
    <amr id="written_sl06.30" order="30" />
    <amr id="written_sl06.31" order="31" />
    <amr id="written_sl06.32" order="32" />
    <amr id="written_sl06.33" order="33" />
    <amr id="written_sl06.34" order="34" />
    <amr id="written_sl06.35" order="35" />
    <amr id="written_sl06.36" order="36" />
    <amr id="written_sl06.37" order="37" />
    <amr id="written_sl06.38" order="38" />
    <amr id="written_sl06.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sl06.1" variable="i" concept="i" />
        <mention id="written_sl06.4" variable="i" concept="i" />
        <implicitrole id="written_sl06.4" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <mention id="written_sl06.9" variable="i" concept="i" />
        <mention id="written_sl06.10" variable="y" concept="you" />
        <mention id="written_sl06.12" variable="y" concept="you" />
        <mention id="written_sl06.13" variable="y" concept="you" />
        <mention id="written_sl06.14" variable="i2" concept="i" />
        <mention id="written_sl06.21" variable="s2" concept="signore" />
        <mention id="written_sl06.26" variable="i" concept="i" />
        <mention id="written_sl06.27" variable="i" concept="i" />
        <mention id="written_sl06.28" variable="i2" concept="i" />
        <mention id="written_sl06.29" variable="i" concept="i" />
        <mention id="written_sl06.30" variable="i" concept="i" />
        <mention id="written_sl06.30" variable="i2" concept="i" />
        <mention id="written_sl06.32" variable="i" concept="i" />
        <mention id="written_sl06.33" variable="i" concept="i" />
        <mention id="written_sl06.35" variable="i" concept="i" />
        <mention id="written_sl06.36" variable="i" concept="i" />
        <mention id="written_sl06.37" variable="y" concept="you" />
        <mention id="written_sl06.38" variable="i" concept="i" />
        <mention id="written_sl06.39" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sl06.1" variable="w" concept="walk-01" />
        <mention id="written_sl06.2" variable="i" concept="it" />
        <mention id="written_sl06.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sl06.2" variable="w" concept="we" />
        <mention id="written_sl06.3" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sl06.4" variable="m" concept="man" />
        <mention id="written_sl06.4" variable="p" concept="person" />
        <mention id="written_sl06.9" variable="h" concept="he" />
        <mention id="written_sl06.10" variable="h" concept="he" />
        <mention id="written_sl06.11" variable="y" concept="you" />
        <mention id="written_sl06.14" variable="h" concept="he" />
        <mention id="written_sl06.15" variable="h" concept="he" />
        <mention id="written_sl06.18" variable="p2" concept="person" />
        <mention id="written_sl06.20" variable="y" concept="you" />
        <mention id="written_sl06.21" variable="i" concept="i" />
        <mention id="written_sl06.22" variable="i" concept="i" />
        <mention id="written_sl06.23" variable="i" concept="i" />
        <implicitrole id="written_sl06.23" parentvariable="h" parentconcept="hint-01" argument="ARG0" />
        <mention id="written_sl06.26" variable="h" concept="he" />
        <implicitrole id="written_sl06.26" parentvariable="d" parentconcept="desert-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sl06.5" variable="p" concept="person" />
        <mention id="written_sl06.6" variable="t" concept="they" />
        <mention id="written_sl06.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sl06.10" variable="w" concept="worry-02" />
        <mention id="written_sl06.11" variable="t2" concept="that" />
        <mention id="written_sl06.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sl06.14" variable="r" concept="read-01" />
        <mention id="written_sl06.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sl06.16" variable="m" concept="magistrate" />
        <mention id="written_sl06.17" variable="g" concept="gentleman" />
        <implicitrole id="written_sl06.19" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sl06.22" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sl06.19" variable="p" concept="person" />
        <implicitrole id="written_sl06.19" parentvariable="d" parentconcept="dance-01" argument="ARG0" />
        <mention id="written_sl06.22" variable="s2" concept="she" />
        <mention id="written_sl06.22" variable="s3" concept="she" />
        <implicitrole id="written_sl06.22" parentvariable="h2" parentconcept="hear-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sl06.23" variable="t2" concept="take-01" />
        <mention id="written_sl06.24" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sl06.24" variable="t" concept="they" />
        <mention id="written_sl06.25" variable="t" concept="they" />
        <implicitrole id="written_sl06.26" parentvariable="d" parentconcept="desert-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sl06.25" variable="g" concept="go-02" />
        <mention id="written_sl06.26" variable="d" concept="desert-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sl06.27" variable="w" concept="walk-01" />
        <mention id="written_sl06.28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sl06.29" variable="p" concept="person" />
        <mention id="written_sl06.30" variable="s" concept="she" />
        <implicitrole id="written_sl06.30" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <implicitrole id="written_sl06.30" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sl06.31" variable="s" concept="she" />
        <mention id="written_sl06.33" variable="s" concept="she" />
        <mention id="written_sl06.37" variable="c" concept="child" />
        <mention id="written_sl06.38" variable="s" concept="she" />
        <mention id="written_sl06.39" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sl06.29" variable="s" concept="show-01" />
        <implicitrole id="written_sl06.30" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sl06.30" variable="p" concept="promise-01" />
        <mention id="written_sl06.37" variable="p" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sl06.31" variable="s2" concept="set-off-05" />
        <mention id="written_sl06.32" variable="i2" concept="it" />
        <mention id="written_sl06.39" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sl06.31" variable="d" concept="dip-02" />
        <mention id="written_sl06.34" variable="d" concept="dip" />
        <mention id="written_sl06.36" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sl06.33" variable="p" concept="person" />
        <mention id="written_sl06.34" variable="h" concept="he" />
        <mention id="written_sl06.36" variable="h" concept="he" />
        <mention id="written_sl06.36" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sl06.34" variable="h2" concept="horse" />
        <implicitrole id="written_sl06.36" parentvariable="i3" parentconcept="injure-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
