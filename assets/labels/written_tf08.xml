<document>
  <sentences docid="written_tf08">
    <amr id="written_tf08.1" order="1" />
    <amr id="written_tf08.2" order="2" />
    <amr id="written_tf08.3" order="3" />
    <amr id="written_tf08.4" order="4" />
    <amr id="written_tf08.5" order="5" />
    <amr id="written_tf08.6" order="6" />
    <amr id="written_tf08.7" order="7" />
    <amr id="written_tf08.8" order="8" />
    <amr id="written_tf08.9" order="9" />
    <amr id="written_tf08.10" order="10" />
    <amr id="written_tf08.11" order="11" />
    <amr id="written_tf08.12" order="12" />
    <amr id="written_tf08.13" order="13" />
    <amr id="written_tf08.14" order="14" />
    <amr id="written_tf08.15" order="15" />
    <amr id="written_tf08.16" order="16" />
    <amr id="written_tf08.17" order="17" />
    <amr id="written_tf08.18" order="18" />
    <amr id="written_tf08.19" order="19" />
    <amr id="written_tf08.20" order="20" />
    <amr id="written_tf08.21" order="21" />
    <amr id="written_tf08.22" order="22" />
    <amr id="written_tf08.23" order="23" />
    <amr id="written_tf08.24" order="24" />
    <amr id="written_tf08.25" order="25" />
    <amr id="written_tf08.26" order="26" />
    <amr id="written_tf08.27" order="27" />
    <amr id="written_tf08.28" order="28" />
    <amr id="written_tf08.29" order="29" />
    <amr id="written_tf08.30" order="30" />
    <amr id="written_tf08.31" order="31" />
    <amr id="written_tf08.32" order="32" />
    <amr id="written_tf08.33" order="33" />
    <amr id="written_tf08.34" order="34" />
    <amr id="written_tf08.35" order="35" />
    <amr id="written_tf08.36" order="36" />
    <amr id="written_tf08.37" order="37" />
    <amr id="written_tf08.38" order="38" />
    <amr id="written_tf08.39" order="39" />
    <amr id="written_tf08.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tf08.1" variable="o" concept="otter" />
        <mention id="written_tf08.4" variable="s" concept="she" />
        <mention id="written_tf08.6" variable="s2" concept="she" />
        <implicitrole id="written_tf08.6" parentvariable="l" parentconcept="leave-11" argument="ARG0" />
        <mention id="written_tf08.9" variable="p" concept="person" />
        <mention id="written_tf08.11" variable="i" concept="i" />
        <mention id="written_tf08.12" variable="s" concept="she" />
        <mention id="written_tf08.15" variable="p2" concept="person" />
        <mention id="written_tf08.16" variable="p" concept="person" />
        <mention id="written_tf08.17" variable="s3" concept="she" />
        <mention id="written_tf08.20" variable="y" concept="you" />
        <mention id="written_tf08.22" variable="c2" concept="cub" />
        <mention id="written_tf08.23" variable="s" concept="she" />
        <implicitrole id="written_tf08.23" parentvariable="f" parentconcept="feel-01" argument="ARG0" />
        <mention id="written_tf08.24" variable="s" concept="she" />
        <mention id="written_tf08.25" variable="s" concept="she" />
        <mention id="written_tf08.26" variable="s" concept="she" />
        <mention id="written_tf08.27" variable="s" concept="she" />
        <mention id="written_tf08.29" variable="s" concept="she" />
        <mention id="written_tf08.32" variable="s" concept="she" />
        <implicitrole id="written_tf08.32" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="written_tf08.33" variable="s2" concept="she" />
        <mention id="written_tf08.36" variable="i" concept="i" />
        <mention id="written_tf08.37" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tf08.1" variable="f" concept="fear-01" />
        <mention id="written_tf08.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tf08.2" variable="o" concept="otter" />
        <mention id="written_tf08.3" variable="t" concept="they" />
        <mention id="written_tf08.28" variable="o" concept="otter" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tf08.3" variable="t2" concept="teach-01" />
        <implicitrole id="written_tf08.3" parentvariable="o2" parentconcept="object-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tf08.4" variable="p" concept="person" />
        <mention id="written_tf08.7" variable="p" concept="person" />
        <mention id="written_tf08.14" variable="o" concept="otter" />
        <implicitrole id="written_tf08.15" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_tf08.15" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_tf08.33" variable="p" concept="person" />
        <mention id="written_tf08.36" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tf08.4" variable="p2" concept="person" />
        <mention id="written_tf08.12" variable="p" concept="person" />
        <mention id="written_tf08.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tf08.5" variable="d2" concept="den" />
        <mention id="written_tf08.6" variable="i" concept="it" />
        <mention id="written_tf08.26" variable="h" concept="home" />
        <mention id="written_tf08.33" variable="h2" concept="home" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tf08.7" variable="c3" concept="cub" />
        <implicitrole id="written_tf08.7" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tf08.8" variable="r" concept="river" />
        <mention id="written_tf08.9" variable="i" concept="it" />
        <mention id="written_tf08.10" variable="i" concept="it" />
        <mention id="written_tf08.14" variable="s2" concept="stream" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tf08.10" variable="w" concept="we" />
        <mention id="written_tf08.38" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tf08.12" variable="s3" concept="sink-01" />
        <mention id="written_tf08.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tf08.14" variable="e" concept="eel" />
        <mention id="written_tf08.15" variable="t" concept="that" />
        <mention id="written_tf08.20" variable="e" concept="eel" />
        <mention id="written_tf08.29" variable="p" concept="prize" />
        <mention id="written_tf08.32" variable="f" concept="fish" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tf08.14" variable="s" concept="stone" />
        <mention id="written_tf08.21" variable="s2" concept="stone" />
        <mention id="written_tf08.29" variable="r" concept="rock" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tf08.16" variable="b" concept="bank" />
        <mention id="written_tf08.23" variable="s3" concept="shore" />
        <implicitrole id="written_tf08.24" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tf08.17" variable="h" concept="heron" />
        <mention id="written_tf08.20" variable="h" concept="he" />
        <mention id="written_tf08.21" variable="h" concept="he" />
        <mention id="written_tf08.29" variable="g" concept="gentleman" />
        <mention id="written_tf08.30" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tf08.18" variable="h" concept="heron" />
        <mention id="written_tf08.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tf08.22" variable="a" concept="anger-01" />
        <mention id="written_tf08.23" variable="f" concept="feel-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tf08.30" variable="j" concept="joke-01" />
        <mention id="written_tf08.31" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tf08.35" variable="m" concept="miller" />
        <mention id="written_tf08.38" variable="m" concept="miller" />
        <mention id="written_tf08.39" variable="h" concept="he" />
        <implicitrole id="written_tf08.40" parentvariable="a3" parentconcept="allow-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tf08.38" variable="b" concept="boy" />
        <mention id="written_tf08.40" variable="c2" concept="child" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
