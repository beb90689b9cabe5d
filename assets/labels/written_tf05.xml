<document>
  <sentences docid="written_tf05">
    <amr id="written_tf05.1" order="1" />
    <amr id="written_tf05.2" order="2" />
    <amr id="written_tf05.3" order="3" />
    <amr id="written_tf05.4" order="4" />
    <amr id="written_tf05.5" order="5" />
    <amr id="written_tf05.6" order="6" />
    <amr id="written_tf05.7" order="7" />
    <amr id="written_tf05.8" order="8" />
    <amr id="written_tf05.9" order="9" />
    <amr id="written_tf05.10" order="10" />
    <amr id="written_tf05.11" order="11" />
    <amr id="written_tf05.12" order="12" />
    <amr id="written_tf05.13" order="13" />
    <amr id="written_tf05.14" order="14" />
    <amr id="written_tf05.15" order="15" />
    <amr id="written_tf05.16" order="16" />
    <amr id="written_tf05.17" order="17" />
    <amr id="written_tf05.18" order="18" />
    <amr id="written_tf05.19" order="19" />
    <amr id="written_tf05.20" order="20" />
    <amr id="written_tf05.21" order="21" />
    <amr id="written_tf05.22" order="22" />
    <amr id="written_tf05.23" order="23" />
    <amr id="written_tf05.24" order="24" />
    <amr id="written_tf05.25" order="25" />
    <amr id="written_tf05.26" order="26" />
    <amr id="written_tf05.27" order="27" />
    <amr id="written_tf05.28" order="28" />
    <amr id="written_tf05.29" order="29" />
    <amr id="written_tf05.30" order="30" />
    <amr id="written_tf05.31" order="31" />
    <amr id="written_tf05.32" order="32" />
    <amr id="written_tf05.33" order="33" />
    <amr id="written_tf05.34" order="34" />
    <amr id="written_tf05.35" order="35" />
    <amr id="written_tf05.36" order="36" />
    <amr id="written_tf05.37" order="37" />
    <amr id="written_tf05.38" order="38" />
    <amr id="written_tf05.39" order="39" />
    <amr id="written_tf05.40" order="40" />
    <amr id="written_tf05.41" order="41" />
    <amr id="written_tf05.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tf05.1" variable="o" concept="oak" />
        <mention id="written_tf05.35" variable="o" concept="one" />
        <implicitrole id="written_tf05.37" parentvariable="g" parentconcept="guard-01" argument="ARG1" />
        <mention id="written_tf05.38" variable="t" concept="tree" />
        <mention id="written_tf05.41" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tf05.1" variable="j" concept="jay" />
        <mention id="written_tf05.5" variable="j" concept="jay" />
        <mention id="written_tf05.6" variable="h" concept="he" />
        <mention id="written_tf05.7" variable="h" concept="he" />
        <implicitrole id="written_tf05.8" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_tf05.9" variable="y" concept="you" />
        <mention id="written_tf05.11" variable="y" concept="you" />
        <mention id="written_tf05.12" variable="h" concept="he" />
        <mention id="written_tf05.13" variable="h" concept="he" />
        <mention id="written_tf05.14" variable="h" concept="he" />
        <mention id="written_tf05.15" variable="h" concept="he" />
        <mention id="written_tf05.16" variable="h" concept="he" />
        <mention id="written_tf05.17" variable="h" concept="he" />
        <mention id="written_tf05.18" variable="h" concept="he" />
        <mention id="written_tf05.19" variable="h" concept="he" />
        <mention id="written_tf05.21" variable="h2" concept="he" />
        <mention id="written_tf05.22" variable="h" concept="he" />
        <mention id="written_tf05.25" variable="p" concept="person" />
        <mention id="written_tf05.26" variable="h" concept="he" />
        <mention id="written_tf05.27" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tf05.2" variable="j" concept="jay" />
        <mention id="written_tf05.3" variable="t" concept="they" />
        <mention id="written_tf05.4" variable="t" concept="they" />
        <mention id="written_tf05.23" variable="b" concept="bird" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tf05.6" variable="a" concept="acorn" />
        <mention id="written_tf05.7" variable="i" concept="it" />
        <mention id="written_tf05.13" variable="t" concept="treasure" />
        <mention id="written_tf05.14" variable="i" concept="it" />
        <implicitrole id="written_tf05.15" parentvariable="r" parentconcept="rob-01" argument="ARG2" />
        <mention id="written_tf05.16" variable="a2" concept="acorn" />
        <mention id="written_tf05.17" variable="i" concept="it" />
        <mention id="written_tf05.21" variable="n" concept="nut" />
        <mention id="written_tf05.25" variable="d" concept="dinner" />
        <implicitrole id="written_tf05.26" parentvariable="d" parentconcept="dig-01" argument="ARG3" />
        <mention id="written_tf05.32" variable="a2" concept="acorn" />
        <mention id="written_tf05.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tf05.7" variable="s" concept="squirrel" />
        <mention id="written_tf05.8" variable="s2" concept="she" />
        <implicitrole id="written_tf05.12" parentvariable="r" parentconcept="remark-01" argument="ARG0" />
        <mention id="written_tf05.27" variable="s" concept="squirrel" />
        <mention id="written_tf05.28" variable="s2" concept="she" />
        <mention id="written_tf05.29" variable="y" concept="you" />
        <mention id="written_tf05.30" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tf05.11" variable="s" concept="sensible" />
        <mention id="written_tf05.12" variable="r" concept="remark-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tf05.13" variable="w" concept="wood" />
        <mention id="written_tf05.18" variable="t" concept="tree" />
        <mention id="written_tf05.27" variable="w" concept="wood" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tf05.14" variable="b" concept="bury-01" />
        <mention id="written_tf05.14" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tf05.14" variable="m" concept="mouse" />
        <mention id="written_tf05.15" variable="s" concept="she" />
        <mention id="written_tf05.16" variable="s" concept="she" />
        <mention id="written_tf05.29" variable="m" concept="mouse" />
        <mention id="written_tf05.30" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tf05.18" variable="f2" concept="field" />
        <mention id="written_tf05.19" variable="i" concept="it" />
        <mention id="written_tf05.25" variable="f" concept="field" />
        <mention id="written_tf05.40" variable="f" concept="field" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tf05.19" variable="b" concept="bush" />
        <mention id="written_tf05.36" variable="b" concept="bramble" />
        <mention id="written_tf05.37" variable="n" concept="nurse" />
        <mention id="written_tf05.38" variable="b2" concept="bush" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tf05.20" variable="e3" concept="ewe" />
        <mention id="written_tf05.35" variable="e" concept="ewe" />
        <mention id="written_tf05.36" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tf05.22" variable="n" concept="note-02" />
        <mention id="written_tf05.23" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tf05.22" variable="h2" concept="hurdle" />
        <mention id="written_tf05.24" variable="h" concept="hurdle" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tf05.31" variable="t" concept="they" />
        <implicitrole id="written_tf05.31" parentvariable="q" parentconcept="quarrel-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tf05.38" variable="a" concept="and" />
        <mention id="written_tf05.39" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tf05.40" variable="p" concept="person" />
        <mention id="written_tf05.41" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tf05.41" variable="p" concept="plant-01" />
        <mention id="written_tf05.42" variable="s2" concept="so" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
