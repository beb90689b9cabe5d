<document>
  <sentences docid="written_sc03">
    <amr id="written_sc03.1" order="1" />
    <amr id="written_sc03.2" order="2" />
    <amr id="written_sc03.3" order="3" />
    <amr id="written_sc03.4" order="4" />
    <amr id="written_sc03.5" order="5" />
    <amr id="written_sc03.6" order="6" />
    <amr id="written_sc03.7" order="7" />
    <amr id="written_sc03.8" order="8" />
    <amr id="written_sc03.9" order="9" />
    <amr id="written_sc03.10" order="10" />
    <amr id="written_sc03.11" order="11" />
    <amr id="written_sc03.12" order="12" />
    <amr id="written_sc03.13" order="13" />
    <amr id="written_sc03.14" order="14" />
    <amr id="written_sc03.15" order="15" />
    <amr id="written_sc03.16" order="16" />
    <amr id="written_sc03.17" order="17" />
    <amr id="written_sc03.18" order="18" />
    <amr id="written_sc03.19" order="19" />
    <amr id="written_sc03.20" order="20" />
    <amr id="written_sc03.21" order="21" />
    <amr id="written_sc03.22" order="22" />
    <amr id="written_sc03.23" order="23" />
    <amr id="written_sc03.24" order="24" />
    <amr id="written_sc03.25" order="25" />
    <amr id="written_sc03.26" order="26" />
    <amr id="written_sc03.27" order="27" />
    <amr id="written_sc03.28" order="28" />
    <amr id="written_sc03.29" order="29" />
    <amr id="written_sc03.30" order="30" />
    <amr id="written_sc03.31" order="31" />
    <amr id="written_sc03.32" order="32" />
    <amr id="written_sc03.33" order="33" />
    <amr id="written_sc03.34" order="34" />
    <amr id="written_sc03.35" order="35" />
    <amr id="written_sc03.36" order="36" />
    <amr id="written_sc03.37" order="37" />
    <amr id="written_sc03.38" order="38" />
    <amr id="written_sc03.39" order="39" />
    <amr id="written_sc03.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sc03.1" variable="h2" concept="hamster" />
        <mention id="written_sc03.1" variable="a2" concept="animal" />
        <mention id="written_sc03.4" variable="h" concept="he" />
        <mention id="written_sc03.6" variable="h2" concept="he" />
        <implicitrole id="written_sc03.7" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sc03.11" variable="h" concept="he" />
        <mention id="written_sc03.15" variable="p2" concept="person" />
        <implicitrole id="written_sc03.18" parentvariable="s" parentconcept="search-01" argument="ARG2" />
        <mention id="written_sc03.30" variable="h2" concept="he" />
        <mention id="written_sc03.37" variable="r" concept="runaway" />
        <mention id="written_sc03.38" variable="h" concept="he" />
        <mention id="written_sc03.39" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sc03.2" variable="p" concept="person" />
        <mention id="written_sc03.4" variable="y" concept="you" />
        <mention id="written_sc03.5" variable="i" concept="i" />
        <mention id="written_sc03.6" variable="h" concept="he" />
        <mention id="written_sc03.7" variable="h" concept="he" />
        <mention id="written_sc03.10" variable="p" concept="person" />
        <implicitrole id="written_sc03.12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sc03.17" variable="y" concept="you" />
        <mention id="written_sc03.21" variable="p" concept="person" />
        <mention id="written_sc03.22" variable="i" concept="i" />
        <mention id="written_sc03.28" variable="b" concept="boy" />
        <mention id="written_sc03.29" variable="h" concept="he" />
        <mention id="written_sc03.30" variable="h" concept="he" />
        <mention id="written_sc03.31" variable="i" concept="i" />
        <mention id="written_sc03.32" variable="h" concept="he" />
        <implicitrole id="written_sc03.33" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sc03.34" variable="y" concept="you" />
        <mention id="written_sc03.35" variable="p" concept="person" />
        <mention id="written_sc03.36" variable="h" concept="he" />
        <mention id="written_sc03.39" variable="p" concept="person" />
        <implicitrole id="written_sc03.39" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sc03.3" variable="p" concept="person" />
        <mention id="written_sc03.29" variable="p" concept="person" />
        <mention id="written_sc03.31" variable="y" concept="you" />
        <mention id="written_sc03.32" variable="s" concept="she" />
        <mention id="written_sc03.34" variable="i" concept="i" />
        <mention id="written_sc03.36" variable="s3" concept="she" />
        <mention id="written_sc03.40" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sc03.3" variable="d" concept="door" />
        <mention id="written_sc03.7" variable="d" concept="door" />
        <mention id="written_sc03.31" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sc03.3" variable="c" concept="cage" />
        <mention id="written_sc03.28" variable="c2" concept="cage" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sc03.7" variable="o" concept="open-01" />
        <mention id="written_sc03.31" variable="o" concept="open-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sc03.8" variable="h" concept="hamster" />
        <mention id="written_sc03.9" variable="t" concept="they" />
        <mention id="written_sc03.24" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sc03.10" variable="p2" concept="person" />
        <mention id="written_sc03.12" variable="p" concept="person" />
        <mention id="written_sc03.13" variable="h" concept="he" />
        <mention id="written_sc03.14" variable="i" concept="i" />
        <mention id="written_sc03.15" variable="y" concept="you" />
        <mention id="written_sc03.17" variable="i" concept="i" />
        <mention id="written_sc03.23" variable="m" concept="man" />
        <mention id="written_sc03.27" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sc03.18" variable="t" concept="they" />
        <mention id="written_sc03.19" variable="t" concept="they" />
        <mention id="written_sc03.23" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sc03.19" variable="c" concept="carrot" />
        <mention id="written_sc03.20" variable="c" concept="carrot" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sc03.19" variable="b" concept="bucket" />
        <mention id="written_sc03.20" variable="t" concept="trap" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sc03.23" variable="b" concept="buy-01" />
        <mention id="written_sc03.25" variable="t" concept="that" />
        <mention id="written_sc03.26" variable="i" concept="it" />
        <mention id="written_sc03.27" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sc03.30" variable="s" concept="say-01" />
        <mention id="written_sc03.33" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sc03.35" variable="h" concept="hood" />
        <mention id="written_sc03.36" variable="i" concept="it" />
        <mention id="written_sc03.37" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sc03.39" variable="c" concept="count-04" />
        <mention id="written_sc03.40" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
