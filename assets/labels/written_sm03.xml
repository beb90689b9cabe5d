<document>
  <sentences docid="written_sm03">
    <amr id="written_sm03.1" order="1" />
    <amr id="written_sm03.2" order="2" />
    <amr id="written_sm03.3" order="3" />
    <amr id="written_sm03.4" order="4" />
    <amr id="written_sm03.5" order="5" />
    <amr id="written_sm03.6" order="6" />
    <amr id="written_sm03.7" order="7" />
    <amr id="written_sm03.8" order="8" />
    <amr id="written_sm03.9" order="9" />
    <amr id="written_sm03.10" order="10" />
    <amr id="written_sm03.11" order="11" />
    <amr id="written_sm03.12" order="12" />
    <amr id="written_sm03.13" order="13" />
    <amr id="written_sm03.14" order="14" />
    <amr id="written_sm03.15" order="15" />
    <amr id="written_sm03.16" order="16" />
    <amr id="written_sm03.17" order="17" />
    <amr id="written_sm03.18" order="18" />
    <amr id="written_sm03.19" order="19" />
    <amr id="written_sm03.20" order="20" />
    <amr id="written_sm03.21" order="21" />
    <amr id="written_sm03.22" order="22" />
    <amr id="written_sm03.23" order="23" />
    <amr id="written_sm03.24" order="24" />
    <amr id="written_sm03.25" order="25" />
    <amr id="written_sm03.26" order="26" />
    <amr id="written_sm03.27" order="27" />
    <amr id="written_sm03.28" order="28" />
    <amr id="written_sm03.29" order="29" />
    <amr id="written_sm03.30" order="30" />
    <amr id="written_sm03.31" order="31" />
    <amr id="written_sm03.32" order="32" />
    <amr id="written_sm03.33" order="33" />
    <amr id="written_sm03.34" order="34" />
    <amr id="written_sm03.35" order="35" />
    <amr id="written_sm03.36" order="36" />
    <amr id="written_sm03.37" order="37" />
    <amr id="written_sm03.38" order="38" />
    <amr id="written_sm03.39" order="39" />
    <amr id="written_sm03.40" order="40" />
    <amr id="written_sm03.41" order="41" />
    <amr id="written_sm03.42" order="42" />
    <amr id="written_sm03.43" order="43" />
    <amr id="written_sm03.44" order="44" />
    <amr id="written_sm03.45" order="45" />
    <amr id="written_sm03.46" order="46" />
    <amr id="written_sm03.47" order="47" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sm03.1" variable="b" concept="balloon" />
        <mention id="written_sm03.2" variable="i" concept="it" />
        <mention id="written_sm03.18" variable="t2" concept="thing" />
        <implicitrole id="written_sm03.24" parentvariable="l" parentconcept="land-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sm03.1" variable="p3" concept="person" />
        <mention id="written_sm03.4" variable="b" concept="boy" />
        <mention id="written_sm03.8" variable="y" concept="you" />
        <mention id="written_sm03.9" variable="p2" concept="person" />
        <mention id="written_sm03.21" variable="i" concept="i" />
        <mention id="written_sm03.23" variable="h" concept="he" />
        <mention id="written_sm03.27" variable="p2" concept="person" />
        <mention id="written_sm03.31" variable="y" concept="you" />
        <mention id="written_sm03.31" variable="b" concept="boy" />
        <implicitrole id="written_sm03.32" parentvariable="p" parentconcept="pull-01" argument="ARG0" />
        <implicitrole id="written_sm03.32" parentvariable="c" parentconcept="count-01" argument="ARG0" />
        <mention id="written_sm03.33" variable="h" concept="he" />
        <mention id="written_sm03.34" variable="h" concept="he" />
        <mention id="written_sm03.36" variable="h" concept="he" />
        <mention id="written_sm03.37" variable="i" concept="i" />
        <implicitrole id="written_sm03.38" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sm03.39" variable="h" concept="he" />
        <mention id="written_sm03.40" variable="h" concept="he" />
        <implicitrole id="written_sm03.42" parentvariable="o" parentconcept="order-01" argument="ARG1" />
        <mention id="written_sm03.43" variable="b2" concept="boy" />
        <mention id="written_sm03.47" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sm03.1" variable="p2" concept="penny" />
        <mention id="written_sm03.47" variable="p2" concept="penny" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sm03.1" variable="b2" concept="basket" />
        <mention id="written_sm03.40" variable="b" concept="basket" />
        <mention id="written_sm03.43" variable="b" concept="basket" />
        <mention id="written_sm03.47" variable="b2" concept="basket" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sm03.1" variable="d" concept="dog" />
        <mention id="written_sm03.9" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="written_sm03.1" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
        <mention id="written_sm03.2" variable="p" concept="person" />
        <mention id="written_sm03.3" variable="h" concept="he" />
        <mention id="written_sm03.8" variable="p" concept="person" />
        <mention id="written_sm03.19" variable="h2" concept="he" />
        <mention id="written_sm03.25" variable="p3" concept="person" />
        <mention id="written_sm03.45" variable="p" concept="professor" />
        <mention id="written_sm03.46" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sm03.3" variable="p" concept="person" />
        <mention id="written_sm03.3" variable="p2" concept="person" />
        <mention id="written_sm03.4" variable="s" concept="she" />
        <mention id="written_sm03.5" variable="i" concept="i" />
        <mention id="written_sm03.7" variable="i" concept="i" />
        <mention id="written_sm03.8" variable="i" concept="i" />
        <implicitrole id="written_sm03.8" parentvariable="e" parentconcept="enjoy-01" argument="ARG0" />
        <implicitrole id="written_sm03.9" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_sm03.16" variable="p" concept="person" />
        <mention id="written_sm03.18" variable="y" concept="you" />
        <mention id="written_sm03.19" variable="i" concept="i" />
        <mention id="written_sm03.20" variable="i" concept="i" />
        <mention id="written_sm03.21" variable="y" concept="you" />
        <mention id="written_sm03.23" variable="s" concept="she" />
        <implicitrole id="written_sm03.23" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sm03.25" variable="s" concept="she" />
        <mention id="written_sm03.34" variable="s" concept="she" />
        <mention id="written_sm03.38" variable="p" concept="person" />
        <mention id="written_sm03.39" variable="s" concept="she" />
        <mention id="written_sm03.40" variable="s2" concept="she" />
        <mention id="written_sm03.41" variable="s2" concept="she" />
        <mention id="written_sm03.42" variable="s" concept="she" />
        <mention id="written_sm03.43" variable="s2" concept="she" />
        <mention id="written_sm03.46" variable="p" concept="person" />
        <implicitrole id="written_sm03.46" parentvariable="s2" parentconcept="stamp-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sm03.4" variable="r" concept="resemble-01" />
        <implicitrole id="written_sm03.5" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sm03.7" variable="s" concept="see-01" />
        <implicitrole id="written_sm03.8" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_sm03.9" variable="s" concept="secret" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sm03.11" variable="b" concept="balloon" />
        <mention id="written_sm03.12" variable="t" concept="they" />
        <mention id="written_sm03.13" variable="t" concept="they" />
        <mention id="written_sm03.14" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sm03.16" variable="b" concept="band" />
        <mention id="written_sm03.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sm03.17" variable="w" concept="we" />
        <mention id="written_sm03.28" variable="w" concept="we" />
        <mention id="written_sm03.34" variable="t" concept="they" />
        <mention id="written_sm03.35" variable="t" concept="they" />
        <mention id="written_sm03.44" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sm03.19" variable="w" concept="word" />
        <mention id="written_sm03.21" variable="w" concept="word" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sm03.21" variable="a" concept="and" />
        <mention id="written_sm03.22" variable="a2" concept="arrange-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sm03.23" variable="r2" concept="red-02" />
        <mention id="written_sm03.24" variable="i" concept="it" />
        <mention id="written_sm03.25" variable="i" concept="it" />
        <mention id="written_sm03.43" variable="c" concept="cord" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sm03.25" variable="p2" concept="person" />
        <mention id="written_sm03.26" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sm03.26" variable="a" concept="and" />
        <mention id="written_sm03.27" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sm03.28" variable="f" concept="field" />
        <mention id="written_sm03.29" variable="i" concept="it" />
        <mention id="written_sm03.30" variable="i" concept="it" />
        <mention id="written_sm03.31" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sm03.32" variable="a" concept="and" />
        <mention id="written_sm03.33" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sm03.32" variable="o" concept="one" />
        <implicitrole id="written_sm03.37" parentvariable="p" parentconcept="pull-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sm03.37" variable="g" concept="ground" />
        <implicitrole id="written_sm03.38" parentvariable="l" parentconcept="look-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
