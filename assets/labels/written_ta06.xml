<document>
  <sentences docid="written_ta06">
    <amr id="written_ta06.1" order="1" />
    <amr id="written_ta06.2" order="2" />
    <amr id="written_ta06.3" order="3" />
    <amr id="written_ta06.4" order="4" />
    <amr id="written_ta06.5" order="5" />
    <amr id="written_ta06.6" order="6" />
    <amr id="written_ta06.7" order="7" />
    <amr id="written_ta06.8" order="8" />
    <amr id="written_ta06.9" order="9" />
    <amr id="written_ta06.10" order="10" />
    <amr id="written_ta06.11" order="11" />
    <amr id="written_ta06.12" order="12" />
    <amr id="written_ta06.13" order="13" />
    <amr id="written_ta06.14" order="14" />
    <amr id="written_ta06.15" order="15" />
    <amr id="written_ta06.16" order="16" />
    <amr id="written_ta06.17" order="17" />
    <amr id="written_ta06.18" order="18" />
    <amr id="written_ta06.19" order="19" />
    <amr id="written_ta06.20" order="20" />
    <amr id="written_ta06.21" order="21" />
    <amr id="written_ta06.22" order="22" />
    <amr id="written_ta06.23" order="23" />
    <amr id="written_ta06.24" order="24" />
    <amr id="written_ta06.25" order="25" />
    <amr id="written_ta06.26" order="26" />
    <amr id="written_ta06.27" order="27" />
    <amr id="written_ta06.28" order="28" />
    <amr id="written_ta06.29" order="29" />
    <amr id="written_ta06.30" order="30" />
    <amr id="written_ta06.31" order="31" />
    <amr id="written_ta06.32" order="32" />
    <amr id="written_ta06.33" order="33" />
    <amr id="written_ta06.34" order="34" />
    <amr id="written_ta06.35" order="35" />
    <amr id="written_ta06.36" order="36" />
    <amr id="written_ta06.37" order="37" />
    <amr id="written_ta06.38" order="38" />
    <amr id="written_ta06.39" order="39" />
    <amr id="written_ta06.40" order="40" />
    <amr id="written_ta06.41" order="41" />
    <amr id="written_ta06.42" order="42" />
    <amr id="written_ta06.43" order="43" />
    <amr id="written_ta06.44" order="44" />
    <amr id="written_ta06.45" order="45" />
    <amr id="written_ta06.46" order="46" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ta06.1" variable="i" concept="i" />
        <mention id="written_ta06.2" variable="i" concept="i" />
        <mention id="written_ta06.4" variable="i" concept="i" />
        <mention id="written_ta06.6" variable="i" concept="i" />
        <mention id="written_ta06.10" variable="i" concept="i" />
        <mention id="written_ta06.11" variable="i" concept="i" />
        <mention id="written_ta06.12" variable="i" concept="i" />
        <mention id="written_ta06.17" variable="i" concept="i" />
        <mention id="written_ta06.19" variable="y" concept="you" />
        <mention id="written_ta06.20" variable="i" concept="i" />
        <mention id="written_ta06.21" variable="i" concept="i" />
        <mention id="written_ta06.22" variable="i" concept="i" />
        <mention id="written_ta06.23" variable="i" concept="i" />
        <mention id="written_ta06.24" variable="y" concept="you" />
        <mention id="written_ta06.25" variable="y" concept="you" />
        <implicitrole id="written_ta06.25" parentvariable="c" parentconcept="cost-01" argument="ARG3" />
        <implicitrole id="written_ta06.25" parentvariable="s" parentconcept="state-01" argument="ARG0" />
        <implicitrole id="written_ta06.26" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_ta06.30" variable="i" concept="i" />
        <mention id="written_ta06.31" variable="i" concept="i" />
        <mention id="written_ta06.34" variable="y" concept="you" />
        <mention id="written_ta06.36" variable="i" concept="i" />
        <mention id="written_ta06.37" variable="i" concept="i" />
        <mention id="written_ta06.38" variable="m" concept="mademoiselle" />
        <mention id="written_ta06.41" variable="y" concept="you" />
        <mention id="written_ta06.43" variable="i" concept="i" />
        <mention id="written_ta06.44" variable="i" concept="i" />
        <mention id="written_ta06.45" variable="i" concept="i" />
        <mention id="written_ta06.46" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ta06.1" variable="p" concept="person" />
        <mention id="written_ta06.1" variable="s" concept="she" />
        <mention id="written_ta06.2" variable="p" concept="person" />
        <mention id="written_ta06.4" variable="s" concept="she" />
        <mention id="written_ta06.6" variable="s" concept="she" />
        <mention id="written_ta06.10" variable="s" concept="she" />
        <mention id="written_ta06.11" variable="s" concept="she" />
        <mention id="written_ta06.12" variable="s" concept="she" />
        <mention id="written_ta06.13" variable="s" concept="she" />
        <mention id="written_ta06.17" variable="p" concept="person" />
        <mention id="written_ta06.18" variable="s2" concept="she" />
        <mention id="written_ta06.19" variable="s2" concept="she" />
        <mention id="written_ta06.21" variable="s3" concept="she" />
        <mention id="written_ta06.23" variable="s2" concept="she" />
        <mention id="written_ta06.26" variable="s2" concept="she" />
        <mention id="written_ta06.27" variable="s2" concept="she" />
        <mention id="written_ta06.28" variable="s" concept="she" />
        <implicitrole id="written_ta06.28" parentvariable="i" parentconcept="interview-01" argument="ARG1" />
        <mention id="written_ta06.30" variable="s" concept="she" />
        <mention id="written_ta06.32" variable="s2" concept="she" />
        <mention id="written_ta06.33" variable="s" concept="she" />
        <mention id="written_ta06.34" variable="s2" concept="she" />
        <mention id="written_ta06.35" variable="s" concept="she" />
        <mention id="written_ta06.36" variable="v" concept="viper" />
        <mention id="written_ta06.37" variable="y" concept="you" />
        <implicitrole id="written_ta06.38" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_ta06.40" variable="y" concept="you" />
        <mention id="written_ta06.42" variable="s" concept="she" />
        <mention id="written_ta06.43" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ta06.2" variable="a" concept="and" />
        <mention id="written_ta06.3" variable="w" concept="we" />
        <mention id="written_ta06.7" variable="w" concept="we" />
        <mention id="written_ta06.8" variable="l2" concept="lady" />
        <mention id="written_ta06.9" variable="w" concept="we" />
        <mention id="written_ta06.16" variable="w" concept="we" />
        <mention id="written_ta06.36" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ta06.3" variable="t" concept="table" />
        <mention id="written_ta06.22" variable="t2" concept="table" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ta06.3" variable="w2" concept="window" />
        <mention id="written_ta06.4" variable="w2" concept="window" />
        <mention id="written_ta06.8" variable="i" concept="it" />
        <mention id="written_ta06.44" variable="w" concept="window" />
        <mention id="written_ta06.45" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ta06.5" variable="w" concept="war" />
        <implicitrole id="written_ta06.7" parentvariable="m" parentconcept="mediate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ta06.7" variable="p" concept="person" />
        <mention id="written_ta06.8" variable="h" concept="he" />
        <mention id="written_ta06.9" variable="h" concept="he" />
        <mention id="written_ta06.9" variable="m" concept="man" />
        <mention id="written_ta06.31" variable="p" concept="person" />
        <implicitrole id="written_ta06.31" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <mention id="written_ta06.32" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ta06.8" variable="p" concept="possible-01" />
        <implicitrole id="written_ta06.9" parentvariable="p2" parentconcept="propose-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ta06.12" variable="v" concept="verse" />
        <implicitrole id="written_ta06.13" parentvariable="s2" parentconcept="spell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ta06.15" variable="m" concept="ministry" />
        <implicitrole id="written_ta06.29" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <mention id="written_ta06.46" variable="m" concept="ministry" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ta06.15" variable="p" concept="person" />
        <mention id="written_ta06.16" variable="p" concept="personage" />
        <mention id="written_ta06.17" variable="h" concept="he" />
        <mention id="written_ta06.18" variable="i" concept="i" />
        <mention id="written_ta06.26" variable="s4" concept="sir" />
        <mention id="written_ta06.27" variable="h" concept="he" />
        <implicitrole id="written_ta06.28" parentvariable="i" parentconcept="interview-01" argument="ARG0" />
        <mention id="written_ta06.33" variable="g" concept="gentleman" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ta06.18" variable="f" concept="fail-01" />
        <mention id="written_ta06.19" variable="i2" concept="it" />
        <mention id="written_ta06.20" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ta06.19" variable="o2" concept="observe-01" />
        <mention id="written_ta06.20" variable="o" concept="observe-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ta06.21" variable="s2" concept="scrape-01" />
        <mention id="written_ta06.22" variable="t" concept="this" />
        <mention id="written_ta06.34" variable="m" concept="meddle-01" />
        <implicitrole id="written_ta06.34" parentvariable="e" parentconcept="endure-01" argument="ARG2" />
        <implicitrole id="written_ta06.35" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <mention id="written_ta06.38" variable="s2" concept="scrape-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ta06.23" variable="h" concept="have-03" />
        <mention id="written_ta06.25" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ta06.30" variable="d" concept="dismiss-01" />
        <implicitrole id="written_ta06.31" parentvariable="e" parentconcept="explain-01" argument="ARG1" />
        <mention id="written_ta06.32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ta06.36" variable="r2" concept="room" />
        <mention id="written_ta06.46" variable="o" concept="office" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_ta06.40" variable="l" concept="live-01" />
        <mention id="written_ta06.41" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
