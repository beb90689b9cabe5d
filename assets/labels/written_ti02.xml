<document>
  <sentences docid="written_ti02">
    <amr id="written_ti02.1" order="1" />
    <amr id="written_ti02.2" order="2" />
    <amr id="written_ti02.3" order="3" />
    <amr id="written_ti02.4" order="4" />
    <amr id="written_ti02.5" order="5" />
    <amr id="written_ti02.6" order="6" />
    <amr id="written_ti02.7" order="7" />
    <amr id="written_ti02.8" order="8" />
    <amr id="written_ti02.9" order="9" />
    <amr id="written_ti02.10" order="10" />
    <amr id="written_ti02.11" order="11" />
    <amr id="written_ti02.12" order="12" />
    <amr id="written_ti02.13" order="13" />
    <amr id="written_ti02.14" order="14" />
    <amr id="written_ti02.15" order="15" />
    <amr id="written_ti02.16" order="16" />
    <amr id="written_ti02.17" order="17" />
    <amr id="written_ti02.18" order="18" />
    <amr id="written_ti02.19" order="19" />
    <amr id="written_ti02.20" order="20" />
    <amr id="written_ti02.21" order="21" />
    <amr id="written_ti02.22" order="22" />
    <amr id="written_ti02.23" order="23" />
    <amr id="written_ti02.24" order="24" />
    <amr id="written_ti02.25" order="25" />
    <amr id="written_ti02.26" order="26" />
    <amr id="written_ti02.27" order="27" />
    <amr id="written_ti02.28" order="28" />
    <amr id="written_ti02.29" order="29" />
    <amr id="written_ti02.30" order="30" />
    <amr id="written_ti02.31" order="31" />
    <amr id="written_ti02.32" order="32" />
    <amr id="written_ti02.33" order="33" />
    <amr id="written_ti02.34" order="34" />
    <amr id="written_ti02.35" order="35" />
    <amr id="written_ti02.36" order="36" />
    <amr id="written_ti02.37" order="37" />
    <amr id="written_ti02.38" order="38" />
    <amr id="written_ti02.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ti02.1" variable="p" concept="person" />
        <mention id="written_ti02.1" variable="p2" concept="person" />
        <mention id="written_ti02.2" variable="s" concept="she" />
        <mention id="written_ti02.3" variable="s" concept="she" />
        <mention id="written_ti02.4" variable="y" concept="you" />
        <mention id="written_ti02.4" variable="y2" concept="you" />
        <mention id="written_ti02.5" variable="i" concept="i" />
        <mention id="written_ti02.6" variable="y" concept="you" />
        <mention id="written_ti02.13" variable="p" concept="person" />
        <mention id="written_ti02.14" variable="s" concept="she" />
        <mention id="written_ti02.15" variable="s" concept="she" />
        <implicitrole id="written_ti02.19" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ti02.20" variable="g" concept="girl" />
        <mention id="written_ti02.23" variable="c2" concept="child" />
        <mention id="written_ti02.24" variable="s" concept="she" />
        <mention id="written_ti02.32" variable="p" concept="person" />
        <mention id="written_ti02.35" variable="s3" concept="she" />
        <implicitrole id="written_ti02.35" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_ti02.36" parentvariable="a2" parentconcept="answer-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ti02.1" variable="d2" concept="dragon" />
        <mention id="written_ti02.2" variable="i" concept="it" />
        <mention id="written_ti02.3" variable="i" concept="it" />
        <mention id="written_ti02.4" variable="t" concept="that" />
        <mention id="written_ti02.5" variable="i2" concept="it" />
        <mention id="written_ti02.6" variable="i" concept="it" />
        <mention id="written_ti02.7" variable="c2" concept="creature" />
        <mention id="written_ti02.8" variable="h" concept="he" />
        <mention id="written_ti02.14" variable="h2" concept="he" />
        <mention id="written_ti02.15" variable="h" concept="he" />
        <mention id="written_ti02.16" variable="h" concept="he" />
        <mention id="written_ti02.17" variable="h" concept="he" />
        <mention id="written_ti02.19" variable="m" concept="monster" />
        <mention id="written_ti02.20" variable="h" concept="he" />
        <mention id="written_ti02.21" variable="h" concept="he" />
        <mention id="written_ti02.22" variable="h" concept="he" />
        <mention id="written_ti02.23" variable="h" concept="he" />
        <mention id="written_ti02.25" variable="p" concept="person" />
        <mention id="written_ti02.29" variable="b" concept="beast" />
        <mention id="written_ti02.30" variable="h" concept="he" />
        <mention id="written_ti02.31" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ti02.1" variable="h2" concept="house" />
        <mention id="written_ti02.4" variable="l" concept="location" />
        <mention id="written_ti02.5" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ti02.3" variable="p" concept="person" />
        <mention id="written_ti02.37" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ti02.9" variable="d" concept="dragon" />
        <mention id="written_ti02.10" variable="t" concept="they" />
        <mention id="written_ti02.11" variable="t" concept="they" />
        <mention id="written_ti02.12" variable="r2" concept="reptile" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ti02.10" variable="g" concept="gold" />
        <mention id="written_ti02.11" variable="i" concept="it" />
        <implicitrole id="written_ti02.11" parentvariable="h3" parentconcept="have-quant-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ti02.14" variable="j" concept="jacket" />
        <mention id="written_ti02.15" variable="g" concept="garment" />
        <implicitrole id="written_ti02.15" parentvariable="a2" parentconcept="add-02" argument="ARG2" />
        <mention id="written_ti02.25" variable="k" concept="knit-01" />
        <mention id="written_ti02.30" variable="j" concept="jacket" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ti02.17" variable="p" concept="person" />
        <mention id="written_ti02.37" variable="p" concept="person" />
        <mention id="written_ti02.39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ti02.17" variable="h3" concept="hero" />
        <mention id="written_ti02.18" variable="h" concept="hero" />
        <mention id="written_ti02.19" variable="h" concept="he" />
        <implicitrole id="written_ti02.23" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_ti02.24" variable="h" concept="he" />
        <mention id="written_ti02.26" variable="c" concept="champion" />
        <mention id="written_ti02.27" variable="h" concept="he" />
        <mention id="written_ti02.28" variable="h" concept="he" />
        <mention id="written_ti02.29" variable="p" concept="person" />
        <mention id="written_ti02.31" variable="p" concept="person" />
        <mention id="written_ti02.32" variable="y" concept="you" />
        <mention id="written_ti02.33" variable="h" concept="he" />
        <mention id="written_ti02.34" variable="h" concept="he" />
        <mention id="written_ti02.35" variable="h" concept="he" />
        <mention id="written_ti02.36" variable="h" concept="he" />
        <mention id="written_ti02.37" variable="h" concept="he" />
        <mention id="written_ti02.38" variable="h" concept="he" />
        <mention id="written_ti02.39" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ti02.18" variable="p" concept="person" />
        <implicitrole id="written_ti02.35" parentvariable="s" parentconcept="same-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ti02.21" variable="h2" concept="hoard" />
        <mention id="written_ti02.23" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ti02.24" variable="b" concept="back" />
        <mention id="written_ti02.25" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ti02.31" variable="s2" concept="slay-01" />
        <mention id="written_ti02.32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ti02.35" variable="e" concept="expect-01" />
        <mention id="written_ti02.36" variable="t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
