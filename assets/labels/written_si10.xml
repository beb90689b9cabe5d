<document>
  <sentences docid="written_si10">
    <amr id="written_si10.1" order="1" />
    <amr id="written_si10.2" order="2" />
    <amr id="written_si10.3" order="3" />
    <amr id="written_si10.4" order="4" />
    <amr id="written_si10.5" order="5" />
    <amr id="written_si10.6" order="6" />
    <amr id="written_si10.7" order="7" />
    <amr id="written_si10.8" order="8" />
    <amr id="written_si10.9" order="9" />
    <amr id="written_si10.10" order="10" />
    <amr id="written_si10.11" order="11" />
    <amr id="written_si10.12" order="12" />
    <amr id="written_si10.13" order="13" />
    <amr id="written_si10.14" order="14" />
    <amr id="written_si10.15" order="15" />
    <amr id="written_si10.16" order="16" />
    <amr id="written_si10.17" order="17" />
    <amr id="written_si10.18" order="18" />
    <amr id="written_si10.19" order="19" />
    <amr id="written_si10.20" order="20" />
    <amr id="written_si10.21" order="21" />
    <amr id="written_si10.22" order="22" />
    <amr id="written_si10.23" order="23" />
    <amr id="written_si10.24" order="24" />
    <amr id="written_si10.25" order="25" />
    <amr id="written_si10.26" order="26" />
    <amr id="written_si10.27" order="27" />
    <amr id="written_si10.28" order="28" />
    <amr id="written_si10.29" order="29" />
    <amr id="written_si10.30" order="30" />
    <amr id="written_si10.31" order="31" />
    <amr id="written_si10.32" order="32" />
    <amr id="written_si10.33" order="33" />
    <amr id="written_si10.34" order="34" />
    <amr id="written_si10.35" order="35" />
    <amr id="written_si10.36" order="36" />
    <amr id="written_si10.37" order="37" />
    <amr id="written_si10.38" order="38" />
    <amr id="written_si10.39" order="39" />
    <amr id="written_si10.40" order="40" />
    <amr id="written_si10.41" order="41" />
    <amr id="written_si10.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_si10.1" variable="w" concept="woman" />
        <mention id="written_si10.1" variable="s2" concept="shepherd" />
        <mention id="written_si10.3" variable="h" concept="he" />
        <mention id="written_si10.8" variable="s" concept="shepherd" />
        <mention id="written_si10.9" variable="h" concept="he" />
        <mention id="written_si10.16" variable="p" concept="person" />
        <mention id="written_si10.17" variable="h" concept="he" />
        <mention id="written_si10.39" variable="s2" concept="shepherd" />
        <mention id="written_si10.42" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_si10.1" variable="s3" concept="star" />
        <mention id="written_si10.2" variable="i" concept="it" />
        <mention id="written_si10.3" variable="y" concept="you" />
        <implicitrole id="written_si10.3" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si10.4" variable="i" concept="i" />
        <mention id="written_si10.5" variable="i" concept="i" />
        <mention id="written_si10.7" variable="i" concept="i" />
        <implicitrole id="written_si10.9" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <implicitrole id="written_si10.16" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_si10.17" variable="p2" concept="person" />
        <implicitrole id="written_si10.17" parentvariable="c2" parentconcept="carry-01" argument="ARG1" />
        <mention id="written_si10.19" variable="s2" concept="someone" />
        <mention id="written_si10.20" variable="s2" concept="star" />
        <implicitrole id="written_si10.22" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si10.31" variable="i" concept="i" />
        <mention id="written_si10.32" variable="d2" concept="dear" />
        <mention id="written_si10.34" variable="p" concept="person" />
        <mention id="written_si10.35" variable="i" concept="it" />
        <implicitrole id="written_si10.35" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_si10.37" variable="y" concept="you" />
        <mention id="written_si10.38" variable="s2" concept="star" />
        <mention id="written_si10.42" variable="s2" concept="star" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_si10.1" variable="m" concept="mountain" />
        <mention id="written_si10.42" variable="m" concept="mountain" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_si10.1" variable="v" concept="village" />
        <mention id="written_si10.3" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_si10.4" variable="p" concept="person" />
        <mention id="written_si10.5" variable="s" concept="she" />
        <mention id="written_si10.9" variable="s2" concept="she" />
        <mention id="written_si10.11" variable="t" concept="this" />
        <mention id="written_si10.18" variable="w" concept="woman" />
        <mention id="written_si10.19" variable="p" concept="person" />
        <mention id="written_si10.19" variable="y" concept="you" />
        <implicitrole id="written_si10.20" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si10.21" variable="y" concept="you" />
        <mention id="written_si10.22" variable="s2" concept="she" />
        <mention id="written_si10.26" variable="i" concept="i" />
        <mention id="written_si10.28" variable="y" concept="you" />
        <mention id="written_si10.29" variable="i" concept="i" />
        <mention id="written_si10.32" variable="i" concept="i" />
        <mention id="written_si10.33" variable="i" concept="i" />
        <mention id="written_si10.35" variable="s" concept="she" />
        <mention id="written_si10.39" variable="w" concept="woman" />
        <mention id="written_si10.40" variable="s2" concept="she" />
        <mention id="written_si10.41" variable="i" concept="i" />
        <mention id="written_si10.42" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_si10.5" variable="w" concept="wish-01" />
        <mention id="written_si10.5" variable="i2" concept="it" />
        <mention id="written_si10.6" variable="t" concept="this" />
        <mention id="written_si10.21" variable="w" concept="wish-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_si10.12" variable="s" concept="star" />
        <mention id="written_si10.13" variable="t3" concept="they" />
        <mention id="written_si10.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_si10.21" variable="p" concept="person" />
        <mention id="written_si10.22" variable="p" concept="person" />
        <mention id="written_si10.24" variable="h2" concept="he" />
        <mention id="written_si10.25" variable="o" concept="one" />
        <mention id="written_si10.26" variable="h" concept="he" />
        <mention id="written_si10.27" variable="h" concept="he" />
        <mention id="written_si10.28" variable="h" concept="he" />
        <implicitrole id="written_si10.29" parentvariable="t" parentconcept="turn-01" argument="ARG1" />
        <mention id="written_si10.30" variable="h" concept="he" />
        <mention id="written_si10.32" variable="h" concept="he" />
        <mention id="written_si10.40" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_si10.29" variable="t" concept="turn-01" />
        <mention id="written_si10.31" variable="i2" concept="it" />
        <mention id="written_si10.37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_si10.32" variable="d" concept="die-01" />
        <mention id="written_si10.34" variable="n" concept="news" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_si10.35" variable="d" concept="distance" />
        <mention id="written_si10.36" variable="w" concept="way" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_si10.40" variable="h" concept="have-03" />
        <mention id="written_si10.41" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
