<document>
  <sentences docid="written_si02">
    <amr id="written_si02.1" order="1" />
    <amr id="written_si02.2" order="2" />
    <amr id="written_si02.3" order="3" />
    <amr id="written_si02.4" order="4" />
    <amr id="written_si02.5" order="5" />
    <amr id="written_si02.6" order="6" />
    <amr id="written_si02.7" order="7" />
    <amr id="written_si02.8" order="8" />
    <amr id="written_si02.9" order="9" />
    <amr id="written_si02.10" order="10" />
    <amr id="written_si02.11" order="11" />
    <amr id="written_si02.12" order="12" />
    <amr id="written_si02.13" order="13" />
    <amr id="written_si02.14" order="14" />
    <amr id="written_si02.15" order="15" />
    <amr id="written_si02.16" order="16" />
    <amr id="written_si02.17" order="17" />
    <amr id="written_si02.18" order="18" />
    <amr id="written_si02.19" order="19" />
    <amr id="written_si02.20" order="20" />
    <amr id="written_si02.21" order="21" />
    <amr id="written_si02.22" order="22" />
    <amr id="written_si02.23" order="23" />
    <amr id="written_si02.24" order="24" />
    <amr id="written_si02.25" order="25" />
    <amr id="written_si02.26" order="26" />
    <amr id="written_si02.27" order="27" />
    <amr id="written_si02.28" order="28" />
    <amr id="written_si02.29" order="29" />
    <amr id="written_si02.30" order="30" />
    <amr id="written_si02.31" order="31" />
    <amr id="written_si02.32" order="32" />
    <amr id="written_si02.33" order="33" />
    <amr id="written_si02.34" order="34" />
    <amr id="written_si02.35" order="35" />
    <amr id="written_si02.36" order="36" />
    <amr id="written_si02.37" order="37" />
    <amr id="written_si02.38" order="38" />
    <amr id="written_si02.39" order="39" />
    <amr id="written_si02.40" order="40" />
    <amr id="written_si02.41" order="41" />
    <amr id="written_si02.42" order="42" />
    <amr id="written_si02.43" order="43" />
    <amr id="written_si02.44" order="44" />
    <amr id="written_si02.45" order="45" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_si02.1" variable="s" concept="soldier" />
        <mention id="written_si02.2" variable="y" concept="you" />
        <implicitrole id="written_si02.2" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si02.6" variable="s2" concept="soldier" />
        <mention id="written_si02.7" variable="h" concept="he" />
        <implicitrole id="written_si02.9" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_si02.20" variable="p" concept="person" />
        <mention id="written_si02.22" variable="i" concept="i" />
        <mention id="written_si02.23" variable="h" concept="he" />
        <mention id="written_si02.24" variable="h" concept="he" />
        <implicitrole id="written_si02.25" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si02.30" variable="s" concept="soldier" />
        <mention id="written_si02.31" variable="h" concept="he" />
        <mention id="written_si02.43" variable="i" concept="i" />
        <mention id="written_si02.45" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_si02.1" variable="m" concept="mill" />
        <mention id="written_si02.13" variable="h" concept="here" />
        <mention id="written_si02.23" variable="h2" concept="house" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_si02.1" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_si02.2" variable="p" concept="person" />
        <mention id="written_si02.23" variable="w" concept="woman" />
        <mention id="written_si02.24" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_si02.2" variable="l" concept="loft" />
        <mention id="written_si02.28" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_si02.3" variable="g" concept="ghost" />
        <mention id="written_si02.4" variable="h" concept="he" />
        <mention id="written_si02.5" variable="h" concept="he" />
        <mention id="written_si02.7" variable="p" concept="person" />
        <mention id="written_si02.8" variable="a2" concept="apparition" />
        <mention id="written_si02.9" variable="c" concept="comrade" />
        <mention id="written_si02.13" variable="i" concept="i" />
        <mention id="written_si02.14" variable="i" concept="i" />
        <mention id="written_si02.20" variable="y" concept="you" />
        <implicitrole id="written_si02.20" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si02.22" variable="y" concept="you" />
        <mention id="written_si02.27" variable="h" concept="he" />
        <mention id="written_si02.28" variable="h2" concept="he" />
        <mention id="written_si02.29" variable="h" concept="he" />
        <mention id="written_si02.31" variable="m" concept="man" />
        <mention id="written_si02.32" variable="m" concept="miller" />
        <mention id="written_si02.33" variable="h" concept="he" />
        <mention id="written_si02.35" variable="i" concept="i" />
        <mention id="written_si02.36" variable="y" concept="you" />
        <mention id="written_si02.37" variable="y" concept="you" />
        <mention id="written_si02.38" variable="p" concept="person" />
        <mention id="written_si02.39" variable="y" concept="you" />
        <mention id="written_si02.40" variable="y" concept="you" />
        <mention id="written_si02.41" variable="h" concept="he" />
        <mention id="written_si02.43" variable="y" concept="you" />
        <mention id="written_si02.44" variable="g" concept="ghost" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_si02.7" variable="c" concept="candle" />
        <mention id="written_si02.44" variable="c2" concept="candle" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_si02.14" variable="i2" concept="it" />
        <mention id="written_si02.25" variable="i" concept="it" />
        <mention id="written_si02.26" variable="i2" concept="it" />
        <mention id="written_si02.40" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_si02.14" variable="p2" concept="person" />
        <implicitrole id="written_si02.20" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
        <mention id="written_si02.23" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_si02.14" variable="t" concept="take-01" />
        <mention id="written_si02.25" variable="t" concept="take-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_si02.15" variable="p" concept="person" />
        <mention id="written_si02.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_si02.15" variable="g" concept="ghost" />
        <mention id="written_si02.16" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_si02.18" variable="k" concept="keep-01" />
        <mention id="written_si02.19" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_si02.20" variable="f" concept="family" />
        <mention id="written_si02.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_si02.20" variable="a" concept="ask-01" />
        <implicitrole id="written_si02.22" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_si02.24" variable="p" concept="person" />
        <mention id="written_si02.25" variable="c" concept="creature" />
        <mention id="written_si02.26" variable="i" concept="i" />
        <mention id="written_si02.27" variable="i" concept="i" />
        <mention id="written_si02.28" variable="y" concept="you" />
        <mention id="written_si02.33" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_si02.26" variable="p" concept="person" />
        <implicitrole id="written_si02.26" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_si02.34" variable="b" concept="beggar" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_si02.26" variable="p2" concept="person" />
        <mention id="written_si02.39" variable="o" concept="orphan" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_si02.28" variable="b" concept="be-located-at-91" />
        <mention id="written_si02.29" variable="i" concept="it" />
        <mention id="written_si02.30" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_si02.31" variable="s" concept="story" />
        <mention id="written_si02.32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_si02.39" variable="f" concept="feed-01" />
        <mention id="written_si02.42" variable="i" concept="it" />
        <mention id="written_si02.43" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
