<document>
  <sentences docid="litbank_36">
    <amr id="litbank_36.1" order="1" />
    <amr id="litbank_36.2" order="2" />
    <amr id="litbank_36.3" order="3" />
    <amr id="litbank_36.4" order="4" />
    <amr id="litbank_36.5" order="5" />
    <amr id="litbank_36.6" order="6" />
    <amr id="litbank_36.7" order="7" />
    <amr id="litbank_36.8" order="8" />
    <amr id="litbank_36.9" order="9" />
    <amr id="litbank_36.10" order="10" />
    <amr id="litbank_36.11" order="11" />
    <amr id="litbank_36.12" order="12" />
    <amr id="litbank_36.13" order="13" />
    <amr id="litbank_36.14" order="14" />
    <amr id="litbank_36.15" order="15" />
    <amr id="litbank_36.16" order="16" />
    <amr id="litbank_36.17" order="17" />
    <amr id="litbank_36.18" order="18" />
    <amr id="litbank_36.19" order="19" />
    <amr id="litbank_36.20" order="20" />
    <amr id="litbank_36.21" order="21" />
    <amr id="litbank_36.22" order="22" />
    <amr id="litbank_36.23" order="23" />
    <amr id="litbank_36.24" order="24" />
    <amr id="litbank_36.25" order="25" />
    <amr id="litbank_36.26" order="26" />
    <amr id="litbank_36.27" order="27" />
    <amr id="litbank_36.28" order="28" />
    <amr id="litbank_36.29" order="29" />
    <amr id="litbank_36.30" order="30" />
    <amr id="litbank_36.31" order="31" />
    <amr id="litbank_36.32" order="32" />
    <amr id="litbank_36.33" order="33" />
    <amr id="litbank_36.34" order="34" />
    <amr id="litbank_36.35" order="35" />
    <amr id="litbank_36.36" order="36" />
    <amr id="litbank_36.37" order="37" />
    <amr id="litbank_36.38" order="38" />
    <amr id="litbank_36.39" order="39" />
    <amr id="litbank_36.40" order="40" />
    <amr id="litbank_36.41" order="41" />
    <amr id="litbank_36.42" order="42" />
    <amr id="litbank_36.43" order="43" />
    <amr id="litbank_36.44" order="44" />
    <amr id="litbank_36.45" order="45" />
    <amr id="litbank_36.46" order="46" />
    <amr id="litbank_36.47" order="47" />
    <amr id="litbank_36.48" order="48" />
    <amr id="litbank_36.49" order="49" />
    <amr id="litbank_36.50" order="50" />
    <amr id="litbank_36.51" order="51" />
    <amr id="litbank_36.52" order="52" />
    <amr id="litbank_36.53" order="53" />
    <amr id="litbank_36.54" order="54" />
    <amr id="litbank_36.55" order="55" />
    <amr id="litbank_36.56" order="56" />
    <amr id="litbank_36.57" order="57" />
    <amr id="litbank_36.58" order="58" />
    <amr id="litbank_36.59" order="59" />
    <amr id="litbank_36.60" order="60" />
    <amr id="litbank_36.61" order="61" />
    <amr id="litbank_36.62" order="62" />
    <amr id="litbank_36.63" order="63" />
    <amr id="litbank_36.64" order="64" />
    <amr id="litbank_36.65" order="65" />
    <amr id="litbank_36.66" order="66" />
    <amr id="litbank_36.67" order="67" />
    <amr id="litbank_36.68" order="68" />
    <amr id="litbank_36.69" order="69" />
    <amr id="litbank_36.70" order="70" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_36.1" variable="p" concept="person" />
        <mention id="litbank_36.1" variable="i" concept="intelligence" />
        <implicitrole id="litbank_36.1" parentvariable="s3" parentconcept="study-01" argument="ARG0" />
        <mention id="litbank_36.7" variable="i" concept="intellect" />
        <mention id="litbank_36.18" variable="p2" concept="person" />
        <mention id="litbank_36.19" variable="t" concept="they" />
        <implicitrole id="litbank_36.19" parentvariable="n" parentconcept="need-01" argument="ARG0" />
        <mention id="litbank_36.20" variable="t" concept="they" />
        <mention id="litbank_36.21" variable="t" concept="they" />
        <mention id="litbank_36.22" variable="m2" concept="mind" />
        <mention id="litbank_36.23" variable="t" concept="they" />
        <mention id="litbank_36.24" variable="t" concept="they" />
        <mention id="litbank_36.25" variable="t" concept="they" />
        <mention id="litbank_36.27" variable="p" concept="person" />
        <mention id="litbank_36.28" variable="p" concept="person" />
        <mention id="litbank_36.31" variable="p" concept="person" />
        <mention id="litbank_36.34" variable="t3" concept="they" />
        <implicitrole id="litbank_36.34" parentvariable="f" parentconcept="fire-01" argument="ARG0" />
        <implicitrole id="litbank_36.34" parentvariable="c" parentconcept="cast-01" argument="ARG0" />
        <mention id="litbank_36.57" variable="t4" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_36.1" variable="w2" concept="world" />
        <mention id="litbank_36.2" variable="g2" concept="globe" />
        <mention id="litbank_36.7" variable="e" concept="earth" />
        <mention id="litbank_36.9" variable="w" concept="world" />
        <mention id="litbank_36.10" variable="w" concept="world" />
        <mention id="litbank_36.10" variable="e" concept="earth" />
        <mention id="litbank_36.11" variable="e" concept="earth" />
        <mention id="litbank_36.14" variable="e2" concept="earth" />
        <mention id="litbank_36.15" variable="p" concept="planet" />
        <mention id="litbank_36.20" variable="s2" concept="star" />
        <mention id="litbank_36.20" variable="p" concept="planet" />
        <mention id="litbank_36.20" variable="i3" concept="it" />
        <mention id="litbank_36.20" variable="i4" concept="it" />
        <mention id="litbank_36.21" variable="e" concept="earth" />
        <mention id="litbank_36.23" variable="w2" concept="world" />
        <implicitrole id="litbank_36.28" parentvariable="d" parentconcept="descend-01" argument="ARG1" />
        <mention id="litbank_36.38" variable="e" concept="earth" />
        <mention id="litbank_36.57" variable="e" concept="earth" />
        <mention id="litbank_36.58" variable="e2" concept="earth" />
        <mention id="litbank_36.63" variable="e" concept="earth" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_36.1" variable="m7" concept="man" />
        <mention id="litbank_36.13" variable="m" concept="man" />
        <mention id="litbank_36.22" variable="m" concept="man" />
        <mention id="litbank_36.25" variable="s" concept="species" />
        <mention id="litbank_36.42" variable="r" concept="race" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_36.1" variable="m12" concept="man" />
        <mention id="litbank_36.2" variable="m" concept="man" />
        <mention id="litbank_36.6" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_36.1" variable="d" concept="date-entity" />
        <mention id="litbank_36.13" variable="d2" concept="date-entity" />
        <mention id="litbank_36.29" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_36.4" variable="s2" concept="space" />
        <mention id="litbank_36.7" variable="s" concept="space" />
        <mention id="litbank_36.20" variable="s4" concept="space" />
        <mention id="litbank_36.54" variable="s2" concept="space" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_36.6" variable="p3" concept="planet" />
        <mention id="litbank_36.9" variable="p2" concept="planet" />
        <implicitrole id="litbank_36.9" parentvariable="r4" parentconcept="receive-01" argument="ARG0" />
        <mention id="litbank_36.11" variable="i2" concept="it" />
        <mention id="litbank_36.12" variable="i" concept="it" />
        <mention id="litbank_36.13" variable="t" concept="there" />
        <mention id="litbank_36.14" variable="p" concept="planet" />
        <mention id="litbank_36.15" variable="n" concept="neighbor-01" />
        <mention id="litbank_36.16" variable="i" concept="it" />
        <mention id="litbank_36.17" variable="i" concept="it" />
        <mention id="litbank_36.18" variable="p3" concept="planet" />
        <mention id="litbank_36.22" variable="p" concept="planet" />
        <mention id="litbank_36.23" variable="w" concept="world" />
        <mention id="litbank_36.30" variable="p2" concept="planet" />
        <mention id="litbank_36.30" variable="p3" concept="planet" />
        <mention id="litbank_36.32" variable="d" concept="disk" />
        <mention id="litbank_36.34" variable="p3" concept="planet" />
        <mention id="litbank_36.37" variable="p3" concept="planet" />
        <mention id="litbank_36.40" variable="p2" concept="planet" />
        <mention id="litbank_36.44" variable="p" concept="planet" />
        <mention id="litbank_36.47" variable="p" concept="planet" />
        <mention id="litbank_36.48" variable="i" concept="it" />
        <mention id="litbank_36.49" variable="i" concept="it" />
        <mention id="litbank_36.50" variable="i" concept="it" />
        <mention id="litbank_36.50" variable="p" concept="planet" />
        <mention id="litbank_36.51" variable="p" concept="planet" />
        <mention id="litbank_36.52" variable="i" concept="it" />
        <mention id="litbank_36.54" variable="i2" concept="it" />
        <implicitrole id="litbank_36.58" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
        <mention id="litbank_36.59" variable="p" concept="planet" />
        <mention id="litbank_36.63" variable="p2" concept="planet" />
        <implicitrole id="litbank_36.66" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
        <mention id="litbank_36.68" variable="p" concept="planet" />
        <mention id="litbank_36.69" variable="p2" concept="planet" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_36.7" variable="w" concept="we" />
        <mention id="litbank_36.10" variable="w2" concept="we" />
        <mention id="litbank_36.14" variable="w" concept="we" />
        <mention id="litbank_36.15" variable="w" concept="we" />
        <mention id="litbank_36.16" variable="w" concept="we" />
        <mention id="litbank_36.17" variable="w" concept="we" />
        <mention id="litbank_36.18" variable="w" concept="we" />
        <mention id="litbank_36.20" variable="w3" concept="we" />
        <mention id="litbank_36.20" variable="w4" concept="we" />
        <mention id="litbank_36.21" variable="w" concept="we" />
        <mention id="litbank_36.25" variable="w" concept="we" />
        <mention id="litbank_36.27" variable="w" concept="we" />
        <mention id="litbank_36.28" variable="w" concept="we" />
        <mention id="litbank_36.29" variable="w" concept="we" />
        <mention id="litbank_36.34" variable="w" concept="we" />
        <mention id="litbank_36.36" variable="w" concept="we" />
        <mention id="litbank_36.52" variable="w" concept="we" />
        <mention id="litbank_36.57" variable="w" concept="we" />
        <mention id="litbank_36.62" variable="w3" concept="we" />
        <mention id="litbank_36.68" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_36.9" variable="i" concept="i" />
        <mention id="litbank_36.34" variable="i2" concept="i" />
        <mention id="litbank_36.43" variable="i" concept="i" />
        <mention id="litbank_36.44" variable="i3" concept="i" />
        <mention id="litbank_36.45" variable="i" concept="i" />
        <mention id="litbank_36.51" variable="i" concept="i" />
        <mention id="litbank_36.54" variable="i3" concept="i" />
        <mention id="litbank_36.57" variable="i2" concept="i" />
        <mention id="litbank_36.58" variable="i" concept="i" />
        <mention id="litbank_36.60" variable="i" concept="i" />
        <mention id="litbank_36.61" variable="i" concept="i" />
        <mention id="litbank_36.62" variable="i" concept="i" />
        <mention id="litbank_36.64" variable="i" concept="i" />
        <mention id="litbank_36.65" variable="i" concept="i" />
        <mention id="litbank_36.70" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_36.9" variable="s2" concept="sun" />
        <implicitrole id="litbank_36.9" parentvariable="r5" parentconcept="receive-01" argument="ARG2" />
        <mention id="litbank_36.14" variable="s3" concept="sun" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_36.11" variable="c" concept="cool-01" />
        <mention id="litbank_36.23" variable="c" concept="cool-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_36.26" variable="s2" concept="state" />
        <implicitrole id="litbank_36.26" parentvariable="e3" parentconcept="exterminate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_36.29" variable="s" concept="see-01" />
        <mention id="litbank_36.29" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_36.32" variable="l" concept="light" />
        <mention id="litbank_36.33" variable="i" concept="it" />
        <mention id="litbank_36.34" variable="b" concept="blaze" />
        <mention id="litbank_36.35" variable="o" concept="outbreak" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_36.37" variable="p" concept="person" />
        <mention id="litbank_36.38" variable="h" concept="he" />
        <mention id="litbank_36.40" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_36.37" variable="o" concept="outbreak-29" />
        <mention id="litbank_36.38" variable="i" concept="it" />
        <mention id="litbank_36.42" variable="t" concept="this" />
        <mention id="litbank_36.43" variable="e" concept="erupt-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_36.37" variable="i" concept="intelligent-01" />
        <mention id="litbank_36.44" variable="n" concept="news" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_36.38" variable="m" concept="mass" />
        <mention id="litbank_36.39" variable="j" concept="jet" />
        <mention id="litbank_36.40" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_36.40" variable="p" concept="puff" />
        <mention id="litbank_36.41" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_36.43" variable="p2" concept="person" />
        <mention id="litbank_36.44" variable="h" concept="he" />
        <implicitrole id="litbank_36.44" parentvariable="i2" parentconcept="invite-01" argument="ARG0" />
        <mention id="litbank_36.46" variable="p" concept="person" />
        <mention id="litbank_36.61" variable="p2" concept="person" />
        <mention id="litbank_36.62" variable="p" concept="person" />
        <mention id="litbank_36.66" variable="p" concept="person" />
        <mention id="litbank_36.68" variable="h" concept="he" />
        <mention id="litbank_36.69" variable="h3" concept="he" />
        <mention id="litbank_36.70" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_36.43" variable="c" concept="city" />
        <mention id="litbank_36.67" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_36.44" variable="d" concept="date-entity" />
        <mention id="litbank_36.59" variable="d2" concept="date-entity" />
        <mention id="litbank_36.62" variable="n" concept="night" />
        <mention id="litbank_36.63" variable="d" concept="date-entity" />
        <mention id="litbank_36.68" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_36.44" variable="s" concept="scrutinize-01" />
        <mention id="litbank_36.45" variable="v" concept="vigil" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_36.45" variable="t3" concept="telescope" />
        <mention id="litbank_36.47" variable="t" concept="telescope" />
        <mention id="litbank_36.50" variable="t" concept="telescope" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_36.45" variable="c2" concept="clockwork" />
        <mention id="litbank_36.50" variable="c2" concept="clockwork" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_36.45" variable="l" concept="lantern" />
        <mention id="litbank_36.66" variable="l2" concept="lantern" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_36.45" variable="o" concept="observatory" />
        <mention id="litbank_36.64" variable="t3" concept="there" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_36.47" variable="f" concept="field" />
        <mention id="litbank_36.54" variable="f2" concept="field" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_36.50" variable="q" concept="quiver-01" />
        <mention id="litbank_36.50" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_36.54" variable="d" concept="dark" />
        <mention id="litbank_36.55" variable="b" concept="black-04" />
        <mention id="litbank_36.56" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_36.57" variable="t" concept="thing" />
        <mention id="litbank_36.58" variable="i2" concept="it" />
        <mention id="litbank_36.58" variable="m2" concept="missile" />
        <mention id="litbank_36.63" variable="m2" concept="missile" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_36.59" variable="j" concept="jet" />
        <mention id="litbank_36.60" variable="i2" concept="it" />
        <mention id="litbank_36.61" variable="f" concept="flash" />
        <mention id="litbank_36.62" variable="s4" concept="streamer" />
        <mention id="litbank_36.65" variable="g" concept="gleam-01" />
        <implicitrole id="litbank_36.65" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_36.62" variable="t2" concept="table" />
        <mention id="litbank_36.64" variable="t2" concept="table" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_36.62" variable="d" concept="darkness" />
        <mention id="litbank_36.64" variable="b" concept="black-04" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
