<document>
  <sentences docid="written_ta03">
    <amr id="written_ta03.1" order="1" />
    <amr id="written_ta03.2" order="2" />
    <amr id="written_ta03.3" order="3" />
    <amr id="written_ta03.4" order="4" />
    <amr id="written_ta03.5" order="5" />
    <amr id="written_ta03.6" order="6" />
    <amr id="written_ta03.7" order="7" />
    <amr id="written_ta03.8" order="8" />
    <amr id="written_ta03.9" order="9" />
    <amr id="written_ta03.10" order="10" />
    <amr id="written_ta03.11" order="11" />
    <amr id="written_ta03.12" order="12" />
    <amr id="written_ta03.13" order="13" />
    <amr id="written_ta03.14" order="14" />
    <amr id="written_ta03.15" order="15" />
    <amr id="written_ta03.16" order="16" />
    <amr id="written_ta03.17" order="17" />
    <amr id="written_ta03.18" order="18" />
    <amr id="written_ta03.19" order="19" />
    <amr id="written_ta03.20" order="20" />
    <amr id="written_ta03.21" order="21" />
    <amr id="written_ta03.22" order="22" />
    <amr id="written_ta03.23" order="23" />
    <amr id="written_ta03.24" order="24" />
    <amr id="written_ta03.25" order="25" />
    <amr id="written_ta03.26" order="26" />
    <amr id="written_ta03.27" order="27" />
    <amr id="written_ta03.28" order="28" />
    <amr id="written_ta03.29" order="29" />
    <amr id="written_ta03.30" order="30" />
    <amr id="written_ta03.31" order="31" />
    <amr id="written_ta03.32" order="32" />
    <amr id="written_ta03.33" order="33" />
    <amr id="written_ta03.34" order="34" />
    <amr id="written_ta03.35" order="35" />
    <amr id="written_ta03.36" order="36" />
    <amr id="written_ta03.37" order="37" />
    <amr id="written_ta03.38" order="38" />
    <amr id="written_ta03.39" order="39" />
    <amr id="written_ta03.40" order="40" />
    <amr id="written_ta03.41" order="41" />
    <amr id="written_ta03.42" order="42" />
    <amr id="written_ta03.43" order="43" />
    <amr id="written_ta03.44" order="44" />
    <amr id="written_ta03.45" order="45" />
    <amr id="written_ta03.46" order="46" />
    <amr id="written_ta03.47" order="47" />
    <amr id="written_ta03.48" order="48" />
    <amr id="written_ta03.49" order="49" />
    <amr id="written_ta03.50" order="50" />
    <amr id="written_ta03.51" order="51" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ta03.1" variable="i" concept="i" />
        <mention id="written_ta03.3" variable="i" concept="i" />
        <mention id="written_ta03.5" variable="i" concept="i" />
        <mention id="written_ta03.7" variable="i" concept="i" />
        <mention id="written_ta03.9" variable="i" concept="i" />
        <mention id="written_ta03.10" variable="i" concept="i" />
        <mention id="written_ta03.12" variable="i" concept="i" />
        <implicitrole id="written_ta03.13" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_ta03.14" variable="s3" concept="sir" />
        <mention id="written_ta03.15" variable="y" concept="you" />
        <mention id="written_ta03.16" variable="y" concept="you" />
        <implicitrole id="written_ta03.18" parentvariable="f" parentconcept="feed-01" argument="ARG0" />
        <mention id="written_ta03.19" variable="i2" concept="i" />
        <mention id="written_ta03.21" variable="i" concept="i" />
        <mention id="written_ta03.23" variable="i" concept="i" />
        <mention id="written_ta03.25" variable="y" concept="you" />
        <mention id="written_ta03.26" variable="i" concept="i" />
        <mention id="written_ta03.27" variable="y" concept="you" />
        <mention id="written_ta03.28" variable="y" concept="you" />
        <mention id="written_ta03.29" variable="y" concept="you" />
        <mention id="written_ta03.30" variable="i" concept="i" />
        <mention id="written_ta03.32" variable="i" concept="i" />
        <mention id="written_ta03.37" variable="i" concept="i" />
        <mention id="written_ta03.41" variable="i" concept="i" />
        <mention id="written_ta03.42" variable="i" concept="i" />
        <mention id="written_ta03.44" variable="i" concept="i" />
        <mention id="written_ta03.45" variable="i" concept="i" />
        <mention id="written_ta03.46" variable="i" concept="i" />
        <mention id="written_ta03.47" variable="i" concept="i" />
        <mention id="written_ta03.48" variable="p" concept="person" />
        <mention id="written_ta03.49" variable="y" concept="you" />
        <implicitrole id="written_ta03.50" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_ta03.51" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ta03.1" variable="m" concept="man" />
        <mention id="written_ta03.3" variable="h" concept="he" />
        <mention id="written_ta03.4" variable="h" concept="he" />
        <mention id="written_ta03.5" variable="h" concept="he" />
        <mention id="written_ta03.6" variable="h" concept="he" />
        <implicitrole id="written_ta03.12" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_ta03.13" variable="p" concept="person" />
        <mention id="written_ta03.15" variable="h" concept="he" />
        <mention id="written_ta03.18" variable="h" concept="he" />
        <implicitrole id="written_ta03.19" parentvariable="r" parentconcept="request-01" argument="ARG0" />
        <mention id="written_ta03.20" variable="h" concept="he" />
        <mention id="written_ta03.27" variable="p" concept="person" />
        <mention id="written_ta03.28" variable="h" concept="he" />
        <mention id="written_ta03.29" variable="h" concept="he" />
        <mention id="written_ta03.31" variable="h" concept="he" />
        <mention id="written_ta03.32" variable="h" concept="he" />
        <implicitrole id="written_ta03.33" parentvariable="o" parentconcept="operate-01" argument="ARG2" />
        <mention id="written_ta03.37" variable="h" concept="he" />
        <mention id="written_ta03.38" variable="c" concept="city" />
        <mention id="written_ta03.39" variable="h" concept="he" />
        <mention id="written_ta03.40" variable="h" concept="he" />
        <mention id="written_ta03.42" variable="p2" concept="person" />
        <implicitrole id="written_ta03.42" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_ta03.45" variable="h" concept="he" />
        <mention id="written_ta03.46" variable="h" concept="he" />
        <mention id="written_ta03.47" variable="h" concept="he" />
        <mention id="written_ta03.48" variable="h" concept="he" />
        <mention id="written_ta03.50" variable="c" concept="captain" />
        <mention id="written_ta03.51" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ta03.1" variable="c" concept="chess" />
        <implicitrole id="written_ta03.6" parentvariable="p" parentconcept="play-01" argument="ARG1" />
        <implicitrole id="written_ta03.7" parentvariable="p" parentconcept="play-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ta03.2" variable="w" concept="we" />
        <mention id="written_ta03.7" variable="w" concept="we" />
        <mention id="written_ta03.8" variable="w" concept="we" />
        <implicitrole id="written_ta03.9" parentvariable="a2" parentconcept="agree-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ta03.2" variable="r" concept="room" />
        <implicitrole id="written_ta03.11" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ta03.2" variable="m2" concept="mirror" />
        <mention id="written_ta03.45" variable="m3" concept="mirror" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ta03.3" variable="w" concept="waiter" />
        <mention id="written_ta03.13" variable="p2" concept="person" />
        <mention id="written_ta03.14" variable="i" concept="i" />
        <mention id="written_ta03.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ta03.4" variable="g" concept="glove" />
        <mention id="written_ta03.5" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ta03.4" variable="h2" concept="hand" />
        <mention id="written_ta03.36" variable="h" concept="hand" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ta03.8" variable="u" concept="understand-01" />
        <mention id="written_ta03.9" variable="a2" concept="agree-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ta03.15" variable="p" concept="parcel" />
        <mention id="written_ta03.16" variable="i2" concept="it" />
        <mention id="written_ta03.17" variable="p" concept="package" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ta03.17" variable="k" concept="key" />
        <mention id="written_ta03.22" variable="k" concept="key" />
        <mention id="written_ta03.46" variable="k" concept="key" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ta03.17" variable="c2" concept="card" />
        <mention id="written_ta03.18" variable="c" concept="card" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ta03.18" variable="k" concept="kind-01" />
        <mention id="written_ta03.19" variable="r" concept="request-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ta03.18" variable="t" concept="tortoise" />
        <mention id="written_ta03.20" variable="t" concept="tortoise" />
        <mention id="written_ta03.23" variable="a2" concept="animal" />
        <mention id="written_ta03.24" variable="i2" concept="it" />
        <mention id="written_ta03.44" variable="r" concept="reptile" />
      </identchain>
      <identchain relationid="rel-15">
        <implicitrole id="written_ta03.21" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="written_ta03.22" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ta03.23" variable="l" concept="lettuce" />
        <implicitrole id="written_ta03.24" parentvariable="e" parentconcept="eat-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_ta03.24" variable="w" concept="woman" />
        <mention id="written_ta03.25" variable="s2" concept="she" />
        <mention id="written_ta03.26" variable="m" concept="madam" />
        <mention id="written_ta03.27" variable="i" concept="i" />
        <mention id="written_ta03.32" variable="s" concept="she" />
        <implicitrole id="written_ta03.32" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ta03.42" variable="p" concept="person" />
        <mention id="written_ta03.44" variable="w2" concept="woman" />
        <mention id="written_ta03.47" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_ta03.32" variable="p" concept="person" />
        <mention id="written_ta03.33" variable="t" concept="they" />
        <mention id="written_ta03.40" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_ta03.33" variable="o" concept="operate-01" />
        <mention id="written_ta03.40" variable="o" concept="operate-01" />
        <mention id="written_ta03.43" variable="o" concept="operation" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_ta03.34" variable="w" concept="wound" />
        <mention id="written_ta03.37" variable="i2" concept="it" />
        <mention id="written_ta03.40" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
