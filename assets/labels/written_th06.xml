<document>
  <sentences docid="written_th06">
    <amr id="written_th06.1" order="1" />
    <amr id="written_th06.2" order="2" />
    <amr id="written_th06.3" order="3" />
    <amr id="written_th06.4" order="4" />
    <amr id="written_th06.5" order="5" />
    <amr id="written_th06.6" order="6" />
    <amr id="written_th06.7" order="7" />
    <amr id="written_th06.8" order="8" />
    <amr id="written_th06.9" order="9" />
    <amr id="written_th06.10" order="10" />
    <amr id="written_th06.11" order="11" />
    <amr id="written_th06.12" order="12" />
    <amr id="written_th06.13" order="13" />
    <amr id="written_th06.14" order="14" />
    <amr id="written_th06.15" order="15" />
    <amr id="written_th06.16" order="16" />
    <amr id="written_th06.17" order="17" />
    <amr id="written_th06.18" order="18" />
    <amr id="written_th06.19" order="19" />
    <amr id="written_th06.20" order="20" />
    <amr id="written_th06.21" order="21" />
    <amr id="written_th06.22" order="22" />
    <amr id="written_th06.23" order="23" />
    <amr id="written_th06.24" order="24" />
    <amr id="written_th06.25" order="25" />
    <amr id="written_th06.26" order="26" />
    <amr id="written_th06.27" order="27" />
    <amr id="written_th06.28" order="28" />
    <amr id="written_th06.29" order="29" />
    <amr id="written_th06.30" order="30" />
    <amr id="written_th06.31" order="31" />
    <amr id="written_th06.32" order="32" />
    <amr id="written_th06.33" order="33" />
    <amr id="written_th06.34" order="34" />
    <amr id="written_th06.35" order="35" />
    <amr id="written_th06.36" order="36" />
    <amr id="written_th06.37" order="37" />
    <amr id="written_th06.38" order="38" />
    <amr id="written_th06.39" order="39" />
    <amr id="written_th06.40" order="40" />
    <amr id="written_th06.41" order="41" />
    <amr id="written_th06.42" order="42" />
    <amr id="written_th06.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_th06.1" variable="p" concept="pedlar" />
        <mention id="written_th06.2" variable="t" concept="they" />
        <mention id="written_th06.3" variable="t2" concept="they" />
        <implicitrole id="written_th06.3" parentvariable="f" parentconcept="follow-01" argument="ARG2" />
        <mention id="written_th06.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_th06.1" variable="i" concept="i" />
        <mention id="written_th06.6" variable="i" concept="i" />
        <mention id="written_th06.8" variable="i" concept="i" />
        <mention id="written_th06.9" variable="i3" concept="i" />
        <mention id="written_th06.10" variable="i" concept="i" />
        <implicitrole id="written_th06.11" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_th06.12" variable="y" concept="you" />
        <mention id="written_th06.13" variable="i" concept="i" />
        <mention id="written_th06.16" variable="i" concept="i" />
        <mention id="written_th06.19" variable="i" concept="i" />
        <implicitrole id="written_th06.20" parentvariable="e" parentconcept="exchange-01" argument="ARG0" />
        <mention id="written_th06.21" variable="i" concept="i" />
        <mention id="written_th06.22" variable="i" concept="i" />
        <mention id="written_th06.24" variable="i" concept="i" />
        <mention id="written_th06.25" variable="i" concept="i" />
        <implicitrole id="written_th06.25" parentvariable="s" parentconcept="steal-01" argument="ARG0" />
        <mention id="written_th06.26" variable="i" concept="i" />
        <mention id="written_th06.27" variable="i" concept="i" />
        <mention id="written_th06.28" variable="i" concept="i" />
        <mention id="written_th06.30" variable="i" concept="i" />
        <mention id="written_th06.31" variable="i" concept="i" />
        <mention id="written_th06.32" variable="i" concept="i" />
        <mention id="written_th06.35" variable="i" concept="i" />
        <mention id="written_th06.36" variable="i" concept="i" />
        <mention id="written_th06.38" variable="i" concept="i" />
        <mention id="written_th06.39" variable="y" concept="you" />
        <mention id="written_th06.40" variable="i" concept="i" />
        <mention id="written_th06.42" variable="i" concept="i" />
        <mention id="written_th06.43" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_th06.4" variable="w2" concept="we" />
        <mention id="written_th06.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_th06.6" variable="o" concept="one" />
        <mention id="written_th06.6" variable="p" concept="person" />
        <mention id="written_th06.7" variable="h" concept="he" />
        <mention id="written_th06.8" variable="h2" concept="he" />
        <mention id="written_th06.9" variable="h" concept="he" />
        <mention id="written_th06.11" variable="p" concept="person" />
        <mention id="written_th06.15" variable="h" concept="he" />
        <implicitrole id="written_th06.20" parentvariable="e" parentconcept="exchange-01" argument="ARG2" />
        <mention id="written_th06.33" variable="p" concept="pedlar" />
        <mention id="written_th06.34" variable="h" concept="he" />
        <mention id="written_th06.35" variable="h" concept="he" />
        <mention id="written_th06.36" variable="h" concept="he" />
        <mention id="written_th06.37" variable="h" concept="he" />
        <implicitrole id="written_th06.37" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_th06.8" variable="o" concept="organ" />
        <mention id="written_th06.9" variable="i" concept="it" />
        <mention id="written_th06.11" variable="i" concept="it" />
        <mention id="written_th06.14" variable="i" concept="it" />
        <mention id="written_th06.15" variable="i" concept="it" />
        <implicitrole id="written_th06.20" parentvariable="e" parentconcept="exchange-01" argument="ARG3" />
        <mention id="written_th06.21" variable="i2" concept="instrument" />
        <mention id="written_th06.22" variable="i2" concept="it" />
        <mention id="written_th06.24" variable="i2" concept="it" />
        <mention id="written_th06.37" variable="t" concept="toy" />
        <mention id="written_th06.41" variable="t" concept="thing" />
        <mention id="written_th06.42" variable="i2" concept="it" />
        <mention id="written_th06.43" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_th06.9" variable="b" concept="box" />
        <mention id="written_th06.41" variable="b" concept="box" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_th06.15" variable="d" concept="date-entity" />
        <mention id="written_th06.33" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_th06.16" variable="p" concept="person" />
        <mention id="written_th06.18" variable="s" concept="she" />
        <mention id="written_th06.27" variable="p" concept="person" />
        <mention id="written_th06.29" variable="s" concept="she" />
        <mention id="written_th06.32" variable="s" concept="she" />
        <mention id="written_th06.33" variable="s" concept="she" />
        <mention id="written_th06.35" variable="s" concept="she" />
        <mention id="written_th06.36" variable="s2" concept="she" />
        <mention id="written_th06.37" variable="s" concept="she" />
        <mention id="written_th06.38" variable="y" concept="you" />
        <mention id="written_th06.39" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_th06.16" variable="l" concept="lambskin" />
        <mention id="written_th06.18" variable="i" concept="it" />
        <implicitrole id="written_th06.20" parentvariable="e" parentconcept="exchange-01" argument="ARG1" />
        <implicitrole id="written_th06.25" parentvariable="s" parentconcept="steal-01" argument="ARG1" />
        <mention id="written_th06.29" variable="s2" concept="skin" />
        <mention id="written_th06.33" variable="f" concept="fleece" />
        <mention id="written_th06.34" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_th06.16" variable="c" concept="cap" />
        <mention id="written_th06.31" variable="c" concept="cap" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_th06.16" variable="p2" concept="person" />
        <mention id="written_th06.17" variable="h" concept="he" />
        <mention id="written_th06.31" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_th06.17" variable="m" concept="marry-01" />
        <mention id="written_th06.27" variable="w" concept="wed-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_th06.18" variable="c" concept="chest" />
        <mention id="written_th06.27" variable="c" concept="chest" />
        <implicitrole id="written_th06.29" parentvariable="d" parentconcept="draw-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_th06.21" variable="d" concept="difficulty" />
        <mention id="written_th06.22" variable="p" concept="possible-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_th06.24" variable="w" concept="wall" />
        <mention id="written_th06.40" variable="w" concept="wall" />
        <mention id="written_th06.41" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_th06.25" variable="d2" concept="date-entity" />
        <mention id="written_th06.38" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_th06.26" variable="m" concept="milk" />
        <mention id="written_th06.39" variable="m" concept="milk" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_th06.35" variable="f" concept="fetch-01" />
        <implicitrole id="written_th06.35" parentvariable="b" parentconcept="beg-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
