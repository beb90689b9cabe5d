<document>
  <sentences docid="written_tc04">
    <amr id="written_tc04.1" order="1" />
    <amr id="written_tc04.2" order="2" />
    <amr id="written_tc04.3" order="3" />
    <amr id="written_tc04.4" order="4" />
    <amr id="written_tc04.5" order="5" />
    <amr id="written_tc04.6" order="6" />
    <amr id="written_tc04.7" order="7" />
    <amr id="written_tc04.8" order="8" />
    <amr id="written_tc04.9" order="9" />
    <amr id="written_tc04.10" order="10" />
    <amr id="written_tc04.11" order="11" />
    <amr id="written_tc04.12" order="12" />
    <amr id="written_tc04.13" order="13" />
    <amr id="written_tc04.14" order="14" />
    <amr id="written_tc04.15" order="15" />
    <amr id="written_tc04.16" order="16" />
    <amr id="written_tc04.17" order="17" />
    <amr id="written_tc04.18" order="18" />
    <amr id="written_tc04.19" order="19" />
    <amr id="written_tc04.20" order="20" />
    <amr id="written_tc04.21" order="21" />
    <amr id="written_tc04.22" order="22" />
    <amr id="written_tc04.23" order="23" />
    <amr id="written_tc04.24" order="24" />
    <amr id="written_tc04.25" order="25" />
    <amr id="written_tc04.26" order="26" />
    <amr id="written_tc04.27" order="27" />
    <amr id="written_tc04.28" order="28" />
    <amr id="written_tc04.29" order="29" />
    <amr id="written_tc04.30" order="30" />
    <amr id="written_tc04.31" order="31" />
    <amr id="written_tc04.32" order="32" />
    <amr id="written_tc04.33" order="33" />
    <amr id="written_tc04.34" order="34" />
    <amr id="written_tc04.35" order="35" />
    <amr id="written_tc04.36" order="36" />
    <amr id="written_tc04.37" order="37" />
    <amr id="written_tc04.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tc04.1" variable="p" concept="person" />
        <mention id="written_tc04.1" variable="p3" concept="person" />
        <mention id="written_tc04.2" variable="h" concept="he" />
        <mention id="written_tc04.3" variable="h2" concept="he" />
        <mention id="written_tc04.5" variable="h2" concept="he" />
        <mention id="written_tc04.6" variable="h" concept="he" />
        <implicitrole id="written_tc04.6" parentvariable="d" parentconcept="defraud-01" argument="ARG1" />
        <mention id="written_tc04.7" variable="h" concept="he" />
        <mention id="written_tc04.8" variable="h" concept="he" />
        <mention id="written_tc04.9" variable="h" concept="he" />
        <mention id="written_tc04.9" variable="i" concept="i" />
        <mention id="written_tc04.10" variable="i" concept="i" />
        <mention id="written_tc04.11" variable="i2" concept="i" />
        <mention id="written_tc04.12" variable="h" concept="he" />
        <mention id="written_tc04.13" variable="h" concept="he" />
        <mention id="written_tc04.15" variable="m" concept="man" />
        <mention id="written_tc04.16" variable="i" concept="i" />
        <mention id="written_tc04.17" variable="y" concept="you" />
        <mention id="written_tc04.18" variable="h" concept="he" />
        <mention id="written_tc04.22" variable="p" concept="person" />
        <mention id="written_tc04.23" variable="h" concept="he" />
        <mention id="written_tc04.24" variable="h" concept="he" />
        <mention id="written_tc04.25" variable="i" concept="i" />
        <implicitrole id="written_tc04.28" parentvariable="c" parentconcept="confess-01" argument="ARG2" />
        <mention id="written_tc04.29" variable="h2" concept="he" />
        <mention id="written_tc04.30" variable="i2" concept="i" />
        <mention id="written_tc04.31" variable="i" concept="i" />
        <mention id="written_tc04.32" variable="h3" concept="he" />
        <mention id="written_tc04.33" variable="h" concept="he" />
        <mention id="written_tc04.35" variable="h" concept="he" />
        <mention id="written_tc04.37" variable="p" concept="person" />
        <mention id="written_tc04.38" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tc04.1" variable="c" concept="city" />
        <mention id="written_tc04.25" variable="t3" concept="town" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tc04.1" variable="m" concept="make-01" />
        <mention id="written_tc04.8" variable="t" concept="task" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tc04.2" variable="o" concept="one" />
        <mention id="written_tc04.3" variable="t" concept="thing" />
        <mention id="written_tc04.5" variable="b2" concept="bowl" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tc04.3" variable="s" concept="servant" />
        <mention id="written_tc04.4" variable="s" concept="servant" />
        <mention id="written_tc04.5" variable="s" concept="she" />
        <implicitrole id="written_tc04.6" parentvariable="d" parentconcept="defraud-01" argument="ARG0" />
        <implicitrole id="written_tc04.10" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <mention id="written_tc04.12" variable="w" concept="woman" />
        <mention id="written_tc04.27" variable="y" concept="you" />
        <mention id="written_tc04.28" variable="s" concept="servant" />
        <mention id="written_tc04.28" variable="s2" concept="she" />
        <mention id="written_tc04.29" variable="s" concept="she" />
        <mention id="written_tc04.30" variable="y" concept="you" />
        <mention id="written_tc04.32" variable="s2" concept="she" />
        <mention id="written_tc04.33" variable="s2" concept="she" />
        <mention id="written_tc04.34" variable="s" concept="she" />
        <mention id="written_tc04.35" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tc04.5" variable="a" concept="and" />
        <mention id="written_tc04.6" variable="d" concept="defraud-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tc04.5" variable="h3" concept="hedge" />
        <mention id="written_tc04.21" variable="h3" concept="hedge" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tc04.7" variable="p" concept="person" />
        <implicitrole id="written_tc04.7" parentvariable="p2" parentconcept="praise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tc04.10" variable="w2" concept="world" />
        <mention id="written_tc04.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tc04.10" variable="l" concept="look-01" />
        <implicitrole id="written_tc04.12" parentvariable="d" parentconcept="dissuade-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tc04.13" variable="b" concept="beggar" />
        <mention id="written_tc04.14" variable="f" concept="fellow" />
        <mention id="written_tc04.16" variable="p" concept="person" />
        <mention id="written_tc04.17" variable="i2" concept="i" />
        <mention id="written_tc04.21" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tc04.13" variable="r" concept="rice" />
        <mention id="written_tc04.17" variable="d" concept="dinner" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tc04.14" variable="v" concept="vessel" />
        <mention id="written_tc04.16" variable="t" concept="that" />
        <mention id="written_tc04.17" variable="i" concept="it" />
        <mention id="written_tc04.18" variable="i" concept="it" />
        <implicitrole id="written_tc04.19" parentvariable="u" parentconcept="use-01" argument="ARG1" />
        <mention id="written_tc04.20" variable="t" concept="this" />
        <mention id="written_tc04.21" variable="i2" concept="it" />
        <mention id="written_tc04.22" variable="d" concept="dish" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tc04.20" variable="m" concept="master" />
        <mention id="written_tc04.25" variable="m" concept="man" />
        <mention id="written_tc04.26" variable="h2" concept="he" />
        <mention id="written_tc04.33" variable="p" concept="person" />
        <mention id="written_tc04.35" variable="m" concept="man" />
        <mention id="written_tc04.36" variable="h" concept="he" />
        <mention id="written_tc04.37" variable="h2" concept="he" />
        <mention id="written_tc04.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tc04.25" variable="t" concept="thing" />
        <mention id="written_tc04.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tc04.28" variable="e" concept="everything" />
        <mention id="written_tc04.30" variable="t" concept="tale" />
        <mention id="written_tc04.32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tc04.32" variable="h2" concept="heap" />
        <mention id="written_tc04.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tc04.35" variable="d" concept="die-01" />
        <mention id="written_tc04.37" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
